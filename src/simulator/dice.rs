//! Chance, drawn from the run's seed.

use std::{ops::Range, time::Duration};

use rand::{
    RngExt, SeedableRng,
    distr::{Distribution, StandardUniform},
    rngs::Xoshiro256PlusPlus,
};

/// A source of chance. Each task has its own, so that what it draws does not depend on when the
/// others run.
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Dice for another task.
    pub fn fork(&mut self) -> Self {
        Self::new(self.any())
    }

    /// Any value of a type.
    pub fn any<T>(&mut self) -> T
    where
        StandardUniform: Distribution<T>,
    {
        self.0.random()
    }

    /// True `chance` times in a hundred.
    pub fn percent(&mut self, chance: u32) -> bool {
        self.0.random_ratio(chance, 100)
    }

    pub fn millis(&mut self, range: Range<u64>) -> Duration {
        Duration::from_millis(self.0.random_range(range))
    }

    /// A place in a list of `count`.
    pub fn below(&mut self, count: usize) -> usize {
        self.0.random_range(..count)
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }
}
