//! Applying a batch of transactions to SQLite, one row change at a time, with one fsync.

use rusqlite::{Connection, Result, TransactionBehavior, params_from_iter};

use super::{Database, identity};
use crate::{
    clock::Clock,
    store::engine::{Action, Change, Transaction, Value, Verdict},
};

/// Commits a batch. After a failure, `last_sql` is the statement that was run last.
pub fn commit(
    database: &mut Database,
    batch: &[Transaction],
    clock: &dyn Clock,
    last_sql: &mut String,
) -> Result<Vec<Verdict>> {
    let commit = database.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let changes_before = commit.total_changes();
    let mut statements = Statements { connection: &commit, sql: last_sql };
    let verdicts = batch.iter().map(|transaction| statements.apply(transaction, clock));
    let verdicts = verdicts.collect::<Result<_>>()?;
    // A commit that changes nothing costs no fsync, and is not counted.
    let has_changes = commit.total_changes() != changes_before;
    let count = has_changes.then(|| identity::count_commit(&commit)).transpose()?;
    commit.commit()?;
    if let Some(count) = count {
        database.witness_commit(count);
    }
    Ok(verdicts)
}

struct Statements<'a> {
    connection: &'a Connection,
    /// The text of the statement in hand. It is kept to save an allocation for each.
    sql: &'a mut String,
}

impl Statements<'_> {
    fn apply(&mut self, transaction: &Transaction, clock: &dyn Clock) -> Result<Verdict> {
        if transaction.expires_at.is_some_and(|expiry| clock.now() > expiry) {
            return Ok(Verdict::Conflict);
        }
        for condition in &transaction.conditions {
            if !self.run(condition)? {
                return Ok(Verdict::Conflict);
            }
        }
        for change in &transaction.changes {
            self.run(change)?;
        }
        Ok(Verdict::Applied)
    }

    /// Runs one step, and says whether it gave a row, as a condition does when it holds.
    fn run(&mut self, change: &Change) -> Result<bool> {
        self.write_sql(change);
        let arguments = params_from_iter(change.cells().map(|(_, value)| value));
        self.connection.prepare_cached(self.sql)?.exists(arguments)
    }

    fn write_sql(&mut self, Change { table, action, values, filter }: &Change) {
        self.sql.clear();
        match action {
            Action::Require => self.sql.extend(["SELECT 1 FROM ", table.name()]),
            Action::Delete => self.sql.extend(["DELETE FROM ", table.name()]),
            Action::Update => {
                self.sql.extend(["UPDATE ", table.name(), " SET "]);
                self.write_list(values, " = ?", ", ");
            }
            Action::Insert => {
                self.sql.extend(["INSERT INTO ", table.name(), " ("]);
                self.write_list(values, "", ", ");
                self.sql.push_str(") VALUES (?");
                self.sql.extend(std::iter::repeat_n(", ?", values.len() - 1));
                self.sql.push(')');
            }
        }
        if !filter.is_empty() {
            self.sql.push_str(" WHERE ");
            self.write_list(filter, " = ?", " AND ");
        }
    }

    /// Writes the cells' column names, each followed by `suffix`.
    fn write_list(&mut self, cells: &[(&str, Value)], suffix: &str, separator: &str) {
        for (place, (column, _)) in cells.iter().enumerate() {
            self.sql.extend([if place == 0 { "" } else { separator }, column, suffix]);
        }
    }
}
