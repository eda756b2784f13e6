//! Commits that fail, race or stall, and what readers see meanwhile.

use std::pin::pin;

use futures_util::future::join_all;

use super::*;
use crate::store::engine::Lane;

#[tokio::test(start_paused = true)]
async fn a_failed_commit_is_not_played_and_one_that_landed_is_not_played_twice() {
    let venue = Venue::open().await;
    let room = venue.started_match(0).await;
    let mut stream = venue.watch(room).await;

    venue.faults.on_next_move(Fault::Refuse);
    assert_eq!(venue.miss(room, ANA, 1).await, Err(RoomError::StorageUnavailable));
    assert_eq!(venue.rooms.look(room, None).await.unwrap().view.attempts, []);

    venue.faults.on_next_move(Fault::LoseAnswer);
    assert_eq!(venue.miss(room, ANA, 1).await, Err(RoomError::StorageUnavailable));
    let seen = next_event(&mut stream).await;
    venue.miss(room, ANA, 1).await.unwrap();
    assert_eq!(venue.stored(room).await, [seen]);
}

#[tokio::test(start_paused = true)]
async fn the_loser_of_an_append_catches_up_and_decides_again() {
    let (here, there) = Venue::pair().await;
    let room = here.started_match(0).await;
    there.miss(room, ANA, 1).await.unwrap();

    let second_guess = here.rooms.guess(room, ANA, code("4321"), None, here.now()).await;
    assert_eq!(second_guess, Err(Refusal::NotYourTurn.into()));
    assert_eq!(here.stored(room).await.len(), 1);
}

#[tokio::test(start_paused = true)]
async fn a_move_is_tried_eight_times_while_other_writers_come_first() {
    let venue = Venue::open().await;
    let room = venue.started_match(0).await;
    venue.faults.conflict_next_moves(8);
    assert_eq!(venue.miss(room, ANA, 1).await, Err(RoomError::StorageUnavailable));
    assert_eq!(venue.stored(room).await, []);
    venue.faults.conflict_next_moves(7);
    venue.miss(room, ANA, 1).await.unwrap();
}

#[tokio::test(start_paused = true)]
async fn a_reader_waits_for_no_move_and_sees_none_before_it_is_stored() {
    let (shared, _other) = Venue::pair().await;
    for venue in [Venue::open().await, shared] {
        let room = venue.started_match(0).await;
        let (has_arrived, let_go) = venue.hold_next_move();
        let reading = async {
            has_arrived.await.unwrap();
            assert_eq!(venue.rooms.look(room, None).await.unwrap().view.attempts, []);
            assert_eq!(venue.watch(room).await.seq(), 5);
            let_go.send(()).unwrap();
        };
        tokio::join!(venue.miss(room, ANA, 1), reading).0.unwrap();
    }
}

#[tokio::test(start_paused = true)]
async fn a_crowd_of_readers_or_strangers_shares_a_few_reads_and_holds_up_no_move() {
    let (here, there) = Venue::pair().await;
    let room = here.started_match(0).await;
    there.miss(room, ANA, 1).await.unwrap();
    let reads_before = here.faults.reads_of_rooms();
    let (looks, joins, guess) = tokio::join!(
        join_all((0..4000).map(|_| here.rooms.look(room, None))),
        join_all((0..4000).map(|_| here.play(room, STRANGER, join()))),
        here.miss(room, BETO, 1),
    );
    guess.unwrap();
    assert!(looks.into_iter().all(|look| !look.unwrap().view.attempts.is_empty()));
    assert!(joins.into_iter().all(|join| join == Err(Refusal::RoomFull.into())));
    let reads = here.faults.reads_of_rooms() - reads_before;
    assert!(reads < 200, "{reads} reads");
}

#[tokio::test(start_paused = true)]
async fn a_guess_overtakes_4000_readers_of_its_room() {
    // With other nodes about, a reader must ask the store.
    let (venue, _other) = Venue::pair().await;
    let room = venue.started_match(0).await;
    let held = venue.faults.hold_reads(Lane::Play);
    let mut looks = pin!(join_all((0..4000).map(|_| venue.rooms.look(room, None))));
    assert!(timeout(seconds(1), &mut looks).await.is_err(), "the readers are waiting");

    timeout(seconds(1), venue.miss(room, ANA, 1)).await.unwrap().unwrap();
    drop(held);
    assert!(looks.await.iter().all(Result::is_ok));
}

#[tokio::test(start_paused = true)]
async fn a_stream_hears_of_another_nodes_move_with_no_notice() {
    let (here, there) = Venue::pair().await;
    let room = here.started_match(0).await;
    let mut stream = here.watch(room).await;
    there.miss(room, ANA, 1).await.unwrap();
    let moved_at = here.now();
    assert!(matches!(next_event(&mut stream).await, Event::GuessScored { .. }));
    assert!(here.now() <= moved_at + limits::EXCHANGE_PERIOD + limits::GATHERING);
}

#[tokio::test(start_paused = true)]
async fn idle_watched_rooms_cost_a_fixed_number_of_reads() {
    let (here, _there) = Venue::pair().await;
    let mut streams = Vec::new();
    for _ in 0..10 * limits::ROOMS_COMPARED {
        streams.push(here.watch(here.create(setup(0, 0, false), ANA).await).await);
    }
    let reads_before = here.faults.reads_of_rooms();
    sleep(3 * limits::EXCHANGE_PERIOD).await;
    assert!(here.faults.reads_of_rooms() - reads_before <= 4 * limits::ROOMS_COMPARED);
}

#[tokio::test(start_paused = true)]
async fn shutdown_finishes_what_was_accepted_and_then_ends_the_streams() {
    let venue = Venue::open().await;
    let room = venue.started_match(0).await;
    let mut stream = venue.watch(room).await;
    let now = venue.now();
    let Venue { running, rooms, .. } = venue;

    let (guessed, queued, (), late) = tokio::join!(
        biased;
        rooms.guess(room, ANA, code(MISS), None, now),
        rooms.guess(room, BETO, code(MISS), None, now),
        running.shut_down(),
        rooms.play(room, ANA, Command::Resign, now),
    );
    assert!(guessed.is_ok() && queued.is_ok());
    assert_eq!(late.unwrap_err(), RoomError::ShuttingDown);
    for _ in 0..2 {
        assert!(matches!(next_event(&mut stream).await, Event::GuessScored { .. }));
    }
    assert_eq!(stream.next().await.unwrap_err(), RoomError::ShuttingDown);
}

#[tokio::test(start_paused = true)]
async fn shutdown_does_not_wait_for_a_store_that_is_stuck() {
    let venue = Venue::open().await;
    let room = venue.started_match(0).await;
    let (has_arrived, _never) = venue.hold_next_move();
    let now = venue.now();
    let Venue { running, rooms, .. } = venue;
    tokio::spawn(async move { rooms.play(room, ANA, Command::Resign, now).await });
    has_arrived.await.unwrap();
    assert!(timeout(limits::SHUTDOWN_STEP * 2 + seconds(1), running.shut_down()).await.is_ok());
}

#[tokio::test(start_paused = true)]
async fn a_move_that_an_inbox_has_read_from_the_store_is_in_every_later_answer() {
    let venue = Venue::open().await;
    let room = venue.started_match(0).await;
    // This writer stands in for the room's own, between its commit and its publishing of that.
    let (faults, clock) = (venue.faults.clone(), venue.world.clock.clone());
    Venue::over(faults.engine(), faults, clock, 1).await.miss(room, ANA, 1).await.unwrap();
    assert_eq!(venue.rooms.look(room, None).await.unwrap().view.seq, 5);

    let (_inbox, first) = crate::actors::Inbox::open(&venue.rooms, BETO).await.unwrap();
    assert_eq!(first[0].view.seq, 6);
    assert_eq!(venue.rooms.look(room, None).await.unwrap().view.seq, 6);
}
