//! The Rust client. `tests/binary/clients.rs` takes it through restarts.

mod bot;
mod players;
#[cfg(feature = "jwt")]
mod renewal;
#[allow(dead_code, reason = "the terminal game's tests use the rest")]
mod script;
mod scripted;
mod sessions;

use std::time::Duration;

use picafija::{
    ServerBuilder,
    client::{Client, Options, Platform, Update},
    proto::*,
};
use tokio::{net::TcpListener, sync::oneshot};

use crate::{TestServer, platform::*, support::*};

async fn restart_at_the_same_url(old: TestServer, builder: ServerBuilder) -> TestServer {
    let url = old.url.clone();
    let storage = old.stop().await;
    let listener = TcpListener::bind(url.trim_start_matches("http://")).await.unwrap();
    let server = builder.database(storage.location()).open().await.unwrap();
    let (stop, stopped) = oneshot::channel();
    let serving = tokio::spawn(server.serve(listener, async { _ = stopped.await }));
    TestServer { url, storage, stop, serving }
}

/// Opens a challenge, and returns its room.
async fn challenge(client: &Client, profile_id: &str, rules: Rules) -> Room {
    let request =
        CreateRoomRequest { opponent: profile_id.into(), rules: Some(rules), ..Default::default() };
    client.create_room(request).await.unwrap()
}

/// Follows a room's events until it is as `wanted`.
async fn room_when(client: &Client, code: &str, wanted: impl Fn(&Room) -> bool) -> Room {
    let request =
        EventsRequest { room_code: code.into(), await_rematch: true, ..Default::default() };
    let mut events = client.events(request);
    let mut room = Room::default();
    while room.code.is_empty() || !wanted(&room) {
        room.apply(&soon(events.next()).await.unwrap().expect("the events ended first"));
    }
    room
}

#[tokio::test]
async fn a_room_kept_from_events_is_the_room_that_the_server_has() {
    let server = TestServer::start().await;
    let [ana, beto] = [(); 2].map(|()| Client::new(&server.url).unwrap());
    let mut room = ana
        .create_room(CreateRoomRequest { rules: Some(turn_clock(90)), ..Default::default() })
        .await
        .unwrap();
    let code = room.code.clone();
    let mut events = ana.events(EventsRequest {
        room_code: code.clone(),
        await_rematch: true,
        ..Default::default()
    });
    room.apply(&events.next().await.unwrap().unwrap());
    beto.join_room(&code, "Beto").await.unwrap();
    room.your_secret = ana.submit_secret(&code, ANAS_SECRET).await.unwrap().your_secret;
    beto.submit_secret(&code, BETOS_SECRET).await.unwrap();
    ana.guess(&code, MISS, 1).await.unwrap();
    beto.resign(&code).await.unwrap();
    assert_eq!(beto.rematch(&code).await.unwrap(), None);
    let next = ana.rematch(&code).await.unwrap().unwrap();

    while let Some(update) = events.next().await.unwrap() {
        room.apply(&update);
    }
    room.players[0].connected = false;
    let served = ana.get_room(&code).await.unwrap();
    assert_eq!(room, Room { now: room.now, ..served });
    assert_eq!(ana.review_match(&code).await.unwrap().len(), 1);
    assert_eq!(ana.list_my_rooms(Default::default()).await.unwrap().rooms[0].code, next);

    let unknown = Update::Event(Event { seq: room.seq + 1, ..Default::default() });
    let expected = Room { seq: room.seq + 1, ..room.clone() };
    room.apply(&unknown);
    assert_eq!(room, expected);
}

#[tokio::test]
async fn only_what_is_safe_is_retried() {
    let server = TestServer::start().await;
    let (ana, _) = started_match(&server.url, Rules::default()).await;
    let token = &ana.headers[0].1["Bearer ".len()..];
    let client =
        Client::with_options(&server.url, Options::default().token(token).language("es")).unwrap();
    let other_program = server.storage.lock_out().await;

    let unsafe_call = async {
        let error = client.guess(&ana.room, "4321", 0).await.unwrap_err();
        assert_eq!(error.reason(), Some("STORAGE_UNAVAILABLE"));
        assert!(error.to_string().starts_with("El servidor"));
        drop(other_program);
    };
    let (safe, ()) = tokio::join!(client.guess(&ana.room, MISS, 1), unsafe_call);
    assert_eq!(ana.look().await.unwrap().attempts, [safe.unwrap()]);
}

#[tokio::test]
async fn a_puzzles_guess_is_retried_only_with_its_date_and_its_turn() {
    let server = TestServer::start().await;
    let client = Client::new(&server.url).unwrap();
    let date = client.get_puzzle("").await.unwrap().date;
    let other_program = server.storage.lock_out().await;

    let unsafe_calls = async {
        for (date, turn) in [("", 1), (&date, 0)] {
            let error = client.guess_puzzle(date, "4321", turn).await.unwrap_err();
            assert_eq!(error.reason(), Some("STORAGE_UNAVAILABLE"));
        }
        drop(other_program);
    };
    let (safe, ()) = tokio::join!(client.guess_puzzle(&date, MISS, 1), unsafe_calls);
    assert_eq!(safe.unwrap().attempts[0].guess, MISS);
}

#[tokio::test(start_paused = true)]
async fn a_silent_server_is_noticed() {
    let never_accepts = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let options = Options::default().retry_for(Duration::ZERO);
    let client =
        Client::with_options(&never_accepts.local_addr().unwrap().to_string(), options).unwrap();
    assert!(soon(client.get_room("00000000")).await.unwrap_err().is_transient());
    let update = soon(client.events(Default::default()).next()).await.unwrap();
    assert!(matches!(update, Some(Update::Reconnecting(_))));
}

#[tokio::test]
async fn results_resume_after_storage_fails_and_a_wrong_key_ends_them() {
    let server = TestServer::with(with_key()).await;
    let wrong = Platform::new(&server.url, "wrong", Options::default()).unwrap();
    assert_eq!(wrong.results("").next().await.unwrap_err().reason(), Some("TOKEN_INVALID"));

    let platform = Platform::new(&server.url, KEY, Options::default()).unwrap();
    let mut results = platform.results("");
    for id in ["1", "2"] {
        let room = platform.create_match(between(id, ["a", "b"])).await.unwrap().room.unwrap();
        platform.abort_match(&room.code).await.unwrap();
        assert_eq!(soon(results.next()).await.unwrap().unwrap().external_id, id);

        let mut witness = crate::results::results(&server, "").await.unwrap();
        server.storage.execute("ALTER TABLE consumers RENAME TO hidden").await;
        soon(async { while witness.message().await.is_ok() {} }).await;
        server.storage.execute("ALTER TABLE hidden RENAME TO consumers").await;
    }
    assert_eq!(platform.list_rooms(Default::default()).await.unwrap().rooms.len(), 2);
}
