//! The `-wal` file beside a database, which holds its latest commits.
//!
//! SQLite applies whatever log it finds to whatever file it finds. It also leaves a log as large as
//! it once grew, with the old versions of pages still in it. This guards against both.

use std::{
    error::Error,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    time::Instant,
};

use rusqlite::Connection;

use super::{
    header::Header,
    paths::{free_name, open_private, remove_if_there, sibling, sync_folder_of},
};
use crate::{limits, store::OpenError};

pub struct WriteAheadLog {
    path: PathBuf,
    /// The file that has the [stamp](Header::stamp) of the database that the log follows. It comes
    /// and goes with the log, so a copy of the folder has both or neither.
    stamp_path: PathBuf,
    /// Whether it may hold rows that were erased.
    has_erased_rows: bool,
    tended_at: Instant,
}

impl WriteAheadLog {
    pub fn of(database: &Path) -> Self {
        Self {
            path: sibling(database, "-wal"),
            stamp_path: sibling(database, "-wal.stamp"),
            // The last server may have been killed just after it erased some.
            has_erased_rows: true,
            tended_at: Instant::now(),
        }
    }

    /// Makes sure that SQLite will apply no log to `file` but its own. `None` is a missing file.
    pub fn check_that_it_follows(&self, file: Option<&Header>) -> Result<(), OpenError> {
        let noted = fs::read_to_string(&self.stamp_path).ok();
        let noted: u32 = noted.and_then(|text| text.trim().parse().ok()).unwrap_or(0);
        let is_older = file.map_or(0, |file| file.stamp) < noted;
        match file {
            _ if self.bytes() == 0 => {}
            Some(Header { uses_a_log: false, .. }) => return Err(self.refusal("")),
            Some(_) if is_older => {
                let stamp = &self.stamp_path;
                return Err(self.refusal(&format!(
                    " (if the log was copied with the file, remove {stamp:?} instead)"
                )));
            }
            Some(_) => {}
            None => self.set_aside()?,
        }
        if is_older {
            remove_if_there(&self.stamp_path)?;
            sync_folder_of(&self.stamp_path)?;
        }
        Ok(())
    }

    fn refusal(&self, more_advice: &str) -> OpenError {
        OpenError::Unusable(format!(
            "it is a copy, and the log of the database that it replaced would damage it: remove {:?} \
             to serve the copy, or use `picafija restore`{more_advice}",
            self.path
        ))
    }

    /// Keeps a log whose database has gone, which SQLite would delete.
    fn set_aside(&self) -> io::Result<()> {
        let kept = free_name(&self.path, "orphan");
        fs::rename(&self.path, &kept)?;
        tracing::warn!(
            kept_as = &*kept.to_string_lossy(),
            "a -wal has no database: if you moved one, it lacks its last commits until this is put beside it as its -wal"
        );
        Ok(())
    }

    /// Raises the database's stamp, and notes it once the file itself has it.
    pub fn stamp(&mut self, connection: &mut Connection) -> Result<(), Box<dyn Error>> {
        let transaction = connection.transaction()?;
        transaction.execute_batch("CREATE VIEW stamp AS SELECT 1; DROP VIEW stamp")?;
        transaction.commit()?;
        let stamp: u32 = connection.pragma_query_value(None, "schema_version", |row| row.get(0))?;
        if self.empty(connection)? {
            open_private(&self.stamp_path)?.write_all(format!("{stamp:010}\n").as_bytes())?;
        }
        Ok(())
    }

    pub fn note_erasure(&mut self) {
        self.has_erased_rows = true;
    }

    /// Now and then, or `at_once`, empties the log if it is large or holds erased rows.
    pub fn tend(&mut self, connection: &Connection, at_once: bool) {
        if !at_once && self.tended_at.elapsed() < limits::SQLITE_LOG_PERIOD {
            return;
        }
        if self.has_erased_rows || self.bytes() > limits::SQLITE_LOG_BYTES {
            _ = self.empty(connection);
        }
        self.tended_at = Instant::now();
    }

    /// Moves the log's commits into the file, and cuts it to nothing. It says whether it could,
    /// which it cannot while someone is reading.
    fn empty(&mut self, connection: &Connection) -> rusqlite::Result<bool> {
        connection.busy_timeout(limits::SQLITE_LOG_PATIENCE)?;
        let was_busy =
            connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0));
        connection.busy_timeout(limits::SQLITE_BUSY)?;
        let was_busy: bool = was_busy?;
        self.has_erased_rows &= was_busy;
        Ok(!was_busy)
    }

    fn bytes(&self) -> u64 {
        self.path.metadata().map_or(0, |log| log.len())
    }
}

impl Drop for WriteAheadLog {
    /// SQLite deletes the log when its last connection closes.
    fn drop(&mut self) {
        if !self.path.exists() {
            _ = fs::remove_file(&self.stamp_path);
        }
    }
}
