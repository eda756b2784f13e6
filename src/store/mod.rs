//! Rows in and out, on SQLite or PostgreSQL. It holds no policy.
//!
//! [`Store`] is the way in. Each file below covers one thing that is stored: it adds that thing's
//! reads to [`Store`], and its writes to [`Transaction`]. A caller reads, decides, builds a
//! transaction that requires what it read to be still so, and hands it to [`Store::commit`].
//! The [`engine`] underneath only runs queries and applies transactions.

mod alarms;
mod challenges;
mod checksum;
mod codes;
mod consumers;
mod counters;
mod counts;
mod deliveries;
pub mod engine;
mod erasure;
#[cfg(test)]
pub mod faults;
mod group_commit;
mod histories;
mod lanes;
mod leaderboards;
mod listings;
mod lists;
mod logs;
mod peers;
mod platform;
#[cfg(feature = "postgres")]
pub mod postgres;
mod profiles;
mod public_matches;
mod puzzles;
mod ratings;
pub mod record;
mod requests;
mod results;
mod rooms;
mod seeks;
pub mod sqlite;
pub mod tables;
#[cfg(test)]
mod tests;
mod tokens;
mod tournaments;
mod upgrade;
mod uptime;

use std::sync::{Arc, atomic::AtomicI64};

use tracing::Instrument;

#[cfg(any(test, feature = "postgres"))]
pub use self::peers::News;
pub use self::{
    alarms::{AlarmChange, AlarmOwners, DueAlarm},
    consumers::ConsumerState,
    deliveries::{Backlog, DeliveryFailure},
    engine::{Transaction, Urgency},
    histories::{History, HistoryId},
    leaderboards::BoardPlace,
    lists::{Page, RoomFilter, Stages},
    logs::{Head, RoomId, StoredRoom, Tail},
    peers::{Headcount, Notice, Peers, PresenceChanges},
    platform::{ExternalRef, SeatGrant},
    profiles::StoredProfile,
    ratings::{Pair, RatingChanges},
    requests::RequestKey,
    results::{Cursor, Ending, StoredResult},
    rooms::{Append, NewRoom},
    seeks::{SeekId, StoredSeek},
    tokens::{Holder, StoredToken, TokenHash},
    tournaments::{StoredTournament, TournamentFilter, TournamentId, TournamentOutline, Whose},
};
use self::{
    engine::{Engine, FromValue, Lane, Row, Value},
    group_commit::GroupCommit,
    lanes::Lanes,
};
use crate::metrics::Commits;

/// The stored format that this version writes, and the newest that it reads.
pub const FORMAT: u32 = 2;

/// An open database whose format is current.
pub struct Store {
    lanes: Lanes,
    writes: GroupCommit,
    peers: Option<Arc<dyn Peers>>,
    /// The last id that this node gave a room or a tournament.
    last_room_id: AtomicI64,
    /// What a test has a room's actor do between committing and publishing, such as panic.
    #[cfg(test)]
    pub after_append: std::sync::OnceLock<Box<dyn Fn() + Send + Sync>>,
}

pub type Result<T> = std::result::Result<T, StoreError>;

/// Why a read or a write failed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    /// Another writer came first. Nothing was written.
    #[error("another writer came first")]
    Conflict,
    /// A write may or may not have happened. The store has logged the cause.
    #[error("the store is unavailable")]
    Unavailable,
    #[error("stored data is damaged: {0}")]
    Damaged(String),
    /// The room needs a later format than [`FORMAT`].
    #[error("a newer picafija wrote the room")]
    TooNew,
}

/// Why a database could not be opened, in words for the operator.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("{0}")]
    BadAddress(String),
    #[error("another picafija server is using it")]
    InUse,
    #[error("a newer picafija wrote it (format {0}; this one reads up to {FORMAT})")]
    TooNew(u32),
    /// It may work later, with nothing changed.
    #[error("{0}")]
    Unavailable(String),
    /// It will not work until someone mends it.
    #[error("{0}")]
    Unusable(String),
}

impl From<StoreError> for OpenError {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Conflict | StoreError::Unavailable => Self::Unavailable(error.to_string()),
            StoreError::Damaged(_) | StoreError::TooNew => Self::Unusable(error.to_string()),
        }
    }
}

impl Store {
    /// Starts using a database, and finishes any upgrade of its rows to the current format.
    pub async fn open(engine: Engine, commits: Commits) -> Result<Self> {
        let store = Self {
            lanes: Lanes::start(engine.reader, engine.peers.is_some()),
            writes: GroupCommit::start(engine.writer, commits),
            peers: engine.peers,
            last_room_id: AtomicI64::new(0),
            #[cfg(test)]
            after_append: std::sync::OnceLock::new(),
        };
        store.finish_upgrade().await?;
        store.find_last_room_id().await?;
        Ok(store)
    }

    /// Applies a transaction. When this returns `Ok`, it is on disk.
    pub async fn commit(&self, transaction: Transaction) -> Result<()> {
        debug_assert!(transaction.changes_each_row_once());
        self.lanes.check_reachable()?;
        self.writes.commit(transaction).instrument(tracing::trace_span!("commit")).await
    }

    /// Has `hear` called with the notices of this node's own commits. Only the first call counts.
    pub fn listen(&self, hear: impl Fn(Notice) + Send + Sync + 'static) {
        _ = self.writes.listener.set(Box::new(hear));
    }

    /// The other nodes, or `None` if only this one can write here.
    pub fn peers(&self) -> Option<&dyn Peers> {
        self.peers.as_deref()
    }

    /// Finishes the writes that are queued, refuses any more, and lets go of the database.
    pub async fn close(&self) {
        if let Some(peers) = self.peers() {
            peers.leave().await;
        }
        self.writes.close().await;
    }

    async fn read(&self, lane: Lane, sql: &'static str, arguments: Vec<Value>) -> Result<Vec<Row>> {
        self.lanes.read(lane, sql, arguments).await
    }

    /// The first row of a query's answer, if it has any.
    async fn read_row(
        &self,
        lane: Lane,
        sql: &'static str,
        arguments: Vec<Value>,
    ) -> Result<Option<Row>> {
        Ok(self.read(lane, sql, arguments).await?.into_iter().next())
    }

    /// The first cell of that row.
    async fn read_cell<T: for<'a> FromValue<'a>>(
        &self,
        lane: Lane,
        sql: &'static str,
        arguments: Vec<Value>,
    ) -> Result<Option<T>> {
        self.read_row(lane, sql, arguments).await?.map(|row| row.get(0)).transpose()
    }
}
