//! Bringing a room in memory up to date with the store.

use super::{
    Result, RoomError, Shared,
    feed::{Committed, Feed},
    freshness::CallNumber,
    live_room::{LiveRoom, Publication},
};
use crate::{
    game::RoomCode,
    limits,
    store::{HistoryId, StoreError, StoredRoom, Tail},
};

impl Shared {
    /// The room as it is at least as late as `call` arrived. Readers who wait together share one read.
    pub(super) async fn catch_up(&self, room: &LiveRoom, call: CallNumber) -> Result<Committed> {
        if let Some(known) = self.recall(room, call) {
            return known;
        }
        let _reading = room.reading.lock().await;
        match self.recall(room, call) {
            Some(known) => known,
            None => self.read_from_store(room).await,
        }
    }

    /// What memory can answer a call with, if the store need not be asked.
    pub(super) fn recall(&self, room: &LiveRoom, call: CallNumber) -> Option<Result<Committed>> {
        let state = room.state();
        let is_fresh = state.freshness.serves(call, self.world.store.peers().is_some());
        match state.committed().filter(|_| is_fresh) {
            Some(committed) => Some(Ok(committed.clone())),
            None => state.freshness.failure_for(call).map(Err),
        }
    }

    /// Asks the store now, and publishes what it has.
    pub(super) async fn read_from_store(&self, room: &LiveRoom) -> Result<Committed> {
        for _ in 0..limits::CONFLICT_TRIES {
            let up_to = room.state().freshness.latest();
            match self.read_once(room, up_to).await {
                Ok(Publication::Outdated) => {}
                Ok(Publication::Done) => {
                    return Ok(room.state().committed().expect("it has just been read").clone());
                }
                Err(error) => {
                    room.change(|state| {
                        state.freshness.fail(up_to, error);
                        if !error.is_transient() {
                            state.end_of_streams.get_or_insert(error);
                        }
                    });
                    return Err(error);
                }
            }
        }
        Err(RoomError::Busy)
    }

    /// Has a room read again before it answers anything, and at once if it has streams.
    pub(super) fn doubt(&self, room: &LiveRoom) {
        room.state().freshness.doubt();
        if room.is_watched() {
            self.behind.add(room.code);
        }
    }

    async fn read_once(&self, room: &LiveRoom, up_to: CallNumber) -> Result<Publication> {
        let history = self.histories.current();
        let known = room.state().committed().cloned();
        let Some(known) = known else {
            let (stored, ()) = tokio::join!(self.load(room.code), self.read_presence(room));
            return Ok(replace_feed(room, None, stored?, history, up_to));
        };
        let tail = self.world.store.tail(room.code, known.head).await;
        match tail.map_err(|error| logged(room.code, error))? {
            Tail::Continues(entries, head) => {
                let next = known.followed_by(&entries, head, history);
                Ok(room.publish(known.head, entries, next, up_to))
            }
            Tail::Gone => Err(RoomError::NotFound),
            // The log is damaged, which loading finds, or a player has been erased from it, or the
            // database has gone back.
            Tail::Differs => {
                let stored = self.load(room.code).await?;
                let has_lost_nothing =
                    |feed: &Feed| feed.is_continued_after_erasure_by(&stored.log);
                if room.state().feed.as_ref().is_some_and(has_lost_nothing) {
                    return Ok(replace_feed(room, Some(&known), stored, history, up_to));
                }
                tracing::warn!(room = %room.code, "the database no longer has events that it had");
                let history = self.histories.move_on_from(known.history, &self.world).await?;
                Ok(replace_feed(room, Some(&known), stored, history, up_to))
            }
        }
    }

    async fn load(&self, code: RoomCode) -> Result<StoredRoom> {
        let stored = self.world.store.room(code).await;
        stored.map_err(|error| logged(code, error))?.ok_or(RoomError::NotFound)
    }

    /// Learns who is connected on other nodes. Presence is advisory, so a failure changes nothing.
    pub(super) async fn read_presence(&self, room: &LiveRoom) {
        if let Some(peers) = self.world.store.peers()
            && let Ok(seats) = peers.connected(room.code).await
        {
            room.change(|state| state.audience.elsewhere = seats);
        }
    }
}

/// Gives a room a whole new feed, if it still has the one that was `known`. Streams on that one end,
/// unless the new one continues it.
fn replace_feed(
    room: &LiveRoom,
    known: Option<&Committed>,
    stored: StoredRoom,
    history: HistoryId,
    up_to: CallNumber,
) -> Publication {
    room.change(|state| {
        if state.committed().map(|room| room.head) != known.map(|room| room.head) {
            return Publication::Outdated;
        }
        if !state.feed.as_ref().is_some_and(|feed| feed.is_continued_after_erasure_by(&stored.log))
        {
            state.generation += 1;
        }
        state.feed = Some(Feed::of(stored, history));
        state.confirm(up_to);
        Publication::Done
    })
}

/// A store's error as a room's. Damage is logged here, where the room is known.
pub(super) fn logged(code: RoomCode, error: StoreError) -> RoomError {
    if let StoreError::Damaged(_) = error {
        tracing::error!(room = %code, "{error}");
    }
    error.into()
}
