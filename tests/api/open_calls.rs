//! Streams, moves and other calls each have a share of their own, so a player can always move.

use futures_util::future::join_all;
use http::Response;
use http_body_util::Full;
use picafija::{
    Server,
    proto::{game_service_client::GameServiceClient, *},
};
use prost::Message;
use tonic::{
    Status,
    body::Body,
    transport::{Channel, Endpoint},
};
use tower::ServiceExt;

use crate::{TestServer, support::*};

/// Open calls of one kind that a connection may have. An address may have twice as many.
const PER_CONNECTION: usize = 10_000;

const HEALTH_WATCH: &str = "/grpc.health.v1.Health/Watch";
const HEALTH_CHECK: &str = "/grpc.health.v1.Health/Check";
const STREAMS: [&str; 6] = [
    "/picafija.v1.PlayService/Play",
    "/picafija.v1.GameService/Events",
    "/picafija.v1.PlatformService/Results",
    "/grpc.reflection.v1.ServerReflection/ServerReflectionInfo",
    "/grpc.reflection.v1alpha.ServerReflection/ServerReflectionInfo",
    HEALTH_WATCH,
];

/// An HTTP/2 connection that accepts the headers of answers but none of their data, so each call
/// that succeeds stays open.
struct Connection {
    channel: Channel,
    open: Vec<Response<Body>>,
}

impl Connection {
    fn to(server: &TestServer) -> Self {
        let endpoint = Endpoint::from_shared(server.url.clone()).unwrap();
        Self { channel: endpoint.initial_stream_window_size(0).connect_lazy(), open: Vec::new() }
    }

    /// Sends a call, and waits for the headers of its answer.
    async fn call(
        &self,
        path: &str,
        headers: &[(&str, String)],
        message: impl Message,
    ) -> Result<Response<Body>, Status> {
        let mut frame = vec![0];
        frame.extend((message.encoded_len() as u32).to_be_bytes());
        frame.extend(message.encode_to_vec());
        let mut request = http::Request::post(path).header("content-type", "application/grpc");
        for (name, value) in headers {
            request = request.header(*name, value);
        }
        let request = request.body(Body::new(Full::new(bytes::Bytes::from(frame)))).unwrap();
        let response = soon(self.channel.clone().oneshot(request)).await.unwrap();
        Status::from_header_map(response.headers()).map_or(Ok(response), Err)
    }

    /// Uses up this connection's share of the kind of call that `path` is.
    async fn fill_with(&mut self, path: &str) {
        for _ in 0..PER_CONNECTION / 100 {
            let answers = join_all((0..100).map(|_| self.call(path, &[], ()))).await;
            self.open.extend(answers.into_iter().map(Result::unwrap));
        }
        assert_eq!(reason(self.call(path, &[], ()).await), "TOO_MANY_STREAMS");
    }
}

#[tokio::test]
async fn an_address_that_is_full_of_streams_and_reads_can_still_move() {
    let builder = Server::builder().public_url("http://localhost/game").platform_key("key");
    let server = TestServer::with(builder.trusted_proxies(["127.0.0.1"])).await;
    let (ana, beto) = seated_pair(&server.url, Rules::default()).await;
    let mut crowd = [Connection::to(&server), Connection::to(&server)];

    for connection in &mut crowd {
        connection.fill_with(HEALTH_WATCH).await;
    }
    let fresh = Connection::to(&server);
    for path in STREAMS {
        assert_eq!(reason(fresh.call(path, &[], ()).await), "TOO_MANY_STREAMS");
        assert_eq!(reason(fresh.call(&format!("/game{path}"), &[], ()).await), "TOO_MANY_STREAMS");
    }
    ana.look().await.unwrap();

    for connection in &mut crowd {
        connection.fill_with(HEALTH_CHECK).await;
    }
    assert_eq!(reason(ana.look().await), "TOO_MANY_STREAMS");
    let page = http::Request::get("/game/").body(Body::empty()).unwrap();
    assert_eq!(fresh.channel.clone().oneshot(page).await.unwrap().status(), 503);

    // Ana calls under the public URL's path, and Beto without it.
    let under_prefix = format!("{}/game", server.url).parse().unwrap();
    let channel = Channel::from_shared(server.url.clone()).unwrap().connect_lazy();
    let ana = Caller { client: GameServiceClient::with_origin(channel, under_prefix), ..ana };
    ana.secret(ANAS_SECRET).await.unwrap();
    beto.secret(BETOS_SECRET).await.unwrap();
    ana.guess(MISS, 1).await.unwrap();
    beto.guess(MISS, 1).await.unwrap();
    assert_eq!(ana.resign().await.unwrap().attempts.len(), 2);

    let elsewhere = beto.with("x-forwarded-for", "192.0.2.1");
    elsewhere.watch(None).await.unwrap();
    drop(crowd);
    until(async || beto.look().await.is_ok() && beto.watch(None).await.is_ok()).await;
}

#[tokio::test]
async fn a_connection_that_is_full_of_streams_and_reads_can_still_carry_a_move() {
    let server = TestServer::with(Server::builder().rate_limit(0)).await;
    let (ana, beto) = started_match(&server.url, Rules::default()).await;
    let mut connection = Connection::to(&server);
    connection.fill_with(HEALTH_WATCH).await;
    connection.fill_with(HEALTH_CHECK).await;

    let guess = GuessRequest { room_code: ana.room.clone(), guess: MISS.into(), turn: 1 };
    connection.call("/picafija.v1.GameService/Guess", &ana.headers, guess).await.unwrap();
    assert_eq!(beto.look().await.unwrap().attempts.len(), 1);
}

#[tokio::test]
async fn with_no_rate_limit_an_address_has_no_share_to_fill() {
    let server = TestServer::with(Server::builder().rate_limit(0)).await;
    let mut crowd = [Connection::to(&server), Connection::to(&server)];
    for connection in &mut crowd {
        connection.fill_with(HEALTH_WATCH).await;
    }
    Connection::to(&server).call(HEALTH_WATCH, &[], ()).await.unwrap();
}
