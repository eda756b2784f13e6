use std::time::Duration;

/// How often a secret may be replaced. It bounds the log before the match starts.
pub const SECRET_REPLACEMENTS: u32 = 10;
/// Turns for each player. It bounds the log after the match starts.
pub const TURN_LIMIT: u32 = 100;
/// A player who lets this many turns in a row run out has left.
pub const TIMEOUTS_TO_ABANDON: u32 = 3;
/// What a clock has left after an outage, unless its full length is shorter.
pub const OUTAGE_GRACE: Duration = Duration::from_secs(60);

/// What a room's creator chooses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub turn_clock: ClockLength,
    pub secret_clock: ClockLength,
    pub equal_turns: bool,
}

/// All that is fixed when a room opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    /// How long the match may sit with no clock running and nothing happening.
    pub expire_after: Duration,
}

/// Whole seconds on a clock, or zero for no clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ClockLength(u32);

impl ClockLength {
    pub const MAX_SECONDS: u32 = 86_400;

    pub fn from_seconds(seconds: u32) -> Option<Self> {
        (seconds <= Self::MAX_SECONDS).then_some(Self(seconds))
    }

    pub fn seconds(self) -> u32 {
        self.0
    }

    pub fn duration(self) -> Option<Duration> {
        (self.0 > 0).then(|| Duration::from_secs(self.0.into()))
    }
}
