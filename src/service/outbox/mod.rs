//! Sending each result to a receiver outside the server: in order, and at least once.
//!
//! It is a consumer of results whose effect cannot commit with its cursor. So it takes the lease
//! first, keeps it while the receiver works, and moves the cursor once the receiver has said yes.

use std::{pin::pin, sync::Arc, time::Duration};

use async_trait::async_trait;
use rand::RngExt;
use tokio::time::sleep;

use super::{MatchResult, Results};
use crate::{
    actors::World,
    game::Time,
    limits,
    store::{self, Backlog, ConsumerState, DeliveryFailure, StoredResult, Transaction},
};

/// Whatever results are sent to.
#[async_trait]
pub trait Receiver: Send + Sync {
    /// The name that its cursor is stored under.
    fn name(&self) -> String;

    /// Where it is, for the operator to read. It holds no credential.
    fn origin(&self) -> String;

    /// Hands over one result, or says in a line why that failed. It gives up by itself.
    async fn deliver(&self, result: MatchResult) -> Result<(), String>;
}

pub struct Outbox {
    world: Arc<World>,
    results: Results,
    receiver: Arc<dyn Receiver>,
    name: String,
    /// This node, as the lease names it.
    node: i64,
}

/// How deliveries are going.
#[derive(Debug)]
pub struct OutboxStatus {
    pub origin: String,
    pub backlog: Backlog,
    /// `None` unless the last try failed.
    pub failure: Option<DeliveryFailure>,
}

/// What came of one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Progress {
    Delivered,
    Failed,
    /// Nothing is due, or another node holds the lease.
    Idle,
}

/// Whether a step waits out the pause after a failure.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pause {
    Kept,
    /// A node that has just started tries at once, since the operator may have mended the cause.
    /// If they have not, it logs that cause again.
    Skipped,
}

/// Gives a receiver that has no cursor one, after the last result so far.
pub async fn enrol(world: &World, receiver: &dyn Receiver) -> store::Result<()> {
    let name = receiver.name();
    if world.store.consumer(&name).await?.is_some() {
        return Ok(());
    }
    let mut transaction = Transaction::default();
    transaction.ensure_consumer(&name, world.store.last_result_position().await?);
    world.store.commit(transaction).await?;
    tracing::info!("the webhook's URL is new, so it gets the matches that end from now on");
    Ok(())
}

impl Outbox {
    pub(super) fn new(world: Arc<World>, results: Results, receiver: Arc<dyn Receiver>) -> Self {
        let node = world.random.draw(|rng| rng.random());
        Self { world, results, name: receiver.name(), receiver, node }
    }

    /// Delivers whenever this node may. It never returns.
    pub async fn run(&self) {
        let mut pause = Pause::Skipped;
        loop {
            let progress = self.step(pause).await.unwrap_or(Progress::Idle);
            if progress != Progress::Idle {
                pause = Pause::Kept;
            }
            if progress != Progress::Delivered {
                sleep(limits::CONSUMER_PERIOD).await;
            }
        }
    }

    pub(super) async fn status(&self) -> store::Result<OutboxStatus> {
        let store = &self.world.store;
        let delivered = store.consumer(&self.name).await?.unwrap_or(ConsumerState::NEW).position;
        let (backlog, failure) =
            tokio::try_join!(store.backlog_after(delivered), store.delivery_failure(&self.name))?;
        Ok(OutboxStatus { origin: self.receiver.origin(), backlog, failure })
    }

    /// Delivers one batch of results, as far as the first that fails.
    async fn step(&self, pause: Pause) -> store::Result<Progress> {
        let World { store, clock, .. } = &*self.world;
        let Some(stored) = store.consumer(&self.name).await? else {
            // The database has gone back to before this receiver was set.
            return enrol(&self.world, &*self.receiver).await.map(|()| Progress::Idle);
        };
        if stored.is_leased_to_another(self.node, clock.now()) {
            return Ok(Progress::Idle);
        }
        let mut failure = store.delivery_failure(&self.name).await?;
        if pause == Pause::Kept && failure.as_ref().is_some_and(|it| is_paused(it, clock.now())) {
            return Ok(Progress::Idle);
        }
        let rows = store.results_from(stored.position + 1).await?;
        if rows.is_empty() {
            return Ok(Progress::Idle);
        }

        let mut held = self.hold(stored, Transaction::default(), None).await?;
        for row in &rows {
            if let Err(cause) = self.deliver(row, &mut held).await? {
                let is_logged =
                    pause == Pause::Kept && failure.as_ref().is_some_and(|it| it.cause == cause);
                if !is_logged {
                    tracing::warn!(cause, "the webhook is failing");
                }
                self.record_failure(held, failure, cause).await?;
                return Ok(Progress::Failed);
            }
            let mut transaction = Transaction::default();
            if failure.take().is_some() {
                transaction.clear_delivery_failure(&self.name);
                tracing::info!("the webhook is back");
            }
            held = self.hold(held, transaction, Some(row)).await?;
        }
        Ok(Progress::Delivered)
    }

    /// Sends one result and gives the receiver's verdict, renewing the lease while it waits.
    async fn deliver(
        &self,
        row: &StoredResult,
        held: &mut ConsumerState,
    ) -> store::Result<Result<(), String>> {
        // It is read for each try, so a player who has been erased meanwhile is left out.
        let mut delivery =
            pin!(async { Ok(self.receiver.deliver(self.results.whole_result(row).await?).await) });
        loop {
            tokio::select! {
                verdict = &mut delivery => return verdict,
                () = sleep(limits::CONSUMER_PERIOD) => {}
            }
            *held = self.hold(*held, Transaction::default(), None).await?;
        }
    }

    /// Takes or renews the lease together with `transaction`, and moves the cursor past `delivered`.
    /// It is a conflict if another node has touched the cursor since it was `old`.
    async fn hold(
        &self,
        old: ConsumerState,
        mut transaction: Transaction,
        delivered: Option<&StoredResult>,
    ) -> store::Result<ConsumerState> {
        let new = ConsumerState {
            position: delivered.map_or(old.position, |row| row.position),
            cursor: delivered.map(StoredResult::cursor).or(old.cursor),
            holder: self.node,
            lease_until: self.world.clock.now() + limits::CONSUMER_LEASE,
        };
        transaction.replace_consumer(&self.name, Some(old), new);
        self.world.store.commit(transaction).await.map(|()| new)
    }

    /// Stores a failure, so that every node keeps the pause and can report the cause.
    async fn record_failure(
        &self,
        held: ConsumerState,
        last: Option<DeliveryFailure>,
        cause: String,
    ) -> store::Result<()> {
        let tries = last.as_ref().map_or(0, |last| last.tries).saturating_add(1);
        let retry_at = self.world.clock.now() + pause_after(tries);
        let mut transaction = Transaction::default();
        let failure = DeliveryFailure { tries, cause, retry_at };
        transaction.replace_delivery_failure(&self.name, last.as_ref(), &failure);
        self.hold(held, transaction, None).await.map(drop)
    }
}

/// The pause after a result has failed `tries` times in a row.
fn pause_after(tries: u32) -> Duration {
    let doubled = limits::WEBHOOK_PAUSE.saturating_mul(2_u32.saturating_pow(tries - 1));
    doubled.min(limits::WEBHOOK_LONGEST_PAUSE)
}

/// Whether the pause after a failure goes on. One that ends further off than any is given for shows
/// that the time was set back.
fn is_paused(failure: &DeliveryFailure, now: Time) -> bool {
    now < failure.retry_at && failure.retry_at <= now + 2 * limits::WEBHOOK_LONGEST_PAUSE
}

#[cfg(test)]
mod tests;
