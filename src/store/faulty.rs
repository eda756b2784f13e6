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

/// What comes between a store and its callers.
#[async_trait]
pub trait Meddler: Send + Sync + 'static {
    async fn append(&self, store: &SqliteStore, append: Append<'_>) -> Result<()>;

    /// Makes any other call, or does not.
    async fn around<T: Send>(&self, call: impl Future<Output = Result<T>> + Send) -> Result<T> {
        call.await
    }

    fn loaded(&self, room: StoredRoom) -> StoredRoom {
        room
    }
}

/// Real SQLite behind a meddler. With the default one, the next append can be made to go wrong.
pub struct FaultyStore<M = Mutex<Option<Fault>>> {
    pub inner: Arc<SqliteStore>,
    pub meddler: M,
}

pub async fn in_memory(clock: Arc<dyn Clock>) -> Arc<SqliteStore> {
    let store = SqliteStore::open(Path::new(sqlite::IN_MEMORY), clock, Default::default()).await;
    Arc::new(store.unwrap())
}

impl FaultyStore {
    pub async fn open(clock: Arc<dyn Clock>) -> Arc<Self> {
        Arc::new(Self { inner: in_memory(clock).await, meddler: Mutex::default() })
    }

    pub fn on_next_append(&self, fault: Fault) {
        *self.meddler.lock() = Some(fault);
    }
}

#[async_trait]
impl Meddler for Mutex<Option<Fault>> {
    async fn append(&self, store: &SqliteStore, append: Append<'_>) -> Result<()> {
        let fault = self.lock().take();
        let commit = store.append(append);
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
}

#[async_trait]
impl<M: Meddler> Store for FaultyStore<M> {
    async fn append(&self, append: Append<'_>) -> Result<()> {
        self.meddler.append(&self.inner, append).await
    }

    async fn create(&self, room: &NewRoom) -> Result<()> {
        self.meddler.around(self.inner.create(room)).await
    }

    async fn find_match(&self, otherwise: &NewRoom) -> Result<RoomCode> {
        self.meddler.around(self.inner.find_match(otherwise)).await
    }

    async fn keep_waiting(&self, rooms: Vec<RoomCode>) -> Result<()> {
        self.meddler.around(self.inner.keep_waiting(rooms)).await
    }

    async fn list(&self, query: Query) -> Result<Page> {
        self.meddler.around(self.inner.list(query)).await
    }

    async fn load(&self, code: RoomCode) -> Result<Option<StoredRoom>> {
        let room = self.meddler.around(self.inner.load(code)).await?;
        Ok(room.map(|room| self.meddler.loaded(room)))
    }

    async fn create_once(
        &self,
        ticket: &Ticket,
        otherwise: &NewRoom,
    ) -> Result<(StoredRoom, Ticket)> {
        self.meddler.around(self.inner.create_once(ticket, otherwise)).await
    }

    async fn add_passes(&self, room: RoomId, passes: Vec<(PlayerKey, PlayerKey)>) -> Result<()> {
        self.meddler.around(self.inner.add_passes(room, passes)).await
    }

    async fn find_pass(&self, token: PlayerKey) -> Result<Option<Pass>> {
        self.meddler.around(self.inner.find_pass(token)).await
    }

    async fn results(&self, after: Option<Cursor>) -> Result<Results> {
        self.meddler.around(self.inner.results(after)).await
    }

    async fn prune(&self, age: Duration) -> Result<usize> {
        self.meddler.around(self.inner.prune(age)).await
    }

    async fn claim_alarms(&self) -> Result<Vec<RoomCode>> {
        self.meddler.around(self.inner.claim_alarms()).await
    }

    async fn reset_alarm(&self, room: RoomId, seq: u32, at: Time) -> Result<()> {
        self.meddler.around(self.inner.reset_alarm(room, seq, at)).await
    }

    async fn pulse(&self) -> Result<Time> {
        self.meddler.around(self.inner.pulse()).await
    }

    async fn close(&self) {
        self.inner.close().await;
    }
}
