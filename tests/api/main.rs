//! The API, through a server on a real socket.

#[cfg(feature = "jwt")]
mod accounts;
mod client;
mod clocks;
mod computer;
mod errors;
mod history;
mod matches;
mod operations;
mod page;
mod platform;
mod quick_match;
mod reflection;
mod rematch;
mod results;
mod streams;
#[path = "../support/mod.rs"]
mod support;
mod web;

use std::path::PathBuf;

use picafija::{Server, ServerBuilder};
use tempfile::TempDir;
use tokio::{net::TcpListener, sync::oneshot, task::JoinHandle};

struct TestServer {
    url: String,
    folder: TempDir,
    stop: oneshot::Sender<()>,
    serving: JoinHandle<()>,
}

impl TestServer {
    async fn start() -> Self {
        Self::with(Server::builder()).await
    }

    async fn with(builder: ServerBuilder) -> Self {
        Self::in_folder(builder, TempDir::new().unwrap()).await
    }

    async fn in_folder(builder: ServerBuilder, folder: TempDir) -> Self {
        let server = builder.database(folder.path().join("test.db")).open().await.unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let (stop, stopped) = oneshot::channel();
        let serving = tokio::spawn(server.serve(listener, async { _ = stopped.await }));
        Self { url, folder, stop, serving }
    }

    fn database(&self) -> PathBuf {
        self.folder.path().join("test.db")
    }

    /// Another program's connection to the server's file.
    fn sql(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.database()).unwrap()
    }

    async fn stop(self) -> TempDir {
        drop(self.stop);
        support::soon(self.serving).await.unwrap();
        self.folder
    }

    async fn restart(self) -> Self {
        Self::in_folder(Server::builder(), self.stop().await).await
    }
}
