//! The names of a database's files, and who may read them.

use std::{
    fs::{self, File, OpenOptions},
    io,
    path::{Path, PathBuf},
};

use crate::store::OpenError;

/// The file's real path. Links are followed, so that two names for one database meet at one lock.
pub fn resolve(path: &Path) -> Result<PathBuf, OpenError> {
    match path.canonicalize() {
        Ok(path) if path.is_dir() => Err(OpenError::Unusable("it is a directory".into())),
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

/// Refuses a file with a second hard link, under which another server could write it unseen.
pub fn check_that_it_has_one_name(path: &Path) -> Result<(), OpenError> {
    #[cfg(unix)]
    if path.metadata().is_ok_and(|file| std::os::unix::fs::MetadataExt::nlink(&file) > 1) {
        let cause =
            "it has a second hard link: remove that, or run again a restore that was cut short";
        return Err(OpenError::Unusable(cause.into()));
    }
    Ok(())
}

/// The file that SQLite keeps beside a database, under its name and this suffix.
pub fn sibling(database: &Path, suffix: &str) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// A name that no file has: that of `file`, with a label and a number added.
pub fn free_name(file: &Path, label: &str) -> PathBuf {
    let mut names = (1..).map(|number| file.with_added_extension(format!("{label}-{number}")));
    names.find(|name| !name.exists()).expect("there is always another number")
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
pub fn keep_to_owner(path: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;

    for suffix in ["", "-wal", "-shm"] {
        let file = sibling(path, suffix);
        if fs::metadata(&file).is_ok_and(|file| file.permissions().mode() & 0o077 != 0) {
            fs::set_permissions(file, fs::Permissions::from_mode(0o600))?;
        }
    }
    Ok(())
}

#[cfg(not(unix))]
pub fn keep_to_owner(_: &Path) -> io::Result<()> {
    Ok(())
}

/// Makes the names in a file's folder durable. Windows does not need that, or allow it.
pub fn sync_folder_of(file: &Path) -> io::Result<()> {
    match file.parent() {
        Some(folder) if cfg!(unix) => fs::File::open(folder)?.sync_all(),
        _ => Ok(()),
    }
}

pub fn remove_if_there(file: &Path) -> io::Result<()> {
    match fs::remove_file(file) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        removed => removed,
    }
}
