//! The game itself, pure: it does no I/O and is handed the time.
//!
//! A [`Match`] is the fold of its log. [`Match::decide`] turns a command into events or a
//! refusal and changes nothing; [`Match::apply`] is the only way that a match changes.

mod code;
mod command;
mod computer;
mod deadline;
mod decide;
mod event;
mod pairing;
mod player;
mod rematch;
mod room_code;
mod rules;
mod seat;
mod state;
#[cfg(test)]
pub mod tests;
mod time;
mod uptime;
mod view;

pub use code::{Code, CodeError, Score, Secret};
pub use command::{Command, Refusal};
pub use computer::{Clue, ComputersTurn, Level};
pub use deadline::{Deadline, Timing};
pub use decide::Decision;
pub use event::{Attempt, EndReason, Entry, Event, Outcome, Turn};
pub use pairing::{Listing, SEAT_HOLD, SecondSeat, WAITER_LIFE};
pub use player::{Id, Name, NameError, Player, PlayerKey, Profile};
pub use rematch::{REMATCH_WINDOW, Rematch, Series};
pub use room_code::RoomCode;
pub use rules::{ClockLength, Origin, Rules, Setup};
pub use seat::{BySeat, Seat};
pub use state::{Match, Phase, Stage};
pub use time::Time;
pub use uptime::{OUTAGE_GAP, Uptime};
pub use view::{PlayerView, View};
