//! The embedded engine: one connection that writes, and one for each lane that reads.

mod backup;
mod file;
mod header;
mod lock;
mod mender;
mod paths;
mod reader;
mod restore;
mod write_ahead_log;
mod writer;

use std::{path::Path, sync::Arc};

use async_trait::async_trait;
use parking_lot::Mutex;
use rusqlite::{Connection, ErrorCode, ToSql, types::Assign};
use tokio::task::spawn_blocking;

use self::mender::Mender;
pub use self::{backup::backup, file::Database, restore::restore};
use super::{
    OpenError,
    engine::{Disposition, Engine, Failure, Lane, Reader, Row, Transaction, Value, Writer},
};
use crate::clock::Clock;

/// The name of a database that lives and dies with the process.
pub const IN_MEMORY: &str = ":memory:";

/// An open SQLite database.
#[derive(Clone)]
pub struct Sqlite(Arc<Connections>);

struct Connections {
    /// One for each lane, opened by its first read. A database in memory has none, since a second
    /// connection could not see it.
    readers: [Mutex<Option<Connection>>; Lane::ALL.len()],
    /// `None` once it is closed.
    database: Mutex<Option<Database>>,
    /// `None` for a database in memory, or one that is closed.
    path: Mutex<Option<Arc<Path>>>,
    /// Held while a table is checked and rebuilt, so that others who meet its damage wait for that.
    mender: Mutex<Mender>,
    identity: String,
    clock: Arc<dyn Clock>,
}

impl Sqlite {
    pub async fn open(path: &Path, clock: Arc<dyn Clock>) -> Result<Self, OpenError> {
        let database = if path == Path::new(IN_MEMORY) {
            Database::in_memory()?
        } else {
            let path = path.to_owned();
            spawn_blocking(move || Database::open(&path)).await.map_err(std::io::Error::from)??
        };
        Ok(Self(Arc::new(Connections {
            readers: Default::default(),
            mender: Default::default(),
            path: Mutex::new(database.path().map(Into::into)),
            identity: database.identity().into(),
            database: Mutex::new(Some(database)),
            clock,
        })))
    }

    pub fn engine(&self) -> Engine {
        Engine { reader: Arc::new(self.clone()), writer: Arc::new(self.clone()), peers: None }
    }

    /// Lends the writing connection to a test, to damage the database or to take it back in time.
    #[cfg(test)]
    pub fn tamper<T>(&self, work: impl FnOnce(&mut Connection) -> T) -> T {
        work(&mut self.0.database.lock().as_mut().expect("it is open").connection)
    }

    /// Runs work that may wait for the disk. A database in memory has no disk to wait for, so it
    /// uses no thread, whose timing a simulation could not replay.
    async fn off_the_runtime<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connections) -> T + Send + 'static,
    ) -> Result<T, Failure> {
        if self.0.path.lock().is_none() {
            return Ok(work(&self.0));
        }
        let connections = self.0.clone();
        spawn_blocking(move || work(&connections)).await.map_err(|_| closed())
    }
}

impl Connections {
    fn with_reader<T>(
        &self,
        lane: Lane,
        read: impl FnOnce(&Connection) -> T,
    ) -> Result<T, Failure> {
        let mut reader = self.readers[lane as usize].lock();
        let Some(path) = self.path.lock().clone() else {
            return Ok(read(&self.database.lock().as_ref().ok_or_else(closed)?.connection));
        };
        let connection = match &mut *reader {
            Some(connection) => connection,
            none => none.insert(file::open_reader(&path)?),
        };
        Ok(read(connection))
    }

    /// Runs a query once for each list of arguments. If one meets damage, what can be is mended, and
    /// they are run again.
    fn read(
        &self,
        lane: Lane,
        sql: &str,
        arguments: &[Vec<Value>],
    ) -> Result<Vec<Result<Vec<Row>, Failure>>, Failure> {
        let read = |connection: &Connection| reader::read_each(connection, sql, arguments);
        let answers = self.with_reader(lane, read)?;
        if !answers.iter().any(|answer| matches!(answer, Err(Failure::Damaged(_)))) {
            return Ok(answers);
        }
        self.mend(sql);
        self.with_reader(lane, read)
    }

    /// Commits a batch. If it meets damage, what can be is mended, and it is tried again.
    fn commit(&self, batch: &[Transaction]) -> Result<Vec<Disposition>, Failure> {
        let mut failed_sql = String::new();
        match self.commit_once(batch, &mut failed_sql) {
            Err(Failure::Damaged(_)) => self.mend(&failed_sql),
            committed => return committed,
        }
        self.commit_once(batch, &mut failed_sql)
    }

    fn commit_once(
        &self,
        batch: &[Transaction],
        failed_sql: &mut String,
    ) -> Result<Vec<Disposition>, Failure> {
        let mut database = self.database.lock();
        Ok(writer::commit(database.as_mut().ok_or_else(closed)?, batch, &*self.clock, failed_sql)?)
    }

    /// Rebuilds the damaged tables that a statement names, where that loses nothing.
    /// A failure is only logged, since the caller's other work may need no mending.
    fn mend(&self, sql: &str) {
        if let Err(failure) = self.try_to_mend(sql) {
            tracing::warn!(%failure, "cannot rebuild a damaged table");
        }
    }

    fn try_to_mend(&self, sql: &str) -> Result<(), Failure> {
        let Some(path) = self.path.lock().clone() else { return Ok(()) };
        let mut mender = self.mender.lock();
        for repair in mender.repairs_for(&path, sql)? {
            repair.carry_out(&mut self.database.lock().as_mut().ok_or_else(closed)?.connection)?;
        }
        Ok(())
    }
}

#[async_trait]
impl Reader for Sqlite {
    async fn read(
        &self,
        lane: Lane,
        sql: &'static str,
        arguments: Vec<Vec<Value>>,
    ) -> Vec<Result<Vec<Row>, Failure>> {
        let count = arguments.len();
        let answers = self.off_the_runtime(move |all| all.read(lane, sql, &arguments)).await;
        answers.flatten().unwrap_or_else(|failure| vec![Err(failure); count])
    }

    async fn identity(&self) -> Result<String, Failure> {
        Ok(self.0.identity.clone())
    }
}

#[async_trait]
impl Writer for Sqlite {
    async fn commit(&self, batch: Arc<[Transaction]>) -> Result<Vec<Disposition>, Failure> {
        self.off_the_runtime(move |all| all.commit(&batch)).await?
    }

    /// The writer closes last, which folds the write-ahead log into the file.
    async fn close(&self) {
        let close = |all: &Connections| {
            let mut readers = all.readers.each_ref().map(|reader| reader.lock());
            readers.iter_mut().for_each(|reader| **reader = None);
            *all.database.lock() = None;
            *all.path.lock() = None;
        };
        _ = self.off_the_runtime(close).await;
    }
}

fn closed() -> Failure {
    Failure::Unreachable("the database is closed".into())
}

fn is_corruption(error: &rusqlite::Error) -> bool {
    error.sqlite_error_code() == Some(ErrorCode::DatabaseCorrupt)
}

impl From<rusqlite::Error> for Failure {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::ConstraintViolation) => Self::Collision,
            Some(ErrorCode::DatabaseCorrupt) => Self::Damaged(error.to_string()),
            _ => Self::Refused(error.to_string()),
        }
    }
}

impl ToSql for Value {
    fn to_sql(&self, parameter: Assign) -> rusqlite::Result<()> {
        match self {
            Self::Null => rusqlite::types::Null.to_sql(parameter),
            Self::Bool(flag) => flag.to_sql(parameter),
            Self::Integer(number) => number.to_sql(parameter),
            Self::Text(text) => text.to_sql(parameter),
            Self::Bytes(bytes) => bytes.to_sql(parameter),
        }
    }
}
