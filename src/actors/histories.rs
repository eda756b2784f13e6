//! Noticing that the database has gone back, and beginning a new history when it has.

use rand::RngExt;
use tokio::sync::{Mutex, watch};

use super::World;
use crate::{
    limits,
    store::{History, HistoryId, Result, StoreError},
};

/// The history in force, as this node knows it.
pub struct Histories {
    current: watch::Sender<History>,
    /// Held while the store is asked, so that an older answer cannot replace a newer.
    asking: Mutex<()>,
}

impl Histories {
    pub async fn load(world: &World) -> Result<Self> {
        let current = settle(world, |_| false).await?;
        Ok(Self { current: watch::Sender::new(current), asking: Mutex::default() })
    }

    pub fn current(&self) -> HistoryId {
        self.current.borrow().id
    }

    pub fn subscribe(&self) -> watch::Receiver<History> {
        self.current.subscribe()
    }

    /// Takes up a history that another node has begun, or begins one if the database has changed.
    pub async fn check(&self, world: &World) -> Result<()> {
        let _asking = self.asking.lock().await;
        self.refresh(world, None).await.map(drop)
    }

    /// Makes sure that `broken`, in which something was found undone, is no longer in force.
    pub async fn move_on_from(&self, broken: HistoryId, world: &World) -> Result<HistoryId> {
        let _asking = self.asking.lock().await;
        match self.current() {
            current if current != broken => Ok(current),
            _ => self.refresh(world, Some(broken)).await,
        }
    }

    async fn refresh(&self, world: &World, broken: Option<HistoryId>) -> Result<HistoryId> {
        let known = self.current.borrow().clone();
        let mut is_first_look = true;
        let is_over = |newest: &History| {
            // A database that lacks a history which it had has gone back. One new history mends that.
            let has_lost_one = std::mem::take(&mut is_first_look) && newest.number < known.number;
            has_lost_one || Some(newest.id) == broken
        };
        let newest = settle(world, is_over).await?;
        if newest != known {
            self.current.send_replace(newest);
        }
        Ok(self.current())
    }
}

/// The history that should be in force, begun now if the stored one is over or there is none.
async fn settle(world: &World, mut is_over: impl FnMut(&History) -> bool) -> Result<History> {
    for _ in 0..limits::CONFLICT_TRIES {
        let identity = world.store.identity().await?;
        let number = match world.store.newest_history().await? {
            Some(newest) if newest.identity == identity && !is_over(&newest) => return Ok(newest),
            Some(newest) => newest.number + 1,
            None => 1,
        };
        let id = HistoryId(world.random.draw(|rng| rng.random()));
        let history = History { number, id, identity };
        match world.store.begin_history(&history).await {
            // Another node has begun one.
            Err(StoreError::Conflict) => {}
            begun => {
                begun?;
                if number > 1 {
                    tracing::warn!(
                        "the database may have been restored, moved or failed over: streams start afresh"
                    );
                }
                return Ok(history);
            }
        }
    }
    Err(StoreError::Conflict)
}
