//! Recording that the service is alive, so that no clock runs out while it is not.
//!
//! `game::uptime` says what counts as an outage. This writes the signs of life, and tells the rooms
//! and the health service what they show.

use tokio::sync::{Notify, watch};

use super::World;
use crate::{
    game::{OUTAGE_GAP, Time, Timing, Uptime},
    limits, patience,
    store::{AlarmChange, Result, Store, StoreError, Transaction},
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
    /// How many of this node's refused commits are on record as outages.
    refusals_recorded: u64,
    pub(super) uptime: Uptime,
}

/// Whether the service was alive at some moment.
pub enum Proof {
    /// It was, or else the outage is on record. What rests on this must be written by `good_until`:
    /// after a longer wait, the database may be another that has no such record.
    Proven {
        good_until: Time,
    },
    /// The store has no clock running, so nothing has been recorded.
    NoClocks,
    Unavailable,
}

/// The writer of this node's signs of life.
pub struct UptimeKeeper {
    status: watch::Sender<Status>,
    /// Wakes the rooms that wait for proof. Unlike `status`, it does so in a fixed order, which
    /// lets a simulation be replayed.
    status_changed: Notify,
}

impl UptimeKeeper {
    pub async fn start(world: &World) -> Result<Self> {
        // A file has one server, so however quickly it restarts, the whole service was down.
        let was_down = world.store.peers().is_none();
        let status = record_alive(world, 0, was_down).await?;
        Ok(Self { status: watch::Sender::new(status), status_changed: Notify::new() })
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
    pub async fn prove_alive_at(&self, moment: Time, now: Time, store: &Store) -> Proof {
        loop {
            let changed = self.status_changed.notified();
            let status = self.status();
            if !status.can_take_moves {
                return Proof::Unavailable;
            }
            let good_until = status.uptime.alive_at + OUTAGE_GAP;
            let has_had_a_round = status.checked_at > now;
            let is_recent = now < good_until || has_had_a_round;
            let owes_an_outage = status.refusals_recorded < store.refused_commits();
            if status.uptime.alive_at >= moment && is_recent && !owes_an_outage {
                return Proof::Proven { good_until };
            }
            if has_had_a_round && !status.has_clocks {
                return Proof::NoClocks;
            }
            changed.await;
        }
    }

    /// One round: `check` the database, and record that the service is alive. A round that takes too
    /// long is reported at once, and still waited for.
    pub async fn round(&self, world: &World, check: impl Future<Output = Result<()>>) {
        let mut round = std::pin::pin!(async {
            check.await?;
            record_alive(world, self.status().refusals_recorded, false).await
        });
        let recorded = match patience::within(limits::ALIVE_PATIENCE, &mut round).await {
            Some(recorded) => recorded,
            None => {
                if self.status().can_take_moves {
                    tracing::warn!("storage is stalling");
                }
                self.report_down();
                round.await
            }
        };
        match recorded {
            Ok(status) => self.report(status),
            Err(_) => self.report_down(),
        }
    }

    fn report_down(&self) {
        self.report(Status { can_take_moves: false, ..self.status() });
    }

    fn report(&self, status: Status) {
        self.status.send_replace(status);
        self.status_changed.notify_waiters();
    }
}

/// Writes a sign of life by the path that a move takes, or takes another node's that came first.
/// It records an outage if the service `was_down`, or if more commits have been refused than are
/// on record.
async fn record_alive(world: &World, refusals_recorded: u64, was_down: bool) -> Result<Status> {
    let World { store, clock, .. } = world;
    if store.is_refusing_moves() {
        _ = store.try_a_write().await;
    }
    let checked_at = clock.now();
    let mut first_read = None;
    for _ in 0..limits::CONFLICT_TRIES {
        let (stored, clocks_since) = store.uptime().await?;
        let refusals = store.refused_commits();
        let owes_an_outage = was_down || refusals > refusals_recorded || store.is_refusing_moves();
        let status = |uptime| Status {
            can_take_moves: !store.is_refusing_moves(),
            checked_at,
            has_clocks: clocks_since.is_some(),
            refusals_recorded: refusals,
            uptime,
        };
        let Some(clocks_since) = clocks_since else {
            // Nobody can be owed time, so an idle server writes nothing.
            commit_like_a_move(store, Transaction::default()).await?;
            return Ok(status(stored));
        };
        let another_node_wrote = *first_read.get_or_insert(stored) != stored;
        if another_node_wrote && !owes_an_outage {
            return Ok(status(stored));
        }

        let now = clock.now();
        let sign = stored.next(now, clocks_since, owes_an_outage);
        let mut transaction = Transaction::default();
        transaction.replace_uptime(stored, sign.uptime);
        transaction.expires_at = sign.expires_at;
        if sign.time_was_set_back {
            // The running clocks' alarms would not ring until the time had caught up.
            for room in store.rooms_with_clocks().await? {
                transaction.change_alarm(room, AlarmChange::Move(now), now);
            }
        }
        match commit_like_a_move(store, transaction).await {
            Err(StoreError::Conflict) => {}
            committed => return committed.map(|()| status(sign.uptime)),
        }
    }
    Err(StoreError::Conflict)
}

/// Commits a transaction so that it waits or fails wherever a move would. A damaged page is the
/// exception: it stops only the rooms on it, and is no outage.
async fn commit_like_a_move(store: &Store, transaction: Transaction) -> Result<()> {
    let mut like_a_move = transaction.clone();
    like_a_move.touch_what_a_move_does();
    match store.commit(like_a_move).await {
        Err(StoreError::Damaged(_)) => store.commit(transaction).await,
        committed => committed,
    }
}
