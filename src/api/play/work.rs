//! The requests that a session has begun, and the responses that they have ready.
//!
//! Requests go on even while the client is not reading, since one that stopped midway could hold a
//! lock that other players need. A subscription pauses only between two of its messages.

use std::{
    collections::HashMap,
    future::poll_fn,
    mem,
    task::{Context, Poll},
};

use futures_util::{
    StreamExt,
    future::BoxFuture,
    stream::{AbortHandle, BoxStream, FuturesUnordered, StreamFuture},
};

use super::reply::Reply;
use crate::limits;

/// The responses of a subscription. Its last is an `end` or a refusal.
pub type ReplyStream = BoxStream<'static, Reply>;

#[derive(Default)]
pub struct Work {
    moves: FuturesUnordered<BoxFuture<'static, Reply>>,
    subscriptions: FuturesUnordered<StreamFuture<ReplyStream>>,
    /// The subscriptions that wait for `ready` to be taken.
    paused: Vec<ReplyStream>,
    /// What cancels each open subscription, by its id.
    cancellers: HashMap<u32, AbortHandle>,
    ready: Vec<Reply>,
}

impl Work {
    pub fn add_reply(&mut self, reply: Reply) {
        self.ready.push(reply);
    }

    pub fn add_move(&mut self, answer: BoxFuture<'static, Reply>) {
        self.moves.push(answer);
    }

    pub fn add_subscription(&mut self, id: u32, replies: ReplyStream, canceller: AbortHandle) {
        self.cancellers.insert(id, canceller);
        self.subscriptions.push(replies.into_future());
    }

    pub fn has_subscription(&self, id: u32) -> bool {
        self.cancellers.contains_key(&id)
    }

    pub fn cancel(&mut self, id: u32) {
        self.cancellers.get(&id).inspect(|canceller| canceller.abort());
    }

    /// Whether every request has had its last response taken.
    pub fn is_done(&self) -> bool {
        self.moves.is_empty() && self.cancellers.is_empty() && self.ready.is_empty()
    }

    /// Waits for a response, and takes all that are ready. Cancelling it loses nothing.
    pub async fn next_replies(&mut self) -> Vec<Reply> {
        self.run_until(|work| !work.ready.is_empty()).await;
        self.subscriptions.extend(self.paused.drain(..).map(StreamExt::into_future));
        mem::take(&mut self.ready)
    }

    /// Keeps the requests going until `write` is over.
    pub async fn run_during<T>(&mut self, write: impl Future<Output = T>) -> T {
        tokio::select! {
            biased;
            written = write => written,
            () = self.run_until(|_| false) => unreachable!("it runs for ever"),
        }
    }

    /// Drops the subscriptions, waits for the moves, and takes the responses that are left.
    pub async fn finish(&mut self) -> Vec<Reply> {
        self.run_until(|_| true).await;
        self.subscriptions.clear();
        self.paused.clear();
        self.run_until(|work| work.moves.is_empty()).await;
        mem::take(&mut self.ready)
    }

    async fn run_until(&mut self, is_enough: impl Fn(&Self) -> bool) {
        poll_fn(|context| {
            self.advance(context);
            if is_enough(self) { Poll::Ready(()) } else { Poll::Pending }
        })
        .await;
    }

    /// Runs each request as far as it can go. Moves go first, because events wait for them.
    fn advance(&mut self, context: &mut Context<'_>) {
        while let Poll::Ready(Some(reply)) = self.moves.poll_next_unpin(context) {
            self.ready.push(reply);
        }
        while let Poll::Ready(Some((reply, rest))) = self.subscriptions.poll_next_unpin(context) {
            let reply = reply.expect("a subscription is dropped at its last response");
            if reply.ends_a_subscription() {
                self.cancellers.remove(&reply.response.id);
            } else if self.ready.len() < limits::SESSION_BATCH {
                self.subscriptions.push(rest.into_future());
            } else {
                self.paused.push(rest);
            }
            self.ready.push(reply);
        }
    }
}
