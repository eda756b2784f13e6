//! The codes of every variant, and the one way to score them.

use std::{fmt, str::FromStr};

use super::Score;

/// The bits that stand for one place, in [`Digits::places`].
const PLACE_BITS: usize = 10;
/// The bits that stand for one digit, in [`Digits::counts`].
const COUNT_BITS: usize = Digits::MAX_LENGTH;

/// A secret or a guess of any variant: three to six digits, which may repeat.
///
/// ```
/// use picafija::{Digits, Score};
///
/// let secret: Digits = "1122".parse()?;
/// assert_eq!(secret.score("1213".parse()?), Score { fijas: 1, picas: 2 });
/// # Ok::<(), picafija::DigitsError>(())
/// ```
// Both fields are sets of bits, so that a score is two counts of the bits that two codes share.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digits {
    /// For each place, the bit of its digit. The first place is highest, so codes sort as they read.
    places: u64,
    /// For each digit, a bit for each time that it appears.
    counts: u64,
}

/// Some text is no variant's code. It never quotes the text, which may be a mistyped secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a code has three to six of the digits 0 to 9")]
#[non_exhaustive]
pub struct DigitsError;

impl Digits {
    pub(crate) const MIN_LENGTH: usize = 3;
    pub(crate) const MAX_LENGTH: usize = 6;
    /// What every code is built from.
    pub(super) const EMPTY: Self = Self { places: 0, counts: 0 };

    /// Scores `guess` against this secret. Fijas are counted first, and each other digit of the
    /// secret answers at most one digit of the guess.
    #[inline]
    pub fn score(self, guess: Self) -> Score {
        let fijas = (self.places & guess.places).count_ones() as u8;
        let shared = (self.counts & guess.counts).count_ones() as u8;
        Score { fijas, picas: shared - fijas }
    }

    /// The code with these digits, if there are as many as a code has and none is over 9.
    pub(crate) fn new(digits: &[u8]) -> Option<Self> {
        let has_a_codes_length = (Self::MIN_LENGTH..=Self::MAX_LENGTH).contains(&digits.len());
        let is_a_code = has_a_codes_length && digits.iter().all(|&digit| digit <= 9);
        is_a_code.then(|| digits.iter().copied().fold(Self::EMPTY, Self::followed_by))
    }

    /// These digits, with one more in the next place.
    pub(super) fn followed_by(self, digit: u8) -> Self {
        let digit = digit as usize;
        let place_bit = 1 << (lowest_bit_of(self.length()) + digit);
        let count_bit = 1 << (digit * COUNT_BITS + self.count_of(digit as u8));
        Self { places: self.places | place_bit, counts: self.counts | count_bit }
    }

    pub(crate) fn length(self) -> usize {
        self.places.count_ones() as usize
    }

    /// How often a digit appears.
    pub(super) fn count_of(self, digit: u8) -> usize {
        let its_bits = self.counts >> (digit as usize * COUNT_BITS) & ((1 << COUNT_BITS) - 1);
        its_bits.count_ones() as usize
    }

    /// Each digit, from the first place on.
    pub(crate) fn iter(self) -> impl Iterator<Item = u8> {
        let digit_at = move |place| (self.places >> lowest_bit_of(place)).trailing_zeros() as u8;
        (0..self.length()).map(digit_at)
    }

    /// Whether this guess was the secret, given its score.
    pub(crate) fn is_solved_by(self, score: Score) -> bool {
        usize::from(score.fijas) == self.length()
    }
}

/// Where a place's bits begin.
fn lowest_bit_of(place: usize) -> usize {
    (Digits::MAX_LENGTH - 1 - place) * PLACE_BITS
}

impl FromStr for Digits {
    type Err = DigitsError;

    fn from_str(text: &str) -> Result<Self, DigitsError> {
        let digits: Vec<u8> = text.bytes().map(|byte| byte.wrapping_sub(b'0')).collect();
        Self::new(&digits).ok_or(DigitsError)
    }
}

impl fmt::Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(|digit| char::from(b'0' + digit)).collect::<String>())
    }
}

impl fmt::Debug for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Digits({self})")
    }
}

/// A code that cannot be printed by accident: the only way out is [`Secret::reveal`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Secret(Digits);

impl Secret {
    pub fn new(code: Digits) -> Self {
        Self(code)
    }

    pub fn score(self, guess: Digits) -> Score {
        self.0.score(guess)
    }

    pub fn reveal(self) -> Digits {
        self.0
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}
