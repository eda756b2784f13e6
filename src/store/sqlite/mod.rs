//! The embedded store.

mod alarms;
mod file;
mod log;
mod writer;

use std::{path::Path, sync::Arc};

use async_trait::async_trait;
use rusqlite::Connection;

pub use self::file::OpenError;
use self::{file::Database, log::Change, writer::Writer};
use super::{Append, Result, RoomId, Store, StoredRoom, record};
use crate::{
    clock::Clock,
    game::{RoomCode, Setup, Time},
};

/// The name of a database that lives and dies with the process.
pub const IN_MEMORY: &str = ":memory:";

pub struct SqliteStore {
    writer: Writer,
    clock: Arc<dyn Clock>,
}

impl SqliteStore {
    pub async fn open(path: &Path, clock: Arc<dyn Clock>) -> std::result::Result<Self, OpenError> {
        let (path, opening_clock) = (path.to_owned(), clock.clone());
        let opening = tokio::task::spawn_blocking(move || {
            let database = if path == Path::new(IN_MEMORY) {
                Database::in_memory()
            } else {
                Database::open(&path)
            }?;
            alarms::note_restart(&database.connection, opening_clock.now())?;
            Ok::<_, OpenError>(database)
        });
        let database = opening.await.map_err(std::io::Error::from)??;
        Ok(Self { writer: Writer::start(database), clock })
    }

    /// The time is read when the work runs, so that a stalled disk shows as the gap that it was.
    async fn run_timed<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection, Time) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        let clock = self.clock.clone();
        self.writer.run(move |db| work(db, clock.now())).await
    }
}

#[async_trait]
impl Store for SqliteStore {
    async fn create(&self, code: RoomCode, setup: Setup, opening: Append<'_>) -> Result<()> {
        let (setup, opening) = (record::encode_setup(setup), Change::from(opening));
        self.writer.run(move |db| log::create(db, code, &setup, &opening)).await?
    }

    async fn load(&self, code: RoomCode) -> Result<Option<StoredRoom>> {
        let found = self.writer.run(move |db| log::read(db, code)).await?;
        found.map(|(id, setup, rows)| record::decode_room(id, &setup, &rows)).transpose()
    }

    async fn append(&self, room: RoomId, append: Append<'_>) -> Result<()> {
        let change = Change::from(append);
        self.writer.run(move |db| log::append(db, room, &change)).await?
    }

    async fn claim_alarms(&self) -> Result<Vec<RoomCode>> {
        self.run_timed(alarms::claim).await
    }

    async fn reset_alarm(&self, room: RoomId, seq: u32, at: Time) -> Result<()> {
        self.writer.run(move |db| alarms::reset(db, room, seq, at)).await
    }

    async fn pulse(&self) -> Result<Time> {
        self.run_timed(alarms::pulse).await
    }

    async fn close(&self) {
        self.writer.close().await;
    }
}
