//! Connections, in HTTP/1.1 or HTTP/2 as each client opens.

use hyper_util::{
    rt::{TokioExecutor, TokioIo, TokioTimer},
    server::{conn::auto, graceful::GracefulShutdown},
};
use tokio::{
    net::{TcpListener, TcpStream},
    task::JoinSet,
    time::{sleep, timeout},
};

use super::routes::Routes;
use crate::limits;

pub struct Connections {
    routes: Routes,
    http: auto::Builder<TokioExecutor>,
    graceful: GracefulShutdown,
    tasks: JoinSet<()>,
}

impl Connections {
    pub fn new(routes: Routes) -> Self {
        let mut http = auto::Builder::new(TokioExecutor::new());
        http.http1().timer(TokioTimer::new()).max_buf_size(limits::HEADER_BYTES as usize);
        http.http2()
            .timer(TokioTimer::new())
            .max_header_list_size(limits::HEADER_BYTES)
            .max_concurrent_streams(limits::STREAMS_PER_CONNECTION)
            .keep_alive_interval(limits::KEEPALIVE)
            .keep_alive_timeout(limits::KEEPALIVE);
        Self { routes, http, graceful: GracefulShutdown::new(), tasks: JoinSet::new() }
    }

    /// Never returns. Dropping it closes the listener.
    pub async fn accept_from(&mut self, listener: TcpListener) {
        loop {
            tokio::select! {
                Some(_) = self.tasks.join_next() => {}
                accepted = listener.accept() => match accepted {
                    Ok((socket, _)) => self.serve(socket),
                    Err(error) => {
                        tracing::warn!(%error, "cannot accept a connection");
                        sleep(limits::ACCEPT_PAUSE).await;
                    }
                },
            }
        }
    }

    fn serve(&mut self, socket: TcpStream) {
        // Messages are tiny and someone is waiting for each.
        _ = socket.set_nodelay(true);
        let connection = self.http.serve_connection(TokioIo::new(socket), self.routes.clone());
        let connection = self.graceful.watch(connection.into_owned());
        self.tasks.spawn(async {
            if let Err(error) = connection.await {
                tracing::debug!(%error, "connection failed");
            }
        });
    }

    /// Lets clients read their last answers, then hangs up on those who do not.
    pub async fn close(mut self) {
        _ = timeout(limits::SHUTDOWN_STEP, self.graceful.shutdown()).await;
        self.tasks.shutdown().await;
    }
}
