//! Group commit: whatever queues up during one transaction shares the next, and its fsync.

use std::{sync::Arc, time::Instant};

use rusqlite::{Connection, TransactionBehavior};
use tokio::{
    sync::{Notify, mpsc, oneshot},
    task::spawn_blocking,
};
use tokio_util::task::TaskTracker;

use super::file::Database;
use crate::{
    metrics::Commits,
    store::{Result, StoreError, gathering::Gathering},
};

/// Runs inside a transaction, and returns what to do once that has committed.
type Job = Box<dyn FnOnce(&Connection) -> rusqlite::Result<Answer> + Send>;
type Answer = Box<dyn FnOnce() + Send>;

pub struct Writer {
    /// Each sender waits for its answer, so the calls that rooms admit bound this queue.
    jobs: mpsc::UnboundedSender<Job>,
    closing: Arc<Notify>,
    task: TaskTracker,
}

impl Writer {
    pub fn start(database: Database, commits: Commits) -> Self {
        let (jobs, queue) = mpsc::unbounded_channel();
        let writer = Self { jobs, closing: Arc::default(), task: TaskTracker::new() };
        writer.task.spawn(write_batches(
            database,
            Gathering::new(queue),
            writer.closing.clone(),
            commits,
        ));
        writer.task.close();
        writer
    }

    /// Runs `work` in a shared transaction. An SQL error fails everything that shares it, so
    /// `work` reports its own refusals in `T`, before it has written anything.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        let job: Job = Box::new(move |connection| {
            let value = work(connection)?;
            Ok(Box::new(move || drop(reply.send(value))))
        });
        self.jobs.send(job).map_err(|_| StoreError::Unavailable)?;
        answer.await.map_err(|_| StoreError::Unavailable)
    }

    pub async fn close(&self) {
        self.closing.notify_one();
        self.task.wait().await;
    }
}

async fn write_batches(
    mut database: Database,
    mut gathering: Gathering<Job>,
    closing: Arc<Notify>,
    commits: Commits,
) {
    let mut failing = false;
    loop {
        let batch = tokio::select! {
            biased;
            () = closing.notified() => {
                gathering.queue.close();
                continue;
            }
            batch = gathering.next() => batch,
        };
        let Some(mut batch) = batch else { break };
        if failing {
            batch.push(Box::new(probe));
        }
        let started = Instant::now();
        let in_memory = database.is_in_memory();
        let work = move || (commit(&mut database.connection, batch), database);
        // With no disk to wait for it needs no thread, whose timing a simulation could not replay.
        let committed = if in_memory { Ok(work()) } else { spawn_blocking(work).await };
        let Ok((outcome, returned)) = committed else { return };
        database = returned;
        if let Ok((_, writes @ 1..)) = outcome {
            gathering.note(writes);
            commits.observe(writes, started.elapsed());
        }

        match (&outcome, failing) {
            (Err(error), false) => tracing::error!(%error, "storage is failing"),
            (Ok(_), true) => tracing::info!("storage is back"),
            _ => {}
        }
        failing = outcome.is_err();
        // Answering from here wakes the runtime once for each commit, not once for each room.
        outcome.into_iter().flat_map(|(answers, _)| answers).for_each(|answer| answer());
    }
    // Closing folds the write-ahead log into the file, which takes a while.
    _ = spawn_blocking(move || drop(database)).await;
}

/// A write that changes nothing in the end. On a full disk reads still succeed, and must not pass
/// for a recovery.
fn probe(connection: &Connection) -> rusqlite::Result<Answer> {
    connection.execute_batch(
        "UPDATE uptime SET back_at = back_at + 1; UPDATE uptime SET back_at = back_at - 1",
    )?;
    Ok(Box::new(|| ()))
}

/// The answers, and how many of the jobs wrote anything.
fn commit(connection: &mut Connection, batch: Vec<Job>) -> rusqlite::Result<(Vec<Answer>, usize)> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let (mut answers, mut writes) = (Vec::with_capacity(batch.len()), 0);
    for job in batch {
        let changes = transaction.total_changes();
        answers.push(job(&transaction)?);
        writes += usize::from(transaction.total_changes() != changes);
    }
    transaction.commit()?;
    Ok((answers, writes))
}
