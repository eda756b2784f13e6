//! Opening a server: checking its settings, and then starting its database and its actors.

use std::{sync::Arc, time::Duration};

use tokio::{net::TcpListener, time::sleep};
use tokio_util::{sync::CancellationToken, task::AbortOnDropHandle};

use super::{
    Error, Server, ServerBuilder, addresses::Addresses, listener::Security, location::Location,
    origins, page::Page, probes, public_url::PublicUrl, routes::Site,
};
#[cfg(feature = "jwt")]
use crate::api::jwt::Verifier;
#[cfg(feature = "webhooks")]
use crate::api::webhook::{Webhook, WebhookSecrets};
use crate::{
    actors::{Retention, Running, World},
    api::{
        AdminApi, Callers, Calls, GameApi, PlatformApi, PlatformKeys, PlayApi, PlayerApi,
        PuzzleApi, TournamentApi,
    },
    clock::Clock,
    limits,
    metrics::Metrics,
    random::Random,
    service::{Receiver, Services, Settings, outbox},
    store::{OpenError, Store, StoreError, engine::Engine},
};

/// An open database and its clock, or why there is none.
type Opened = Result<(Engine, Arc<dyn Clock>), OpenError>;

/// What the settings come to, once each has been checked.
pub(super) struct Checked {
    location: Location,
    platform_keys: Option<PlatformKeys>,
    public_url: Option<PublicUrl>,
    site: Site,
    addresses: Arc<Addresses>,
    security: Security,
    #[cfg(feature = "jwt")]
    jwt: Option<Verifier>,
    #[cfg(feature = "webhooks")]
    webhook: Option<Arc<Webhook>>,
}

impl Checked {
    /// What each result is to be sent to.
    fn receiver(&self) -> Option<Arc<dyn Receiver>> {
        #[cfg(feature = "webhooks")]
        if let Some(webhook) = &self.webhook {
            return Some(webhook.clone());
        }
        None
    }
}

impl ServerBuilder {
    /// Opens the database. From here on its matches' clocks run, so serve without delay.
    pub async fn open(self) -> Result<Server, Error> {
        let checked = self.check().await?;
        self.open_with(checked.location.clone().open(), checked).await
    }

    /// As [`ServerBuilder::open`], for a server that will use these listeners. If opening takes
    /// long, as an upgrade of the database may, they answer meanwhile that it is alive but not ready.
    // The `picafija` command alone needs it, so it is no part of the crate's promise.
    #[doc(hidden)]
    pub async fn open_on(
        self,
        listener: &TcpListener,
        metrics: Option<&TcpListener>,
    ) -> Result<Server, Error> {
        let checked = self.check().await?;
        let location = checked.location.clone();
        let listeners =
            [Some((listener, checked.security.clone())), metrics.zip(Some(Security::Plain))];
        let addresses = checked.addresses.clone();
        let opening = self.open_with(location.open(), checked);
        probes::answer_during(opening, listeners.into_iter().flatten(), addresses).await
    }

    /// Checks every setting. This comes first, so that a bad one leaves nothing on disk.
    pub(super) async fn check(&self) -> Result<Checked, Error> {
        self.check_durations()?;
        let public_url = self.public_url.as_deref().map(PublicUrl::parse).transpose();
        let public_url = public_url.map_err(Error::in_setting("public-url"))?;
        let addresses = Addresses::new(self.rate_limit > 0, &self.trusted_proxies);
        Ok(Checked {
            location: Location::parse(&self.database).map_err(Error::in_setting("database"))?,
            site: self.site(public_url.as_ref())?,
            public_url,
            addresses: Arc::new(addresses.map_err(Error::in_setting("trusted-proxy"))?),
            security: self.security()?,
            #[cfg(feature = "jwt")]
            jwt: self.jwt_verifier().await?,
            platform_keys: self.platform_keys()?,
            #[cfg(feature = "webhooks")]
            webhook: self.webhook()?,
        })
    }

    pub(super) async fn open_with(
        &self,
        database: impl Future<Output = Opened>,
        checked: Checked,
    ) -> Result<Server, Error> {
        let receiver = checked.receiver();
        let Checked { location, platform_keys, public_url, site, addresses, security, .. } =
            checked;
        let metrics = Arc::new(Metrics::default());
        let (actors, services) =
            self.start(database, &metrics, receiver).await.map_err(|cause| {
                Error::database(format_args!("use {location}"), &cause).blaming("database")
            })?;
        let calls = Calls { clock: services.clock.clone(), metrics };
        let deliveries = services
            .outbox
            .clone()
            .map(|outbox| AbortOnDropHandle::new(tokio::spawn(async move { outbox.run().await })));
        let admin = platform_keys.clone().map(|keys| {
            let (services, calls) = (services.clone(), calls.clone());
            Arc::new(AdminApi { services, keys, calls, database: location.describe() })
        });
        let platform = platform_keys.clone().map(|keys| {
            let public_url = public_url.map(|url| url.page.into()).unwrap_or_default();
            let (services, calls) = (services.clone(), calls.clone());
            Arc::new(PlatformApi { services, keys, calls, public_url })
        });
        let callers = Arc::new(Callers {
            services: services.clone(),
            #[cfg(feature = "jwt")]
            jwt: checked.jwt,
        });
        let puzzles = PuzzleApi {
            services: services.clone(),
            callers: callers.clone(),
            calls: calls.clone(),
        };
        let tournaments = TournamentApi {
            services: services.clone(),
            callers: callers.clone(),
            keys: platform_keys,
            calls: calls.clone(),
        };
        let players = PlayerApi {
            services: services.clone(),
            callers: callers.clone(),
            calls: calls.clone(),
        };
        let (game, players) = (Arc::new(GameApi { services, callers, calls }), Arc::new(players));
        let closing = CancellationToken::new();
        let play = PlayApi { game: game.clone(), players: players.clone(), closing };
        Ok(Server {
            actors,
            game,
            players,
            play: Arc::new(play),
            puzzles: Arc::new(puzzles),
            tournaments: Arc::new(tournaments),
            platform,
            admin,
            site,
            security,
            addresses,
            database: location.describe(),
            shutdown_delay: self.shutdown_delay,
            metrics: None,
            console: None,
            deliveries,
            #[cfg(feature = "webhooks")]
            webhook_secrets: checked.webhook.map(|webhook| webhook.secrets.clone()),
        })
    }

    /// Opens the store, and starts the actors and the services on it.
    async fn start(
        &self,
        database: impl Future<Output = Opened>,
        metrics: &Metrics,
        receiver: Option<Arc<dyn Receiver>>,
    ) -> Result<(Running, Arc<Services>), OpenError> {
        let (engine, clock) = database.await?;
        let store = Store::open(engine, metrics.commits.clone()).await?;
        let world = Arc::new(World { store, clock, random: Random::from_os() });
        let actors = self.start_actors(&world, receiver.as_deref()).await?;
        let Self { defaults, no_guests, rate_limit, .. } = *self;
        let services =
            Services::new(world, &actors, Settings { defaults, no_guests, rate_limit, receiver });
        Ok((actors, Arc::new(services)))
    }

    /// Starts the actors. Their first reads and writes each make a connection, which a busy
    /// database may be slow to take, so one failure is not the end.
    async fn start_actors(
        &self,
        world: &Arc<World>,
        receiver: Option<&dyn Receiver>,
    ) -> Result<Running, StoreError> {
        const RETRIES: usize = 2;
        let start = || async {
            // This comes first, or a match that ends at once would be before a new receiver's cursor.
            if let Some(receiver) = receiver {
                outbox::enrol(world, receiver).await?;
            }
            let waits_for = receiver.iter().map(|receiver| receiver.name()).collect();
            let retention = self.keep_ended.map(|age| Retention { age, waits_for });
            Running::start(world.clone(), retention).await
        };
        for _ in 0..RETRIES {
            match start().await {
                Err(StoreError::Unavailable) => sleep(limits::RETRY_AFTER).await,
                started => return started,
            }
        }
        start().await
    }

    fn check_durations(&self) -> Result<(), Error> {
        let refuse = |setting, cause: &str| Err(Error::in_setting(setting)(cause.into()));
        let second = Duration::from_secs(1);
        if self.defaults.expire_after < second {
            let cause = "a room must be given at least a second before it expires";
            return refuse("expire-after", cause);
        }
        if self.keep_ended.is_some_and(|age| age < second) {
            return refuse("keep-ended", "ended matches must be kept for at least a second");
        }
        if self.defaults.computer_delay > limits::COMPUTER_DELAY {
            return refuse("computer-delay-ms", "the computer's delay must be a minute at most");
        }
        if self.shutdown_delay > limits::SHUTDOWN_DELAY {
            return refuse("shutdown-delay", "a shutdown's delay must be ten minutes at most");
        }
        Ok(())
    }

    fn site(&self, public_url: Option<&PublicUrl>) -> Result<Site, Error> {
        let allowed =
            origins::Allowed::new(&self.allowed_origins, public_url.map(|url| &*url.page));
        let allowed = allowed.map_err(Error::in_setting("allow-origin"))?;
        let ancestors = origins::frame_ancestors(&self.frame_origins);
        Ok(Site {
            cors: allowed.cors(),
            allowed,
            page: Page::of_game(&ancestors.map_err(Error::in_setting("frame-origin"))?),
            prefix: public_url.map(|url| url.prefix.clone()).unwrap_or_default(),
        })
    }

    fn platform_keys(&self) -> Result<Option<PlatformKeys>, Error> {
        let setting = match self.platform_keys.file {
            Some(_) => "platform-key-file",
            None => "platform-key",
        };
        PlatformKeys::new(self.platform_keys.clone()).map_err(Error::in_setting(setting))
    }

    #[cfg(feature = "webhooks")]
    fn webhook(&self) -> Result<Option<Arc<Webhook>>, Error> {
        let blame_url = Error::in_setting("webhook-url");
        let blame_secret = Error::in_setting(match self.webhook_secrets.file {
            Some(_) => "webhook-secret-file",
            None => "webhook-secret",
        });
        let url = match (&self.webhook_url, self.webhook_secrets.is_empty()) {
            (None, true) => return Ok(None),
            (None, false) => return Err(blame_url("a webhook secret is set, and no URL".into())),
            (Some(_), true) => {
                let cause =
                    "a webhook needs a secret, as from: echo whsec_$(openssl rand -base64 32)";
                return Err(blame_secret(cause.into()));
            }
            (Some(url), false) => url,
        };
        let secrets = WebhookSecrets::new(self.webhook_secrets.clone()).map_err(blame_secret)?;
        Ok(Some(Arc::new(Webhook::new(url, secrets).map_err(blame_url)?)))
    }

    fn security(&self) -> Result<Security, Error> {
        #[cfg(feature = "tls")]
        if let Some([certificate, key]) = self.tls.clone() {
            return super::tls::Tls::new(certificate, key).map(Security::Tls);
        }
        Ok(Security::Plain)
    }

    #[cfg(feature = "jwt")]
    async fn jwt_verifier(&self) -> Result<Option<Verifier>, Error> {
        let Some(jwt) = &self.jwt else { return Ok(None) };
        let verifier = Verifier::new(jwt).await;
        verifier.map(Some).map_err(|(setting, cause)| Error::in_setting(setting)(cause))
    }
}
