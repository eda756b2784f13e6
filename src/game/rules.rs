//! The game's bounds, and all that is fixed when a room opens.

use std::time::Duration;

use super::{Series, Variant, tournament::TournamentCode};

/// How often a secret may be replaced. It bounds the log before the match starts.
pub const SECRET_REPLACEMENTS: u32 = 10;
/// Turns for each player. It bounds the log after the match starts.
pub const TURN_LIMIT: u32 = 100;
/// A player who lets this many turns in a row run out has left.
pub const TIMEOUTS_TO_ABANDON: u32 = 3;
/// A stored time that is further than this into the future shows that the time was set back.
pub const SET_BACK: Duration = Duration::from_secs(60);
/// What a clock has left after an outage, unless its full length is shorter.
pub const OUTAGE_GRACE: Duration = Duration::from_secs(60);

/// What a room's creator chooses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rules {
    pub variant: Variant,
    pub turn_clock: ClockLength,
    pub secret_clock: ClockLength,
    pub equal_turns: bool,
}

impl Rules {
    /// These rules, with a default for each clock that is not set. A stranger may walk away, so a
    /// quick match always has clocks.
    pub fn for_quick_match(self) -> Self {
        let or_default =
            |clock: ClockLength, default| if clock.0 > 0 { clock } else { ClockLength(default) };
        Self {
            turn_clock: or_default(self.turn_clock, 60),
            secret_clock: or_default(self.secret_clock, 120),
            ..self
        }
    }

    /// These rules, as a rated match or a tournament's has them. Without equal turns, moving first
    /// would be worth some 135 points.
    pub fn for_rated_match(self) -> Self {
        Self { equal_turns: true, ..self.for_quick_match() }
    }
}

/// How a room gets its second player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    #[default]
    Private,
    /// Open to quick match.
    Listed,
    /// Two seekers were paired.
    Seek,
    /// A platform seated both. Its result counts there, so there is no calling it off or replaying it.
    Platform,
    /// A tournament seated both. As in a platform's match, there is no calling it off or replaying
    /// it.
    Tournament(TournamentCode),
}

impl Origin {
    /// Whether its players are strangers who met in public, so that anyone may be shown the match.
    pub fn is_public(self) -> bool {
        matches!(self, Self::Listed | Self::Seek)
    }

    /// Whether someone else seated the players, and counts their result.
    pub fn is_arranged(self) -> bool {
        matches!(self, Self::Platform | Self::Tournament(_))
    }

    pub fn tournament(self) -> Option<TournamentCode> {
        if let Self::Tournament(code) = self { Some(code) } else { None }
    }
}

/// All that is fixed when a room opens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub origin: Origin,
    /// Whether the match counts for ratings.
    pub rated: bool,
    /// The score of the matches that this one is a rematch of.
    pub series: Series,
    /// How long the match may sit with no clock running and nothing happening.
    pub expire_after: Duration,
    /// How long the computer seems to think.
    pub computer_delay: Duration,
    /// What the computer's guesses are drawn from, so that a restart does not change its plan.
    pub computer_seed: u64,
}

/// The operator's part of every new room's setup.
#[derive(Clone, Copy, Debug)]
pub struct Defaults {
    /// How long a match may sit with no clock running and nothing happening.
    pub expire_after: Duration,
    /// The same for a match against the computer, which keeps nobody waiting.
    pub expire_computer_after: Duration,
    pub computer_delay: Duration,
}

impl Defaults {
    /// The setup of a first match between two players, with any rules that its kind requires.
    pub fn setup(self, rules: Rules, origin: Origin, rated: bool) -> Setup {
        let rules = match origin {
            _ if rated => rules.for_rated_match(),
            Origin::Listed | Origin::Seek => rules.for_quick_match(),
            Origin::Private | Origin::Platform | Origin::Tournament(_) => rules,
        };
        let Self { expire_after, computer_delay, .. } = self;
        Setup { rules, origin, rated, expire_after, computer_delay, ..Setup::default() }
    }

    /// The setup of a first match against the computer.
    pub fn setup_against_computer(self, rules: Rules, rated: bool) -> Setup {
        Setup {
            expire_after: self.expire_computer_after,
            ..self.setup(rules, Origin::Private, rated)
        }
    }
}

/// Whole seconds on a clock, or zero for no clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ClockLength(u32);

impl ClockLength {
    pub const MAX_SECONDS: u32 = 86_400;

    pub fn from_seconds(seconds: u32) -> Option<Self> {
        (seconds <= Self::MAX_SECONDS).then_some(Self(seconds))
    }

    /// A length that was accepted once. Today's rules for input do not apply to it.
    pub fn from_stored(seconds: u32) -> Self {
        Self(seconds)
    }

    pub fn seconds(self) -> u32 {
        self.0
    }

    pub fn duration(self) -> Option<Duration> {
        (self.0 > 0).then(|| Duration::from_secs(self.0.into()))
    }
}
