//! Two nodes on one PostgreSQL. `tests/binary/cluster` does the same under faults.

use std::time::Duration;

use futures_util::future::join_all;
use picafija::proto::{events_response::Kind, *};

use crate::{
    TestServer,
    platform::*,
    support::{storage::Storage, *},
};

pub async fn two_nodes() -> (TestServer, TestServer) {
    two_nodes_on(Storage::postgres().await).await
}

/// They start together, so they also race to migrate.
async fn two_nodes_on(storage: Storage) -> (TestServer, TestServer) {
    let same = Storage::Postgres(storage.location().to_str().unwrap().into());
    let builder = || with_key().computer_delay(Duration::from_millis(50));
    tokio::join!(TestServer::on(builder(), storage), TestServer::on(builder(), same))
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn no_answer_is_stale_whichever_node_gives_it() {
    let (here, there) = two_nodes().await;
    let (ana, beto) = started_match(&here.url, Rules::default()).await;
    let (ana_there, beto_there) = (ana.at(&there.url), beto.at(&there.url));
    for turn in 1..=20 {
        let attempt = ana_there.guess(MISS, turn).await.unwrap();
        match turn % 4 {
            0 => assert_eq!(ana.guess(MISS, turn).await.unwrap(), attempt),
            1 => assert_eq!(reason(ana.guess("4321", 0).await), "NOT_YOUR_TURN"),
            2 => assert_eq!(beto.look().await.unwrap().attempts.last(), Some(&attempt)),
            _ => drop(beto.watch(Some(4 + 2 * turn)).await.unwrap()),
        }
        let (one, other) = tokio::join!(beto.guess(MISS, turn), beto_there.guess(MISS, turn));
        assert_eq!(one.unwrap(), other.unwrap());
    }
    ana.resign().await.unwrap();
    let (anas, betos) = tokio::join!(ana.rematch(), beto_there.rematch());
    assert_eq!((anas.unwrap() + &betos.unwrap()).len(), 8);
    assert_eq!(
        (here.storage.count("rooms").await, ana.look().await.unwrap().attempts.len()),
        (2, 40)
    );
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn streams_and_presence_cross_nodes_even_when_every_notice_is_lost() {
    let storage = Storage::postgres().await;
    // In this database, `pg_notify` is a function that does nothing.
    let silence = "CREATE SCHEMA silent;
        CREATE FUNCTION silent.pg_notify(text, text) RETURNS void LANGUAGE sql AS '';
        DO $$ BEGIN
            EXECUTE format('ALTER DATABASE %I SET search_path = silent, pg_catalog', current_database());
        END $$";
    storage.execute(silence).await;
    let (here, there) = two_nodes_on(storage).await;
    let (ana, beto) = started_match(&here.url, Rules::default()).await;
    let mut betos = beto.at(&there.url).watch(Some(5)).await.unwrap();
    let mut present = async |seats: &[i32]| {
        let wanted = |message| {
            matches!(message, Kind::Presence(presence) if presence.connected == seats).then_some(())
        };
        betos.find(wanted).await.unwrap().unwrap();
    };
    let anas = ana.watch(None).await.unwrap();
    present(&[1, 2]).await;
    drop(anas);
    present(&[2]).await;

    ana.guess(MISS, 1).await.unwrap();
    assert_eq!(betos.event().await.unwrap().unwrap().seq, 6);
    beto.guess(MISS, 1).await.unwrap();
    assert_eq!(betos.event().await.unwrap().unwrap().seq, 7);
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn quick_match_and_create_match_are_atomic_across_nodes() {
    let (here, there) = two_nodes().await;
    let nodes = || [&here, &there].into_iter().cycle();
    let find = async |node: &TestServer| Caller::new(&node.url).find(Rules::default()).await;
    join_all(nodes().take(100).map(find)).await;
    let create = async |node| Backend::of(node).seats(between("m", ["ana", "beto"])).await;
    join_all(nodes().take(10).map(create)).await;
    assert_eq!(
        [here.storage.count("rooms").await, here.storage.count("rooms WHERE phase = 2").await],
        [51; 2]
    );
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn a_node_that_stops_is_no_outage_and_the_other_keeps_its_clock_and_its_computer() {
    let (here, there) = two_nodes().await;
    let mut ana = Caller::new(&here.url);
    let request = CreateRoomRequest {
        rules: Some(turn_clock(3)),
        computer: Level::Easy.into(),
        ..Default::default()
    };
    ana.create_with(request).await.unwrap();
    ana.secret(ANAS_SECRET).await.unwrap();
    let _restarted = here.restart().await;

    let mut stream = ana.at(&there.url).watch(Some(5)).await.unwrap();
    assert!(matches!(
        stream.event().await.unwrap().unwrap().kind,
        Some(event::Kind::TurnTimedOut(_))
    ));
    assert!(matches!(
        stream.event().await.unwrap().unwrap().kind,
        Some(event::Kind::GuessScored(_))
    ));
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn a_match_that_another_node_ended_and_deleted_is_gone_here_too() {
    let here = TestServer::on(with_key(), Storage::postgres().await).await;
    let same = Storage::Postgres(here.storage.location().to_str().unwrap().into());
    let there = TestServer::on(with_key().keep_ended(Duration::from_secs(1)), same).await;
    let (reader, _) = started_match(&here.url, Rules::default()).await;
    let (mover, _) = started_match(&here.url, Rules::default()).await;
    for player in [&reader, &mover] {
        player.at(&there.url).resign().await.unwrap();
    }
    until(async || here.storage.count("rooms").await == 0).await;
    assert_eq!(reason(reader.look().await), "ROOM_NOT_FOUND");
    assert_eq!(reason(mover.guess(MISS, 1).await), "ROOM_NOT_FOUND");
}
