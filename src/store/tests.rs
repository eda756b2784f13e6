//! What any store must do, and a store that fails on demand for the layers above.

use std::{path::Path, sync::Arc, time::Duration};

use parking_lot::Mutex;
use tokio::{
    sync::oneshot,
    time::{Instant, advance},
};

use super::{sqlite::SqliteStore, *};
use crate::{
    clock::{Clock, TokioClock},
    game::tests::{Table, at, setup},
    limits,
};

pub enum Fault {
    Refuse,
    LoseAnswer,
    PanicAfterCommit,
    /// Says that the append has arrived, then holds it until released.
    Hold {
        arrived: oneshot::Sender<()>,
        release: oneshot::Receiver<()>,
    },
}

/// Real SQLite, but the next append can be made to go wrong.
pub struct FaultyStore {
    inner: SqliteStore,
    next_append: Mutex<Option<Fault>>,
}

impl FaultyStore {
    pub async fn open(clock: Arc<dyn Clock>) -> Arc<Self> {
        let inner = SqliteStore::open(Path::new(sqlite::IN_MEMORY), clock, Default::default())
            .await
            .unwrap();
        Arc::new(Self { inner, next_append: Mutex::default() })
    }

    pub fn on_next_append(&self, fault: Fault) {
        *self.next_append.lock() = Some(fault);
    }
}

#[async_trait]
impl Store for FaultyStore {
    async fn append(&self, room: RoomId, append: Append<'_>) -> Result<()> {
        let fault = self.next_append.lock().take();
        let commit = self.inner.append(room, append);
        match fault {
            None => commit.await,
            Some(Fault::Refuse) => Err(StoreError::Unavailable),
            Some(Fault::LoseAnswer) => commit.await.and(Err(StoreError::Unavailable)),
            Some(Fault::PanicAfterCommit) => panic!("planted, after {:?}", commit.await),
            Some(Fault::Hold { arrived, release }) => {
                arrived.send(()).unwrap();
                release.await.unwrap();
                commit.await
            }
        }
    }

    async fn create(&self, room: &NewRoom) -> Result<()> {
        self.inner.create(room).await
    }

    async fn find_match(&self, player: PlayerKey, otherwise: &NewRoom) -> Result<RoomCode> {
        self.inner.find_match(player, otherwise).await
    }

    async fn keep_waiting(&self, rooms: Vec<RoomCode>) -> Result<()> {
        self.inner.keep_waiting(rooms).await
    }

    async fn list(&self, query: Query) -> Result<Page> {
        self.inner.list(query).await
    }

    async fn load(&self, code: RoomCode) -> Result<Option<StoredRoom>> {
        self.inner.load(code).await
    }

    async fn create_once(
        &self,
        ticket: &Ticket,
        otherwise: &NewRoom,
    ) -> Result<(StoredRoom, Ticket)> {
        self.inner.create_once(ticket, otherwise).await
    }

    async fn add_passes(&self, room: RoomId, passes: Vec<(PlayerKey, PlayerKey)>) -> Result<()> {
        self.inner.add_passes(room, passes).await
    }

    async fn find_pass(&self, token: PlayerKey) -> Result<Option<Pass>> {
        self.inner.find_pass(token).await
    }

    async fn results(&self, after: Option<Cursor>) -> Result<Results> {
        self.inner.results(after).await
    }

    async fn prune(&self, age: Duration) -> Result<usize> {
        self.inner.prune(age).await
    }

    async fn claim_alarms(&self) -> Result<Vec<RoomCode>> {
        self.inner.claim_alarms().await
    }

    async fn reset_alarm(&self, room: RoomId, seq: u32, at: Time) -> Result<()> {
        self.inner.reset_alarm(room, seq, at).await
    }

    async fn pulse(&self) -> Result<Time> {
        self.inner.pulse().await
    }

    async fn close(&self) {
        self.inner.close().await;
    }
}

struct Fixture {
    store: Arc<dyn Store>,
    code: RoomCode,
    id: RoomId,
    /// A started match, of which the store has only the first entry.
    log: Vec<Entry>,
}

async fn room_with_alarm(alarm: Alarm) -> Fixture {
    let store = FaultyStore::open(Arc::new(TokioClock(Instant::now()))).await;
    let (code, setup) = (RoomCode::from_random([7; 8]), setup(10, 0, false));
    let log = Table::playing(setup).log;
    store.create(&NewRoom { code, setup, log: log[..1].into(), alarm }).await.unwrap();
    let id = store.load(code).await.unwrap().unwrap().id;
    Fixture { store, code, id, log }
}

fn append(entries: &[Entry], alarm: Alarm) -> Append<'_> {
    Append { entries, alarm, rematch: None }
}

fn clock_until(seconds: u64) -> Alarm {
    Alarm::Set(Deadline { at: at(seconds), is_clock: true })
}

#[tokio::test]
async fn of_two_writers_with_one_seq_the_second_writes_nothing() {
    let Fixture { store, code, id, log } = room_with_alarm(clock_until(0)).await;
    let (first, second) = tokio::join!(
        store.append(id, append(&log[1..2], Alarm::Keep)),
        store.append(id, append(&log[1..], Alarm::Clear)),
    );
    assert_eq!((first, second), (Ok(()), Err(StoreError::Conflict)));
    assert_eq!(store.load(code).await.unwrap().unwrap().log, log[..2]);
    assert_eq!(store.claim_alarms().await, Ok(vec![code]));
}

#[tokio::test]
async fn a_code_is_given_once() {
    let Fixture { store, code, log, .. } = room_with_alarm(Alarm::Keep).await;
    let twin = NewRoom { code, setup: setup(0, 0, true), log, alarm: Alarm::Keep };
    assert_eq!(store.create(&twin).await, Err(StoreError::Conflict));
    assert_eq!(store.load(RoomCode::from_random([8; 8])).await, Ok(None));
}

#[tokio::test(start_paused = true)]
async fn an_alarm_rings_when_due_and_ever_more_rarely_until_answered() {
    let Fixture { store, code, .. } = room_with_alarm(clock_until(10)).await;
    let mut rang_at = Vec::new();
    for second in 0..=40 {
        if store.claim_alarms().await == Ok(vec![code]) {
            rang_at.push(second);
        }
        advance(Duration::from_secs(1)).await;
    }
    assert_eq!(rang_at, [10, 13, 19, 31]);
}

#[tokio::test(start_paused = true)]
async fn a_stale_reset_cannot_make_an_alarm_late() {
    let Fixture { store, code, id, log } = room_with_alarm(clock_until(50)).await;
    store.append(id, append(&log[1..], clock_until(0))).await.unwrap();
    store.reset_alarm(id, 1, at(50)).await.unwrap();
    assert_eq!(store.claim_alarms().await, Ok(vec![code]));
}

#[tokio::test(start_paused = true)]
async fn a_gap_between_pulses_is_an_outage_only_while_a_clock_runs() {
    let Fixture { store, id, log, .. } = room_with_alarm(Alarm::Keep).await;
    advance(Duration::from_secs(100)).await;
    let entries = &[Entry { time: at(100), ..log[1].clone() }];
    store.append(id, append(entries, clock_until(110))).await.unwrap();
    advance(limits::OUTAGE_GAP).await;
    assert_eq!(store.pulse().await, Ok(Time::EPOCH));
    advance(Duration::from_secs(30)).await;
    assert_eq!(store.pulse().await, Ok(at(130) + limits::OUTAGE_GAP));
}

#[tokio::test]
async fn an_append_and_its_rematch_land_together_or_not_at_all() {
    let Fixture { store, code, id, log } = room_with_alarm(Alarm::Keep).await;
    let fresh = RoomCode::from_random([8; 8]);
    for (entries, next, outcome) in [
        (&log[1..], code, Err(StoreError::Conflict)),
        (&log[..1], fresh, Err(StoreError::Conflict)),
        (&log[1..], fresh, Ok(())),
    ] {
        let rematch =
            NewRoom { code: next, setup: setup(0, 0, false), log: log.clone(), alarm: Alarm::Keep };
        let both = Append { rematch: Some(&rematch), ..append(entries, Alarm::Keep) };
        assert_eq!(store.append(id, both).await, outcome);
        assert_eq!(store.load(code).await.unwrap().unwrap().log == log, outcome.is_ok());
        assert_eq!(store.load(fresh).await.unwrap().is_some(), outcome.is_ok());
    }
}
