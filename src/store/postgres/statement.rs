//! A batch of transactions as one statement.
//!
//! Steps that differ only in their values become one clause, over arrays of those values. For a
//! batch of guesses the statement is, in outline:
//!
//! ```sql
//! WITH failed AS (SELECT owner FROM unnest(…) AS given
//!                 WHERE NOT EXISTS (SELECT FROM heads WHERE … FOR UPDATE)),
//!      step_0 AS (UPDATE heads SET … FROM unnest(…) AS given WHERE … AND owner NOT IN (TABLE failed)),
//!      step_1 AS (INSERT INTO events SELECT … FROM unnest(…) AS given WHERE owner NOT IN (TABLE failed))
//! SELECT ARRAY (TABLE failed), …
//! ```

use std::collections::BTreeMap;

use tokio_postgres::types::Type;

use super::parameters::Parameters;
use crate::store::{
    engine::{Action, Change, Transaction},
    tables::Table,
};

/// What steps must have in common to share a clause: their table, their action, and the names of
/// the columns that they write and filter by.
type Shape = (Table, Action, Vec<&'static str>, Vec<&'static str>);
/// Steps, each after the number of the transaction that owns it.
type Steps<'a> = Vec<(i64, &'a Change)>;

/// A statement in the making.
#[derive(Default)]
pub struct Statement {
    pub parameters: Parameters,
    /// Queries for the transactions that must not be applied.
    failures: Vec<String>,
    /// The clauses that write, in the order that they must run.
    writes: Vec<String>,
}

impl Statement {
    /// `batch` has each transaction after its number. No two may touch the same row.
    pub fn of(batch: &[(i64, &Transaction)]) -> Self {
        let mut statement = Self::default();
        for steps in by_shape(batch, |transaction| &transaction.conditions) {
            let failures = statement.clause(&steps);
            statement.failures.push(failures);
        }
        // After the conditions, which may have had to wait for their locks.
        statement.add_expiries(batch);
        for steps in by_shape(batch, |transaction| &transaction.changes) {
            let write = statement.clause(&steps);
            statement.add_write(write);
        }
        statement
    }

    pub fn add_write(&mut self, clause: String) {
        self.writes.push(clause);
    }

    /// The text and its parameters. Its one row begins with the numbers of the transactions that
    /// were not applied.
    pub fn finish(self) -> (String, Parameters) {
        let mut sql =
            format!("WITH failed AS MATERIALIZED ({})", self.failures.join(" UNION ALL "));
        // Counting each clause's rows is what fixes the order in which they run.
        let mut counts = String::new();
        for (number, write) in self.writes.iter().enumerate() {
            sql += &format!(", step_{number} AS ({write} RETURNING 1)");
            counts += &format!(", (SELECT count(*) FROM step_{number})");
        }
        sql += &format!(" SELECT ARRAY (TABLE failed){counts}, picafija.be_durable()");
        (sql, self.parameters)
    }

    fn add_expiries(&mut self, batch: &[(i64, &Transaction)]) {
        let expiring = batch.iter().filter_map(|&(owner, it)| Some((owner, it.expires_at?.0)));
        let (owners, expiries): (Vec<i64>, Vec<i64>) = expiring.unzip();
        let owners = self.parameters.add(owners, Type::INT8_ARRAY);
        let expiries = self.parameters.add(expiries, Type::INT8_ARRAY);
        self.failures.push(format!(
            "SELECT owner FROM unnest({owners}, {expiries}) AS given (owner, expiry)
             WHERE expiry < picafija.now()"
        ));
    }

    /// The SQL for steps of one shape.
    fn clause(&mut self, steps: &Steps<'_>) -> String {
        let Change { table, action, values, filter } = steps[0].1;
        let table = format!("picafija.{}", table.name());
        let (given, mut written) = self.given(steps);
        let compared = written.split_off(values.len());
        let equate = |cells: &[(&str, _)], expressions: &[String]| -> Vec<String> {
            let pairs = cells.iter().zip(expressions);
            pairs.map(|((column, _), expression)| format!("{column} = {expression}")).collect()
        };
        let matches = equate(filter, &compared).join(" AND ");
        let applies = "owner NOT IN (TABLE failed)";
        match action {
            Action::Require => format!(
                "SELECT owner FROM {given}
                 WHERE NOT EXISTS (SELECT FROM {table} WHERE {matches} FOR UPDATE)"
            ),
            Action::Forbid => {
                format!(
                    "SELECT owner FROM {given} WHERE EXISTS (SELECT FROM {table} WHERE {matches} OFFSET 0)"
                )
            }
            Action::Insert | Action::Ensure => {
                let columns: Vec<_> = values.iter().map(|(column, _)| *column).collect();
                let (columns, written) = (columns.join(", "), written.join(", "));
                let unless_taken =
                    if *action == Action::Ensure { " ON CONFLICT DO NOTHING" } else { "" };
                format!(
                    "INSERT INTO {table} ({columns}) SELECT {written} FROM {given}
                     WHERE {applies}{unless_taken}"
                )
            }
            Action::Update => {
                let assignments = equate(values, &written).join(", ");
                format!(
                    "UPDATE {table} SET {assignments} FROM {given} WHERE {matches} AND {applies}"
                )
            }
            Action::Delete => {
                format!("DELETE FROM {table} USING {given} WHERE {matches} AND {applies}")
            }
        }
    }

    /// The table `given`, with a row for each step, and the expression for each of a step's cells.
    fn given(&mut self, steps: &Steps<'_>) -> (String, Vec<String>) {
        let owners: Vec<i64> = steps.iter().map(|&(owner, _)| owner).collect();
        let mut arrays = self.parameters.add(owners, Type::INT8_ARRAY);
        let mut names = String::from("owner");
        let mut expressions = Vec::new();
        for place in 0..steps[0].1.cells().count() {
            let column = steps.iter().filter_map(|(_, step)| step.cells().nth(place));
            match self.parameters.add_column(column.map(|(_, value)| value)) {
                Some(array) => {
                    arrays += &format!(", {array}");
                    names += &format!(", cell_{place}");
                    expressions.push(format!("cell_{place}"));
                }
                None => expressions.push("NULL".into()),
            }
        }
        (format!("unnest({arrays}) AS given ({names})"), expressions)
    }
}

/// The batch's steps, grouped by shape. The groups are in the order of their tables and the steps
/// in the order of their keys, so that every node takes its locks in the same order.
fn by_shape<'a>(
    batch: &[(i64, &'a Transaction)],
    steps_of: fn(&Transaction) -> &[Change],
) -> impl Iterator<Item = Steps<'a>> {
    let mut groups: BTreeMap<Shape, Steps> = BTreeMap::new();
    for &(owner, transaction) in batch {
        for step in steps_of(transaction) {
            let written = step.values.iter().map(|&(column, _)| column).collect();
            let compared = step.filter.iter().map(|&(column, _)| column).collect();
            groups
                .entry((step.table, step.action, written, compared))
                .or_default()
                .push((owner, step));
        }
    }
    groups.into_values().map(|mut steps| {
        steps.sort_by_key(|(_, step)| match step.action {
            Action::Ensure => step.values.first(),
            _ => step.filter.first(),
        });
        steps
    })
}
