//! What an ended match counts for.

use std::time::Duration;

use super::{EndReason, Level, Match, Seat, Time};

/// How many rated matches between two seekers count, in the day that begins with their first.
const MEETINGS_THAT_COUNT: u32 = 5;
/// The length of that day.
pub const MEETING_DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// Whether a match is rated, and on what terms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stakes {
    #[default]
    Unrated,
    /// Between two seekers, or a rematch of theirs. Only their first few in a day count.
    Seekers,
    /// A platform made the match or its tournament, and vouches for the players.
    Platform,
    /// Against the computer's fixed rating.
    Computer(Level),
}

/// How a match went for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won,
    Drew,
    Lost,
}

/// The rated matches that one pair of seekers have had lately.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meetings {
    /// When the first of them ended.
    pub since: Time,
    pub count: u32,
}

impl Match {
    pub fn stakes(&self) -> Stakes {
        let computer = self.players.filled().find_map(|(_, player)| player.nameplate.computer);
        match computer {
            _ if !self.setup.rated => Stakes::Unrated,
            Some(level) => Stakes::Computer(level),
            None if self.setup.origin.is_arranged() => Stakes::Platform,
            None => Stakes::Seekers,
        }
    }
}

impl Verdict {
    /// How an ending went for a seat. `None` if it had no winner and was no draw.
    pub fn of(seat: Seat, winner: Option<Seat>, reason: EndReason) -> Option<Self> {
        match (winner, reason) {
            (Some(winner), _) => Some(if winner == seat { Self::Won } else { Self::Lost }),
            (None, EndReason::BothSolved | EndReason::TurnLimit) => Some(Self::Drew),
            (None, _) => None,
        }
    }
}

impl Meetings {
    /// A pair's meetings after one that ended at `ended_at`, or `None` if that one does not count.
    pub fn with_another(earlier: Option<Self>, ended_at: Time) -> Option<Self> {
        match earlier.filter(|earlier| ended_at < earlier.since + MEETING_DAY) {
            None => Some(Self { since: ended_at, count: 1 }),
            Some(Self { since, count }) => {
                (count < MEETINGS_THAT_COUNT).then_some(Self { since, count: count + 1 })
            }
        }
    }
}
