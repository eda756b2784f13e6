//! The real actors over real SQLite, on paused time.

mod commits;
mod consumers;
mod deadlines;
mod histories;
mod memory;
mod queues;
mod quick_match;

use std::time::Duration;

use tokio::{
    sync::oneshot,
    time::{Instant, advance, sleep},
};

use super::*;
use crate::{
    clock::{Clock, TokioClock},
    game::{tests::*, *},
    random::Random,
    store::{
        Store, Transaction,
        engine::Engine,
        faults::{Fault, FaultInjector},
    },
};

/// One node, and the database under it.
pub struct Venue {
    pub running: Running,
    pub rooms: Rooms,
    pub world: Arc<World>,
    pub faults: Arc<FaultInjector>,
}

impl Venue {
    pub async fn open() -> Self {
        let clock = Arc::new(TokioClock(Instant::now()));
        let faults = FaultInjector::open(clock.clone()).await;
        Self::over(faults.engine(), faults, clock, 0).await
    }

    /// Two nodes on one database. Each notice between them is lost.
    async fn pair() -> (Self, Self) {
        let clock = Arc::new(TokioClock(Instant::now()));
        let faults = FaultInjector::open(clock.clone()).await;
        let node = |seed| Self::over(faults.shared_engine(), faults.clone(), clock.clone(), seed);
        (node(1).await, node(2).await)
    }

    async fn over(
        engine: Engine,
        faults: Arc<FaultInjector>,
        clock: Arc<dyn Clock>,
        seed: u64,
    ) -> Self {
        let store = Store::open(engine, Default::default()).await.unwrap();
        let world = Arc::new(World { store, clock, random: Random::from_seed(seed) });
        let running = Running::start(world.clone(), None).await.unwrap();
        Self { rooms: running.rooms.clone(), running, world, faults }
    }

    fn now(&self) -> Time {
        self.world.clock.now()
    }

    pub async fn create(&self, setup: Setup, host: PlayerKey) -> RoomCode {
        let room = self.world.new_room(self.world.room_code(), setup, &[person(host)]);
        let mut transaction = Transaction::default();
        transaction.open_room(&room);
        self.world.store.commit(transaction).await.unwrap();
        room.code
    }

    pub async fn started_match(&self, turn_seconds: u32) -> RoomCode {
        let room = self.create(setup(turn_seconds, 0, false), ANA).await;
        for (player, command) in
            [(BETO, join()), (ANA, secret(ANAS_SECRET)), (BETO, secret(BETOS_SECRET))]
        {
            self.play(room, player, command).await.unwrap();
        }
        room
    }

    pub async fn play(&self, room: RoomCode, player: PlayerKey, command: Command) -> Result<View> {
        Ok(self.rooms.play(room, player, command, self.now()).await?.room.view)
    }

    pub async fn miss(&self, room: RoomCode, player: PlayerKey, turn: u32) -> Result<Attempt> {
        self.rooms.guess(room, player, code(MISS), Some(turn), self.now()).await
    }

    async fn watch(&self, room: RoomCode) -> Subscription {
        self.rooms.watch(room, Watch::default()).await.unwrap()
    }

    /// The stored events of a match, from its start on.
    async fn stored(&self, room: RoomCode) -> Vec<Event> {
        let log = self.world.store.room(room).await.unwrap().unwrap().log;
        log.into_iter().skip(5).map(|entry| entry.event).collect()
    }

    /// Holds the next move in its commit. The first waits until it is there, and the second lets it go.
    fn hold_next_move(&self) -> (oneshot::Receiver<()>, oneshot::Sender<()>) {
        let (arrived, has_arrived) = oneshot::channel();
        let (let_go, release) = oneshot::channel();
        self.faults.on_next_move(Fault::Hold { arrived, release });
        (has_arrived, let_go)
    }

    /// The answer to a query for one number.
    fn number(&self, sql: &str) -> u32 {
        self.faults.database.tamper(|db| db.query_row(sql, [], |row| row.get(0))).unwrap()
    }

    pub fn execute(&self, sql: &str) {
        self.faults.database.tamper(|connection| connection.execute_batch(sql)).unwrap();
    }
}

/// The next event of a stream, or the error that ends it.
async fn next_entry(stream: &mut Subscription) -> Result<Entry> {
    loop {
        if let Update::Event(entry) = stream.next().await?.unwrap() {
            return Ok(entry);
        }
    }
}

async fn next_event(stream: &mut Subscription) -> Event {
    next_entry(stream).await.unwrap().event
}

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}
