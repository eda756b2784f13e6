//! The classic game's codes, and scores.

use std::{fmt, str::FromStr};

use super::{Digits, Flaw, Variant};

/// A secret or a guess of the classic game: four digits, all different. [`Digits`] has the codes
/// of every variant.
///
/// ```
/// use picafija::{Code, Score};
///
/// let secret: Code = "1234".parse()?;
/// assert_eq!(secret.score("1543".parse()?), Score { fijas: 1, picas: 2 });
/// # Ok::<(), picafija::CodeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code(Digits);

/// How close a guess came.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score {
    /// Digits in the right place.
    pub fijas: u8,
    /// Digits that the secret has in another place.
    pub picas: u8,
}

/// Why some text is not a [`Code`]. It never quotes the text, which may be a mistyped secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    /// It is not four characters long.
    #[error("a code has exactly four digits")]
    WrongLength,
    /// A character is not an ASCII digit.
    #[error("a code has only the digits 0 to 9")]
    NotDigits,
    /// A digit appears twice.
    #[error("a code's digits are all different")]
    RepeatedDigit,
}

impl Code {
    /// All 5,040 codes, lowest first.
    pub fn all() -> impl Iterator<Item = Self> {
        Variant::CLASSIC.codes().into_iter().map(Self)
    }

    /// Scores `guess` against this secret.
    pub fn score(self, guess: Self) -> Score {
        self.0.score(guess.0)
    }
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        Variant::CLASSIC.read(text).map(Self).map_err(|misfit| match misfit.flaw {
            Flaw::WrongLength => CodeError::WrongLength,
            Flaw::NotDigits | Flaw::DigitOutOfRange => CodeError::NotDigits,
            Flaw::RepeatedDigit => CodeError::RepeatedDigit,
        })
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0)
    }
}

impl Score {
    /// Whether the guess was the secret, in the classic game.
    pub fn solved(self) -> bool {
        self.fijas == 4
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn code(text: &str) -> Code {
        text.parse().unwrap()
    }

    #[test]
    fn scores_the_known_values() {
        for (secret, guess, fijas, picas) in [
            ("1234", "1543", 1, 2),
            ("5892", "5234", 1, 1),
            ("5892", "2345", 0, 2),
            ("5892", "2985", 0, 4),
            ("7304", "1256", 0, 0),
            ("7304", "7256", 1, 0),
            ("7304", "0765", 0, 2),
            ("7304", "7043", 1, 3),
            ("7304", "4307", 2, 2),
            ("7304", "7304", 4, 0),
        ] {
            assert_eq!(code(secret).score(code(guess)), Score { fijas, picas }, "{secret} {guess}");
        }
    }

    #[test]
    fn every_guess_splits_the_secrets_into_the_same_fourteen_classes() {
        let expected = [
            [360, 1440, 1260, 264, 9],
            [480, 720, 216, 8, 0],
            [180, 72, 6, 0, 0],
            [24, 0, 0, 0, 0],
            [1, 0, 0, 0, 0],
        ];
        let codes: Vec<_> = Code::all().collect();
        assert_eq!(codes.len(), 5040);
        for &guess in &codes {
            let mut classes = [[0; 5]; 5];
            for secret in &codes {
                let score = secret.score(guess);
                classes[score.fijas as usize][score.picas as usize] += 1;
            }
            assert_eq!(classes, expected, "{guess}");
        }
    }

    #[test]
    fn every_code_survives_text() {
        for code in Code::all() {
            assert_eq!(code.to_string().parse(), Ok(code));
        }
    }

    #[test]
    fn names_what_is_wrong_with_a_code() {
        for (error, texts) in [
            (CodeError::WrongLength, &["", "123", "12345", "1234\n", "éé"][..]),
            (CodeError::NotDigits, &["12a4", " 123", "-123", "１２３４", "11a1", "12:/"]),
            (CodeError::RepeatedDigit, &["1123", "0120"]),
        ] {
            for text in texts {
                assert_eq!(text.parse::<Code>(), Err(error), "{text:?}");
            }
        }
    }
}
