//! A database that goes back under running nodes.

use rusqlite::{Connection, backup::Backup};

use super::*;
use crate::service::{ServiceError, Services, Settings};

impl Venue {
    fn back_up(&self) -> Connection {
        let mut copy = Connection::open_in_memory().unwrap();
        self.faults.database.tamper(|live| Backup::new(live, &mut copy)?.step(-1)).unwrap();
        copy
    }

    fn go_back_to(&self, copy: &Connection) {
        self.faults.database.tamper(|live| Backup::new(copy, live)?.step(-1)).unwrap();
    }
}

#[tokio::test(start_paused = true)]
async fn play_goes_on_from_what_the_database_has_and_streams_start_afresh() {
    let (here, there) = Venue::pair().await;
    let (room, untouched) = (here.started_match(0).await, here.started_match(0).await);
    let copy = here.back_up();
    here.miss(room, ANA, 1).await.unwrap();
    let old_history = here.rooms.look(room, None).await.unwrap().history;
    let (mut undone, mut unbroken) = (here.watch(room).await, here.watch(untouched).await);
    here.go_back_to(&copy);

    // The log is as long as it was, and another.
    there.rooms.guess(room, ANA, code("4321"), Some(1), there.now()).await.unwrap();
    here.miss(room, BETO, 1).await.unwrap();
    let seen = here.rooms.look(room, None).await.unwrap();
    let guesses: Vec<_> = seen.view.attempts.iter().map(|attempt| attempt.guess).collect();
    assert_eq!(guesses, [code("4321"), code(MISS)]);
    assert_ne!(seen.history, old_history);
    assert_eq!(next_entry(&mut undone).await, Err(RoomError::HistoryChanged));

    sleep(limits::ALIVE_PERIOD * 2).await;
    for node in [&here, &there] {
        let resume = |history| Watch { after: Some(6), history, ..Watch::default() };
        let refusal = node.rooms.watch(room, resume(old_history)).await.err();
        assert_eq!(refusal, Some(RoomError::HistoryChanged));
        assert!(node.rooms.watch(room, resume(seen.history)).await.is_ok());
    }
    there.miss(untouched, ANA, 1).await.unwrap();
    assert_eq!(next_entry(&mut unbroken).await.unwrap().seq, 6);
}

#[tokio::test(start_paused = true)]
async fn a_result_that_waits_through_a_failover_is_not_skipped() {
    for wait in [0, 30] {
        let (here, there) = Venue::pair().await;
        let settings =
            Settings { defaults: DEFAULTS, no_guests: false, rate_limit: 0, receiver: None };
        let results = Services::new(there.world.clone(), &there.running, settings).results;
        let waiting = here.started_match(0).await;
        let undone = [there.started_match(0).await, there.started_match(0).await];
        let copy = here.back_up();

        let (has_arrived, let_go) = here.hold_next_move();
        let failover = async {
            has_arrived.await.unwrap();
            sleep(seconds(wait)).await;
            let mut cursor = None;
            for room in undone {
                there.play(room, ANA, Command::Resign).await.unwrap();
                let read = results.after(cursor).await.unwrap().next().await;
                cursor = Some(read.unwrap().unwrap().cursor);
            }
            here.go_back_to(&copy);
            let_go.send(()).unwrap();
            cursor
        };
        let (resigned, cursor) = tokio::join!(here.play(waiting, ANA, Command::Resign), failover);
        resigned.unwrap();

        let Err(ServiceError::CursorUndone { resume }) = results.after(cursor).await else {
            panic!("the undone cursor was taken")
        };
        let next = results.after(resume).await.unwrap().next().await.unwrap();
        assert_eq!(next.and_then(|result| result.cursor.code), Some(waiting), "after {wait} s");
    }
}

#[tokio::test(start_paused = true)]
async fn a_timeout_that_waits_through_a_failover_is_decided_again() {
    let here = Venue::open().await;
    let room = here.started_match(5).await;
    let copy = here.back_up();
    let (has_arrived, let_go) = here.hold_next_move();
    has_arrived.await.unwrap();

    // The database that takes over has no sign of life from before the deadline.
    sleep(seconds(2)).await;
    here.go_back_to(&copy);
    let mut stream = here.watch(room).await;
    let_go.send(()).unwrap();
    assert!(matches!(next_event(&mut stream).await, Event::DeadlineExtended { .. }));
}

#[tokio::test(start_paused = true)]
async fn a_room_whose_id_is_given_again_writes_nothing_into_the_strangers_room() {
    let venue = Venue::open().await;
    let copy = venue.back_up();
    let lost = venue.create(setup(0, 0, false), ANA).await;
    let mut stream = venue.watch(lost).await;
    venue.go_back_to(&copy);
    let other_node =
        Venue::over(venue.faults.engine(), venue.faults.clone(), venue.world.clock.clone(), 9)
            .await;
    let strangers = other_node.create(setup(0, 0, false), STRANGER).await;
    assert_eq!(other_node.world.store.room(strangers).await.unwrap().unwrap().id.0, 1);

    assert_eq!(venue.play(lost, ANA, secret(ANAS_SECRET)).await, Err(RoomError::NotFound));
    assert_eq!(next_entry(&mut stream).await, Err(RoomError::NotFound));
    let view = other_node.rooms.look(strangers, Some(STRANGER)).await.unwrap().view;
    assert_eq!((view.seq, view.your_secret), (1, None));
}

#[tokio::test(start_paused = true)]
async fn a_room_that_a_newer_node_wrote_is_too_new_and_not_damaged() {
    let (here, there) = Venue::pair().await;
    let room = here.started_match(0).await;
    let mut stream = here.watch(room).await;
    let stored = here.world.store.room(room).await.unwrap().unwrap();
    let mut transaction = Transaction::default();
    transaction.append_from_a_newer_node(stored.id, stored.head);
    here.world.store.commit(transaction).await.unwrap();
    assert_eq!(here.miss(room, ANA, 1).await, Err(RoomError::TooNew));
    assert_eq!(there.rooms.look(room, None).await.unwrap_err(), RoomError::TooNew);
    assert_eq!(next_entry(&mut stream).await, Err(RoomError::TooNew));
}

#[tokio::test(start_paused = true)]
async fn a_damaged_format_number_does_not_pass_for_a_newer_node() {
    let venue = Venue::open().await;
    let room = venue.create(setup(0, 0, false), ANA).await;
    venue.execute("UPDATE heads SET format = 3");
    assert_eq!(venue.rooms.look(room, None).await.unwrap_err(), RoomError::Damaged);
}
