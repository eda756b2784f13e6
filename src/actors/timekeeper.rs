//! Everything that happens without a caller.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::sleep;

use super::{RoomError, Rooms, message::Request, supervisor::Supervise};
use crate::limits;

/// A store that fails has logged why, and each of these tries again in its next round.
pub async fn run(rooms: Rooms, keep_ended: Option<Duration>) {
    let rooms = &rooms;
    tokio::join!(
        every(limits::PULSE_PERIOD, || async { _ = rooms.shared.pulse().await }),
        every(limits::ALARM_PERIOD, || ring_alarms(rooms)),
        every(limits::ALARM_PERIOD, || revisit(rooms)),
        every(limits::WAITER_PERIOD, || keep_waiting(rooms)),
        every(limits::PRUNE_PERIOD, || prune(rooms, keep_ended)),
        every(limits::SWEEP_PERIOD, || async { _ = rooms.supervisor.cast(Supervise::Sweep) }),
    );
}

async fn every<F: Future<Output = ()>>(pause: Duration, round: impl Fn() -> F) {
    loop {
        sleep(pause).await;
        round().await;
    }
}

/// Deadlines live in the store, so one fires whether or not its room is in memory.
async fn ring_alarms(rooms: &Rooms) {
    while let Ok(due) = rooms.world().store.claim_alarms().await {
        join_all(due.iter().map(|&code| rooms.call(code, |reply| Request::Alarm { reply }))).await;
        if due.len() < limits::ALARM_BATCH {
            break;
        }
    }
}

/// Looking at a room brings its streams up to date.
async fn revisit(rooms: &Rooms) {
    let directory = &rooms.shared.directory;
    for batch in directory.take_revisits().chunks(limits::ALARM_BATCH) {
        let look = async |&code| {
            if let Err(RoomError::StorageUnavailable | RoomError::Busy) =
                rooms.look(code, None).await
            {
                directory.revisit(code);
            }
        };
        join_all(batch.iter().map(look)).await;
    }
}

async fn keep_waiting(rooms: &Rooms) {
    let waiters = rooms.shared.directory.waiters();
    if !waiters.is_empty() {
        _ = rooms.world().store.keep_waiting(waiters).await;
    }
}

async fn prune(rooms: &Rooms, keep_ended: Option<Duration>) {
    let Some(age) = keep_ended else { return };
    while rooms.world().store.prune(age).await == Ok(limits::PRUNE_BATCH as usize) {}
}
