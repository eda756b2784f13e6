//! `grpc-timeout`: how long a client will wait for a call, a stream included.
//!
//! Most clients hang up by themselves. Behind a proxy, or from a client that has gone, only this
//! header ends the call. A move that has reached its room is still played, as after a hang-up.

use std::{
    pin::Pin,
    task::{Context, Poll},
    time::Duration,
};

use http::HeaderMap;
use hyper::body::{Bytes, Frame};
use tokio::time::{Sleep, sleep};
use tonic::{Status, body::Body};

use super::routes::Answer;

/// The most digits that the header may have.
const DIGITS: usize = 8;

/// The time that a request allows. A header that is not well formed allows any.
pub fn of(headers: &HeaderMap) -> Option<Duration> {
    let header = headers.get("grpc-timeout")?.to_str().ok()?;
    let (digits, unit) = header.split_at_checked(header.len().checked_sub(1)?)?;
    let count: u32 = digits.parse().ok().filter(|_| digits.len() <= DIGITS)?;
    let unit = match unit {
        "H" => Duration::from_secs(60 * 60),
        "M" => Duration::from_secs(60),
        "S" => Duration::from_secs(1),
        "m" => Duration::from_millis(1),
        "u" => Duration::from_micros(1),
        "n" => Duration::from_nanos(1),
        _ => return None,
    };
    Some(unit * count)
}

/// Ends a call with DEADLINE_EXCEEDED once `timeout` has passed.
pub fn enforce(timeout: Duration, answer: Answer) -> Answer {
    let mut deadline = Box::pin(sleep(timeout));
    Box::pin(async move {
        let response = tokio::select! {
            biased;
            response = answer => response?,
            () = &mut deadline => return Ok(timed_out().into_http()),
        };
        Ok(response.map(|body| Body::new(Timed { body: Some(body), deadline })))
    })
}

fn timed_out() -> Status {
    Status::deadline_exceeded("The call's timeout has passed.")
}

/// A response's body that ends at a deadline.
struct Timed {
    /// `None` once the call's status has been sent.
    body: Option<Body>,
    deadline: Pin<Box<Sleep>>,
}

impl hyper::body::Body for Timed {
    type Data = Bytes;
    type Error = Status;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, Status>>> {
        let Some(body) = &mut self.body else { return Poll::Ready(None) };
        // What is ready goes first, so an answer that came in time is never cut short.
        let frame = Pin::new(body).poll_frame(context);
        if frame.is_ready() || self.deadline.as_mut().poll(context).is_pending() {
            return frame;
        }
        self.body = None;
        let mut trailers = HeaderMap::new();
        Poll::Ready(Some(timed_out().add_header(&mut trailers).map(|()| Frame::trailers(trailers))))
    }

    fn is_end_stream(&self) -> bool {
        self.body.as_ref().is_none_or(Body::is_end_stream)
    }
}
