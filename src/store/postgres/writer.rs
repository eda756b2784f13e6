//! Group commit.

use std::{sync::Arc, time::Instant};

use serde_json::Value;
use tokio_postgres::types::Type;

use super::{batcher::Batcher, pool::Pool};
use crate::{
    metrics::Commits,
    store::{Result, StoreError},
};

pub struct Writer(Batcher<Value, bool>);

impl Writer {
    pub fn start(pool: Arc<Pool>, commits: Commits) -> Self {
        Self(Batcher::start(move |batch| commit(pool.clone(), batch, commits.clone())))
    }

    pub async fn write(&self, json: Value) -> Result<()> {
        if self.0.ask(json).await? { Ok(()) } else { Err(StoreError::Conflict) }
    }
}

/// Says which of the writes were made.
async fn commit(pool: Arc<Pool>, batch: Vec<Value>, commits: Commits) -> Result<Vec<bool>> {
    let mut batch: Vec<_> = batch.into_iter().enumerate().collect();
    // Nodes that lock rooms in one order cannot deadlock.
    batch.sort_by_key(|(_, write)| write["room"].as_i64());
    let (places, writes): (Vec<_>, Vec<_>) = batch.into_iter().unzip();

    let started = Instant::now();
    let sql = "SELECT picafija.write($1), picafija.be_durable()";
    let answer = pool
        .commit(sql, &[(&Value::from(writes), Type::JSONB)])
        .await?
        .pop()
        .ok_or(StoreError::Unavailable)?;
    commits.observe(places.len(), started.elapsed());
    let mut made: Vec<(usize, bool)> =
        places.into_iter().zip(answer.get::<_, Vec<bool>>(0)).collect();
    made.sort();
    Ok(made.into_iter().map(|(_, made)| made).collect())
}
