//! Disguising a strategy, so that the perfect computer does not always play the same guesses.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use crate::game::{Digits, Variant};

/// A renaming of a variant's digits and a reordering of its positions. It changes no score.
pub struct Relabelling {
    /// What each of the ten digits becomes.
    digits: Vec<u8>,
    /// Where each position takes its digit from.
    positions: Vec<u8>,
}

impl Relabelling {
    pub fn from_seed(variant: Variant, seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (lowest, highest) = variant.digits().into_inner();
        let mut digits: Vec<u8> = (0..10).collect();
        let mut positions: Vec<u8> = (0..variant.length() as u8).collect();
        digits[lowest.into()..=highest.into()].shuffle(&mut rng);
        positions.shuffle(&mut rng);
        Self { digits, positions }
    }

    pub fn inverse(&self) -> Self {
        Self { digits: invert(&self.digits), positions: invert(&self.positions) }
    }

    /// The image of one of the variant's codes.
    pub fn apply(&self, code: Digits) -> Digits {
        let renamed: Vec<u8> = code.iter().map(|digit| self.digits[usize::from(digit)]).collect();
        let moved: Vec<u8> =
            self.positions.iter().map(|&from| renamed[usize::from(from)]).collect();
        Digits::new(&moved).expect("a relabelled code is a code")
    }
}

fn invert(permutation: &[u8]) -> Vec<u8> {
    let mut inverse = vec![0; permutation.len()];
    for (from, &to) in (0..).zip(permutation) {
        inverse[usize::from(to)] = from;
    }
    inverse
}
