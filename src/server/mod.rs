//! Wires the store, the actors and the API to a listener.

mod builder;
mod cors;
mod health;
mod listener;
mod page;
mod routes;
#[cfg(test)]
mod tests;

use tokio::net::TcpListener;

pub use self::builder::{ServerBuilder, StartError};
use self::{health::Health, listener::Connections, routes::Routes};
use crate::actors::Running;

/// A server with its database open, ready to serve.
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
    routes: Routes,
    health: Health,
}

impl Server {
    /// Starts from the same defaults as the command line.
    pub fn builder() -> ServerBuilder {
        ServerBuilder::default()
    }

    /// Serves the page, gRPC and grpc-web until `shutdown` completes. Then it finishes the calls that
    /// it has accepted, ends the streams with `UNAVAILABLE` and closes the database.
    pub async fn serve(self, listener: TcpListener, shutdown: impl Future<Output = ()>) {
        let mut connections = Connections::new(self.routes);
        tokio::select! {
            () = connections.accept_from(listener) => {}
            () = shutdown => {}
        }
        tracing::info!("shutting down");
        self.health.announce_shutdown().await;
        self.actors.shut_down().await;
        self.health.end_watches().await;
        connections.close().await;
    }
}
