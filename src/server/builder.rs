//! A server's settings.

use std::{fmt, path::PathBuf, time::Duration};

#[cfg(doc)]
use super::{Reloader, Server};
#[cfg(feature = "jwt")]
use crate::api::jwt::Jwt;
use crate::{api::SharedKeys, game::Defaults, limits};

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
    pub(super) database: PathBuf,
    pub(super) defaults: Defaults,
    pub(super) keep_ended: Option<Duration>,
    pub(super) allowed_origins: Vec<String>,
    pub(super) frame_origins: Vec<String>,
    pub(super) public_url: Option<String>,
    pub(super) platform_keys: SharedKeys,
    pub(super) no_guests: bool,
    pub(super) rate_limit: u32,
    pub(super) trusted_proxies: Vec<String>,
    pub(super) shutdown_delay: Duration,
    #[cfg(feature = "jwt")]
    pub(super) jwt: Option<Jwt>,
    #[cfg(feature = "webhooks")]
    pub(super) webhook_url: Option<String>,
    #[cfg(feature = "webhooks")]
    pub(super) webhook_secrets: SharedKeys,
    /// The files of the certificate chain and of its key.
    #[cfg(feature = "tls")]
    pub(super) tls: Option<[PathBuf; 2]>,
}

impl Default for ServerBuilder {
    fn default() -> Self {
        Self {
            database: "picafija.db".into(),
            defaults: Defaults {
                expire_after: Duration::from_secs(24 * 60 * 60),
                expire_computer_after: Duration::from_secs(30 * 24 * 60 * 60),
                computer_delay: Duration::from_millis(900),
            },
            keep_ended: None,
            allowed_origins: Vec::new(),
            frame_origins: Vec::new(),
            public_url: None,
            platform_keys: SharedKeys::default(),
            no_guests: false,
            rate_limit: limits::RATE_DEFAULT,
            trusted_proxies: Vec::new(),
            shutdown_delay: Duration::ZERO,
            #[cfg(feature = "jwt")]
            jwt: None,
            #[cfg(feature = "webhooks")]
            webhook_url: None,
            #[cfg(feature = "webhooks")]
            webhook_secrets: SharedKeys::default(),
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
    /// A SQLite file (made if need be), `:memory:`, or a `postgres://` URL. The default is
    /// `picafija.db`.
    pub fn database(mut self, path_or_url: impl Into<PathBuf>) -> Self {
        self.database = path_or_url.into();
        self
    }

    /// How long a new room may sit with no clock running and nothing happening. The default is a
    /// day, and 30 days against the computer.
    pub fn expire_after(mut self, idle: Duration) -> Self {
        self.defaults.expire_after = idle;
        self.defaults.expire_computer_after = idle;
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

    /// Turns `PlatformService` and `AdminService` on. Call it twice to have two keys valid during a
    /// rotation.
    pub fn platform_key(mut self, key: impl Into<String>) -> Self {
        self.platform_keys.given.push(key.into());
        self
    }

    /// As [`ServerBuilder::platform_key`], from a file with one key on each line. A [`Reloader`]
    /// reads it again.
    pub fn platform_key_file(mut self, file: impl Into<PathBuf>) -> Self {
        self.platform_keys.file = Some(file.into());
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

    /// How long [`Server::serve`] goes on serving once it is told to stop. It reports that it is
    /// not ready meanwhile, so that a load balancer turns away first. It is zero by default, and
    /// ten minutes at most.
    pub fn shutdown_delay(mut self, delay: Duration) -> Self {
        self.shutdown_delay = delay;
        self
    }

    /// Lets the JWTs of an identity provider stand for accounts.
    ///
    /// The `jsonwebtoken` crate has one crypto backend for the whole process. If none is set, this
    /// sets one that only verifies, so a program that signs with that crate installs its own first.
    #[cfg(feature = "jwt")]
    pub fn accounts(mut self, jwt: Jwt) -> Self {
        self.jwt = Some(jwt);
        self
    }

    /// The usual case of [`ServerBuilder::accounts`]: JWTs from `issuer` for `audience`, signed by
    /// a key in `jwks`, a file or a URL.
    #[cfg(feature = "jwt")]
    pub fn jwt(
        self,
        jwks: impl Into<String>,
        issuer: impl Into<String>,
        audience: impl Into<String>,
    ) -> Self {
        self.accounts(Jwt::with_jwks(jwks).issuer(issuer).audience(audience))
    }

    /// Posts each result to this URL, in order and at least once. A URL that the database has not
    /// had before gets the matches that end from now on. It needs a [secret](Self::webhook_secret).
    #[cfg(feature = "webhooks")]
    pub fn webhook_url(mut self, url: impl Into<String>) -> Self {
        self.webhook_url = Some(url.into());
        self
    }

    /// Signs each of those posts, by the Standard Webhooks specification. A secret is `whsec_` and
    /// then at least 24 bytes in base 64. Call it twice to sign with two during a rotation.
    #[cfg(feature = "webhooks")]
    pub fn webhook_secret(mut self, secret: impl Into<String>) -> Self {
        self.webhook_secrets.given.push(secret.into());
        self
    }

    /// As [`ServerBuilder::webhook_secret`], from a file with one secret on each line. A
    /// [`Reloader`] reads it again.
    #[cfg(feature = "webhooks")]
    pub fn webhook_secret_file(mut self, file: impl Into<PathBuf>) -> Self {
        self.webhook_secrets.file = Some(file.into());
        self
    }

    /// Serves TLS, from PEM files with the certificate chain and its private key. A [`Reloader`]
    /// reads them again.
    #[cfg(feature = "tls")]
    pub fn tls(mut self, certificate: impl Into<PathBuf>, key: impl Into<PathBuf>) -> Self {
        self.tls = Some([certificate.into(), key.into()]);
        self
    }
}
