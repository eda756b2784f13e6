//! Playing again: a new room, with the same players and rules and the seats swapped.

use std::time::Duration;

use super::{
    BySeat, Event, Match, Origin, Outcome, Phase, Player, Refusal, RoomCode, Seat, Setup, Time,
    decide::Decision,
};

/// How long after the end both players have to ask. The computer waits for ever.
pub const REMATCH_WINDOW: Duration = Duration::from_secs(5 * 60);
/// How often each player may offer. It bounds the log after the end, and the pestering.
const OFFERS_PER_PLAYER: u32 = 3;

/// How far a rematch has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rematch {
    /// Whose offer stands, or was accepted.
    pub offered_by: Option<Seat>,
    /// Who declined or withdrew the last offer, unless there has been another since.
    pub declined_by: Option<Seat>,
    /// How often each has offered.
    pub offers: BySeat<u32>,
    /// The new room, once both have asked.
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
        let opponent = self.players[seat.other()].as_ref();
        let opponent = opponent
            .filter(|opponent| !self.setup.origin.is_arranged() && !opponent.key.is_erased())
            .ok_or(Refusal::RematchUnavailable)?;
        let (offered, started) = (Event::RematchOffered { seat }, Event::RematchStarted { room });
        match self.rematch.offered_by {
            _ if opponent.nameplate.computer.is_some() => Ok(vec![offered, started]),
            _ if now >= self.last_event_at + REMATCH_WINDOW => Err(Refusal::RematchTooLate),
            Some(_) => Ok(vec![started]),
            None if self.rematch.offers[seat] < OFFERS_PER_PLAYER => Ok(vec![offered]),
            None => Err(Refusal::TooManyRematchOffers),
        }
    }

    pub(super) fn decline_rematch(&self, seat: Seat) -> Decision {
        if !matches!(self.phase, Phase::Ended(_)) {
            return Err(Refusal::MatchNotOver);
        }
        let has_an_offer = self.rematch.offered_by.is_some() && self.rematch.room.is_none();
        Ok(has_an_offer.then_some(Event::RematchDeclined { seat }).into_iter().collect())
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
