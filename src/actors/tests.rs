//! The real actors over real SQLite, on paused time.

use std::time::Duration;

use tokio::time::{Instant, advance, sleep};

use super::*;
use crate::{
    clock::TokioClock,
    game::{EndReason, Event, Origin, Phase, Refusal, Seat, Setup, tests::*},
    store::faulty::{Fault, FaultyStore},
};

pub struct Venue {
    running: Running,
    pub rooms: Rooms,
    store: Arc<FaultyStore>,
}

impl Venue {
    pub async fn open() -> Self {
        let clock = Arc::new(TokioClock(Instant::now()));
        Self::over(FaultyStore::open(clock.clone()).await, clock).await
    }

    async fn over(store: Arc<FaultyStore>, clock: Arc<dyn Clock>) -> Self {
        let world = World { store: store.clone(), clock, random: Random::from_seed(0) };
        let running = Running::start(world, None).await.unwrap();
        Self { rooms: running.rooms.clone(), running, store }
    }

    pub async fn started_match(&self, turn_seconds: u32) -> RoomCode {
        let setup = setup(turn_seconds, 0, false);
        let room = self.rooms.create(setup, &[person(ANA)]).await.unwrap().code;
        for (player, command) in
            [(BETO, join()), (ANA, secret(ANAS_SECRET)), (BETO, secret(BETOS_SECRET))]
        {
            self.rooms.play(room, player, command).await.unwrap();
        }
        room
    }

    async fn miss(&self, room: RoomCode, player: PlayerKey, turn: u32) -> Result<Attempt> {
        self.rooms.guess(room, player, code(MISS), Some(turn)).await
    }

    async fn stored(&self, room: RoomCode) -> Vec<Event> {
        let log = self.store.load(room).await.unwrap().unwrap().log;
        log.into_iter().skip(5).map(|entry| entry.event).collect()
    }
}

async fn next_event(stream: &mut Subscription) -> (Time, Event) {
    loop {
        if let Update::Event(entry) = stream.next().await.unwrap().unwrap() {
            return (entry.time, entry.event);
        }
    }
}

#[tokio::test(start_paused = true)]
async fn quiet_ended_and_unknown_rooms_leave_memory_and_wake_on_demand() {
    let venue = Venue::open().await;
    let [watched, quiet, ended] =
        [venue.started_match(0).await, venue.started_match(0).await, venue.started_match(0).await];
    let mut stream =
        venue.rooms.watch(watched, Watch { viewer: Some(BETO), ..Watch::default() }).await.unwrap();
    venue.rooms.play(ended, ANA, Command::Resign).await.unwrap();
    let unknown = venue.rooms.look(RoomCode::from_random([0; 8]), None).await;
    assert_eq!(unknown.unwrap_err(), RoomError::NotFound);

    sleep(limits::SWEEP_PERIOD * 2).await;
    assert_eq!(venue.rooms.census(), Census { rooms: 2, actors: 2, streams: 1 });
    sleep(limits::ROOM_IDLE).await;
    assert_eq!(venue.rooms.census(), Census { rooms: 1, actors: 0, streams: 1 });
    assert!(venue.rooms.supervisor.get_children().is_empty());

    venue.miss(quiet, ANA, 1).await.unwrap();
    venue.miss(watched, ANA, 1).await.unwrap();
    assert!(matches!(next_event(&mut stream).await.1, Event::GuessScored { .. }));
    assert!(matches!(venue.rooms.look(ended, None).await.unwrap().view.phase, Phase::Ended(_)));
}

#[tokio::test(start_paused = true)]
async fn a_deadline_fires_on_time_with_no_actor_awake() {
    let venue = Venue::open().await;
    let room = venue.started_match(100).await;
    let mut stream = venue.rooms.watch(room, Watch::default()).await.unwrap();
    sleep(Duration::from_secs(50)).await;
    venue.miss(room, ANA, 1).await.unwrap();
    next_event(&mut stream).await;

    let (time, event) = next_event(&mut stream).await;
    assert!(matches!(event, Event::TurnTimedOut { turn, .. } if turn.seat == Seat::Two));
    assert!(at(150) <= time && time <= at(150) + limits::ALARM_PERIOD, "{time:?}");
}

#[tokio::test(start_paused = true)]
async fn an_outage_is_settled_before_a_deadline_can_fire() {
    let venue = Venue::open().await;
    let room = venue.started_match(10).await;
    advance(Duration::from_secs(500)).await;
    venue.miss(room, ANA, 1).await.unwrap();
    assert_eq!(venue.stored(room).await[0], Event::DeadlineExtended { deadline: at(510) });
}

#[tokio::test(start_paused = true)]
async fn a_failed_commit_is_not_played_and_one_that_landed_is_not_played_twice() {
    let venue = Venue::open().await;
    let room = venue.started_match(0).await;
    let mut stream = venue.rooms.watch(room, Watch::default()).await.unwrap();

    venue.store.on_next_append(Fault::Refuse);
    assert_eq!(venue.miss(room, ANA, 1).await, Err(RoomError::StorageUnavailable));
    assert_eq!(venue.rooms.look(room, None).await.unwrap().view.attempts, []);

    venue.store.on_next_append(Fault::LoseAnswer);
    assert_eq!(venue.miss(room, ANA, 1).await, Err(RoomError::StorageUnavailable));
    let (_, seen) = next_event(&mut stream).await;
    venue.miss(room, ANA, 1).await.unwrap();
    assert_eq!(venue.stored(room).await, [seen]);
}

#[tokio::test(start_paused = true)]
async fn the_loser_of_an_append_catches_up_and_decides_again() {
    let here = Venue::open().await;
    let room = here.started_match(0).await;
    let there = Venue::over(here.store.clone(), here.rooms.world().clock.clone()).await;
    there.miss(room, ANA, 1).await.unwrap();

    let second_guess = here.rooms.guess(room, ANA, code("4321"), None).await;
    assert_eq!(second_guess, Err(Refusal::NotYourTurn.into()));
    assert_eq!(here.stored(room).await.len(), 1);
}

#[tokio::test(start_paused = true)]
async fn a_full_queue_refuses_at_once_but_not_a_player() {
    let venue = Venue::open().await;
    let room = venue.started_match(0).await;
    let viewers = (0..=limits::CALLS_QUEUED_PER_ROOM).map(|_| None).chain([Some(ANA)]);
    let looks = viewers.map(|viewer| venue.rooms.look(room, viewer));
    // Unconstrained, so that every call is queued before the actor gets to run.
    let answers = tokio::task::unconstrained(futures_util::future::join_all(looks)).await;
    let refusals: Vec<_> = answers
        .into_iter()
        .enumerate()
        .filter_map(|(nth, answer)| Some((nth, answer.err()?)))
        .collect();
    assert_eq!(refusals, [(limits::CALLS_QUEUED_PER_ROOM, RoomError::Busy)]);
}

#[tokio::test(start_paused = true)]
async fn with_memory_full_a_room_that_is_in_it_plays_on() {
    let venue = Venue::open().await;
    let room = venue.started_match(0).await;
    for number in 0..limits::ROOMS_IN_MEMORY {
        venue.rooms.shared.directory.feed(RoomCode::parse(&format!("{number:08}")).unwrap());
    }
    let elsewhere = RoomCode::parse("ZZZZZZZZ").unwrap();
    assert_eq!(venue.rooms.look(elsewhere, None).await.unwrap_err(), RoomError::Busy);
    venue.miss(room, ANA, 1).await.unwrap();
    sleep(limits::SWEEP_PERIOD * 2).await;
    assert_eq!(venue.rooms.look(elsewhere, None).await.unwrap_err(), RoomError::NotFound);
}

#[tokio::test(start_paused = true)]
async fn shutdown_finishes_what_was_accepted_and_then_ends_the_streams() {
    let venue = Venue::open().await;
    let room = venue.started_match(0).await;
    let mut stream = venue.rooms.watch(room, Watch::default()).await.unwrap();
    let Venue { running, rooms, .. } = venue;

    let (guessed, queued, (), late) = tokio::join!(
        biased;
        rooms.guess(room, ANA, code(MISS), None),
        rooms.guess(room, BETO, code(MISS), None),
        running.shut_down(),
        rooms.play(room, ANA, Command::Resign),
    );
    assert!(guessed.is_ok() && queued.is_ok());
    assert_eq!(late.unwrap_err(), RoomError::ShuttingDown);
    for _ in 0..2 {
        assert!(matches!(next_event(&mut stream).await.1, Event::GuessScored { .. }));
    }
    assert_eq!(stream.next().await.unwrap_err(), RoomError::ShuttingDown);
}

#[tokio::test(start_paused = true)]
async fn a_forgotten_room_expires() {
    let venue = Venue::open().await;
    let room = venue.started_match(0).await;
    let mut stream = venue.rooms.watch(room, Watch::default()).await.unwrap();
    advance(Duration::from_secs(DAY)).await;
    let (_, event) = next_event(&mut stream).await;
    assert!(matches!(event, Event::MatchEnded { outcome } if outcome.reason == EndReason::Expired));
}

#[tokio::test(start_paused = true)]
async fn shutdown_does_not_wait_for_a_store_that_is_stuck() {
    let venue = Venue::open().await;
    let room = venue.started_match(0).await;
    let ((arrived, has_arrived), (_never, release)) = (oneshot::channel(), oneshot::channel());
    venue.store.on_next_append(Fault::Hold { arrived, release });
    let Venue { running, rooms, .. } = venue;
    tokio::spawn(async move { rooms.play(room, ANA, Command::Resign).await });
    has_arrived.await.unwrap();
    assert!(timeout(limits::SHUTDOWN_STEP * 2, running.shut_down()).await.is_ok());
}

#[tokio::test(start_paused = true)]
async fn quick_match_passes_over_a_waiter_who_has_left() {
    let venue = Venue::open().await;
    let setup = Setup { origin: Origin::Listed, ..setup(60, 120, false) };
    let mut waiters = Vec::new();
    for player in 1..=3 {
        waiters.push(
            venue.rooms.create(setup, &[person(PlayerKey([player; 32]))]).await.unwrap().code,
        );
    }
    let [left, streaming, calling] = waiters[..] else { unreachable!() };
    let find = async |player| {
        venue.rooms.find_match(setup, person(PlayerKey([player; 32]))).await.unwrap().0.code
    };

    let _spectator = venue.rooms.watch(left, Watch::default()).await.unwrap();
    let own = Watch { viewer: Some(PlayerKey([2; 32])), ..Watch::default() };
    let _stream = venue.rooms.watch(streaming, own).await.unwrap();
    for _ in 0..3 {
        assert_eq!(find(3).await, calling);
        sleep(Duration::from_secs(29)).await;
    }
    assert_eq!([find(4).await, find(5).await], [streaming, calling]);
    assert!(!waiters.contains(&find(6).await));
}
