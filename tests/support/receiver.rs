//! A server that notes what is posted to it: a webhook's receiver, or a collector of traces.

use std::{convert::Infallible, future::pending};

use bytes::Bytes;
use http::{HeaderMap, Request, Response};
use http_body_util::BodyExt;
use hyper::{body::Incoming, service::service_fn};
use hyper_util::{
    rt::{TokioExecutor, TokioIo},
    server::conn::auto,
};
use tokio::{
    net::TcpListener,
    sync::{mpsc, oneshot},
    task::JoinSet,
};
use tokio_util::task::AbortOnDropHandle;

use super::soon;

/// Two secrets for a webhook, of 24 bytes each.
pub const SECRET: &str = "whsec_AAECAwQFBgcICQoLDA0ODxAREhMUFRYX";
pub const NEXT_SECRET: &str = "whsec_/+/+AwQFBgcICQoLDA0ODxAREhMUFRYX";

pub struct Receiver {
    pub url: String,
    posts: mpsc::UnboundedReceiver<Post>,
    _serving: AbortOnDropHandle<()>,
}

/// A request. It hangs until it is answered, and for ever if it is dropped.
pub struct Post {
    pub path: String,
    pub headers: HeaderMap,
    pub body: Bytes,
    reply: oneshot::Sender<u16>,
}

impl Receiver {
    pub async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let (sender, posts) = mpsc::unbounded_channel();
        let serving = tokio::spawn(async move {
            let mut connections = JoinSet::new();
            loop {
                let (socket, sender) =
                    (TokioIo::new(listener.accept().await.unwrap().0), sender.clone());
                let service = service_fn(move |request| receive(request, sender.clone()));
                connections.spawn(async move {
                    _ = auto::Builder::new(TokioExecutor::new())
                        .serve_connection(socket, service)
                        .await;
                });
            }
        });
        Self { url, posts, _serving: AbortOnDropHandle::new(serving) }
    }

    pub async fn next(&mut self) -> Post {
        soon(self.posts.recv()).await.unwrap()
    }
}

async fn receive(
    request: Request<Incoming>,
    posts: mpsc::UnboundedSender<Post>,
) -> Result<Response<String>, Infallible> {
    let (head, body) = request.into_parts();
    let Ok(body) = body.collect().await else { return pending().await };
    let (reply, answered) = oneshot::channel();
    _ = posts.send(Post {
        path: head.uri.to_string(),
        headers: head.headers,
        body: body.to_bytes(),
        reply,
    });
    let Ok(status) = answered.await else { return pending().await };
    Ok(Response::builder()
        .status(status)
        .header("location", "/elsewhere")
        .body(String::new())
        .unwrap())
}

impl Post {
    pub fn answer(self, status: u16) {
        _ = self.reply.send(status);
    }

    pub fn id(&self) -> String {
        self.headers["webhook-id"].to_str().unwrap().into()
    }

    /// Whether the specification's own verifier accepts it.
    pub fn is_signed_by(&self, secret: &str) -> bool {
        standardwebhooks::Webhook::new(secret).unwrap().verify(&self.body, &self.headers).is_ok()
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_slice(&self.body).unwrap()
    }

    /// The code of the room whose result it is.
    pub fn room(&self) -> String {
        self.json()["data"]["room"]["code"].as_str().unwrap().into()
    }
}

/// Opens a room and ends it, and gives its code.
pub async fn end_a_match(url: &str) -> String {
    let (ana, _) = super::seated_pair(url, Default::default()).await;
    ana.resign().await.unwrap().code
}
