//! One session: the loop that reads its requests and writes its responses.

use std::pin::pin;

use tokio_util::sync::CancellationToken;

use super::{PlayApi, dispatch::Dispatcher, pace::Pace, reply::Reply};
use crate::{
    api::{
        call::Call, codec::Codec, language::Language, open_calls::SessionShares,
        unreadable::Unreadable,
    },
    metrics::OpenSession,
    proto::PlayRequest,
};

/// What carries a session's messages.
pub trait Transport {
    /// Waits for the client to send something. Cancelling it loses nothing.
    fn receive(&mut self) -> impl Future<Output = Received> + Send;

    /// Sends responses, in one write where it can.
    fn send(&mut self, replies: Vec<Reply>) -> impl Future<Output = Result<(), Gone>> + Send;
}

/// What a transport has had from its client.
pub enum Received {
    Request(Box<PlayRequest>, Codec),
    /// What could be read of a message that is no request. Those that follow it can still be read.
    Unreadable(Box<PlayRequest>, Codec, Unreadable),
    /// Something that the transport has dealt with, such as a ping.
    Nothing,
    /// The client will send no more, but is still reading.
    LastRequest,
    End(SessionEnd),
}

/// The client has hung up, or is not answering.
pub struct Gone;

/// Why a session is over.
pub enum SessionEnd {
    /// The client has sent its last request, and has had every response.
    Done,
    ClientGone,
    /// The transport cannot read what the client sent, nor anything after it.
    Broken,
    ShuttingDown,
}

/// A player's moves and subscriptions on one stream.
pub struct Session {
    dispatcher: Dispatcher,
    closing: CancellationToken,
    pace: Pace,
    _counted: OpenSession,
}

impl Session {
    pub(super) fn new(api: &PlayApi, opening: Call, shares: SessionShares) -> Self {
        Self {
            dispatcher: Dispatcher::new(api, opening, shares),
            // A child has a lock of its own, so sessions do not contend for one.
            closing: api.closing.child_token(),
            pace: Pace::new(),
            _counted: api.game.calls.metrics.open_session(),
        }
    }

    /// The language of the last request.
    pub(super) fn language(&self) -> Language {
        self.dispatcher.language()
    }

    /// Serves a client until the session ends. A move that has been read is played even if its
    /// client has gone.
    pub(super) async fn run(&mut self, transport: &mut impl Transport) -> SessionEnd {
        let end = self.exchange(transport).await;
        let last_replies = self.dispatcher.work.finish().await;
        if !matches!(end, SessionEnd::ClientGone) && !last_replies.is_empty() {
            _ = transport.send(last_replies).await;
        }
        end
    }

    /// Reads and writes in turn. Nothing is read while a write waits, so a client that does not read
    /// cannot make responses pile up.
    async fn exchange(&mut self, transport: &mut impl Transport) -> SessionEnd {
        let Self { dispatcher, closing, pace, .. } = self;
        let mut closing = pin!(closing.cancelled());
        let mut expects_requests = true;
        while expects_requests || !dispatcher.work.is_done() {
            let receiving = async {
                pace.wait().await;
                transport.receive().await
            };
            let replies = tokio::select! {
                biased;
                () = &mut closing => return SessionEnd::ShuttingDown,
                // Before the responses, so that a move is timed as soon as it can be.
                received = receiving => {
                    pace.count_message();
                    match received {
                        Received::Request(request, codec) => dispatcher.begin(*request, codec),
                        Received::Unreadable(part, codec, cause) => dispatcher.refuse_unreadable(&part, codec, cause),
                        Received::Nothing => {}
                        Received::LastRequest => expects_requests = false,
                        Received::End(end) => return end,
                    }
                    continue;
                }
                replies = dispatcher.work.next_replies() => replies,
            };
            if let Err(Gone) = dispatcher.work.run_during(transport.send(replies)).await {
                return SessionEnd::ClientGone;
            }
        }
        SessionEnd::Done
    }
}
