//! Wires the store, the actors and the API to a listener.

mod addresses;
mod bodies;
mod builder;
mod database;
mod error;
mod health;
mod listener;
mod open_calls;
mod origins;
mod page;
mod public_url;
mod routes;
mod scrape;
#[cfg(test)]
mod tests;
#[cfg(feature = "tls")]
mod tls;

use std::sync::Arc;

use futures_util::future::OptionFuture;
use tokio::net::TcpListener;

#[cfg(feature = "postgres")]
pub use self::database::migrate;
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
    database::backup,
    error::{Error, ErrorKind},
};
use crate::{
    actors::Running,
    api::{GameApi, PlatformApi},
    limits,
    proto::{
        game_service_server::{GameService, GameServiceServer},
        platform_service_server::{PlatformService, PlatformServiceServer},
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
    platform: Option<Arc<PlatformApi>>,
    site: Site,
    security: Security,
    addresses: Arc<Addresses>,
    metrics: Option<TcpListener>,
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

    /// Adds `picafija_log_lines_dropped_total` to the metrics. Each scrape calls `count` for the
    /// number of lines that your log has lost so far.
    #[must_use]
    pub fn with_dropped_log_lines(self, count: fn() -> u64) -> Self {
        _ = self.game.calls.metrics.dropped_log_lines.set(count);
        self
    }

    /// Serves the page, gRPC and grpc-web until `shutdown` completes, and then
    /// [shuts down](Server::shut_down).
    pub async fn serve(mut self, listener: TcpListener, shutdown: impl Future<Output = ()>) {
        if let (Some(platform), Ok(address)) = (&self.platform, listener.local_addr()) {
            let default = PublicUrl::of_listener(address, self.security.scheme());
            platform.public_url.get_or_init(|| default.page);
        }
        let health = Health::serving(self.platform.is_some()).await;
        let mut calls = Connections::new(
            Routes::new(&self, &health),
            self.security.clone(),
            self.addresses.clone(),
        );
        let scrape =
            Scrape { rooms: self.actors.rooms.clone(), metrics: self.game.calls.metrics.clone() };
        let mut scrapes = Connections::new(scrape, Security::Plain, self.addresses.clone());
        tokio::select! {
            () = calls.accept_from(listener) => {}
            Some(()) = OptionFuture::from(self.metrics.take().map(|own| scrapes.accept_from(own))) => {}
            () = health.follow(self.actors.rooms.status()) => {}
            () = shutdown => {}
        }
        tracing::info!("shutting down");
        health.announce_shutdown().await;
        self.shut_down().await;
        health.end_watches().await;
        calls.close().await;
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
            .max_decoding_message_size(limits::MESSAGE_BYTES)
    }

    /// `PlatformService`, if there is a [platform key](ServerBuilder::platform_key).
    pub fn platform_service(&self) -> Option<PlatformServiceServer<impl PlatformService + use<>>> {
        let service = PlatformServiceServer::from_arc(self.platform.clone()?);
        Some(service.max_decoding_message_size(limits::MESSAGE_BYTES))
    }

    /// Finishes the calls that were accepted, ends the streams with `UNAVAILABLE` and closes the
    /// database. A tonic server of your own would wait for those streams for ever, so call this
    /// before it begins its own shutdown.
    pub async fn shut_down(self) {
        self.actors.shut_down().await;
    }
}
