//! The way from one node to the database, on which calls are delayed and lost.

use std::{
    panic::resume_unwind,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
};

use async_trait::async_trait;
use parking_lot::Mutex;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::sync::CancellationToken;

use super::{
    Bug, Dice,
    database::{Condition, Database},
};
use crate::{
    game::{BySeat, ProfileId, RoomCode, Time},
    store::{
        self, News, Notice, Peers, PresenceChanges, StoreError, Transaction,
        engine::{Disposition, Engine, Failure, Lane, Reader, Row, Value, Writer},
    },
};

type Result<T> = std::result::Result<T, Failure>;

/// A link for one life of a node.
pub struct Link {
    pub database: Arc<Database>,
    /// Whether the database is a server that nodes share, and not one node's file.
    pub is_shared: bool,
    /// The chance in a hundred of each mishap, for each call.
    pub mishaps: Arc<AtomicU32>,
    pub dice: Mutex<Dice>,
    pub bug: Option<Bug>,
    pub crashed: CancellationToken,
    /// Until when nothing gets through.
    pub blocked_until: Mutex<Instant>,
    /// When a full disk first refused it a commit, since this was last taken.
    pub first_refusal: Mutex<Option<Time>>,
}

impl Link {
    pub fn engine(self: &Arc<Self>) -> Engine {
        let has_peers = self.is_shared && self.bug != Some(Bug::BelievesItIsAlone);
        let peers = has_peers.then(|| self.clone() as Arc<dyn Peers>);
        Engine { reader: self.clone(), writer: self.clone(), peers }
    }

    /// Now and then panics, as a bug in a room's actor would.
    pub fn maybe_panic(&self) {
        if self.has_mishap() {
            resume_unwind(Box::new("an injected panic"));
        }
    }

    fn has_mishap(&self) -> bool {
        self.dice.lock().percent(self.mishaps.load(Relaxed))
    }

    /// The trip of a call, or of its answer.
    async fn travel(&self) -> Result<()> {
        let delays = if self.has_mishap() { 50..1200 } else { 0..5 };
        let delay = self.dice.lock().millis(delays);
        sleep(delay).await;
        let blocked_until = *self.blocked_until.lock();
        sleep_until(blocked_until).await;
        if self.has_mishap() { Err(unreachable()) } else { Ok(()) }
    }

    /// Takes a call to the database, where it waits out `stalls`, and brings back the answer.
    async fn call<T, F: Future<Output = Result<T>>>(
        &self,
        stalls: &[Condition],
        call: impl FnOnce(Condition) -> F,
    ) -> Result<T> {
        if self.crashed.is_cancelled() {
            return Err(unreachable());
        }
        self.travel().await?;
        let condition = self.database.wait_out(stalls).await;
        // A database server goes on with a statement whose sender has died.
        let died_with_its_node = self.crashed.is_cancelled() && !self.is_shared;
        if condition == Condition::Unreachable || died_with_its_node {
            return Err(unreachable());
        }
        let answer = call(condition).await;
        self.travel().await?;
        answer
    }
}

fn unreachable() -> Failure {
    Failure::Unreachable("an injected fault".into())
}

#[async_trait]
impl Reader for Link {
    async fn read(
        &self,
        lane: Lane,
        sql: &'static str,
        arguments: Vec<Vec<Value>>,
    ) -> Vec<Result<Vec<Row>>> {
        let count = arguments.len();
        let read = |_| async move { Ok(self.database.current().read(lane, sql, arguments).await) };
        let answers = self.call(&[Condition::Stalled], read).await;
        answers.unwrap_or_else(|failure| vec![Err(failure); count])
    }

    async fn identity(&self) -> Result<String> {
        let read = |_| async move {
            let era = if self.bug == Some(Bug::KeepsItsIdentity) { 0 } else { self.database.era() };
            Ok(format!("era {era}"))
        };
        self.call(&[Condition::Stalled], read).await
    }
}

#[async_trait]
impl Writer for Link {
    async fn commit(&self, batch: Arc<[Transaction]>) -> Result<Vec<Disposition>> {
        let has_move = batch.iter().any(Transaction::adds_an_event);
        let stalls: &[_] = match self.bug {
            Some(Bug::SignsOfLifeTakeAShortCut) if !has_move => &[Condition::Stalled],
            _ => &[Condition::Stalled, Condition::Locked],
        };
        let commit = |condition| async move {
            if condition == Condition::Full && has_move {
                self.first_refusal.lock().get_or_insert(self.database.now());
                return Err(Failure::Refused("the disk is full".into()));
            }
            let batch = match self.bug {
                Some(bug) => batch.iter().map(|transaction| bug.miswrite(transaction)).collect(),
                None => batch,
            };
            let dispositions = self.database.current().commit(batch.clone()).await?;
            for &notice in batch.iter().flat_map(|transaction| &transaction.notices) {
                _ = self.database.notices.send(notice);
            }
            Ok(dispositions)
        };
        self.call(stalls, commit).await
    }

    /// The database stays open, for the other nodes and for this one's next life.
    async fn close(&self) {}
}

/// Notices are heard at once or never. Presence is not simulated.
#[async_trait]
impl Peers for Link {
    async fn listen(&self, hear: &(dyn Fn(Notice) + Sync)) {
        let mut notices = self.database.notices.subscribe();
        loop {
            if let Ok(notice) = notices.recv().await
                && !self.has_mishap()
            {
                hear(notice);
            }
        }
    }

    async fn exchange(&self, _: &PresenceChanges) -> store::Result<News> {
        let news = self.call(&[Condition::Stalled], |_| async { Ok(News::default()) }).await;
        news.map_err(|_| StoreError::Unavailable)
    }

    async fn connected(&self, _: RoomCode) -> store::Result<BySeat<bool>> {
        Ok(BySeat::default())
    }

    async fn is_online(&self, _: ProfileId) -> store::Result<bool> {
        Ok(false)
    }

    async fn headcount(&self) -> store::Result<store::Headcount> {
        Ok(store::Headcount::default())
    }

    async fn leave(&self) {}
}
