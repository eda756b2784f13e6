//! The daily puzzle: one player's guesses at a date's secret, and their streak.

use super::{Attempt, Day, Digits, Seat, Secret, Time, Variant};

/// One player's go at one date's puzzle.
#[derive(Clone, PartialEq, Eq)]
pub struct Puzzle {
    pub secret: Secret,
    /// Oldest first.
    pub guesses: Vec<Digits>,
}

/// Why a puzzle cannot be read, or cannot take a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleRefusal {
    /// Its date has not begun anywhere.
    NotYet,
    /// Its date is before [`Day::FIRST`].
    TooOld,
    Over,
    WrongTurnNumber {
        current: u32,
    },
}

/// What a guess that is not refused comes to.
#[derive(Clone, PartialEq, Eq)]
pub enum PuzzleMove {
    /// It was played before, on the same turn.
    Repeat,
    /// The puzzle, with the guess added.
    Played(Puzzle),
}

/// How a finished puzzle went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleEnding {
    Solved { guesses: u32 },
    Unsolved,
}

/// A puzzle that a player has finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FinishedPuzzle {
    pub day: Day,
    pub ending: PuzzleEnding,
    /// Whether its date had ended everywhere by then.
    pub was_practice: bool,
}

/// Finished puzzles, counted by how they went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GuessCounts {
    /// Those that were solved with one guess, with two, and so on.
    pub solved_in: [u32; Puzzle::MAX_GUESSES as usize],
    pub unsolved: u32,
}

impl Puzzle {
    pub const VARIANT: Variant = Variant::CLASSIC;
    pub const MAX_GUESSES: u32 = 10;

    pub fn new(secret: Secret) -> Self {
        Self { secret, guesses: Vec::new() }
    }

    /// Refuses a date that has no puzzle.
    pub fn check_date(day: Day, now: Time) -> Result<(), PuzzleRefusal> {
        match day {
            _ if day < Day::FIRST => Err(PuzzleRefusal::TooOld),
            _ if !day.has_begun(now) => Err(PuzzleRefusal::NotYet),
            _ => Ok(()),
        }
    }

    /// Judges a guess. `turn` is its number, from 1, or `None` for whichever is next.
    pub fn guess(&self, guess: Digits, turn: Option<u32>) -> Result<PuzzleMove, PuzzleRefusal> {
        let mut played = (1..).zip(&self.guesses);
        if played.any(|(number, &earlier)| Some(number) == turn && earlier == guess) {
            return Ok(PuzzleMove::Repeat);
        }
        if self.ending().is_some() {
            return Err(PuzzleRefusal::Over);
        }
        let current = self.guesses.len() as u32 + 1;
        if turn.is_some_and(|turn| turn != current) {
            return Err(PuzzleRefusal::WrongTurnNumber { current });
        }
        let mut next = self.clone();
        next.guesses.push(guess);
        Ok(PuzzleMove::Played(next))
    }

    /// Each guess with its score, as if from a match's first seat.
    pub fn attempts(&self) -> Vec<Attempt> {
        let attempt = |(turn, &guess)| {
            let score = self.secret.score(guess);
            Attempt { seat: Seat::One, turn, guess, score }
        };
        (1..).zip(&self.guesses).map(attempt).collect()
    }

    /// How it went, or `None` while it can take another guess.
    pub fn ending(&self) -> Option<PuzzleEnding> {
        let guesses = self.guesses.len() as u32;
        let last = *self.guesses.last()?;
        if last.is_solved_by(self.secret.score(last)) {
            return Some(PuzzleEnding::Solved { guesses });
        }
        (guesses >= Self::MAX_GUESSES).then_some(PuzzleEnding::Unsolved)
    }
}

impl GuessCounts {
    pub fn add(&mut self, ending: PuzzleEnding, puzzles: u32) {
        match ending {
            PuzzleEnding::Solved { guesses } => self.solved_in[guesses as usize - 1] += puzzles,
            PuzzleEnding::Unsolved => self.unsolved += puzzles,
        }
    }
}

/// How many dates in a row a player has solved, up to their latest. `finished` has the latest date
/// first. The streak stands for as long as the next date can still be solved in time.
pub fn streak(finished: &[FinishedPuzzle], now: Time) -> u32 {
    let mut counted = finished.iter().filter(|puzzle| !puzzle.was_practice).peekable();
    let Some(latest) = counted.peek().map(|puzzle| puzzle.day) else { return 0 };
    if latest.next().has_ended(now) {
        return 0;
    }
    let dates_in_a_row = (Day::FIRST.0..=latest.0).rev().map(Day);
    let goes_on = |(puzzle, day): &(&FinishedPuzzle, Day)| {
        puzzle.day == *day && puzzle.ending != PuzzleEnding::Unsolved
    };
    counted.zip(dates_in_a_row).take_while(goes_on).count() as u32
}
