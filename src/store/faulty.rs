//! A store that fails on demand, for testing the layers above.

use std::{path::Path, sync::Arc, time::Duration};

use parking_lot::Mutex;
use tokio::sync::oneshot;

use super::{sqlite::SqliteStore, *};
use crate::clock::Clock;

pub enum Fault {
    Refuse,
    LoseAnswer,
    PanicAfterCommit,
    /// Says that the append has arrived, then holds it until released.
    Hold {
        arrived: oneshot::Sender<()>,
        release: oneshot::Receiver<()>,
    },
}

/// Real SQLite, but the next append can be made to go wrong.
pub struct FaultyStore {
    inner: SqliteStore,
    next_append: Mutex<Option<Fault>>,
}

impl FaultyStore {
    pub async fn open(clock: Arc<dyn Clock>) -> Arc<Self> {
        let inner = SqliteStore::open(Path::new(sqlite::IN_MEMORY), clock, Default::default())
            .await
            .unwrap();
        Arc::new(Self { inner, next_append: Mutex::default() })
    }

    pub fn on_next_append(&self, fault: Fault) {
        *self.next_append.lock() = Some(fault);
    }
}

#[async_trait]
impl Store for FaultyStore {
    async fn append(&self, append: Append<'_>) -> Result<()> {
        let fault = self.next_append.lock().take();
        let commit = self.inner.append(append);
        match fault {
            None => commit.await,
            Some(Fault::Refuse) => Err(StoreError::Unavailable),
            Some(Fault::LoseAnswer) => commit.await.and(Err(StoreError::Unavailable)),
            Some(Fault::PanicAfterCommit) => panic!("planted, after {:?}", commit.await),
            Some(Fault::Hold { arrived, release }) => {
                arrived.send(()).unwrap();
                release.await.unwrap();
                commit.await
            }
        }
    }

    async fn create(&self, room: &NewRoom) -> Result<()> {
        self.inner.create(room).await
    }

    async fn find_match(&self, otherwise: &NewRoom) -> Result<RoomCode> {
        self.inner.find_match(otherwise).await
    }

    async fn keep_waiting(&self, rooms: Vec<RoomCode>) -> Result<()> {
        self.inner.keep_waiting(rooms).await
    }

    async fn list(&self, query: Query) -> Result<Page> {
        self.inner.list(query).await
    }

    async fn load(&self, code: RoomCode) -> Result<Option<StoredRoom>> {
        self.inner.load(code).await
    }

    async fn create_once(
        &self,
        ticket: &Ticket,
        otherwise: &NewRoom,
    ) -> Result<(StoredRoom, Ticket)> {
        self.inner.create_once(ticket, otherwise).await
    }

    async fn add_passes(&self, room: RoomId, passes: Vec<(PlayerKey, PlayerKey)>) -> Result<()> {
        self.inner.add_passes(room, passes).await
    }

    async fn find_pass(&self, token: PlayerKey) -> Result<Option<Pass>> {
        self.inner.find_pass(token).await
    }

    async fn results(&self, after: Option<Cursor>) -> Result<Results> {
        self.inner.results(after).await
    }

    async fn prune(&self, age: Duration) -> Result<usize> {
        self.inner.prune(age).await
    }

    async fn claim_alarms(&self) -> Result<Vec<RoomCode>> {
        self.inner.claim_alarms().await
    }

    async fn reset_alarm(&self, room: RoomId, seq: u32, at: Time) -> Result<()> {
        self.inner.reset_alarm(room, seq, at).await
    }

    async fn pulse(&self) -> Result<Time> {
        self.inner.pulse().await
    }

    async fn close(&self) {
        self.inner.close().await;
    }
}
