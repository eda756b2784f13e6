//! What stays in memory, and the bounds on it.

use super::*;
use crate::actors::directory::Purpose;

#[tokio::test(start_paused = true)]
async fn quiet_ended_and_unknown_rooms_leave_memory_and_wake_on_demand() {
    let venue = Venue::open().await;
    let [watched, quiet, ended] =
        [venue.started_match(0).await, venue.started_match(0).await, venue.started_match(0).await];
    let own = Watch { viewer: Some(BETO), ..Watch::default() };
    let mut stream = venue.rooms.watch(watched, own).await.unwrap();
    venue.play(ended, ANA, Command::Resign).await.unwrap();
    let unknown = venue.rooms.look(RoomCode::from_random([0; 8]), None).await;
    assert_eq!(unknown.unwrap_err(), RoomError::NotFound);

    sleep(limits::EVICTION_PERIOD * 3).await;
    assert_eq!(
        venue.rooms.census(),
        Census { rooms: 2, actors: 2, streams: 1, ..Census::default() }
    );
    sleep(limits::ROOM_IDLE).await;
    assert_eq!(
        venue.rooms.census(),
        Census { rooms: 1, actors: 0, streams: 1, ..Census::default() }
    );
    assert_eq!(venue.rooms.supervisor.get_children().len(), 1, "only the matchmaker is left");

    let looked = venue.rooms.look(ended, None).await.unwrap();
    assert_eq!((looked.view.phase.stage(), venue.rooms.census().actors), (Stage::Ended, 0));
    venue.miss(quiet, ANA, 1).await.unwrap();
    venue.miss(watched, ANA, 1).await.unwrap();
    assert!(matches!(next_event(&mut stream).await, Event::GuessScored { .. }));
}

#[tokio::test(start_paused = true)]
async fn a_full_queue_refuses_at_once_but_not_the_other_players_calls() {
    let venue = Venue::open().await;
    let room = venue.started_match(0).await;
    for (caller, places) in
        [(STRANGER, limits::CALLS_QUEUED_PER_ROOM), (BETO, limits::CALLS_QUEUED_PER_PLAYER)]
    {
        let callers = (0..=places).map(|_| caller).chain([ANA]);
        let calls = callers.map(|caller| venue.play(room, caller, join()));
        // Unconstrained, so that every call is queued before the actor gets to run.
        let answers = tokio::task::unconstrained(futures_util::future::join_all(calls)).await;
        let is_refused = |&nth: &usize| answers[nth] == Err(RoomError::Busy);
        assert_eq!((0..answers.len()).filter(is_refused).collect::<Vec<_>>(), [places]);
    }
}

#[tokio::test(start_paused = true)]
async fn with_memory_full_a_seated_player_can_still_move() {
    let venue = Venue::open().await;
    let room = venue.started_match(0).await;
    sleep(limits::ROOM_IDLE + limits::EVICTION_PERIOD * 3).await;
    let directory = &venue.rooms.shared.directory;
    let numbered = |number| RoomCode::parse(&format!("{number:08}")).unwrap();
    let crowd: Vec<_> = (0..limits::ROOMS_IN_MEMORY)
        .map(|number| directory.enter(numbered(number), Purpose::Other).unwrap())
        .collect();

    assert_eq!(venue.rooms.look(room, None).await.unwrap_err(), RoomError::Busy);
    venue.miss(room, ANA, 1).await.unwrap();
    venue.rooms.look(room, None).await.unwrap();
    let elsewhere = RoomCode::parse("ZZZZZZZZ").unwrap();
    assert_eq!(venue.rooms.look(elsewhere, None).await.unwrap_err(), RoomError::Busy);
    drop(crowd);
    sleep(limits::EVICTION_PERIOD * 2).await;
    assert_eq!(venue.rooms.look(elsewhere, None).await.unwrap_err(), RoomError::NotFound);
}

#[tokio::test(start_paused = true)]
async fn a_move_or_a_deadline_can_bring_memory_to_250_000_rooms_and_no_further() {
    let venue = Venue::open().await;
    let timed = venue.started_match(37).await;
    let [last, one_too_many] = [venue.started_match(0).await, venue.started_match(0).await];
    sleep(seconds(36)).await;
    assert_eq!(venue.rooms.census().rooms, 0);
    let directory = &venue.rooms.shared.directory;
    let numbered = |number| RoomCode::parse(&format!("{number:08}")).unwrap();
    let _crowd: Vec<_> = (0..249_998)
        .map(|number| directory.enter(numbered(number), Purpose::Move).unwrap())
        .collect();

    sleep(Duration::from_millis(1500)).await;
    assert!(matches!(venue.stored(timed).await[..], [Event::TurnTimedOut { .. }]));
    venue.miss(last, ANA, 1).await.unwrap();
    assert_eq!(venue.miss(one_too_many, ANA, 1).await, Err(RoomError::Busy));
}
