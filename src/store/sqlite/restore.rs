//! Putting a backup in a database's place.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{
    backup::{backup, open_source},
    file::not_ours,
    header::Header,
    lock::Lock,
    paths::{free_name, remove_if_there, resolve, sibling, sync_folder_of},
};
use crate::store::{FORMAT, OpenError};

/// Restores `copy`, and returns the new name of any database that it replaces.
///
/// If it is cut short, a server finds the old database, or the new one, or refuses to start until
/// this is run again.
pub fn restore(database: &Path, copy: &Path) -> Result<Option<PathBuf>, OpenError> {
    let format = open_source(copy)?.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if format > FORMAT {
        return Err(OpenError::TooNew(format));
    }
    let database = resolve(database)?;
    if database == copy.canonicalize()? {
        return Err(OpenError::Unusable("they are the same file".into()));
    }
    let mut lock = Lock::take(&database)?;
    // A file whose start is damaged is no longer known for ours, but it has our lock beside it.
    let is_known = !lock.identity().is_empty();
    if !is_known && Header::read(&database)?.is_some_and(|header| !header.is_ours) {
        lock.withdraw()?;
        return Err(not_ours("the file in the database's place"));
    }

    let restored = database.with_added_extension("restoring");
    remove_if_there(&restored)?;
    remove_if_there(&restored.with_added_extension("partial"))?;
    backup(copy, &restored)?;
    give_to_owner_of(&database, [&restored, lock.path()]);

    let kept = database.exists().then(|| keep(&database)).transpose()?;
    for suffix in ["-wal", "-wal.stamp", "-shm", "-journal"] {
        remove_if_there(&sibling(&database, suffix))?;
    }
    lock.forget()?;
    sync_folder_of(&database)?;
    fs::rename(&restored, &database)?;
    sync_folder_of(&database)?;
    Ok(kept)
}

/// Gives a database a second name, with its log, and returns that name. Moving the file would leave
/// a moment with none in its place, in which a crash would lead to a new, empty database.
fn keep(database: &Path) -> io::Result<PathBuf> {
    let kept = free_name(database, "replaced");
    fs::hard_link(database, &kept)?;
    let log = sibling(database, "-wal");
    if log.exists() {
        fs::rename(log, sibling(&kept, "-wal"))?;
    }
    Ok(kept)
}

/// Gives files to whoever owns the database, or else its folder. Root often restores for a server
/// that runs as another user. Nobody else may give a file away, or needs to.
#[cfg(unix)]
fn give_to_owner_of(database: &Path, files: [&Path; 2]) {
    use std::os::unix::fs::{MetadataExt, chown};

    if let Some(owned) = database.ancestors().find_map(|path| path.metadata().ok()) {
        for file in files {
            _ = chown(file, Some(owned.uid()), Some(owned.gid()));
        }
    }
}

#[cfg(not(unix))]
fn give_to_owner_of(_: &Path, _: [&Path; 2]) {}
