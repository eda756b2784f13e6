//! Which store a `--database` names, and the commands that copy one.

use std::{
    fmt,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::Error;
use crate::{
    actors::World,
    clock::SystemClock,
    metrics::Commits,
    random::Random,
    store::sqlite::{self, SqliteStore},
};

/// A file's path, `:memory:`, or a URL.
#[derive(Clone)]
pub struct Location(pub PathBuf);

impl Location {
    /// Anything that looks like a URL or a connection string is one, so that a typo makes no file
    /// named after a password.
    fn url(&self) -> Option<&str> {
        let is_url = |text: &&str| {
            text.contains("://") || text.starts_with("postgres:") || text.contains("password=")
        };
        self.0.to_str().filter(is_url)
    }

    pub async fn open(&self, commits: Commits) -> Result<World, String> {
        let random = Random::from_os();
        match self.url() {
            None => {
                let clock = Arc::new(SystemClock::new());
                let store = SqliteStore::open(&self.0, clock.clone(), commits).await;
                Ok(World {
                    store: Arc::new(store.map_err(|error| error.to_string())?),
                    clock,
                    random,
                })
            }
            #[cfg(feature = "postgres")]
            Some(url) => {
                let store = crate::store::postgres::PostgresStore::open(url, commits).await?;
                Ok(World { clock: store.clock.clone(), store: Arc::new(store), random })
            }
            #[cfg(not(feature = "postgres"))]
            Some(_) => Err("a URL needs picafija's `postgres` feature".into()),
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
        Some(_) => Err("use pg_dump for that".into()),
        None => sqlite::backup(&database.0, copy).map_err(|error| error.to_string()),
    };
    copied.map_err(|cause| Error(format!("cannot back up {database} to {copy:?}: {cause}")))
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
        Some(_) => Err("only a SQLite file can be".into()),
        None => crate::store::postgres::import(&file.0, url, progress).await,
    };
    copied.map_err(|cause| Error(format!("cannot copy {file} into PostgreSQL: {cause}")))
}
