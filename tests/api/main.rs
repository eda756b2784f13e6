//! The API, through a server on a real socket. `PICAFIJA_TEST_STORE=postgres` runs it all on
//! PostgreSQL.

#[cfg(feature = "jwt")]
mod accounts;
mod client;
mod clocks;
mod computer;
mod damage;
mod errors;
mod fairness;
mod history;
mod json;
mod limits;
mod log;
mod matches;
mod nodes;
mod open_calls;
mod operations;
mod operator;
mod page;
mod peers;
mod platform;
mod players;
mod quick_match;
mod reflection;
mod rematch;
mod request_ids;
mod restores;
mod results;
mod secrets;
mod sessions;
mod start_up;
mod storage;
mod streams;
#[path = "../support/mod.rs"]
mod support;
mod web;
#[cfg(feature = "webhooks")]
mod webhooks;

use picafija::{Server, ServerBuilder};
use support::storage::Storage;
use tokio::{net::TcpListener, sync::oneshot, task::JoinHandle};

struct TestServer {
    url: String,
    storage: Storage,
    stop: oneshot::Sender<()>,
    serving: JoinHandle<()>,
}

impl TestServer {
    async fn start() -> Self {
        Self::with(Server::builder()).await
    }

    async fn with(builder: ServerBuilder) -> Self {
        Self::on(builder, Storage::chosen().await).await
    }

    async fn on(builder: ServerBuilder, storage: Storage) -> Self {
        let server = builder.database(storage.location()).open().await.unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let (stop, stopped) = oneshot::channel();
        let serving = tokio::spawn(server.serve(listener, async { _ = stopped.await }));
        Self { url, storage, stop, serving }
    }

    async fn stop(self) -> Storage {
        drop(self.stop);
        support::soon(self.serving).await.unwrap();
        self.storage
    }

    async fn restart(self) -> Self {
        Self::on(Server::builder(), self.stop().await).await
    }
}
