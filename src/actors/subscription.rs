//! One viewer's place in a room's feed.
//!
//! A log is short, so a stream is only a cursor over it. A slow reader has no queue to overflow.

use std::{sync::Arc, task::Poll};

use super::{Result, RoomError, Snapshot, live_room::LiveRoom, roster::Online};
use crate::{
    game::{BySeat, Entry, PlayerKey, Time},
    store::HistoryId,
};

/// How to follow a room.
#[derive(Clone, Copy, Debug, Default)]
pub struct Watch {
    pub viewer: Option<PlayerKey>,
    /// Start just after this event, rather than from a snapshot.
    pub after: Option<u32>,
    /// The history in which the viewer saw that event, if they say.
    pub history: Option<HistoryId>,
    /// Stay after the end, until the rematch starts.
    pub await_rematch: bool,
}

impl Watch {
    /// The history that the viewer resumes in, if they resume and say which.
    pub(super) fn resumes_in(self) -> Option<HistoryId> {
        self.after.and(self.history)
    }
}

/// One message of a stream.
#[derive(Debug)]
pub enum Update {
    Snapshot(Box<Snapshot>),
    Event(Entry),
    Presence(BySeat<bool>),
}

/// An open stream. Its viewer counts as connected while it lives.
pub struct Subscription {
    room: Arc<LiveRoom>,
    /// The feed that it reads. If the room gets another, the stream is over.
    generation: u32,
    viewer: Option<PlayerKey>,
    await_rematch: bool,
    /// The first message, until it is sent.
    snapshot: Option<Box<Snapshot>>,
    /// The last event that the viewer has.
    seq: u32,
    /// The room's last event when the stream opened. The first presence follows it.
    opened_at_seq: u32,
    /// The presence that the viewer last heard of.
    last_presence: Option<BySeat<bool>>,
    _online: Option<Online>,
}

impl Subscription {
    /// Opens a stream on a room that has been read.
    pub(super) fn open(
        room: Arc<LiveRoom>,
        watch: Watch,
        online: Option<Online>,
        now: Time,
    ) -> Result<Self> {
        let Watch { viewer, after, await_rematch, .. } = watch;
        let (committed, generation, connected) = room.change(|state| {
            let committed = state.committed().expect("the room has been read").clone();
            let last = committed.head.seq;
            if watch.resumes_in().is_some_and(|history| history != committed.history) {
                return Err(RoomError::HistoryChanged);
            }
            if after.is_some_and(|after| after > last) {
                return Err(RoomError::SeqAhead { last });
            }
            if !state.audience.has_space_for(viewer, state.players()) {
                return Err(RoomError::TooManyStreams);
            }
            state.audience.add(viewer);
            Ok((committed, state.generation, state.connected()))
        })?;
        let snapshot = || Box::new(Snapshot::of(room.code, &committed, viewer, connected, now));
        Ok(Self {
            generation,
            viewer,
            // A bot may play hundreds of matches in a tournament, and must not keep a stream on each.
            await_rematch: await_rematch && committed.game.setup().origin.tournament().is_none(),
            snapshot: after.is_none().then(snapshot),
            seq: after.unwrap_or(committed.head.seq),
            opened_at_seq: committed.head.seq,
            last_presence: None,
            _online: online,
            room,
        })
    }

    /// Its first message, while that is a snapshot and has not been sent.
    pub(super) fn snapshot_mut(&mut self) -> Option<&mut Snapshot> {
        self.snapshot.as_deref_mut()
    }

    /// When to stop waiting for a rematch, once that is all that is left to wait for.
    pub fn gives_up_at(&self) -> Option<Time> {
        self.room.state().feed.as_ref()?.rematch_deadline()
    }

    /// The number of the last event that the viewer has.
    pub fn seq(&self) -> u32 {
        self.seq
    }

    /// The next message, or `None` once the viewer has seen the match end, or its rematch start.
    /// Cancelling it loses nothing.
    pub async fn next(&mut self) -> Result<Option<Update>> {
        if let Some(snapshot) = self.snapshot.take() {
            return Ok(Some(Update::Snapshot(snapshot)));
        }
        let update = loop {
            // Made before looking, so that no change slips in between.
            let changed = self.room.changed();
            if let Poll::Ready(update) = self.peek() {
                break update?;
            }
            changed.await;
        };
        match update {
            Some(Update::Event(Entry { seq, .. })) => self.seq = seq,
            Some(Update::Presence(connected)) => self.last_presence = Some(connected),
            Some(Update::Snapshot(_)) | None => {}
        }
        Ok(update)
    }

    /// What the viewer should be told next, if anything yet.
    fn peek(&self) -> Poll<Result<Option<Update>>> {
        let state = self.room.state();
        let Some(feed) = state.feed.as_ref().filter(|_| state.generation == self.generation) else {
            return Poll::Ready(Err(RoomError::HistoryChanged));
        };
        let has_replayed = self.seq >= self.opened_at_seq;
        if has_replayed && self.last_presence.is_none() {
            return Poll::Ready(Ok(Some(Update::Presence(state.connected()))));
        }
        let last_owed = if self.await_rematch { feed.rematch_start() } else { feed.end() };
        if has_replayed && last_owed.is_some_and(|last| self.seq >= last.seq) {
            return Poll::Ready(Ok(None));
        }
        if let Some(entry) = feed.entry_after(self.seq) {
            return Poll::Ready(Ok(Some(Update::Event(entry.clone()))));
        }
        if let Some(error) = state.end_of_streams {
            return Poll::Ready(Err(error));
        }
        let connected = state.connected();
        if self.last_presence != Some(connected) {
            return Poll::Ready(Ok(Some(Update::Presence(connected))));
        }
        Poll::Pending
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        self.room.change(|state| state.audience.remove(self.viewer));
    }
}
