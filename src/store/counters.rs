//! Named numbers. Moving one on, on the condition that it has not moved, makes writers take turns.

use super::{
    Result, Store, Transaction,
    engine::{Lane, cells},
    tables::Table,
};

/// A counter, as it was read.
#[derive(Clone, Copy, Debug)]
pub struct Counter {
    name: &'static str,
    pub value: i64,
}

impl Store {
    /// A counter, or `None` if there is none by that name.
    pub(super) async fn counter(&self, name: &'static str) -> Result<Option<Counter>> {
        let sql = "SELECT value FROM picafija.counters WHERE name = $1";
        let row = self.read_row(Lane::Lookup, sql, vec![name.into()]).await?;
        row.map(|row| Ok(Counter { name, value: row.get(0)? })).transpose()
    }
}

impl Transaction {
    /// Sets a counter, or with `None` deletes it. It is a conflict if it has changed since it was read.
    pub(super) fn replace_counter(&mut self, old: Counter, new: Option<i64>) {
        self.require(Table::Counters, cells! { name: old.name, value: old.value });
        let its_row = cells! { name: old.name };
        match new {
            Some(value) => self.update(Table::Counters, its_row, cells! { value: value }),
            None => self.delete(Table::Counters, its_row),
        }
    }
}
