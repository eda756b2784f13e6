//! The server, through its crashes and restarts. Only the disk outlives them.

use std::sync::Arc;

use parking_lot::Mutex;
use rand::RngExt;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::{
    Bug, Dice,
    weather::{Link, Weather},
};
use crate::{
    actors::{Rooms, Running, World},
    clock::Clock,
    game::Time,
    random::Random,
    store::{faulty::FaultyStore, sqlite::SqliteStore},
};

pub struct Node {
    disk: Arc<SqliteStore>,
    clock: Arc<dyn Clock>,
    bug: Option<Bug>,
    weather: Arc<Mutex<Weather>>,
    life: Mutex<Option<(Running, CancellationToken)>>,
}

impl Node {
    pub fn new(
        disk: Arc<SqliteStore>,
        clock: Arc<dyn Clock>,
        bug: Option<Bug>,
        mut dice: Dice,
    ) -> Self {
        let weather = Weather { severity: dice.pick(&[0, 1, 3, 10]), dice, is_outage: false };
        Self { disk, clock, bug, weather: Arc::new(weather.into()), life: Mutex::default() }
    }

    pub fn now(&self) -> Time {
        self.clock.now()
    }

    /// The rooms if the server is up, and what tells of its crash.
    pub fn connect(&self) -> Option<(Rooms, CancellationToken)> {
        self.life.lock().as_ref().map(|(running, crashed)| (running.rooms.clone(), crashed.clone()))
    }

    /// Tries until the server is up, as a process supervisor would.
    pub async fn start(&self) {
        while self.connect().is_none() {
            let crashed = CancellationToken::new();
            let link =
                Link { weather: self.weather.clone(), crashed: crashed.clone(), bug: self.bug };
            let store = Arc::new(FaultyStore { inner: self.disk.clone(), meddler: link });
            let random = Random::from_seed(self.weather.lock().dice.0.random());
            let world = World { store, clock: self.clock.clone(), random };
            *self.life.lock() = Running::start(world, None).await.ok().map(|up| (up, crashed));
        }
    }

    /// Crashes and outages, some shorter and some longer than what extends the clocks.
    pub async fn suffer(&self, mut dice: Dice) {
        loop {
            sleep(dice.millis(0..10_000)).await;
            let longest = dice.pick(&[50, 1000, 7000]);
            if dice.percent(60) {
                self.crash();
            } else {
                self.weather.lock().is_outage = true;
            }
            sleep(dice.millis(0..longest)).await;
            self.weather.lock().is_outage = false;
            self.start().await;
        }
    }

    pub async fn calm_down(&self) {
        {
            let mut weather = self.weather.lock();
            (weather.severity, weather.is_outage) = (0, false);
        }
        self.start().await;
    }

    /// Whatever is in flight goes on, but reaches neither the store nor its caller.
    fn crash(&self) {
        if let Some((_running, crashed)) = self.life.lock().take() {
            crashed.cancel();
        }
    }
}
