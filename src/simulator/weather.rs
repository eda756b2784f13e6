//! What goes wrong between a server and its store.

use std::{panic::resume_unwind, sync::Arc, time::Duration};

use async_trait::async_trait;
use parking_lot::Mutex;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::{Bug, Dice};
use crate::store::{
    Append, Result, Store, StoreError, StoredRoom, faulty::Meddler, sqlite::SqliteStore,
};

pub struct Weather {
    pub dice: Dice,
    /// The chance in a hundred of each mishap, for each call.
    pub severity: u32,
    pub is_outage: bool,
}

impl Weather {
    fn strikes(&mut self) -> bool {
        self.dice.percent(self.severity)
    }

    fn delay(&mut self) -> Duration {
        let range = if self.strikes() { 50..1200 } else { 0..5 };
        self.dice.millis(range)
    }
}

/// The way to the store for one life of the server.
pub struct Link {
    pub weather: Arc<Mutex<Weather>>,
    pub crashed: CancellationToken,
    pub bug: Option<Bug>,
}

impl Link {
    /// The trip of a call, or of its answer.
    async fn travel(&self) -> Result<()> {
        let delay = self.weather.lock().delay();
        sleep(delay).await;
        let mut weather = self.weather.lock();
        let is_lost = self.crashed.is_cancelled() || weather.is_outage || weather.strikes();
        if is_lost { Err(StoreError::Unavailable) } else { Ok(()) }
    }

    fn maybe_panic(&self) {
        if self.weather.lock().strikes() {
            resume_unwind(Box::new("the weather"));
        }
    }
}

#[async_trait]
impl Meddler for Link {
    /// Only a room's actor appends, so this is where one is made to panic.
    async fn append(&self, store: &SqliteStore, append: Append<'_>) -> Result<()> {
        self.maybe_panic();
        match self.bug {
            Some(bug) => self.around(bug.append(store, append)).await?,
            None => self.around(store.append(append)).await?,
        }
        self.maybe_panic();
        Ok(())
    }

    async fn around<T: Send>(&self, call: impl Future<Output = Result<T>> + Send) -> Result<T> {
        self.travel().await?;
        let answer = call.await;
        self.travel().await.and(answer)
    }

    fn loaded(&self, mut room: StoredRoom) -> StoredRoom {
        if let Some(bug) = self.bug {
            bug.misread(&mut room.log);
        }
        room
    }
}
