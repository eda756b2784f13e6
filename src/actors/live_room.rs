//! A room in memory: what its actor, its readers and its streams share.
//!
//! It outlives its actor. So a stream keeps no actor awake, and does not notice when one crashes.

use parking_lot::{Mutex, MutexGuard};
use tokio::{
    sync::{Notify, futures::Notified},
    time::Instant,
};

use super::{
    RoomError,
    audience::{Audience, Players},
    feed::{Committed, Feed},
    freshness::{CallNumber, Freshness},
    mailbox::Mailbox,
};
use crate::{
    game::{BySeat, Entry, Origin, RoomCode, Stage},
    limits,
    store::{Head, RoomId},
};

/// A room that is in use on this node.
pub struct LiveRoom {
    pub code: RoomCode,
    state: Mutex<RoomState>,
    changed: Notify,
    /// Held by the one reader who is asking the store for all who wait.
    pub(super) reading: tokio::sync::Mutex<()>,
    /// `None` while the room has no actor.
    pub(super) mailbox: Mutex<Option<Mailbox>>,
}

/// The part of a [`LiveRoom`] that changes.
pub struct RoomState {
    /// `None` until the room has been read.
    pub feed: Option<Feed>,
    /// How often the feed has been replaced by one that does not continue it.
    pub generation: u32,
    /// Why streams should end once they have had all of the feed: the room is gone or unreadable, or
    /// the server is stopping.
    pub end_of_streams: Option<RoomError>,
    pub audience: Audience,
    pub freshness: Freshness,
    last_call: Instant,
}

/// What came of offering a feed some entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Publication {
    /// The feed has them now, or had them already.
    Done,
    /// The feed has changed meanwhile, and they do not follow its head.
    Outdated,
}

impl RoomState {
    pub fn committed(&self) -> Option<&Committed> {
        self.feed.as_ref().map(Feed::committed)
    }

    pub fn players(&self) -> Players {
        self.committed().map(|room| room.game.player_keys()).unwrap_or_default()
    }

    /// The seats that have a stream open on any node.
    pub fn connected(&self) -> BySeat<bool> {
        self.audience.connected(self.players())
    }

    /// Notes that the store had the feed's log, and could be read, after the calls `up_to` had arrived.
    pub fn confirm(&mut self, up_to: CallNumber) {
        self.freshness.confirm(up_to);
        self.end_of_streams.take_if(|error| *error != RoomError::ShuttingDown);
    }

    /// Whether it has had a call lately, and its match goes on.
    pub fn is_in_play(&self) -> bool {
        let goes_on = self.feed.as_ref().is_some_and(|feed| feed.end().is_none());
        goes_on && self.end_of_streams.is_none() && self.last_call.elapsed() < limits::ROOM_IDLE
    }
}

impl LiveRoom {
    pub fn new(code: RoomCode) -> Self {
        let state = RoomState {
            feed: None,
            generation: 0,
            end_of_streams: None,
            audience: Audience::default(),
            freshness: Freshness::default(),
            last_call: Instant::now(),
        };
        Self {
            code,
            state: Mutex::new(state),
            changed: Notify::new(),
            reading: tokio::sync::Mutex::default(),
            mailbox: Mutex::default(),
        }
    }

    /// Its state, for reading, or for a change that is no news to its streams.
    pub fn state(&self) -> MutexGuard<'_, RoomState> {
        self.state.lock()
    }

    /// Changes its state, and wakes its streams if that gives them something to say.
    pub fn change<T>(&self, edit: impl FnOnce(&mut RoomState) -> T) -> T {
        let what_streams_see = |state: &RoomState| {
            let seq = state.committed().map(|room| room.head.seq);
            (seq, state.generation, state.end_of_streams, state.connected())
        };
        let mut state = self.state.lock();
        let before = what_streams_see(&state);
        let answer = edit(&mut state);
        let is_news = what_streams_see(&state) != before;
        drop(state);
        if is_news {
            self.changed.notify_waiters();
        }
        answer
    }

    /// Completes at the next change that is news to its streams.
    pub fn changed(&self) -> Notified<'_> {
        self.changed.notified()
    }

    /// Notes that a call has come for the room, and numbers it.
    pub fn number_call(&self) -> CallNumber {
        let mut state = self.state.lock();
        state.last_call = Instant::now();
        state.freshness.number_call()
    }

    /// Adds committed entries that follow `after`, and lead to `next`. The calls `up_to` had
    /// arrived when the store was asked.
    pub fn publish(
        &self,
        after: Head,
        entries: Vec<Entry>,
        next: Committed,
        up_to: CallNumber,
    ) -> Publication {
        self.change(|state| {
            let feed = state.feed.as_mut().expect("entries follow a log that has been read");
            let head = feed.committed().head;
            if head == after {
                feed.extend(entries, next);
            } else if head.seq < next.head.seq {
                return Publication::Outdated;
            }
            state.confirm(up_to);
            Publication::Done
        })
    }

    pub fn is_watched(&self) -> bool {
        self.state.lock().audience.streams() > 0
    }

    /// The room's id, if it is listed for quick match and its host is waiting on a stream.
    pub fn waiting_room(&self) -> Option<RoomId> {
        let state = self.state.lock();
        let room = state.committed()?;
        let is_waiting = room.game.setup().origin == Origin::Listed
            && room.game.phase().stage() == Stage::Waiting
            && state.audience.here(state.players()).one;
        is_waiting.then_some(room.id)
    }
}
