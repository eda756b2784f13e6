//! The messages, clients and service traits generated from `proto/picafija/v1`.
//!
//! Messages gain fields over time, so end each literal with `..Default::default()`.

pub(crate) mod codec;
mod variant;

use std::fmt;

pub use self::generated::*;

#[allow(missing_docs, clippy::all)]
mod generated {
    tonic::include_proto!("picafija.v1");
}

/// The API's descriptors, with their comments, for a reflection service.
pub const FILE_DESCRIPTOR_SET: &[u8] = tonic::include_file_descriptor_set!("picafija.v1");

/// Implements `Debug` with only the named fields, so that no token or secret reaches a log.
macro_rules! debug_only {
    ($($message:ident { $($field:ident),* })*) => {$(
        impl fmt::Debug for $message {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_struct(stringify!($message))
                    $(.field(stringify!($field), &self.$field))*
                    .finish_non_exhaustive()
            }
        }
    )*};
}

debug_only! {
    CreatePlayerResponse { profile }
    CreateRoomResponse { room }
    CreateTokenResponse {}
    FindMatchResponse { room }
    GuessPuzzleRequest { date, turn }
    JoinRoomResponse { room }
    PlayRequest { id, language, kind }
    Puzzle { date, finished, solved, streak, your_counts, everyones_counts, practice }
    Room { code, rules, variant, phase, players, attempts, turn, secret_deadline, outcome, seq, your_seat }
    SeatAccess { seat }
    SubmitSecretRequest { room_code }
    UpdateProfileResponse { profile }
}

/// What leaves `Debug` out of a message leaves it out of its `oneof` too.
impl fmt::Debug for play_request::Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Events(request) => request.fmt(f),
            Self::SubmitSecret(request) => request.fmt(f),
            Self::Guess(request) => request.fmt(f),
            Self::Resign(request) => request.fmt(f),
            Self::Inbox(request) => request.fmt(f),
            Self::Seek(request) => request.fmt(f),
            Self::Cancel(id) => write!(f, "Cancel({id})"),
        }
    }
}
