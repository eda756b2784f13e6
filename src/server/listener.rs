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

use futures_util::future::BoxFuture;
use http::{Request, Response, header::UPGRADE};
use hyper::{body::Incoming, service::service_fn};
use hyper_util::{
    rt::{TokioExecutor, TokioIo, TokioTimer},
    server::{
        conn::auto,
        graceful::{GracefulShutdown, Watcher},
    },
};
use parking_lot::Mutex;
use tokio::{
    io::{AsyncRead, AsyncWrite},
    net::{TcpListener, TcpStream},
    task::JoinSet,
    time::{sleep, timeout},
};
use tonic::body::Body;

use super::{addresses::Addresses, bodies::Open, routes::Answer};
use crate::{
    api::{
        self, ClientAddress,
        open_calls::{CallKind, ConnectionCalls, ListenerCalls, SessionShares},
    },
    limits,
    tally::{Counted, Tally},
};

#[derive(Clone)]
pub enum Security {
    Plain,
    #[cfg(feature = "tls")]
    Tls(super::tls::Tls),
}

impl Security {
    pub fn scheme(&self) -> &'static str {
        if matches!(self, Self::Plain) { "http" } else { "https" }
    }
}

pub trait Handler: Send + Sync + 'static {
    /// The share of the open calls that a request for this path counts against.
    fn kind_of(&self, _path: &str) -> CallKind {
        CallKind::Other
    }

    /// Answers a request, or with `refusal` says only that, in the request's own protocol.
    fn handle(&self, request: Request<Incoming>, refusal: Option<tonic::Status>) -> Answer;
}

/// The place for what takes a connection over from HTTP. A request that asks for an upgrade has it
/// among its extensions. The connection stays counted, and a shutdown waits for it.
#[derive(Clone, Default)]
pub struct Takeover(Arc<Mutex<Option<BoxFuture<'static, ()>>>>);

impl Takeover {
    pub fn set(&self, serving: impl Future<Output = ()> + Send + 'static) {
        *self.0.lock() = Some(Box::pin(serving));
    }
}

/// What every connection of one listener shares.
struct Shared<H> {
    handler: H,
    http: auto::Builder<TokioExecutor>,
    addresses: Arc<Addresses>,
    calls: ListenerCalls,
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
    calls: ConnectionCalls,
    takeover: Takeover,
    _counted: Counted<ClientAddress>,
}

impl<H: Handler> Connections<H> {
    pub fn new(handler: H, security: Security, addresses: Arc<Addresses>) -> Self {
        let mut http = auto::Builder::new(TokioExecutor::new());
        http.http1()
            .timer(TokioTimer::new())
            // hyper starts this timer as soon as a connection is idle.
            .header_read_timeout(limits::HTTP1_IDLE)
            .max_buf_size(limits::HEADER_BYTES as usize);
        http.http2()
            .timer(TokioTimer::new())
            .max_header_list_size(limits::HEADER_BYTES)
            .max_concurrent_streams(limits::HTTP2_STREAMS)
            .keep_alive_interval(limits::KEEPALIVE)
            .keep_alive_timeout(limits::STALL);
        let calls = ListenerCalls::default();
        Self {
            shared: Arc::new(Shared { handler, http, addresses, calls }),
            security,
            open: Tally::new(limits::CONNECTIONS, limits::CONNECTIONS_PER_ADDRESS),
            graceful: GracefulShutdown::new(),
            tasks: JoinSet::new(),
        }
    }

    /// Serves each connection that comes. It never returns.
    pub async fn accept_from(&mut self, listener: &TcpListener) {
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
            calls: ConnectionCalls::default(),
            takeover: Takeover::default(),
            _counted,
        };
        let shutdown = self.graceful.watcher();
        match &self.security {
            Security::Plain => self.tasks.spawn(connection.serve(socket, shutdown)),
            #[cfg(feature = "tls")]
            Security::Tls(tls) => {
                let handshake = timeout(limits::STALL, tls.acceptor().accept(socket));
                self.tasks.spawn(async {
                    match handshake.await.unwrap_or_else(|late| Err(late.into())) {
                        Ok(socket) => connection.serve(socket, shutdown).await,
                        Err(error) => tracing::debug!(%error, "TLS handshake failed"),
                    }
                })
            }
        };
    }

    /// Lets clients read their last answers, then hangs up on those who do not.
    pub async fn close(mut self) {
        let closing = async {
            self.graceful.shutdown().await;
            while self.tasks.join_next().await.is_some() {}
        };
        _ = timeout(limits::SHUTDOWN_STEP, closing).await;
        self.tasks.shutdown().await;
    }
}

impl<H: Handler> Connection<H> {
    async fn serve(
        self,
        socket: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
        shutdown: Watcher,
    ) {
        // Boxed, so that a WebSocket does not go on carrying the space for HTTP.
        Box::pin(self.serve_http(socket, shutdown)).await;
        let takeover = self.takeover.0.lock().take();
        if let Some(serving) = takeover {
            serving.await;
        }
    }

    async fn serve_http(
        &self,
        socket: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
        shutdown: Watcher,
    ) {
        let has_asked = AtomicBool::new(false);
        let service = service_fn(|request| {
            has_asked.store(true, Relaxed);
            self.answer(request)
        });
        let serving =
            self.shared.http.serve_connection_with_upgrades(TokioIo::new(socket), service);
        let mut serving = pin!(shutdown.watch(serving));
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

    /// Answers one request, and counts it as open until its response has been sent.
    fn answer(
        &self,
        mut request: Request<Incoming>,
    ) -> impl Future<Output = Result<Response<Open>, Infallible>> + use<H> {
        let Shared { handler, addresses, calls, .. } = &*self.shared;
        let address = addresses.of_request(self.peer, request.headers());
        if let Some(address) = address {
            request.extensions_mut().insert(address);
        }
        let kind = handler.kind_of(request.uri().path());
        let asks_for_an_upgrade = request.headers().contains_key(UPGRADE);
        if asks_for_an_upgrade {
            request.extensions_mut().insert(self.takeover.clone());
        }
        if asks_for_an_upgrade || kind == CallKind::Stream {
            let shares = SessionShares { listener: calls.clone(), connection: self.calls.clone() };
            request.extensions_mut().insert(shares);
        }
        let (call, refusal) = match calls.open(kind, &self.calls, address) {
            Ok(call) => (Some(call), None),
            Err(full) => (None, Some(api::too_many_calls(full, request.headers()))),
        };
        let answer = handler.handle(request, refusal);
        async { Ok(answer.await?.map(|body: Body| Open { body, _call: call })) }
    }
}

#[cfg(test)]
mod tests {
    use std::future::ready;

    use tonic::{Status, transport::Channel};
    use tonic_types::StatusExt;
    use tower::ServiceExt;

    use super::*;

    /// Answers every call with OK, unless the listener refuses it.
    struct Obliging;

    impl Handler for Obliging {
        fn handle(&self, _: Request<Incoming>, refusal: Option<Status>) -> Answer {
            Box::pin(ready(Ok(refusal.unwrap_or(Status::ok("")).into_http())))
        }
    }

    fn connections() -> Connections<Obliging> {
        Connections::new(Obliging, Security::Plain, Arc::new(Addresses::new(true, &[]).unwrap()))
    }

    /// Serves on loopback, and returns the URL.
    async fn serve(mut connections: Connections<Obliging>) -> String {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        tokio::spawn(async move { connections.accept_from(&listener).await });
        url
    }

    /// A connection that opens at its first call.
    fn connect(url: &str) -> Channel {
        Channel::from_shared(url.to_owned()).unwrap().connect_lazy()
    }

    /// The answer to a call, or `None` if its connection is closed.
    async fn call(connection: &Channel) -> Option<Status> {
        let response = connection.clone().oneshot(Request::new(Body::empty())).await.ok()?;
        Some(Status::from_header_map(response.headers()).unwrap())
    }

    #[tokio::test]
    async fn past_200_000_connections_a_new_one_is_closed_and_the_others_go_on() {
        let connections = connections();
        // These are counted as connections are, but have no sockets.
        let mut crowd: Vec<_> =
            (0..199_999).map(|_| connections.open.open(None).unwrap()).collect();
        let url = serve(connections).await;

        let last = connect(&url);
        assert!(call(&last).await.is_some());
        assert!(call(&connect(&url)).await.is_none());
        assert!(call(&last).await.is_some());
        crowd.pop();
        assert!(call(&connect(&url)).await.is_some());
    }

    #[tokio::test]
    async fn past_500_000_open_calls_the_server_is_full() {
        let connections = connections();
        let mut crowd = Vec::new();
        for _ in 0..50 {
            let connection = ConnectionCalls::default();
            let open = |_| connections.shared.calls.open(CallKind::Other, &connection, None);
            crowd.extend((0..10_000).map(open).map(Result::unwrap));
        }
        let newcomer = connect(&serve(connections).await);

        let refusal = call(&newcomer).await.unwrap();
        assert_eq!(refusal.get_details_error_info().unwrap().reason, "SERVER_FULL");
        assert!(refusal.get_details_retry_info().is_some());
        crowd.pop();
        assert_eq!(call(&newcomer).await.unwrap().code(), tonic::Code::Ok);
    }
}
