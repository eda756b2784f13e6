//! A database that fails on demand, for testing the layers above it.

use std::{
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
};

use async_trait::async_trait;
use parking_lot::Mutex;
use tokio::sync::oneshot;
use tokio_util::sync::{CancellationToken, DropGuard};

use super::{
    FORMAT, Head, News, Notice, Peers, PresenceChanges, Result, RoomId, Transaction,
    engine::{Disposition, Engine, Failure, Lane, Reader, Row, Value, Writer, cells},
    sqlite::{IN_MEMORY, Sqlite},
    tables::Table,
};
use crate::{
    clock::Clock,
    game::{BySeat, ProfileId, RoomCode},
};

/// What happens to a commit.
pub enum Fault {
    Refuse,
    /// It is made, and reported as unanswered.
    LoseAnswer,
    /// It says that it has arrived, and is held until it is released.
    Hold {
        arrived: oneshot::Sender<()>,
        release: oneshot::Receiver<()>,
    },
}

/// Real SQLite in memory, whose commits can be made to go wrong.
pub struct FaultInjector {
    pub database: Sqlite,
    next_move: Mutex<Option<Fault>>,
    is_full: AtomicBool,
    /// How many more commits that add an event will be conflicts.
    conflicts: Mutex<usize>,
    /// A lane whose reads wait, and what lets them go.
    held_lane: Mutex<Option<(Lane, CancellationToken)>>,
    reads_of_rooms: AtomicUsize,
}

impl FaultInjector {
    pub async fn open(clock: Arc<dyn Clock>) -> Arc<Self> {
        let database = Sqlite::open(Path::new(IN_MEMORY), clock).await.unwrap();
        Arc::new(Self {
            database,
            next_move: Mutex::default(),
            is_full: false.into(),
            conflicts: Mutex::default(),
            held_lane: Mutex::default(),
            reads_of_rooms: 0.into(),
        })
    }

    pub fn engine(self: &Arc<Self>) -> Engine {
        Engine { reader: self.clone(), writer: self.clone(), peers: None }
    }

    /// An engine for one of several nodes, which never hear from each other.
    pub fn shared_engine(self: &Arc<Self>) -> Engine {
        Engine { peers: Some(Arc::new(SilentPeers)), ..self.engine() }
    }

    /// Plants a fault in the next commit that adds an event.
    pub fn on_next_move(&self, fault: Fault) {
        *self.next_move.lock() = Some(fault);
    }

    /// Makes the next `count` commits that add an event conflicts, as if another writer came first.
    pub fn conflict_next_moves(&self, count: usize) {
        *self.conflicts.lock() = count;
    }

    /// Makes the reads of one lane wait until the guard is dropped.
    pub fn hold_reads(&self, lane: Lane) -> DropGuard {
        let release = CancellationToken::new();
        *self.held_lane.lock() = Some((lane, release.clone()));
        release.drop_guard()
    }

    /// How many times a room's log, or its tail, has been read.
    pub fn reads_of_rooms(&self) -> usize {
        self.reads_of_rooms.load(Relaxed)
    }

    /// Makes every commit that adds an event fail, or work again, as a full disk does.
    pub fn set_full(&self, is_full: bool) {
        self.is_full.store(is_full, Relaxed);
    }
}

#[async_trait]
impl Reader for FaultInjector {
    async fn read(
        &self,
        lane: Lane,
        sql: &'static str,
        arguments: Vec<Vec<Value>>,
    ) -> Vec<std::result::Result<Vec<Row>, Failure>> {
        let held = self.held_lane.lock().clone().filter(|(held, _)| *held == lane);
        if let Some((_, release)) = held {
            release.cancelled().await;
        }
        if sql.contains("picafija.events") {
            self.reads_of_rooms.fetch_add(arguments.len(), Relaxed);
        }
        self.database.read(lane, sql, arguments).await
    }

    async fn identity(&self) -> std::result::Result<String, Failure> {
        self.database.identity().await
    }
}

#[async_trait]
impl Writer for FaultInjector {
    async fn commit(
        &self,
        batch: Arc<[Transaction]>,
    ) -> std::result::Result<Vec<Disposition>, Failure> {
        let has_move = batch.iter().any(Transaction::adds_an_event);
        if has_move && *self.conflicts.lock() > 0 {
            *self.conflicts.lock() -= 1;
            return Ok(vec![Disposition::Conflict; batch.len()]);
        }
        let planted = self.next_move.lock().take_if(|_| has_move);
        let is_full = has_move && self.is_full.load(Relaxed);
        let commit = self.database.commit(batch);
        match planted.or(is_full.then_some(Fault::Refuse)) {
            None => commit.await,
            Some(Fault::Refuse) => Err(Failure::Refused("planted".into())),
            Some(Fault::LoseAnswer) => {
                commit.await.and(Err(Failure::Unreachable("planted".into())))
            }
            Some(Fault::Hold { arrived, release }) => {
                arrived.send(()).unwrap();
                release.await.unwrap();
                commit.await
            }
        }
    }

    /// The database stays open, for the next node.
    async fn close(&self) {}
}

/// Other nodes, from whom every notice is lost.
pub struct SilentPeers;

#[async_trait]
impl Peers for SilentPeers {
    async fn listen(&self, _: &(dyn Fn(Notice) + Sync)) {
        std::future::pending().await
    }

    async fn exchange(&self, _: &PresenceChanges) -> Result<News> {
        Ok(News::default())
    }

    async fn connected(&self, _: RoomCode) -> Result<BySeat<bool>> {
        Ok(BySeat::default())
    }

    async fn is_online(&self, _: ProfileId) -> Result<bool> {
        Ok(false)
    }

    async fn headcount(&self) -> Result<super::Headcount> {
        Ok(super::Headcount::default())
    }

    async fn leave(&self) {}
}

impl Transaction {
    /// Adds an event that only a later format knows, as a newer node would.
    pub fn append_from_a_newer_node(&mut self, room: RoomId, after: Head) {
        let record = vec![0xff];
        let head = after.extended(&record, FORMAT + 1);
        self.insert(Table::Events, cells! { room: room, seq: head.seq, record: record });
        self.update(Table::Heads, cells! { room: room }, head.cells());
    }
}
