//! What an ended match is worth, and what follows from it.

use super::{Award, Departure, Entrant, Event, Phase, Tournament};
use crate::game::{self, BySeat, EndReason, Match, Record, RoomCode, Seat, Time, Verdict};

/// Wins in a row, after which an arena's points double.
const STREAK: u32 = 2;
/// A player who submits no secret in this many matches in a row is withdrawn.
const ABSENCES_TO_WITHDRAW: u32 = 2;

/// How one of a tournament's matches ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchEnding {
    pub ended_at: Time,
    /// `None` if it had no winner and was no draw.
    pub verdicts: BySeat<Option<Verdict>>,
    /// Whose time for a secret ran out.
    pub absent: BySeat<bool>,
}

impl MatchEnding {
    /// How a match ended, or `None` if it has not.
    pub fn of(game: &Match) -> Option<Self> {
        let game::Phase::Ended(outcome) = game.phase() else { return None };
        let was_abandoned = outcome.reason == EndReason::Abandoned;
        Some(Self {
            ended_at: game.last_event_at,
            verdicts: BySeat::from_fn(|seat| Verdict::of(seat, outcome.winner, outcome.reason)),
            absent: BySeat::from_fn(|seat| was_abandoned && game.secrets[seat].is_none()),
        })
    }

    /// The ending of a match whose room was found damaged or gone at `now`.
    pub fn void(now: Time) -> Self {
        Self { ended_at: now, verdicts: BySeat::default(), absent: BySeat::default() }
    }
}

impl Tournament {
    /// The events that a match's ending causes. There are none if it has been scored, so an ending
    /// may be reported any number of times.
    pub fn score(&self, room: RoomCode, ending: MatchEnding) -> Vec<Event> {
        let Some(live) = self.live.get(&room) else { return Vec::new() };
        if self.is_out_of_time(ending.ended_at) {
            return Vec::new();
        }
        let awards = BySeat::from_fn(|seat| {
            let verdict = ending.verdicts[seat];
            let factor = if self.is_on_a_streak(self.entrant(live.entrants[seat])) { 2 } else { 1 };
            Award { verdict, points: factor * points_for(verdict), was_absent: ending.absent[seat] }
        });
        let mut events = vec![Event::Scored { room, awards }];
        for seat in Seat::BOTH {
            let entrant = self.entrant(live.entrants[seat]);
            let is_on_last_chance = entrant.absences_in_a_row + 1 >= ABSENCES_TO_WITHDRAW;
            if ending.absent[seat] && is_on_last_chance && entrant.is_in() {
                events.push(Event::Left { entrant: entrant.number, why: Departure::Absent });
            }
        }
        events
    }

    /// Whether an entrant's next match is worth double.
    pub fn is_on_a_streak(&self, entrant: &Entrant) -> bool {
        self.phase == Phase::Running
            && self.plan.format.is_arena()
            && entrant.wins_in_a_row >= STREAK
    }
}

/// What a match is worth, with no streak.
pub(super) fn points_for(verdict: Option<Verdict>) -> u32 {
    match verdict {
        Some(Verdict::Won) => 2,
        Some(Verdict::Drew) => 1,
        Some(Verdict::Lost) | None => 0,
    }
}

/// What some matches are worth, with no streak.
pub(super) fn points_in(record: &Record) -> u32 {
    record.wins * points_for(Some(Verdict::Won)) + record.draws * points_for(Some(Verdict::Drew))
}
