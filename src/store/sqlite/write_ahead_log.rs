//! The `-wal` file beside a database, which holds its latest commits.
//!
//! SQLite applies whatever log it finds to whatever file it finds. It also leaves a log as large as
//! it once grew, with the old versions of pages still in it. This guards against both.

use std::{
    path::{Path, PathBuf},
    time::Instant,
};

use rusqlite::Connection;

use super::{file::sibling, header::Header, lock::Lock};
use crate::{limits, store::OpenError};

pub struct WriteAheadLog {
    path: PathBuf,
    /// Whether it may hold rows that were erased.
    has_erased_rows: bool,
    tended_at: Instant,
}

impl WriteAheadLog {
    pub fn of(database: &Path) -> Self {
        // The last server may have been killed just after it erased some.
        Self { path: sibling(database, "-wal"), has_erased_rows: true, tended_at: Instant::now() }
    }

    /// Refuses a file that is not the one that the log was written for.
    pub fn check_that_it_follows(&self, file: &Header, lock: &Lock) -> Result<(), OpenError> {
        let advice = match file {
            _ if self.bytes() == 0 => return Ok(()),
            Header { uses_a_log: false, .. } => String::new(),
            Header { stamp, .. } if *stamp < lock.stamp() => {
                format!(" (if the log was copied with the file, remove {:?} instead)", lock.path())
            }
            _ => return Ok(()),
        };
        Err(OpenError::Unusable(format!(
            "it is a copy, and the log of the database that it replaced would damage it: remove {:?} \
             to serve the copy, or use `picafija restore`{advice}",
            self.path
        )))
    }

    /// Raises the database's [stamp](Header::stamp), and returns it once the file itself has it.
    pub fn stamp(&mut self, connection: &mut Connection) -> rusqlite::Result<Option<u32>> {
        let transaction = connection.transaction()?;
        transaction.execute_batch("CREATE VIEW stamp AS SELECT 1; DROP VIEW stamp")?;
        transaction.commit()?;
        let stamp = connection.pragma_query_value(None, "schema_version", |row| row.get(0))?;
        Ok(self.empty(connection)?.then_some(stamp))
    }

    pub fn note_erasure(&mut self) {
        self.has_erased_rows = true;
    }

    /// Now and then, empties the log if it is large or holds erased rows.
    pub fn tend(&mut self, connection: &Connection) {
        if self.tended_at.elapsed() < limits::SQLITE_LOG_PERIOD {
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
