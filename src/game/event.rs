//! What happens in a match, as its log records it.

use super::{BySeat, Digits, Player, PlayerKey, RoomCode, Score, Seat, Secret, Time};

/// An event in its place in a room's log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Counts from 1.
    pub seq: u32,
    pub time: Time,
    pub event: Event,
}

/// Something that happened. It carries its consequences (the score, the next turn), so a log
/// means the same whatever the rules later become.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    PlayerJoined {
        seat: Seat,
        player: Player,
        secret_deadline: Option<Time>,
        /// In the first event of a challenge, the player for whom seat two is reserved.
        invited: Option<Box<Player>>,
    },
    SecretSubmitted {
        seat: Seat,
        secret: Secret,
    },
    MatchStarted {
        turn: Turn,
    },
    GuessScored {
        attempt: Attempt,
        next_turn: Option<Turn>,
    },
    TurnTimedOut {
        turn: Turn,
        next_turn: Option<Turn>,
    },
    DeadlineExtended {
        deadline: Time,
    },
    MatchEnded {
        outcome: Outcome,
    },
    RematchOffered {
        seat: Seat,
    },
    RematchDeclined {
        seat: Seat,
    },
    RematchStarted {
        room: RoomCode,
    },
}

impl Event {
    /// Whether it comes after the end of a match. No other event may.
    pub(super) fn follows_the_end(&self) -> bool {
        matches!(
            self,
            Self::RematchOffered { .. }
                | Self::RematchDeclined { .. }
                | Self::RematchStarted { .. }
        )
    }

    /// The event as it is once `erased` has been taken out of it.
    pub fn without(mut self, erased: PlayerKey) -> Self {
        if let Self::PlayerJoined { seat, player, invited, .. } = &mut self {
            if player.key == erased {
                *player = Player::erased(*seat);
            }
            if let Some(invited) = invited.as_deref_mut().filter(|invited| invited.key == erased) {
                *invited = Player::erased(Seat::Two);
            }
        }
        self
    }
}

/// One player's chance to guess. Each player's turns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub seat: Seat,
    pub number: u32,
    pub deadline: Option<Time>,
}

/// A guess and its score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Attempt {
    pub seat: Seat,
    pub turn: u32,
    pub guess: Digits,
    pub score: Score,
}

impl Attempt {
    /// Whether the guess was the secret.
    pub fn solves(self) -> bool {
        self.guess.is_solved_by(self.score)
    }
}

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub winner: Option<Seat>,
    pub reason: EndReason,
    pub secrets: BySeat<Option<Secret>>,
}

/// Why a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndReason {
    Solved,
    BothSolved,
    Resigned,
    Abandoned,
    TurnLimit,
    Aborted,
    Expired,
}

impl EndReason {
    pub const ALL: [Self; 7] = [
        Self::Solved,
        Self::BothSolved,
        Self::Resigned,
        Self::Abandoned,
        Self::TurnLimit,
        Self::Aborted,
        Self::Expired,
    ];
}
