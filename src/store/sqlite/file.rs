//! Opening the database: one server to a file, and only a file that we understand.

use std::{
    io,
    path::{Path, PathBuf},
};

use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior, config::DbConfig};

use super::{
    header::{APPLICATION_ID, Header},
    lock::Lock,
    paths::{check_that_it_has_one_name, keep_to_owner, open_private, resolve},
    write_ahead_log::WriteAheadLog,
};
use crate::{
    limits,
    store::{FORMAT, OpenError, engine::Urgency},
};

/// The SQL that brings a file to each format. Its `user_version` is how many of these it has had.
/// Released ones never change.
const MIGRATIONS: [&str; FORMAT as usize] = [include_str!("v1.sql"), include_str!("v2.sql")];

/// Statements that a connection keeps parsed. It is more than there are.
const STATEMENTS: usize = 192;

/// The writing connection to a database whose tables are current.
pub struct Database {
    pub connection: Connection,
    /// `None` for a database in memory. Declared last, so that the lock is released only once the
    /// connection has closed.
    files: Option<Files>,
}

/// What a database has on disk.
struct Files {
    path: PathBuf,
    log: WriteAheadLog,
    lock: Lock,
}

/// What a commit did.
pub struct CommitEffects {
    /// How many commits the database has now had. `None` if this one changed nothing.
    pub count: Option<i64>,
    /// How soon the disk should be rid of what it deleted, if that matters.
    pub erased: Option<Urgency>,
}

impl Database {
    pub fn in_memory() -> Result<Self, OpenError> {
        let mut connection = Connection::open_in_memory()?;
        connection.set_prepared_statement_cache_capacity(STATEMENTS);
        migrate(&mut connection)?;
        Ok(Self { connection, files: None })
    }

    pub fn open(path: &Path) -> Result<Self, OpenError> {
        let path = resolve(path)?;
        check_that_it_has_one_name(&path)?;
        let mut lock = Lock::take(&path)?;
        let header = Header::read(&path)?;
        if header.as_ref().is_some_and(|header| !header.is_ours) {
            lock.withdraw()?;
            return Err(not_ours("it"));
        }
        let mut log = WriteAheadLog::of(&path);
        log.check_that_it_follows(header.as_ref())?;

        let mut connection = open_writer(&path)?;
        lock.recognise(commits_so_far(&connection)?)?;
        // Without a stamp a copy is only harder to notice, so a failure stops no server.
        _ = log.stamp(&mut connection);
        if header.is_none() {
            tracing::info!(file = &*path.to_string_lossy(), "made a new, empty database");
        }
        Ok(Self { connection, files: Some(Files { path, log, lock }) })
    }

    /// The file's path, or `None` for a database in memory.
    pub fn path(&self) -> Option<&Path> {
        self.files.as_ref().map(|files| files.path.as_path())
    }

    /// Text that changes when the file has been replaced by an older copy, or has moved.
    pub fn identity(&self) -> &str {
        self.files.as_ref().map_or(super::IN_MEMORY, |files| files.lock.identity())
    }

    /// Keeps the files beside the database in step with a commit. No failure here fails the commit.
    pub fn follow_up(&mut self, effects: CommitEffects) {
        let Some(Files { log, lock, .. }) = &mut self.files else { return };
        if let Some(count) = effects.count {
            _ = lock.note_commits(count);
        }
        if effects.erased.is_some() {
            log.note_erasure();
        }
        log.tend(&self.connection, effects.erased == Some(Urgency::AtOnce));
    }
}

/// The one connection that writes, to a file whose tables are then current.
fn open_writer(path: &Path) -> Result<Connection, OpenError> {
    open_private(path)?;
    let mut connection = Connection::open(path)?;
    connection.set_prepared_statement_cache_capacity(STATEMENTS);
    connection.busy_timeout(limits::SQLITE_BUSY)?;
    // Closing would otherwise fold the write-ahead log into a file that we go on to refuse.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    connection.execute_batch(
        "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON",
    )?;
    // Before the switch to WAL, so that our mark is in the file itself from the first commit.
    migrate(&mut connection)?;
    connection.pragma_update(None, "journal_mode", "WAL")?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    keep_to_owner(path)?;
    Ok(connection)
}

/// A connection that only reads. With a write-ahead log, it never waits for the writer.
pub fn open_reader(path: &Path) -> rusqlite::Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(path, flags)?;
    connection.set_prepared_statement_cache_capacity(STATEMENTS);
    connection.busy_timeout(limits::SQLITE_BUSY)?;
    Ok(connection)
}

/// How many commits have changed the database.
pub fn commits_so_far(connection: &Connection) -> rusqlite::Result<i64> {
    let sql = "SELECT value FROM counters WHERE name = 'commits'";
    connection.prepare_cached(sql)?.query_row([], |row| row.get(0))
}

pub fn not_ours(what: &str) -> OpenError {
    OpenError::Unusable(format!("{what} is not a picafija database"))
}

impl From<io::Error> for OpenError {
    fn from(error: io::Error) -> Self {
        Self::Unusable(error.to_string())
    }
}

impl From<rusqlite::Error> for OpenError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DiskFull) => {
                Self::Unavailable(error.to_string())
            }
            _ => Self::Unusable(error.to_string()),
        }
    }
}

/// Brings the tables to the current format.
fn migrate(connection: &mut Connection) -> Result<(), OpenError> {
    let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let pending = MIGRATIONS.get(version as usize..).ok_or(OpenError::TooNew(version))?;
    // First, so that it is done again if the server is killed meanwhile.
    if version == 1 {
        scrub(connection);
    }
    for (migration, version) in pending.iter().zip(version + 1..) {
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", version)?;
        transaction.commit()?;
    }
    Ok(())
}

/// Compacts a file of format 1, which overwrote nothing that it deleted or moved. Erasing a player
/// could not reach those copies.
fn scrub(connection: &Connection) {
    tracing::info!("compacting the file, to clear it of deleted and moved rows");
    if let Err(cause) = connection.execute_batch("VACUUM") {
        tracing::warn!(%cause, "cannot compact the file, which may keep copies of deleted rows");
    }
}
