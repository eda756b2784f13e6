//! `picafija play` and `picafija tournament`: the game in a terminal.
//!
//! A [`Visit`] settles the server and the player. Then a command is one of the `errands`, or the
//! `daily` puzzle, or leads through its `entrance` to a [`Sitting`], which plays `one_match` after
//! another. Each has a `view`, which is shown on a `console`: the `screen`, or plain `lines`.

mod board;
mod console;
mod daily;
mod entrance;
mod errands;
mod flags;
mod layout;
mod lines;
mod one_match;
mod paint;
mod player_file;
mod reading;
mod removal;
mod screen;
mod search;
mod sitting;
mod text;
mod tournament;
mod view;
mod visit;

use std::io::{self, Write};

pub use self::flags::{Flags, TournamentFlags};
use self::{flags::Command, sitting::Sitting, visit::Visit};
use super::Failure;

pub async fn play(flags: &Flags) -> Result<(), Failure> {
    let mut visit = Visit::begin(flags).await?;
    let outcome = run(&mut visit).await;
    match outcome {
        Ok(()) => Ok(()),
        Err(failure) => Err(visit.explain(failure).await),
    }
}

async fn run(visit: &mut Visit<'_>) -> Result<(), Failure> {
    match visit.flags.command() {
        Command::Errand(errand) => errands::run(visit, errand).await,
        Command::Daily { date } => daily::play(visit, date.as_deref()).await,
        Command::Tournament(command) => tournament::run(visit, command).await,
        Command::Match(mode) => {
            let entrance = entrance::enter(visit, mode).await?;
            Sitting::run(visit, entrance).await
        }
    }
}

/// Writes a line to standard error, at once, and whether or not anyone still reads it.
fn warn(line: &str) {
    _ = writeln!(io::stderr(), "{line}");
}
