//! Recording that the service is alive, so that no clock runs out while it is not.
//!
//! `game::uptime` says what counts as an outage. This writes the signs of life, and tells the rooms
//! and the health service what they show.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use tokio::{sync::watch, time::timeout};

use super::World;
use crate::{
    game::{Time, Timing, Uptime},
    limits,
    store::{AlarmChange, Result, StoreError, Transaction},
};

/// What the last round of recording showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    /// Whether the store took its writes, and promptly.
    pub can_take_moves: bool,
    /// When the last round that succeeded began.
    pub(super) checked_at: Time,
    /// Whether it found any clock running. With none, no sign of life is written.
    has_clocks: bool,
    pub(super) uptime: Uptime,
}

/// Whether the service was alive at some moment.
pub enum Proof {
    /// It was, or else the outage is on record.
    Proven,
    /// The store has no clock running, so nothing has been recorded.
    NoClocks,
    Unavailable,
}

pub struct UptimeKeeper {
    status: watch::Sender<Status>,
    /// Whether this node knows of an outage that it has not yet recorded.
    owes_outage: AtomicBool,
}

impl UptimeKeeper {
    pub async fn start(world: &World) -> Result<Self> {
        // A file has one server, so however quickly it restarts, the whole service was down.
        let owes_outage = AtomicBool::new(world.store.peers().is_none());
        let status = record_alive(world, &owes_outage).await?;
        Ok(Self { status: watch::Sender::new(status), owes_outage })
    }

    pub fn status(&self) -> Status {
        *self.status.borrow()
    }

    pub fn subscribe(&self) -> watch::Receiver<Status> {
        self.status.subscribe()
    }

    /// The times by which to judge a deadline, for a call that arrived at `arrived_at`.
    pub fn timing(&self, arrived_at: Time, now: Time) -> Timing {
        Timing { arrived_at, now, outage_ended_at: self.status().uptime.outage_ended_at }
    }

    /// Waits until what happened up to `moment` is on record. `now` is when the wait begins.
    pub async fn prove_alive_at(&self, moment: Time, now: Time) -> Proof {
        let verdict = |status: &Status| {
            if status.uptime.alive_at >= moment {
                Some(Proof::Proven)
            } else if !status.can_take_moves {
                Some(Proof::Unavailable)
            } else if !status.has_clocks && status.checked_at > now {
                Some(Proof::NoClocks)
            } else {
                None
            }
        };
        let mut statuses = self.subscribe();
        let decided = statuses.wait_for(|status| verdict(status).is_some()).await;
        decided.ok().and_then(|status| verdict(&status)).unwrap_or(Proof::Unavailable)
    }

    /// One round: `check` the database, and record that the service is alive. A round that takes too
    /// long is reported at once, and still waited for.
    pub async fn round(&self, world: &World, check: impl Future<Output = Result<()>>) {
        let mut round = std::pin::pin!(async {
            check.await?;
            record_alive(world, &self.owes_outage).await
        });
        let recorded = match timeout(limits::ALIVE_PATIENCE, &mut round).await {
            Ok(recorded) => recorded,
            Err(_) => {
                if self.report_down() {
                    tracing::warn!("storage is stalling");
                }
                round.await
            }
        };
        match recorded {
            Ok(status) => _ = self.status.send_replace(status),
            Err(_) => _ = self.report_down(),
        }
    }

    /// Says that moves cannot be taken, and returns whether that is news.
    fn report_down(&self) -> bool {
        self.status.send_if_modified(|status| std::mem::replace(&mut status.can_take_moves, false))
    }
}

/// Writes a sign of life by the path that a move takes, or takes another node's that came first.
async fn record_alive(world: &World, owes_outage: &AtomicBool) -> Result<Status> {
    let World { store, clock, .. } = world;
    if store.is_refusing_moves() {
        _ = store.try_a_write().await;
    }
    let checked_at = clock.now();
    let status = |uptime, has_clocks| Status {
        can_take_moves: !store.is_refusing_moves(),
        checked_at,
        has_clocks,
        uptime,
    };
    let mut first_read = None;
    for _ in 0..limits::CONFLICT_TRIES {
        let (stored, clocks_since) = store.uptime().await?;
        let now = clock.now();
        owes_outage.fetch_or(store.take_refusal() || store.is_refusing_moves(), Relaxed);
        let mut transaction = Transaction::like_a_move();
        let Some(clocks_since) = clocks_since else {
            // Nobody can be owed time, so an idle server writes nothing.
            store.commit(transaction).await?;
            owes_outage.store(false, Relaxed);
            return Ok(status(stored, false));
        };
        let another_node_wrote = *first_read.get_or_insert(stored) != stored;
        if another_node_wrote && !owes_outage.load(Relaxed) {
            return Ok(status(stored, true));
        }

        let sign = stored.next(now, clocks_since, owes_outage.load(Relaxed));
        transaction.replace_uptime(stored, sign.uptime);
        transaction.expires_at = sign.expires_at;
        if sign.time_was_set_back {
            // The running clocks' alarms would not ring until the time had caught up.
            for room in store.rooms_with_clocks().await? {
                transaction.change_alarm(room, AlarmChange::Move(now), now);
            }
        }
        match store.commit(transaction).await {
            Err(StoreError::Conflict) => {}
            committed => {
                committed?;
                owes_outage.store(false, Relaxed);
                return Ok(status(sign.uptime, true));
            }
        }
    }
    Err(StoreError::Conflict)
}
