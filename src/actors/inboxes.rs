//! The inboxes that are open on this node, and which of them each notice concerns.
//!
//! A notice of a move names only its room, so an inbox signs up for each room that it follows. A
//! room that it does not follow yet reaches it by a notice that names its player.

use std::{collections::BTreeMap, mem, sync::Arc};

use parking_lot::Mutex;
use tokio::sync::Notify;

use super::{Result, RoomError};
use crate::{
    game::{ProfileId, RoomCode},
    limits,
};

/// The `seq` of a room that must be read whatever is known of it.
pub const UNKNOWN_SEQ: u32 = u32::MAX;

#[derive(Default)]
pub struct Inboxes(Mutex<Index>);

#[derive(Default)]
struct Index {
    by_player: BTreeMap<ProfileId, Vec<Arc<Slot>>>,
    by_room: BTreeMap<RoomCode, Vec<Arc<Slot>>>,
    is_closed: bool,
}

/// Where one inbox's hints gather until it takes them. A slow reader has no queue to overflow.
#[derive(Default)]
pub struct Slot {
    hints: Mutex<Hints>,
    has_hints: Notify,
}

/// What an inbox should look at.
#[derive(Default)]
pub struct Hints {
    /// Rooms, each with the `seq` that it may have reached.
    pub rooms: BTreeMap<RoomCode, u32>,
    /// Whether any notice may have been missed.
    pub is_unsure: bool,
    pub is_shutting_down: bool,
}

impl Slot {
    /// Waits until it is woken, and takes its hints. There are none if only its token is in doubt.
    pub async fn take(&self) -> Hints {
        self.has_hints.notified().await;
        mem::take(&mut *self.hints.lock())
    }

    fn hint(&self, edit: impl FnOnce(&mut Hints)) {
        edit(&mut self.hints.lock());
        self.has_hints.notify_one();
    }

    fn hint_at_room(&self, code: RoomCode, seq: u32) {
        self.hint(|hints| {
            if hints.rooms.len() >= limits::INBOX_ROOMS as usize {
                hints.is_unsure = true;
                return;
            }
            let highest = hints.rooms.entry(code).or_default();
            *highest = seq.max(*highest);
        });
    }
}

impl Inboxes {
    /// A slot for a new inbox of a player's.
    pub fn open(&self, player: ProfileId) -> Result<Arc<Slot>> {
        let mut index = self.0.lock();
        if index.is_closed {
            return Err(RoomError::ShuttingDown);
        }
        let slots = index.by_player.entry(player).or_insert_with(|| Vec::with_capacity(1));
        if slots.len() >= limits::STREAMS_PER_CALLER as usize {
            return Err(RoomError::TooManyStreams);
        }
        let slot = Arc::new(Slot::default());
        slots.push(slot.clone());
        Ok(slot)
    }

    pub fn close(&self, player: ProfileId, slot: &Arc<Slot>) {
        remove(&mut self.0.lock().by_player, player, slot);
    }

    /// Has a slot hear of a room's moves.
    pub fn follow(&self, code: RoomCode, slot: &Arc<Slot>) {
        let mut index = self.0.lock();
        let slots = index.by_room.entry(code).or_insert_with(|| Vec::with_capacity(1));
        if !slots.iter().any(|other| Arc::ptr_eq(other, slot)) {
            slots.push(slot.clone());
        }
    }

    pub fn stop_following(&self, code: RoomCode, slot: &Arc<Slot>) {
        remove(&mut self.0.lock().by_room, code, slot);
    }

    pub fn hear_of_move(&self, code: RoomCode, seq: u32) {
        let index = self.0.lock();
        index
            .by_room
            .get(&code)
            .into_iter()
            .flatten()
            .for_each(|slot| slot.hint_at_room(code, seq));
    }

    pub fn hear_of_room(&self, code: RoomCode, player: ProfileId) {
        self.for_each_of(player, |slot| slot.hint_at_room(code, UNKNOWN_SEQ));
    }

    /// Wakes a player's inboxes, so that each has its token checked.
    pub fn wake(&self, player: ProfileId) {
        self.for_each_of(player, |slot| slot.hint(|_| ()));
    }

    /// Has every inbox read all of its rooms again.
    pub fn doubt_all(&self) {
        let index = self.0.lock();
        index.by_player.values().flatten().for_each(|slot| slot.hint(|it| it.is_unsure = true));
    }

    /// Ends every inbox, and refuses any more.
    pub fn end_all(&self) {
        let mut index = self.0.lock();
        index.is_closed = true;
        index
            .by_player
            .values()
            .flatten()
            .for_each(|slot| slot.hint(|it| it.is_shutting_down = true));
    }

    pub fn count(&self) -> usize {
        self.0.lock().by_player.values().map(Vec::len).sum()
    }

    fn for_each_of(&self, player: ProfileId, act: impl Fn(&Arc<Slot>)) {
        self.0.lock().by_player.get(&player).into_iter().flatten().for_each(act);
    }
}

fn remove<K: Ord>(index: &mut BTreeMap<K, Vec<Arc<Slot>>>, key: K, slot: &Arc<Slot>) {
    let Some(slots) = index.get_mut(&key) else { return };
    slots.retain(|other| !Arc::ptr_eq(other, slot));
    if slots.is_empty() {
        index.remove(&key);
    }
}
