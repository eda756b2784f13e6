//! What must be true of all that the callers were told, whatever went wrong meanwhile.

use std::{
    ops::Range,
    time::{Duration, SystemTime},
};

use picafija::proto::{event::Kind, *};
use prost_types::Timestamp;

/// Nodes read the database's clock over a network, so they agree on it only so far.
const CLOCK_ERROR: Duration = Duration::from_secs(1);

/// All that the callers were told.
pub struct Transcript {
    /// When it all happened, by the true clock.
    pub period: Range<SystemTime>,
    pub matches: Vec<Played>,
    pub feed: Vec<MatchResult>,
}

#[derive(Clone, Debug)]
pub struct Played {
    pub room: String,
    /// The answers to `Guess`. Every guess was retried until it was answered or refused.
    pub acknowledged: Vec<Attempt>,
    /// Replayed in one stream, after the end.
    pub log: Vec<Event>,
    /// What each viewer saw as it happened.
    pub views: Vec<Vec<Event>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    SeqOutOfStep,
    ViewsDiffer,
    MoveLost,
    MoveDoubled,
    MoveUnacknowledged,
    TurnOutOfStep,
    TimeUntrue,
    TimeReversed,
    DeadlineEarly,
    NotEndedOnce,
    ResultLost,
    ResultDoubled,
    ResultUntrue,
}

impl Transcript {
    /// The first flaw, and what it was found in.
    pub fn check(&self) -> Result<(), (Flaw, String)> {
        for played in &self.matches {
            self.check_match(played).map_err(|flaw| (flaw, format!("{played:?}")))?;
        }
        let was_played = |room: &&Room| self.matches.iter().any(|played| played.room == room.code);
        let stray = self.results().find(|room| !was_played(room));
        stray.map_or(Ok(()), |room| Err((Flaw::ResultUntrue, format!("{room:?}"))))
    }

    fn check_match(&self, played: &Played) -> Result<(), Flaw> {
        played.check_streams()?;
        played.check_moves()?;
        played.check_turns()?;
        played.check_times(&self.period)?;
        let outcome = played.outcome()?;
        match self.results().filter(|room| room.code == played.room).collect::<Vec<_>>()[..] {
            [] => Err(Flaw::ResultLost),
            [room] => require(
                room.outcome == *outcome && room.attempts == played.acknowledged,
                Flaw::ResultUntrue,
            ),
            _ => Err(Flaw::ResultDoubled),
        }
    }

    fn results(&self) -> impl Iterator<Item = &Room> {
        self.feed.iter().map(|result| result.room.as_ref().unwrap())
    }
}

impl Played {
    fn check_streams(&self) -> Result<(), Flaw> {
        for events in self.views.iter().chain([&self.log]) {
            require(
                events.iter().zip(1..).all(|(event, seq)| event.seq == seq),
                Flaw::SeqOutOfStep,
            )?;
            require(*events == self.log, Flaw::ViewsDiffer)?;
        }
        Ok(())
    }

    fn check_moves(&self) -> Result<(), Flaw> {
        let logged = self.pick(|kind| match kind {
            Kind::GuessScored(scored) => scored.attempt.as_ref(),
            _ => None,
        });
        for attempt in &self.acknowledged {
            let times = logged.iter().filter(|logged| **logged == attempt).count();
            require(times > 0, Flaw::MoveLost)?;
            require(times < 2, Flaw::MoveDoubled)?;
        }
        require(logged.len() == self.acknowledged.len(), Flaw::MoveUnacknowledged)
    }

    /// A guess or a deadline uses each turn, and only one of them.
    fn check_turns(&self) -> Result<(), Flaw> {
        let used = self.pick(|kind| match kind {
            Kind::GuessScored(scored) => scored.attempt.as_ref().map(|it| (it.seat(), it.turn)),
            Kind::TurnTimedOut(late) => late.turn.map(|turn| (turn.seat(), turn.number)),
            _ => None,
        });
        let turns = (1..).flat_map(|number| [(Seat::One, number), (Seat::Two, number)]);
        require(turns.take(used.len()).eq(used), Flaw::TurnOutOfStep)
    }

    fn check_times(&self, period: &Range<SystemTime>) -> Result<(), Flaw> {
        let period = period.start - CLOCK_ERROR..period.end + CLOCK_ERROR;
        let mut latest = period.start;
        for event in &self.log {
            let at = time(event.time);
            require(period.contains(&at), Flaw::TimeUntrue)?;
            require(at + CLOCK_ERROR >= latest, Flaw::TimeReversed)?;
            latest = latest.max(at);
            if let Some(Kind::TurnTimedOut(late)) = &event.kind {
                require(at >= time(late.turn.unwrap().deadline), Flaw::DeadlineEarly)?;
            }
        }
        Ok(())
    }

    fn outcome(&self) -> Result<&Option<Outcome>, Flaw> {
        let outcomes = self.pick(|kind| match kind {
            Kind::MatchEnded(ended) => Some(&ended.outcome),
            _ => None,
        });
        require(outcomes.len() == 1, Flaw::NotEndedOnce).map(|()| outcomes[0])
    }

    fn pick<'a, T>(&'a self, pick: impl Fn(&'a Kind) -> Option<T>) -> Vec<T> {
        self.log.iter().filter_map(|event| pick(event.kind.as_ref()?)).collect()
    }
}

pub fn time(stamp: Option<Timestamp>) -> SystemTime {
    stamp.unwrap().try_into().unwrap()
}

fn require(holds: bool, otherwise: Flaw) -> Result<(), Flaw> {
    holds.then_some(()).ok_or(otherwise)
}
