//! How nodes that share a database hear of each other's moves and players.
//!
//! Nothing here is needed for a right answer. It makes streams prompt, and carries presence.

use async_trait::async_trait;

use super::Result;
use crate::game::{BySeat, RoomCode};

/// The other nodes.
#[async_trait]
pub trait Peers: Send + Sync + 'static {
    /// Calls `hear` with each notice as it is sent. It may miss any, and never returns.
    async fn listen(&self, hear: &(dyn Fn(Notice) + Sync));

    /// Says that this node is alive and whose presence on it has changed, and returns the news
    /// since the last exchange. That includes the notices that `listen` missed.
    async fn exchange(&self, presence: &[(RoomCode, BySeat<bool>)]) -> Result<News>;

    /// The seats of a room that have a stream open on another node.
    async fn connected(&self, code: RoomCode) -> Result<BySeat<bool>>;

    /// Says that nobody is connected to this node any more.
    async fn leave(&self);
}

/// A hint that something about a room has changed on another node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Its log may have reached `seq`.
    Moved { code: RoomCode, seq: u32 },
    /// A player has connected or left.
    #[cfg_attr(not(feature = "postgres"), expect(dead_code))]
    Presence { code: RoomCode },
}

/// What an exchange brings.
#[derive(Debug, Default)]
pub struct News {
    pub notices: Vec<Notice>,
    /// Whether a node has come or gone, which changes presence with no notice.
    pub nodes_changed: bool,
    /// Whether this node had been out of touch. It may have missed any notice, and the others may
    /// have forgotten its players.
    pub was_out_of_touch: bool,
}
