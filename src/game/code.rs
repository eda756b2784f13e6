use std::{fmt, str::FromStr};

/// A secret or a guess: four digits, all different.
///
/// ```
/// use picafija::{Code, Score};
///
/// let secret: Code = "1234".parse()?;
/// assert_eq!(secret.score("1543".parse()?), Score { fijas: 1, picas: 2 });
/// # Ok::<(), picafija::CodeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code([u8; 4]);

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
        (0..10_000).filter_map(Self::from_number)
    }

    /// Scores `guess` against this secret.
    pub fn score(self, guess: Self) -> Score {
        // No iterators: the solver's tests score millions of times, unoptimized.
        let ([a, b, c, d], [w, x, y, z]) = (self.0, guess.0);
        let fijas = (a == w) as u8 + (b == x) as u8 + (c == y) as u8 + (d == z) as u8;
        let shared = (self.digit_set() & guess.digit_set()).count_ones();
        Score { fijas, picas: shared as u8 - fijas }
    }

    pub(crate) fn from_digits(digits: [u8; 4]) -> Result<Self, CodeError> {
        if digits.iter().any(|&digit| digit > 9) {
            return Err(CodeError::NotDigits);
        }
        let code = Self(digits);
        if code.digit_set().count_ones() < 4 {
            return Err(CodeError::RepeatedDigit);
        }
        Ok(code)
    }

    pub(crate) fn from_number(number: u32) -> Option<Self> {
        let digits = [1000, 100, 10, 1].map(|place| (number / place % 10) as u8);
        Self::from_digits(digits).ok().filter(|_| number < 10_000)
    }

    pub(crate) fn number(self) -> u32 {
        self.0.iter().fold(0, |number, &digit| number * 10 + u32::from(digit))
    }

    pub(crate) fn digits(self) -> [u8; 4] {
        self.0
    }

    fn digit_set(self) -> u16 {
        let [a, b, c, d] = self.0;
        1 << a | 1 << b | 1 << c | 1 << d
    }
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        if text.chars().count() != 4 {
            return Err(CodeError::WrongLength);
        }
        let bytes: [u8; 4] = text.as_bytes().try_into().map_err(|_| CodeError::NotDigits)?;
        Self::from_digits(bytes.map(|byte| byte.wrapping_sub(b'0')))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}", self.number())
    }
}

impl Score {
    /// Whether the guess was the secret.
    pub fn solved(self) -> bool {
        self.fijas == 4
    }
}

/// A code that cannot be printed by accident: the only way out is [`Secret::reveal`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Secret(Code);

impl Secret {
    pub fn new(code: Code) -> Self {
        Self(code)
    }

    pub fn score(self, guess: Code) -> Score {
        self.0.score(guess)
    }

    pub fn reveal(self) -> Code {
        self.0
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::code;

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
    fn every_code_survives_text_and_number() {
        for code in Code::all() {
            assert_eq!(code.to_string().parse(), Ok(code));
            assert_eq!(Code::from_number(code.number()), Some(code));
        }
        assert_eq!(Code::from_number(51234), None);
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

    #[test]
    fn a_secret_does_not_print() {
        assert_eq!(format!("{:?}", Secret::new(code("1234"))), "Secret(..)");
    }
}
