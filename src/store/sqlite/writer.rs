//! Applying a batch of transactions to SQLite, one row change at a time, with one fsync.

use rusqlite::{CachedStatement, Connection, Result, TransactionBehavior, params_from_iter};

use super::{
    Database,
    file::{self, CommitEffects},
};
use crate::{
    clock::Clock,
    store::engine::{Action, Cells, Change, Disposition, Transaction},
};

/// Commits a batch. After a step has failed, `failed_sql` is its statement.
pub fn commit(
    database: &mut Database,
    batch: &[Transaction],
    clock: &dyn Clock,
    failed_sql: &mut String,
) -> Result<Vec<Disposition>> {
    let commit = database.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let changes_before = commit.total_changes();
    let dispositions = {
        let mut steps = Steps { connection: &commit, prepared: Vec::new(), failed_sql };
        batch.iter().map(|transaction| steps.apply(transaction, clock)).collect::<Result<_>>()?
    };
    // A commit that changes nothing costs no fsync, and is not counted.
    let has_changes = commit.total_changes() != changes_before;
    let count = has_changes.then(|| count_commit(&commit)).transpose()?;
    commit.commit()?;
    let erased = batch.iter().filter_map(|transaction| transaction.erases).max();
    database.follow_up(CommitEffects { count, erased });
    Ok(dispositions)
}

/// Adds one to the file's count of commits, and returns it. `RETURNING` would build a temporary
/// table each time.
fn count_commit(connection: &Connection) -> Result<i64> {
    let sql = "UPDATE counters SET value = value + 1 WHERE name = 'commits'";
    connection.prepare_cached(sql)?.execute([])?;
    file::commits_so_far(connection)
}

/// Runs the steps of one commit.
struct Steps<'a> {
    connection: &'a Connection,
    /// Each statement so far, after the first step that needed it. Most steps of a commit share a few.
    prepared: Vec<(&'a Change, CachedStatement<'a>)>,
    failed_sql: &'a mut String,
}

impl<'a> Steps<'a> {
    fn apply(&mut self, transaction: &'a Transaction, clock: &dyn Clock) -> Result<Disposition> {
        if transaction.expires_at.is_some_and(|expiry| clock.now() > expiry) {
            return Ok(Disposition::Conflict);
        }
        for condition in &transaction.conditions {
            let wants_a_row = condition.action == Action::Require;
            if self.run(condition)? != wants_a_row {
                return Ok(Disposition::Conflict);
            }
        }
        for change in &transaction.changes {
            self.run(change)?;
        }
        Ok(Disposition::Applied)
    }

    /// Runs one step, and says whether it gave a row, as a condition does when it finds one.
    fn run(&mut self, step: &'a Change) -> Result<bool> {
        let arguments = params_from_iter(step.cells().map(|(_, value)| value));
        let gave_a_row = self.statement_for(step).and_then(|statement| statement.exists(arguments));
        gave_a_row.inspect_err(|_| *self.failed_sql = sql_of(step))
    }

    fn statement_for(&mut self, step: &'a Change) -> Result<&mut CachedStatement<'a>> {
        let place = self.prepared.iter().position(|(first, _)| first.has_same_shape_as(step));
        let place = place.unwrap_or(self.prepared.len());
        if place == self.prepared.len() {
            self.prepared.push((step, self.connection.prepare_cached(&sql_of(step))?));
        }
        Ok(&mut self.prepared[place].1)
    }
}

fn sql_of(Change { table, action, values, filter }: &Change) -> String {
    let table = table.name();
    let condition = list(filter, " = ?", " AND ");
    match action {
        Action::Require | Action::Forbid => format!("SELECT 1 FROM {table} WHERE {condition}"),
        Action::Delete => format!("DELETE FROM {table} WHERE {condition}"),
        Action::Update => {
            format!("UPDATE {table} SET {} WHERE {condition}", list(values, " = ?", ", "))
        }
        Action::Insert | Action::Ensure => {
            let (columns, blanks) = (list(values, "", ", "), vec!["?"; values.len()].join(", "));
            let unless_taken =
                if *action == Action::Ensure { " ON CONFLICT DO NOTHING" } else { "" };
            format!("INSERT INTO {table} ({columns}) VALUES ({blanks}){unless_taken}")
        }
    }
}

/// The cells' column names, each followed by `suffix`.
fn list(cells: &Cells, suffix: &str, separator: &str) -> String {
    let mut list = String::new();
    for (column, _) in cells {
        list.extend([if list.is_empty() { "" } else { separator }, column, suffix]);
    }
    list
}
