//! The embedded store.

mod alarms;
mod backup;
mod file;
mod listings;
mod log;
mod platform;
mod writer;

use std::{path::Path, sync::Arc, time::Duration};

use async_trait::async_trait;
use rusqlite::Connection;

use self::writer::Writer;
pub use self::{
    backup::backup,
    file::{Database, OpenError},
};
use super::{
    Append, Cursor, NewRoom, Page, Pass, Query, Result, Results, RoomId, Store, StoredRoom, Ticket,
    change::{Change, Opening},
    record,
};
use crate::{
    clock::Clock,
    game::{PlayerKey, RoomCode, Time},
    metrics::Commits,
};

/// The name of a database that lives and dies with the process.
pub const IN_MEMORY: &str = ":memory:";

pub struct SqliteStore {
    writer: Writer,
    clock: Arc<dyn Clock>,
}

impl SqliteStore {
    pub async fn open(
        path: &Path,
        clock: Arc<dyn Clock>,
        commits: Commits,
    ) -> std::result::Result<Self, OpenError> {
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
        Ok(Self { writer: Writer::start(database, commits), clock })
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
    async fn create(&self, room: &NewRoom) -> Result<()> {
        let opening = Opening::from(room);
        self.writer.run(move |db| log::create(db, &opening)).await?
    }

    async fn load(&self, code: RoomCode) -> Result<Option<StoredRoom>> {
        let read =
            move |db: &Connection| log::find(db, code)?.map(|id| log::read(db, id)).transpose();
        self.writer.run(read).await?.as_ref().map(record::decode_room).transpose()
    }

    async fn append(&self, append: Append<'_>) -> Result<()> {
        let (room, change) = (append.room, Change::from(append));
        self.writer.run(move |db| log::append(db, room, &change)).await?
    }

    async fn find_match(&self, otherwise: &NewRoom) -> Result<RoomCode> {
        let opening = Opening::from(otherwise);
        let (rules, player) = opening.listing.expect("quick match opens listed rooms");
        let find_or_create =
            move |db: &Connection, now| match listings::find(db, player, rules, now)? {
                Some(found) => Ok(Ok(found)),
                None => Ok(log::create(db, &opening)?.map(|()| opening.code)),
            };
        self.run_timed(find_or_create).await?
    }

    async fn keep_waiting(&self, rooms: Vec<RoomCode>) -> Result<()> {
        self.run_timed(|db, now| {
            rooms.into_iter().try_for_each(|code| listings::keep_waiting(db, code, now))
        })
        .await
    }

    async fn list(&self, query: Query) -> Result<Page> {
        Ok(Page::of(self.writer.run(move |db| log::list(db, query)).await?, query.size))
    }

    async fn create_once(
        &self,
        ticket: &Ticket,
        otherwise: &NewRoom,
    ) -> Result<(StoredRoom, Ticket)> {
        let (ticket, opening) = (ticket.encode(), Opening::from(otherwise));
        let (rows, ticket) =
            self.writer.run(move |db| platform::create_once(db, ticket, &opening)).await??;
        Ok((record::decode_room(&rows)?, Ticket::decode(ticket)?))
    }

    async fn add_passes(&self, room: RoomId, passes: Vec<(PlayerKey, PlayerKey)>) -> Result<()> {
        let add = move |db: &Connection| {
            passes
                .into_iter()
                .try_for_each(|(token, player)| platform::add_pass(db, room, token, player))
        };
        self.writer.run(add).await
    }

    async fn find_pass(&self, token: PlayerKey) -> Result<Option<Pass>> {
        self.writer.run(move |db| platform::find_pass(db, token)).await
    }

    async fn results(&self, after: Option<Cursor>) -> Result<Results> {
        let position = after.as_ref().map_or(0, |cursor| cursor.position);
        Ok(self.writer.run(move |db| platform::results(db, position)).await?.after(after.as_ref()))
    }

    async fn prune(&self, age: Duration) -> Result<usize> {
        self.run_timed(move |db, now| platform::prune(db, now - age)).await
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

/// A damaged code reads as none, so that it fails no other room in the transaction.
fn room_code(row: &rusqlite::Row) -> rusqlite::Result<Option<RoomCode>> {
    Ok(row.get_ref(0)?.as_str().ok().and_then(RoomCode::parse))
}
