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
    NotAPost,
    ContentType,
    /// A stream was called in JSON, by a caller who did not ask for server-sent events.
    NeedsEvents,
    Compression,
    TooLarge,
    NotProtobuf,
    NotJson {
        line: usize,
        column: usize,
    },
    NotUtf8,
    NotAnObject,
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

/// Gives a reason to a refusal that tonic made by itself, while reading the request. Its status
/// stays, since gRPC's specification names those.
pub fn with_reason(
    response: Response<Body>,
    accept_language: Option<&HeaderValue>,
) -> Response<Body> {
    let bare = response.extensions().get::<Status>().filter(|status| status.details().is_empty());
    let (code, cause) = match bare.map(Status::code) {
        Some(code @ (Code::OutOfRange | Code::ResourceExhausted)) => (code, Unreadable::TooLarge),
        Some(code @ Code::Internal) => (code, Unreadable::NotProtobuf),
        _ => return response,
    };
    let language = Language::of_header(accept_language);
    ApiError::Unreadable(cause).into_status_with(code, language).into_http()
}
