//! What is wrong with a JSON message that the parser has refused, from its descriptor.
//!
//! The parser's own message does not name the field, and quotes its value, which may be a secret.

use prost_reflect::{DynamicMessage, FieldDescriptor, Kind, MessageDescriptor};
use serde_json::{Value, json};

use crate::api::unreadable::{JsonType, Unreadable};

/// The most of an unknown field's name that a refusal repeats.
const NAME_CHARS: usize = 40;

/// Says why `sent` is no message of the type `kind`.
pub fn explain(sent: &Value, kind: &MessageDescriptor) -> Unreadable {
    // If each field can be read by itself, then two of them exclude each other.
    let otherwise =
        if sent.is_object() { Unreadable::RivalFields } else { Unreadable::NotAnObject };
    first_fault(sent, kind, "").unwrap_or(otherwise)
}

/// The first field of `sent` that is at fault, if it is an object and one is. `prefix` leads to it.
fn first_fault(sent: &Value, kind: &MessageDescriptor, prefix: &str) -> Option<Unreadable> {
    let is_refused = |(key, value): &(&String, &Value)| {
        DynamicMessage::deserialize(kind.clone(), json!({ *key: value })).is_err()
    };
    let (key, value) = sent.as_object()?.iter().find(is_refused)?;
    let Some(field) = kind.get_field_by_json_name(key).or(kind.get_field_by_name(key)) else {
        let name: String = key.escape_default().take(NAME_CHARS).collect();
        let known = joined(kind.fields().map(|field| field.name().into()));
        return Some(Unreadable::UnknownField { field: format!("{prefix}{name}"), known });
    };
    let path = format!("{prefix}{}", field.name());
    let inner_fault = match (json_type(&field), field.kind(), value) {
        (JsonType::Object, Kind::Message(inner), _) => {
            first_fault(value, &inner, &format!("{path}."))
        }
        (JsonType::List, Kind::Message(inner), Value::Array(items)) => (items.iter().enumerate())
            .find_map(|(place, item)| first_fault(item, &inner, &format!("{path}[{place}]."))),
        _ => None,
    };
    inner_fault.or(Some(Unreadable::WrongType { field: path, expected: json_type(&field) }))
}

/// What a request's field holds. In requests, every map is of texts and every list of objects.
fn json_type(field: &FieldDescriptor) -> JsonType {
    match field.kind() {
        _ if field.is_map() => JsonType::TextsByName,
        _ if field.is_list() => JsonType::List,
        Kind::String | Kind::Bytes => JsonType::Text,
        Kind::Bool => JsonType::Boolean,
        Kind::Enum(choices) => {
            JsonType::OneOf(joined(choices.values().map(|value| value.name().into())))
        }
        Kind::Message(inner) if inner.full_name() == "google.protobuf.Timestamp" => JsonType::Time,
        Kind::Message(_) => JsonType::Object,
        _ => JsonType::WholeNumber,
    }
}

fn joined(names: impl Iterator<Item = String>) -> String {
    names.collect::<Vec<_>>().join(", ")
}
