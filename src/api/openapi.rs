//! The API's description in OpenAPI 3.1, made from the protos' descriptors and their comments.

use prost_reflect::{
    EnumDescriptor, FieldDescriptor, FileDescriptor, Kind, MessageDescriptor, MethodDescriptor,
    ServiceDescriptor,
};
use serde_json::{Map, Value, json};

use super::descriptors::POOL;

const PACKAGE: &str = "picafija.v1";
/// The name of the schema of a call's refusal. No message may have it.
const REFUSAL: &str = "CallRefusal";
const SUMMARY: &str = "Pica y Fija, two-player Bulls and Cows. Every call is a POST of JSON, by the \
    Connect protocol. A request may spell its fields as here or as the descriptions do: `roomCode` \
    or `room_code`. An answer leaves out each field that is 0, false or empty.";

/// The description, for a server that answers under the path `prefix`.
pub fn document(prefix: &str) -> Value {
    let services: Vec<_> = POOL.services().filter(|it| it.package_name() == PACKAGE).collect();
    // OpenAPI cannot describe a stream of requests. Their messages are still among the schemas.
    let methods =
        services.iter().flat_map(ServiceDescriptor::methods).filter(|it| !it.is_client_streaming());
    let messages = POOL.all_messages().filter(|it| it.package_name() == PACKAGE);
    let enums = POOL.all_enums().filter(|it| it.package_name() == PACKAGE);
    let mut schemas: Map<_, _> = messages.filter_map(named_message).collect();
    schemas.extend(enums.map(named_enum));
    let namesake = schemas.insert(REFUSAL.into(), refusal());
    assert_eq!(namesake, None, "a message is named {REFUSAL}");
    json!({
        "openapi": "3.1.0",
        "info": { "title": "picafija", "version": env!("CARGO_PKG_VERSION"), "description": SUMMARY },
        "servers": [{ "url": if prefix.is_empty() { "/" } else { prefix } }],
        "tags": services.iter().map(tag).collect::<Vec<_>>(),
        "paths": methods.map(path_item).collect::<Map<_, _>>(),
        // Some calls need no token, and each call's description says which it takes.
        "security": [{ "token": [] }, {}],
        "components": {
            "schemas": schemas,
            "securitySchemes": { "token": { "type": "http", "scheme": "bearer" } },
        },
    })
}

fn tag(service: &ServiceDescriptor) -> Value {
    json!({ "name": service.name(), "description": comment(&service.parent_file(), service.path()) })
}

fn path_item(method: MethodDescriptor) -> (String, Value) {
    let service = method.parent_service();
    let output = json!({ "schema": reference(method.output().full_name()) });
    let answer = match method.is_server_streaming() {
        false => json!({ "description": "The answer", "content": { "application/json": output } }),
        true => json!({
            "description": "A stream, for `accept: text/event-stream`. Each event's `data` is one of \
                            these, except in a last event named `error`, where it is a Refusal.",
            "content": { "text/event-stream": output },
        }),
    };
    let in_json = |name| json!({ "application/json": { "schema": reference(name) } });
    let input = method.input();
    let operation = json!({
        "operationId": method.name(),
        "tags": [service.name()],
        "description": comment(&method.parent_file(), method.path()),
        "requestBody": { "required": true, "content": in_json(input.full_name()) },
        "responses": {
            "200": answer,
            "default": { "description": "A refusal", "content": in_json(REFUSAL) },
        },
    });
    (format!("/{}/{}", service.full_name(), method.name()), json!({ "post": operation }))
}

/// A message's schema, unless it only stands for a map's entries.
fn named_message(message: MessageDescriptor) -> Option<(String, Value)> {
    if message.is_map_entry() {
        return None;
    }
    let schema = json!({
        "type": "object",
        "description": comment(&message.parent_file(), message.path()),
        "properties": message.fields().map(property).collect::<Map<_, _>>(),
    });
    Some((schema_name(message.full_name()), schema))
}

fn named_enum(choices: EnumDescriptor) -> (String, Value) {
    let file = choices.parent_file();
    let mut description = comment(&file, choices.path()) + "\n";
    for value in choices.values() {
        description +=
            format!("\n- `{}` {}", value.name(), comment(&file, value.path())).trim_end();
    }
    let names: Vec<_> = choices.values().map(|value| value.name().to_owned()).collect();
    let schema = json!({ "type": "string", "description": description, "enum": names });
    (schema_name(choices.full_name()), schema)
}

fn property(field: FieldDescriptor) -> (String, Value) {
    let mut schema = match field.kind() {
        Kind::Message(entry) if field.is_map() => {
            let values = single_value(&entry.map_entry_value_field().kind());
            json!({ "type": "object", "additionalProperties": values })
        }
        kind if field.is_list() => json!({ "type": "array", "items": single_value(&kind) }),
        kind => single_value(&kind),
    };
    let description = comment(&field.parent_file(), field.path());
    if !description.is_empty() {
        schema["description"] = description.into();
    }
    (field.json_name().into(), schema)
}

/// The schema of one value, by protobuf's JSON mapping.
fn single_value(kind: &Kind) -> Value {
    match kind {
        Kind::Bool => json!({ "type": "boolean" }),
        Kind::String => json!({ "type": "string" }),
        Kind::Bytes => json!({ "type": "string", "contentEncoding": "base64" }),
        Kind::Double | Kind::Float => json!({ "type": "number" }),
        Kind::Int32 | Kind::Sint32 | Kind::Sfixed32 => json!({ "type": "integer" }),
        Kind::Uint32 | Kind::Fixed32 => json!({ "type": "integer", "minimum": 0 }),
        Kind::Int64 | Kind::Sint64 | Kind::Sfixed64 | Kind::Uint64 | Kind::Fixed64 => {
            json!({ "type": "string", "pattern": "^-?[0-9]+$" })
        }
        Kind::Enum(choices) => reference(choices.full_name()),
        Kind::Message(message) => match message.full_name() {
            "google.protobuf.Timestamp" => json!({ "type": "string", "format": "date-time" }),
            "google.protobuf.Duration" => json!({ "type": "string", "pattern": "^[0-9.]+s$" }),
            name => reference(name),
        },
    }
}

fn refusal() -> Value {
    let text = |description| json!({ "type": "string", "description": description });
    let detail = json!({
        "type": "object",
        "properties": {
            "type": text("A message of google.rpc, such as google.rpc.ErrorInfo."),
            "value": text("That message in binary, in base 64."),
            "debug": { "type": "object", "description": "That message in JSON." },
        },
    });
    json!({
        "type": "object",
        "description": "Why a call failed.",
        "required": ["code", "message"],
        "properties": {
            "code": text("The gRPC status in lower case, such as failed_precondition."),
            "reason": text("What to match on, such as NOT_YOUR_TURN."),
            "message": text("What to do about it, in English."),
            "details": { "type": "array", "items": detail },
        },
    })
}

fn reference(full_name: &str) -> Value {
    json!({ "$ref": format!("#/components/schemas/{}", schema_name(full_name)) })
}

fn schema_name(full_name: &str) -> String {
    full_name.trim_start_matches(PACKAGE).trim_start_matches('.').into()
}

/// The comment above whatever is at `path` in a proto file.
fn comment(file: &FileDescriptor, path: &[i32]) -> String {
    let places = file.file_descriptor_proto().source_code_info.iter().flat_map(|it| &it.location);
    let comments = places.filter(|place| place.path == path).map(|place| place.leading_comments());
    comments.flat_map(str::lines).map(str::trim).collect::<Vec<_>>().join("\n")
}
