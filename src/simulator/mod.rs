//! The real services, actors, game and SQLite under every fault, on paused time and from one seed.
//!
//! A run has a storm, in which [`players`], [`seekers`], [`tournaments`] and [`viewers`] use one node
//! or several while [`faults`] strike, and then a calm, in which nobody plays and nothing fails. What
//! people were told is kept in a [`journal`], and the [`invariants`] hold it against what was stored.

mod bugs;
mod caller;
mod cluster;
mod database;
mod dice;
mod faults;
mod invariants;
mod journal;
mod link;
mod players;
mod seekers;
mod tests;
mod tournaments;
mod viewers;

use std::{cell::Cell, mem, panic, sync::Arc, sync::Once, time::Duration};

use tokio::{
    runtime,
    time::{sleep, timeout},
};

use self::{
    bugs::Bug,
    caller::{Caller, Crowd},
    cluster::Cluster,
    dice::Dice,
    faults::Fault,
    invariants::Run,
};

/// The longest calm. It is enough for every match that was left alone to run out.
const CALM: Duration = Duration::from_secs(120);
/// Enough time for calls in flight to land, or for every viewer to reconnect and catch up.
const SETTLING: Duration = Duration::from_secs(3);

/// Makes one run, whose faults are drawn from `faults`. Any `bug` is planted in the server.
fn simulate(seed: u64, faults: &[Fault], bug: Option<Bug>) -> Run {
    let runtime = runtime::Builder::new_current_thread().enable_time().start_paused(true).build();
    let panics = panics_on_this_thread();
    let run = runtime.unwrap().block_on(storm_and_calm(Dice::new(seed), faults, bug));
    assert_eq!(panics_on_this_thread(), panics, "a task panicked by itself");
    run
}

async fn storm_and_calm(mut dice: Dice, faults: &[Fault], bug: Option<Bug>) -> Run {
    let cluster = Arc::new(Cluster::start(&mut dice, bug).await);
    let crowd = Crowd::new(cluster.clone());
    for _ in 0..dice.pick(&[1, 2, 4]) {
        crowd.spawn_until_calm(players::host(Caller::new(crowd.clone(), &mut dice)));
    }
    if dice.percent(40) {
        crowd.spawn_until_calm(tournaments::organise(Caller::new(crowd.clone(), &mut dice)));
    }
    tokio::spawn(viewers::follow_results(Caller::new(crowd.clone(), &mut dice)));
    let outages = faults::storm(&cluster, faults, &mut dice).await;

    crowd.calm.cancel();
    cluster.calm_down();
    sleep(SETTLING).await;
    // Read from the database, since a call to a room would settle its clocks for it.
    let all_ended = async {
        while cluster.database.has_anything_unfinished().await {
            sleep(SETTLING).await;
        }
    };
    _ = timeout(CALM, all_ended).await;
    sleep(SETTLING).await;

    let eras = cluster.database.read_eras().await;
    let journal = mem::take(&mut *crowd.journal.lock());
    Run { nodes: cluster.size(), outages, journal, eras }
}

/// Counts real panics, which supervision would hide. Those that a link injects bypass the hook.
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
