//! The rules of a game: which codes there are, and how a guess is scored.

use std::ops::RangeInclusive;

/// The most digits that a code can have.
pub const MAX_LENGTH: usize = 4;

#[derive(Clone, Copy, Debug)]
pub struct Rules {
    /// How many digits a code has.
    pub length: usize,
    /// How many digits there are to choose from.
    pub choices: u8,
    /// Whether a code may have the same digit more than once.
    pub repeats: bool,
}

impl Rules {
    pub const fn without_repeats(length: usize, choices: u8) -> Self {
        assert!(length <= MAX_LENGTH);
        Self { length, choices, repeats: false }
    }

    pub const fn with_repeats(length: usize, choices: u8) -> Self {
        Self { repeats: true, ..Self::without_repeats(length, choices) }
    }

    /// The digits to choose from. Ten digits begin at 0, and fewer begin at 1.
    pub fn digits(self) -> RangeInclusive<u8> {
        if self.choices == 10 { 0..=9 } else { 1..=self.choices }
    }

    /// The digits of every code, lowest code first.
    pub fn codes(self) -> Vec<Vec<u8>> {
        let mut codes = vec![Vec::new()];
        for _ in 0..self.length {
            let mut longer = Vec::new();
            for code in &codes {
                for digit in self.digits() {
                    if self.repeats || !code.contains(&digit) {
                        longer.push([code.as_slice(), &[digit]].concat());
                    }
                }
            }
            codes = longer;
        }
        codes
    }
}

/// The fijas and picas that `guess` earns. Fijas are counted first, and then each remaining digit
/// of the secret answers at most one digit of the guess.
pub fn fijas_and_picas(secret: &[u8], guess: &[u8]) -> (usize, usize) {
    let mut fijas = 0;
    // For each digit, how often the secret has it outside the fijas.
    let mut remaining = [0u8; 10];
    for (&hidden, &guessed) in secret.iter().zip(guess) {
        if hidden == guessed {
            fijas += 1;
        } else {
            remaining[usize::from(hidden)] += 1;
        }
    }
    let mut picas = 0;
    for (&hidden, &guessed) in secret.iter().zip(guess) {
        if hidden != guessed && remaining[usize::from(guessed)] > 0 {
            remaining[usize::from(guessed)] -= 1;
            picas += 1;
        }
    }
    (fijas, picas)
}
