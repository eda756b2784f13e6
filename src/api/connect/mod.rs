//! Every RPC over plain HTTP: the Connect protocol, and server-sent events.
//!
//! This turns a request into a gRPC one, hands that to the same services, and turns the answer back.
//! It knows messages only by their descriptors, so a new RPC needs nothing here.

mod error;
mod framing;
mod protocol;
mod request;
mod response;

use std::convert::Infallible;

use http::{HeaderValue, Method, Request, Response, StatusCode, header::ALLOW};
use tonic::body::Body;

use self::protocol::Protocol;
use super::{descriptors, error::ApiError, language::Language, unreadable::Unreadable};

/// Whether a path has the shape of an RPC's, `/package.Service/Method`. None of the page's has.
pub fn is_for_an_rpc(path: &str) -> bool {
    path.trim_start_matches('/').split_once('/').is_some_and(|(service, _)| service.contains('.'))
}

/// Answers a request by calling `grpc`.
pub async fn answer<F: Future<Output = Result<Response<Body>, Infallible>>>(
    request: Request<Body>,
    grpc: impl FnOnce(Request<Body>) -> F,
) -> Response<Body> {
    let language = Language::of(request.headers());
    let refuse = |http_status, cause| {
        let mut response = error::response(&ApiError::Unreadable(cause).into_status(language));
        *response.status_mut() = http_status;
        response
    };
    let Some(method) = descriptors::method_at(request.uri().path()) else {
        return refuse(StatusCode::NOT_FOUND, Unreadable::NoSuchMethod);
    };
    if request.method() != Method::POST {
        let mut response = refuse(StatusCode::METHOD_NOT_ALLOWED, Unreadable::NotAPost);
        response.headers_mut().insert(ALLOW, HeaderValue::from_static("POST"));
        return response;
    }
    let protocol = match Protocol::of(request.headers(), &method) {
        Ok(protocol) => protocol,
        Err(cause) => return refuse(StatusCode::UNSUPPORTED_MEDIA_TYPE, cause),
    };
    let Ok(answer) = grpc(request::to_grpc(request, protocol, method.input(), language)).await;
    response::from_grpc(answer, protocol, method.output()).await
}
