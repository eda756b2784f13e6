//! Which of the protocols a request speaks.

use http::{
    HeaderMap,
    header::{ACCEPT, CONTENT_TYPE},
};
use prost_reflect::MethodDescriptor;

use crate::api::{codec::Codec, unreadable::Unreadable};

const EVENT_STREAM: &str = "text/event-stream";

/// How a call's messages travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    /// Connect's unary calls: each body is one message.
    Unary(Codec),
    /// Connect's streams: each message is framed as in gRPC, and a last frame has the outcome.
    Streaming(Codec),
    /// A request as in a unary call in JSON, answered with a server-sent event for each message.
    Events,
}

impl Protocol {
    /// The protocol that a request's headers ask for, if it can carry `method`.
    pub fn of(headers: &HeaderMap, method: &MethodDescriptor) -> Result<Self, Unreadable> {
        let is_a_stream = method.is_server_streaming();
        let content_type = headers.get(CONTENT_TYPE).and_then(|value| value.to_str().ok());
        match (media_type(content_type.unwrap_or_default()).as_str(), is_a_stream) {
            ("application/json", false) => Ok(Self::Unary(Codec::Json)),
            ("application/proto", false) => Ok(Self::Unary(Codec::Proto)),
            ("application/connect+json", true) => Ok(Self::Streaming(Codec::Json)),
            ("application/connect+proto", true) => Ok(Self::Streaming(Codec::Proto)),
            ("application/json", true) if accepts_events(headers) => Ok(Self::Events),
            // A caller who waits for the whole body would wait for ever, so they must ask.
            ("application/json", true) => Err(Unreadable::NeedsEvents),
            _ => Err(Unreadable::ContentType),
        }
    }

    pub fn codec(self) -> Codec {
        match self {
            Self::Unary(codec) | Self::Streaming(codec) => codec,
            Self::Events => Codec::Json,
        }
    }

    /// The content type of a response that succeeds.
    pub fn content_type(self) -> &'static str {
        match self {
            Self::Unary(Codec::Json) => "application/json",
            Self::Unary(Codec::Proto) => "application/proto",
            Self::Streaming(Codec::Json) => "application/connect+json",
            Self::Streaming(Codec::Proto) => "application/connect+proto",
            Self::Events => EVENT_STREAM,
        }
    }
}

fn accepts_events(headers: &HeaderMap) -> bool {
    let values = headers.get_all(ACCEPT).into_iter().filter_map(|value| value.to_str().ok());
    values.flat_map(|value| value.split(',')).any(|range| media_type(range) == EVENT_STREAM)
}

/// A media type in lower case, without parameters such as `charset`.
fn media_type(text: &str) -> String {
    text.split(';').next().unwrap_or_default().trim().to_ascii_lowercase()
}
