//! The one database that the nodes share. It is real SQLite, which can stall, fail and go back.

use std::{collections::BTreeMap, path::Path, sync::Arc};

use parking_lot::Mutex;
use rusqlite::backup::Backup;
use tokio::{
    sync::{Notify, broadcast},
    time::Instant,
};

use crate::{
    clock::{Clock, TokioClock},
    game::{PlayerKey, Profile, RoomCode, Time},
    store::{
        Notice, RoomFilter, Stages, Store, StoredRoom, StoredTournament, TournamentFilter, Whose,
        sqlite::{IN_MEMORY, Sqlite},
    },
};

/// Notices that a node may fall behind by before it misses some.
const NOTICES_KEPT: usize = 64;

pub struct Database {
    /// The true time.
    pub clock: Arc<TokioClock>,
    /// What it was each time that it went back, and last what it is now.
    eras: Mutex<Vec<Sqlite>>,
    condition: Mutex<Condition>,
    condition_changed: Notify,
    pub notices: broadcast::Sender<Notice>,
}

/// How the database answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Well,
    /// Every call waits.
    Stalled,
    /// Commits wait, as behind a lock or a blocked fsync. Reads are answered.
    Locked,
    /// Every call fails.
    Unreachable,
    /// Commits that add an event are refused, as on a full disk. The others are made.
    Full,
}

/// What the database held at the end of one stretch in which it did not go back.
#[derive(Debug)]
pub struct Era {
    pub rooms: Vec<StoredRoom>,
    /// The rooms that have a result, in the results' order.
    pub results: Vec<RoomCode>,
    /// The profile of everyone who has a seat.
    pub profiles: BTreeMap<PlayerKey, Profile>,
    /// Those whose logs can be read.
    pub tournaments: Vec<Arc<StoredTournament>>,
}

impl Database {
    pub async fn create() -> Self {
        let clock = Arc::new(TokioClock(Instant::now()));
        let first = Sqlite::open(Path::new(IN_MEMORY), clock.clone()).await.unwrap();
        Self {
            clock,
            eras: Mutex::new(vec![first]),
            condition: Mutex::new(Condition::Well),
            condition_changed: Notify::new(),
            notices: broadcast::Sender::new(NOTICES_KEPT),
        }
    }

    pub fn now(&self) -> Time {
        self.clock.now()
    }

    /// How many times it has gone back.
    pub fn era(&self) -> usize {
        self.eras.lock().len() - 1
    }

    pub fn current(&self) -> Sqlite {
        self.eras.lock().last().unwrap().clone()
    }

    /// A backup of what it holds now.
    pub async fn copy(&self) -> Sqlite {
        self.copy_of(&self.current()).await
    }

    pub fn go_back_to(&self, copy: Sqlite) {
        self.eras.lock().push(copy);
    }

    pub fn set_condition(&self, condition: Condition) {
        *self.condition.lock() = condition;
        self.condition_changed.notify_waiters();
    }

    /// Waits while its condition is one of `stalls`, and returns the next.
    pub async fn wait_out(&self, stalls: &[Condition]) -> Condition {
        loop {
            let changed = self.condition_changed.notified();
            let condition = *self.condition.lock();
            if !stalls.contains(&condition) {
                return condition;
            }
            changed.await;
        }
    }

    pub async fn has_anything_unfinished(&self) -> bool {
        let Era { rooms, results, tournaments, .. } = self.read(&self.current()).await;
        results.len() < rooms.len() || tournaments.iter().any(|it| !it.tournament.phase().is_over())
    }

    pub async fn read_eras(&self) -> Vec<Era> {
        let databases = self.eras.lock().clone();
        let mut eras = Vec::new();
        for database in databases {
            eras.push(self.read(&database).await);
        }
        eras
    }

    async fn copy_of(&self, database: &Sqlite) -> Sqlite {
        let copy = Sqlite::open(Path::new(IN_MEMORY), self.clock.clone()).await.unwrap();
        database.tamper(|from| copy.tamper(|to| Backup::new(from, to)?.step(-1))).unwrap();
        copy
    }

    /// Reads an era from a copy, because a store closes its database when it is dropped.
    async fn read(&self, database: &Sqlite) -> Era {
        let copy = self.copy_of(database).await;
        let store = Store::open(copy.engine(), Default::default()).await.unwrap();
        let everything =
            RoomFilter { player: None, stages: Stages::Any, before: None, size: u32::MAX - 1 };
        let rooms = store.list(everything).await.unwrap().rooms;
        let mut profiles = BTreeMap::new();
        for room in &rooms {
            for (_, &player) in room.game.player_keys().filled() {
                let stored = store.profile(player).await.unwrap();
                profiles.extend(stored.map(|stored| (player, stored.profile)));
            }
        }
        let all = TournamentFilter {
            whose: Whose::Everyones,
            unfinished: false,
            before: None,
            size: 100,
        };
        let mut tournaments = Vec::new();
        for outline in store.tournaments(all).await.unwrap().0 {
            tournaments.extend(store.tournament(outline.code, None).await.ok().flatten());
        }
        let mut results = Vec::new();
        let mut next = 0;
        loop {
            let batch = store.results_from(next).await.unwrap();
            let Some(last) = batch.last() else {
                return Era { rooms, results, profiles, tournaments };
            };
            next = last.position + 1;
            results.extend(batch.iter().filter_map(|result| result.code));
        }
    }
}
