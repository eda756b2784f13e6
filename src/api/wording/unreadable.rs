//! What is said of a request that never reaches its service.

use super::{Grpc, Wording};
use crate::{
    api::unreadable::{JsonType, Unreadable},
    limits,
};

pub(super) fn unreadable(cause: &Unreadable) -> Wording {
    let kibibytes = limits::MESSAGE_BYTES / 1024;
    match cause {
        Unreadable::NoSuchMethod => say!(
            Unimplemented,
            "METHOD_NOT_FOUND",
            "No call has that path. It looks like /picafija.v1.GameService/Guess, and /openapi.json lists them all.",
            "Ninguna llamada tiene esa ruta. Es como /picafija.v1.GameService/Guess, y /openapi.json las enumera todas.",
        ),
        Unreadable::ServiceOff => say!(
            Unimplemented,
            "METHOD_NOT_FOUND",
            "This server has no such service. PlatformService and AdminService are on only with --platform-key.",
            "Este servidor no tiene ese servicio. PlatformService y AdminService solo se activan con --platform-key.",
        ),
        Unreadable::NoKind => say!(
            Unimplemented,
            "METHOD_NOT_FOUND",
            "The request asks for nothing that this server knows. Set one of events, submit_secret, guess, resign, inbox, seek and cancel.",
            "La petición no pide nada que este servidor conozca. Indica uno de estos campos: events, submit_secret, guess, resign, inbox, seek o cancel.",
        ),
        Unreadable::NotAPost => say!(
            InvalidArgument,
            "PROTOCOL_UNSUPPORTED",
            "Every call is a POST, even one that only reads.",
            "Toda llamada es un POST, incluso si solo lee.",
        ),
        Unreadable::ContentType => say!(
            InvalidArgument,
            "PROTOCOL_UNSUPPORTED",
            "The content type is missing, or does not fit this call. Send \"content-type: application/json\".",
            "Falta el tipo de contenido, o no sirve para esta llamada. Envía \"content-type: application/json\".",
        ),
        Unreadable::NeedsEvents => say!(
            InvalidArgument,
            "PROTOCOL_UNSUPPORTED",
            "This call answers with a stream. Send \"accept: text/event-stream\", and read the events as they come.",
            "Esta llamada responde con un flujo. Envía \"accept: text/event-stream\" y lee los eventos según lleguen.",
        ),
        Unreadable::Compression => say!(
            Unimplemented,
            "PROTOCOL_UNSUPPORTED",
            "Compress a request with gzip, or not at all.",
            "Comprime la petición con gzip, o no la comprimas.",
        ),
        Unreadable::TooLarge => say!(
            OutOfRange,
            "MESSAGE_TOO_LARGE",
            "The request is too large. A message may have {kibibytes} KiB.",
            "La petición es demasiado grande. Un mensaje puede tener {kibibytes} KiB.",
        ),
        Unreadable::NotProtobuf => say!(
            InvalidArgument,
            "MESSAGE_MALFORMED",
            "The request is not one whole message of this call's type. Check how it is encoded, compressed and framed.",
            "La petición no es un mensaje completo del tipo de esta llamada. Revisa cómo se codifica, se comprime y se enmarca.",
        ),
        Unreadable::JsonAsBinary => say!(
            InvalidArgument,
            "MESSAGE_MALFORMED",
            "A binary message is read as protobuf. Send JSON in a text message.",
            "Un mensaje binario se lee como protobuf. Envía el JSON en un mensaje de texto.",
        ),
        Unreadable::NotJson { line, column } => say!(
            InvalidArgument,
            "MESSAGE_MALFORMED",
            "The request is not valid JSON: it goes wrong at line {line}, column {column}. Check its quotes, commas and braces.",
            "La petición no es JSON válido: falla en la línea {line}, columna {column}. Revisa sus comillas, comas y llaves.",
        ),
        Unreadable::NotUtf8 => say!(
            InvalidArgument,
            "MESSAGE_MALFORMED",
            "The body is in another encoding than UTF-8. Convert it, or write each accented letter as a \\u escape.",
            "El cuerpo está en una codificación distinta de UTF-8. Conviértelo, o escribe cada letra con tilde como un escape \\u.",
        ),
        Unreadable::RivalFields => say!(
            InvalidArgument,
            "MESSAGE_MALFORMED",
            "The message has two fields of which only one may be set. Send each in a message of its own.",
            "El mensaje tiene dos campos de los que solo puede haber uno. Envía cada uno en su propio mensaje.",
        ),
        Unreadable::NotAnObject => say!(
            InvalidArgument,
            "MESSAGE_MALFORMED",
            "The request must be one JSON object, in braces.",
            "La petición debe ser un objeto JSON, entre llaves.",
        ),
        Unreadable::UnknownField { field, known } if known.is_empty() => say!(
            InvalidArgument,
            "FIELD_INVALID",
            "There is no field \"{field}\". This call takes none.",
            "No existe el campo \"{field}\". Esta llamada no lleva ninguno.",
        ),
        Unreadable::UnknownField { field, known } => say!(
            InvalidArgument,
            "FIELD_INVALID",
            "There is no field \"{field}\". The fields there are: {known}.",
            "No existe el campo \"{field}\". Los que hay ahí son: {known}.",
        ),
        Unreadable::WrongType { field, expected } => wrong_type(field, expected),
    }
}

fn wrong_type(field: &str, expected: &JsonType) -> Wording {
    let fixed = |english: &str, spanish: &str| (english.to_owned(), spanish.to_owned());
    let (english, spanish) = match expected {
        JsonType::Text => fixed(
            "a string, in quotes. Even a code is one, such as \"0123\"",
            "un texto, entre comillas. También lo es un código, como \"0123\"",
        ),
        JsonType::WholeNumber => {
            fixed("a whole number, from 0 to 4294967295", "un número entero, de 0 a 4294967295")
        }
        JsonType::Boolean => fixed("true or false, with no quotes", "true o false, sin comillas"),
        JsonType::OneOf(names) => (format!("one of {names}"), format!("uno de {names}")),
        JsonType::Time => fixed(
            "a time such as \"2030-01-31T09:00:00Z\"",
            "un instante como \"2030-01-31T09:00:00Z\"",
        ),
        JsonType::List => {
            fixed("a list of objects, in square brackets", "una lista de objetos, entre corchetes")
        }
        JsonType::Object => fixed("an object, in braces", "un objeto, entre llaves"),
        JsonType::TextsByName => {
            fixed("an object whose values are strings", "un objeto cuyos valores son textos")
        }
    };
    say!(
        InvalidArgument,
        "FIELD_INVALID",
        "The field {field} must be {english}.",
        "El campo {field} debe ser {spanish}.",
    )
}
