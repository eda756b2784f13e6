//! A consistent copy of a database that a server may be writing.

use std::{fs, io, path::Path};

use rusqlite::{
    Connection, ErrorCode, OpenFlags,
    backup::{Backup, StepResult},
};

use super::{
    file::not_ours,
    header::APPLICATION_ID,
    is_corruption,
    paths::{open_private, sync_folder_of},
};
use crate::store::OpenError;

/// Queries that between them read all that is served of one room.
const ROWS_OF_A_ROOM: [&str; 4] = [
    "SELECT setup FROM rooms WHERE id = ?1",
    "SELECT checksum FROM heads WHERE room = ?1",
    "SELECT max(record) FROM events WHERE room = ?1",
    "SELECT metadata FROM tickets WHERE room = ?1",
];

/// Opens a database that is to be copied, for reading only.
pub fn open_source(path: &Path) -> Result<Connection, OpenError> {
    // Gives the usual error if it is missing, and keeps a name like `file:x` from reading as a URI.
    let source =
        Connection::open_with_flags(path.canonicalize()?, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    match source.pragma_query_value(None, "application_id", |row| row.get(0)) {
        Ok(APPLICATION_ID) => Ok(source),
        Err(error) if error.sqlite_error_code() != Some(ErrorCode::NotADatabase) => {
            Err(error.into())
        }
        _ => Err(not_ours(&format!("{path:?}"))),
    }
}

pub fn backup(database: &Path, copy: &Path) -> Result<(), OpenError> {
    let source = open_source(database)?;
    // Under another name until it is whole, so that a copy cut short cannot pass for a backup.
    let partial = std::path::absolute(copy)?.with_added_extension("partial");
    if let Some(taken) = [copy, &partial].into_iter().find(|path| path.exists()) {
        return Err(io::Error::other(format!("{taken:?} exists already")).into());
    }
    let file = open_private(&partial)?;
    let write = || {
        let name = partial.to_str().ok_or_else(|| io::Error::other("its name is not UTF-8"))?;
        match source.execute("VACUUM INTO ?", [name]) {
            Err(error) if is_corruption(&error) => {
                file.set_len(0)?;
                copy_pages(&source, &partial)?;
                log_damaged_rooms(&source);
            }
            compacted => _ = compacted?,
        }
        file.sync_all()?;
        fs::rename(&partial, copy)?;
        Ok(sync_folder_of(&partial)?)
    };
    write().inspect_err(|_| _ = fs::remove_file(&partial))
}

/// Copies the file as it is, damage and all. Compacting it would have to read every row.
fn copy_pages(source: &Connection, copy: &Path) -> Result<(), OpenError> {
    const ALL_PAGES: i32 = -1;
    let mut copy = Connection::open(copy)?;
    match Backup::new(source, &mut copy)?.step(ALL_PAGES)? {
        StepResult::Done => Ok(()),
        _ => Err(OpenError::Unavailable("another program has it locked".into())),
    }
}

/// Names the rooms whose rows cannot be read.
fn log_damaged_rooms(source: &Connection) {
    tracing::warn!("the database has a damaged page, and the copy has it too");
    let scan = || -> rusqlite::Result<()> {
        // The index of codes has each room's id too, so this needs no page of the table itself.
        let mut rooms = source.prepare("SELECT id, code FROM rooms ORDER BY code")?;
        // Each is prepared apart, since a file of format 1 has no heads.
        let mut reads: Vec<_> =
            ROWS_OF_A_ROOM.iter().filter_map(|sql| source.prepare(sql).ok()).collect();
        for room in rooms.query_map([], |row| <(i64, String)>::try_from(row))? {
            let (id, code) = room?;
            let mut failures = reads.iter_mut().filter_map(|read| read.exists([id]).err());
            if failures.any(|error| is_corruption(&error)) {
                tracing::error!(room = code, "stored data is damaged");
            }
        }
        Ok(())
    };
    if let Err(error) = scan() {
        tracing::warn!(%error, "cannot tell which rooms are damaged");
    }
}
