//! Why a call about a room fails.

use std::time::Duration;

use crate::{game::Refusal, rate_limit::RateLimited, store::StoreError};

/// Why a call about a room failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomError {
    NotFound,
    /// The rules do not allow it.
    Refused(Refusal),
    /// A stream asked to resume after an event that has not happened.
    SeqAhead {
        last: u32,
    },
    /// A restore or a failover may have undone events that a stream's viewer has seen.
    HistoryChanged,
    TooManyStreams,
    /// The player may take no seat.
    Banned,
    /// The caller's address is past its limit, for this long.
    RateLimited(Duration),
    /// A queue, or the memory for rooms, is full.
    Busy,
    ShuttingDown,
    /// The store failed. The call may have taken effect.
    StorageUnavailable,
    /// The actor panicked. The call may have taken effect.
    Crashed,
    /// The room's log cannot be read.
    Damaged,
    /// A newer version wrote the room.
    TooNew,
}

impl RoomError {
    /// Whether it is the server's trouble of the moment, and says nothing of the room or the caller.
    pub fn is_transient(self) -> bool {
        matches!(self, Self::Busy | Self::ShuttingDown | Self::StorageUnavailable)
    }
}

impl From<Refusal> for RoomError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<RateLimited> for RoomError {
    fn from(RateLimited(wait): RateLimited) -> Self {
        Self::RateLimited(wait)
    }
}

impl From<StoreError> for RoomError {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Conflict | StoreError::Unavailable => Self::StorageUnavailable,
            StoreError::Damaged(_) => Self::Damaged,
            StoreError::TooNew => Self::TooNew,
        }
    }
}
