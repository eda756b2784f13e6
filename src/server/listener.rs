//! Connections, in HTTP/1.1 or HTTP/2 as each client opens, and the limits on them.

use std::{
    convert::Infallible,
    net::IpAddr,
    pin::pin,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use http::{Request, Response};
use hyper::{body::Incoming, service::service_fn};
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

use super::{addresses::Addresses, bodies::Open, routes::Answer};
use crate::{
    api::{self, ClientAddress},
    limits,
    tally::{Counted, Full, Tally},
};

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

pub trait Handler: Send + Sync + 'static {
    /// Answers a request, or with `refusal` says only that, in the request's own protocol.
    fn handle(&self, request: Request<Incoming>, refusal: Option<tonic::Status>) -> Answer;
}

/// What every connection of one listener shares.
struct Shared<H> {
    handler: H,
    http: auto::Builder<TokioExecutor>,
    addresses: Arc<Addresses>,
    calls: Arc<Tally<ClientAddress>>,
}

pub struct Connections<H> {
    shared: Arc<Shared<H>>,
    security: Security,
    open: Arc<Tally<ClientAddress>>,
    graceful: GracefulShutdown,
    tasks: JoinSet<()>,
}

struct Connection<H> {
    shared: Arc<Shared<H>>,
    peer: IpAddr,
    watcher: Watcher,
    _counted: Counted<ClientAddress>,
}

impl<H: Handler> Connections<H> {
    pub fn new(handler: H, security: Security, addresses: Arc<Addresses>) -> Self {
        let mut http = auto::Builder::new(TokioExecutor::new());
        http.http1()
            .timer(TokioTimer::new())
            .header_read_timeout(limits::STALL)
            .max_buf_size(limits::HEADER_BYTES as usize);
        http.http2()
            .timer(TokioTimer::new())
            .max_header_list_size(limits::HEADER_BYTES)
            .max_concurrent_streams(limits::STREAMS_PER_CONNECTION)
            .keep_alive_interval(limits::KEEPALIVE)
            .keep_alive_timeout(limits::STALL);
        let calls = Tally::new(limits::OPEN_CALLS, limits::OPEN_CALLS_PER_ADDRESS);
        Self {
            shared: Arc::new(Shared { handler, http, addresses, calls }),
            security,
            open: Tally::new(limits::CONNECTIONS, limits::CONNECTIONS_PER_ADDRESS),
            graceful: GracefulShutdown::new(),
            tasks: JoinSet::new(),
        }
    }

    /// Never returns. Dropping it closes the listener.
    pub async fn accept_from(&mut self, listener: TcpListener) {
        let mut failing = false;
        loop {
            let accepted = tokio::select! {
                Some(_) = self.tasks.join_next() => continue,
                accepted = listener.accept() => accepted,
            };
            let was_failing = std::mem::replace(&mut failing, accepted.is_err());
            match accepted {
                Ok((socket, peer)) => self.accept(socket, peer.ip()),
                Err(error) => {
                    if !was_failing {
                        tracing::warn!(%error, "cannot accept connections for now");
                    }
                    sleep(limits::ACCEPT_PAUSE).await;
                }
            }
        }
    }

    fn accept(&mut self, socket: TcpStream, peer: IpAddr) {
        let _counted = match self.open.open(self.shared.addresses.of_connection(peer)) {
            Ok(counted) => counted,
            Err(full) => return tracing::debug!(?full, "too many connections"),
        };
        // Messages are tiny and someone is waiting for each.
        _ = socket.set_nodelay(true);
        // HTTP/1.1 has no pings, but a stream's heartbeats go unacknowledged when its peer is dead.
        #[cfg(target_os = "linux")]
        {
            _ = socket2::SockRef::from(&socket).set_tcp_user_timeout(Some(limits::UNACKNOWLEDGED));
        }
        let connection = Connection {
            shared: self.shared.clone(),
            peer,
            watcher: self.graceful.watcher(),
            _counted,
        };
        match &self.security {
            Security::Plain => self.tasks.spawn(connection.serve(socket)),
            #[cfg(feature = "tls")]
            Security::Tls(acceptor) => {
                let handshake = timeout(limits::STALL, acceptor.accept(socket));
                self.tasks.spawn(async {
                    match handshake.await.unwrap_or_else(|late| Err(late.into())) {
                        Ok(socket) => connection.serve(socket).await,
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

impl<H: Handler> Connection<H> {
    async fn serve(self, socket: impl AsyncRead + AsyncWrite + Unpin + Send + 'static) {
        let has_asked = AtomicBool::new(false);
        let service = service_fn(|request| {
            has_asked.store(true, Relaxed);
            self.shared.answer(self.peer, request)
        });
        let mut serving = pin!(
            self.watcher.watch(self.shared.http.serve_connection(TokioIo::new(socket), service))
        );
        // hyper waits for ever on a client that has not shown its protocol, or finished its preface.
        let served = match timeout(limits::STALL, &mut serving).await {
            Err(_) if has_asked.load(Relaxed) => serving.await,
            Err(late) => Err(late.into()),
            Ok(served) => served,
        };
        if let Err(error) = served {
            tracing::debug!(%error, "connection failed");
        }
    }
}

impl<H: Handler> Shared<H> {
    fn answer(
        &self,
        peer: IpAddr,
        mut request: Request<Incoming>,
    ) -> impl Future<Output = Result<Response<Open>, Infallible>> + use<H> {
        let address = self.addresses.of_request(peer, request.headers());
        if let Some(address) = address {
            request.extensions_mut().insert(address);
        }
        let call = self.calls.open(address);
        let refusal = call
            .as_ref()
            .err()
            .map(|&full| api::too_many_calls(full == Full::ForKey, request.headers()));
        let answer = self.handler.handle(request, refusal);
        async { Ok(answer.await?.map(|body: Body| Open { body, _call: call.ok() })) }
    }
}
