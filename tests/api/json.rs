//! Every call in JSON, as curl makes it.

use std::io::Write;

use flate2::{Compression, write::GzEncoder};
use http::{HeaderMap, Request, StatusCode};
use http_body_util::BodyExt;
use hyper::body::Incoming;
use picafija::{Server, proto::*};
use prost::Message;
use prost_reflect::{DescriptorPool, DynamicMessage, MethodDescriptor};
use serde_json::{Value, json};
use tonic::Status;
use tonic_types::StatusExt;

use crate::{
    TestServer,
    platform::{KEY, with_key},
    support::*,
    web::send,
};

/// A response that has been read whole.
#[derive(Debug)]
pub struct Reply {
    pub status: StatusCode,
    pub headers: HeaderMap,
    pub json: Value,
}

/// A stream of server-sent events.
struct Events {
    body: Incoming,
    unread: String,
}

fn post(server: &TestServer, method: &str, caller: &Caller) -> http::request::Builder {
    let request = Request::post(format!("{}/picafija.v1.{method}", server.url));
    caller.headers.iter().fold(request, |request, (name, value)| request.header(*name, value))
}

fn in_json(request: http::request::Builder) -> http::request::Builder {
    request.header("content-type", "application/json")
}

async fn reply_to(request: http::request::Builder, body: impl Into<Vec<u8>>) -> Reply {
    let (head, body) = send(request, body.into(), false).await.into_parts();
    assert_eq!(head.headers["content-type"], "application/json");
    let json = serde_json::from_slice(&soon(body.collect()).await.unwrap().to_bytes()).unwrap();
    Reply { status: head.status, headers: head.headers, json }
}

/// Calls a method such as `GameService/Guess`, with `caller`'s headers.
pub async fn call(server: &TestServer, method: &str, caller: &Caller, request: Value) -> Reply {
    reply_to(in_json(post(server, method, caller)), request.to_string()).await
}

impl Events {
    async fn of_room(server: &TestServer, caller: &Caller) -> Self {
        let request = in_json(post(server, "GameService/Events", caller));
        let request = request.header("accept", "application/json, text/event-stream");
        let body = json!({ "room_code": caller.room }).to_string();
        let response = send(request, body.into(), false).await;
        assert_eq!(response.headers()["content-type"], "text/event-stream");
        assert_eq!(response.headers()["x-accel-buffering"], "no");
        Self { body: response.into_body(), unread: String::new() }
    }

    /// The next event's lines, or `None` at a clean end.
    async fn next(&mut self) -> Option<String> {
        while !self.unread.contains("\n\n") {
            let chunk = soon(self.body.frame()).await?.unwrap().into_data().unwrap();
            self.unread += str::from_utf8(&chunk).unwrap();
        }
        let end = self.unread.find("\n\n").unwrap() + 2;
        Some(self.unread.drain(..end).collect())
    }

    async fn message(&mut self) -> Option<Value> {
        Some(serde_json::from_str(self.next().await?.strip_prefix("data: ").unwrap()).unwrap())
    }

    /// Reads on to an event named `error`, and gives its reason or else its code.
    async fn error(&mut self) -> Value {
        loop {
            if let Some(data) = self.next().await.unwrap().strip_prefix("event: error\ndata: ") {
                assert_eq!(self.next().await, None);
                let error: Value = serde_json::from_str(data).unwrap();
                return error.get("reason").unwrap_or(&error["code"]).clone();
            }
        }
    }
}

#[tokio::test]
async fn a_match_is_played_with_fields_in_either_spelling_and_followed_as_events() {
    let server = TestServer::start().await;
    let [ana, beto] = ["a", "b"].map(|name| Caller::new(&server.url).with_token(&name.repeat(32)));
    let game = async |method: &str, caller, request| {
        let reply = call(&server, &format!("GameService/{method}"), caller, request).await;
        assert_eq!(reply.status, 200, "{reply:?}");
        reply.json
    };
    let created = game("CreateRoom", &ana, json!({ "player_name": "Añ\"a" })).await;
    let code = created["room"]["code"].as_str().unwrap();
    game("JoinRoom", &beto, json!({ "roomCode": code, "playerName": "Beto" })).await;
    game("SubmitSecret", &ana, json!({ "room_code": code, "secret": "0123" })).await;

    let mut events = Events::of_room(&server, &beto.in_room(code)).await;
    let snapshot = &events.message().await.unwrap()["snapshot"];
    assert_eq!(
        (&snapshot["players"][0]["name"], &snapshot["yourSeat"]),
        (&json!("Añ\"a"), &json!("SEAT_TWO"))
    );
    assert_eq!(snapshot.get("yourSecret"), None);
    game("SubmitSecret", &beto, json!({ "roomCode": code, "secret": "5678" })).await;
    let won = game("Guess", &ana, json!({ "roomCode": code, "guess": "5678", "turn": "1" })).await;
    assert_eq!(
        won,
        json!({ "attempt": { "seat": "SEAT_ONE", "turn": 1, "guess": "5678", "fijas": 4 } })
    );

    let mut last = Value::Null;
    while let Some(message) = events.message().await {
        last = message;
    }
    assert_eq!(last["event"]["matchEnded"]["outcome"]["reason"], "END_REASON_SOLVED");
}

#[tokio::test]
async fn a_stream_that_fails_ends_with_an_error_event() {
    let server = TestServer::start().await;
    let (ana, _) = started_match(&server.url, Rules::default()).await;
    let mut impatient = Events::of_room(&server, &ana.with("connect-timeout-ms", "2000")).await;
    assert_eq!(impatient.error().await, "deadline_exceeded");
    let mut patient = Events::of_room(&server, &ana.with("connect-timeout-ms", "9999999999")).await;
    let (_, reason) = tokio::join!(server.stop(), patient.error());
    assert_eq!(reason, "SHUTTING_DOWN");
}

/// The refusal, if any, that a gRPC call gets before its first message.
async fn refusal_by_grpc(
    server: &TestServer,
    method: &str,
    caller: &Caller,
    message: &[u8],
) -> Option<Status> {
    let framed = [&[0], &(message.len() as u32).to_be_bytes()[..], message].concat();
    let request = post(server, method, caller).header("content-type", "application/grpc");
    Status::from_header_map(send(request, framed, true).await.headers())
}

/// Requests for `method`, from the empty one to those that name a room and a player.
fn requests_for(method: &MethodDescriptor, room: &str) -> Vec<Value> {
    let with = |fields: Value| {
        let mut fields = fields.as_object().unwrap().clone();
        fields.retain(|name, _| method.input().get_field_by_name(name).is_some());
        Value::Object(fields)
    };
    let wrong = json!({ "room_code": "?", "code": "?", "profile_id": "?", "page_token": "?", "after_cursor": "?", "date": "?", "guess": "1123", "secret": "12" });
    let unknown = json!({ "room_code": "00000000", "code": "00000000", "profile_id": "0".repeat(16), "date": "2999-01-01", "guess": MISS, "secret": MISS });
    let untimely =
        json!({ "room_code": room, "guess": MISS, "secret": MISS, "turn": 7, "after_seq": 99 });
    let mut requests = vec![json!({}), with(wrong), with(unknown), with(untimely)];
    requests.dedup();
    requests
}

#[tokio::test]
async fn every_call_is_refused_in_json_exactly_as_in_grpc() {
    let server = TestServer::with(with_key().rate_limit(0)).await;
    let (ana, _) = started_match(&server.url, Rules::default()).await;
    let nobody = Caller::new(&server.url);
    let callers = [nobody.with_token(KEY), nobody.with_token(&"s".repeat(32)), ana.clone(), nobody];
    let pool = DescriptorPool::decode(FILE_DESCRIPTOR_SET).unwrap();
    let mut methods: Vec<_> =
        pool.services().flat_map(|it| it.methods().collect::<Vec<_>>()).collect();
    // Its refusals are messages of its stream, and `sessions.rs` has them.
    methods.retain(|it| it.name() != "Play");
    // These would end the match or the players that the other calls are refused for.
    methods.sort_by_key(|it| ["Resign", "AbortMatch", "DeleteProfile"].contains(&it.name()));

    let mut reasons = std::collections::BTreeSet::new();
    for method in methods {
        let path = format!("{}/{}", method.parent_service().name(), method.name());
        for request in requests_for(&method, &ana.room) {
            let binary =
                DynamicMessage::deserialize(method.input(), &request).unwrap().encode_to_vec();
            for caller in callers.iter().map(|caller| caller.with("accept-language", "es")) {
                let Some(status) = refusal_by_grpc(&server, &path, &caller, &binary).await else {
                    continue;
                };
                let caller = caller.with("accept", "text/event-stream");
                let Reply { status: http_status, json, .. } =
                    call(&server, &path, &caller, request.clone()).await;
                let details = status.get_error_details();
                let reason = details.error_info().unwrap().reason.clone();
                let debug = |kind: &str| {
                    &json["details"]
                        .as_array()
                        .unwrap()
                        .iter()
                        .find(|it| it["type"] == kind)
                        .unwrap()["debug"]
                };
                assert_eq!(
                    (&json["reason"], &json["message"]),
                    (&json!(reason), &json!(status.message())),
                    "{path}"
                );
                assert_eq!(debug("google.rpc.ErrorInfo")["reason"], reason);
                assert_eq!(
                    debug("google.rpc.LocalizedMessage")["message"],
                    details.localized_message().unwrap().message
                );
                reasons.insert((
                    reason,
                    json["code"].as_str().unwrap().to_owned(),
                    http_status.as_u16(),
                ));
            }
        }
    }
    for (reason, code, http_status) in [
        ("TOKEN_MISSING", "unauthenticated", 401),
        ("CODE_REPEATED_DIGIT", "invalid_argument", 400),
        ("ROOM_NOT_FOUND", "not_found", 404),
        ("NOT_A_PLAYER", "permission_denied", 403),
        ("SECRET_LOCKED", "failed_precondition", 400),
        ("WRONG_TURN_NUMBER", "aborted", 409),
        ("SEQ_AHEAD", "out_of_range", 400),
    ] {
        assert!(
            reasons.contains(&(reason.into(), code.into(), http_status)),
            "{reason}: {reasons:?}"
        );
    }
    assert!(reasons.len() >= 14, "{reasons:?}");
}

#[tokio::test]
async fn a_message_that_cannot_be_read_is_told_why_and_no_value_is_quoted() {
    let server = TestServer::with(with_key()).await;
    let caller = Caller::new(&server.url);
    let huge = |bytes: usize| json!({ "secret": "9876".repeat(bytes / 4) }).to_string();
    let (secret, create, order) =
        ("GameService/SubmitSecret", "GameService/CreateRoom", "PlatformService/CreateMatch");
    for (method, body, reason, cause) in [
        (secret, "{secret: 9876}", "MESSAGE_MALFORMED", "line 1, column 2"),
        (secret, "{\n\"secret\": \"9876\",\n}", "MESSAGE_MALFORMED", "line 3"),
        (secret, r#"{"secret": "9876""#, "MESSAGE_MALFORMED", "not valid JSON"),
        (secret, r#"{} {"secret": "9876"}"#, "MESSAGE_MALFORMED", "not valid JSON"),
        (secret, "secret=9876", "MESSAGE_MALFORMED", "not valid JSON"),
        (secret, r#""9876""#, "MESSAGE_MALFORMED", "one JSON object"),
        (secret, r#"{"secret": 9876}"#, "FIELD_INVALID", "secret must be a string, in quotes"),
        (secret, r#"{"secret": 0987}"#, "MESSAGE_MALFORMED", "column 13"),
        (
            secret,
            r#"{"room": "9876"}"#,
            "FIELD_INVALID",
            "no field \"room\". The fields there are: room_code, secret.",
        ),
        (secret, r#"{"\u001b[2J": 1}"#, "FIELD_INVALID", r#"no field "\u{1b}[2J"."#),
        (secret, &huge(17_000), "MESSAGE_TOO_LARGE", "16 KiB"),
        (secret, &huge(33_000), "MESSAGE_TOO_LARGE", "16 KiB"),
        (
            create,
            r#"{"rules": {"turnSeconds": -9876}}"#,
            "FIELD_INVALID",
            "rules.turn_seconds must be a whole",
        ),
        (create, r#"{"rules": 9876}"#, "FIELD_INVALID", "rules must be an object"),
        (
            create,
            r#"{"computer": "hard"}"#,
            "FIELD_INVALID",
            "computer must be one of LEVEL_UNSPECIFIED, LEVEL_EASY",
        ),
        (create, r#"{"listed": "true"}"#, "FIELD_INVALID", "listed must be true or false"),
        (order, r#"{"players": {}}"#, "FIELD_INVALID", "players must be a list"),
        (
            order,
            r#"{"players": [{}, {"id": 9876}]}"#,
            "FIELD_INVALID",
            "players[1].id must be a string",
        ),
        (
            order,
            r#"{"metadata": {"round": 9876}}"#,
            "FIELD_INVALID",
            "metadata must be an object whose values",
        ),
        (
            "TournamentService/CreateTournament",
            r#"{"startsAt": "noon"}"#,
            "FIELD_INVALID",
            "starts_at must be a time",
        ),
    ] {
        let Reply { status, json, .. } =
            reply_to(in_json(post(&server, method, &caller)), body).await;
        assert_eq!((status.as_u16(), json["reason"].as_str()), (400, Some(reason)), "{json}");
        assert!(json["message"].as_str().unwrap().contains(cause), "{json}");
        assert!(!json.to_string().contains("987"), "{json}");
    }
    let latin_1 =
        reply_to(in_json(post(&server, create, &caller)), b"{\"playerName\": \"Jos\xe9\"}");
    assert!(latin_1.await.json["message"].as_str().unwrap().contains("UTF-8"));
}

#[tokio::test]
async fn a_request_in_the_wrong_protocol_is_told_what_to_send() {
    let server = TestServer::start().await;
    let caller = Caller::new(&server.url);
    let to = |method| post(&server, method, &caller);
    let look = || to("GameService/GetRoom");
    for (request, status, cause) in [
        (look(), 415, "content-type: application/json"),
        (look().header("content-type", "application/x-www-form-urlencoded"), 415, "content-type"),
        (look().header("content-type", "application/connect+json"), 415, "content-type"),
        (in_json(look()).header("content-encoding", "br"), 501, "gzip"),
        (in_json(look()).method("GET"), 405, "POST"),
        (in_json(to("GameService/Events")), 415, "accept: text/event-stream"),
        (in_json(to("GameService/getRoom")), 404, "/openapi.json"),
        (in_json(to("AdminService/GetStatus")), 501, "--platform-key"),
    ] {
        let reply = reply_to(request, "{}").await;
        assert_eq!(reply.status, status, "{reply:?}");
        assert!(reply.json["message"].as_str().unwrap().contains(cause), "{reply:?}");
    }
}

#[tokio::test]
async fn a_body_may_be_empty_gzipped_or_saved_on_windows_and_health_answers_too() {
    let server = TestServer::start().await;
    let create = || post(&server, "GameService/CreateRoom", &Caller::new(&server.url));
    let named = r#"{"playerName": "Ana"}"#;
    let mut gzipped = GzEncoder::new(Vec::new(), Compression::fast());
    gzipped.write_all(named.as_bytes()).unwrap();
    for (request, body) in [
        (create().header("content-type", "Application/JSON; charset=UTF-8"), named.into()),
        (in_json(create()), format!("\u{feff}{named}\r\n").into_bytes()),
        (in_json(create()).header("content-encoding", "gzip"), gzipped.finish().unwrap()),
    ] {
        assert_eq!(reply_to(request, body).await.json["room"]["players"][0]["name"], "Ana");
    }
    assert_eq!(reply_to(in_json(create()), "").await.json["room"]["phase"], "PHASE_WAITING");
    let health = Request::post(format!("{}/grpc.health.v1.Health/Check", server.url));
    assert_eq!(reply_to(in_json(health), "").await.json, json!({ "status": "SERVING" }));
}

#[tokio::test]
async fn json_has_the_rate_limit_the_origins_and_the_prefix_of_grpc() {
    let builder = Server::builder().rate_limit(2).allow_origins(["https://a.example"]);
    let mut server = TestServer::with(builder.public_url("https://games.example/pica/")).await;
    let mut caller = Caller::new(&server.url).with("origin", "https://a.example");
    server.url += "/pica";
    caller.create("", Rules::default()).await.unwrap();
    assert_eq!(call(&server, "GameService/CreateRoom", &caller, json!({})).await.status, 200);

    let refused = call(&server, "GameService/CreateRoom", &caller, json!({})).await;
    assert_eq!((refused.status.as_u16(), &refused.json["reason"]), (429, &json!("RATE_LIMITED")));
    assert!((1..=30).contains(&refused.headers["retry-after"].to_str().unwrap().parse().unwrap()));
    assert_eq!(refused.headers["access-control-allow-origin"], "https://a.example");
    let stranger = caller.with("origin", "https://b.example");
    let refused = call(&server, "GameService/GetRoom", &stranger, json!({})).await;
    assert!(!refused.headers.contains_key("access-control-allow-origin"));

    let description = reply_to(Request::get(format!("{}/openapi.json", server.url)), "").await.json;
    assert_eq!(description["servers"][0]["url"], "/pica");
}

#[tokio::test]
async fn an_oversize_or_malformed_grpc_message_has_a_reason_and_keeps_its_status() {
    let server = TestServer::start().await;
    let caller = Caller::new(&server.url).with("accept-language", "es");
    let oversize = GetRoomRequest { room_code: "0".repeat(17_000) }.encode_to_vec();
    for (message, code, reason) in [
        (&oversize[..], tonic::Code::OutOfRange, "MESSAGE_TOO_LARGE"),
        (&[0xff; 3], tonic::Code::Internal, "MESSAGE_MALFORMED"),
        (&[0x0a, 1, 0xff], tonic::Code::Internal, "MESSAGE_MALFORMED"),
    ] {
        let status =
            refusal_by_grpc(&server, "GameService/GetRoom", &caller, message).await.unwrap();
        assert_eq!(
            (status.code(), &*status.get_details_error_info().unwrap().reason),
            (code, reason)
        );
        assert!(status.get_details_localized_message().is_some());
    }
}
