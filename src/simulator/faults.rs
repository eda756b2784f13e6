//! The storm: one fault after another, each lasting from milliseconds to minutes.

use std::{ops::Range, time::Duration};

use tokio::time::{Instant, advance, sleep};

use super::{Cluster, Dice, database::Condition};
use crate::game::Time;

/// The faults in one storm.
const FAULTS: usize = 4;
/// The milliseconds that a fault may last. Short ones are listed more often, and so drawn more often.
const LENGTHS: [Range<u64>; 8] =
    [1..50, 1..50, 50..1000, 50..1000, 1000..1500, 1500..4000, 4000..9000, 9000..180_000];
/// The least time that putting another database in place takes.
const SWITCH_OVER: Duration = Duration::from_secs(1);

/// Something that goes wrong for a while.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// One node is killed.
    Crash,
    /// Every node is killed.
    Blackout,
    /// The whole machine stops, and time goes on.
    Freeze,
    /// One node's calls to the database hang.
    Partition,
    Database(Condition),
    /// The database is replaced by an earlier copy: a failover under several nodes, or a restore
    /// under one.
    GoingBack,
}

impl Fault {
    pub const ALL: [Self; 9] = [
        Self::Crash,
        Self::Blackout,
        Self::Freeze,
        Self::Partition,
        Self::Database(Condition::Stalled),
        Self::Database(Condition::Locked),
        Self::Database(Condition::Unreachable),
        Self::Database(Condition::Full),
        Self::GoingBack,
    ];
}

/// A time in which no move could be written for good.
#[derive(Clone, Copy, Debug)]
pub struct Outage {
    pub fault: Fault,
    pub from: Time,
    pub until: Time,
    /// The database's era when it ended.
    pub era: usize,
}

/// Inflicts faults of these `kinds`, and returns the outages that they caused.
pub async fn storm(cluster: &Cluster, kinds: &[Fault], dice: &mut Dice) -> Vec<Outage> {
    let mut outages = Vec::new();
    for _ in 0..FAULTS {
        sleep(dice.millis(0..7000)).await;
        let fault = dice.pick(kinds);
        if let Some(from) = inflict(fault, cluster, dice).await {
            let (until, era) = (cluster.database.now(), cluster.database.era());
            outages.push(Outage { fault, from, until, era });
        }
        cluster.restart_the_dead().await;
    }
    sleep(dice.millis(0..7000)).await;
    outages
}

/// Returns when the fault is over. If it stopped the whole service, it says since when.
async fn inflict(fault: Fault, cluster: &Cluster, dice: &mut Dice) -> Option<Time> {
    let (database, is_alone) = (&cluster.database, cluster.size() == 1);
    let began = database.now();
    let lengths = dice.pick(&LENGTHS);
    let length = dice.millis(lengths);
    match fault {
        Fault::Crash => {
            cluster.crash(dice.below(cluster.size()));
            sleep(length).await;
            is_alone.then_some(began)
        }
        Fault::Blackout => {
            cluster.crash_all();
            sleep(length).await;
            Some(began)
        }
        Fault::Freeze => {
            advance(length).await;
            Some(began)
        }
        Fault::Partition => {
            *dice.pick(&cluster.links()).blocked_until.lock() = Instant::now() + length;
            sleep(length).await;
            is_alone.then_some(began)
        }
        Fault::Database(condition) => {
            database.set_condition(condition);
            sleep(length).await;
            database.set_condition(Condition::Well);
            if condition == Condition::Full { all_refused_since(cluster) } else { Some(began) }
        }
        Fault::GoingBack => {
            let copy = database.copy().await;
            sleep(dice.millis(0..6000)).await;
            database.set_condition(Condition::Unreachable);
            if is_alone {
                cluster.crash_all();
            }
            sleep(SWITCH_OVER + length).await;
            database.go_back_to(copy);
            database.set_condition(Condition::Well);
            Some(began)
        }
    }
}

/// When the last of the nodes was first refused by a full disk. Until a node tries to write a
/// move, it cannot know of the fault, and nor does the fault cost its players anything.
fn all_refused_since(cluster: &Cluster) -> Option<Time> {
    let links = cluster.links();
    let refusals: Vec<_> = links.iter().map(|link| link.first_refusal.lock().take()).collect();
    refusals.into_iter().collect::<Option<Vec<_>>>()?.into_iter().max()
}
