//! Committing a batch of transactions to PostgreSQL, and telling the other nodes.

use std::{collections::HashSet, sync::Arc};

use async_trait::async_trait;
use tokio_postgres::types::Type;

use super::{Announcer, Connection, notices, statement::Statement};
use crate::store::{
    Notice,
    engine::{Change, Disposition, Failure, Transaction, Writer},
};

pub struct PostgresWriter {
    connection: Connection,
    node: i64,
    announcer: Announcer,
}

impl PostgresWriter {
    pub fn new(connection: Connection, node: i64, announcer: Announcer) -> Self {
        Self { connection, node, announcer }
    }

    /// Makes the notices part of the commit, so that they outlive a node that dies just after it.
    fn record_notices(&self, statement: &mut Statement, notices: &[Notice]) {
        let node = statement.parameters.add(self.node, Type::INT8);
        let text = statement.parameters.add(notices::encode(notices), Type::TEXT);
        statement.add_write(format!(
            "INSERT INTO picafija.notices (sent_at, node, notices)
             VALUES (picafija.now(), {node}, {text})"
        ));
    }
}

#[async_trait]
impl Writer for PostgresWriter {
    async fn commit(&self, batch: Arc<[Transaction]>) -> Result<Vec<Disposition>, Failure> {
        let tried = without_overlaps(&batch);
        let notices: Vec<Notice> = tried.iter().flat_map(|(_, it)| it.notices.clone()).collect();
        let mut statement = Statement::of(&tried);
        if !notices.is_empty() {
            self.record_notices(&mut statement, &notices);
        }
        let (sql, parameters) = statement.finish();
        let failed: Vec<i64> = self.connection.run(sql, parameters).await?[0].get(0);

        let mut dispositions = vec![Disposition::Deferred; batch.len()];
        tried.iter().for_each(|&(number, _)| dispositions[number as usize] = Disposition::Applied);
        failed.iter().for_each(|&number| dispositions[number as usize] = Disposition::Conflict);
        self.announcer.announce(&notices);
        Ok(dispositions)
    }

    async fn close(&self) {}
}

/// The transactions that touch no row of an earlier one, each after its place in the batch. All of
/// one statement sees the rows as they were before it, so the rest must wait for the next.
fn without_overlaps(batch: &[Transaction]) -> Vec<(i64, &Transaction)> {
    let mut touched = HashSet::new();
    let mut tried = Vec::new();
    for (number, transaction) in (0..).zip(batch) {
        let steps = transaction.conditions.iter().chain(&transaction.changes);
        let rows = steps.filter_map(Change::row);
        if rows.clone().all(|row| !touched.contains(&row)) {
            tried.push((number, transaction));
        }
        touched.extend(rows);
    }
    tried
}
