//! What a room's streams read: its committed log, and who is connected.
//!
//! A stream is a cursor over the log, so a slow reader has no queue to overflow. The feed outlives
//! its actor: streams keep no actor awake, and do not notice when one crashes.

use std::{collections::HashMap, sync::Arc, task::Poll};

use tokio::sync::watch;

use super::{Result, RoomError, Snapshot};
use crate::game::{BySeat, Entry, Event, PlayerKey};

#[derive(Default)]
pub struct Feed(watch::Sender<State>);

#[derive(Default)]
struct State {
    log: Vec<Entry>,
    players: BySeat<Option<PlayerKey>>,
    /// Spectators count too, since one may yet take a seat.
    open_streams: HashMap<PlayerKey, u32>,
    closed: bool,
}

impl State {
    fn connected(&self) -> BySeat<bool> {
        BySeat::from_fn(|seat| {
            self.players[seat].is_some_and(|key| self.open_streams.contains_key(&key))
        })
    }

    fn is_over(&self) -> bool {
        self.log.last().is_some_and(|entry| matches!(entry.event, Event::MatchEnded { .. }))
    }
}

impl Feed {
    /// Adds those of `entries` that are new.
    pub fn publish(&self, entries: Vec<Entry>) {
        self.0.send_if_modified(|state| {
            let known = state.log.len();
            for entry in entries.into_iter().filter(|entry| entry.seq as usize > known) {
                if let Event::PlayerJoined { seat, key, .. } = entry.event {
                    state.players[seat] = Some(key);
                }
                state.log.push(entry);
            }
            state.log.len() > known
        });
    }

    /// Ends the streams, once each has had what was published.
    pub fn close(&self) {
        self.0.send_modify(|state| state.closed = true);
    }

    pub fn connected(&self) -> BySeat<bool> {
        self.0.borrow().connected()
    }

    pub fn is_watched(&self) -> bool {
        self.0.receiver_count() > 0
    }

    /// Whether there is such a room, and its match goes on.
    pub fn is_live(&self) -> bool {
        let state = self.0.borrow();
        !state.log.is_empty() && !state.is_over()
    }

    pub fn subscribe(self: &Arc<Self>, viewer: Option<PlayerKey>, after: u32) -> Subscription {
        self.count_stream(viewer, 1);
        let changes = self.0.subscribe();
        let replay_ends = changes.borrow().log.len() as u32;
        let feed = self.clone();
        Subscription { feed, changes, viewer, snapshot: None, seq: after, replay_ends, told: None }
    }

    fn count_stream(&self, viewer: Option<PlayerKey>, change: i32) {
        let Some(viewer) = viewer else { return };
        self.0.send_if_modified(|state| {
            let before = state.connected();
            let open =
                state.open_streams.remove(&viewer).unwrap_or(0).saturating_add_signed(change);
            if open > 0 {
                state.open_streams.insert(viewer, open);
            }
            state.connected() != before
        });
    }
}

#[derive(Debug)]
pub enum Update {
    Snapshot(Box<Snapshot>),
    Event(Entry),
    Presence(BySeat<bool>),
}

/// One viewer's place in a feed. They count as connected while it lives.
pub struct Subscription {
    feed: Arc<Feed>,
    changes: watch::Receiver<State>,
    viewer: Option<PlayerKey>,
    snapshot: Option<Box<Snapshot>>,
    seq: u32,
    /// The first presence follows this event.
    replay_ends: u32,
    /// The presence that the viewer last heard of.
    told: Option<BySeat<bool>>,
}

impl Subscription {
    pub(super) fn starting_with(mut self, snapshot: Snapshot) -> Self {
        self.snapshot = Some(Box::new(Snapshot { connected: self.feed.connected(), ..snapshot }));
        self
    }

    /// The number of the last event that the viewer has.
    pub fn seq(&self) -> u32 {
        self.seq
    }

    /// `None` once the viewer has seen the match end. Cancelling it loses nothing.
    pub async fn next(&mut self) -> Result<Option<Update>> {
        if let Some(snapshot) = self.snapshot.take() {
            return Ok(Some(Update::Snapshot(snapshot)));
        }
        loop {
            if let Poll::Ready(update) = self.poll_feed() {
                return update;
            }
            self.changes.changed().await.expect("the subscription holds the sender");
        }
    }

    fn poll_feed(&mut self) -> Poll<Result<Option<Update>>> {
        let state = self.changes.borrow_and_update();
        let presence = || Update::Presence(state.connected());
        let update = match state.log.get(self.seq as usize) {
            _ if self.told.is_none() && self.seq >= self.replay_ends => presence(),
            Some(entry) => Update::Event(entry.clone()),
            None if state.is_over() => return Poll::Ready(Ok(None)),
            None if state.closed => return Poll::Ready(Err(RoomError::ShuttingDown)),
            None if self.told != Some(state.connected()) => presence(),
            None => return Poll::Pending,
        };
        match update {
            Update::Event(Entry { seq, .. }) => self.seq = seq,
            Update::Presence(connected) => self.told = Some(connected),
            Update::Snapshot(_) => {}
        }
        Poll::Ready(Ok(Some(update)))
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        self.feed.count_stream(self.viewer, -1);
    }
}
