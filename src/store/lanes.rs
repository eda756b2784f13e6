//! The queues of reads: one for each [`Lane`], answered in batches.

use std::{
    collections::BTreeMap,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use super::{
    Result, StoreError,
    engine::{Failure, Lane, Reader, Row, Value},
};
use crate::{
    batcher::{self, BatchStart, Batcher, Batches},
    limits,
};

/// A query and its arguments.
type Read = (&'static str, Vec<Value>);
type Rows = std::result::Result<Vec<Row>, Failure>;

pub struct Lanes {
    reader: Arc<dyn Reader>,
    queues: [Batcher<Read, Rows>; Lane::ALL.len()],
    /// Whether the database failed to answer when last asked for its identity. Until it does,
    /// everything else fails at once rather than after a wait.
    is_unreachable: AtomicBool,
}

impl Lanes {
    pub fn start(reader: Arc<dyn Reader>, is_shared: bool) -> Self {
        let start = |lane| {
            // With several nodes, each move on one is a read on another, and those are worth sharing.
            let is_busy = is_shared && lane == Lane::Play;
            let batch_start = if is_busy { BatchStart::AfterGathering } else { BatchStart::AtOnce };
            let (queue, batches) = batcher::queue(limits::READ_BATCH, batch_start);
            tokio::spawn(answer_batches(reader.clone(), lane, batches));
            queue
        };
        Self { queues: Lane::ALL.map(start), reader, is_unreachable: false.into() }
    }

    pub async fn read(
        &self,
        lane: Lane,
        sql: &'static str,
        arguments: Vec<Value>,
    ) -> Result<Vec<Row>> {
        self.check_reachable()?;
        let answer = self.queues[lane as usize].ask((sql, arguments)).await;
        answer.ok_or(StoreError::Unavailable)?.map_err(|failure| match failure {
            Failure::Damaged(cause) => StoreError::Damaged(cause),
            _ => StoreError::Unavailable,
        })
    }

    /// The database's identity. Asking for it is also how a node learns whether it is there.
    pub async fn identity(&self) -> Result<String> {
        let identity = self.reader.identity().await;
        let was_unreachable = self.is_unreachable.swap(identity.is_err(), Relaxed);
        match (&identity, was_unreachable) {
            (Err(failure), false) => tracing::error!(%failure, "storage is failing"),
            (Ok(_), true) => tracing::info!("storage is back"),
            _ => {}
        }
        identity.map_err(|_| StoreError::Unavailable)
    }

    pub fn check_reachable(&self) -> Result<()> {
        if self.is_unreachable.load(Relaxed) { Err(StoreError::Unavailable) } else { Ok(()) }
    }
}

async fn answer_batches(reader: Arc<dyn Reader>, lane: Lane, mut batches: Batches<Read, Rows>) {
    let mut was_failing = false;
    while let Some((reads, replies)) = batches.next().await {
        let answers = answer(&*reader, lane, reads).await;
        // Damage is logged by whoever knows which room it belongs to.
        let mut failures = answers.iter().filter_map(|answer| answer.as_ref().err());
        let failure = failures.find(|failure| !matches!(failure, Failure::Damaged(_)));
        if let (Some(failure), false) = (failure, was_failing) {
            tracing::warn!(%failure, "a read failed");
        }
        was_failing = failure.is_some();
        replies.send(answers);
    }
}

/// Runs each distinct query once, for all who asked it, and gives the answers in the order asked.
async fn answer(reader: &dyn Reader, lane: Lane, reads: Vec<Read>) -> Vec<Rows> {
    let mut by_query: BTreeMap<&str, (Vec<usize>, Vec<Vec<Value>>)> = BTreeMap::new();
    for (place, (sql, arguments)) in reads.into_iter().enumerate() {
        let (places, all_arguments) = by_query.entry(sql).or_default();
        places.push(place);
        all_arguments.push(arguments);
    }
    let mut answers = Vec::new();
    for (sql, (places, arguments)) in by_query {
        answers.extend(places.into_iter().zip(reader.read(lane, sql, arguments).await));
    }
    answers.sort_by_key(|(place, _)| *place);
    answers.into_iter().map(|(_, rows)| rows).collect()
}
