//! The bounds on calls that are open, with a share for each kind of call.
//!
//! The kinds are counted apart so that neither streams nor a flood of reads can keep a seated
//! player from moving.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::ClientAddress;
use crate::{
    limits,
    tally::{Counted, Full, Tally},
};

/// The path of the RPC that opens a session.
pub const PLAY_PATH: &str = "/picafija.v1.PlayService/Play";

/// The share that a call counts against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallKind {
    /// A call that stays open for as long as its client likes.
    Stream,
    /// A seated player's call, which a clock may be waiting for.
    Move,
    /// Any other request, the page's files included.
    Other,
}

/// How many variants [`CallKind`] has.
const KINDS: usize = CallKind::Other as usize + 1;

// HTTP/2 makes a client wait once its connection is full, so every kind's share must fit at once.
const _: () = assert!(limits::HTTP2_STREAMS as usize >= KINDS * limits::OPEN_CALLS_PER_CONNECTION);

impl CallKind {
    /// The kind of a request for `path`, which has no public URL's prefix.
    pub fn of(path: &str) -> Self {
        match path {
            "/picafija.v1.GameService/Events"
            | "/picafija.v1.PlayerService/Inbox"
            | "/picafija.v1.PlayerService/Seek"
            | "/picafija.v1.TournamentService/WatchTournament"
            | "/picafija.v1.PlatformService/Results"
            | "/grpc.health.v1.Health/Watch" => Self::Stream,
            _ if streams_requests(path) => Self::Stream,
            "/picafija.v1.GameService/Guess"
            | "/picafija.v1.GameService/SubmitSecret"
            | "/picafija.v1.GameService/Resign" => Self::Move,
            _ => Self::Other,
        }
    }
}

/// Whether `path` is that of an RPC whose client keeps its request open: `Play`, or reflection.
pub fn streams_requests(path: &str) -> bool {
    path == PLAY_PATH || path.starts_with("/grpc.reflection.")
}

/// The open calls of one listener, by kind: in all, and for each address.
#[derive(Clone)]
pub struct ListenerCalls([Arc<Tally<ClientAddress>>; KINDS]);

/// The room that one connection has left for calls, by kind.
#[derive(Clone)]
pub struct ConnectionCalls([Arc<Semaphore>; KINDS]);

/// What the requests of a session count against. The listener puts it among the extensions of the
/// request that opens one. A session on an embedder's own listener has shares to itself.
#[derive(Clone, Default)]
pub struct SessionShares {
    pub listener: ListenerCalls,
    pub connection: ConnectionCalls,
}

/// One call, which is counted until this is dropped.
pub struct OpenCall {
    _on_connection: OwnedSemaphorePermit,
    _on_listener: Counted<ClientAddress>,
}

impl Default for ListenerCalls {
    fn default() -> Self {
        Self([(); KINDS].map(|()| Tally::new(limits::OPEN_CALLS, limits::OPEN_CALLS_PER_ADDRESS)))
    }
}

impl Default for ConnectionCalls {
    fn default() -> Self {
        Self([(); KINDS].map(|()| Arc::new(Semaphore::new(limits::OPEN_CALLS_PER_CONNECTION))))
    }
}

impl ListenerCalls {
    /// Counts a call, unless its kind's share is used up. A full connection is the caller's own
    /// doing, just as a full address is, so both give [`Full::ForKey`].
    pub fn open(
        &self,
        kind: CallKind,
        connection: &ConnectionCalls,
        address: Option<ClientAddress>,
    ) -> Result<OpenCall, Full> {
        let share = kind as usize;
        let permit = connection.0[share].clone().try_acquire_owned().map_err(|_| Full::ForKey)?;
        let counted = self.0[share].open(address)?;
        Ok(OpenCall { _on_connection: permit, _on_listener: counted })
    }
}

#[cfg(test)]
mod tests {
    use prost_reflect::DescriptorPool;

    use super::*;

    #[test]
    fn every_streaming_method_is_a_stream_and_three_methods_are_moves() {
        let mut moves = Vec::new();
        for descriptors in [
            crate::proto::FILE_DESCRIPTOR_SET,
            tonic_health::pb::FILE_DESCRIPTOR_SET,
            tonic_reflection::pb::v1::FILE_DESCRIPTOR_SET,
            tonic_reflection::pb::v1alpha::FILE_DESCRIPTOR_SET,
        ] {
            for service in DescriptorPool::decode(descriptors).unwrap().services() {
                for method in service.methods() {
                    let path = format!("/{}/{}", service.full_name(), method.name());
                    let kind = CallKind::of(&path);
                    assert_eq!(kind == CallKind::Stream, method.is_server_streaming(), "{path}");
                    assert_eq!(streams_requests(&path), method.is_client_streaming(), "{path}");
                    if kind == CallKind::Move {
                        moves.push(method.name().to_owned());
                    }
                }
            }
        }
        assert_eq!(moves, ["SubmitSecret", "Guess", "Resign"]);
    }

    #[test]
    fn a_listener_that_is_full_of_streams_and_reads_has_room_for_a_move() {
        let listener = ListenerCalls::default();
        let open = |kind| listener.open(kind, &ConnectionCalls::default(), None);
        let mut held = Vec::new();
        for kind in [CallKind::Stream, CallKind::Other] {
            held.extend((0..limits::OPEN_CALLS).map(|_| open(kind).unwrap()));
            assert_eq!(open(kind).err(), Some(Full::InAll));
        }
        assert!(open(CallKind::Move).is_ok());
    }
}
