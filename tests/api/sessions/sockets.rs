//! What is particular to the WebSocket: its handshake, its two forms, and its writes.

use futures_util::{SinkExt, StreamExt};
use picafija::{
    Server,
    proto::{play_response::Kind as Answer, *},
};
use prost::Message as _;
use serde_json::{Value, json};
use tokio::io::AsyncReadExt;
use tokio_tungstenite::tungstenite::{Error, Message};

use crate::{
    TestServer,
    support::{sessions::*, *},
};

async fn json_answer(socket: &mut Socket, text: &str) -> Value {
    socket.send(Message::text(text)).await.unwrap();
    let Message::Text(answer) = soon(socket.next()).await.unwrap().unwrap() else {
        panic!("{text}")
    };
    serde_json::from_str(&answer).unwrap()
}

#[tokio::test]
async fn the_token_and_language_of_a_request_with_a_typo_still_count() {
    let server = TestServer::start().await;
    let (ana, beto) = started_match(&server.url, Rules::default()).await;
    let mut session = beto.session(&server.url, Transport::Protobuf).await;

    let typo =
        json!({"id": 1, "token": ana.token(), "language": "es", "events": {"room": ana.room}});
    let answer = json_answer(session.socket(), &typo.to_string()).await;
    let in_spanish = answer["refusal"]["localizedMessage"].as_str().unwrap();
    assert!(in_spanish.starts_with("No existe el campo"), "{answer}");

    let mended = json!({"id": 2, "events": {"roomCode": ana.room}});
    let answer = json_answer(session.socket(), &mended.to_string()).await;
    assert_eq!(answer["events"]["snapshot"]["yourSeat"], "SEAT_ONE", "{answer}");
}

#[tokio::test]
async fn a_message_that_cannot_be_read_is_refused_in_kind_and_the_session_goes_on() {
    let server = TestServer::start().await;
    let (ana, _) = started_match(&server.url, Rules::default()).await;
    let mut session = ana.session(&server.url, Transport::Protobuf).await;
    for (text, id, reason, cause) in [
        (r#"{"id": 4,"#, Value::Null, "MESSAGE_MALFORMED", "line 1"),
        ("[]", Value::Null, "MESSAGE_MALFORMED", "object"),
        (r#"{"id": 4, "gues": {}}"#, json!(4), "FIELD_INVALID", "gues"),
        (r#"{"id": 4, "guess": {"guess": 9012}}"#, json!(4), "FIELD_INVALID", "quotes"),
        (r#"{"id": 4, "guess": {}, "resign": {}}"#, json!(4), "MESSAGE_MALFORMED", "only one"),
    ] {
        let answer = json_answer(session.socket(), text).await;
        assert_eq!(
            (&answer["id"], &answer["refusal"]["reason"]),
            (&id, &json!(reason)),
            "{answer}"
        );
        assert!(answer["refusal"]["message"].as_str().unwrap().contains(cause), "{answer}");
    }
    session.socket().send(Message::binary(vec![0xff])).await.unwrap();
    assert_eq!(refusal_in(session.next_of(0).await).reason, "MESSAGE_MALFORMED");
    session.socket().send(Message::binary(r#"{"id": 4}"#)).await.unwrap();
    assert!(refusal_in(session.next_of(0).await).message.contains("text message"));

    let guess = json!({"id": 5, "guess": {"room_code": ana.room, "guess": "5687", "turn": 1}});
    let attempt = json!({"seat": "SEAT_ONE", "turn": 1, "guess": "5687", "fijas": 2, "picas": 2});
    let answer = json_answer(session.socket(), &guess.to_string()).await;
    assert_eq!(answer, json!({"id": 5, "guess": {"attempt": attempt}}));
}

#[tokio::test]
async fn only_an_allowed_origin_or_the_servers_own_may_open_one() {
    let builder = Server::builder().public_url("https://Play.example/game");
    let server = TestServer::with(builder.allow_origins(["https://portal.example"])).await;
    let status_from = async |origin: Option<&str>| {
        let headers: Vec<_> = origin.map(|origin| ("origin", origin.into())).into_iter().collect();
        match socket(&server.url, "/game/play", &headers).await {
            Ok(_) => 101,
            Err(Error::Http(refusal)) => refusal.status().as_u16(),
            Err(error) => panic!("{error}"),
        }
    };
    for origin in ["https://portal.example", "https://play.example", &server.url] {
        assert_eq!(status_from(Some(origin)).await, 101, "{origin}");
    }
    assert_eq!(status_from(None).await, 101);
    for origin in ["https://other.example", "http://portal.example", "http://127.0.0.1", "null"] {
        assert_eq!(status_from(Some(origin)).await, 403, "{origin}");
    }

    let open_to_all = TestServer::start().await;
    socket(&open_to_all.url, "/play", &[("origin", "null".into())]).await.unwrap();
}

#[tokio::test]
async fn a_request_that_a_proxy_stripped_of_its_upgrade_is_told_so() {
    let server = TestServer::start().await;
    let stripped = socket(&server.url, "/play", &[("connection", "close".into())]).await;
    let Err(Error::Http(refusal)) = stripped else { panic!("it opened") };
    assert_eq!(refusal.status(), 426);
}

#[tokio::test]
async fn a_move_is_played_though_its_client_closes_straight_after_it() {
    let server = TestServer::start().await;
    let (ana, beto) = started_match(&server.url, Rules::default()).await;
    let mut socket = socket(&server.url, "/play", &ana.headers).await.unwrap();
    let request = PlayRequest { kind: Some(ana.asks_to_resign()), ..Default::default() };
    socket.feed(Message::binary(request.encode_to_vec())).await.unwrap();
    socket.close(None).await.unwrap();

    assert!(matches!(soon(socket.next()).await, Some(Ok(Message::Close(None)))));
    assert_eq!(beto.watch(Some(5)).await.unwrap().events().await.len(), 1);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_movers_answer_and_event_arrive_together() {
    let server = TestServer::start().await;
    let (ana, beto) = started_match(&server.url, Rules::default()).await;
    let mut session = ana.session(&server.url, Transport::Protobuf).await;
    let events = session.ask(ana.asks_for_events(Some(5))).await;
    session.next_of(events).await;

    for turn in 1..100 {
        session.ask(ana.asks_to_guess(MISS, turn)).await;
        // On loopback, one read returns what one write sent. Each frame has a header of two bytes.
        let mut read = [0; 512];
        let length = soon(session.socket().get_mut().read(&mut read)).await.unwrap();
        let (answer, event) = read[..length].split_at(2 + usize::from(read[1]));
        let kind = |frame: &[u8]| PlayResponse::decode(&frame[2..]).unwrap().kind.unwrap();
        assert!(matches!(kind(answer), Answer::Guess(_)));
        assert_eq!(event_in(kind(event)).unwrap().seq, 4 + 2 * turn);

        beto.guess(MISS, turn).await.unwrap();
        session.next_of(events).await;
    }
}
