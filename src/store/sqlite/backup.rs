//! A consistent copy of a database that a server may be writing.

use std::{fs, io, path::Path};

use rusqlite::{
    Connection, ErrorCode, OpenFlags,
    backup::{Backup, StepResult},
};

use super::file::{APPLICATION_ID, not_ours, open_private};
use crate::store::OpenError;

pub fn backup(database: &Path, copy: &Path) -> Result<(), OpenError> {
    // Gives the usual error if it is missing, and keeps a name like `file:x` from reading as a URI.
    let source =
        Connection::open_with_flags(database.canonicalize()?, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    match source.pragma_query_value(None, "application_id", |row| row.get(0)) {
        Ok(APPLICATION_ID) => {}
        Err(error) if error.sqlite_error_code() != Some(ErrorCode::NotADatabase) => {
            return Err(error.into());
        }
        _ => return Err(not_ours()),
    }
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
        #[cfg(unix)]
        partial.parent().map(|folder| fs::File::open(folder)?.sync_all()).transpose()?;
        Ok(())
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
        let mut read = source.prepare(
            "SELECT (SELECT setup FROM rooms WHERE id = ?1),
                    (SELECT sum(length(record)) FROM events WHERE room = ?1)",
        )?;
        for room in rooms.query_map([], |row| <(i64, String)>::try_from(row))? {
            let (id, code) = room?;
            if read.exists([id]).is_err_and(|error| is_corruption(&error)) {
                tracing::error!(room = code, "stored data is damaged");
            }
        }
        Ok(())
    };
    if let Err(error) = scan() {
        tracing::warn!(%error, "cannot tell which rooms are damaged");
    }
}

fn is_corruption(error: &rusqlite::Error) -> bool {
    error.sqlite_error_code() == Some(ErrorCode::DatabaseCorrupt)
}
