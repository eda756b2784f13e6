//! A server's settings, and opening it with them.

use std::{fmt, path::PathBuf, sync::Arc, time::Duration};

use tokio::time::sleep;

use super::{
    Error, Server, addresses::Addresses, database::Location, listener::Security, origins,
    page::Page, public_url::PublicUrl, routes::Site,
};
use crate::{
    actors::{Running, World},
    api::{Callers, Calls, GameApi, PlatformApi, PlatformKeys},
    clock::Clock,
    game::Setup,
    limits,
    metrics::Metrics,
    random::Random,
    service::{Services, Settings},
    store::{OpenError, Store, StoreError, engine::Engine},
};

/// A [`Server`]'s settings. Each is checked by [`ServerBuilder::open`].
///
/// ```
/// # #[tokio::main] async fn main() -> Result<(), picafija::Error> {
/// let server = picafija::Server::builder()
///     .database(":memory:")
///     .platform_key("at-least-32-random-characters-here")
///     .public_url("https://games.example/picafija/")
///     .no_guests()
///     .open()
///     .await?;
/// assert!(server.platform_service().is_some());
/// # Ok(()) }
/// ```
#[derive(Clone)]
#[must_use]
pub struct ServerBuilder {
    database: Location,
    defaults: Setup,
    keep_ended: Option<Duration>,
    allowed_origins: Vec<String>,
    frame_origins: Vec<String>,
    public_url: Option<String>,
    platform_keys: Vec<String>,
    no_guests: bool,
    rate_limit: u32,
    trusted_proxies: Vec<String>,
    #[cfg(feature = "jwt")]
    jwt: Option<[String; 3]>,
    #[cfg(feature = "tls")]
    tls: Option<[PathBuf; 2]>,
}

impl Default for ServerBuilder {
    fn default() -> Self {
        Self {
            database: Location("picafija.db".into()),
            defaults: Setup {
                expire_after: Duration::from_secs(24 * 60 * 60),
                computer_delay: Duration::from_millis(900),
                ..Setup::default()
            },
            keep_ended: None,
            allowed_origins: Vec::new(),
            frame_origins: Vec::new(),
            public_url: None,
            platform_keys: Vec::new(),
            no_guests: false,
            rate_limit: Self::DEFAULT_RATE_LIMIT,
            trusted_proxies: Vec::new(),
            #[cfg(feature = "jwt")]
            jwt: None,
            #[cfg(feature = "tls")]
            tls: None,
        }
    }
}

/// Shows nothing, since the settings hold keys.
impl fmt::Debug for ServerBuilder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ServerBuilder").finish_non_exhaustive()
    }
}

impl ServerBuilder {
    /// The [rate limit](Self::rate_limit) of a server that is given none.
    pub const DEFAULT_RATE_LIMIT: u32 = limits::RATE_DEFAULT;

    /// A SQLite file (made if need be), `:memory:`, or a `postgres://` URL. The default is
    /// `picafija.db`.
    pub fn database(mut self, path_or_url: impl Into<PathBuf>) -> Self {
        self.database = Location(path_or_url.into());
        self
    }

    /// How long a new room may sit with no clock running and nothing happening. The default is a
    /// day.
    pub fn expire_after(mut self, idle: Duration) -> Self {
        self.defaults.expire_after = idle;
        self
    }

    /// How long the computer seems to think in a new room: at most a minute, and never over half
    /// of its turn. The default is 900 ms.
    pub fn computer_delay(mut self, delay: Duration) -> Self {
        self.defaults.computer_delay = delay;
        self
    }

    /// Deletes each match this long after its end. By default all are kept.
    pub fn keep_ended(mut self, age: Duration) -> Self {
        self.keep_ended = Some(age);
        self
    }

    /// Lets only pages from these origins, such as `https://example.com`, call the API from a
    /// browser. By default any may: a call's authority is its token, never a cookie.
    pub fn allow_origins(mut self, origins: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.allowed_origins = origins.into_iter().map(Into::into).collect();
        self
    }

    /// Lets pages from these origins show the game in an iframe. By default none may.
    pub fn frame_origins(mut self, origins: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.frame_origins = origins.into_iter().map(Into::into).collect();
        self
    }

    /// Where players find the page, for join links. If it has a path, the server answers under that
    /// too. The default is the listener's address.
    pub fn public_url(mut self, url: impl Into<String>) -> Self {
        self.public_url = Some(url.into());
        self
    }

    /// Turns `PlatformService` on. Call it twice to have two keys valid during a rotation.
    pub fn platform_key(mut self, key: impl Into<String>) -> Self {
        self.platform_keys.push(key.into());
        self
    }

    /// Lets only accounts and a platform's seat tokens play. Anyone with a code can still watch.
    pub fn no_guests(mut self) -> Self {
        self.no_guests = true;
        self
    }

    /// New rooms and look-ups of unknown codes, a minute, for each client address. The default is
    /// 300, and 0 turns off every limit by address.
    pub fn rate_limit(mut self, per_minute: u32) -> Self {
        self.rate_limit = per_minute;
        self
    }

    /// Believes `x-forwarded-for` from these addresses or networks, such as `10.0.0.0/8`.
    pub fn trusted_proxies(
        mut self,
        networks: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        self.trusted_proxies = networks.into_iter().map(Into::into).collect();
        self
    }

    /// Accepts JWTs from `issuer` for `audience`, signed by a key in `jwks`, a file or a URL.
    ///
    /// The `jsonwebtoken` crate has one crypto backend for the whole process. If none is set, this
    /// sets one that only verifies, so a program that signs with that crate installs its own first.
    #[cfg(feature = "jwt")]
    pub fn jwt(
        mut self,
        jwks: impl Into<String>,
        issuer: impl Into<String>,
        audience: impl Into<String>,
    ) -> Self {
        self.jwt = Some([jwks.into(), issuer.into(), audience.into()]);
        self
    }

    /// Serves TLS, from PEM files with the certificate chain and its private key.
    #[cfg(feature = "tls")]
    pub fn tls(mut self, certificate: impl Into<PathBuf>, key: impl Into<PathBuf>) -> Self {
        self.tls = Some([certificate.into(), key.into()]);
        self
    }

    /// Opens the database. From here on its matches' clocks run, so serve without delay.
    pub async fn open(self) -> Result<Server, Error> {
        self.open_with(self.database.open()).await
    }

    /// Checks every setting before it awaits `database`, so that a bad one leaves nothing on disk.
    pub(super) async fn open_with(
        &self,
        database: impl Future<Output = Result<(Engine, Arc<dyn Clock>), OpenError>>,
    ) -> Result<Server, Error> {
        self.check().map_err(Error::setting)?;
        let keys = PlatformKeys::new(&self.platform_keys).map_err(Error::setting)?;
        let public_url = self.public_url.as_deref().map(PublicUrl::parse).transpose();
        let public_url = public_url.map_err(Error::setting)?;
        let site = self.site(public_url.as_ref()).map_err(Error::setting)?;
        let addresses = Addresses::new(self.rate_limit > 0, &self.trusted_proxies);
        let addresses = Arc::new(addresses.map_err(Error::setting)?);
        let security = self.security().map_err(Error::setting)?;
        #[cfg(feature = "jwt")]
        let jwt = self.jwt_verifier().await.map_err(Error::setting)?;

        let metrics = Arc::new(Metrics::default());
        let (actors, services) = self
            .start(database, &metrics)
            .await
            .map_err(|cause| Error::database(format_args!("use {}", self.database), &cause))?;
        let calls = Calls { clock: services.clock.clone(), metrics };
        let platform = keys.map(|keys| {
            let public_url = public_url.map(|url| url.page.into()).unwrap_or_default();
            Arc::new(PlatformApi {
                services: services.clone(),
                keys,
                calls: calls.clone(),
                public_url,
            })
        });
        let callers = Callers {
            services: services.clone(),
            #[cfg(feature = "jwt")]
            jwt,
        };
        let game = Arc::new(GameApi { services, callers, calls });
        Ok(Server { actors, game, platform, site, security, addresses, metrics: None })
    }

    /// Opens the store, and starts the actors and the services on it.
    async fn start(
        &self,
        database: impl Future<Output = Result<(Engine, Arc<dyn Clock>), OpenError>>,
        metrics: &Metrics,
    ) -> Result<(Running, Arc<Services>), OpenError> {
        let (engine, clock) = database.await?;
        let store = Store::open(engine, metrics.commits.clone()).await?;
        let world = Arc::new(World { store, clock, random: Random::from_os() });
        let actors = self.start_actors(&world).await?;
        let Self { defaults, no_guests, rate_limit, .. } = *self;
        let services = Services::new(world, &actors, Settings { defaults, no_guests, rate_limit });
        Ok((actors, Arc::new(services)))
    }

    /// Starts the actors. Their first reads and writes each make a connection, which a busy
    /// database may be slow to take, so one failure is not the end.
    async fn start_actors(&self, world: &Arc<World>) -> Result<Running, StoreError> {
        const RETRIES: usize = 2;
        let start = || Running::start(world.clone(), self.keep_ended);
        for _ in 0..RETRIES {
            match start().await {
                Err(StoreError::Unavailable) => sleep(limits::RETRY_AFTER).await,
                started => return started,
            }
        }
        start().await
    }

    fn site(&self, public_url: Option<&PublicUrl>) -> Result<Site, String> {
        Ok(Site {
            cors: origins::cors(&self.allowed_origins)?,
            page: Page::new(&origins::frame_ancestors(&self.frame_origins)?),
            prefix: public_url.map(|url| url.prefix.clone()).unwrap_or_default(),
        })
    }

    fn check(&self) -> Result<(), &'static str> {
        let second = Duration::from_secs(1);
        if self.defaults.expire_after < second {
            return Err("a room must be given at least a second before it expires");
        }
        if self.keep_ended.is_some_and(|age| age < second) {
            return Err("ended matches must be kept for at least a second");
        }
        if self.defaults.computer_delay > limits::COMPUTER_DELAY {
            return Err("the computer's delay must be a minute at most");
        }
        Ok(())
    }

    fn security(&self) -> Result<Security, String> {
        #[cfg(feature = "tls")]
        if let Some([certificate, key]) = &self.tls {
            return super::tls::acceptor(certificate, key).map(Security::Tls);
        }
        Ok(Security::Plain)
    }

    #[cfg(feature = "jwt")]
    async fn jwt_verifier(&self) -> Result<Option<crate::api::jwt::Verifier>, String> {
        let Some([jwks, issuer, audience]) = &self.jwt else { return Ok(None) };
        crate::api::jwt::Verifier::new(jwks, issuer, audience).await.map(Some)
    }
}
