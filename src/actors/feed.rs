//! What a room's streams read: its committed log, and who is connected.
//!
//! A stream is a cursor over the log, so a slow reader has no queue to overflow. The feed outlives
//! its actor: streams keep no actor awake, and do not notice when one crashes.

use std::{collections::HashMap, mem::replace, sync::Arc, task::Poll};

use parking_lot::Mutex;
use tokio::sync::Notify;

use super::{Result, RoomError, Snapshot};
use crate::game::{BySeat, Entry, Event, PlayerKey, REMATCH_WINDOW, RoomCode, Seat, Time};
use crate::{limits, store::Held};

#[derive(Default)]
pub struct Feed {
    state: Mutex<State>,
    changed: Notify,
}

#[derive(Default)]
struct State {
    log: Vec<Entry>,
    players: BySeat<Option<PlayerKey>>,
    /// Spectators count too, since one may yet take a seat.
    open_streams: HashMap<PlayerKey, u32>,
    streams: usize,
    /// The seats with a stream open on this node, and on another.
    here: BySeat<bool>,
    elsewhere: BySeat<bool>,
    /// The number and time of the event that ended the match.
    ended: Option<(u32, Time)>,
    closed: bool,
}

impl State {
    fn connected(&self) -> BySeat<bool> {
        BySeat::from_fn(|seat| self.here[seat] || self.elsewhere[seat])
    }

    fn see_who_is_here(&mut self) {
        let is_here = |key| key == PlayerKey::COMPUTER || self.open_streams.contains_key(&key);
        self.here = BySeat::from_fn(|seat| self.players[seat].is_some_and(is_here));
    }

    /// The number of the last event that a stream owes its viewer, once that is known.
    fn last_seq(&self, await_rematch: bool) -> Option<u32> {
        if !await_rematch {
            return self.ended.map(|(seq, _)| seq);
        }
        let started =
            self.log.last().filter(|entry| matches!(entry.event, Event::RematchStarted { .. }));
        started.map(|entry| entry.seq)
    }
}

impl Feed {
    /// Adds those of `entries` that are new.
    pub fn publish(&self, entries: Vec<Entry>) {
        self.change(|state| {
            let known = state.log.len();
            for entry in entries.into_iter().filter(|entry| entry.seq as usize > known) {
                match &entry.event {
                    Event::PlayerJoined { seat, player, .. } => {
                        state.players[*seat] = Some(player.key);
                        state.see_who_is_here();
                    }
                    Event::MatchEnded { .. } => state.ended = Some((entry.seq, entry.time)),
                    _ => {}
                }
                state.log.push(entry);
            }
            state.log.len() > known
        });
    }

    /// Ends the streams, once each has had what was published.
    pub fn close(&self) {
        self.change(|state| !replace(&mut state.closed, true));
    }

    pub fn connected(&self) -> BySeat<bool> {
        self.state.lock().connected()
    }

    pub fn set_elsewhere(&self, seats: BySeat<bool>) {
        self.change(|state| replace(&mut state.elsewhere, seats) != seats);
    }

    pub fn held(&self, code: RoomCode) -> Held {
        let state = self.state.lock();
        Held { code, seq: state.log.len() as u32, connected: state.here }
    }

    pub fn seat_of(&self, player: PlayerKey) -> Option<Seat> {
        self.state.lock().players.find(|&seated| seated == Some(player))
    }

    /// Spectators have a limit of their own, so they never crowd out a player.
    pub fn has_space_for(&self, viewer: Option<PlayerKey>) -> bool {
        let is_player = viewer.is_some_and(|viewer| self.seat_of(viewer).is_some());
        let state = self.state.lock();
        let open = |key: Option<PlayerKey>| {
            key.and_then(|key| state.open_streams.get(&key)).copied().unwrap_or(0)
        };
        let spectators =
            state.streams - (open(state.players.one) + open(state.players.two)) as usize;
        open(viewer) < limits::STREAMS_PER_CALLER
            && (is_player || spectators < limits::SPECTATORS_PER_ROOM)
    }

    pub fn streams(&self) -> usize {
        self.state.lock().streams
    }

    pub fn is_watched(&self) -> bool {
        self.streams() > 0
    }

    /// Whether there is such a room, and its match goes on.
    pub fn is_live(&self) -> bool {
        let state = self.state.lock();
        !state.log.is_empty() && state.ended.is_none()
    }

    /// Whether its creator is still alone, and connected.
    pub fn has_waiter(&self) -> bool {
        let state = self.state.lock();
        state.players.two.is_none() && state.ended.is_none() && state.here.one
    }

    /// `now` is the room as the feed has it.
    pub fn subscribe(self: &Arc<Self>, watch: Watch, now: Snapshot) -> Subscription {
        self.count_stream(watch.viewer, 1);
        let replay_ends = now.view.seq;
        let snapshot = || Box::new(Snapshot { connected: self.connected(), ..now });
        Subscription {
            feed: self.clone(),
            viewer: watch.viewer,
            await_rematch: watch.await_rematch,
            snapshot: watch.after.is_none().then(snapshot),
            seq: watch.after.unwrap_or(replay_ends),
            replay_ends,
            told: None,
        }
    }

    fn count_stream(&self, viewer: Option<PlayerKey>, change: i32) {
        self.change(|state| {
            state.streams = state.streams.saturating_add_signed(change as isize);
            let Some(viewer) = viewer else { return false };
            let before = state.connected();
            let open =
                state.open_streams.remove(&viewer).unwrap_or(0).saturating_add_signed(change);
            if open > 0 {
                state.open_streams.insert(viewer, open);
            }
            state.see_who_is_here();
            state.connected() != before
        });
    }

    /// Wakes the streams if `edit` says that there is news for them.
    fn change(&self, edit: impl FnOnce(&mut State) -> bool) {
        let is_news = edit(&mut self.state.lock());
        if is_news {
            self.changed.notify_waiters();
        }
    }
}

/// How to follow a room.
#[derive(Clone, Copy, Default)]
pub struct Watch {
    pub viewer: Option<PlayerKey>,
    /// Start just after this event, rather than from a snapshot.
    pub after: Option<u32>,
    pub await_rematch: bool,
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
    viewer: Option<PlayerKey>,
    await_rematch: bool,
    snapshot: Option<Box<Snapshot>>,
    seq: u32,
    /// The first presence follows this event.
    replay_ends: u32,
    /// The presence that the viewer last heard of.
    told: Option<BySeat<bool>>,
}

impl Subscription {
    /// When to stop waiting for a rematch, once that is all that is left to wait for.
    pub fn gives_up_at(&self) -> Option<Time> {
        self.feed.state.lock().ended.map(|(_, time)| time + REMATCH_WINDOW)
    }

    /// The number of the last event that the viewer has.
    pub fn seq(&self) -> u32 {
        self.seq
    }

    /// `None` once the viewer has seen the match end, or its rematch start. Cancelling it loses nothing.
    pub async fn next(&mut self) -> Result<Option<Update>> {
        if let Some(snapshot) = self.snapshot.take() {
            return Ok(Some(Update::Snapshot(snapshot)));
        }
        let feed = self.feed.clone();
        loop {
            // Made before looking, so that no change slips in between.
            let changed = feed.changed.notified();
            if let Poll::Ready(update) = self.poll_feed() {
                return update;
            }
            changed.await;
        }
    }

    fn poll_feed(&mut self) -> Poll<Result<Option<Update>>> {
        let state = self.feed.state.lock();
        let last_seq = state.last_seq(self.await_rematch);
        let is_done = last_seq.is_some_and(|last| self.seq >= last.max(self.replay_ends));
        let presence = || Update::Presence(state.connected());
        let update = match state.log.get(self.seq as usize) {
            _ if self.told.is_none() && self.seq >= self.replay_ends => presence(),
            _ if is_done => return Poll::Ready(Ok(None)),
            Some(entry) => Update::Event(entry.clone()),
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
