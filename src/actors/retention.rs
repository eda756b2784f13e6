//! Retention: deleting each match and tournament some time after its end. It is the last consumer
//! of a result.

use std::time::Duration;

use async_trait::async_trait;
use tokio::time::sleep;

use super::{
    World,
    consumer::{self, Consumer},
};
use crate::{
    limits,
    store::{Result, RoomId, StoreError, StoredResult, Transaction, Urgency},
};

/// The name of its cursor. Every result up to that has been deleted.
pub const RETENTION: &str = "retention";

pub struct Retention {
    /// How long a match is kept after its end.
    pub age: Duration,
    /// The other consumers that are configured. No result is deleted before each has had it.
    pub waits_for: Vec<String>,
}

impl Retention {
    /// Deletes whatever has become old. It never returns.
    pub(super) async fn run(&self, world: &World) {
        let tournaments = async {
            loop {
                while self.delete_a_tournament(world).await == Ok(true) {}
                sleep(limits::UPKEEP_PERIOD).await;
            }
        };
        tokio::join!(consumer::run(self, world), tournaments);
    }

    /// Deletes one tournament that has become old, and says whether there was one.
    async fn delete_a_tournament(&self, world: &World) -> Result<bool> {
        let old = world.store.tournament_ended_before(world.clock.now() - self.age).await?;
        let Some(id) = old else { return Ok(false) };
        let mut transaction = Transaction::default();
        transaction.delete_tournament(id);
        world.store.commit(transaction).await.map(|()| true)
    }
}

#[async_trait]
impl Consumer for Retention {
    fn name(&self) -> &'static str {
        RETENTION
    }

    /// The results that are old enough. They stop at the first match to keep, so that what is left
    /// has no gap.
    async fn ready_for(&self, results: &[StoredResult], world: &World) -> Result<usize> {
        let mut slowest = i64::MAX;
        for name in &self.waits_for {
            let other = world.store.consumer(name).await?;
            slowest = slowest.min(other.map_or(0, |other| other.position));
        }
        let keep_from = world.clock.now() - self.age;
        let mut ready = 0;
        for (place, result) in results.iter().enumerate() {
            let is_old = result.ended_at < keep_from;
            // A damaged row's time may be wrong, so it goes with the next result that is old.
            if result.position > slowest || (!is_old && result.ending.is_some()) {
                break;
            }
            if is_old {
                ready = place + 1;
            }
        }
        Ok(ready)
    }

    async fn effects(&self, results: &[StoredResult], _: &World) -> Result<Transaction> {
        Ok(deletion_of(results))
    }

    /// Deletes from each table apart. Rows on the damaged page stay, with nothing leading to them.
    async fn work_around_damage(&self, result: &StoredResult, world: &World) -> Result<()> {
        for change in deletion_of(std::slice::from_ref(result)).changes {
            let table = change.table.name();
            let alone = Transaction {
                changes: vec![change],
                erases: Some(Urgency::Soon),
                ..Transaction::default()
            };
            match world.store.commit(alone).await {
                Err(error @ StoreError::Damaged(_)) => {
                    let room = result.code.map(tracing::field::display);
                    tracing::error!(room, table, "retention leaves some rows behind: {error}");
                }
                deleted => deleted?,
            }
        }
        Ok(())
    }
}

fn deletion_of(results: &[StoredResult]) -> Transaction {
    let mut transaction = Transaction::default();
    for result in results {
        if result.room != RoomId::NONE {
            transaction.delete_room(result.room);
        }
        transaction.delete_result(result);
    }
    transaction
}
