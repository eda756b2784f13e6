//! Which store a `--database` names, and the commands that copy one.

use std::{
    fmt,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::Error;
use crate::{
    clock::{Clock, SystemClock},
    store::{
        OpenError,
        engine::Engine,
        sqlite::{self, Sqlite},
    },
};

/// A file's path, `:memory:`, or a URL.
#[derive(Clone)]
pub struct Location(pub PathBuf);

impl Location {
    /// The URL, if it is one. Anything that looks like a URL or a connection string is one, so that a typo makes no file
    /// named after a password.
    fn url(&self) -> Option<&str> {
        let is_url = |text: &&str| {
            text.contains("://") || text.starts_with("postgres:") || text.contains("password=")
        };
        self.0.to_str().filter(is_url)
    }

    /// Opens the database, and gives the clock that goes with it.
    pub async fn open(&self) -> Result<(Engine, Arc<dyn Clock>), OpenError> {
        match self.url() {
            None => {
                let clock = Arc::new(SystemClock::new());
                Ok((Sqlite::open(&self.0, clock.clone()).await?.engine(), clock))
            }
            #[cfg(feature = "postgres")]
            Some(url) => crate::store::postgres::open(url).await,
            #[cfg(not(feature = "postgres"))]
            Some(_) => {
                Err(OpenError::BadAddress("a URL needs picafija's `postgres` feature".into()))
            }
        }
    }
}

/// Never a URL itself, which may hold a password.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.url() {
            Some(_) => f.write_str("the PostgreSQL database"),
            None => write!(f, "the database {:?}", self.0),
        }
    }
}

/// Writes a consistent copy of a SQLite database, which a server may be using meanwhile. It blocks
/// until the copy is on disk, and never overwrites a file.
///
/// ```no_run
/// picafija::backup("picafija.db", "picafija-monday.db")?;
/// # Ok::<(), picafija::Error>(())
/// ```
pub fn backup(database: impl AsRef<Path>, copy: impl AsRef<Path>) -> Result<(), Error> {
    let (database, copy) = (Location(database.as_ref().into()), copy.as_ref());
    let copied = match database.url() {
        Some(_) => Err(OpenError::BadAddress("use pg_dump for that".into())),
        None => sqlite::backup(&database.0, copy),
    };
    copied.map_err(|cause| Error::database(format_args!("back up {database} to {copy:?}"), &cause))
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
    let file = Location(file.as_ref().into());
    let copied = match file.url() {
        Some(_) => Err(OpenError::BadAddress("only a SQLite file can be".into())),
        None => crate::store::postgres::import(&file.0, url, progress).await,
    };
    copied.map_err(|cause| Error::database(format_args!("copy {file} into PostgreSQL"), &cause))
}
