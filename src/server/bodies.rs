//! The bounds on a request's body, and the count that a response's body holds.

use std::{
    pin::Pin,
    task::{Context, Poll, ready},
};

use hyper::body::{Body, Bytes, Frame, Incoming, SizeHint};
use tokio::time::{Sleep, sleep};
use tonic::Status;

use crate::{api::open_calls::OpenCall, limits};

type Polled = Poll<Option<Result<Frame<Bytes>, Status>>>;

/// A request's body that must be short, and arrive promptly.
pub struct Bounded {
    body: Incoming,
    received: usize,
    /// Set on the first wait. Most bodies come with their headers, and need none.
    deadline: Option<Pin<Box<Sleep>>>,
}

impl Bounded {
    pub fn new(body: Incoming) -> Self {
        Self { body, received: 0, deadline: None }
    }
}

impl Body for Bounded {
    type Data = Bytes;
    type Error = Status;

    fn poll_frame(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Polled {
        let Poll::Ready(frame) = Pin::new(&mut self.body).poll_frame(context) else {
            let deadline = self.deadline.get_or_insert_with(|| Box::pin(sleep(limits::STALL)));
            ready!(deadline.as_mut().poll(context));
            return Poll::Ready(Some(Err(Status::deadline_exceeded("The request stalled."))));
        };
        Poll::Ready(frame.map(|frame| {
            let frame = frame.map_err(|error| Status::from_error(error.into()))?;
            self.received += frame.data_ref().map_or(0, Bytes::len);
            if self.received > limits::BODY_BYTES {
                Err(Status::out_of_range("The request is too long."))
            } else {
                Ok(frame)
            }
        }))
    }

    fn is_end_stream(&self) -> bool {
        self.body.is_end_stream()
    }
}

/// A response's body, which counts as an open call for as long as it is being sent.
pub struct Open {
    pub body: tonic::body::Body,
    pub _call: Option<OpenCall>,
}

impl Body for Open {
    type Data = Bytes;
    type Error = Status;

    fn poll_frame(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Polled {
        Pin::new(&mut self.body).poll_frame(context)
    }

    fn is_end_stream(&self) -> bool {
        self.body.is_end_stream()
    }

    fn size_hint(&self) -> SizeHint {
        self.body.size_hint()
    }
}
