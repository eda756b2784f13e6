//! Finding a secret, pure: the computer's guesses and the review of a player's.
//!
//! It is handed clues and never a secret. `docs/computer.md` has the methods and their figures.

mod best_guess;
mod perfect;
mod relabelling;
mod review;
#[cfg(test)]
mod tests;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::game::{Clue, Digits, Level, Variant};
pub use review::{Insight, review};

/// The chance that a forgetful level heeds each clue before its latest, tuned to its average.
const EASY_RECALL: f64 = 0.26;
const MEDIUM_RECALL: f64 = 0.62;

/// The computer's guess after `clues`, its own earlier ones. `seed` is random and fixed for the
/// match; the same arguments give the same guess.
pub fn next_guess(variant: Variant, level: Level, seed: u64, clues: &[Clue]) -> Digits {
    let guess = match level {
        Level::Easy => plausible_guess(variant, seed, clues, EASY_RECALL),
        Level::Medium => plausible_guess(variant, seed, clues, MEDIUM_RECALL),
        Level::Hard => plausible_guess(variant, seed, clues, 1.0),
        Level::Perfect => perfect::guess(variant, seed, clues),
    };
    // Only clues that contradict each other, or that include a win, leave nothing to guess.
    guess.unwrap_or_else(|| variant.random_code(&mut rng_after(seed, clues)))
}

/// A code not yet played that fits the latest clue, and each earlier one with chance `recall`.
fn plausible_guess(variant: Variant, seed: u64, clues: &[Clue], recall: f64) -> Option<Digits> {
    let mut rng = rng_after(seed, clues);
    if clues.is_empty() {
        return Some(variant.random_code(&mut rng));
    }
    let heeded: Vec<_> = (clues.iter().rev().enumerate())
        .filter_map(|(age, &clue)| (age == 0 || rng.random_bool(recall)).then_some(clue))
        .collect();
    let mut choices = variant.possible(&heeded);
    choices.retain(|&code| clues.iter().all(|clue| clue.guess != code));
    choices.choose(&mut rng).copied()
}

/// Fresh chance for each line of play, so that no seed is forgetful against every secret.
fn rng_after(seed: u64, clues: &[Clue]) -> Xoshiro256PlusPlus {
    clues.iter().fold(Xoshiro256PlusPlus::seed_from_u64(seed), |mut rng, Clue { score, .. }| {
        let score = u16::from_le_bytes([score.fijas, score.picas]);
        Xoshiro256PlusPlus::seed_from_u64(rng.random::<u64>() ^ u64::from(score))
    })
}
