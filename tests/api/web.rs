//! grpc-web, byte by byte, as a browser speaks it.

use base64::prelude::*;
use bytes::{Buf, Bytes};
use http::{Method, Request, Response};
use http_body_util::{BodyExt, Full};
use hyper::body::Incoming;
use hyper_util::{client::legacy::Client, rt::TokioExecutor};
use picafija::{
    Server,
    proto::{events_response::Kind, game_service_client::GameServiceClient, *},
};
use prost::Message;
use tonic_web::GrpcWebClientLayer;

use crate::{TestServer, support::*};

const BINARY: &str = "application/grpc-web+proto";
const TEXT: &str = "application/grpc-web-text+proto";

pub async fn send(
    request: http::request::Builder,
    body: Vec<u8>,
    http2: bool,
) -> Response<Incoming> {
    let client = Client::builder(TokioExecutor::new()).http2_only(http2).build_http();
    client.request(request.body(Full::new(Bytes::from(body))).unwrap()).await.unwrap()
}

struct Browser<'a> {
    url: &'a str,
    content_type: &'static str,
    http2: bool,
    token: String,
}

impl Browser<'_> {
    async fn open(&self, method: &str, message: impl Message) -> Response<Incoming> {
        let length = (message.encoded_len() as u32).to_be_bytes();
        let mut body = [&[0], &length[..], &message.encode_to_vec()].concat();
        if self.content_type == TEXT {
            body = BASE64_STANDARD.encode(body).into();
        }
        let request = Request::post(format!("{}/picafija.v1.GameService/{method}", self.url))
            .header("content-type", self.content_type)
            .header("origin", "https://elsewhere.example")
            .header("authorization", format!("Bearer {}", self.token));
        send(request, body, self.http2).await
    }

    /// The messages of a response that ends with OK.
    async fn read<T: Message + Default>(&self, response: Response<Incoming>) -> Vec<T> {
        assert_eq!(response.headers()["content-type"], self.content_type);
        let mut body = soon(response.into_body().collect()).await.unwrap().to_bytes();
        if self.content_type == TEXT {
            // Each chunk is padded separately.
            body = body.chunks(4).flat_map(|quad| BASE64_STANDARD.decode(quad).unwrap()).collect();
        }
        let mut messages = Vec::new();
        loop {
            let (is_trailer, length) = (body.get_u8() == 0x80, body.get_u32());
            let frame = body.split_to(length as usize);
            if is_trailer {
                assert_eq!(frame, "grpc-status:0\r\n");
                return messages;
            }
            messages.push(T::decode(frame).unwrap());
        }
    }

    async fn call<T: Message + Default>(&self, method: &str, message: impl Message) -> T {
        self.read(self.open(method, message).await).await.remove(0)
    }
}

#[tokio::test]
async fn a_whole_match_in_both_encodings_over_both_versions_of_http() {
    let server = TestServer::start().await;
    for (content_type, http2) in [(BINARY, false), (BINARY, true), (TEXT, false), (TEXT, true)] {
        let [ana, beto] = ["a", "b"].map(|name| Browser {
            url: &server.url,
            content_type,
            http2,
            token: name.repeat(32),
        });
        let created: CreateRoomResponse =
            ana.call("CreateRoom", CreateRoomRequest::default()).await;
        let code = created.room.unwrap().code;
        let join = JoinRoomRequest { room_code: code.clone(), ..Default::default() };
        beto.call::<JoinRoomResponse>("JoinRoom", join).await;
        let events = EventsRequest { room_code: code.clone(), ..Default::default() };
        let stream = beto.open("Events", events).await;

        for (player, secret) in [(&ana, ANAS_SECRET), (&beto, BETOS_SECRET)] {
            let request = SubmitSecretRequest { room_code: code.clone(), secret: secret.into() };
            player.call::<SubmitSecretResponse>("SubmitSecret", request).await;
        }
        let guess = GuessRequest { room_code: code.clone(), guess: BETOS_SECRET.into(), turn: 1 };
        let refusal = beto.open("Guess", guess.clone()).await;
        assert_eq!(
            reason::<()>(Err(tonic::Status::from_header_map(refusal.headers()).unwrap())),
            "NOT_YOUR_TURN"
        );
        assert_eq!(
            refusal.headers()["access-control-expose-headers"],
            "grpc-status,grpc-message,grpc-status-details-bin,retry-after"
        );
        assert_eq!(ana.call::<GuessResponse>("Guess", guess).await.attempt.unwrap().fijas, 4);

        let seen = beto.read::<EventsResponse>(stream).await.into_iter().filter_map(|sent| {
            match sent.kind {
                Some(Kind::Event(event)) => Some(event),
                _ => None,
            }
        });
        let by_grpc =
            Caller::new(&server.url).in_room(&code).watch(Some(2)).await.unwrap().events().await;
        assert_eq!((by_grpc.len(), seen.collect::<Vec<_>>()), (5, by_grpc));
    }
}

/// Safari may hold a message back until another comes. The stream is over before a usual heartbeat
/// would be due.
#[tokio::test]
async fn a_burst_of_messages_is_soon_followed_by_one_heartbeat() {
    let server = TestServer::start().await;
    let (ana, _) = started_match(&server.url, Rules::default()).await;
    let http1 = Client::builder(TokioExecutor::new()).build_http();
    let web = tower::ServiceBuilder::new().layer(GrpcWebClientLayer::new()).service(http1);
    let mut browser = GameServiceClient::with_origin(web, server.url.parse().unwrap());
    let events = EventsRequest { room_code: ana.room.clone(), ..Default::default() };
    let mut stream = browser.events(ana.with("grpc-timeout", "4S").request(events)).await.unwrap();
    let mut next = async || soon(stream.get_mut().message()).await.map(|sent| sent.unwrap().kind);

    assert!(matches!(next().await, Ok(Some(Kind::Snapshot(_)))));
    assert!(matches!(next().await, Ok(Some(Kind::Presence(_)))));
    assert!(matches!(next().await, Ok(Some(Kind::Heartbeat(_)))));
    ana.guess(MISS, 1).await.unwrap();
    assert!(matches!(next().await, Ok(Some(Kind::Event(_)))));
    assert!(matches!(next().await, Ok(Some(Kind::Heartbeat(Heartbeat { seq: 6, .. })))));
    assert_eq!(next().await.unwrap_err().code(), tonic::Code::DeadlineExceeded);
}

async fn preflight(server: &TestServer, origin: &str) -> Option<String> {
    let request = Request::builder()
        .method(Method::OPTIONS)
        .uri(format!("{}/picafija.v1.GameService/Guess", server.url))
        .header("origin", origin)
        .header("access-control-request-method", "POST")
        .header("access-control-request-headers", "authorization,content-type,x-grpc-web");
    let response = send(request, Vec::new(), false).await;
    assert!(response.status().is_success());
    let headers = response.headers();
    assert_eq!(headers["access-control-allow-headers"], "authorization,content-type,x-grpc-web");
    headers.get("access-control-allow-origin").map(|origin| origin.to_str().unwrap().into())
}

#[tokio::test]
async fn any_origin_may_call_until_some_are_named() {
    assert_eq!(preflight(&TestServer::start().await, "https://a.example").await.unwrap(), "*");

    let as_typed = ["HTTPS://A.example:443/", " http://b.example:8080"];
    let server = TestServer::with(Server::builder().allow_origins(as_typed)).await;
    for origin in ["https://a.example", "http://b.example:8080"] {
        assert_eq!(preflight(&server, origin).await.unwrap(), origin);
    }
    assert_eq!(preflight(&server, "https://c.example").await, None);
}

#[tokio::test]
async fn an_unknown_path_is_not_found() {
    let server = TestServer::start().await;
    for http2 in [false, true] {
        let response =
            send(Request::get(format!("{}/nothing", server.url)), Vec::new(), http2).await;
        assert_eq!(response.status(), 404);
    }
}
