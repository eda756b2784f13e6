//! Running a consumer of results: whatever must happen once for each ended match, in order.
//!
//! A consumer's effects commit with its cursor, on the condition that the cursor has not moved. That
//! alone makes each happen exactly once. The lease only saves other nodes from trying too.

use async_trait::async_trait;
use rand::RngExt;
use tokio::time::sleep;

use super::World;
use crate::{
    limits,
    store::{ConsumerState, Result, StoreError, StoredResult, Transaction},
};

/// Something that follows from results.
#[async_trait]
pub trait Consumer: Send + Sync {
    /// The name that its cursor is stored under. It never changes.
    fn name(&self) -> &'static str;

    /// How many of the next results it is ready for, counting from the first.
    async fn ready_for(&self, results: &[StoredResult], world: &World) -> Result<usize>;

    /// The row changes that those results lead to.
    async fn effects(&self, results: &[StoredResult], world: &World) -> Result<Transaction>;

    /// What to do about one result whose effects meet a damaged page. If this succeeds, the cursor
    /// moves past the result.
    async fn work_around_damage(&self, result: &StoredResult, world: &World) -> Result<()>;
}

/// What came of one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Advanced,
    /// No result is ready, or another node holds the lease.
    Idle,
}

/// Runs a consumer whenever this node may. It never returns.
pub async fn run(consumer: &dyn Consumer, world: &World) {
    let node = world.random.draw(|rng| rng.random());
    loop {
        while step(consumer, world, node).await == Ok(Progress::Advanced) {}
        sleep(limits::CONSUMER_PERIOD).await;
    }
}

/// Handles one batch of results, as the node `node`.
pub async fn step(consumer: &dyn Consumer, world: &World, node: i64) -> Result<Progress> {
    let stored = world.store.consumer(consumer.name()).await?;
    let state = stored.unwrap_or(ConsumerState::NEW);
    if state.is_leased_to_another(node, world.clock.now()) {
        return Ok(Progress::Idle);
    }
    let mut results = world.store.results_from(state.position + 1).await?;
    results.truncate(consumer.ready_for(&results, world).await?);
    let Some(first) = results.first() else { return Ok(Progress::Idle) };

    let commit = async |mut effects: Transaction, last: &StoredResult| {
        let lease_until = world.clock.now() + limits::CONSUMER_LEASE;
        let cursor = Some(last.cursor());
        let next = ConsumerState { position: last.position, cursor, holder: node, lease_until };
        effects.replace_consumer(consumer.name(), stored, next);
        world.store.commit(effects).await.map(|()| Progress::Advanced)
    };
    // A damaged page fails a whole batch, so its first result is then tried alone.
    for batch in [&results[..], &results[..1]] {
        let last = &batch[batch.len() - 1];
        match async { commit(consumer.effects(batch, world).await?, last).await }.await {
            Err(StoreError::Damaged(_)) => {}
            outcome => return outcome,
        }
    }
    consumer.work_around_damage(first, world).await?;
    commit(Transaction::default(), first).await
}
