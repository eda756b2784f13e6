//! Everything that happens without a caller.

use std::{collections::HashMap, time::Duration};

use futures_util::future::join_all;
use tokio::time::sleep;

use super::{RoomError, Rooms, message::Request, supervisor::Supervise};
use crate::{game::RoomCode, limits};

/// A store that fails has logged why, and each of these tries again in its next round.
pub async fn run(rooms: Rooms, keep_ended: Option<Duration>) {
    let rooms = &rooms;
    tokio::join!(
        every(limits::PULSE_PERIOD, || async { _ = rooms.shared.pulse().await }),
        every(limits::ALARM_PERIOD, || ring_alarms(rooms)),
        revisit(rooms),
        follow_peers(rooms),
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
    let look = async |&code: &RoomCode| {
        let failed = matches!(
            rooms.look(code, None).await,
            Err(RoomError::StorageUnavailable | RoomError::Busy | RoomError::Crashed)
        );
        failed.then(|| directory.revisit(code))
    };
    loop {
        for batch in directory.next_revisits().await.chunks(limits::ALARM_BATCH) {
            if join_all(batch.iter().map(look)).await.contains(&Some(())) {
                sleep(limits::RETRY_AFTER).await;
            }
        }
    }
}

/// Notices from other nodes make streams prompt. Comparing makes them sure.
async fn follow_peers(rooms: &Rooms) {
    let Some(peers) = rooms.world().store.peers() else { return };
    let directory = &rooms.shared.directory;
    let compare = || async {
        let feeds = directory.feeds();
        let held: Vec<_> = feeds.iter().map(|(code, feed)| feed.held(*code)).collect();
        let Ok(news) = peers.compare(&held).await else { return };
        news.iter().filter(|news| news.behind).for_each(|news| directory.revisit(news.code));
        let elsewhere: HashMap<_, _> =
            news.iter().map(|news| (news.code, news.elsewhere)).collect();
        for (code, feed) in feeds {
            feed.set_elsewhere(elsewhere.get(&code).copied().unwrap_or_default());
        }
    };
    let hear = |code| directory.revisit(code);
    tokio::join!(peers.listen(&hear), every(limits::COMPARE_PERIOD, compare));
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
