//! `PlayService`: a player's moves and subscriptions on one stream.
//!
//! A [`Session`] reads requests, hands each to the handler of its own RPC, and writes what comes
//! back. It runs over either transport: a gRPC stream in `grpc`, or a WebSocket in `socket`.

mod dispatch;
mod grpc;
mod pace;
mod reply;
mod room_queues;
mod session;
mod socket;
mod work;

use std::sync::Arc;

use http::{Extensions, HeaderMap};
use tokio_util::sync::CancellationToken;

use self::session::Session;
use super::{GameApi, PlayerApi, call::Call};

/// What opens sessions.
pub struct PlayApi {
    pub game: Arc<GameApi>,
    pub players: Arc<PlayerApi>,
    /// Cancelled once the rooms have shut down, which ends every session.
    pub closing: CancellationToken,
}

impl PlayApi {
    /// The session that a request with these headers and extensions opens.
    pub fn open(&self, headers: &HeaderMap, extensions: &Extensions) -> Session {
        let opening = Call::new(headers, extensions, self.game.calls.clock.now());
        Session::new(self, opening, extensions.get().cloned().unwrap_or_default())
    }
}
