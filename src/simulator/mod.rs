//! The real actors, game and SQLite through a bad night, on paused time and all from one seed.
//!
//! A run is a storm, in which people play while the store and the server fail, and then a calm, in
//! which nobody plays and nothing fails. What people were told is then held against what is stored.

mod bugs;
mod invariants;
mod node;
mod people;
mod tests;
mod weather;

use std::{cell::Cell, ops::Range, panic, sync::Arc, sync::Once, time::Duration};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use tokio::{
    runtime,
    time::{Instant, sleep, timeout},
};

use self::{
    bugs::Bug,
    invariants::{History, end_of},
    node::Node,
    people::Crowd,
};
use crate::{
    clock::TokioClock,
    store::{Query, Store, StoredRoom, faulty, sqlite::SqliteStore},
};

const STORM: Duration = Duration::from_secs(20);
/// Enough for an alarm that went unanswered all storm to ring again, and for its match to run out.
const CALM: Duration = Duration::from_secs(120);
/// Enough for calls in flight to land, or for every viewer to reconnect and catch up.
const CURTAIN: Duration = Duration::from_secs(3);

/// Each task has its own, so that what it draws does not depend on when others run.
struct Dice(Xoshiro256PlusPlus);

impl Dice {
    fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    fn fork(&mut self) -> Self {
        Self::new(self.0.random())
    }

    fn percent(&mut self, chance: u32) -> bool {
        self.0.random_ratio(chance, 100)
    }

    fn millis(&mut self, range: Range<u64>) -> Duration {
        Duration::from_millis(self.0.random_range(range))
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.random_range(..choices.len())]
    }
}

fn simulate(seed: u64, bug: Option<Bug>) -> History {
    let runtime = runtime::Builder::new_current_thread().enable_time().start_paused(true).build();
    let panics = panics_on_this_thread();
    let history = runtime.unwrap().block_on(night(Dice::new(seed), bug));
    assert_eq!(panics_on_this_thread(), panics, "a task panicked by itself");
    history
}

async fn night(mut dice: Dice, bug: Option<Bug>) -> History {
    let clock = Arc::new(TokioClock(Instant::now()));
    let disk = faulty::in_memory(clock.clone()).await;
    let node = Arc::new(Node::new(disk.clone(), clock, bug, dice.fork()));
    node.start().await;
    let crowd = Crowd::arrive(node.clone(), &mut dice);

    _ = timeout(STORM, node.suffer(dice.fork())).await;
    crowd.stop_playing();
    node.calm_down().await;
    // A call that its caller left behind may yet open a room.
    sleep(CURTAIN).await;
    // Straight from the disk, since a call to a room would settle its clocks for it.
    let all_ended = async {
        while stored(&disk).await.iter().any(|room| end_of(&room.log).is_none()) {
            sleep(CURTAIN).await;
        }
    };
    _ = timeout(CALM, all_ended).await;
    sleep(CURTAIN).await;
    History { rooms: stored(&disk).await, ..crowd.leave() }
}

async fn stored(disk: &SqliteStore) -> Vec<StoredRoom> {
    let all = Query { player: None, stage: None, before: None, size: u32::MAX - 1 };
    disk.list(all).await.unwrap().rooms
}

/// Supervision would hide a real panic. The weather's own bypass the hook, and are not counted.
fn panics_on_this_thread() -> u32 {
    thread_local!(static PANICS: Cell<u32> = const { Cell::new(0) });
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            PANICS.set(PANICS.get() + 1);
            report(panic);
        }));
    });
    PANICS.get()
}
