use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use crate::game::Code;

/// A renaming of the digits and a reordering of the positions. It changes no score.
pub struct Relabelling {
    digits: [u8; 10],
    positions: [u8; 4],
}

impl Relabelling {
    pub fn from_seed(seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (mut digits, mut positions) = ([0, 1, 2, 3, 4, 5, 6, 7, 8, 9], [0, 1, 2, 3]);
        digits.shuffle(&mut rng);
        positions.shuffle(&mut rng);
        Self { digits, positions }
    }

    pub fn inverse(&self) -> Self {
        Self { digits: invert(self.digits), positions: invert(self.positions) }
    }

    pub fn apply(&self, code: Code) -> Code {
        let renamed = code.digits().map(|digit| self.digits[usize::from(digit)]);
        Code::from_digits(self.positions.map(|position| renamed[usize::from(position)]))
            .expect("a permutation keeps digits different")
    }
}

fn invert<const N: usize>(permutation: [u8; N]) -> [u8; N] {
    let mut inverse = [0; N];
    for (from, to) in (0..).zip(permutation) {
        inverse[usize::from(to)] = from;
    }
    inverse
}
