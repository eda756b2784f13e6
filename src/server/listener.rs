//! Connections, in HTTP/1.1 or HTTP/2 as each client opens.

use std::{convert::Infallible, sync::Arc};

use http::{Request, Response};
use hyper::{body::Incoming, service::Service};
use hyper_util::{
    rt::{TokioExecutor, TokioIo, TokioTimer},
    server::{
        conn::auto,
        graceful::{GracefulShutdown, Watcher},
    },
};
use tokio::{
    io::{AsyncRead, AsyncWrite},
    net::{TcpListener, TcpStream},
    task::JoinSet,
    time::{sleep, timeout},
};
use tonic::body::Body;

use crate::limits;

#[derive(Clone)]
pub enum Security {
    Plain,
    #[cfg(feature = "tls")]
    Tls(tokio_rustls::TlsAcceptor),
}

impl Security {
    pub fn scheme(&self) -> &'static str {
        if matches!(self, Self::Plain) { "http" } else { "https" }
    }
}

pub trait Handler:
    Service<Request<Incoming>, Response = Response<Body>, Error = Infallible, Future: Send>
    + Clone
    + Send
    + 'static
{
}

impl<S> Handler for S where
    S: Service<Request<Incoming>, Response = Response<Body>, Error = Infallible, Future: Send>
        + Clone
        + Send
        + 'static
{
}

type Http = Arc<auto::Builder<TokioExecutor>>;

pub struct Connections<H> {
    handler: H,
    security: Security,
    http: Http,
    graceful: GracefulShutdown,
    tasks: JoinSet<()>,
}

impl<H: Handler> Connections<H> {
    pub fn new(handler: H, security: Security) -> Self {
        let mut http = auto::Builder::new(TokioExecutor::new());
        http.http1().timer(TokioTimer::new()).max_buf_size(limits::HEADER_BYTES as usize);
        http.http2()
            .timer(TokioTimer::new())
            .max_header_list_size(limits::HEADER_BYTES)
            .max_concurrent_streams(limits::STREAMS_PER_CONNECTION)
            .keep_alive_interval(limits::KEEPALIVE)
            .keep_alive_timeout(limits::KEEPALIVE);
        Self {
            handler,
            security,
            http: http.into(),
            graceful: GracefulShutdown::new(),
            tasks: JoinSet::new(),
        }
    }

    /// Never returns. Dropping it closes the listener.
    pub async fn accept_from(&mut self, listener: TcpListener) {
        loop {
            tokio::select! {
                Some(_) = self.tasks.join_next() => {}
                accepted = listener.accept() => match accepted {
                    Ok((socket, _)) => self.accept(socket),
                    Err(error) => {
                        tracing::warn!(%error, "cannot accept a connection");
                        sleep(limits::ACCEPT_PAUSE).await;
                    }
                },
            }
        }
    }

    fn accept(&mut self, socket: TcpStream) {
        // Messages are tiny and someone is waiting for each.
        _ = socket.set_nodelay(true);
        let (http, handler, watcher) =
            (self.http.clone(), self.handler.clone(), self.graceful.watcher());
        match &self.security {
            Security::Plain => self.tasks.spawn(serve(socket, http, handler, watcher)),
            #[cfg(feature = "tls")]
            Security::Tls(acceptor) => {
                let handshake = timeout(limits::HANDSHAKE, acceptor.accept(socket));
                self.tasks.spawn(async {
                    match handshake.await.unwrap_or_else(|late| Err(late.into())) {
                        Ok(socket) => serve(socket, http, handler, watcher).await,
                        Err(error) => tracing::debug!(%error, "TLS handshake failed"),
                    }
                })
            }
        };
    }

    /// Lets clients read their last answers, then hangs up on those who do not.
    pub async fn close(mut self) {
        _ = timeout(limits::SHUTDOWN_STEP, self.graceful.shutdown()).await;
        self.tasks.shutdown().await;
    }
}

async fn serve(
    socket: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    http: Http,
    handler: impl Handler,
    watcher: Watcher,
) {
    if let Err(error) = watcher.watch(http.serve_connection(TokioIo::new(socket), handler)).await {
        tracing::debug!(%error, "connection failed");
    }
}
