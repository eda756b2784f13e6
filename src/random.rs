//! The one source of chance, so that a run can be replayed from a seed.

use parking_lot::Mutex;
use rand::{SeedableRng, rngs::StdRng};

/// A cryptographic generator: it mints tokens and room codes.
pub struct Random(Mutex<StdRng>);

impl Random {
    pub fn from_os() -> Self {
        Self(Mutex::new(StdRng::from_rng(&mut rand::rng())))
    }

    #[cfg(test)]
    pub fn from_seed(seed: u64) -> Self {
        Self(Mutex::new(StdRng::seed_from_u64(seed)))
    }

    pub fn draw<T>(&self, draw: impl FnOnce(&mut StdRng) -> T) -> T {
        draw(&mut self.0.lock())
    }
}
