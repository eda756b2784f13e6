use picafija::proto::{event::Kind, *};

use crate::{TestServer, support::*};

#[tokio::test]
async fn both_asking_at_the_same_moment_get_one_room_across_a_restart_too() {
    let server = TestServer::start().await;
    let (ana, beto) = started_match(&server.url, turn_clock(90)).await;
    ana.guess(BETOS_SECRET, 1).await.unwrap();
    let (anas, betos) = tokio::join!(ana.rematch(), beto.rematch());
    let next = anas.unwrap() + &betos.unwrap();
    assert_eq!(next.len(), 8, "exactly one of them was second");

    let server = server.restart().await;
    let (ana, beto) = (ana.at(&server.url), beto.at(&server.url));
    assert_eq!([ana.rematch().await.unwrap(), beto.rematch().await.unwrap()], [&*next; 2]);
    assert_eq!(ana.my_rooms(0, "").await.unwrap().rooms.len(), 2);

    let room = ana.in_room(&next).look().await.unwrap();
    assert_eq!(
        (room.phase(), room.your_seat(), room.rules),
        (Phase::Choosing, Seat::Two, Some(turn_clock(90)))
    );
    assert_eq!((&*room.players[0].name, &*room.your_secret), ("Beto", ""));
    assert_eq!(room.series, Some(Series { seat_two_wins: 1, ..Default::default() }));
}

#[tokio::test]
async fn an_offer_outlives_a_restart_and_only_a_stream_that_awaits_it_hears_the_answer() {
    let server = TestServer::start().await;
    let (ana, beto) = started_match(&server.url, Rules::default()).await;
    let plain = ana.watch(Some(5)).await.unwrap();
    ana.resign().await.unwrap();
    assert_eq!(beto.rematch().await.unwrap(), "");
    assert_eq!(plain.events().await.len(), 1);

    let server = server.restart().await;
    let ana = ana.at(&server.url);
    assert_eq!(ana.look().await.unwrap().rematch_offered_by(), Seat::Two);
    let awaiting = EventsRequest { after_seq: Some(6), await_rematch: true, ..Default::default() };
    let awaiting = ana.watch_with(awaiting).await.unwrap();
    let room_code = ana.rematch().await.unwrap();
    assert_eq!(ana.look().await.unwrap().rematch_room_code, room_code);

    let heard = awaiting.events().await;
    let offered = Kind::RematchOffered(RematchOffered { seat: Seat::Two.into() });
    let kinds: Vec<_> = heard.iter().flat_map(|event| event.kind.clone()).collect();
    assert_eq!(kinds, [offered, Kind::RematchStarted(RematchStarted { room_code })]);
    assert_eq!(ana.watch(Some(6)).await.unwrap().events().await, heard, "a replay has them too");
}
