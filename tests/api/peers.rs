//! Peers that send too much, too slowly, or nothing at all.

use std::{convert::Infallible, time::Duration};

use bytes::Bytes;
use futures_util::stream;
use http_body_util::{Full, StreamBody};
use hyper::body::Frame;
use hyper_util::{client::legacy::Client, rt::TokioExecutor};
use picafija::{
    Server,
    proto::{game_service_client::GameServiceClient, *},
};
use prost::Message;
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::TcpStream,
    sync::mpsc,
    time::Instant,
};
use tokio_stream::wrappers::ReceiverStream;
use tonic::{Code, Status, body::Body, codec::CompressionEncoding::Gzip, transport::Channel};
use tonic_health::pb::{HealthCheckRequest, health_client::HealthClient};
use tonic_reflection::pb::v1::{
    ServerReflectionRequest, server_reflection_client::ServerReflectionClient,
    server_reflection_request::MessageRequest,
};
use tower::ServiceExt;

use crate::{
    TestServer,
    platform::{Backend, with_key},
    support::{sessions::Transport, storage::Storage, *},
};

const KIB: usize = 1024;

fn channel(server: &TestServer) -> Channel {
    Channel::from_shared(server.url.clone()).unwrap().connect_lazy()
}

async fn socket(server: &TestServer) -> TcpStream {
    TcpStream::connect(&server.url["http://".len()..]).await.unwrap()
}

#[tokio::test]
async fn a_message_may_have_16_kib_and_not_a_byte_more() {
    let server = TestServer::start().await;
    // The field's tag and length take three bytes.
    let longest = "0".repeat(16 * KIB - 3);
    assert_eq!(GetRoomRequest { room_code: longest.clone() }.encoded_len(), 16 * KIB);

    let caller = Caller::new(&server.url);
    assert_eq!(reason(caller.in_room(&longest).look().await), "ROOM_CODE_INVALID");
    let refusal = caller.in_room(&format!("{longest}0")).look().await.unwrap_err();
    assert_eq!(refusal.code(), Code::OutOfRange);
}

#[tokio::test]
async fn a_body_may_have_32_kib_and_not_a_byte_more() {
    /// One message with its prefix, `bytes` long in all.
    fn framed(bytes: usize) -> Vec<u8> {
        // The prefix takes five bytes, and the field's tag and length three.
        let message = GetRoomRequest { room_code: "0".repeat(bytes - 8) }.encode_to_vec();
        [&[0], &(message.len() as u32).to_be_bytes()[..], &message].concat()
    }

    let server = TestServer::start().await;
    // A body that is read to its end is refused only for having a second message, as INTERNAL.
    for (extra, expected) in [(0, Code::Internal), (1, Code::OutOfRange)] {
        // Two messages, so that neither is too long itself.
        let body = [framed(16 * KIB), framed(16 * KIB + extra)].concat();
        assert_eq!(body.len(), 32 * KIB + extra);
        let request = http::Request::post("/picafija.v1.GameService/GetRoom")
            .header("content-type", "application/grpc")
            .body(Body::new(Full::new(Bytes::from(body))));
        let response = soon(channel(&server).oneshot(request.unwrap())).await.unwrap();
        assert_eq!(Status::from_header_map(response.headers()).unwrap().code(), expected);
    }
}

#[tokio::test]
async fn headers_past_16_kib_get_431_in_both_versions_of_http() {
    let server = TestServer::start().await;
    for (size, status) in [(15 * KIB, 200), (17 * KIB, 431)] {
        let cookie = "c".repeat(size);

        let mut http1 = socket(&server).await;
        let request = format!("GET / HTTP/1.1\r\nhost: x\r\ncookie: {cookie}\r\n\r\n");
        http1.write_all(request.as_bytes()).await.unwrap();
        let mut start = [0; "HTTP/1.1 200".len()];
        soon(http1.read_exact(&mut start)).await.unwrap();
        assert_eq!(String::from_utf8_lossy(&start), format!("HTTP/1.1 {status}"));

        let request = http::Request::get("/").header("cookie", cookie).body(Body::empty());
        let response = soon(channel(&server).oneshot(request.unwrap())).await.unwrap();
        assert_eq!(response.status(), status);
    }
}

#[tokio::test]
async fn over_http2_a_slow_body_fails_only_its_call_and_reflections_may_stay_open() {
    let server = TestServer::with(Server::builder().public_url("http://localhost/game")).await;
    let connection = channel(&server);
    let mut reflections = Vec::new();
    for prefix in ["", "/game"] {
        let origin = format!("{}{prefix}", server.url).parse().unwrap();
        let mut client = ServerReflectionClient::with_origin(connection.clone(), origin);
        let (questions, unsent) = mpsc::channel(1);
        let answers = client.server_reflection_info(ReceiverStream::new(unsent)).await.unwrap();
        reflections.push((questions, answers.into_inner()));
    }

    let began = Instant::now();
    let never = StreamBody::new(stream::pending::<Result<Frame<Bytes>, Infallible>>());
    let request = http::Request::post("/picafija.v1.GameService/Guess")
        .header("content-type", "application/grpc")
        .body(Body::new(never));
    let response = soon(connection.oneshot(request.unwrap())).await.unwrap();
    let refusal = Status::from_header_map(response.headers()).unwrap();
    assert_eq!(refusal.code(), Code::DeadlineExceeded);
    assert!(began.elapsed() >= Duration::from_secs(10));

    for (questions, mut answers) in reflections {
        let message_request = Some(MessageRequest::ListServices(String::new()));
        let question = ServerReflectionRequest { message_request, host: String::new() };
        questions.send(question).await.unwrap();
        assert!(soon(answers.message()).await.unwrap().is_some());
    }
}

#[tokio::test]
async fn an_idle_http1_connection_outlasts_a_load_balancers_ten_minutes_and_is_then_closed() {
    // A jump of the clock would time out any PostgreSQL statement in flight.
    let server = TestServer::on(Server::builder(), Storage::sqlite()).await;
    let mut peer = BufReader::new(socket(&server).await);
    for idle_seconds in [601, 621] {
        peer.write_all(b"GET /healthz HTTP/1.1\r\nhost: x\r\n\r\n").await.unwrap();
        let mut answer = String::new();
        while !answer.ends_with("alive\n") {
            assert_ne!(soon(peer.read_line(&mut answer)).await.unwrap(), 0, "it was closed");
        }
        tokio::time::pause();
        tokio::time::advance(Duration::from_secs(idle_seconds)).await;
        tokio::time::resume();
        // The server has seen the time pass once it has answered someone else.
        Caller::new(&server.url).look().await.unwrap_err();
    }
    assert_eq!(soon(peer.read(&mut [0])).await.unwrap(), 0);
}

#[tokio::test]
async fn a_gzipped_message_may_have_16_kib_once_it_is_unpacked() {
    let server = TestServer::with(with_key()).await;
    let mut caller = Caller::new(&server.url);
    caller.client = caller.client.send_compressed(Gzip);
    caller.create("Ana", Rules::default()).await.unwrap();
    let mut backend = Backend::of(&server);
    backend.client = backend.client.send_compressed(Gzip);
    assert_eq!(backend.list(Default::default()).await.unwrap().rooms.len(), 1);
    let mut health = HealthClient::new(channel(&server)).send_compressed(Gzip);
    health.check(HealthCheckRequest::default()).await.unwrap();

    // The field's tag and length take three bytes.
    let look = async |bytes: usize| caller.in_room(&"0".repeat(bytes - 3)).look().await;
    assert_eq!(reason(look(16 * KIB).await), "ROOM_CODE_INVALID");
    for bytes in [16 * KIB + 1, 4096 * KIB] {
        assert_eq!(look(bytes).await.unwrap_err().code(), Code::ResourceExhausted);
    }
}

#[tokio::test]
async fn grpc_timeout_ends_a_call_or_a_stream_whose_client_does_not() {
    let server = TestServer::start().await;
    let (ana, _) = started_match(&server.url, Rules::default()).await;
    // Unlike tonic's own channel, this one pays no heed to the header.
    let http2 = Client::builder(TokioExecutor::new()).http2_only(true).build_http();
    let mut client = GameServiceClient::with_origin(http2, server.url.parse().unwrap());

    let events = EventsRequest { room_code: ana.room.clone(), ..Default::default() };
    let stream = client.events(ana.with("grpc-timeout", "2S").request(events)).await;
    let mut stream = stream.unwrap().into_inner();
    for _snapshot_and_presence in 0..2 {
        soon(stream.message()).await.unwrap().unwrap();
    }
    assert_eq!(soon(stream.message()).await.unwrap_err().code(), Code::DeadlineExceeded);
    until(async || !ana.look().await.unwrap().players[0].connected).await;

    let guess = GuessRequest { room_code: ana.room.clone(), guess: MISS.into(), turn: 1 };
    let other_program = server.storage.hold_writes().await;
    let late = client.guess(ana.with("grpc-timeout", "50m").request(guess.clone())).await;
    assert_eq!(late.unwrap_err().code(), Code::DeadlineExceeded);
    drop(other_program);
    for timeout in ["99999999H", "1M", "never", ""] {
        let request = || ana.with("grpc-timeout", timeout).request(guess.clone());
        until(async || client.guess(request()).await.is_ok()).await;
    }
    assert_eq!(ana.look().await.unwrap().attempts.len(), 1);
}

#[tokio::test]
async fn a_silent_peer_is_pinged_and_dropped_and_one_that_answers_is_kept() {
    let server = TestServer::start().await;
    let (ana, _) = started_match(&server.url, Rules::default()).await;
    let mut stream = ana.watch(Some(5)).await.unwrap();
    let mut session = ana.session(&server.url, Transport::Protobuf).await;

    let silences = async { tokio::join!(silent_http2(&server), silent_websocket(&server)) };
    // Reading is what answers the pings.
    let silences = tokio::select! {
        silences = silences => silences,
        sent = session.next() => panic!("{sent:?}"),
    };
    for (pinged_after, dropped_after) in [silences.0, silences.1] {
        assert!((20..30).contains(&pinged_after.as_secs()));
        assert!((30..40).contains(&dropped_after.as_secs()));
    }

    session.call(ana.asks_to_guess(MISS, 1)).await;
    assert_eq!(stream.event().await.unwrap().unwrap().seq, 6);
}

/// How long it takes for an HTTP/2 peer that answers nothing to be pinged, and to be dropped.
async fn silent_http2(server: &TestServer) -> (Duration, Duration) {
    const PREFACE_AND_SETTINGS: &[u8] = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n\0\0\0\x04\0\0\0\0\0";
    /// A HEADERS frame on stream 1 that says `GET http://x/`.
    const GET_THE_PAGE: &[u8] = b"\0\0\x06\x01\x05\0\0\0\x01\x82\x86\x84\x01\x01x";
    const PING: u8 = 6;

    let began = Instant::now();
    let mut peer = socket(server).await;
    peer.write_all(&[PREFACE_AND_SETTINGS, GET_THE_PAGE].concat()).await.unwrap();
    let mut pinged_after = None;
    while let Some(frame_type) = soon(next_frame_type(&mut peer)).await {
        if frame_type == PING {
            pinged_after = Some(began.elapsed());
        }
    }
    (pinged_after.expect("no ping came"), began.elapsed())
}

/// The same for a WebSocket.
async fn silent_websocket(server: &TestServer) -> (Duration, Duration) {
    const EMPTY_PING: u16 = 0x8900;

    let began = Instant::now();
    let mut peer = sessions::socket(&server.url, "/play", &[]).await.unwrap().into_inner();
    assert_eq!(soon(peer.read_u16()).await.unwrap(), EMPTY_PING);
    let pinged_after = began.elapsed();
    soon(peer.read_to_end(&mut Vec::new())).await.unwrap();
    (pinged_after, began.elapsed())
}

/// Reads one HTTP/2 frame. `None` means that the connection has closed.
async fn next_frame_type(socket: &mut TcpStream) -> Option<u8> {
    let mut header = [0; 9];
    socket.read_exact(&mut header).await.ok()?;
    let length = u32::from_be_bytes([0, header[0], header[1], header[2]]);
    socket.read_exact(&mut vec![0; length as usize]).await.ok()?;
    Some(header[3])
}
