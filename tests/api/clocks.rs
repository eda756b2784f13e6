use std::time::{Duration, SystemTime};

use picafija::{
    Server,
    proto::{event::Kind, *},
};
use prost_types::Timestamp;

use crate::{TestServer, support::*};

fn time(timestamp: Option<Timestamp>) -> SystemTime {
    timestamp.unwrap().try_into().unwrap()
}

#[tokio::test]
async fn a_deadline_fires_with_nobody_connected_and_no_room_in_memory() {
    let server = TestServer::start().await;
    let (ana, _) =
        seated_pair(&server.url, Rules { secret_seconds: 2, ..Default::default() }).await;
    ana.secret(ANAS_SECRET).await.unwrap();
    let server = server.restart().await;

    // Any call would wake the room, so the wait is on the database.
    until(async || server.storage.count("alarms").await == 0).await;
    let outcome = ana.at(&server.url).look().await.unwrap().outcome.unwrap();
    assert_eq!((outcome.reason(), outcome.winner()), (EndReason::Abandoned, Seat::One));
}

#[tokio::test]
async fn a_turn_that_runs_out_passes_to_the_opponent() {
    let server = TestServer::start().await;
    let (ana, _) = started_match(&server.url, turn_clock(1)).await;
    let event = ana.watch(Some(5)).await.unwrap().event().await.unwrap().unwrap();
    let Some(Kind::TurnTimedOut(TurnTimedOut { turn: Some(lost), next_turn: Some(next) })) =
        event.kind
    else {
        panic!("{event:?}")
    };
    assert_eq!((lost.seat(), next.seat(), next.number), (Seat::One, Seat::Two, 1));
    assert!(time(lost.deadline) <= time(event.time));
    assert_eq!(time(next.deadline), time(event.time) + Duration::from_secs(1));
}

#[tokio::test]
async fn a_restart_costs_nobody_a_turn() {
    let server = TestServer::start().await;
    let (ana, _) = started_match(&server.url, turn_clock(6)).await;
    let deadline = time(ana.look().await.unwrap().turn.unwrap().deadline);
    let storage = server.stop().await;
    // The outage itself: it has to outlast the turn.
    tokio::time::sleep(deadline.duration_since(SystemTime::now()).unwrap_or_default()).await;

    let server = TestServer::on(Server::builder(), storage).await;
    let ana = ana.at(&server.url);
    assert_eq!(ana.guess(MISS, 1).await.unwrap().turn, 1);
    let event = ana.watch(Some(5)).await.unwrap().event().await.unwrap().unwrap();
    let Some(Kind::DeadlineExtended(extended)) = event.kind else { panic!("{event:?}") };
    assert!(time(extended.deadline) >= deadline + Duration::from_secs(6));
}

#[tokio::test]
async fn a_room_that_nobody_joins_expires() {
    let server = TestServer::with(Server::builder().expire_after(Duration::from_secs(1))).await;
    let mut ana = Caller::new(&server.url);
    ana.create("", Rules::default()).await.unwrap();
    assert_eq!(ana.watch(Some(0)).await.unwrap().events().await.len(), 2);
    assert_eq!(ana.look().await.unwrap().outcome.unwrap().reason(), EndReason::Expired);
}

#[tokio::test]
async fn with_equal_turns_and_no_clock_seat_one_keeps_a_win_that_seat_two_walks_away_from() {
    let server = TestServer::with(Server::builder().expire_after(Duration::from_secs(3))).await;
    let rules = Rules { equal_turns: true, ..Default::default() };
    let (ana, _) = started_match(&server.url, rules).await;
    ana.guess(BETOS_SECRET, 1).await.unwrap();

    let events = ana.watch(Some(6)).await.unwrap().events().await;
    let [Event { kind: Some(Kind::MatchEnded(ended)), .. }] = &events[..] else {
        panic!("{events:?}")
    };
    let outcome = ended.outcome.as_ref().unwrap();
    assert_eq!((outcome.reason(), outcome.winner()), (EndReason::Solved, Seat::One));
}
