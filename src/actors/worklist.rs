//! Rooms that need attention from a background task.

use std::{collections::BTreeSet, mem};

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::game::RoomCode;

/// A set of rooms, so it is never larger than the rooms in memory.
#[derive(Default)]
pub struct Worklist {
    rooms: Mutex<BTreeSet<RoomCode>>,
    has_rooms: Notify,
}

impl Worklist {
    pub fn add(&self, code: RoomCode) {
        self.rooms.lock().insert(code);
        self.has_rooms.notify_one();
    }

    /// Waits until rooms have been added, and takes them all.
    pub async fn take(&self) -> Vec<RoomCode> {
        self.has_rooms.notified().await;
        mem::take(&mut *self.rooms.lock()).into_iter().collect()
    }
}
