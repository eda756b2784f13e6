//! A real nginx, with `deploy/nginx.conf` and with no special lines at all.

use std::{
    convert::Infallible,
    fs,
    net::SocketAddr,
    os::unix::fs::{MetadataExt, chown},
};

use http::{Request, Response};
use http_body_util::BodyExt;
use hyper::{server::conn::http2, service::service_fn};
use hyper_util::{
    client::legacy::Client,
    rt::{TokioExecutor, TokioIo},
};
use picafija::proto::{
    events_response::Kind, game_service_client::GameServiceClient,
    play_service_client::PlayServiceClient, *,
};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};
use tokio::{net::TcpStream, process::Child, sync::mpsc};
use tokio_stream::wrappers::UnboundedReceiverStream;
use tonic::{
    Streaming,
    body::Body,
    transport::{Certificate, Channel, ClientTlsConfig},
};
use tonic_web::GrpcWebClientLayer;
use tower::{ServiceBuilder, ServiceExt};

use super::adapted;
use crate::{
    Process, free_addresses,
    operations::{attempts_seen_on, browsers_connection},
    picafija, program,
    support::*,
};

const SITE: &str = include_str!("../../../deploy/nginx.conf");
const HOST: &str = "play.example.com";
const NOBODY: u32 = 65534;

/// Stands in for the system's main file: one process, which writes only in its own folder.
const MAIN: &str = "
    daemon off;
    master_process off;
    pid nginx.pid;
    events {}
    http {
        access_log off;
        client_body_temp_path temp;
        fastcgi_temp_path temp;
        proxy_temp_path temp;
        scgi_temp_path temp;
        uwsgi_temp_path temp;
        include site.conf;
    }";

/// A running nginx.
pub struct Nginx {
    _child: Child,
    _folder: TempDir,
}

/// nginx with `deploy/nginx.conf`.
struct TlsSite {
    /// HTTP/2 over TLS, as both browsers and gRPC clients connect.
    channel: Channel,
    address: SocketAddr,
    certificate: rcgen::Certificate,
    _nginx: Nginx,
}

impl Nginx {
    /// Runs `site`, with `files` beside it, and returns once it listens at `address`.
    pub async fn start(site: &str, files: &[(&str, &str)], address: SocketAddr) -> Self {
        let folder = tempdir().unwrap();
        let mut command = program("nginx", folder.path());
        let root = folder.path().metadata().unwrap().uid() == 0;
        let owner = root.then_some(NOBODY);
        if root {
            command.uid(NOBODY).gid(NOBODY);
        }
        chown(&folder, owner, owner).unwrap();
        for (name, text) in [("nginx.conf", MAIN), ("site.conf", site)].iter().chain(files) {
            let path = folder.path().join(name);
            fs::write(&path, text).unwrap();
            chown(&path, owner, owner).unwrap();
        }
        command.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(folder.path());
        let mut child = command.spawn().expect("nginx is on the path");
        // nginx gives no sign that it is ready.
        until(async || {
            assert_eq!(child.try_wait().unwrap(), None, "nginx did not start");
            TcpStream::connect(address).await.is_ok()
        })
        .await;
        Self { _child: child, _folder: folder }
    }
}

impl TlsSite {
    async fn before(upstream: &str) -> Self {
        let [address, in_place_of_ipv6] = free_addresses();
        let site = adapted(
            SITE,
            &[
                ("127.0.0.1:50051", upstream),
                ("listen 443", &format!("listen {address}")),
                ("listen [::]:443", &format!("listen {in_place_of_ipv6}")),
                ("/etc/ssl/picafija/", ""),
            ],
        );
        let identity = rcgen::generate_simple_self_signed([HOST.to_owned()]).unwrap();
        let (chain, key) = (identity.cert.pem(), identity.signing_key.serialize_pem());
        let files = [("fullchain.pem", &*chain), ("privkey.pem", &*key)];
        let nginx = Nginx::start(&site, &files, address).await;

        let trusted = Certificate::from_pem(chain);
        let tls = ClientTlsConfig::new().ca_certificate(trusted).domain_name(HOST);
        let endpoint = Channel::from_shared(format!("https://{address}")).unwrap();
        let channel = soon(endpoint.tls_config(tls).unwrap().connect()).await.unwrap();
        Self { channel, address, certificate: identity.cert, _nginx: nginx }
    }

    async fn page(&self, request: http::request::Builder) -> String {
        let request = request.body(Body::empty()).unwrap();
        let response = soon(self.channel.clone().oneshot(request)).await.unwrap();
        assert_eq!(response.status(), 200);
        let body = soon(response.into_body().collect()).await.unwrap().to_bytes();
        String::from_utf8(body.into()).unwrap()
    }
}

/// Reads `body` as far as `wanted`, and fails if it ends first.
async fn read_until(body: &mut Body, wanted: &str) {
    let mut read = String::new();
    while !read.contains(wanted) {
        let frame = soon(body.frame()).await.unwrap_or_else(|| panic!("no {wanted} in {read}"));
        read += str::from_utf8(&frame.unwrap().into_data().unwrap()).unwrap();
    }
}

async fn next_event(stream: &mut Streaming<EventsResponse>) -> Option<Event> {
    loop {
        if let Some(Kind::Event(event)) = stream.message().await.unwrap()?.kind {
            return Some(event);
        }
    }
}

#[tokio::test]
#[ignore = "needs nginx: tests/run runs it"]
async fn one_port_serves_the_page_and_a_match_between_grpc_and_grpc_web() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let nginx = TlsSite::before(&server.address()).await;
    assert!(nginx.page(Request::get("/")).await.contains("<title>Pica y Fija</title>"));

    let mut ana = Caller::on(nginx.channel.clone());
    let code = ana.create("Ana", Rules::default()).await.unwrap().code;
    let beto = ana.with_token(&"b".repeat(32));
    let mut web = GameServiceClient::new(
        ServiceBuilder::new()
            .layer(GrpcWebClientLayer::new())
            .map_request(|request: Request<_>| request.map(Body::new))
            .service(nginx.channel.clone()),
    );
    let join = JoinRoomRequest { room_code: code.clone(), player_name: "Beto".into() };
    web.join_room(beto.request(join)).await.unwrap();

    let mut by_grpc = ana.watch(None).await.unwrap();
    let events = EventsRequest { room_code: code.clone(), ..Default::default() };
    let mut by_web = soon(web.events(beto.request(events))).await.unwrap().into_inner();
    // The streams stay open, so a proxy that buffered them would deliver nothing here.
    let mut both_hear = async |seq| {
        let heard = soon(next_event(&mut by_web)).await;
        assert_eq!(heard.as_ref().map(|event| event.seq), seq);
        assert_eq!(heard, by_grpc.event().await.unwrap());
    };

    ana.secret(ANAS_SECRET).await.unwrap();
    both_hear(Some(3)).await;
    let secret = SubmitSecretRequest { room_code: code.clone(), secret: BETOS_SECRET.into() };
    web.submit_secret(beto.request(secret)).await.unwrap();
    both_hear(Some(4)).await;
    both_hear(Some(5)).await;

    let winning = GuessRequest { room_code: code, guess: ANAS_SECRET.into(), turn: 1 };
    assert_eq!(reason(web.guess(beto.request(winning.clone())).await), "NOT_YOUR_TURN");
    ana.guess(MISS, 1).await.unwrap();
    both_hear(Some(6)).await;
    assert_eq!(reason(ana.guess(MISS, 0).await), "NOT_YOUR_TURN");
    web.guess(beto.request(winning)).await.unwrap();
    for seq in [Some(7), Some(8), None] {
        both_hear(seq).await;
    }
    assert_eq!(ana.look().await.unwrap().outcome.unwrap().winner(), Seat::Two);
}

#[tokio::test]
#[ignore = "needs nginx: tests/run runs it"]
async fn the_same_port_passes_json_with_its_refusals_and_each_event_as_it_comes() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let nginx = TlsSite::before(&server.address()).await;
    let (ana, _) = started_match(&server.url, Rules::default()).await;
    let call = async |method: &str, accept: &str, message: Value| {
        let mut request = Request::post(format!("/picafija.v1.GameService/{method}"))
            .header("content-type", "application/json")
            .header("accept", accept);
        for (name, value) in &ana.headers {
            request = request.header(*name, value);
        }
        let request = request.body(Body::new(message.to_string())).unwrap();
        soon(nginx.channel.clone().oneshot(request)).await.unwrap()
    };
    let guess = async |turn: u32| {
        let message = json!({ "room_code": ana.room, "guess": MISS, "turn": turn });
        call("Guess", "application/json", message).await
    };

    let mut events = call("Events", "text/event-stream", json!({ "room_code": ana.room })).await;
    read_until(events.body_mut(), "snapshot").await;
    assert_eq!(guess(1).await.status(), 200);
    read_until(events.body_mut(), &format!(r#""guess":"{MISS}""#)).await;

    let mut refused = guess(2).await;
    assert_eq!(refused.status(), 400);
    read_until(refused.body_mut(), "NOT_YOUR_TURN").await;
}

#[tokio::test]
#[ignore = "needs nginx: tests/run runs it"]
async fn the_same_port_passes_a_play_stream_and_the_pages_websocket() {
    let folder = tempdir().unwrap();
    let mut command = picafija(folder.path());
    let server = Process::start(command.args(["--allow-origin", "https://other.example"])).await;
    let nginx = TlsSite::before(&server.address()).await;
    let (ana, _) = started_match(&server.url, Rules::default()).await;

    // nginx shows that a stream is open only with its first response, so the clients begin with an
    // empty request, which is refused.
    let (requests, sent) = mpsc::unbounded_channel();
    requests.send(PlayRequest::default()).unwrap();
    let mut client = PlayServiceClient::new(nginx.channel.clone());
    let opening = client.play(ana.request(UnboundedReceiverStream::new(sent)));
    let mut responses = soon(opening).await.unwrap().into_inner();
    let mut next = async || soon(responses.message()).await.unwrap().unwrap().kind.unwrap();
    assert_eq!(sessions::refusal_in(next().await).reason, "METHOD_NOT_FOUND");
    let guess = Some(ana.asks_to_guess(MISS, 1));
    requests.send(PlayRequest { id: 1, kind: guess, ..Default::default() }).unwrap();
    let answer = next().await;
    assert!(matches!(answer, play_response::Kind::Guess(_)), "{answer:?}");

    // This leaves nginx with an idle HTTP/2 connection to the server, which no WebSocket can use.
    nginx.page(Request::get("/")).await;
    let socket = browsers_connection(nginx.address, HOST, &nginx.certificate).await;
    assert_eq!(attempts_seen_on(socket, HOST, &ana).await, 1);
}

#[tokio::test]
#[ignore = "needs nginx: tests/run runs it"]
async fn the_server_is_told_the_callers_address_whatever_the_caller_claims() {
    let upstream = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let nginx = TlsSite::before(&upstream.local_addr().unwrap().to_string()).await;
    tokio::spawn(async move {
        let echo = service_fn(async |request: Request<_>| {
            let told: Vec<_> = request.headers().get_all("x-forwarded-for").iter().collect();
            Ok::<_, Infallible>(Response::new(format!("{told:?}")))
        });
        let connection = TokioIo::new(upstream.accept().await.unwrap().0);
        http2::Builder::new(TokioExecutor::new()).serve_connection(connection, echo).await
    });
    let claim = Request::get("/").header("x-forwarded-for", "192.0.2.1");
    assert_eq!(nginx.page(claim).await, r#"["127.0.0.1"]"#);
}

#[tokio::test]
#[ignore = "needs nginx: tests/run runs it"]
async fn behind_a_plain_proxy_pass_a_browser_hears_each_event_as_it_comes() {
    let folder = tempdir().unwrap();
    let mut server = Process::start(&mut picafija(folder.path())).await;
    let [address] = free_addresses();
    let site =
        format!("server {{ listen {address}; location / {{ proxy_pass {}; }} }}", server.url);
    let _nginx = Nginx::start(&site, &[], address).await;
    let http1 = Client::builder(TokioExecutor::new()).build_http();
    let mut browser = GameServiceClient::with_origin(
        ServiceBuilder::new().layer(GrpcWebClientLayer::new()).service(http1),
        format!("http://{address}").parse().unwrap(),
    );

    let (ana, beto) = started_match(&server.url, Rules::default()).await;
    let events = EventsRequest { room_code: ana.room.clone(), ..Default::default() };
    let mut stream = soon(browser.events(beto.request(events))).await.unwrap().into_inner();
    for (player, seq) in [(&ana, 6), (&beto, 7)] {
        let guess = GuessRequest { room_code: ana.room.clone(), guess: MISS.into(), turn: 1 };
        browser.guess(player.request(guess)).await.unwrap();
        assert_eq!(soon(next_event(&mut stream)).await.unwrap().seq, seq);
    }

    ana.with("x-forwarded-for", "192.0.2.1").look().await.unwrap();
    server.log_until("name it with --trusted-proxy").await;
}
