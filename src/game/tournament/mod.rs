//! Tournaments, pure like a match: a [`Tournament`] is the fold of its log.
//!
//! Three things lead to events. [`decide`] answers a caller's command, and says what time has
//! caused. [`scoring`] counts an ended match. [`round_robin`] and [`arena`] choose who plays next.
//! [`Tournament::apply`] is the only way that a tournament changes.

mod arena;
mod decide;
mod event;
mod plan;
mod round_robin;
mod scoring;
mod standings;
mod state;
#[cfg(test)]
pub mod tests;

pub use self::{
    decide::{Authority, Command, Refusal},
    event::{ArenaClock, Award, Departure, Entry, Event, Number},
    plan::{Format, Plan, TournamentCode},
    scoring::MatchEnding,
    standings::Place,
    state::{Entrant, Phase, Tournament},
};
