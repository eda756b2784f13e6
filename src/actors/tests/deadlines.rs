//! Deadlines, and the outages that extend them.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::*;

/// A clock that gains a millisecond each time that it is read, so that no two readings are equal.
struct RestlessClock(TokioClock, AtomicU64);

impl Clock for RestlessClock {
    fn now(&self) -> Time {
        self.0.now() + Duration::from_millis(self.1.fetch_add(1, Relaxed))
    }
}

#[tokio::test(start_paused = true)]
async fn the_turn_after_a_timeout_has_its_full_length_from_the_time_of_that_event() {
    let clock = Arc::new(RestlessClock(TokioClock(Instant::now()), AtomicU64::new(0)));
    let faults = FaultInjector::open(clock.clone()).await;
    let venue = Venue::over(faults.engine(), faults, clock, 0).await;
    let mut stream = venue.watch(venue.started_match(5).await).await;

    let Entry { time, event, .. } = next_entry(&mut stream).await.unwrap();
    let Event::TurnTimedOut { next_turn: Some(next), .. } = event else { panic!("{event:?}") };
    assert_eq!(next.deadline, Some(time + seconds(5)));
}

#[tokio::test(start_paused = true)]
async fn a_deadline_fires_on_time_with_no_actor_awake() {
    let venue = Venue::open().await;
    let room = venue.started_match(100).await;
    let mut stream = venue.watch(room).await;
    sleep(seconds(50)).await;
    venue.miss(room, ANA, 1).await.unwrap();
    let deadline = next_entry(&mut stream).await.unwrap().time + seconds(100);

    let Entry { time, event, .. } = next_entry(&mut stream).await.unwrap();
    assert!(matches!(event, Event::TurnTimedOut { turn, .. } if turn.seat == Seat::Two));
    assert!(deadline <= time && time <= deadline + limits::ALIVE_PERIOD, "{time:?}");
}

#[tokio::test(start_paused = true)]
async fn a_move_after_its_deadline_is_refused_before_the_alarm_rings() {
    let venue = Venue::open().await;
    sleep(Duration::from_millis(50)).await;
    let room = venue.started_match(5).await;
    sleep(Duration::from_millis(5001)).await;
    assert_eq!(venue.stored(room).await, []);
    assert_eq!(venue.miss(room, ANA, 1).await, Err(Refusal::NotYourTurn.into()));
}

#[tokio::test(start_paused = true)]
async fn thousands_of_deadlines_that_fall_together_all_fire_and_none_early() {
    const ROOMS: u32 = 2500;
    const _: () = assert!(ROOMS as usize > limits::ALARM_BATCH);
    let venue = Venue::open().await;
    let mut transaction = Transaction::default();
    for _ in 0..ROOMS {
        // Each match ends in five seconds, since nobody chooses a secret.
        let (code, players) = (venue.world.room_code(), [person(ANA), person(BETO)]);
        transaction.open_room(&venue.world.new_room(code, setup(0, 5, false), &players));
    }
    venue.world.store.commit(transaction).await.unwrap();

    sleep(Duration::from_millis(4900)).await;
    assert_eq!(venue.number("SELECT count(*) FROM results"), 0);
    sleep(seconds(1)).await;
    assert_eq!(venue.number("SELECT count(*) FROM results"), ROOMS);
}

#[tokio::test(start_paused = true)]
async fn a_reader_waits_up_to_a_second_for_an_overdue_deadline() {
    // Event 6 is the timeout, whose commit is held.
    for (held_ms, waits_ms, sees_seq) in [(500, 500, 6), (1500, 1000, 5)] {
        let venue = Venue::open().await;
        let room = venue.started_match(5).await;
        let (has_arrived, let_go) = venue.hold_next_move();
        has_arrived.await.unwrap();
        tokio::spawn(async move {
            sleep(Duration::from_millis(held_ms)).await;
            let_go.send(())
        });

        let asked = Instant::now();
        let seen = venue.rooms.look(room, None).await.unwrap();
        assert_eq!((asked.elapsed().as_millis(), seen.view.seq), (waits_ms, sees_seq));
    }
}

#[tokio::test(start_paused = true)]
async fn a_pause_of_a_second_or_more_is_settled_before_a_deadline_can_fire() {
    for pause in [1, 2, 500] {
        let venue = Venue::open().await;
        let room = venue.started_match(10).await;
        sleep(Duration::from_millis(9500)).await;
        advance(seconds(pause)).await;
        let deadline = venue.now() + seconds(10);
        venue.miss(room, ANA, 1).await.unwrap();
        assert_eq!(venue.stored(room).await[0], Event::DeadlineExtended { deadline }, "{pause}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_move_is_timed_when_it_arrives_and_the_next_clock_when_it_is_played() {
    let venue = Venue::open().await;
    let room = venue.started_match(5).await;
    sleep(Duration::from_millis(4800)).await;
    // The store is busy with another room, for under a second, as the deadline passes.
    let other_room = venue.create(setup(0, 0, false), ANA).await;
    let (has_arrived, let_go) = venue.hold_next_move();
    let holding = async {
        has_arrived.await.unwrap();
        let in_time = venue.now();
        sleep(Duration::from_millis(500)).await;
        let_go.send(()).unwrap();
        venue.rooms.guess(room, ANA, code(MISS), Some(1), in_time).await
    };
    tokio::join!(venue.play(other_room, BETO, join()), holding).1.unwrap();
    let [Event::GuessScored { next_turn: Some(next), .. }] = venue.stored(room).await[..] else {
        panic!("{:?}", venue.stored(room).await)
    };
    assert!(next.deadline >= Some(at(10) + Duration::from_millis(300)), "{next:?}");
}

#[tokio::test(start_paused = true)]
async fn a_blocked_commit_is_an_outage_whoever_looks_meanwhile() {
    let venue = Venue::open().await;
    let (room, other_room) = (venue.started_match(5).await, venue.started_match(0).await);
    let mut stream = venue.watch(room).await;
    let (has_arrived, let_go) = venue.hold_next_move();
    let meanwhile = async {
        has_arrived.await.unwrap();
        sleep(seconds(10)).await;
        assert!(!venue.rooms.status().borrow().can_take_moves);
        assert_eq!(venue.rooms.look(room, None).await.unwrap().view.seq, 5);
        sleep(seconds(61)).await;
        let_go.send(()).unwrap();
        venue.now()
    };
    let (_, ended_at) = tokio::join!(venue.miss(other_room, ANA, 1), meanwhile);
    let Event::DeadlineExtended { deadline } = next_event(&mut stream).await else { panic!() };
    assert!(deadline >= ended_at + seconds(5));
    assert!(venue.rooms.status().borrow().can_take_moves);
}

#[tokio::test(start_paused = true)]
async fn a_full_disk_that_takes_signs_of_life_but_no_moves_is_an_outage_on_every_node() {
    let (here, there) = Venue::pair().await;
    let room = here.started_match(10).await;
    let mut stream = there.watch(room).await;
    here.faults.set_full(true);
    assert_eq!(here.miss(room, ANA, 1).await, Err(RoomError::StorageUnavailable));
    sleep(seconds(15)).await;
    assert!(!here.rooms.status().borrow().can_take_moves);

    here.faults.set_full(false);
    let ended_at = here.now();
    let Event::DeadlineExtended { deadline } = next_event(&mut stream).await else { panic!() };
    assert!(deadline >= ended_at + seconds(10) - limits::ALIVE_PERIOD);
    here.rooms.status().wait_for(|status| status.can_take_moves).await.unwrap();
    here.miss(room, ANA, 1).await.unwrap();
}

#[tokio::test(start_paused = true)]
async fn a_clock_that_starts_on_an_idle_server_is_not_extended() {
    let venue = Venue::open().await;
    sleep(seconds(30)).await;
    let room = venue.started_match(2).await;
    assert!(matches!(next_event(&mut venue.watch(room).await).await, Event::TurnTimedOut { .. }));
}

#[tokio::test(start_paused = true)]
async fn a_forgotten_room_expires() {
    let venue = Venue::open().await;
    let room = venue.started_match(0).await;
    let mut stream = venue.watch(room).await;
    advance(seconds(DAY)).await;
    let event = next_event(&mut stream).await;
    assert!(matches!(event, Event::MatchEnded { outcome } if outcome.reason == EndReason::Expired));
}

#[tokio::test(start_paused = true)]
async fn the_alarm_of_a_damaged_room_rings_ever_more_rarely_and_stops_no_other() {
    let venue = Venue::open().await;
    venue.create(Setup { expire_after: seconds(1), ..setup(0, 0, false) }, ANA).await;
    venue.execute("UPDATE events SET record = x'00'");
    let healthy = venue.started_match(3).await;
    let mut rang_at = Vec::new();
    for second in 1..=30 {
        sleep(seconds(1)).await;
        let failures = venue.number("SELECT failures FROM alarms WHERE room = 1");
        rang_at.extend((failures as usize > rang_at.len()).then_some(second));
    }
    let gaps: Vec<_> = rang_at.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert_eq!(gaps, [4, 7, 13]);
    assert!(matches!(venue.stored(healthy).await.last(), Some(Event::MatchEnded { .. })));
}
