//! TLS as libpq does it: used if the server offers it, and verified if the settings ask.

mod certificate;
mod connector;
mod policy;
mod simple_chain;
mod verifier;
mod wording;

use std::time::SystemTime;

use parking_lot::Mutex;
use tokio_postgres::{
    Client, Config,
    config::{SslMode, SslNegotiation},
    error::SqlState,
};
use tokio_postgres_rustls::MakeRustlsConnect;

use self::policy::{Demand, Policy};
pub use self::wording::explain;
use super::{
    address::Io,
    errors::describe,
    hosts::{Host, Place},
    refusal::Refusal,
    settings::Settings,
};

pub struct Tls {
    policy: Policy,
    loaded: Mutex<Loaded>,
}

/// A connector, with the times at which the files that it was made from had last changed.
struct Loaded {
    connector: MakeRustlsConnect,
    changed_at: Vec<Option<SystemTime>>,
}

impl Tls {
    pub fn new(settings: &Settings, hosts: &[Host]) -> Result<Self, String> {
        let demand = Demand::read(settings)?;
        let is_socket = |host: &Host| matches!(host.place, Place::Socket(_));
        // PostgreSQL has no TLS on a Unix socket. A variable may be meant for other servers.
        if let Demand::Always { by, is_variable } = &demand
            && hosts.iter().any(is_socket)
        {
            let conflict = format!("{by} asks for TLS, which a Unix socket does not have");
            if !is_variable {
                return Err(conflict);
            }
            tracing::warn!("{conflict}, so it applies only to hosts on the network");
        }
        let policy = match hosts.iter().all(is_socket) {
            true => Policy::plain(),
            false => Policy::read(settings, demand)?,
        };
        let changed_at = times_of_change(&policy);
        let connector = connector::build(&policy)?;
        Ok(Self { policy, loaded: Loaded { connector, changed_at }.into() })
    }

    /// The connector. It is made again when a file has changed, so a renewal needs no restart.
    pub fn connector(&self) -> MakeRustlsConnect {
        let changed_at = times_of_change(&self.policy);
        let mut loaded = self.loaded.lock();
        if loaded.changed_at != changed_at {
            loaded.changed_at = changed_at;
            match connector::build(&self.policy) {
                Ok(connector) => loaded.connector = connector,
                Err(cause) => {
                    tracing::warn!("keeping the earlier TLS files for PostgreSQL: {cause}")
                }
            }
        }
        loaded.connector.clone()
    }

    /// Connects to the one address in `config`, with as much TLS as the policy asks for.
    pub async fn connect(&self, mut config: Config) -> Result<(Client, Io), Refusal> {
        let is_socket = config.get_hostaddrs().is_empty();
        let demand = if is_socket { &Demand::Never } else { &self.policy.demand };
        match demand {
            Demand::Never => self.attempt(config.ssl_mode(SslMode::Disable)).await.map_err(refusal),
            Demand::IfOffered => self.connect_if_offered(config).await,
            Demand::Always { by, .. } => {
                self.connect_securely(config).await.map_err(|error| match &*describe(&error) {
                    "server does not support TLS" => {
                        Refusal::lasting(format!("{by} asks for TLS, and the server offers none"))
                    }
                    _ => refusal(error),
                })
            }
        }
    }

    async fn connect_if_offered(&self, mut config: Config) -> Result<(Client, Io), Refusal> {
        let error = match self.attempt(config.ssl_mode(SslMode::Prefer)).await {
            Ok(connected) => return Ok(connected),
            Err(error) => error,
        };
        // A server that offers TLS may still admit this user only without it, by `hostnossl`.
        let is_unlisted = |error: &tokio_postgres::Error| {
            error.code() == Some(&SqlState::INVALID_AUTHORIZATION_SPECIFICATION)
        };
        if !is_unlisted(&error) {
            return Err(refusal(error));
        }
        let plain = self.attempt(config.ssl_mode(SslMode::Disable)).await;
        plain.map_err(|second| refusal(if is_unlisted(&second) { error } else { second }))
    }

    async fn connect_securely(&self, mut config: Config) -> ConnectResult {
        config.ssl_mode(SslMode::Require);
        if self.policy.is_direct {
            let direct = self.attempt(config.ssl_negotiation(SslNegotiation::Direct)).await;
            // Before version 17 a server hangs up, which would pass for an outage. Asking it first
            // costs a round trip, and leads to the same TLS.
            if direct.as_ref().err().is_none_or(|error| error.code().is_some()) {
                return direct;
            }
        }
        self.attempt(config.ssl_negotiation(SslNegotiation::Postgres)).await
    }

    async fn attempt(&self, config: &Config) -> ConnectResult {
        config.connect(self.connector()).await
    }
}

type ConnectResult = Result<(Client, Io), tokio_postgres::Error>;

fn refusal(error: tokio_postgres::Error) -> Refusal {
    Refusal::from(&error)
}

fn times_of_change(policy: &Policy) -> Vec<Option<SystemTime>> {
    policy.files().map(|file| file.path.metadata().and_then(|it| it.modified()).ok()).collect()
}
