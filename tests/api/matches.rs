use futures_util::future::join_all;
use picafija::proto::{event::Kind, *};

use crate::{TestServer, support::*};

#[tokio::test]
async fn two_players_play_to_a_win_and_everyone_sees_the_same_events() {
    let server = TestServer::start().await;
    let mut ana = Caller::new(&server.url);
    let room = ana.create("  Ana ", Rules::default()).await.unwrap();
    assert_eq!((room.phase(), room.your_seat(), room.seq), (Phase::Waiting, Seat::One, 1));
    assert_eq!(room.players[0].name, "Ana");

    let as_typed = format!("{}-{}", &room.code[..4], &room.code[4..]).to_lowercase();
    let spectator = Caller::new(&server.url).in_room(&as_typed);
    let mut beto = spectator.clone();
    let room = beto.join("Beto").await.unwrap();
    assert_eq!((room.phase(), room.your_seat()), (Phase::Choosing, Seat::Two));
    let streams = join_all([&ana, &beto, &spectator].map(|viewer| viewer.watch(Some(0)))).await;

    assert_eq!(ana.secret(ANAS_SECRET).await.unwrap().your_secret, ANAS_SECRET);
    let room = beto.secret(BETOS_SECRET).await.unwrap();
    assert_eq!((room.phase(), room.turn.unwrap().seat()), (Phase::Playing, Seat::One));
    let watched = spectator.look().await.unwrap();
    assert_eq!((watched.your_seat(), &*watched.your_secret), (Seat::Unspecified, ""));

    ana.guess(MISS, 0).await.unwrap();
    let near = beto.guess("1543", 0).await.unwrap();
    assert_eq!((near.seat(), near.turn, near.fijas, near.picas), (Seat::Two, 1, 1, 2));
    assert_eq!(ana.guess(BETOS_SECRET, 2).await.unwrap().fijas, 4);

    let room = spectator.look().await.unwrap();
    let outcome = room.outcome.unwrap();
    assert_eq!((outcome.winner(), outcome.reason()), (Seat::One, EndReason::Solved));
    let secrets: Vec<_> =
        outcome.secrets.iter().map(|shown| (shown.seat(), &*shown.secret)).collect();
    assert_eq!(secrets, [(Seat::One, ANAS_SECRET), (Seat::Two, BETOS_SECRET)]);
    assert_eq!((room.attempts.len(), &room.attempts[1], room.turn), (3, &near, None));

    let seen = join_all(streams.into_iter().map(|stream| stream.unwrap().events())).await;
    assert!(seen[0].iter().map(|event| event.seq).eq(1..=9));
    assert_eq!(seen[0][8].kind, Some(Kind::MatchEnded(MatchEnded { outcome: Some(outcome) })));
    assert!(seen.iter().all(|events| events == &seen[0]));
}

#[tokio::test]
async fn of_many_joiners_one_gets_the_seat() {
    let server = TestServer::start().await;
    let room = Caller::new(&server.url).create("", Rules::default()).await.unwrap();
    let join = |_| async { Caller::new(&server.url).in_room(&room.code).join("").await };
    let (seated, refused): (Vec<_>, Vec<_>) =
        join_all((0..64).map(join)).await.into_iter().partition(Result::is_ok);
    assert_eq!(seated.len(), 1);
    assert!(refused.into_iter().all(|refusal| reason(refusal) == "ROOM_FULL"));
}

#[tokio::test]
async fn a_guess_sent_many_times_is_played_once_even_after_the_win_and_a_restart() {
    let server = TestServer::start().await;
    let (ana, beto) = started_match(&server.url, Rules::default()).await;
    let answers = join_all((0..16).map(|_| ana.guess(MISS, 1))).await;
    let first = answers[0].clone().unwrap();
    assert!(answers.into_iter().all(|answer| answer.unwrap() == first));
    let winning = beto.guess(ANAS_SECRET, 1).await.unwrap();

    let server = server.restart().await;
    let (ana, mut beto) = (ana.at(&server.url), beto.at(&server.url));
    assert_eq!(ana.guess(MISS, 1).await.unwrap(), first);
    assert_eq!(beto.guess(ANAS_SECRET, 1).await.unwrap(), winning);
    for repeat in [beto.join("").await, beto.secret(BETOS_SECRET).await, beto.resign().await] {
        let room = repeat.unwrap();
        assert_eq!((room.seq, room.attempts.len()), (8, 2));
        assert_eq!(room.outcome.unwrap().winner(), Seat::Two);
    }
}

#[tokio::test]
async fn a_client_may_bring_its_own_token_and_only_the_hash_is_stored() {
    let file = storage::Storage::sqlite();
    let server = TestServer::on(picafija::Server::builder(), file).await;
    let token = "my_own-token_".repeat(4);
    let mut ana = Caller::new(&server.url).with("authorization", &format!("bearer  {token}"));
    let first = ana.create("", Rules::default()).await.unwrap();
    assert_eq!(ana.headers, [("authorization", format!("Bearer {token}"))]);
    assert_ne!(ana.create("", Rules::default()).await.unwrap().code, first.code);
    let again = ana.in_room(&first.code).join("").await.unwrap();
    assert_eq!((again.your_seat(), again.players.len()), (Seat::One, 1));

    let storage = server.stop().await;
    let stored = String::from_utf8_lossy(&std::fs::read(storage.location()).unwrap()).into_owned();
    assert!(stored.contains(&first.code) && !stored.contains(&token));
}

#[tokio::test]
async fn equal_turns_and_resigning_reach_the_wire() {
    let server = TestServer::start().await;
    let rules = Rules { equal_turns: true, ..Default::default() };
    let (ana, beto) = started_match(&server.url, rules).await;
    ana.guess(BETOS_SECRET, 1).await.unwrap();
    beto.guess(ANAS_SECRET, 1).await.unwrap();
    let drawn = ana.look().await.unwrap();
    assert_eq!(drawn.rules, Some(rules));
    let resigned = started_match(&server.url, rules).await.0.resign().await.unwrap();
    let aborted = seated_pair(&server.url, rules).await.0.resign().await.unwrap();

    let ending = |room: Room| room.outcome.map(|outcome| (outcome.reason(), outcome.winner()));
    assert_eq!(ending(drawn), Some((EndReason::BothSolved, Seat::Unspecified)));
    assert_eq!(ending(resigned), Some((EndReason::Resigned, Seat::Two)));
    assert_eq!(ending(aborted), Some((EndReason::Aborted, Seat::Unspecified)));
}
