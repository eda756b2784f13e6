//! Wires the store, the actors and the API to a listener.

mod addresses;
mod bodies;
mod builder;
mod call_timeout;
mod copies;
mod error;
mod health;
mod listener;
mod location;
mod opening;
mod origins;
mod page;
mod probes;
mod public_url;
mod reloader;
mod routes;
mod scrape;
mod socket;
#[cfg(test)]
mod tests;
#[cfg(feature = "tls")]
mod tls;

use std::{sync::Arc, time::Duration};

use futures_util::future::OptionFuture;
use tokio::{net::TcpListener, time::sleep};
use tokio_util::task::AbortOnDropHandle;
use tonic::codec::CompressionEncoding::Gzip;

#[cfg(feature = "postgres")]
pub use self::copies::migrate;
use self::{
    addresses::Addresses,
    health::Health,
    listener::{Connections, Security},
    public_url::PublicUrl,
    routes::{Routes, Site},
    scrape::Scrape,
};
pub use self::{
    builder::ServerBuilder,
    copies::{backup, restore},
    error::{Error, ErrorKind},
    reloader::Reloader,
};
use crate::{
    actors::Running,
    api::{AdminApi, GameApi, PlatformApi, PlayApi, PlayerApi, PuzzleApi, TournamentApi},
    limits,
    proto::{
        admin_service_server::{AdminService, AdminServiceServer},
        game_service_server::{GameService, GameServiceServer},
        platform_service_server::{PlatformService, PlatformServiceServer},
        play_service_server::{PlayService, PlayServiceServer},
        player_service_server::{PlayerService, PlayerServiceServer},
        puzzle_service_server::{PuzzleService, PuzzleServiceServer},
        tournament_service_server::{TournamentService, TournamentServiceServer},
    },
};

/// A server with its database open. Either [serve](Server::serve) it, or mount its
/// [services](Server::game_service) in a tonic server of your own. Several can run in one
/// process.
///
/// ```
/// # #[tokio::main] async fn main() -> Result<(), Box<dyn std::error::Error>> {
/// let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
/// let server = picafija::Server::builder().database(":memory:").open().await?;
/// # let stop = async {};
/// server.serve(listener, stop).await;
/// # Ok(()) }
/// ```
pub struct Server {
    actors: Running,
    game: Arc<GameApi>,
    players: Arc<PlayerApi>,
    play: Arc<PlayApi>,
    puzzles: Arc<PuzzleApi>,
    tournaments: Arc<TournamentApi>,
    platform: Option<Arc<PlatformApi>>,
    admin: Option<Arc<AdminApi>>,
    site: Site,
    security: Security,
    addresses: Arc<Addresses>,
    /// Where the matches are kept, in words.
    database: String,
    shutdown_delay: Duration,
    metrics: Option<TcpListener>,
    console: Option<TcpListener>,
    /// The task that posts results to the webhook, if there is one.
    deliveries: Option<AbortOnDropHandle<()>>,
    #[cfg(feature = "webhooks")]
    webhook_secrets: Option<crate::api::webhook::WebhookSecrets>,
}

impl Server {
    /// Starts from the same defaults as the command line.
    pub fn builder() -> ServerBuilder {
        ServerBuilder::default()
    }

    /// Makes [`Server::serve`] answer Prometheus too, at `/metrics` on a listener of its own.
    #[must_use]
    pub fn with_metrics(mut self, listener: TcpListener) -> Self {
        self.metrics = Some(listener);
        self
    }

    /// Makes [`Server::serve`] serve the operator's console too, with the API, on a listener of its
    /// own. The console asks for the [platform key](ServerBuilder::platform_key), so set one.
    #[must_use]
    pub fn with_console(mut self, listener: TcpListener) -> Self {
        self.console = Some(listener);
        self
    }

    /// Adds `picafija_log_lines_dropped_total` to the metrics. Each scrape calls `count` for the
    /// number of lines that your log has lost so far.
    // The `picafija` command alone needs it, so it is no part of the crate's promise.
    #[doc(hidden)]
    #[must_use]
    pub fn with_dropped_log_lines(self, count: fn() -> u64) -> Self {
        _ = self.game.calls.metrics.dropped_log_lines.set(count);
        self
    }

    /// Where it keeps its matches, for people to read. It never holds a password.
    // The `picafija` command alone needs it, so it is no part of the crate's promise.
    #[doc(hidden)]
    pub fn database(&self) -> &str {
        &self.database
    }

    /// A way to have it read its certificate and keys again while it serves.
    pub fn reloader(&self) -> Reloader {
        Reloader {
            security: self.security.clone(),
            platform_keys: self.platform.as_ref().map(|platform| platform.keys.clone()),
            game: self.game.clone(),
            #[cfg(feature = "webhooks")]
            webhook_secrets: self.webhook_secrets.clone(),
        }
    }

    /// Serves the page and the API until `shutdown` completes and any
    /// [delay](ServerBuilder::shutdown_delay) has passed, and then [shuts down](Server::shut_down).
    pub async fn serve(mut self, listener: TcpListener, shutdown: impl Future<Output = ()>) {
        if let (Some(platform), Ok(address)) = (&self.platform, listener.local_addr()) {
            let default = PublicUrl::of_listener(address, self.security.scheme());
            platform.public_url.get_or_init(|| default.page);
        }
        let health = Health::serving(self.platform.is_some()).await;
        let connections = |site| {
            let routes = Routes::new(&self, site, &health);
            Connections::new(routes, self.security.clone(), self.addresses.clone())
        };
        let mut calls = connections(self.site.clone());
        let mut console_calls = self.console.is_some().then(|| connections(Site::of_console()));
        let scrape = Scrape {
            rooms: self.actors.rooms.clone(),
            services: self.game.services.clone(),
            metrics: self.game.calls.metrics.clone(),
            probes: health.probes.clone(),
        };
        let mut scrapes = Connections::new(scrape, Security::Plain, self.addresses.clone());
        let metrics = self.metrics.take();
        let scraping = metrics.as_ref().map(|metrics| scrapes.accept_from(metrics));
        let console = self.console.take();
        let operating = console_calls.as_mut().zip(console.as_ref());
        let operating = operating.map(|(calls, console)| calls.accept_from(console));
        let (statuses, delay) = (self.actors.rooms.status(), self.shutdown_delay);
        let leaving = async {
            tokio::select! {
                () = health.follow(statuses) => {}
                () = shutdown => {}
            }
            tracing::info!("shutting down");
            health.announce_shutdown().await;
            sleep(delay).await;
        };
        tokio::select! {
            () = calls.accept_from(&listener) => {}
            Some(()) = OptionFuture::from(scraping) => {}
            Some(()) = OptionFuture::from(operating) => {}
            () = leaving => {}
        }
        drop((listener, metrics, console));
        self.shut_down().await;
        health.end_watches().await;
        tokio::join!(calls.close(), OptionFuture::from(console_calls.map(Connections::close)));
    }

    /// `GameService`, for a tonic server of your own. See [`Account`](crate::Account) for
    /// identifying callers in your own way.
    ///
    /// ```
    /// # #[tokio::main] async fn main() -> Result<(), Box<dyn std::error::Error>> {
    /// let picafija = picafija::Server::builder().database(":memory:").open().await?;
    /// let router = tonic::transport::Server::builder().add_service(picafija.game_service());
    /// # let stop = async {};
    /// let shutdown = async {
    ///     stop.await;
    ///     picafija.shut_down().await;
    /// };
    /// router.serve_with_shutdown("127.0.0.1:0".parse()?, shutdown).await?;
    /// # Ok(()) }
    /// ```
    pub fn game_service(&self) -> GameServiceServer<impl GameService + use<>> {
        GameServiceServer::from_arc(self.game.clone())
            .accept_compressed(Gzip)
            .max_decoding_message_size(limits::MESSAGE_BYTES)
    }

    /// `PlayerService`, to mount beside [`Server::game_service`].
    pub fn player_service(&self) -> PlayerServiceServer<impl PlayerService + use<>> {
        PlayerServiceServer::from_arc(self.players.clone())
            .accept_compressed(Gzip)
            .max_decoding_message_size(limits::MESSAGE_BYTES)
    }

    /// `PlayService`, to mount beside [`Server::game_service`]. It can make that service's moves, so
    /// put it behind the same interceptors, which then see each session once, as it opens. Without
    /// it, the clients make their moves as single calls.
    pub fn play_service(&self) -> PlayServiceServer<impl PlayService + use<>> {
        PlayServiceServer::from_arc(self.play.clone())
            .accept_compressed(Gzip)
            .max_decoding_message_size(limits::MESSAGE_BYTES)
    }

    /// `PuzzleService`, to mount beside [`Server::game_service`].
    pub fn puzzle_service(&self) -> PuzzleServiceServer<impl PuzzleService + use<>> {
        PuzzleServiceServer::from_arc(self.puzzles.clone())
            .accept_compressed(Gzip)
            .max_decoding_message_size(limits::MESSAGE_BYTES)
    }

    /// `TournamentService`, to mount beside [`Server::game_service`].
    pub fn tournament_service(&self) -> TournamentServiceServer<impl TournamentService + use<>> {
        TournamentServiceServer::from_arc(self.tournaments.clone())
            .accept_compressed(Gzip)
            .max_decoding_message_size(limits::MESSAGE_BYTES)
    }

    /// `AdminService`, if there is a [platform key](ServerBuilder::platform_key).
    pub fn admin_service(&self) -> Option<AdminServiceServer<impl AdminService + use<>>> {
        let service = AdminServiceServer::from_arc(self.admin.clone()?);
        Some(service.accept_compressed(Gzip).max_decoding_message_size(limits::MESSAGE_BYTES))
    }

    /// `PlatformService`, if there is a [platform key](ServerBuilder::platform_key).
    pub fn platform_service(&self) -> Option<PlatformServiceServer<impl PlatformService + use<>>> {
        let service = PlatformServiceServer::from_arc(self.platform.clone()?);
        Some(service.accept_compressed(Gzip).max_decoding_message_size(limits::MESSAGE_BYTES))
    }

    /// Finishes the calls that were accepted, ends the streams with `UNAVAILABLE` and closes the
    /// database. A tonic server of your own would wait for those streams for ever, so call this
    /// before it begins its own shutdown.
    pub async fn shut_down(self) {
        // A delivery that is cut short is made again after the next start.
        drop(self.deliveries);
        self.actors.shut_down().await;
        self.play.closing.cancel();
    }
}
