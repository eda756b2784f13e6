//! The game itself, pure: it does no I/O and is handed the time.
//!
//! A [`Match`] is the fold of its log. [`Match::decide`] turns a command into events or a
//! refusal and changes nothing; [`Match::apply`] is the only way that a match changes.

mod base32;
mod challenge;
mod code;
mod command;
mod computer;
mod day;
mod deadline;
mod decide;
mod digits;
mod event;
mod name;
mod pairing;
mod player;
mod profile;
mod profile_id;
mod puzzle;
mod rating;
mod rematch;
mod room_code;
mod rules;
mod seat;
mod seek;
mod stakes;
mod state;
#[cfg(test)]
pub mod tests;
mod time;
pub mod tournament;
mod uptime;
mod variant;
mod view;

pub use challenge::{CHALLENGES_FROM_ALL, CHALLENGES_FROM_ONE, Challenge, ChallengeRefusal};
pub use code::{Code, CodeError, Score};
pub use command::{Command, Refusal};
pub use computer::{Clue, ComputersTurn, Level};
pub use day::Day;
pub use deadline::{Deadline, Timing};
pub use decide::Decision;
pub use digits::{Digits, DigitsError, Secret};
pub use event::{Attempt, EndReason, Entry, Event, Outcome, Turn};
pub use name::{Name, NameError};
pub use pairing::{Listing, SEAT_HOLD, SecondSeat, WAITER_LIFE};
pub use player::{Id, Nameplate, Player, PlayerKey};
pub use profile::{Eligibility, Profile, Record};
pub use profile_id::ProfileId;
pub use puzzle::{
    FinishedPuzzle, GuessCounts, Puzzle, PuzzleEnding, PuzzleMove, PuzzleRefusal, streak,
};
pub use rating::{Rating, RatingChange};
pub use rematch::{REMATCH_WINDOW, Rematch, Series};
pub use room_code::RoomCode;
pub use rules::{ClockLength, Defaults, Origin, Rules, Setup};
pub use seat::{BySeat, Seat};
pub use seek::Seek;
pub use stakes::{MEETING_DAY, Meetings, Stakes, Verdict};
pub use state::{Match, Phase, Stage};
pub use time::Time;
pub use uptime::{OUTAGE_GAP, Uptime};
pub use variant::{Flaw, Misfit, Variant, VariantError};
pub use view::{PlayerView, View};
