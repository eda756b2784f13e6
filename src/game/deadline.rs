//! What the passing of time leads to.

use super::{
    EndReason, Event, Match, Phase, Seat, Time, Turn,
    rules::{OUTAGE_GRACE, SET_BACK},
};

/// When a match next changes by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deadline {
    pub at: Time,
    /// Whether it is a player's clock, which an outage extends. Otherwise it is the room's expiry.
    pub is_clock: bool,
}

/// The times by which a match's deadline is judged.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    /// When the call being answered reached the server. A later deadline has not passed for that
    /// call, however long the call has waited since.
    pub arrived_at: Time,
    /// The present, from which any new clock starts.
    pub now: Time,
    /// When the service last came back from an outage.
    pub outage_ended_at: Time,
}

impl Match {
    /// The running clock's deadline, or else the room's expiry. `None` once the match is over.
    pub fn deadline(&self) -> Option<Deadline> {
        match self.phase {
            Phase::Ended(_) => None,
            Phase::Choosing { deadline: Some(at) }
            | Phase::Playing(Turn { deadline: Some(at), .. }) => {
                Some(Deadline { at, is_clock: true })
            }
            _ => {
                Some(Deadline { at: self.last_event_at + self.setup.expire_after, is_clock: false })
            }
        }
    }

    /// When the match next needs attention with nobody calling: its deadline, or the computer's move.
    pub fn alarm(&self) -> Option<Deadline> {
        let deadline = self.deadline()?;
        let at = self.computer_moves_at().map_or(deadline.at, |at| at.min(deadline.at));
        Some(Deadline { at, ..deadline })
    }

    /// The deadline of a player's clock that has passed, unless the clock is owed more time.
    pub fn clock_that_ran_out(&self, timing: Timing) -> Option<Time> {
        let Deadline { at, is_clock } = self.deadline()?;
        let has_run_out = at <= timing.arrived_at && self.fair_deadline(at, timing).is_none();
        (is_clock && has_run_out).then_some(at)
    }

    /// The events that time alone has caused. Record them and ask again, until there are none.
    pub fn overdue(&self, timing: Timing) -> Vec<Event> {
        let Some(deadline) = self.deadline() else { return Vec::new() };
        if let Some(fair) = self.fair_deadline(deadline.at, timing) {
            return vec![Event::DeadlineExtended { deadline: fair }];
        }
        if timing.arrived_at < deadline.at {
            return Vec::new();
        }
        if !deadline.is_clock {
            return vec![self.expire()];
        }
        match self.phase {
            Phase::Playing(turn) => self.finish_turn(turn, None, timing.now),
            _ => vec![self.end(EndReason::Abandoned, self.secrets.find(Option::is_some))],
        }
    }

    /// The end of a match that was left alone. With `equal_turns`, seat one may have solved and be
    /// waiting for seat two's last turn, and walking away must not take that win from them.
    fn expire(&self) -> Event {
        if self.has_solved(Seat::One) {
            self.end(EndReason::Solved, Some(Seat::One))
        } else {
            self.end(EndReason::Expired, None)
        }
    }

    /// What a running clock's deadline should become, if anything. A clock that started after the
    /// outage, or that was extended already, needs nothing, so a match has no need to remember
    /// which outages it has settled.
    fn fair_deadline(&self, deadline: Time, timing: Timing) -> Option<Time> {
        let Timing { now, outage_ended_at, .. } = timing;
        let length = match self.phase {
            Phase::Choosing { .. } => self.setup.rules.secret_clock.duration()?,
            Phase::Playing(_) => self.setup.rules.turn_clock.duration()?,
            Phase::Waiting | Phase::Ended(_) => return None,
        };
        let time_was_set_back = deadline > now + length + SET_BACK;
        if time_was_set_back {
            return Some(now + length);
        }
        let outage_is_past = outage_ended_at <= now + SET_BACK;
        let extended = outage_ended_at + length.min(OUTAGE_GRACE);
        (outage_is_past && deadline < extended).then_some(extended)
    }
}
