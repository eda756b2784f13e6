//! The strategy with the fewest guesses in total, which `tools/perfect-search` finds.

use super::{possible, relabelling::Relabelling};
use crate::game::{Clue, Code};

/// Lines such as `0123 0F1P > 1456`. It leaves out each guess that is the lowest possible secret.
const TABLE: &str = include_str!("perfect.txt");

/// The table's guess, as relabelled by `seed`. Clues that are not on the table get a guess that
/// fits them, if any does.
pub fn guess(seed: u64, clues: &[Clue]) -> Option<Code> {
    let to_table = Relabelling::from_seed(seed);
    let clues: Vec<_> =
        clues.iter().map(|&clue| Clue { guess: to_table.apply(clue.guess), ..clue }).collect();
    let guess = look_up(&clues).or_else(|| possible(&clues).first().copied())?;
    Some(to_table.inverse().apply(guess))
}

fn look_up(clues: &[Clue]) -> Option<Code> {
    let text = |Clue { guess, score }: &Clue| format!("{guess} {}F{}P ", score.fijas, score.picas);
    let start = clues.iter().map(text).collect::<String>() + "> ";
    TABLE.lines().find_map(|line| line.strip_prefix(&start)?.parse().ok())
}
