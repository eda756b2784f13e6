//! A request, as the gRPC one that means the same.

use std::future::ready;

use futures_util::{StreamExt, TryStreamExt, stream};
use http::{
    HeaderMap, HeaderValue, Request,
    header::{CONTENT_ENCODING, CONTENT_LENGTH, CONTENT_TYPE, ORIGIN},
};
use http_body_util::BodyExt;
use prost_reflect::MessageDescriptor;
use tonic::{Status, Streaming, body::Body, codec::CompressionEncoding};

use super::{
    framing::{Contents, Unparsed, body_of, frame},
    protocol::Protocol,
};
use crate::{
    api::{FromBrowser, error::ApiError, language::Language, unreadable::Unreadable},
    limits,
};

/// The most milliseconds that `grpc-timeout` can say.
const LONGEST_TIMEOUT: u64 = 99_999_999;

/// The gRPC request. Its body is converted as the service reads it, and a message that cannot be
/// converted fails that read, so the refusal comes back like any other.
pub fn to_grpc(
    request: Request<Body>,
    protocol: Protocol,
    input: MessageDescriptor,
    language: Language,
) -> Request<Body> {
    let (mut head, body) = request.into_parts();
    let refuse = move |cause| ApiError::Unreadable(cause).into_status(language);
    let body = match compression(&head.headers, protocol) {
        Err(cause) => body_of(stream::once(ready(Err(refuse(cause))))),
        Ok(compression) => {
            let framed = match protocol {
                Protocol::Streaming(_) => body,
                Protocol::Unary(_) | Protocol::Events => as_one_frame(body, compression),
            };
            let sent =
                Streaming::new_request(Unparsed, framed, compression, Some(limits::BODY_BYTES));
            let binary =
                sent.map(move |sent| protocol.codec().read(&sent?, &input).map_err(refuse));
            body_of(binary.map_ok(|message| frame(Contents::Message, &message)))
        }
    };
    if head.headers.contains_key(ORIGIN) {
        head.extensions.insert(FromBrowser);
    }
    if let Some(timeout) = grpc_timeout(&head.headers) {
        head.headers.insert("grpc-timeout", timeout);
    }
    head.headers.remove(CONTENT_LENGTH);
    head.headers.insert(CONTENT_TYPE, HeaderValue::from_static("application/grpc"));
    Request::from_parts(head, body)
}

/// How the request's messages are compressed, if they are.
fn compression(
    headers: &HeaderMap,
    protocol: Protocol,
) -> Result<Option<CompressionEncoding>, Unreadable> {
    let named = match protocol {
        Protocol::Streaming(_) => headers.get("connect-content-encoding"),
        Protocol::Unary(_) | Protocol::Events => headers.get(CONTENT_ENCODING),
    };
    match named.map(HeaderValue::as_bytes) {
        None | Some(b"identity") => Ok(None),
        Some(b"gzip") => Ok(Some(CompressionEncoding::Gzip)),
        Some(_) => Err(Unreadable::Compression),
    }
}

/// A body that is one bare message, with a frame around it.
fn as_one_frame(body: Body, compression: Option<CompressionEncoding>) -> Body {
    body_of(stream::once(async move {
        let message = body.collect().await?.to_bytes();
        let is_compressed = compression.is_some() && !message.is_empty();
        let contents = if is_compressed { Contents::CompressedMessage } else { Contents::Message };
        Ok::<_, Status>(frame(contents, &message))
    }))
}

/// `connect-timeout-ms`, as gRPC says it.
fn grpc_timeout(headers: &HeaderMap) -> Option<HeaderValue> {
    let millis: u64 = headers.get("connect-timeout-ms")?.to_str().ok()?.parse().ok()?;
    format!("{}m", millis.min(LONGEST_TIMEOUT)).parse().ok()
}
