use std::{error::Error, fmt, path::PathBuf, sync::Arc, time::Duration};

use super::{Server, cors, health::Health, routes::Routes};
use crate::{
    actors::{Running, World},
    api::GameApi,
    clock::SystemClock,
    game::Setup,
    limits,
    random::Random,
    store::sqlite::SqliteStore,
};

/// A [`Server`]'s settings.
#[derive(Clone, Debug)]
#[must_use]
pub struct ServerBuilder {
    database: PathBuf,
    allowed_origins: Vec<String>,
    expire_after: Duration,
    computer_delay: Duration,
}

impl Default for ServerBuilder {
    fn default() -> Self {
        Self {
            database: "picafija.db".into(),
            allowed_origins: Vec::new(),
            expire_after: Duration::from_secs(24 * 60 * 60),
            computer_delay: Duration::from_millis(900),
        }
    }
}

impl ServerBuilder {
    /// A SQLite file, made if need be, or `:memory:`. The default is `picafija.db`.
    pub fn database(mut self, path: impl Into<PathBuf>) -> Self {
        self.database = path.into();
        self
    }

    /// Lets only pages from these origins, such as `https://example.com`, call the API from a
    /// browser. By default any may: a call's authority is its token, never a cookie.
    pub fn allow_origins(mut self, origins: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.allowed_origins = origins.into_iter().map(Into::into).collect();
        self
    }

    /// How long a new room may sit with no clock running and nothing happening. The default is a day.
    pub fn expire_after(mut self, idle: Duration) -> Self {
        self.expire_after = idle;
        self
    }

    /// How long the computer seems to think in a new room: at most a minute, and never over half
    /// of its turn. The default is 900 ms.
    pub fn computer_delay(mut self, delay: Duration) -> Self {
        self.computer_delay = delay;
        self
    }

    /// Opens the database. From here on its matches' clocks run, so serve without delay.
    pub async fn open(self) -> Result<Server, StartError> {
        self.check()?;
        let clock = Arc::new(SystemClock);
        let store = SqliteStore::open(&self.database, clock.clone()).await;
        let store = Arc::new(store.map_err(|error| self.database_error(error))?);
        self.open_in(World { store, clock, random: Random::from_os() }).await
    }

    pub(super) async fn open_in(self, world: World) -> Result<Server, StartError> {
        let cors = cors::layer(&self.allowed_origins)?;
        let actors = Running::start(world).await.map_err(|error| self.database_error(error))?;
        let health = Health::serving().await;
        let Self { expire_after, computer_delay, .. } = self;
        let game = GameApi::new(
            actors.rooms.clone(),
            Setup { expire_after, computer_delay, ..Setup::default() },
        );
        Ok(Server { routes: Routes::new(game, &health, cors), actors, health })
    }

    /// Finds bad settings before anything is created on disk.
    fn check(&self) -> Result<(), StartError> {
        if self.expire_after < Duration::from_secs(1) {
            return Err(StartError::new(
                "a room must be given at least a second before it expires",
            ));
        }
        if self.computer_delay > limits::COMPUTER_DELAY {
            return Err(StartError::new("the computer's delay must be a minute at most"));
        }
        // Not quoted, since a URL may hold a password.
        if self.database.to_string_lossy().contains("://") {
            return Err(StartError::new(
                "the database must be a SQLite file or :memory:, not a URL",
            ));
        }
        cors::layer(&self.allowed_origins).map(drop)
    }

    fn database_error(&self, cause: impl fmt::Display) -> StartError {
        StartError::new(format!("cannot use the database {:?}: {cause}", self.database))
    }
}

/// Why a server could not start, in one line for its operator.
#[derive(Debug)]
pub struct StartError(String);

impl StartError {
    pub(super) fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }
}

impl fmt::Display for StartError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for StartError {}
