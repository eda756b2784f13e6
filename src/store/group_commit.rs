//! The queue of writes: whatever gathers during one commit shares the next, and its fsync.

use std::sync::{
    Arc, OnceLock,
    atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};

use tokio::time::Instant;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{
    Notice, Result, StoreError, Transaction,
    engine::{Disposition, Failure, Writer},
};
use crate::{
    batcher::{self, BatchStart, Batcher, Batches, Replies},
    limits,
    metrics::Commits,
};

/// What hears the notices of this node's own commits.
pub type Listener = Box<dyn Fn(Notice) + Send + Sync>;

pub struct GroupCommit {
    queue: Batcher<Transaction, Result<()>>,
    pub refused: Arc<RefusedCommits>,
    pub listener: Arc<OnceLock<Listener>>,
    closing: CancellationToken,
    task: TaskTracker,
}

/// The commits that the database has refused.
#[derive(Default)]
pub struct RefusedCommits {
    /// Set by a refusal, and cleared once an event has been written. Lesser writes prove nothing,
    /// since they may succeed on a full disk.
    pub are_ongoing: AtomicBool,
    /// How many there have been.
    pub count: AtomicU64,
}

impl GroupCommit {
    pub fn start(writer: Arc<dyn Writer>, commits: Commits) -> Self {
        let (queue, batches) = batcher::queue(limits::COMMIT_BATCH, BatchStart::AfterGathering);
        let refused = Arc::new(RefusedCommits::default());
        let closing = CancellationToken::new();
        let listener = Arc::new(OnceLock::new());
        let committer =
            Committer { writer, commits, refused: refused.clone(), listener: listener.clone() };
        let task = TaskTracker::new();
        task.spawn(committer.run(batches, closing.clone()));
        task.close();
        Self { queue, refused, listener, closing, task }
    }

    pub async fn commit(&self, transaction: Transaction) -> Result<()> {
        self.queue.ask(transaction).await.unwrap_or(Err(StoreError::Unavailable))
    }

    pub async fn close(&self) {
        self.closing.cancel();
        self.task.wait().await;
    }
}

/// The task that takes batches from the queue.
struct Committer {
    writer: Arc<dyn Writer>,
    commits: Commits,
    refused: Arc<RefusedCommits>,
    listener: Arc<OnceLock<Listener>>,
}

impl Committer {
    async fn run(self, mut batches: Batches<Transaction, Result<()>>, closing: CancellationToken) {
        while let Some(Some((batch, replies))) = closing.run_until_cancelled(batches.next()).await {
            self.answer(batch.into(), replies).await;
        }
        batches.close();
        while let Some((batch, replies)) = batches.next().await {
            self.answer(batch.into(), replies).await;
        }
        self.writer.close().await;
    }

    /// Commits a batch, answers its callers, and passes on the notices of whatever may have been
    /// written. That happens here because a caller may have hung up.
    async fn answer(&self, batch: Arc<[Transaction]>, replies: Replies<Result<()>>) {
        let outcomes = self.settle(batch.clone()).await;
        let may_be_written: Vec<_> =
            outcomes.iter().map(|it| matches!(it, Ok(()) | Err(StoreError::Unavailable))).collect();
        replies.send(outcomes);
        let Some(hear) = self.listener.get() else { return };
        for (transaction, _) in batch.iter().zip(may_be_written).filter(|&(_, may_be)| may_be) {
            transaction.notices.iter().copied().for_each(hear);
        }
    }

    /// Gives each transaction its own outcome, in as few commits as that takes. One that collides,
    /// or meets a damaged page, fails alone.
    async fn settle(&self, batch: Arc<[Transaction]>) -> Vec<Result<()>> {
        let mut outcomes = vec![Err(StoreError::Unavailable); batch.len()];
        let mut groups: Vec<Vec<usize>> = vec![(0..batch.len()).collect()];
        while let Some(mut group) = groups.pop() {
            let transactions = match group.len() == batch.len() {
                true => batch.clone(),
                false => group.iter().map(|&place| batch[place].clone()).collect(),
            };
            match self.commit(transactions).await {
                Ok(dispositions) => {
                    let mut deferred = Vec::new();
                    for (place, disposition) in group.into_iter().zip(dispositions) {
                        match disposition {
                            Disposition::Applied => outcomes[place] = Ok(()),
                            Disposition::Conflict => outcomes[place] = Err(StoreError::Conflict),
                            Disposition::Deferred => deferred.push(place),
                        }
                    }
                    groups.extend(Some(deferred).filter(|deferred| !deferred.is_empty()));
                }
                Err(Failure::Collision | Failure::Damaged(_)) if group.len() > 1 => {
                    let second_half = group.split_off(group.len() / 2);
                    groups.extend([second_half, group]);
                }
                Err(Failure::Collision) => outcomes[group[0]] = Err(StoreError::Conflict),
                Err(Failure::Damaged(cause)) => {
                    outcomes[group[0]] = Err(StoreError::Damaged(cause));
                }
                Err(Failure::Refused(_) | Failure::Unreachable(_)) => break,
            }
        }
        outcomes
    }

    /// Makes one commit, and notes what it shows of the database.
    async fn commit(
        &self,
        batch: Arc<[Transaction]>,
    ) -> std::result::Result<Vec<Disposition>, Failure> {
        let started = Instant::now();
        let committed = self.writer.commit(batch.clone()).await;
        match &committed {
            Ok(dispositions) => {
                let mut judged = batch.iter().zip(dispositions);
                if judged.any(|(tried, &disposition)| {
                    disposition == Disposition::Applied && tried.adds_an_event()
                }) {
                    self.commits.observe(batch.len(), started.elapsed());
                    if self.refused.are_ongoing.swap(false, Relaxed) {
                        tracing::info!("storage is back");
                    }
                }
            }
            Err(Failure::Refused(cause)) => {
                self.refused.count.fetch_add(1, Relaxed);
                if !self.refused.are_ongoing.swap(true, Relaxed) {
                    tracing::error!(cause, "storage is failing");
                }
            }
            Err(Failure::Unreachable(cause)) => tracing::warn!(cause, "a commit went unanswered"),
            Err(Failure::Collision | Failure::Damaged(_)) => {}
        }
        committed
    }
}
