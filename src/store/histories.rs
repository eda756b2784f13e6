//! Histories: the stretches of a database's life in which nothing was undone.
//!
//! A restore or a failover may undo commits that clients have seen. A new history then begins, and
//! whoever resumes from the old one is told to start afresh.

use std::fmt;

use super::{
    Result, Store, StoreError, Transaction,
    engine::{FromValue, Lane, Value, cells},
    tables::Table,
};

/// A history's name. It is random, because a count would repeat after a restore.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HistoryId(pub u64);

/// One history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    /// Its place among this database's histories, from 1.
    pub number: i64,
    pub id: HistoryId,
    /// The database's identity when it began.
    pub identity: String,
}

impl Store {
    /// Text that changes when the database may have gone back to an earlier state.
    pub async fn identity(&self) -> Result<String> {
        self.lanes.identity().await
    }

    /// The history in force, or `None` before the first has begun.
    pub async fn newest_history(&self) -> Result<Option<History>> {
        let sql =
            "SELECT number, id, identity FROM picafija.histories ORDER BY number DESC LIMIT 1";
        let Some(row) = self.read_row(Lane::Status, sql, Vec::new()).await? else {
            return Ok(None);
        };
        let identity: &str = row.get(2)?;
        Ok(Some(History { number: row.get(0)?, id: row.get(1)?, identity: identity.into() }))
    }

    /// Begins a history. It is a conflict if another node has begun the one with its number.
    pub async fn begin_history(&self, history: &History) -> Result<()> {
        let results_before = match self.last_result_position().await {
            // Too few makes a platform read some results again. Too many would make it skip some.
            Err(StoreError::Damaged(_)) => 0,
            position => position?,
        };
        let mut transaction = Transaction::default();
        transaction.insert(
            Table::Histories,
            cells! {
                number: history.number,
                id: history.id,
                identity: history.identity.as_str(),
                results_before: results_before,
            },
        );
        self.commit(transaction).await
    }

    /// The position of the last result that this database has from a history, or `None` if the
    /// history is not one of its own. For the history in force it is `i64::MAX`.
    pub async fn end_of_history(&self, id: HistoryId) -> Result<Option<i64>> {
        let sql = "SELECT later.results_before FROM picafija.histories AS asked
                   LEFT JOIN picafija.histories AS later ON later.number = asked.number + 1
                   WHERE asked.id = $1";
        let Some(row) = self.read_row(Lane::Bulk, sql, vec![id.into()]).await? else {
            return Ok(None);
        };
        let end: Option<i64> = row.get(0)?;
        Ok(Some(end.unwrap_or(i64::MAX)))
    }
}

impl HistoryId {
    pub fn parse(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().map(Self)
    }
}

impl fmt::Display for HistoryId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromValue<'_> for HistoryId {
    fn from_value(value: &Value) -> Option<Self> {
        i64::from_value(value).map(|number| Self(number.cast_unsigned()))
    }
}

impl From<HistoryId> for Value {
    fn from(id: HistoryId) -> Self {
        Self::Integer(id.0.cast_signed())
    }
}
