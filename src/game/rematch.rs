//! Playing again: a new room, with the same players and rules and the seats swapped.

use std::time::Duration;

use super::{
    BySeat, Event, Match, Origin, Outcome, Phase, Player, Refusal, RoomCode, Seat, Setup, Time,
    decide::Decision,
};

/// How long after the end both players have to ask.
pub const REMATCH_WINDOW: Duration = Duration::from_secs(5 * 60);

/// How far a rematch has come: who asked first, and the new room once both have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rematch {
    pub offered_by: Option<Seat>,
    pub room: Option<RoomCode>,
}

/// The score of a run of rematches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Series {
    pub wins: BySeat<u32>,
    pub undecided: u32,
}

impl Match {
    pub(super) fn ask_for_rematch(&self, seat: Seat, room: RoomCode, now: Time) -> Decision {
        if !matches!(self.phase, Phase::Ended(_)) {
            return Err(Refusal::MatchNotOver);
        }
        if self.rematch.room.is_some() || self.rematch.offered_by == Some(seat) {
            return Ok(Vec::new());
        }
        let is_open =
            self.setup.origin != Origin::Platform && now < self.last_event_at + REMATCH_WINDOW;
        let opponent = self.players[seat.other()].as_ref().filter(|_| is_open);
        let opponent = opponent.ok_or(Refusal::RematchUnavailable)?;
        let (offered, started) = (Event::RematchOffered { seat }, Event::RematchStarted { room });
        Ok(match (self.rematch.offered_by, opponent.profile.computer) {
            (Some(_), _) => vec![started],
            (None, Some(_)) => vec![offered, started],
            (None, None) => vec![offered],
        })
    }

    /// What this match's rematch opens with.
    pub fn next_in_series(&self) -> (Setup, Vec<Player>) {
        let Series { wins, mut undecided } = self.setup.series;
        let mut wins = BySeat::from_fn(|seat| wins[seat.other()]);
        let count = match self.phase {
            Phase::Ended(Outcome { winner: Some(seat), .. }) => &mut wins[seat.other()],
            _ => &mut undecided,
        };
        *count = count.saturating_add(1);
        let setup =
            Setup { origin: Origin::Private, series: Series { wins, undecided }, ..self.setup };
        (setup, self.players.two.iter().chain(&self.players.one).cloned().collect())
    }
}
