//! Where each room's log is kept.

mod change;
mod record;
pub mod sqlite;
#[cfg(test)]
pub mod tests;

use async_trait::async_trait;

use self::record::RoomRows;
use crate::game::{Deadline, Entry, PlayerKey, RoomCode, Setup, Time};

/// A write that returns `Ok` is durable.
#[async_trait]
pub trait Store: Send + Sync + 'static {
    /// `Conflict` if the code is taken.
    async fn create(&self, room: &NewRoom) -> Result<()>;

    async fn load(&self, code: RoomCode) -> Result<Option<StoredRoom>>;

    /// Adds all of the entries or none. `Conflict` if the log already has the first one's `seq`.
    async fn append(&self, room: RoomId, append: Append<'_>) -> Result<()>;

    /// Quick match, in one step. Returns the player's own unfinished listed room, or else holds
    /// for them the seat of whoever has waited longest under the same rules, or else creates
    /// `otherwise`.
    async fn find_match(&self, player: PlayerKey, otherwise: &NewRoom) -> Result<RoomCode>;

    /// Notes that the creators of these listed rooms are still there.
    async fn keep_waiting(&self, rooms: Vec<RoomCode>) -> Result<()>;

    /// Rooms, newest first.
    async fn list(&self, query: Query) -> Result<Page>;

    /// Takes a batch of the rooms whose alarm is due. Each rings again later, and ever more
    /// rarely, until [`Store::reset_alarm`] answers it.
    async fn claim_alarms(&self) -> Result<Vec<RoomCode>>;

    /// Moves a room's alarm to its deadline as of `seq`, unless a later append has set it.
    async fn reset_alarm(&self, room: RoomId, seq: u32, at: Time) -> Result<()>;

    /// Notes that the service is alive, and returns when it last came back from an outage.
    async fn pulse(&self) -> Result<Time>;

    /// Finishes the writes that are queued, and refuses any more.
    async fn close(&self);
}

pub type Result<T> = std::result::Result<T, StoreError>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    /// Another writer came first. Nothing was written.
    #[error("another writer came first")]
    Conflict,
    /// A write may or may not have happened. The store has logged the cause.
    #[error("the store is unavailable")]
    Unavailable,
    #[error("the room's stored data is damaged: {0}")]
    Damaged(String),
}

/// The store's own key for a room. Rooms that are live together have neighbouring keys, which
/// keeps their writes on the same few pages however many matches are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoomId(pub i64);

#[derive(Debug, PartialEq, Eq)]
pub struct StoredRoom {
    pub id: RoomId,
    pub code: RoomCode,
    pub setup: Setup,
    pub log: Vec<Entry>,
}

#[derive(Debug)]
pub struct NewRoom {
    pub code: RoomCode,
    pub setup: Setup,
    pub log: Vec<Entry>,
    pub alarm: Alarm,
}

#[derive(Clone, Copy, Debug)]
pub struct Query {
    pub player: PlayerKey,
    /// Where the last page ended.
    pub before: Option<RoomId>,
    pub size: u32,
}

#[derive(Debug)]
pub struct Page {
    pub rooms: Vec<StoredRoom>,
    pub next: Option<RoomId>,
}

impl Page {
    /// From up to one room more than the page holds. A damaged room is logged and left out.
    fn of(mut found: Vec<RoomRows>, size: u32) -> Self {
        let has_more = found.len() > size as usize;
        found.truncate(size as usize);
        let decode = |rows: &RoomRows| {
            record::decode_room(rows)
                .inspect_err(|error| tracing::error!(room = rows.code, "{error}"))
                .ok()
        };
        let next = found.last().map(|rows| rows.id).filter(|_| has_more);
        Self { rooms: found.iter().filter_map(decode).collect(), next }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Append<'a> {
    pub entries: &'a [Entry],
    pub alarm: Alarm,
    /// A room that these entries announce, created with them or not at all.
    pub rematch: Option<&'a NewRoom>,
}

/// What an append does to the time at which the store wakes its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alarm {
    Keep,
    Set(Deadline),
    Clear,
}

impl Alarm {
    /// An alarm may ring early but never late, so a deadline that only moves on costs no write.
    /// That leaves a guess with one row to insert.
    pub fn between(before: Option<Deadline>, after: Option<Deadline>) -> Self {
        match (before, after) {
            (_, None) => Self::Clear,
            (Some(old), Some(new)) if old.at <= new.at && old.is_clock == new.is_clock => {
                Self::Keep
            }
            (_, Some(new)) => Self::Set(new),
        }
    }
}
