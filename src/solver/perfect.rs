//! The strategies with the fewest guesses in total, which `tools/perfect-search` finds.

use super::relabelling::Relabelling;
use crate::game::{Clue, Digits, Variant};

/// A variant's strategy, as lines such as `0123 0F1P > 1456`. It leaves out each guess that is the
/// lowest possible secret.
fn table_of(variant: Variant) -> Option<&'static str> {
    match variant {
        Variant::CLASSIC => Some(include_str!("tables/4-of-10.txt")),
        Variant::THREE_DIGITS => Some(include_str!("tables/3-of-10.txt")),
        Variant::NO_ZERO => Some(include_str!("tables/4-of-9.txt")),
        Variant::MASTERMIND => Some(include_str!("tables/mastermind.txt")),
        _ => None,
    }
}

/// The table's guess, as relabelled by `seed`. Clues that are not on the table get a guess that
/// fits them, if any does.
pub fn guess(variant: Variant, seed: u64, clues: &[Clue]) -> Option<Digits> {
    let to_table = Relabelling::from_seed(variant, seed);
    let clues: Vec<_> =
        clues.iter().map(|&clue| Clue { guess: to_table.apply(clue.guess), ..clue }).collect();
    let guess = look_up(variant, &clues).or_else(|| variant.possible(&clues).first().copied())?;
    Some(to_table.inverse().apply(guess))
}

fn look_up(variant: Variant, clues: &[Clue]) -> Option<Digits> {
    let text = |Clue { guess, score }: &Clue| format!("{guess} {}F{}P ", score.fijas, score.picas);
    let start = clues.iter().map(text).collect::<String>() + "> ";
    table_of(variant)?.lines().find_map(|line| line.strip_prefix(&start)?.parse().ok())
}
