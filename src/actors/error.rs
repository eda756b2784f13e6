use crate::{game::Refusal, store::StoreError};

/// Why a call to a room failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomError {
    NotFound,
    Refused(Refusal),
    /// A stream asked to resume after an event that has not happened.
    SeqAhead {
        last: u32,
    },
    TooManyStreams,
    /// A queue, or the memory for rooms, is full.
    Busy,
    ShuttingDown,
    /// The call may have taken effect.
    StorageUnavailable,
    /// The actor panicked. The call may have taken effect.
    Crashed,
    /// The room's log cannot be read.
    Damaged,
}

impl From<Refusal> for RoomError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<StoreError> for RoomError {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Conflict | StoreError::Unavailable => Self::StorageUnavailable,
            StoreError::Damaged(_) => Self::Damaged,
        }
    }
}
