//! What stands between a receiver of results and the newest: its backlog, and its last failure.

use super::{
    Result, Store, Transaction,
    engine::{Lane, cells},
    tables::Table,
};
use crate::{game::Time, limits};

/// The results that a consumer has yet to handle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backlog {
    /// At most [`limits::ROWS_COUNTED`].
    pub results: u32,
    /// When the oldest of their matches ended.
    pub since: Option<Time>,
}

/// Why the next result has not been delivered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeliveryFailure {
    /// How often it has failed in a row.
    pub tries: u32,
    pub cause: String,
    pub retry_at: Time,
}

impl Store {
    pub async fn backlog_after(&self, position: i64) -> Result<Backlog> {
        let sql = "SELECT count(*), min(ended_at)
                   FROM (SELECT ended_at FROM picafija.results WHERE position > $1
                         ORDER BY position LIMIT $2) AS waiting";
        let rows =
            self.read(Lane::Bulk, sql, vec![position.into(), limits::ROWS_COUNTED.into()]).await?;
        Ok(Backlog { results: rows[0].get(0)?, since: rows[0].get(1)? })
    }

    /// A receiver's last failure, or `None` if its last delivery succeeded.
    pub async fn delivery_failure(&self, consumer: &str) -> Result<Option<DeliveryFailure>> {
        let sql =
            "SELECT tries, cause, retry_at FROM picafija.delivery_failures WHERE consumer = $1";
        let Some(row) = self.read_row(Lane::Bulk, sql, vec![consumer.into()]).await? else {
            return Ok(None);
        };
        let cause: &str = row.get(1)?;
        Ok(Some(DeliveryFailure { tries: row.get(0)?, cause: cause.into(), retry_at: row.get(2)? }))
    }
}

/// These rows change only together with their consumer's, so they need no conditions.
impl Transaction {
    pub fn replace_delivery_failure(
        &mut self,
        consumer: &str,
        old: Option<&DeliveryFailure>,
        new: &DeliveryFailure,
    ) {
        let its_row = cells! { consumer: consumer };
        let values = cells! { tries: new.tries, cause: new.cause.as_str(), retry_at: new.retry_at };
        match old {
            Some(_) => self.update(Table::DeliveryFailures, its_row, values),
            None => self.insert(Table::DeliveryFailures, [its_row, values].concat()),
        }
    }

    pub fn clear_delivery_failure(&mut self, consumer: &str) {
        self.delete(Table::DeliveryFailures, cells! { consumer: consumer });
    }
}
