//! A gRPC response, in the caller's protocol.

use futures_util::{Stream, StreamExt, stream};
use http::{Response, StatusCode, header::CONTENT_TYPE};
use http_body_util::Full;
use hyper::body::Bytes;
use prost_reflect::MessageDescriptor;
use serde_json::json;
use tonic::{Code, Status, Streaming, body::Body};

use super::{
    error,
    framing::{Contents, Unparsed, body_of, frame},
    protocol::Protocol,
};

/// The next thing that a service has to say.
enum Step {
    /// A message, in the caller's codec.
    Message(Bytes),
    /// The call is over.
    End(Result<(), Status>),
}

pub async fn from_grpc(
    response: Response<Body>,
    protocol: Protocol,
    output: MessageDescriptor,
) -> Response<Body> {
    // A call that is refused before its first message has its status in the headers.
    let refusal = Status::from_header_map(response.headers()).filter(|it| it.code() != Code::Ok);
    let mut steps = Box::pin(steps(response.into_body(), protocol, output));
    let body = match (protocol, refusal) {
        (Protocol::Unary(_) | Protocol::Events, Some(refusal)) => return error::response(&refusal),
        (Protocol::Unary(_), None) => match steps.next().await {
            Some(Step::Message(message)) => Body::new(Full::new(message)),
            Some(Step::End(Err(refusal))) => return error::response(&refusal),
            Some(Step::End(Ok(()))) | None => unreachable!("a unary call has an answer"),
        },
        (Protocol::Events, None) => body_of(steps.map(|step| Ok(as_event(step)))),
        (Protocol::Streaming(_), Some(refusal)) => {
            Body::new(Full::new(as_frame(Step::End(Err(refusal)))))
        }
        (Protocol::Streaming(_), None) => body_of(steps.map(|step| Ok(as_frame(step)))),
    };
    let response = Response::builder().header(CONTENT_TYPE, protocol.content_type());
    response.body(body).expect("the header is a constant")
}

/// Each message of a gRPC response's body, and then its end.
fn steps(body: Body, protocol: Protocol, output: MessageDescriptor) -> impl Stream<Item = Step> {
    let messages = Streaming::new_response(Unparsed, body, StatusCode::OK, None, Some(usize::MAX));
    stream::unfold(Some((messages, output)), move |unfinished| async move {
        let (mut messages, output) = unfinished?;
        Some(match messages.message().await {
            Ok(Some(binary)) => {
                (Step::Message(protocol.codec().write(binary, &output)), Some((messages, output)))
            }
            Ok(None) => (Step::End(Ok(())), None),
            Err(refusal) => (Step::End(Err(refusal)), None),
        })
    })
}

/// A server-sent event. Compact JSON has no line break, so each is one `data` line.
fn as_event(step: Step) -> Bytes {
    match step {
        Step::Message(json) => [b"data: ", &json[..], b"\n\n"].concat().into(),
        Step::End(Err(refusal)) => {
            format!("event: error\ndata: {}\n\n", error::json(&refusal)).into()
        }
        Step::End(Ok(())) => Bytes::new(),
    }
}

fn as_frame(step: Step) -> Bytes {
    let outcome = match step {
        Step::Message(message) => return frame(Contents::Message, &message),
        Step::End(Err(refusal)) => json!({ "error": error::json(&refusal) }),
        Step::End(Ok(())) => json!({}),
    };
    frame(Contents::Outcome, outcome.to_string().as_bytes())
}
