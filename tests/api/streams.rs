use picafija::proto::{events_response::Kind, *};
use tonic::transport::Channel;

use crate::{TestServer, support::*};

fn presence(seats: &[Seat]) -> Option<Kind> {
    Some(Kind::Presence(Presence { connected: seats.iter().map(|&seat| seat.into()).collect() }))
}

async fn snapshot(stream: &mut Watcher) -> Room {
    match stream.next().await.unwrap() {
        Some(Kind::Snapshot(room)) => room,
        other => panic!("expected a snapshot, got {other:?}"),
    }
}

#[tokio::test]
async fn resuming_from_any_seq_gives_exactly_the_rest() {
    let server = TestServer::start().await;
    let (ana, beto) = started_match(&server.url, Rules::default()).await;
    ana.guess(MISS, 1).await.unwrap();
    let mut opened_in_mid_match = Vec::new();
    for after in 0..=6 {
        opened_in_mid_match.push(ana.watch(Some(after)).await.unwrap());
    }
    beto.guess(ANAS_SECRET, 1).await.unwrap();

    let whole = ana.watch(Some(0)).await.unwrap().events().await;
    assert!(whole.iter().map(|event| event.seq).eq(1..=8));
    for (after, stream) in opened_in_mid_match.into_iter().enumerate() {
        assert_eq!(stream.events().await, whole[after..]);
    }
    let server = server.restart().await;
    for after in 0..=8 {
        let stream = ana.at(&server.url).watch(Some(after)).await.unwrap();
        assert_eq!(stream.events().await, whole[after as usize..]);
    }
}

#[tokio::test]
async fn presence_follows_the_snapshot_or_the_replay_and_an_ended_match_closes() {
    let server = TestServer::start().await;
    let (ana, _) = started_match(&server.url, Rules::default()).await;
    let mut replay = ana.watch(Some(4)).await.unwrap();
    assert!(matches!(replay.next().await.unwrap(), Some(Kind::Event(Event { seq: 5, .. }))));
    assert_eq!(replay.next().await.unwrap(), presence(&[Seat::One]));

    ana.resign().await.unwrap();
    let mut late = ana.watch(None).await.unwrap();
    assert_eq!(snapshot(&mut late).await.phase(), Phase::Ended);
    assert_eq!(late.next().await.unwrap(), presence(&[Seat::One]));
    assert_eq!(late.next().await.unwrap(), None);
}

#[tokio::test]
async fn a_player_with_two_streams_hears_on_both_and_is_present_until_both_close() {
    let server = TestServer::start().await;
    let (ana, beto) = started_match(&server.url, Rules::default()).await;
    let mut betos = beto.watch(Some(5)).await.unwrap();
    assert_eq!(betos.next().await.unwrap(), presence(&[Seat::Two]));

    let (mut first, mut second) = (ana.watch(None).await.unwrap(), ana.watch(None).await.unwrap());
    let room = snapshot(&mut first).await;
    assert!(room.your_secret == ANAS_SECRET && room.players.iter().all(|player| player.connected));
    assert_eq!(betos.next().await.unwrap(), presence(&[Seat::One, Seat::Two]));
    ana.guess(MISS, 1).await.unwrap();
    assert_eq!(first.event().await.unwrap(), second.event().await.unwrap());

    drop(first);
    ana.look().await.unwrap();
    beto.guess(MISS, 1).await.unwrap();
    for seq in [6, 7] {
        assert!(
            matches!(betos.next().await.unwrap(), Some(Kind::Event(event)) if event.seq == seq)
        );
    }
    drop(second);
    assert_eq!(betos.next().await.unwrap(), presence(&[Seat::Two]));
}

#[tokio::test]
async fn a_spectator_who_takes_the_seat_becomes_present() {
    let server = TestServer::start().await;
    let room = Caller::new(&server.url).create("", Rules::default()).await.unwrap();
    let mut beto = Caller::new(&server.url).in_room(&room.code).with_token(&"b".repeat(32));
    let mut stream = beto.watch(Some(1)).await.unwrap();
    assert_eq!(stream.next().await.unwrap(), presence(&[]));
    beto.join("").await.unwrap();
    assert_eq!(stream.event().await.unwrap().unwrap().seq, 2);
    assert_eq!(stream.next().await.unwrap(), presence(&[Seat::Two]));
}

#[tokio::test]
async fn a_reader_that_stalls_delays_nobody_and_loses_nothing() {
    let server = TestServer::start().await;
    let (ana, beto) = started_match(&server.url, Rules::default()).await;
    // A window this small is full after a few events.
    let narrow = Channel::from_shared(server.url.clone()).unwrap().initial_stream_window_size(256);
    let stalled = ana.via(narrow.connect_lazy());
    let stalled = stalled.watch(Some(0)).await.unwrap();

    let prompt = tokio::spawn(beto.watch(Some(0)).await.unwrap().events());
    for turn in 1..=100 {
        ana.guess(MISS, turn).await.unwrap();
        beto.guess(MISS, turn).await.unwrap();
    }
    let events = prompt.await.unwrap();
    assert_eq!(events.len(), 206);
    assert_eq!(ana.look().await.unwrap().outcome.unwrap().reason(), EndReason::TurnLimit);
    assert_eq!(stalled.events().await, events);
}
