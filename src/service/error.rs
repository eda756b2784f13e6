//! Why a service refuses or fails a call.

use super::{Cursor, RoomError, TournamentError};
use crate::{
    game::{ChallengeRefusal, PuzzleRefusal, Refusal},
    rate_limit::RateLimited,
    store::StoreError,
};

/// Why a call to a service failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ServiceError {
    Room(RoomError),
    /// The server takes no guests. `has_token` says whether the caller sent a guest's token.
    NoGuests {
        has_token: bool,
    },
    /// The caller's token has been revoked.
    TokenRevoked,
    /// The call is for guests, and the caller's token is a platform's or an identity provider's.
    GuestsOnly,
    ProfileNotFound,
    /// The caller has played as a bot, and asks to be a person.
    StaysABot,
    /// The caller challenges themselves.
    OwnOpponent,
    ChallengeRefused(ChallengeRefusal),
    Puzzle(PuzzleRefusal),
    Tournament(TournamentError),
    /// A new tournament's start has passed, or is too far off.
    StartOutOfReach,
    /// The caller has created as many unfinished tournaments as one player may.
    TooManyTournaments,
    /// A platform used an external id before, for another match.
    ExternalIdReused,
    /// Retention has deleted results after the cursor.
    CursorExpired,
    /// The cursor's result is not in this database. Nothing is skipped by going on after `resume`,
    /// or with `None` from the oldest result.
    CursorUndone {
        resume: Option<Cursor>,
    },
}

impl From<RoomError> for ServiceError {
    fn from(error: RoomError) -> Self {
        Self::Room(error)
    }
}

impl From<StoreError> for ServiceError {
    fn from(error: StoreError) -> Self {
        Self::Room(error.into())
    }
}

impl From<Refusal> for ServiceError {
    fn from(refusal: Refusal) -> Self {
        Self::Room(refusal.into())
    }
}

impl From<PuzzleRefusal> for ServiceError {
    fn from(refusal: PuzzleRefusal) -> Self {
        Self::Puzzle(refusal)
    }
}

impl From<TournamentError> for ServiceError {
    fn from(error: TournamentError) -> Self {
        Self::Tournament(error)
    }
}

impl From<RateLimited> for ServiceError {
    fn from(limited: RateLimited) -> Self {
        Self::Room(limited.into())
    }
}
