//! What a database must do for the store: run queries, and apply transactions.
//!
//! An engine knows nothing of rooms. Everything that the server stores is written once, above this
//! seam, as portable queries and as lists of row changes.

mod transaction;
mod value;

use std::sync::Arc;

use async_trait::async_trait;

pub(crate) use self::transaction::cells;
pub use self::{
    transaction::{Action, Cells, Change, Transaction, Urgency},
    value::{FromValue, Row, Value},
};
use super::Peers;

/// An open database.
#[derive(Clone)]
pub struct Engine {
    pub reader: Arc<dyn Reader>,
    pub writer: Arc<dyn Writer>,
    /// `None` if no other node can write to it.
    pub peers: Option<Arc<dyn Peers>>,
}

/// The reading half of a database. Unless the database is in memory, no read waits for a write.
#[async_trait]
pub trait Reader: Send + Sync + 'static {
    /// Runs one query for each list of arguments, and gives each list's rows.
    ///
    /// The query is in the SQL that SQLite and PostgreSQL share. It names tables as
    /// `picafija.rooms`, and arguments as `$1`. No argument is null.
    async fn read(
        &self,
        lane: Lane,
        sql: &'static str,
        arguments: Vec<Vec<Value>>,
    ) -> Vec<Result<Vec<Row>, Failure>>;

    /// Text that stays the same across restarts, and changes when the database may have gone back
    /// to an earlier state.
    async fn identity(&self) -> Result<String, Failure>;
}

/// The writing half of a database.
#[async_trait]
pub trait Writer: Send + Sync + 'static {
    /// Applies each transaction whose conditions hold, in one durable commit.
    async fn commit(&self, batch: Arc<[Transaction]>) -> Result<Vec<Disposition>, Failure>;

    /// Lets go of the database.
    async fn close(&self);
}

/// A connection for one kind of read, so that no kind can hold up another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// The uptime and the history, by which clocks are judged.
    Status,
    /// The logs and alarms of rooms in play.
    Play,
    /// Tokens, profiles, request ids and quick match.
    Lookup,
    /// Lists, leaderboards, results and upgrades.
    Bulk,
}

impl Lane {
    /// In the order of their numbers.
    pub const ALL: [Self; 4] = [Self::Status, Self::Play, Self::Lookup, Self::Bulk];
}

/// What came of one transaction in a commit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Disposition {
    Applied,
    /// A condition did not hold, or it had expired. Nothing of it was written.
    Conflict,
    /// It was not tried, because an earlier one in the commit touches the same row.
    #[cfg_attr(not(feature = "postgres"), expect(dead_code))]
    Deferred,
}

/// Why a read or a whole commit failed. A cause never quotes a row, which may hold a secret.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// A transaction collided with another, over a unique key or in a deadlock. Nothing was written.
    #[error("two transactions collided")]
    Collision,
    /// A page of the database is corrupt. Nothing was written.
    #[error("{0}")]
    Damaged(String),
    /// The database is there, and could not do it: it is locked, full or failing.
    #[error("{0}")]
    Refused(String),
    /// The database did not answer. A commit may or may not have been made.
    #[error("{0}")]
    Unreachable(String),
}
