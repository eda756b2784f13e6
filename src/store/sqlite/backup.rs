//! A consistent copy of a database that a server may be writing.

use std::{fs, io, path::Path};

use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::{
    OpenError,
    file::{APPLICATION_ID, open_private},
};

pub fn backup(database: &Path, copy: &Path) -> Result<(), OpenError> {
    // Gives the usual error if it is missing, and keeps a name like `file:x` from reading as a URI.
    let source =
        Connection::open_with_flags(database.canonicalize()?, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    match source.pragma_query_value(None, "application_id", |row| row.get(0)) {
        Ok(APPLICATION_ID) => {}
        Err(error) if error.sqlite_error_code() != Some(ErrorCode::NotADatabase) => {
            return Err(error.into());
        }
        _ => return Err(OpenError::Foreign),
    }
    // Under another name until it is whole, so that a copy cut short cannot pass for a backup.
    let partial = std::path::absolute(copy)?.with_added_extension("partial");
    if let Some(taken) = [copy, &partial].into_iter().find(|path| path.exists()) {
        return Err(io::Error::other(format!("{taken:?} exists already")).into());
    }
    let file = open_private(&partial)?;
    let write = || {
        let name = partial.to_str().ok_or_else(|| io::Error::other("its name is not UTF-8"))?;
        source.execute("VACUUM INTO ?", [name])?;
        file.sync_all()?;
        fs::rename(&partial, copy)?;
        #[cfg(unix)]
        partial.parent().map(|folder| fs::File::open(folder)?.sync_all()).transpose()?;
        Ok(())
    };
    write().inspect_err(|_| _ = fs::remove_file(&partial))
}
