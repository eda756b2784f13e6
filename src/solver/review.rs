//! Going over one player's guesses: what each achieved, and what would have been better.

use super::best_guess::{Adviser, Split};
use crate::game::{Clue, Digits, Variant};

/// What one guess achieved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Insight {
    /// How many secrets fitted the earlier clues.
    pub possible_before: u32,
    /// How many fit this one too: after a win, one.
    pub possible_after: u32,
    /// Whether the guess was among those before.
    pub was_possible: bool,
    /// Of all codes, one that leaves the fewest secrets possible on average, counting none after a
    /// win. Ties go to the guess played, then to one that could be right, then to the lowest.
    pub best_guess: Digits,
    /// Whether `best_guess` is only the best of a sample, and of the guess played.
    pub is_estimate: bool,
}

/// An insight for each of one player's guesses. It takes millions of scorings, so keep it off the
/// async threads.
pub fn review(variant: Variant, clues: &[Clue]) -> Vec<Insight> {
    let mut adviser = Adviser::new(variant);
    let mut secrets = variant.codes();
    // The advice for `secrets`, kept until they change.
    let mut kept = None;
    let insight = |&Clue { guess, score }: &Clue| {
        let advice = *kept.get_or_insert_with(|| adviser.best_guess(&secrets));
        let split = Split::of(&secrets, guess);
        let insight = Insight {
            possible_before: secrets.len() as u32,
            possible_after: split.size_of(score),
            was_possible: secrets.binary_search(&guess).is_ok(),
            best_guess: if split.total_left() <= advice.total_left { guess } else { advice.guess },
            is_estimate: advice.is_estimate,
        };
        if insight.possible_after < insight.possible_before {
            secrets.retain(|secret| secret.score(guess) == score);
            kept = None;
        }
        insight
    };
    clues.iter().map(insight).collect()
}
