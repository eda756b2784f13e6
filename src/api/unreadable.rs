//! Requests that cannot be read, and so never reach their service.

use http::{HeaderValue, Response};
use tonic::{Code, Status, body::Body};

use super::{error::ApiError, language::Language};

/// Why a request cannot be read. No variant holds a field's value, which may be a secret.
#[derive(Debug)]
pub enum Unreadable {
    NoSuchMethod,
    /// The service does not exist, or this server has it turned off.
    ServiceOff,
    /// A request of a session is empty, or of a kind that only a newer server has.
    NoKind,
    NotAPost,
    ContentType,
    /// A stream was called in JSON, by a caller who did not ask for server-sent events.
    NeedsEvents,
    Compression,
    TooLarge,
    NotProtobuf,
    /// A binary message of a WebSocket holds JSON.
    JsonAsBinary,
    NotJson {
        line: usize,
        column: usize,
    },
    NotUtf8,
    NotAnObject,
    /// Two fields of one `oneof` are set.
    RivalFields,
    /// `known` lists the fields that there are in its place.
    UnknownField {
        field: String,
        known: String,
    },
    WrongType {
        field: String,
        expected: JsonType,
    },
}

/// What a field of a JSON message must hold.
#[derive(Debug)]
pub enum JsonType {
    Text,
    WholeNumber,
    Boolean,
    /// One of the names that this lists.
    OneOf(String),
    Time,
    List,
    Object,
    TextsByName,
}

/// The refusal of a call to a service that is not served.
pub fn no_such_service(accept_language: Option<&HeaderValue>) -> Status {
    ApiError::Unreadable(Unreadable::ServiceOff).into_status(Language::of_header(accept_language))
}

/// The response, with a reason if it is a refusal that tonic made by itself.
pub fn with_reason(
    response: Response<Body>,
    accept_language: Option<&HeaderValue>,
) -> Response<Body> {
    let explained = |status| explain(status, Language::of_header(accept_language));
    response.extensions().get().and_then(explained).map_or(response, Status::into_http)
}

/// Gives a reason to a refusal that tonic made by itself, while reading a request. Its status stays,
/// since gRPC's specification names those.
pub(super) fn explain(refusal: &Status, language: Language) -> Option<Status> {
    let cause = match refusal.code() {
        _ if !refusal.details().is_empty() => return None,
        Code::OutOfRange | Code::ResourceExhausted => Unreadable::TooLarge,
        Code::Internal => Unreadable::NotProtobuf,
        _ => return None,
    };
    Some(ApiError::Unreadable(cause).into_status_with(refusal.code(), language))
}
