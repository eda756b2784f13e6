use ractor::RpcReplyPort;
use tokio::sync::OwnedSemaphorePermit;
use tracing::Span;

use super::{Result, RoomError, Snapshot, Subscription, Watch};
use crate::game::{Attempt, Code, Command, PlayerKey};

pub type Reply<T> = RpcReplyPort<Result<T>>;

/// A room actor's one message.
pub struct Call {
    pub request: Request,
    /// The caller's span, if it has one, so that the room's log lines carry its trace.
    pub trace: Span,
    /// A place in the room's queue. It travels with the request, because a caller that hangs up
    /// does not take its request back.
    pub place: OwnedSemaphorePermit,
}

pub enum Request {
    Look {
        viewer: Option<PlayerKey>,
        reply: Reply<Snapshot>,
    },
    Play {
        player: PlayerKey,
        command: Command,
        reply: Reply<Snapshot>,
    },
    Guess {
        player: PlayerKey,
        guess: Code,
        turn: Option<u32>,
        reply: Reply<Attempt>,
    },
    Watch {
        watch: Watch,
        reply: Reply<Subscription>,
    },
    Abort {
        reply: Reply<Snapshot>,
    },
    /// The store's alarm for this room rang.
    Alarm {
        reply: Reply<()>,
    },
}

impl Request {
    pub fn caller(&self) -> Option<PlayerKey> {
        match *self {
            Self::Look { viewer, .. } | Self::Watch { watch: Watch { viewer, .. }, .. } => viewer,
            Self::Play { player, .. } | Self::Guess { player, .. } => Some(player),
            Self::Abort { .. } | Self::Alarm { .. } => None,
        }
    }

    pub fn refuse(self, error: RoomError) {
        match self {
            Self::Look { reply, .. } | Self::Play { reply, .. } | Self::Abort { reply } => {
                _ = reply.send(Err(error))
            }
            Self::Guess { reply, .. } => _ = reply.send(Err(error)),
            Self::Watch { reply, .. } => _ = reply.send(Err(error)),
            Self::Alarm { reply } => _ = reply.send(Err(error)),
        }
    }
}
