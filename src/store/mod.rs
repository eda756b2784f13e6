//! Where each room's log is kept.

mod change;
#[cfg(test)]
pub mod faulty;
mod gathering;
mod page;
mod peers;
mod platform;
#[cfg(feature = "postgres")]
pub mod postgres;
pub mod record;
pub mod sqlite;
#[cfg(test)]
mod tests;

use std::time::Duration;

use async_trait::async_trait;

pub use self::{
    page::{Page, Query, Stage},
    peers::{Held, Peers},
    platform::{Cursor, Ended, Pass, Results, Ticket},
};
use crate::game::{Deadline, Entry, PlayerKey, RoomCode, Setup, Time};

/// A write that returns `Ok` is durable.
#[async_trait]
pub trait Store: Send + Sync + 'static {
    /// `Conflict` if the code is taken.
    async fn create(&self, room: &NewRoom) -> Result<()>;

    async fn load(&self, code: RoomCode) -> Result<Option<StoredRoom>>;

    /// Adds all of the entries or none. `Conflict` if the log already has the first one's `seq`.
    async fn append(&self, append: Append<'_>) -> Result<()>;

    /// Quick match, in one step. Returns the unfinished listed room of `otherwise`'s creator, or
    /// else holds for them the seat of whoever has waited longest under the same rules, or else
    /// creates `otherwise`.
    async fn find_match(&self, otherwise: &NewRoom) -> Result<RoomCode>;

    /// Notes that the creators of these listed rooms are still there.
    async fn keep_waiting(&self, rooms: Vec<RoomCode>) -> Result<()>;

    /// Rooms, newest first.
    async fn list(&self, query: Query) -> Result<Page>;

    /// The room that has the ticket's id, and the ticket that it was made with. If there is none,
    /// `otherwise` becomes that room.
    async fn create_once(
        &self,
        ticket: &Ticket,
        otherwise: &NewRoom,
    ) -> Result<(StoredRoom, Ticket)>;

    /// Lets each token, known by its hash, play as one of the room's players.
    async fn add_passes(&self, room: RoomId, passes: Vec<(PlayerKey, PlayerKey)>) -> Result<()>;

    async fn find_pass(&self, token: PlayerKey) -> Result<Option<Pass>>;

    /// A batch of ended matches. Their order is fixed, and none can later appear before another.
    async fn results(&self, after: Option<Cursor>) -> Result<Results>;

    /// Deletes a batch of the matches that ended over `age` ago, in the order of
    /// [`Store::results`], and says how many.
    async fn prune(&self, age: Duration) -> Result<usize>;

    /// Takes a batch of the rooms whose alarm is due. Each rings again later, and ever more
    /// rarely, until [`Store::reset_alarm`] answers it.
    async fn claim_alarms(&self) -> Result<Vec<RoomCode>>;

    /// Moves a room's alarm to its deadline as of `seq`, unless a later append has set it.
    async fn reset_alarm(&self, room: RoomId, seq: u32, at: Time) -> Result<()>;

    /// Notes that the service is alive, and returns when it last came back from an outage.
    async fn pulse(&self) -> Result<Time>;

    /// `None` if no other node can write here.
    fn peers(&self) -> Option<&dyn Peers> {
        None
    }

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
pub struct Append<'a> {
    pub room: RoomId,
    #[cfg_attr(not(feature = "postgres"), allow(dead_code))]
    pub code: RoomCode,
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
