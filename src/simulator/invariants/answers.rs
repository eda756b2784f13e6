//! What must hold of the answer to a call.

use super::{
    Check, Era,
    Invariant::*,
    Run, in_any,
    logs::{end_of, seat_of, secret_of},
    require,
};
use crate::{
    game::{Entry, Event, Match, Phase, RoomCode},
    service::{RoomError, ServiceError},
    simulator::journal::{Fact, Note},
};

impl Run {
    pub(super) fn check_answer(&self, note: &Note) -> Check {
        let eras = &self.eras[note.sent.era..=note.answered.era];
        let Fact::Failed { room, error } = note.fact else {
            return in_any(eras, |era| check_fact(era, &note.fact));
        };
        let has_gone_back = note.answered.era > 0;
        match (error, room) {
            // People only name rooms and events that they were told of.
            (ServiceError::Room(RoomError::NotFound), Some(room)) => {
                in_any(eras, |era| require(era.room(room).is_err(), AcknowledgedIsStoredOnce))
            }
            (ServiceError::Room(RoomError::Damaged), _) => Err(AcknowledgedIsStoredOnce),
            (ServiceError::Room(RoomError::SeqAhead { .. }), _) => Err(EventsAreTheSameForAll),
            (ServiceError::Room(RoomError::HistoryChanged), _) => {
                require(has_gone_back, EventsAreTheSameForAll)
            }
            (ServiceError::CursorUndone { .. }, _) => {
                require(has_gone_back, EveryResultIsDelivered)
            }
            _ => Ok(()),
        }
    }

    /// A room is seen at least as far on as anyone had seen it before the call was sent.
    pub(super) fn check_freshness(&self, note: &Note) -> Check {
        let Fact::Saw { room, ref view, .. } = note.fact else { return Ok(()) };
        let saw_more = |earlier: &Note| match earlier.fact {
            Fact::Saw { room: its_room, view: ref its_view, .. } => {
                earlier.sent.era == note.answered.era && its_room == room && its_view.seq > view.seq
            }
            _ => false,
        };
        require(!self.journal.notes[..note.sent.notes].iter().any(saw_more), NoAnswerIsStale)
    }
}

fn check_fact(era: &Era, fact: &Fact) -> Check {
    match *fact {
        Fact::Saw { room, viewer, ref view } => {
            let log = log_through(era, room, view.seq)?;
            let own = viewer.and_then(|viewer| secret_of(log, viewer));
            require(view.your_secret.is_none() || view.your_secret == own, NoSecretShowsEarly)?;
            let may_reveal = matches!(view.phase, Phase::Ended(_));
            require(!may_reveal || end_of(log).is_some(), NoSecretShowsEarly)?;
            let stored = Match::replay(*era.room(room)?.game.setup(), log).view(viewer);
            require(**view == stored, AcknowledgedIsStoredOnce)
        }
        Fact::Chose { room, player, secret, seq } => {
            let stored = secret_of(log_through(era, room, seq)?, player);
            require(stored == Some(secret), AcknowledgedIsStoredOnce)
        }
        Fact::Guessed { room, player, guess, turn, attempt } => {
            let log = &era.room(room)?.log;
            let is_theirs = seat_of(log, player) == Some(attempt.seat)
                && (guess, turn) == (attempt.guess, attempt.turn);
            let is_it = |entry: &Entry| match entry.event {
                Event::GuessScored { attempt: stored, .. } => stored == attempt,
                _ => false,
            };
            require(is_theirs && log.iter().any(is_it), AcknowledgedIsStoredOnce)
        }
        Fact::GuessRefused { .. } | Fact::Failed { .. } | Fact::TimedOut | Fact::CutOff => Ok(()),
    }
}

fn log_through(era: &Era, room: RoomCode, seq: u32) -> Check<&[Entry]> {
    era.room(room)?.log.get(..seq as usize).ok_or(AcknowledgedIsStoredOnce)
}
