//! A refusal, as the Connect protocol words it.

use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};
use http::{
    Response, StatusCode,
    header::{CONTENT_TYPE, RETRY_AFTER, WWW_AUTHENTICATE},
};
use prost::Message;
use prost_types::Any;
use serde_json::{Value, json};
use tonic::{Code, Status, body::Body};
use tonic_types::StatusExt;

use crate::api::{call::status_name, descriptors};

/// The whole response to a call that is refused.
pub fn response(refusal: &Status) -> Response<Body> {
    let mut response = Response::builder()
        .status(http_status(refusal.code()))
        .header(CONTENT_TYPE, "application/json");
    if let Some(wait) = refusal.get_details_retry_info().and_then(|advice| advice.retry_delay) {
        response = response.header(RETRY_AFTER, wait.as_secs_f64().ceil() as u64);
    }
    if refusal.code() == Code::Unauthenticated {
        response = response.header(WWW_AUTHENTICATE, "Bearer");
    }
    response.body(Body::new(json(refusal).to_string())).expect("the headers are valid")
}

/// Connect's error object. `reason` is our addition, for callers with no protobuf library.
pub fn json(refusal: &Status) -> Value {
    let details = tonic_types::Status::decode(refusal.details()).unwrap_or_default().details;
    let mut error = json!({
        "code": code_name(refusal.code()),
        "message": refusal.message(),
        "details": details.iter().map(detail).collect::<Vec<_>>(),
    });
    if let Some(info) = refusal.get_details_error_info() {
        error["reason"] = info.reason.into();
    }
    error
}

/// One detail: in binary for a client library, and again in JSON as `debug`.
fn detail(Any { type_url, value }: &Any) -> Value {
    let name = type_url.rsplit('/').next().unwrap_or_default();
    json!({
        "type": name,
        "value": BASE64_STANDARD_NO_PAD.encode(value),
        "debug": descriptors::decode(name, value),
    })
}

fn code_name(code: Code) -> String {
    match code {
        // The one name that Connect spells differently.
        Code::Cancelled => "canceled".into(),
        code => status_name(code).to_ascii_lowercase(),
    }
}

fn http_status(code: Code) -> StatusCode {
    match code {
        Code::InvalidArgument | Code::FailedPrecondition | Code::OutOfRange => {
            StatusCode::BAD_REQUEST
        }
        Code::Unauthenticated => StatusCode::UNAUTHORIZED,
        Code::PermissionDenied => StatusCode::FORBIDDEN,
        Code::NotFound => StatusCode::NOT_FOUND,
        Code::AlreadyExists | Code::Aborted => StatusCode::CONFLICT,
        Code::ResourceExhausted => StatusCode::TOO_MANY_REQUESTS,
        Code::Unimplemented => StatusCode::NOT_IMPLEMENTED,
        Code::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        Code::DeadlineExceeded => StatusCode::GATEWAY_TIMEOUT,
        // Nobody reads the answer to a call that was cancelled.
        Code::Ok | Code::Cancelled | Code::Unknown | Code::Internal | Code::DataLoss => {
            StatusCode::INTERNAL_SERVER_ERROR
        }
    }
}
