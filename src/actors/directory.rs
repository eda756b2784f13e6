//! The rooms that are in memory, by their codes.

use std::{collections::BTreeMap, mem, sync::Arc};

use parking_lot::Mutex;

use super::{Result, RoomError, live_room::LiveRoom};
use crate::{
    game::{BySeat, RoomCode},
    limits,
};

/// A count of what is in memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census {
    pub rooms: usize,
    pub actors: usize,
    pub streams: usize,
    pub inboxes: usize,
    pub seeks: usize,
    pub tournaments: usize,
}

/// What a room is wanted for. When memory is nearly full, only a move may bring another in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Move,
    Other,
}

#[derive(Default)]
pub struct Directory(Mutex<Index>);

#[derive(Default)]
struct Index {
    rooms: BTreeMap<RoomCode, Arc<LiveRoom>>,
    is_closed: bool,
}

impl Directory {
    /// A room's place in memory, made if need be. Whether there is such a room is not yet known.
    pub fn enter(&self, code: RoomCode, purpose: Purpose) -> Result<Arc<LiveRoom>> {
        let mut state = self.0.lock();
        if state.is_closed {
            return Err(RoomError::ShuttingDown);
        }
        if let Some(room) = state.rooms.get(&code) {
            return Ok(room.clone());
        }
        let limit = match purpose {
            Purpose::Move => limits::ROOMS_IN_MEMORY_FOR_MOVES,
            Purpose::Other => limits::ROOMS_IN_MEMORY,
        };
        if state.rooms.len() >= limit {
            return Err(RoomError::Busy);
        }
        let room = Arc::new(LiveRoom::new(code));
        state.rooms.insert(code, room.clone());
        Ok(room)
    }

    /// A room, if it is in memory.
    pub fn find(&self, code: RoomCode) -> Option<Arc<LiveRoom>> {
        self.0.lock().rooms.get(&code).cloned()
    }

    /// Every room in memory, in the order of their codes.
    pub fn all(&self) -> Vec<Arc<LiveRoom>> {
        self.0.lock().rooms.values().cloned().collect()
    }

    /// Forgets the rooms that are quiet or ended, and that no call, stream or actor holds.
    pub fn forget_unused(&self) {
        self.0.lock().rooms.retain(|_, room| {
            let state = room.state();
            // Other nodes must first be told that its players have left.
            let owes_presence = state.audience.published != Some(BySeat::default());
            Arc::strong_count(room) > 1 || state.is_in_play() || owes_presence
        });
    }

    pub fn check_open(&self) -> Result<()> {
        if self.0.lock().is_closed { Err(RoomError::ShuttingDown) } else { Ok(()) }
    }

    pub fn refuse_calls(&self) {
        self.0.lock().is_closed = true;
    }

    /// Ends every stream, once it has had what was published.
    pub fn end_streams(&self) {
        let rooms = mem::take(&mut self.0.lock().rooms);
        for room in rooms.values() {
            room.change(|state| state.end_of_streams = Some(RoomError::ShuttingDown));
        }
    }

    /// A count of its rooms, and their actors and streams.
    pub fn census(&self) -> Census {
        let rooms = self.all();
        Census {
            rooms: rooms.len(),
            actors: rooms.iter().filter(|room| room.mailbox.lock().is_some()).count(),
            streams: rooms.iter().map(|room| room.state().audience.streams()).sum(),
            ..Census::default()
        }
    }
}
