//! The lock file beside a database. It keeps a second server out, and remembers enough of the
//! database to tell when an older copy has been put in its place.
//!
//! SQLite's own locks would keep readers out too, which is why ours is on a file of its own.
//!
//! The database counts its commits. After each, the count is written here, with a random identity.
//! A database that has fewer commits than were seen here has gone back. One with no lock file has
//! come from elsewhere, and may have. Either gets a new identity. Commits do not sync this file:
//! after a power cut it can only be behind, which does no harm.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Read, Seek, Write},
    path::{Path, PathBuf},
};

use super::paths::open_private;
use crate::store::OpenError;

/// A lock that is held until it is dropped.
pub struct Lock {
    file: File,
    path: PathBuf,
    is_new: bool,
    memory: Memory,
}

/// What a lock file remembers of its database.
#[derive(Default)]
struct Memory {
    /// Empty if it remembers nothing.
    identity: String,
    commits: i64,
}

impl Lock {
    pub fn take(database: &Path) -> Result<Self, OpenError> {
        let path = database.with_added_extension("lock");
        let is_new = !path.exists();
        let mut file = open_private(&path)?;
        file.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => OpenError::InUse,
            TryLockError::Error(error) => error.into(),
        })?;
        let mut line = Vec::new();
        file.read_to_end(&mut line)?;
        Ok(Self { file, path, is_new, memory: Memory::parse(&line).unwrap_or_default() })
    }

    /// Lets go of a database that is not ours, and leaves no new file beside it.
    pub fn withdraw(self) -> io::Result<()> {
        if self.is_new { fs::remove_file(&self.path) } else { Ok(()) }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn identity(&self) -> &str {
        &self.memory.identity
    }

    /// Forgets the database, which is being replaced.
    pub fn forget(&mut self) -> io::Result<()> {
        self.memory = Memory::default();
        self.file.set_len(0)?;
        self.file.sync_all()
    }

    /// Takes up a database that has just been opened, and has had so many commits.
    pub fn recognise(&mut self, commits: i64) -> io::Result<()> {
        if self.memory.identity.is_empty() || commits < self.memory.commits {
            self.memory.identity = format!("sqlite-{:016x}", rand::random::<u64>());
        }
        self.file.set_len(0)?;
        self.note_commits(commits)
    }

    /// Writes its one line, whose length is fixed.
    pub fn note_commits(&mut self, commits: i64) -> io::Result<()> {
        self.memory.commits = commits;
        self.file.rewind()?;
        self.file.write_all(format!("{} {commits:020}\n", self.memory.identity).as_bytes())
    }
}

impl Memory {
    fn parse(line: &[u8]) -> Option<Self> {
        let (identity, commits) = str::from_utf8(line).ok()?.trim().split_once(' ')?;
        Some(Self { identity: identity.into(), commits: commits.parse().ok()? })
    }
}
