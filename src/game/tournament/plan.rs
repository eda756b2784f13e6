//! All that is fixed when a tournament is created.

use std::{fmt, ops::RangeInclusive, time::Duration};

use crate::game::{Name, Origin, RoomCode, Rules, Setup, Time};

/// What people pass around to find a tournament. It looks like a room's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TournamentCode(pub RoomCode);

/// What an organiser chooses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub name: Name,
    pub format: Format,
    /// Every match's rules.
    pub rules: Rules,
    pub rated: bool,
    /// When it starts by itself.
    pub starts_at: Option<Time>,
    pub is_listed: bool,
    pub created_at: Time,
}

/// How players are paired, and for how long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    RoundRobin { matches_per_pair: u32 },
    Arena { seconds: u32 },
}

impl Plan {
    /// How long a tournament may wait for its start.
    pub const LONGEST_WAIT: Duration = Duration::from_secs(30 * 24 * 60 * 60);

    /// Whether any time at which it starts by itself is still to come, and not too far off.
    pub fn starts_within_reach(&self) -> bool {
        let reach = self.created_at..=self.created_at + Self::LONGEST_WAIT;
        self.starts_at.is_none_or(|starts_at| reach.contains(&starts_at))
    }

    /// The setup of each of its rooms. They always have a clock running, so they need no expiry.
    pub fn setup(&self, code: TournamentCode) -> Setup {
        let origin = Origin::Tournament(code);
        Setup { rules: self.rules, origin, rated: self.rated, ..Setup::default() }
    }
}

impl Format {
    pub const MATCHES_PER_PAIR: RangeInclusive<u32> = 1..=100;
    pub const ARENA_SECONDS: RangeInclusive<u32> = 1..=24 * 60 * 60;
    pub const USUAL_ARENA_SECONDS: u32 = 30 * 60;

    /// The most players that its standings may have.
    pub fn capacity(self) -> usize {
        match self {
            Self::RoundRobin { .. } => 64,
            Self::Arena { .. } => 1_000,
        }
    }

    pub fn is_arena(self) -> bool {
        matches!(self, Self::Arena { .. })
    }
}

impl fmt::Display for TournamentCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
