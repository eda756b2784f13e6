//! Telling whether a file has gone back to an earlier state.
//!
//! The file counts its commits. After each, the count is written to the lock file beside it, with
//! a random identity. A file that has fewer commits than its lock file has seen is an older copy
//! that was put in its place. One with no lock file has come from elsewhere, and may be. Either
//! gets a new identity.
//!
//! The lock file is never synced. After a power cut it can only be behind, which does no harm.

use std::{
    fs::File,
    io::{self, Read, Seek, Write},
};

use rusqlite::Connection;

use crate::store::OpenError;

/// Adds one to the file's count of commits, and returns it.
pub fn count_commit(connection: &Connection) -> rusqlite::Result<i64> {
    let sql = "UPDATE counters SET value = value + 1 WHERE name = 'commits' RETURNING value";
    connection.prepare_cached(sql)?.query_row([], |row| row.get(0))
}

/// The identity of a file that has just been opened, which the lock file then holds.
pub fn establish(connection: &Connection, mut lock: &File) -> Result<String, OpenError> {
    let sql = "SELECT value FROM counters WHERE name = 'commits'";
    let commits: i64 = connection.query_row(sql, [], |row| row.get(0))?;
    let mut record = Vec::new();
    lock.read_to_end(&mut record)?;
    let identity = match parse(&record) {
        Some((identity, seen)) if seen <= commits => identity.into(),
        _ => format!("sqlite-{:016x}", rand::random::<u64>()),
    };
    lock.set_len(0)?;
    witness(lock, &identity, commits)?;
    Ok(identity)
}

/// Notes in the lock file that the database has had so many commits. The line has a fixed length.
pub fn witness(mut lock: &File, identity: &str, commits: i64) -> io::Result<()> {
    lock.rewind()?;
    lock.write_all(format!("{identity} {commits:020}\n").as_bytes())
}

fn parse(record: &[u8]) -> Option<(&str, i64)> {
    let (identity, commits) = str::from_utf8(record).ok()?.trim().split_once(' ')?;
    Some((identity, commits.parse().ok()?))
}
