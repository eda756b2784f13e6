//! What must hold of the clocks: nobody loses a turn through the server's fault.

use std::time::Duration;

use super::{Check, Invariant::ClocksAreFair, Run, logs::seat_of, require};
use crate::{
    game::{EndReason, Entry, Event, OUTAGE_GAP, Rules, Time},
    simulator::{
        cluster::CLOCK_SKEW,
        faults::Outage,
        journal::{Fact, Note},
    },
};

/// The shortest outage that must cost nobody a turn.
const SHORTEST_OUTAGE: Duration = Duration::from_secs(1);

/// A player's clock, as a log tells of it.
#[derive(Clone, Copy)]
struct RunningClock {
    started: Time,
    length: Duration,
    deadline: Time,
}

impl Run {
    /// Each clock that ran out in a log of era number `era` had its time, and had it again after
    /// each outage.
    pub(super) fn check_clocks(&self, era: usize, log: &[Entry], rules: Rules) -> Check {
        let mut running: Option<RunningClock> = None;
        for entry in log {
            if let Some(clock) = running.filter(|_| is_a_clock_running_out(&entry.event)) {
                require(entry.time >= clock.deadline, ClocksAreFair)?;
                let mut outages = self.outages.iter().filter(|outage| outage.era <= era);
                require(!outages.any(|outage| clock.was_robbed_by(outage)), ClocksAreFair)?;
            }
            running = clock_after(entry, running, rules);
        }
        Ok(())
    }

    /// A guess that reached a lone node in time is not refused as late, however long it then waited.
    /// Among several, one that is cut off cannot stop the others from ending the turn.
    pub(super) fn check_refusal_for_lateness(&self, note: &Note) -> Check {
        let Fact::GuessRefused { room, player, turn: number } = note.fact else { return Ok(()) };
        if self.nodes > 1 || note.answered.era > 0 {
            return Ok(());
        }
        let log = &self.eras[0].room(room)?.log;
        let ran_out_after_it_came = |entry: &Entry| match entry.event {
            Event::TurnTimedOut { turn, .. } => {
                let is_theirs = Some(turn.seat) == seat_of(log, player) && turn.number == number;
                is_theirs && turn.deadline > Some(note.sent.time)
            }
            _ => false,
        };
        require(!log.iter().any(ran_out_after_it_came), ClocksAreFair)
    }
}

impl RunningClock {
    /// Whether an outage fell in the clock's time, and the clock did not start again after it. The
    /// server may place the outage's end earlier than it was, by less than an outage's length.
    fn was_robbed_by(self, outage: &Outage) -> bool {
        let counts = outage.from.until(outage.until) >= SHORTEST_OUTAGE;
        let overlaps = self.started < outage.until && outage.from + CLOCK_SKEW < self.deadline;
        let fair_deadline = outage.until + self.length - OUTAGE_GAP - CLOCK_SKEW;
        counts && overlaps && self.deadline < fair_deadline
    }
}

/// A match is abandoned when the clock for secrets runs out. After a turn's, no clock is running.
fn is_a_clock_running_out(event: &Event) -> bool {
    match event {
        Event::TurnTimedOut { .. } => true,
        Event::MatchEnded { outcome } => outcome.reason == EndReason::Abandoned,
        _ => false,
    }
}

/// The clock that is running after an entry, given the one that was before it.
fn clock_after(entry: &Entry, before: Option<RunningClock>, rules: Rules) -> Option<RunningClock> {
    let (length, deadline) = match entry.event {
        Event::PlayerJoined { secret_deadline, .. } => (rules.secret_clock, secret_deadline),
        Event::MatchStarted { turn } => (rules.turn_clock, turn.deadline),
        Event::GuessScored { next_turn, .. } | Event::TurnTimedOut { next_turn, .. } => {
            (rules.turn_clock, next_turn?.deadline)
        }
        Event::DeadlineExtended { deadline } => return Some(RunningClock { deadline, ..before? }),
        _ => return before,
    };
    Some(RunningClock { started: entry.time, length: length.duration()?, deadline: deadline? })
}
