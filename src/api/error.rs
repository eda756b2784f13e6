//! Every way that a call can fail, and the details that its status carries.

use std::{collections::HashMap, time::Duration};

use tonic::{Code as Grpc, Status};
use tonic_types::{ErrorDetails, StatusExt};

use super::{language::Language, unreadable::Unreadable, wire, wording::Wording};
use crate::{
    game::{Misfit, NameError, VariantError},
    limits,
    service::{RoomError, ServiceError},
    tally::Full,
};

/// The domain of every `ErrorInfo`.
const DOMAIN: &str = "picafija";

/// Why a call failed.
#[derive(Debug)]
pub enum ApiError {
    TokenMissing,
    TokenInvalid,
    /// The token looks like a JWT, and the server has no accounts.
    JwtsAreOff,
    /// The call needs the platform key.
    WrongKey {
        has_token: bool,
    },
    /// The call is a player's to make, and came with the platform key.
    KeyIsNoPlayer,
    #[cfg(feature = "jwt")]
    Jwt(super::jwt::Rejection),
    Unreadable(Unreadable),
    /// A field of the request, and what is wrong with it.
    Field(&'static str, Problem),
    Service(ServiceError),
}

/// What is wrong with a field. No message quotes the value, which may be a secret.
#[derive(Clone, Copy, Debug)]
pub enum Problem {
    Code(Misfit),
    Variant(VariantError),
    /// The computer has no proven strategy for the variant.
    NotPerfect,
    RoomCode,
    TournamentCode,
    ProfileId,
    Date,
    Name(NameError),
    ClockTooLong,
    TooHigh {
        most: u32,
    },
    UnknownValue,
    /// A tournament's format is missing or unknown.
    NoFormat,
    Id,
    NotTwoPlayers,
    TooMuchMetadata,
    ListedWithComputer,
    /// A challenge that is also listed, or against the computer.
    TwoOpponents,
    /// A rated room whose players would choose each other.
    RatedAmongFriends,
    RatedWithoutAccounts,
    RatedVariant,
    /// A rated tournament that a player asks for.
    RatedWithoutKey,
    /// A list is asked for by both an account and a profile.
    TwoPlayerFilters,
    /// A session has a subscription with that id already.
    IdInUse,
    /// A page token or a cursor that this server did not give out.
    NotOurs,
}

impl<E: Into<ServiceError>> From<E> for ApiError {
    fn from(error: E) -> Self {
        Self::Service(error.into())
    }
}

/// The refusal of a request that the listener turns away.
pub fn too_many_calls(full: Full, headers: &http::HeaderMap) -> Status {
    ApiError::too_many_calls(full).into_status(Language::of(headers))
}

impl ApiError {
    /// The caller has too many calls open, or the server has.
    pub fn too_many_calls(full: Full) -> Self {
        match full {
            Full::ForKey => RoomError::TooManyStreams.into(),
            Full::InAll => RoomError::Busy.into(),
        }
    }

    pub fn into_status(self, language: Language) -> Status {
        let code = self.wording().status;
        self.into_status_with(code, language)
    }

    /// As [`ApiError::into_status`], with `code` in place of its own.
    pub fn into_status_with(self, code: Grpc, language: Language) -> Status {
        let Wording { status, reason, english, spanish } = self.wording();
        let mut details = ErrorDetails::with_error_info(reason, DOMAIN, self.metadata());
        if let Some(field) = self.field() {
            details.add_bad_request_violation(field, &english);
        }
        if matches!(status, Grpc::Unavailable | Grpc::ResourceExhausted) {
            details.set_retry_info(Some(self.retry_after()));
        }
        if language == Language::Spanish {
            details.set_localized_message("es", spanish);
        }
        Status::with_error_details(code, english, details)
    }

    pub fn reason(&self) -> &'static str {
        self.wording().reason
    }

    /// The request's field that is at fault, if one is.
    fn field(&self) -> Option<&str> {
        match *self {
            Self::Unreadable(
                Unreadable::UnknownField { ref field, .. }
                | Unreadable::WrongType { ref field, .. },
            ) => Some(field),
            Self::Field(field, _) => Some(field),
            Self::Service(ServiceError::CursorUndone { .. }) => Some("after_cursor"),
            Self::Service(ServiceError::StaysABot) => Some("bot"),
            Self::Service(ServiceError::OwnOpponent) => Some("opponent"),
            Self::Service(ServiceError::StartOutOfReach) => Some("starts_at"),
            _ => None,
        }
    }

    /// What a program needs in order to recover.
    fn metadata(&self) -> HashMap<String, String> {
        match *self {
            Self::Service(ServiceError::CursorUndone { resume }) => {
                HashMap::from([("resume_cursor".into(), wire::cursor(resume))])
            }
            _ => HashMap::new(),
        }
    }

    fn retry_after(&self) -> Duration {
        match *self {
            Self::Service(ServiceError::Room(RoomError::RateLimited(wait))) => wait,
            _ => limits::RETRY_AFTER,
        }
    }
}
