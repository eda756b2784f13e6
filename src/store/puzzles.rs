//! The daily puzzle: each date's secret, and each player's guesses at it.

use super::{
    Result, Store, Transaction, codes,
    engine::{FromValue, Lane, Value, cells},
    tables::Table,
};
use crate::game::{
    Day, Digits, FinishedPuzzle, GuessCounts, PlayerKey, Puzzle, PuzzleEnding, Secret,
};

impl Store {
    /// A date's secret, or `None` if nobody has guessed at it yet.
    pub async fn puzzle_secret(&self, day: Day) -> Result<Option<Secret>> {
        let sql = "SELECT secret FROM picafija.puzzle_secrets WHERE day = $1";
        self.read_cell(Lane::Lookup, sql, vec![day.into()]).await
    }

    /// A player's puzzle of one date, or `None` before their first guess.
    pub async fn puzzle(&self, player: PlayerKey, day: Day) -> Result<Option<Puzzle>> {
        let sql = "SELECT secret, guesses FROM picafija.puzzles WHERE player = $1 AND day = $2";
        let row = self.read_row(Lane::Lookup, sql, vec![player.into(), day.into()]).await?;
        row.map(|row| Ok(Puzzle { secret: row.get(0)?, guesses: row.get::<Guesses>(1)?.0 }))
            .transpose()
    }

    /// The puzzles that a player has finished, the latest date first.
    pub async fn finished_puzzles(&self, player: PlayerKey) -> Result<Vec<FinishedPuzzle>> {
        let sql = "SELECT day, ending, was_practice FROM picafija.puzzles
                   WHERE player = $1 AND ending IS NOT NULL ORDER BY day DESC";
        let rows = self.read(Lane::Bulk, sql, vec![player.into()]).await?;
        rows.iter()
            .map(|row| {
                Ok(FinishedPuzzle {
                    day: row.get(0)?,
                    ending: row.get(1)?,
                    was_practice: row.get(2)?,
                })
            })
            .collect()
    }

    /// How one date's puzzle went for everyone. They are counted when asked for, because on
    /// PostgreSQL a running total would make each finish, and the moves beside it, wait for the last.
    pub async fn puzzle_counts(&self, day: Day) -> Result<GuessCounts> {
        let sql = "SELECT ending, count(*) FROM picafija.puzzles
                   WHERE day = $1 AND ending IS NOT NULL GROUP BY ending";
        let mut counts = GuessCounts::default();
        for row in self.read(Lane::Bulk, sql, vec![day.into()]).await? {
            counts.add(row.get(0)?, row.get(1)?);
        }
        Ok(counts)
    }
}

impl Transaction {
    /// Gives a date a secret, unless it has one.
    pub fn ensure_puzzle_secret(&mut self, day: Day, secret: Secret) {
        self.ensure(Table::PuzzleSecrets, cells! { day: day, secret: secret });
    }

    /// Stores a puzzle that has just gained a guess. It is a conflict if another guess came first.
    pub fn add_puzzle_guess(
        &mut self,
        player: PlayerKey,
        day: Day,
        puzzle: &Puzzle,
        is_practice: bool,
    ) {
        let its_row = cells! { player: player, day: day };
        let progress = cells! {
            guesses: Guesses(puzzle.guesses.clone()),
            ending: puzzle.ending(),
            was_practice: is_practice,
        };
        let (_, earlier) = puzzle.guesses.split_last().expect("it has gained a guess");
        if earlier.is_empty() {
            let secret = cells! { secret: puzzle.secret };
            self.insert(Table::Puzzles, [its_row, secret, progress].concat());
        } else {
            let unchanged = cells! { guesses: Guesses(earlier.to_vec()) };
            self.require(Table::Puzzles, [its_row.clone(), unchanged].concat());
            self.update(Table::Puzzles, its_row, progress);
        }
    }

    /// Deletes all of a player's puzzles.
    pub fn remove_puzzles_of(&mut self, player: PlayerKey) {
        self.delete(Table::Puzzles, cells! { player: player });
    }
}

/// The column `guesses`: one to ten codes, with a space between each two.
struct Guesses(Vec<Digits>);

impl FromValue<'_> for Guesses {
    fn from_value(value: &Value) -> Option<Self> {
        let codes = <&str>::from_value(value)?.split(' ');
        let guesses: Vec<_> =
            codes.map(|code| Puzzle::VARIANT.read(code).ok()).collect::<Option<_>>()?;
        (guesses.len() <= Puzzle::MAX_GUESSES as usize).then_some(Self(guesses))
    }
}

impl From<Guesses> for Value {
    fn from(Guesses(guesses): Guesses) -> Self {
        let codes: Vec<_> = guesses.iter().map(ToString::to_string).collect();
        Self::Text(codes.join(" "))
    }
}

impl FromValue<'_> for PuzzleEnding {
    fn from_value(value: &Value) -> Option<Self> {
        match u32::from_value(value)? {
            0 => Some(Self::Unsolved),
            guesses @ 1..=Puzzle::MAX_GUESSES => Some(Self::Solved { guesses }),
            _ => None,
        }
    }
}

impl From<PuzzleEnding> for Value {
    fn from(ending: PuzzleEnding) -> Self {
        match ending {
            PuzzleEnding::Unsolved => Self::Integer(0),
            PuzzleEnding::Solved { guesses } => guesses.into(),
        }
    }
}

impl FromValue<'_> for Secret {
    fn from_value(value: &Value) -> Option<Self> {
        codes::decode_code(u32::from_value(value)?).map(Self::new)
    }
}

impl From<Secret> for Value {
    fn from(secret: Secret) -> Self {
        codes::encode_code(secret.reveal()).into()
    }
}

impl FromValue<'_> for Day {
    fn from_value(value: &Value) -> Option<Self> {
        i32::from_value(value).map(Self)
    }
}

impl From<Day> for Value {
    fn from(day: Day) -> Self {
        day.0.into()
    }
}
