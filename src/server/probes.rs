//! `/healthz` and `/readyz`, for load balancers and service managers that speak plain HTTP.

use std::{
    future::{pending, ready},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use futures_util::future::join_all;
use http::{
    Method, Request, Response, StatusCode,
    header::{CACHE_CONTROL, CONTENT_TYPE},
};
use hyper::body::Incoming;
use tokio::{net::TcpListener, time::sleep};
use tonic::{Status, body::Body};

use super::{
    addresses::Addresses,
    listener::{Connections, Handler, Security},
    routes::{Answer, unavailable},
};
use crate::limits;

/// Whether a server is ready for moves. Its clones share that, and at first it is not.
#[derive(Clone, Default)]
pub struct Probes(Arc<AtomicBool>);

impl Probes {
    pub fn set_ready(&self, is_ready: bool) {
        self.0.store(is_ready, Relaxed);
    }

    /// The answer to a request, if it is a probe. No limit refuses one, or a busy server would be
    /// taken for dead.
    pub fn answer<B>(&self, request: &Request<B>) -> Option<Answer> {
        let (status, text) = match request.uri().path() {
            "/healthz" => (StatusCode::OK, "alive\n"),
            "/readyz" if self.0.load(Relaxed) => (StatusCode::OK, "ready\n"),
            "/readyz" => (StatusCode::SERVICE_UNAVAILABLE, "not ready\n"),
            _ => return None,
        };
        let text = if request.method() == Method::HEAD { "" } else { text };
        let response = Response::builder()
            .status(status)
            .header(CONTENT_TYPE, "text/plain")
            .header(CACHE_CONTROL, "no-store")
            .body(Body::new(text.to_owned()));
        Some(Box::pin(ready(Ok(response.expect("the headers are constants")))))
    }
}

/// What answers for a server that is still opening.
struct NotYetOpen;

impl Handler for NotYetOpen {
    /// gRPC clients read an HTTP 503 as UNAVAILABLE, and try again.
    fn handle(&self, request: Request<Incoming>, _: Option<Status>) -> Answer {
        Probes::default().answer(&request).unwrap_or_else(unavailable)
    }
}

/// Waits for `opening`. Once that has taken a while, the listeners answer for the server.
pub async fn answer_during<T>(
    opening: impl Future<Output = T>,
    listeners: impl Iterator<Item = (&TcpListener, Security)>,
    addresses: Arc<Addresses>,
) -> T {
    let answering = listeners.map(async |(listener, security)| {
        sleep(limits::OPENING_PATIENCE).await;
        Connections::new(NotYetOpen, security, addresses.clone()).accept_from(listener).await;
    });
    let answering = async {
        join_all(answering).await;
        pending().await
    };
    // Dropping the connections sends their clients to the server that has opened.
    tokio::select! {
        opened = opening => opened,
        never = answering => never,
    }
}
