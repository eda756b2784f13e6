//! Everything that happens without a caller. After a failure, each task tries again in its next round.

use futures_util::future::{OptionFuture, join_all};
use tokio::time::{MissedTickBehavior, interval, sleep};
use tokio_util::task::AbortOnDropHandle;

use super::{
    Rooms, Shared, Status, alarms,
    consumer::{self, Consumer},
    peers,
    ratings::{self, Ratings},
    retention::Retention,
    tournaments::Endings,
};
use crate::{
    batcher::Batches,
    game::RoomCode,
    limits,
    store::{self, AlarmOwners, Transaction},
};

/// Runs every task. It never returns.
pub async fn run(
    rooms: Rooms,
    history_checks: Batches<(), store::Result<()>>,
    mut retention: Option<Retention>,
) {
    let endings = Endings(rooms.tournaments());
    if let Some(retention) = &mut retention {
        retention.waits_for.extend([Ratings.name(), endings.name()].map(String::from));
    }
    // A task of its own, since a sign of life that waited behind the others would be an outage.
    let _uptime = AbortOnDropHandle::new(tokio::spawn(keep_alive(rooms.clone())));
    let shared = &*rooms.shared;
    tokio::join!(
        alarms::keep_ringing(&rooms, AlarmOwners::Rooms),
        // Apart, so that no room waits while a long tournament is read.
        alarms::keep_ringing(&rooms, AlarmOwners::Tournaments),
        announce_outages(&rooms),
        update_streams(shared),
        reload_on_new_history(shared),
        answer_history_checks(shared, history_checks),
        peers::follow(shared),
        keep_waiters_listed(shared),
        keep_pairing(shared),
        evict_idle_rooms(shared),
        keep_up_profiles(&rooms),
        consumer::run(&Ratings, &shared.world),
        consumer::run(&endings, &shared.world),
        OptionFuture::from(retention.as_ref().map(|it| it.run(&shared.world))),
    );
}

async fn keep_alive(rooms: Rooms) {
    let Shared { world, uptime, histories, .. } = &*rooms.shared;
    let mut rounds = interval(limits::ALIVE_PERIOD);
    rounds.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        rounds.tick().await;
        uptime.round(world, histories.check(world)).await;
    }
}

/// Extends the clocks of watched rooms once an outage is over, so that their players see it. Any
/// other room extends its own when it is next called or woken.
async fn announce_outages(rooms: &Rooms) {
    let mut statuses = rooms.status();
    let mut announced = statuses.borrow().uptime.outage_ended_at;
    loop {
        let is_news =
            |status: &Status| status.can_take_moves && status.uptime.outage_ended_at != announced;
        let Ok(status) = statuses.wait_for(is_news).await.map(|status| *status) else { return };
        announced = status.uptime.outage_ended_at;
        tracing::warn!("back from an outage: running clocks get more time");
        let mut watched = rooms.shared.directory.all();
        watched.retain(|room| room.is_watched());
        for batch in watched.chunks(limits::READ_BATCH) {
            join_all(batch.iter().map(|room| rooms.read(room))).await;
        }
        drop(watched);
        sleep(limits::OUTAGE_NEWS_GAP).await;
    }
}

/// Reads the watched rooms that may be behind the store, which brings their streams up to date.
async fn update_streams(shared: &Shared) {
    let update = async |&code: &RoomCode| {
        let room = shared.directory.find(code)?;
        let number = room.state().freshness.number_call();
        let error = shared.catch_up(&room, number).await.err()?;
        error.is_transient().then_some(code)
    };
    loop {
        let mut failed = Vec::new();
        for batch in shared.behind.take().await.chunks(limits::CATCH_UP_BATCH) {
            failed.extend(join_all(batch.iter().map(update)).await.into_iter().flatten());
        }
        if !failed.is_empty() {
            sleep(limits::CATCH_UP_PAUSE).await;
            failed.into_iter().for_each(|code| shared.behind.add(code));
        }
    }
}

/// Checks the history once for all who have asked since the last check began.
async fn answer_history_checks(shared: &Shared, mut asked: Batches<(), store::Result<()>>) {
    while let Some((askers, replies)) = asked.next().await {
        let checked = shared.histories.check(&shared.world).await;
        replies.send(vec![checked; askers.len()]);
    }
}

async fn reload_on_new_history(shared: &Shared) {
    let mut histories = shared.histories.subscribe();
    while histories.changed().await.is_ok() {
        shared.doubt_everything();
    }
}

/// Tells the store which quick-match waiters still have a stream open.
async fn keep_waiters_listed(shared: &Shared) {
    loop {
        sleep(limits::WAITER_PERIOD).await;
        let now = shared.world.clock.now();
        let mut transaction = Transaction::default();
        for id in shared.directory.all().iter().filter_map(|room| room.waiting_room()) {
            transaction.keep_waiting(id, now);
        }
        if !transaction.changes.is_empty() {
            _ = shared.world.store.commit(transaction).await;
        }
    }
}

/// Wakes the matchmaker while anyone seeks, since time alone may let two of them meet.
async fn keep_pairing(shared: &Shared) {
    loop {
        sleep(limits::SEEK_PERIOD).await;
        shared.queue.wake_for_upkeep();
    }
}

/// Ends the ranks that have expired, and finishes bans and erasures.
async fn keep_up_profiles(rooms: &Rooms) {
    loop {
        while ratings::expire_ranks(&rooms.shared.world).await == Ok(true) {}
        _ = rooms.make_due_sweeps().await;
        sleep(limits::UPKEEP_PERIOD).await;
    }
}

/// Takes quiet and ended rooms out of memory: first their actors, and in the next round the rest.
/// Quiet tournaments go too.
async fn evict_idle_rooms(shared: &Shared) {
    loop {
        sleep(limits::EVICTION_PERIOD).await;
        shared.tournaments.forget_unused();
        shared.directory.forget_unused();
        shared.directory.all().iter().for_each(|room| room.retire_idle_actor());
    }
}
