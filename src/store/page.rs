//! Listing rooms.

use super::{
    RoomId, StoredRoom,
    record::{self, RoomRows},
};
use crate::game::PlayerKey;

#[derive(Clone, Copy, Debug)]
pub struct Query {
    pub player: Option<PlayerKey>,
    pub stage: Option<Stage>,
    /// Where the last page ended.
    pub before: Option<RoomId>,
    pub size: u32,
}

/// A match's phase, as the tables number it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Waiting = 1,
    Choosing = 2,
    Playing = 3,
    Ended = 4,
}

#[derive(Debug)]
pub struct Page {
    pub rooms: Vec<StoredRoom>,
    pub next: Option<RoomId>,
}

impl Page {
    /// From up to one room more than the page holds. A damaged room is logged and left out.
    pub(super) fn of(mut found: Vec<RoomRows>, size: u32) -> Self {
        let has_more = found.len() > size as usize;
        found.truncate(size as usize);
        let next = found.last().map(|rows| rows.id).filter(|_| has_more);
        Self { rooms: found.iter().filter_map(record::decode_or_log).collect(), next }
    }
}
