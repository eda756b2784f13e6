//! How far each consumer of results has come, and which node runs it.

use super::{
    Cursor, Result, Store, Transaction,
    engine::{Lane, cells},
    tables::Table,
};
use crate::{game::Time, limits};

/// One consumer's row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ConsumerState {
    /// The position of the last result that it has handled, or 0.
    pub position: i64,
    /// That result's cursor, if it is known.
    pub cursor: Option<Cursor>,
    /// The node that last ran it.
    pub holder: i64,
    /// Until when no other node may.
    pub lease_until: Time,
}

impl ConsumerState {
    /// A consumer that has never run.
    pub const NEW: Self = Self { position: 0, cursor: None, holder: 0, lease_until: Time::EPOCH };

    /// Whether a node other than `node` has it to itself. A lease that ends further off than any is
    /// given for shows that the time was set back.
    pub fn is_leased_to_another(&self, node: i64, now: Time) -> bool {
        let is_leased =
            now < self.lease_until && self.lease_until <= now + 2 * limits::CONSUMER_LEASE;
        is_leased && self.holder != node
    }
}

impl Store {
    /// A consumer's row, or `None` if it has never run.
    pub async fn consumer(&self, name: &str) -> Result<Option<ConsumerState>> {
        let sql = "SELECT position, cursor, holder, lease_until FROM picafija.consumers
                   WHERE name = $1";
        let Some(row) = self.read_row(Lane::Bulk, sql, vec![name.into()]).await? else {
            return Ok(None);
        };
        let cursor: Option<&str> = row.get(1)?;
        Ok(Some(ConsumerState {
            position: row.get(0)?,
            cursor: cursor.and_then(Cursor::parse),
            holder: row.get(2)?,
            lease_until: row.get(3)?,
        }))
    }
}

impl Transaction {
    /// Adds a consumer that begins after `position`, unless it has a row.
    pub fn ensure_consumer(&mut self, name: &str, position: i64) {
        let ConsumerState { holder, lease_until, .. } = ConsumerState::NEW;
        let values =
            cells! { name: name, position: position, holder: holder, lease_until: lease_until };
        self.ensure(Table::Consumers, values);
    }

    /// Replaces a consumer's row. It is a conflict if the row is no longer `old`, so effects in the
    /// same transaction happen exactly once.
    pub fn replace_consumer(&mut self, name: &str, old: Option<ConsumerState>, new: ConsumerState) {
        let cursor = new.cursor.map(|cursor| cursor.to_string());
        let mut values = cells! {
            position: new.position,
            cursor: cursor.as_deref(),
            holder: new.holder,
            lease_until: new.lease_until,
        };
        let Some(ConsumerState { position, holder, lease_until, .. }) = old else {
            values.extend(cells! { name: name });
            return self.insert(Table::Consumers, values);
        };
        self.require(
            Table::Consumers,
            cells! { name: name, position: position, holder: holder, lease_until: lease_until },
        );
        self.update(Table::Consumers, cells! { name: name }, values);
    }
}
