//! Copying a database: to a backup, from one, or into PostgreSQL.

use std::path::{Path, PathBuf};

use super::{Error, location::Location};
use crate::store::sqlite;

/// Writes a consistent copy of a SQLite database, which a server may be using meanwhile. It blocks
/// until the copy is on disk, and never overwrites a file.
///
/// ```no_run
/// picafija::backup("picafija.db", "picafija-monday.db")?;
/// # Ok::<(), picafija::Error>(())
/// ```
pub fn backup(database: impl AsRef<Path>, copy: impl AsRef<Path>) -> Result<(), Error> {
    let database = sqlite_file(database.as_ref(), "database", "back up PostgreSQL with pg_dump")?;
    let copy = copy.as_ref();
    sqlite::backup(&database, copy).map_err(|cause| {
        Error::database(format_args!("back up the database {database:?} to {copy:?}"), &cause)
    })
}

/// Puts a backup in the place of a SQLite database that no server is using. The backup is left as
/// it is. Any database that was there is kept under another name, which is returned.
///
/// ```no_run
/// picafija::restore("picafija.db", "picafija-monday.db")?;
/// # Ok::<(), picafija::Error>(())
/// ```
pub fn restore(
    database: impl AsRef<Path>,
    copy: impl AsRef<Path>,
) -> Result<Option<PathBuf>, Error> {
    let advice = "restore PostgreSQL with pg_restore or psql";
    let database = sqlite_file(database.as_ref(), "database", advice)?;
    let copy = copy.as_ref();
    sqlite::restore(&database, copy).map_err(|cause| {
        Error::database(format_args!("restore the database {database:?} from {copy:?}"), &cause)
    })
}

/// Copies a SQLite database that no server is using into a PostgreSQL database that has no matches
/// yet: all of it, or nothing. `progress` hears how many rows are copied, and of how many.
///
/// ```no_run
/// # async fn example() -> Result<(), picafija::Error> {
/// picafija::migrate("picafija.db", "postgres://localhost/picafija", |done, all| println!("{done}/{all}")).await
/// # }
/// ```
#[cfg(feature = "postgres")]
pub async fn migrate(
    file: impl AsRef<Path>,
    url: &str,
    progress: impl FnMut(u64, u64),
) -> Result<(), Error> {
    let file = sqlite_file(file.as_ref(), "from", "it is in PostgreSQL already")?;
    crate::store::postgres::import(&file, url, progress).await.map_err(|cause| {
        Error::database(format_args!("copy the database {file:?} into PostgreSQL"), &cause)
    })
}

/// The file that a setting names. `advice` is for someone who has named PostgreSQL.
fn sqlite_file(given: &Path, setting: &'static str, advice: &str) -> Result<PathBuf, Error> {
    let file = Location::parse(given).and_then(|location| match location {
        Location::File(file) => Ok(file),
        Location::Memory => Err("this needs a SQLite file, and :memory: has none".into()),
        Location::Postgres(_) => Err(format!("this needs a SQLite file: {advice}")),
    });
    file.map_err(Error::in_setting(setting))
}
