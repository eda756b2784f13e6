use std::time::Duration;

use futures_util::future::join_all;
use picafija::{Server, proto::*};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time::Instant,
};
use tonic::transport::server::TcpIncoming;
use tonic_types::StatusExt;

use crate::{TestServer, platform::*, support::*};

#[tokio::test]
async fn an_address_past_its_limit_reaches_only_its_own_seats() {
    let server =
        TestServer::with(Server::builder().rate_limit(3).trusted_proxies(["127.0.0.1"])).await;
    let (others, _) = seated_pair(&server.url, Rules::default()).await;
    let mut ana = Caller::new(&server.url).with("x-forwarded-for", "192.0.2.1");
    ana.create("", Rules::default()).await.unwrap();
    for room in ["00000000", "00000001"] {
        assert_eq!(reason(ana.in_room(room).look().await), "ROOM_NOT_FOUND");
    }

    let status = ana.clone().create("", Rules::default()).await.unwrap_err();
    let wait = status.get_details_retry_info().unwrap().retry_delay.unwrap();
    assert!(
        status.code() == tonic::Code::ResourceExhausted && wait <= Duration::from_secs(20),
        "{status}"
    );
    for room in ["00000000", &others.room] {
        assert_eq!(reason(ana.in_room(room).look().await), "RATE_LIMITED");
        assert_eq!(reason(ana.in_room(room).watch(None).await), "RATE_LIMITED");
        assert_eq!(reason(ana.in_room(room).join("").await), "RATE_LIMITED");
    }
    let find = ana.request(FindMatchRequest::default());
    assert_eq!(reason(ana.client.find_match(find).await), "RATE_LIMITED");

    let mut beto = Caller::new(&server.url).with("x-forwarded-for", "192.0.2.2").in_room(&ana.room);
    beto.join("").await.unwrap();
    let stream = ana.watch(Some(0)).await.unwrap();
    ana.secret(ANAS_SECRET).await.unwrap();
    beto.secret(BETOS_SECRET).await.unwrap();
    ana.guess(BETOS_SECRET, 1).await.unwrap();
    assert_eq!(stream.events().await.len(), 7);
}

#[tokio::test]
async fn a_forwarded_address_counts_only_from_a_trusted_proxy_and_zero_means_no_limit() {
    for (limit, made) in [(2, 2), (0, 5)] {
        let server = TestServer::with(Server::builder().rate_limit(limit)).await;
        let create = async |host| {
            Caller::new(&server.url)
                .with("x-forwarded-for", &format!("192.0.2.{host}"))
                .create("", Rules::default())
                .await
        };
        assert_eq!(join_all((0..5).map(create)).await.iter().flatten().count(), made);
    }
}

#[tokio::test]
async fn by_default_an_address_may_open_300_rooms_a_minute() {
    let server = TestServer::start().await;
    let caller = Caller::new(&server.url);
    let create = async |_| caller.clone().create("", Rules::default()).await;

    let began = Instant::now();
    let opened = join_all((0..400).map(create)).await.iter().flatten().count();
    // The address earns another room for each 200 ms that this took.
    let earned = began.elapsed().as_millis() as usize / 200;
    assert!((300..=300 + earned).contains(&opened), "{opened} rooms");
}

#[tokio::test]
async fn a_platform_is_neither_charged_nor_limited() {
    let server = TestServer::with(with_key().rate_limit(1)).await;
    let backend = Backend::of(&server);
    let call_as_the_platform = async |id| {
        backend.create(between(id, ["ana", "beto"])).await.unwrap();
        backend.list(Default::default()).await.unwrap();
        assert_eq!(reason(backend.abort("00000000").await), "ROOM_NOT_FOUND");
    };

    call_as_the_platform("before").await;
    let mut guest = Caller::new(&server.url);
    guest.create("", Rules::default()).await.unwrap();
    assert_eq!(reason(guest.create("", Rules::default()).await), "RATE_LIMITED");
    call_as_the_platform("after").await;
}

#[tokio::test]
async fn a_mounted_service_limits_no_address() {
    let picafija = Server::builder().database(":memory:").rate_limit(1).open().await.unwrap();
    let incoming = TcpIncoming::bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let url = format!("http://{}", incoming.local_addr().unwrap());
    let host = tonic::transport::Server::builder().add_service(picafija.game_service());
    tokio::spawn(host.serve_with_incoming(incoming));

    let mut ana = Caller::new(&url);
    for unknown in ["00000000", "00000001"] {
        ana.create("", Rules::default()).await.unwrap();
        assert_eq!(reason(ana.in_room(unknown).look().await), "ROOM_NOT_FOUND");
    }
}

#[tokio::test]
async fn a_page_has_20_rooms_unless_a_size_is_given_and_never_over_100() {
    let server = TestServer::with(with_key()).await;
    let backend = Backend::of(&server);
    let ana = Caller::new(&server.url).with_token(&"a".repeat(32));
    let create = async |_| ana.clone().create("", Rules::default()).await.unwrap();
    join_all((0..101).map(create)).await;

    for (page_size, rooms) in [(0, 20), (100, 100), (101, 100), (u32::MAX, 100)] {
        let anas = ana.my_rooms(page_size, "").await.unwrap();
        let all = backend.list(ListRoomsRequest { page_size, ..Default::default() }).await.unwrap();
        assert_eq!([anas.rooms.len(), all.rooms.len()], [rooms; 2], "size {page_size}");
    }
}

#[tokio::test]
async fn a_crowd_of_spectators_or_tabs_is_cut_off_and_the_players_are_not() {
    let server = TestServer::start().await;
    let (ana, beto) = started_match(&server.url, Rules::default()).await;
    let spectator = Caller::new(&server.url).in_room(&ana.room);
    let mut streams = Vec::new();
    for _ in 0..50 {
        streams.extend(
            join_all((0..100).map(|_| spectator.watch(Some(5))))
                .await
                .into_iter()
                .map(Result::unwrap),
        );
    }
    assert_eq!(reason(spectator.watch(None).await), "TOO_MANY_STREAMS");
    for _ in 0..64 {
        streams.push(ana.watch(None).await.unwrap());
    }
    assert_eq!(reason(ana.watch(None).await), "TOO_MANY_STREAMS");

    let mut betos = beto.watch(None).await.unwrap();
    ana.guess(MISS, 1).await.unwrap();
    assert_eq!(betos.event().await.unwrap().unwrap().seq, 6);
    drop(streams);
    until(async || spectator.watch(None).await.is_ok()).await;
}

#[tokio::test]
async fn a_message_or_headers_past_the_limit_are_refused_and_play_goes_on() {
    let server = TestServer::start().await;
    let (ana, _) = started_match(&server.url, Rules::default()).await;
    for size in [20_000, 2_000_000] {
        assert_eq!(
            ana.secret(&"1".repeat(size)).await.unwrap_err().code(),
            tonic::Code::OutOfRange
        );
    }
    ana.at(&server.url).with("cookie", &"c".repeat(20_000)).guess("4321", 1).await.unwrap_err();
    ana.guess(MISS, 1).await.unwrap();
}

#[tokio::test]
async fn a_connection_that_stalls_at_any_step_is_closed_and_an_open_stream_is_not() {
    const PREFACE: &[u8] = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n\0\0\0\x04\0\0\0\0\0";
    const HEADERS: &[u8] = b"POST /picafija.v1.GameService/Guess HTTP/1.1\r\nhost: x\r\n\
                             content-type: application/grpc-web\r\ncontent-length: 9\r\n\r\n\0";
    let server = TestServer::start().await;
    let (ana, _) = started_match(&server.url, Rules::default()).await;
    let mut stream = ana.watch(Some(5)).await.unwrap();

    let stall = async |sent: &[u8]| {
        let began = Instant::now();
        let mut socket = TcpStream::connect(&server.url["http://".len()..]).await.unwrap();
        socket.write_all(sent).await.unwrap();
        _ = soon(socket.read_to_end(&mut Vec::new())).await;
        assert!(began.elapsed() >= Duration::from_secs(10), "{sent:?} was not given its time");
    };
    let half_a_frame = [PREFACE, b"\0\0\x20\x01\x04\0\0\0\x01\x83"].concat();
    join_all([b"", &PREFACE[..9], PREFACE, &half_a_frame, &HEADERS[..60], HEADERS].map(stall))
        .await;
    ana.guess(MISS, 1).await.unwrap();
    assert_eq!(stream.event().await.unwrap().unwrap().seq, 6);
}

#[tokio::test]
async fn a_repeat_costs_nothing_and_succeeds_past_the_limit() {
    let server = TestServer::with(Server::builder().rate_limit(4)).await;
    let (mut ana, beto) = started_match(&server.url, Rules::default()).await;
    let (ended, waiting) = (ana.clone(), ana.find(Rules::default()).await.code);
    ended.resign().await.unwrap();
    for _ in 0..5 {
        assert_eq!(ended.rematch().await.unwrap(), "");
        assert_eq!(ana.find(Rules::default()).await.code, waiting);
    }
    let next = beto.rematch().await.unwrap();
    assert_eq!(reason(ana.clone().create("", Rules::default()).await), "RATE_LIMITED");
    assert_eq!(
        (ended.rematch().await.unwrap(), ana.find(Rules::default()).await.code),
        (next, waiting)
    );
}
