//! How nodes that share a database hear of each other's moves and players.
//!
//! No stored outcome depends on it. It makes streams prompt, carries presence, and tells a node to
//! forget what it knew of a token.

use async_trait::async_trait;

use super::Result;
use crate::game::{BySeat, ProfileId, RoomCode};

/// The other nodes.
#[async_trait]
pub trait Peers: Send + Sync + 'static {
    /// Calls `hear` with each notice as it is sent. It may miss any, and never returns.
    async fn listen(&self, hear: &(dyn Fn(Notice) + Sync));

    /// Says that this node is alive and whose presence on it has changed, and returns the news
    /// since the last exchange. That includes the notices that `listen` missed.
    async fn exchange(&self, presence: &PresenceChanges) -> Result<News>;

    /// The seats of a room that have a stream open on another node.
    async fn connected(&self, code: RoomCode) -> Result<BySeat<bool>>;

    /// Whether a player has a stream open on another node.
    async fn is_online(&self, player: ProfileId) -> Result<bool>;

    /// Counts the nodes and their players, this one's included, as of each one's last exchange.
    async fn headcount(&self) -> Result<Headcount>;

    /// Says that nobody is connected to this node any more.
    async fn leave(&self);
}

/// How many nodes are alive, and how many players have a stream open on any.
#[derive(Clone, Copy, Debug, Default)]
pub struct Headcount {
    pub nodes: u32,
    pub players: u32,
}

/// Who has come to this node or left it.
#[derive(Debug)]
#[cfg_attr(not(feature = "postgres"), expect(dead_code))]
pub struct PresenceChanges {
    /// Rooms, each with the seats that now have a stream open here.
    pub rooms: Vec<(RoomCode, BySeat<bool>)>,
    /// Players, each with whether they now have any stream open here.
    pub players: Vec<(ProfileId, bool)>,
}

/// A hint that something may have changed. It may come more than once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A room's log may have reached `seq`.
    Moved { code: RoomCode, seq: u32 },
    /// A player has connected to a room, or left it.
    #[cfg_attr(not(feature = "postgres"), expect(dead_code))]
    Presence { code: RoomCode },
    /// A room that a player may not be following has news for them: a seat, a challenge, a rating's
    /// change or the offer of a rematch.
    ForPlayer { code: RoomCode, player: ProfileId },
    /// A player has been banned or erased, or has had a token revoked.
    Access { player: ProfileId },
    /// A seeker or a waiter has come, or a seeker has gone or been paired.
    Queue,
}

impl Notice {
    /// The `seq` of a room whose rows have been changed around its actor. It is past every event.
    pub const REWRITTEN: u32 = u32::MAX;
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
