//! Group commit: whatever queues up during one statement shares the next.

use std::{sync::Arc, time::Instant};

use serde_json::Value;
use tokio::sync::{mpsc, oneshot};
use tokio_postgres::types::Type;

use super::{notices::Announcer, pool::Pool};
use crate::{
    game::RoomCode,
    limits,
    metrics::Commits,
    store::{Result, StoreError},
};

struct Write {
    json: Value,
    /// The room to tell other nodes about, unless it is new.
    changes: Option<RoomCode>,
    made: oneshot::Sender<bool>,
}

/// Each sender waits for its answer, so the calls that rooms admit bound the queue.
pub struct Writer(mpsc::UnboundedSender<Write>);

impl Writer {
    pub fn start(pool: Arc<Pool>, announcer: Announcer, commits: Commits) -> Self {
        let (writes, mut queue) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while queue.recv_many(&mut batch, limits::COMMIT_BATCH).await > 0 {
                commit(&pool, std::mem::take(&mut batch), &announcer, &commits).await;
            }
        });
        Self(writes)
    }

    pub async fn write(&self, json: Value, changes: Option<RoomCode>) -> Result<()> {
        let (made, answer) = oneshot::channel();
        self.0.send(Write { json, changes, made }).map_err(|_| StoreError::Unavailable)?;
        match answer.await {
            Ok(true) => Ok(()),
            Ok(false) => Err(StoreError::Conflict),
            Err(_) => Err(StoreError::Unavailable),
        }
    }
}

async fn commit(pool: &Pool, mut batch: Vec<Write>, announcer: &Announcer, commits: &Commits) {
    // Nodes that lock rooms in one order cannot deadlock.
    batch.sort_by_key(|write| write.json["room"].as_i64());
    let json: Value = batch.iter_mut().map(|write| write.json.take()).collect();
    let started = Instant::now();
    let sql = "SELECT picafija.write($1), picafija.be_durable()";
    let Ok(Some(row)) = pool.commit(sql, &[(&json, Type::JSONB)]).await.map(|mut rows| rows.pop())
    else {
        return;
    };
    commits.observe(batch.len(), started.elapsed());
    for (write, made) in batch.into_iter().zip(row.get::<_, Vec<bool>>(0)) {
        if let Some(room) = write.changes.filter(|_| made) {
            announcer.announce(room);
        }
        _ = write.made.send(made);
    }
}
