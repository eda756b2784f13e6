//! What must hold of any run.
//!
//! A database that goes back takes acknowledged moves with it, and no server can help that. So an
//! answer is held against the eras that its call spanned, and must be true of one of them.

mod answers;
mod clocks;
mod logs;
mod players;
mod streams;
mod tournaments;

use super::{database::Era, faults::Outage, journal::Journal};
use crate::{game::RoomCode, store::StoredRoom};

/// A promise that the server makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Invariant {
    /// What was acknowledged is stored, and nothing is stored twice.
    AcknowledgedIsStoredOnce,
    /// No answer lacks what an earlier answer had, whichever nodes gave them.
    NoAnswerIsStale,
    /// Each stream is an unbroken run of one log. It is ended if, and only if, the database has
    /// gone back.
    EventsAreTheSameForAll,
    /// Nobody sees another's secret until a match that started has ended.
    NoSecretShowsEarly,
    /// No clock runs out early, through an outage, or on a guess that came in time.
    ClocksAreFair,
    /// Every match ends, with nobody calling.
    EveryMatchEnds,
    /// A platform gets every result. It gets one twice only if the database has gone back.
    EveryResultIsDelivered,
    /// No two seekers who suit each other are left waiting.
    SeekersMeet,
    /// Every record and rating is what the results, taken once each and in order, come to.
    EachResultCountsOnce,
    /// Every tournament ends, with nobody calling.
    EveryTournamentEnds,
    /// A round robin opens each of its matches once, and all standings are what the rooms come to.
    StandingsAreTrue,
    /// No outage costs an arena playing time.
    ArenasKeepTheirTime,
}

/// The outcome of one check.
type Check<T = ()> = Result<T, Invariant>;

/// All that is known of a run once it is over.
#[derive(Debug)]
pub struct Run {
    pub nodes: usize,
    pub outages: Vec<Outage>,
    pub journal: Journal,
    pub eras: Vec<Era>,
}

impl Run {
    /// Each broken invariant, with what breaks it.
    pub fn violations(&self) -> Vec<(Invariant, String)> {
        let mut violations = Vec::new();
        let mut judge = |check: Check, subject: &dyn std::fmt::Debug| {
            violations.extend(check.err().map(|broken| (broken, format!("{subject:?}"))));
        };
        for note in &self.journal.notes {
            judge(self.check_answer(note), note);
            judge(self.check_freshness(note), note);
            judge(self.check_refusal_for_lateness(note), note);
        }
        for stream in &self.journal.streams {
            judge(self.check_stream(stream), stream);
        }
        for (number, era) in self.eras.iter().enumerate() {
            for room in &era.rooms {
                let subject = format_args!("room {} in era {number}", room.code);
                judge(logs::check_log(era, room), &subject);
                judge(self.check_clocks(number, &room.log, room.game.setup().rules), &subject);
            }
        }
        for room in &self.last_era().rooms {
            judge(
                require(logs::end_of(&room.log).is_some(), Invariant::EveryMatchEnds),
                &room.code,
            );
        }
        judge(self.check_results(), &(&self.journal.results, &self.last_era().results));
        judge(self.check_seekers(), &self.journal.seekers);
        judge(self.check_profiles(), &self.last_era().profiles);
        for tournament in &self.last_era().tournaments {
            judge(self.check_tournament(tournament), tournament);
        }
        violations
    }

    fn last_era(&self) -> &Era {
        self.eras.last().expect("a database has an era")
    }

    fn has_gone_back(&self) -> bool {
        self.eras.len() > 1
    }
}

impl Era {
    /// A room that someone was told of. The store leaves out one whose log is damaged.
    fn room(&self, code: RoomCode) -> Check<&StoredRoom> {
        self.rooms.iter().find(|room| room.code == code).ok_or(Invariant::AcknowledgedIsStoredOnce)
    }
}

fn require(holds: bool, invariant: Invariant) -> Check {
    if holds { Ok(()) } else { Err(invariant) }
}

/// Passes if `check` does in any of `eras`, and otherwise fails as it does in the last.
fn in_any(eras: &[Era], check: impl Fn(&Era) -> Check) -> Check {
    eras.iter().map(check).reduce(Result::or).expect("a call spans an era")
}
