//! What the passing of time leads to.

use super::{
    EndReason, Event, Match, Phase, Time, Turn,
    rules::{OUTAGE_GRACE, SET_BACK},
};

/// When a match next changes by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deadline {
    pub at: Time,
    /// A player's clock, which an outage extends, rather than expiry, which it does not.
    pub is_clock: bool,
}

impl Match {
    /// `None` once the match is over.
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

    /// The events that time alone has caused by `now`, given when the service last came back from
    /// an outage. Record them and ask again, until there are none.
    pub fn overdue(&self, now: Time, back_at: Time) -> Vec<Event> {
        let Some(deadline) = self.deadline() else { return Vec::new() };
        if let Some(fair) = self.fair_deadline(deadline.at, now, back_at) {
            return vec![Event::DeadlineExtended { deadline: fair }];
        }
        match self.phase {
            _ if now < deadline.at => Vec::new(),
            _ if !deadline.is_clock => vec![self.end(EndReason::Expired, None)],
            Phase::Playing(turn) => self.finish_turn(turn, None, now),
            _ => vec![self.end(EndReason::Abandoned, self.secrets.find(Option::is_some))],
        }
    }

    /// What a running clock's deadline should become, if anything. A clock that started after
    /// `back_at`, or that was extended already, needs nothing, so a match has no need to remember
    /// which outages it has settled.
    fn fair_deadline(&self, deadline: Time, now: Time, back_at: Time) -> Option<Time> {
        let length = match self.phase {
            Phase::Choosing { .. } => self.setup.rules.secret_clock.duration()?,
            Phase::Playing(_) => self.setup.rules.turn_clock.duration()?,
            Phase::Waiting | Phase::Ended(_) => return None,
        };
        if deadline > now + length + SET_BACK {
            return Some(now + length);
        }
        let extended = back_at + length.min(OUTAGE_GRACE);
        (deadline < extended && back_at <= now + SET_BACK).then_some(extended)
    }
}
