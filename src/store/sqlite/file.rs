//! Opening the database: one server to a file, and only a file that we understand.

use std::{
    fs::{self, File, OpenOptions, TryLockError},
    io::{self, Read},
    path::{Path, PathBuf},
};

use rusqlite::{Connection, TransactionBehavior, config::DbConfig};

use crate::limits;

/// "PyFj", in the header of every file of ours.
pub const APPLICATION_ID: i32 = 0x5079_466a;
/// A file's `user_version` is how many of these it has had. Released ones never change.
const MIGRATIONS: &[&str] = &[include_str!("v1.sql")];

/// More than we have, so that none is ever parsed twice.
const STATEMENTS: usize = 64;

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("another picafija server is using it")]
    InUse,
    #[error("it is not a picafija database")]
    Foreign,
    #[error("a newer picafija wrote it (format {0}; this one reads up to {max})", max = MIGRATIONS.len())]
    Newer(u32),
    #[error("it has a second hard link, under which another server could write it unseen")]
    HardLinked,
    #[error("it is a directory")]
    Directory,
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
}

pub struct Database {
    pub connection: Connection,
    /// Declared last, so that it is released only once the connection has closed.
    lock: Option<File>,
}

impl Database {
    pub fn in_memory() -> Result<Self, OpenError> {
        let mut connection = Connection::open_in_memory()?;
        connection.set_prepared_statement_cache_capacity(STATEMENTS);
        migrate(&mut connection)?;
        Ok(Self { connection, lock: None })
    }

    pub fn is_in_memory(&self) -> bool {
        self.lock.is_none()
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
            return Err(OpenError::Foreign);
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
        Ok(Self { connection, lock: Some(lock) })
    }
}

/// Follows links, so that two names for one database meet at one lock.
fn resolve(path: &Path) -> Result<PathBuf, OpenError> {
    match path.canonicalize() {
        Ok(path) if path.is_dir() => Err(OpenError::Directory),
        #[cfg(unix)]
        Ok(path) if std::os::unix::fs::MetadataExt::nlink(&path.metadata()?) > 1 => {
            Err(OpenError::HardLinked)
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

/// Reads the header by hand, because SQLite may write to a file that it only opens.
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
    let pending = MIGRATIONS.get(version as usize..).ok_or(OpenError::Newer(version))?;
    for (migration, version) in pending.iter().zip(version + 1..) {
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", version)?;
        transaction.commit()?;
    }
    Ok(())
}

pub fn open_private(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(false).open(path)
}

/// The database holds secrets, and one that was copied into place may be readable by all.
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
