use std::collections::HashMap;

use futures_util::future::join_all;
use picafija::proto::*;

use crate::{TestServer, support::*};

#[tokio::test]
async fn a_hundred_callers_at_once_form_fifty_rooms() {
    let server = TestServer::start().await;
    let find = |_| async { Caller::new(&server.url).find(Rules::default()).await };
    let mut seats = HashMap::<_, Vec<_>>::new();
    for room in join_all((0..100).map(find)).await {
        seats.entry(room.code.clone()).or_default().push(room.your_seat());
    }
    assert_eq!(seats.len(), 50);
    assert!(seats.values().all(|seats| seats.contains(&Seat::One) && seats.contains(&Seat::Two)));
}

#[tokio::test]
async fn it_pairs_the_same_rules_oldest_first_and_only_listed_rooms() {
    let server = TestServer::start().await;
    let caller = || Caller::new(&server.url);
    let usual = Rules { turn_seconds: 60, secret_seconds: 120, equal_turns: false };
    caller().create("", usual).await.unwrap();
    let listed = CreateRoomRequest { listed: true, ..Default::default() };
    let mut waiting = Vec::new();
    for _ in 0..3 {
        let mut waiter = caller();
        assert_eq!(waiter.create_with(listed.clone()).await.unwrap().rules, Some(usual));
        waiting.push(waiter);
    }
    waiting[0].resign().await.unwrap();

    let quicker = caller().find(turn_clock(10)).await;
    assert_eq!((quicker.phase(), quicker.listed), (Phase::Waiting, true));
    assert_eq!(caller().find(usual).await.code, waiting[1].room);
    assert_eq!(caller().find(Rules::default()).await.code, waiting[2].room);
    assert_eq!(caller().find(turn_clock(10)).await.code, quicker.code);
}

#[tokio::test]
async fn a_repeat_returns_the_same_room_until_it_ends_so_nobody_meets_themselves() {
    let server = TestServer::start().await;
    let [mut ana, mut beto] =
        ["a", "b"].map(|name| Caller::new(&server.url).with_token(&name.repeat(32)));
    let mut codes = Vec::new();
    for player in [&ana, &beto] {
        let repeats = (0..8).map(|_| async { player.clone().find(Rules::default()).await.code });
        codes.extend(join_all(repeats).await);
    }
    codes.dedup();
    assert_eq!(codes, [beto.find(Rules::default()).await.code]);
    assert_eq!(ana.find(Rules::default()).await.players.len(), 2);

    ana.resign().await.unwrap();
    assert_eq!(beto.find(Rules::default()).await.phase(), Phase::Waiting);
}
