//! One message, between the form that a caller uses and protobuf's binary one.

use hyper::body::Bytes;
use prost::Message;
use prost_reflect::{DynamicMessage, MessageDescriptor};
use serde_json::Value;

use super::{field_errors, unreadable::Unreadable};

/// What Windows tools put at the start of a file that they save as UTF-8.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// The form that a caller's messages have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Codec {
    Json,
    Proto,
}

impl Codec {
    /// A caller's message, in binary.
    pub fn read(self, sent: &[u8], kind: &MessageDescriptor) -> Result<Vec<u8>, Unreadable> {
        let message = match self {
            Self::Json => parse_json(sent, kind)?,
            Self::Proto => {
                DynamicMessage::decode(kind.clone(), sent).map_err(|_| Unreadable::NotProtobuf)?
            }
        };
        Ok(message.encode_to_vec())
    }

    /// A service's binary message, as the caller wants it.
    pub fn write(self, binary: Bytes, kind: &MessageDescriptor) -> Bytes {
        match self {
            Self::Proto => binary,
            Self::Json => {
                let message = DynamicMessage::decode(kind.clone(), binary);
                let message = message.expect("a service answers with its own type");
                serde_json::to_vec(&message).expect("its times are within JSON's range").into()
            }
        }
    }
}

/// Reads a message by protobuf's JSON mapping. No text at all is a message with no fields.
fn parse_json(sent: &[u8], kind: &MessageDescriptor) -> Result<DynamicMessage, Unreadable> {
    let text = str::from_utf8(sent).map_err(|_| Unreadable::NotUtf8)?;
    let text = text.trim_start_matches(BYTE_ORDER_MARK);
    if text.trim().is_empty() {
        return Ok(DynamicMessage::new(kind.clone()));
    }
    let json: Value = serde_json::from_str(text)
        .map_err(|error| Unreadable::NotJson { line: error.line(), column: error.column() })?;
    DynamicMessage::deserialize(kind.clone(), &json).map_err(|_| field_errors::explain(&json, kind))
}
