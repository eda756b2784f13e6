//! What a store that several nodes share must also do.

use async_trait::async_trait;

use super::{Result, RoomId};
use crate::game::{BySeat, Entry, RoomCode};

#[async_trait]
pub trait Peers: Send + Sync {
    /// The room's entries after `seq`. `Conflict` if the room has been deleted.
    async fn since(&self, room: RoomId, seq: u32) -> Result<Vec<Entry>>;

    /// The seats that have a stream open on another node.
    async fn connected(&self, code: RoomCode) -> Result<BySeat<bool>>;

    /// Tells the others who is connected here, for every room in memory. Returns news of those
    /// that have any.
    async fn compare(&self, rooms: &[Held]) -> Result<Vec<News>>;

    /// Calls `hear` with rooms that another node has just changed. It may miss any, and never returns.
    async fn listen(&self, hear: &(dyn Fn(RoomCode) + Sync));
}

/// What this node has of a room.
#[cfg_attr(not(feature = "postgres"), allow(dead_code))]
pub struct Held {
    pub code: RoomCode,
    pub seq: u32,
    pub connected: BySeat<bool>,
}

pub struct News {
    pub code: RoomCode,
    pub behind: bool,
    pub elsewhere: BySeat<bool>,
}
