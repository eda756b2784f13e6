//! Opening the database: one server to a file, and only a file that we understand.

use std::{
    fs::{self, File, OpenOptions, TryLockError},
    io::{self, Read},
    path::{Path, PathBuf},
};

use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior, config::DbConfig};

use super::identity;
use crate::{
    limits,
    store::{FORMAT, OpenError},
};

/// "PyFj", in the header of every file of ours.
pub const APPLICATION_ID: i32 = 0x5079_466a;
/// The SQL that brings a file to each format. Its `user_version` is how many of these it has had.
/// Released ones never change.
const MIGRATIONS: [&str; FORMAT as usize] = [include_str!("v1.sql"), include_str!("v2.sql")];

/// Statements that a connection keeps parsed. It is more than there are.
const STATEMENTS: usize = 128;

/// The writing connection to a database whose tables are current.
pub struct Database {
    pub connection: Connection,
    identity: String,
    /// The file's path, and its lock. Declared last, so that the lock is released only once the
    /// connection has closed.
    file: Option<(PathBuf, File)>,
}

impl Database {
    pub fn in_memory() -> Result<Self, OpenError> {
        let mut connection = Connection::open_in_memory()?;
        connection.set_prepared_statement_cache_capacity(STATEMENTS);
        migrate(&mut connection)?;
        Ok(Self { connection, identity: super::IN_MEMORY.into(), file: None })
    }

    /// The file's path, or `None` for a database in memory.
    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|(path, _)| path.as_path())
    }

    /// Text that changes when the file has been replaced by an older copy, or has moved.
    pub fn identity(&self) -> &str {
        &self.identity
    }

    /// Notes outside the file how many commits it has had. A failure only makes a restore harder
    /// to notice, so it fails no commit.
    pub fn witness_commit(&self, count: i64) {
        if let Some((_, lock)) = &self.file {
            _ = identity::witness(lock, &self.identity, count);
        }
    }

    pub fn open(path: &Path) -> Result<Self, OpenError> {
        let path = resolve(path)?;
        // SQLite's own locks would keep readers out too, so ours is on a file beside the database.
        let lock_path = path.with_added_extension("lock");
        let lock_is_new = !lock_path.exists();
        let lock = open_private(&lock_path)?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => OpenError::InUse,
            TryLockError::Error(error) => error.into(),
        })?;
        if is_foreign(&path)? {
            if lock_is_new {
                fs::remove_file(lock_path)?;
            }
            return Err(not_ours());
        }
        open_private(&path)?;

        let mut connection = Connection::open(&path)?;
        connection.set_prepared_statement_cache_capacity(STATEMENTS);
        connection.busy_timeout(limits::SQLITE_BUSY)?;
        // Closing would otherwise fold the write-ahead log into a file that we go on to refuse.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        connection.execute_batch("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")?;
        // Before the switch to WAL, so that our mark is in the file itself from the first commit.
        migrate(&mut connection)?;
        connection.pragma_update(None, "journal_mode", "WAL")?;
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
        keep_to_owner(&path)?;
        let identity = identity::establish(&connection, &lock)?;
        Ok(Self { connection, identity, file: Some((path, lock)) })
    }
}

/// A connection that only reads. With a write-ahead log, it never waits for the writer.
pub fn open_reader(path: &Path) -> rusqlite::Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(path, flags)?;
    connection.set_prepared_statement_cache_capacity(STATEMENTS);
    connection.busy_timeout(limits::SQLITE_BUSY)?;
    Ok(connection)
}

pub fn not_ours() -> OpenError {
    OpenError::Unusable("it is not a picafija database".into())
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

/// The file's real path. Links are followed, so that two names for one database meet at one lock.
fn resolve(path: &Path) -> Result<PathBuf, OpenError> {
    match path.canonicalize() {
        Ok(path) if path.is_dir() => Err(OpenError::Unusable("it is a directory".into())),
        #[cfg(unix)]
        Ok(path) if std::os::unix::fs::MetadataExt::nlink(&path.metadata()?) > 1 => {
            let cause =
                "it has a second hard link, under which another server could write it unseen";
            Err(OpenError::Unusable(cause.into()))
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            if path.is_symlink() {
                open_private(path)?;
                return Ok(path.canonicalize()?);
            }
            Ok(std::path::absolute(path)?)
        }
        resolved => Ok(resolved?),
    }
}

/// Whether the file holds something that is not ours. The header is read by hand, because SQLite may write to a file that it only opens.
fn is_foreign(path: &Path) -> io::Result<bool> {
    let mut header = Vec::new();
    match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(false),
        file => file?.take(72).read_to_end(&mut header)?,
    };
    let ours = header.starts_with(b"SQLite format 3\0")
        && header.get(68..) == Some(&APPLICATION_ID.to_be_bytes());
    Ok(!header.is_empty() && !ours)
}

fn migrate(connection: &mut Connection) -> Result<(), OpenError> {
    let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let pending = MIGRATIONS.get(version as usize..).ok_or(OpenError::TooNew(version))?;
    for (migration, version) in pending.iter().zip(version + 1..) {
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", version)?;
        transaction.commit()?;
    }
    Ok(())
}

/// Opens a file, or makes one that only its owner can read.
pub fn open_private(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.read(true).write(true).create(true).truncate(false).open(path)
}

/// Takes away all access but the owner's. The database holds secrets, and one that was copied into place may be readable by all.
#[cfg(unix)]
fn keep_to_owner(path: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;

    for suffix in ["", "-wal", "-shm"] {
        let mut file = path.as_os_str().to_owned();
        file.push(suffix);
        if fs::metadata(&file).is_ok_and(|file| file.permissions().mode() & 0o077 != 0) {
            fs::set_permissions(file, fs::Permissions::from_mode(0o600))?;
        }
    }
    Ok(())
}

#[cfg(not(unix))]
fn keep_to_owner(_: &Path) -> io::Result<()> {
    Ok(())
}
