//! Variants: which codes a match is played with.

use std::ops::RangeInclusive;

use rand::{Rng, RngExt};

use super::{Clue, Digits};

/// What a match's secrets and guesses look like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Variant {
    length: u8,
    digit_count: u8,
    repeats: bool,
}

/// Why some numbers describe no variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VariantError {
    Length,
    DigitCount,
    /// With no repeats, there are not enough digits to fill a code.
    TooFewDigits,
}

/// Why a secret or a guess is not one of a variant's codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Misfit {
    pub flaw: Flaw,
    pub wanted: Variant,
}

/// What keeps some text from being a variant's code. Where several apply, the first here wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// It has more or fewer characters than the variant's codes.
    WrongLength,
    /// A character is not an ASCII digit.
    NotDigits,
    /// A digit is not one of those that the variant plays with.
    DigitOutOfRange,
    /// A digit appears twice, and the variant has no repeats.
    RepeatedDigit,
}

impl Variant {
    pub const LENGTHS: RangeInclusive<u32> = Digits::MIN_LENGTH as u32..=Digits::MAX_LENGTH as u32;
    pub const DIGIT_COUNTS: RangeInclusive<u32> = 4..=10;

    /// Four different digits of ten.
    pub const CLASSIC: Self = Self { length: 4, digit_count: 10, repeats: false };
    pub const THREE_DIGITS: Self = Self { length: 3, ..Self::CLASSIC };
    pub const NO_ZERO: Self = Self { digit_count: 9, ..Self::CLASSIC };
    pub const MASTERMIND: Self = Self { length: 4, digit_count: 6, repeats: true };

    pub fn new(length: u32, digit_count: u32, repeats: bool) -> Result<Self, VariantError> {
        if !Self::LENGTHS.contains(&length) {
            return Err(VariantError::Length);
        }
        if !Self::DIGIT_COUNTS.contains(&digit_count) {
            return Err(VariantError::DigitCount);
        }
        if digit_count < length && !repeats {
            return Err(VariantError::TooFewDigits);
        }
        Ok(Self { length: length as u8, digit_count: digit_count as u8, repeats })
    }

    /// How many digits a code has.
    pub fn length(self) -> u32 {
        self.length.into()
    }

    /// How many digits there are to choose from.
    pub fn digit_count(self) -> u32 {
        self.digit_count.into()
    }

    /// Whether a code may hold a digit twice.
    pub fn repeats(self) -> bool {
        self.repeats
    }

    /// The digits to choose from. Only ten of them include the zero.
    pub fn digits(self) -> RangeInclusive<u8> {
        if self.digit_count == 10 { 0..=9 } else { 1..=self.digit_count }
    }

    /// How many codes it has.
    pub fn code_count(self) -> u32 {
        let choices_at = |place| self.digit_count() - if self.repeats { 0 } else { place };
        (0..self.length()).map(choices_at).product()
    }

    /// The code that some text is.
    pub fn read(self, text: &str) -> Result<Digits, Misfit> {
        let misfit = |flaw| Misfit { flaw, wanted: self };
        if text.chars().count() != usize::from(self.length) {
            return Err(misfit(Flaw::WrongLength));
        }
        let code = text.parse().map_err(|_| misfit(Flaw::NotDigits))?;
        self.check(code)?;
        Ok(code)
    }

    /// Refuses any code that is not one of its own.
    pub fn check(self, code: Digits) -> Result<(), Misfit> {
        let flaw = if code.length() != usize::from(self.length) {
            Flaw::WrongLength
        } else if code.iter().any(|digit| !self.digits().contains(&digit)) {
            Flaw::DigitOutOfRange
        } else if !self.repeats && code.iter().any(|digit| code.count_of(digit) > 1) {
            Flaw::RepeatedDigit
        } else {
            return Ok(());
        };
        Err(Misfit { flaw, wanted: self })
    }

    /// Any of its codes, each as likely as the next.
    pub fn random_code(self, rng: &mut impl Rng) -> Digits {
        self.code_at(rng.random_range(..self.code_count() as usize))
    }

    /// The code that has `index` lower ones.
    fn code_at(self, mut index: usize) -> Digits {
        let mut code = Digits::EMPTY;
        // How many codes begin as `code` does.
        let mut alike = self.code_count() as usize;
        for _ in 0..self.length {
            let choices: Vec<u8> =
                self.digits().filter(|&next| self.may_follow(code, next)).collect();
            alike /= choices.len();
            code = code.followed_by(choices[index / alike]);
            index %= alike;
        }
        code
    }

    /// All of its codes, lowest first.
    pub fn codes(self) -> Vec<Digits> {
        self.possible(&[])
    }

    /// The secrets that fit all of `clues`, lowest first.
    pub fn possible(self, clues: &[Clue]) -> Vec<Digits> {
        let mut secrets = Vec::new();
        self.complete(Digits::EMPTY, clues, &mut secrets);
        secrets
    }

    /// Adds each secret that begins with `start` and fits `clues`. It gives up on a start as soon as
    /// one clue rules it out, so it visits few of the codes.
    fn complete(self, start: Digits, clues: &[Clue], secrets: &mut Vec<Digits>) {
        let places_left = self.length - start.length() as u8;
        for clue in clues {
            if !could_earn(start, places_left, clue) {
                return;
            }
        }
        if places_left == 0 {
            return secrets.push(start);
        }
        for digit in self.digits() {
            if self.may_follow(start, digit) {
                self.complete(start.followed_by(digit), clues, secrets);
            }
        }
    }

    fn may_follow(self, start: Digits, digit: u8) -> bool {
        self.repeats || start.count_of(digit) == 0
    }
}

impl Default for Variant {
    fn default() -> Self {
        Self::CLASSIC
    }
}

/// Whether a secret that begins with `start` might give a clue's guess its score. Each place that is
/// left adds at most one fija, and one shared digit.
fn could_earn(start: Digits, places_left: u8, clue: &Clue) -> bool {
    let (so_far, wanted) = (start.score(clue.guess), clue.score);
    let can_reach = |so_far: u8, wanted: u8| so_far <= wanted && wanted <= so_far + places_left;
    can_reach(so_far.fijas, wanted.fijas)
        && can_reach(so_far.fijas + so_far.picas, wanted.fijas.saturating_add(wanted.picas))
}
