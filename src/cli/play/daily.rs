//! `picafija play daily`: the daily puzzle. It has no clock and no opponent, so it is played in
//! plain lines.

use std::time::{Duration, SystemTime};

use jiff::{Timestamp, ZonedDateTime, tz::TimeZone};
use picafija::{client, proto::Puzzle};

use super::{
    console::{Console, Input},
    lines::Lines,
    paint::{output_width, print},
    text::printable,
    view::{means_help, tidy},
    visit::{Visit, is_unknown_call},
    warn,
};
use crate::cli::Failure;

/// Plays the puzzle of `date`, as the player typed it, until they finish it or leave.
pub async fn play(visit: &Visit<'_>, date: Option<&str>) -> Result<(), Failure> {
    if visit.flags.chooses_a_match() {
        return Err(visit.language.puzzle_has_no_options().into());
    }
    let puzzle = open(visit, date.unwrap_or("today")).await?;
    visit.remember_name().await?;
    print(visit.language.puzzle_opening(&puzzle))?;
    let mut daily = Daily { visit, puzzle };
    let mut console = Lines::open();
    while !daily.puzzle.finished {
        print([visit.language.ask_puzzle_guess(daily.turn())])?;
        match console.input(true).await {
            Input::Line(line) if means_help(&line) => print(visit.language.puzzle_help())?,
            Input::Line(line) => daily.guess(&tidy(&line)).await?,
            Input::Editing => {}
            Input::Quit => {
                daily.say_how_to_return();
                return Ok(());
            }
        }
    }
    daily.conclude().await
}

/// Reads a date's puzzle. Today is the date in this computer's time zone, by the server's clock.
async fn open(visit: &Visit<'_>, date: &str) -> Result<Puzzle, Failure> {
    let todays_in_utc = match visit.client.get_puzzle("").await {
        Err(error) if is_unknown_call(&error) => return Err(visit.language.no_puzzles().into()),
        answer => answer?,
    };
    let today = local_time(&todays_in_utc)?.date();
    let date = match date.to_lowercase().as_str() {
        "today" | "hoy" | "" => today.to_string(),
        "yesterday" | "ayer" => today.yesterday()?.to_string(),
        _ => date.into(),
    };
    Ok(visit.client.get_puzzle(&date).await?)
}

/// When the server sent `puzzle`, in this computer's time zone.
fn local_time(puzzle: &Puzzle) -> Result<ZonedDateTime, Failure> {
    let now = SystemTime::try_from(puzzle.now.unwrap_or_default())?;
    Ok(Timestamp::try_from(now)?.to_zoned_datetime(TimeZone::system()))
}

struct Daily<'a> {
    visit: &'a Visit<'a>,
    /// As the server last sent it.
    puzzle: Puzzle,
}

impl Daily<'_> {
    /// The number of the next guess.
    fn turn(&self) -> u32 {
        self.puzzle.attempts.len() as u32 + 1
    }

    /// Plays what was typed, and prints its score or why it was not played.
    async fn guess(&mut self, guess: &str) -> Result<(), Failure> {
        let language = self.visit.language;
        if guess.is_empty() {
            return Ok(());
        }
        if self.puzzle.attempts.iter().any(|made| made.guess == guess) {
            return Ok(print([language.already_tried(guess)])?);
        }
        let latest = match self.send(guess).await {
            Ok(puzzle) => puzzle,
            Err(error) => match error.reason() {
                Some("WRONG_TURN_NUMBER" | "PUZZLE_OVER") => {
                    print([language.played_elsewhere(guess)])?;
                    self.visit.patient_client()?.get_puzzle(&self.puzzle.date).await?
                }
                Some(reason) if reason.starts_with("CODE_") => {
                    return Ok(print([printable(&error.to_string())])?);
                }
                _ => return Err(error.into()),
            },
        };
        // More than one guess is new if the player has played elsewhere.
        let unseen = latest.attempts.iter().filter(|made| !self.puzzle.attempts.contains(made));
        print(unseen.map(|made| language.puzzle_attempt(made)))?;
        self.puzzle = latest;
        Ok(())
    }

    /// Sends a guess. If the server is away or asks for a wait, it says so and keeps trying.
    async fn send(&self, guess: &str) -> client::Result<Puzzle> {
        let (date, turn) = (&self.puzzle.date, self.turn());
        match self.visit.client.guess_puzzle(date, guess, turn).await {
            Err(error) if error.is_transient() || error.retry_after().is_some() => {
                warn(&self.visit.language.guess_is_waiting(&printable(&error.to_string())));
                self.visit.patient_client()?.guess_puzzle(date, guess, turn).await
            }
            answer => answer,
        }
    }

    fn say_how_to_return(&self) {
        if !self.puzzle.attempts.is_empty() {
            warn(&self.visit.language.puzzle_is_kept());
            warn(&self.visit.command_as_this_player(&format!("daily {}", self.puzzle.date)));
        }
    }

    /// Prints how the finished puzzle went, and when the next one comes.
    async fn conclude(&self) -> Result<(), Failure> {
        let language = self.visit.language;
        print(language.puzzle_ending(&self.puzzle, output_width()))?;
        let now = local_time(&self.puzzle)?;
        let today = now.date().to_string();
        if self.puzzle.date < today && !self.visit.client.get_puzzle(&today).await?.finished {
            let command = self.visit.own_command("daily");
            return Ok(print([language.todays_puzzle_waits(&command)])?);
        }
        let midnight = now.tomorrow()?.start_of_day()?;
        let wait = Duration::try_from(now.duration_until(&midnight))?;
        Ok(print([language.next_puzzle_in(wait)])?)
    }
}
