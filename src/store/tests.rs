//! What any store must do, with the time in the test's hands.

#[allow(dead_code, reason = "the other suites use the rest")]
#[path = "../../tests/support/storage.rs"]
mod storage;

use std::sync::Arc;

use parking_lot::Mutex;

use self::storage::Storage;
use super::{sqlite::SqliteStore, *};
use crate::{
    clock::Clock,
    game::{Origin, tests::*},
    limits,
};

struct ManualClock(Mutex<Time>);

impl Clock for ManualClock {
    fn now(&self) -> Time {
        *self.0.lock()
    }
}

struct Fixture {
    store: Box<dyn Store>,
    storage: Storage,
    clock: Arc<ManualClock>,
    code: RoomCode,
    id: RoomId,
    /// A started match, of which the store has only the first entry.
    log: Vec<Entry>,
}

impl Fixture {
    async fn with_alarm(alarm: Alarm) -> Self {
        let (storage, clock) = (Storage::chosen().await, Arc::new(ManualClock(Time::EPOCH.into())));
        let store: Box<dyn Store> = match &storage {
            #[cfg(feature = "postgres")]
            Storage::Postgres(url) => {
                Box::new(postgres::PostgresStore::open(url, Default::default()).await.unwrap())
            }
            _ => Box::new(
                SqliteStore::open(&storage.location(), clock.clone(), Default::default())
                    .await
                    .unwrap(),
            ),
        };
        let (code, setup) = (RoomCode::from_random([7; 8]), setup(10, 0, false));
        let mut fixture =
            Self { store, storage, clock, code, id: RoomId(0), log: Table::playing(setup).log };
        fixture.set_time(0).await;
        fixture
            .store
            .create(&NewRoom { code, setup, log: fixture.log[..1].into(), alarm })
            .await
            .unwrap();
        fixture.id = fixture.store.load(code).await.unwrap().unwrap().id;
        fixture
    }

    async fn set_time(&self, seconds: u64) {
        *self.clock.0.lock() = at(seconds);
        if let Storage::Postgres(_) = self.storage {
            let now = "CREATE OR REPLACE FUNCTION picafija.now() RETURNS bigint LANGUAGE sql";
            self.storage.execute(&format!("{now} AS 'SELECT {seconds}000::bigint'")).await;
        }
    }

    async fn append(
        &self,
        entries: &[Entry],
        alarm: Alarm,
        rematch: Option<&NewRoom>,
    ) -> Result<()> {
        self.store.append(Append { room: self.id, code: self.code, entries, alarm, rematch }).await
    }

    async fn stored(&self) -> Vec<Entry> {
        self.store.load(self.code).await.unwrap().unwrap().log
    }
}

fn clock_until(seconds: u64) -> Alarm {
    Alarm::Set(Deadline { at: at(seconds), is_clock: true })
}

#[tokio::test]
async fn of_two_writers_with_one_seq_the_second_writes_nothing() {
    let room = Fixture::with_alarm(clock_until(0)).await;
    let outcomes = tokio::join!(
        room.append(&room.log[1..2], Alarm::Keep, None),
        room.append(&room.log[1..], clock_until(99), None)
    );
    assert_eq!(outcomes, (Ok(()), Err(StoreError::Conflict)));
    assert_eq!(room.stored().await, room.log[..2]);
    assert_eq!(room.store.claim_alarms().await, Ok(vec![room.code]));
}

#[tokio::test]
async fn a_code_is_given_once() {
    let Fixture { store, code, log, storage: _kept, .. } = Fixture::with_alarm(Alarm::Keep).await;
    let twin = NewRoom { code, setup: setup(0, 0, true), log, alarm: Alarm::Keep };
    assert_eq!(store.create(&twin).await, Err(StoreError::Conflict));
    assert_eq!(store.load(RoomCode::from_random([8; 8])).await, Ok(None));
}

#[tokio::test]
async fn an_alarm_rings_when_due_and_ever_more_rarely_until_answered() {
    let room = Fixture::with_alarm(clock_until(10)).await;
    let mut rang_at = Vec::new();
    for second in 9..=32 {
        room.set_time(second).await;
        if room.store.claim_alarms().await == Ok(vec![room.code]) {
            rang_at.push(second);
        }
    }
    assert_eq!(rang_at, [10, 13, 19, 31]);
}

#[tokio::test]
async fn a_stale_reset_cannot_make_an_alarm_late() {
    let room = Fixture::with_alarm(clock_until(50)).await;
    room.append(&room.log[1..], clock_until(0), None).await.unwrap();
    room.store.reset_alarm(room.id, 1, at(50)).await.unwrap();
    assert_eq!(room.store.claim_alarms().await, Ok(vec![room.code]));
}

#[tokio::test]
async fn a_gap_between_pulses_is_an_outage_only_while_a_clock_runs() {
    let room = Fixture::with_alarm(Alarm::Keep).await;
    room.set_time(100).await;
    room.append(&[Entry { time: at(100), ..room.log[1].clone() }], clock_until(110), None)
        .await
        .unwrap();
    room.set_time(100 + limits::OUTAGE_GAP.as_secs()).await;
    assert_eq!(room.store.pulse().await, Ok(Time::EPOCH));
    room.set_time(130).await;
    assert_eq!(room.store.pulse().await, Ok(at(130)));
}

#[tokio::test]
async fn an_append_and_its_rematch_land_together_or_not_at_all() {
    let room = Fixture::with_alarm(Alarm::Keep).await;
    let fresh = RoomCode::from_random([8; 8]);
    for (entries, code, outcome) in [
        (&room.log[1..], room.code, Err(StoreError::Conflict)),
        (&room.log[..1], fresh, Err(StoreError::Conflict)),
        (&room.log[1..], fresh, Ok(())),
    ] {
        let rematch =
            NewRoom { code, setup: setup(0, 0, false), log: room.log.clone(), alarm: Alarm::Keep };
        assert_eq!(room.append(entries, Alarm::Keep, Some(&rematch)).await, outcome);
        assert_eq!(room.stored().await == room.log, outcome.is_ok());
        assert_eq!(room.store.load(fresh).await.unwrap().is_some(), outcome.is_ok());
    }
}

#[tokio::test]
async fn a_held_seat_is_offered_again_if_it_is_not_taken_and_a_waiter_lapses() {
    let room = Fixture::with_alarm(Alarm::Keep).await;
    let setup = Setup { origin: Origin::Listed, ..setup(60, 120, false) };
    let own = |player| RoomCode::from_random([player; 8]);
    for (second, player, host) in
        [(0, 11, 11), (1, 12, 11), (2, 13, 13), (3, 12, 11), (11, 14, 11), (32, 15, 15)]
    {
        room.set_time(second).await;
        let mut log = Table::seating(setup, &[person(PlayerKey([player; 32]))]).log;
        log[0].time = at(second);
        let otherwise = NewRoom { code: own(player), setup, log, alarm: Alarm::Keep };
        assert_eq!(room.store.find_match(&otherwise).await, Ok(own(host)), "at {second}");
    }
}
