//! Tournaments. Each has a log, a head and an alarm in the tables that hold the rooms', and under the
//! same rules: it is served only if its records lead to its head, and an append requires that head.
//!
//! The log names entrants only by number. Who they are is in the table `entrants`, so erasing a
//! player rewrites no record.

mod lists;
mod reading;
mod record;
mod writing;

pub use self::lists::{TournamentFilter, TournamentOutline, Whose};
use super::{
    Head, RoomId,
    engine::{FromValue, Value},
};
use crate::game::{
    RoomCode,
    tournament::{Phase, Tournament, TournamentCode},
};

/// The store's own key for a tournament. It is drawn like a room's, so a newer one is higher.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TournamentId(pub i64);

/// A tournament as of one head.
#[derive(Clone, Debug)]
pub struct StoredTournament {
    pub id: TournamentId,
    pub code: TournamentCode,
    pub head: Head,
    pub tournament: Tournament,
}

impl StoredTournament {
    /// What its row says of it.
    pub fn outline(&self) -> TournamentOutline {
        let Self { code, tournament, .. } = self;
        TournamentOutline {
            code: *code,
            plan: tournament.plan.clone(),
            organiser: tournament.organiser,
            phase: tournament.phase(),
            player_count: tournament.player_count(),
        }
    }
}

impl TournamentId {
    /// The key of its log, head and alarm. It is negative, as no room's is.
    pub fn log(self) -> RoomId {
        RoomId(-self.0)
    }

    /// The tournament whose log has this key.
    pub fn of_log(RoomId(key): RoomId) -> Self {
        Self(-key)
    }
}

impl FromValue<'_> for TournamentId {
    fn from_value(value: &Value) -> Option<Self> {
        i64::from_value(value).map(Self)
    }
}

impl From<TournamentId> for Value {
    fn from(id: TournamentId) -> Self {
        Self::Integer(id.0)
    }
}

impl FromValue<'_> for TournamentCode {
    fn from_value(value: &Value) -> Option<Self> {
        RoomCode::from_value(value).map(Self)
    }
}

impl From<TournamentCode> for Value {
    fn from(code: TournamentCode) -> Self {
        code.0.into()
    }
}

/// The phases, in the order that the column `phase` numbers them from 1.
const PHASES: [Phase; 4] = [Phase::Open, Phase::Running, Phase::Ended, Phase::Cancelled];

impl FromValue<'_> for Phase {
    fn from_value(value: &Value) -> Option<Self> {
        PHASES.into_iter().find(|&phase| Value::from(phase) == *value)
    }
}

impl From<Phase> for Value {
    fn from(phase: Phase) -> Self {
        let place = PHASES.iter().position(|&listed| listed == phase);
        Self::Integer(1 + place.expect("every phase is listed") as i64)
    }
}
