//! The order of what one session does in one room.
//!
//! A move stays at the front of its room's queue until it is answered. So the next move waits for
//! that answer, and so does the move's own event, which then leaves in the same write.

use std::{
    collections::HashMap,
    sync::{Arc, Weak},
};

use tokio::{
    sync::{Mutex, MutexGuard},
    task::unconstrained,
};

use crate::game::RoomCode;

/// The queue of each room that a session has a move or a subscription in.
#[derive(Default)]
pub struct RoomQueues(HashMap<RoomCode, Weak<Mutex<()>>>);

/// One room's queue. It is first in, first out.
#[derive(Default)]
pub struct RoomQueue(Arc<Mutex<()>>);

impl RoomQueues {
    /// The queue of the room that a request names. Text that is no code gets one to itself.
    pub fn of(&mut self, room_code: &str) -> RoomQueue {
        let Some(code) = RoomCode::parse(room_code) else { return RoomQueue::default() };
        if let Some(queue) = self.0.get(&code).and_then(Weak::upgrade) {
            return RoomQueue(queue);
        }
        // Before the map would grow, it forgets the queues that nothing uses.
        if self.0.len() == self.0.capacity() {
            self.0.retain(|_, queue| queue.strong_count() > 0);
        }
        let queue = RoomQueue::default();
        self.0.insert(code, Arc::downgrade(&queue.0));
        queue
    }
}

impl RoomQueue {
    /// Waits to reach the front, and stays there until the guard is dropped.
    pub async fn reach_front(&self) -> MutexGuard<'_, ()> {
        // A busy task is otherwise made to yield before it joins the queue, and loses its place.
        unconstrained(self.0.lock()).await
    }
}
