//! What must hold of the streams of events, and of results.

use super::{Check, Era, Invariant::*, Run, in_any, logs::end_of, require};
use crate::{game::Match, simulator::journal::Stream};

impl Run {
    pub(super) fn check_stream(&self, stream: &Stream) -> Check {
        in_any(&self.eras, |era| require(is_run_of(era, stream), EventsAreTheSameForAll))
    }

    pub(super) fn check_results(&self) -> Check {
        let (stored, delivered) = (&self.last_era().results, &self.journal.results);
        let is_whole = match self.has_gone_back() {
            true => stored.iter().all(|room| delivered.contains(room)),
            false => stored == delivered,
        };
        require(is_whole, EveryResultIsDelivered)
    }
}

/// Whether a stream is an unbroken run of the era's log, to the match's end unless it was cut short.
fn is_run_of(era: &Era, stream: &Stream) -> bool {
    let Ok(room) = era.room(stream.room) else { return false };
    let Some((before, rest)) = room.log.split_at_checked(stream.starts_after() as usize) else {
        return false;
    };
    let stored = Match::replay(*room.game.setup(), before).view(None);
    let starts_there = stream
        .snapshot
        .as_ref()
        .is_none_or(|seen| (&seen.phase, &seen.attempts) == (&stored.phase, &stored.attempts));
    let has_the_end = end_of(&room.log).is_some_and(|end| stream.seq() >= end);
    starts_there
        && rest.starts_with(&stream.entries)
        && (has_the_end || stream.was_told_to_start_afresh)
}
