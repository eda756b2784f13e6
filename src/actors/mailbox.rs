//! The way to a room's actor, and the bounds on what may wait for it.

use std::sync::Arc;

use ractor::{ActorRef, MessagingErr};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{
    RoomError,
    live_room::LiveRoom,
    message::{Call, Request},
};
use crate::{game::BySeat, limits};

/// A room's actor, and the free places in its queue.
pub struct Mailbox {
    actor: ActorRef<QueuedCall>,
    players_places: BySeat<Arc<Semaphore>>,
    others_places: Arc<Semaphore>,
}

/// A room actor's one message.
pub struct QueuedCall {
    pub call: Call,
    /// Its place in the queue. It travels with the call, because a caller who hangs up does not
    /// take their request back.
    pub place: OwnedSemaphorePermit,
}

/// What came of handing a call to a room.
#[must_use]
pub enum Delivery {
    Queued,
    /// The queue is full, and the caller has been told.
    Refused,
    /// The room has no actor, so here is the call back.
    Asleep(Box<Call>),
}

impl Mailbox {
    pub fn of(actor: ActorRef<QueuedCall>) -> Self {
        let places = |count| Arc::new(Semaphore::new(count));
        Self {
            actor,
            players_places: BySeat::from_fn(|_| places(limits::CALLS_QUEUED_PER_PLAYER)),
            others_places: places(limits::CALLS_QUEUED_PER_ROOM),
        }
    }

    /// Whether no call is queued or running. Each holds a permit, and so its semaphore.
    fn is_empty(&self) -> bool {
        let queues = [&self.players_places.one, &self.players_places.two, &self.others_places];
        queues.into_iter().all(|places| Arc::strong_count(places) == 1)
    }
}

impl LiveRoom {
    /// Queues a call for the room's actor.
    pub fn deliver(&self, call: Call) -> Delivery {
        let seat = match call.request {
            Request::Play { player, .. } => self.state().players().find(|&key| key == Some(player)),
            Request::Abort | Request::Settle | Request::Alarm => None,
        };
        let mailbox = self.mailbox.lock();
        let Some(mailbox) = &*mailbox else { return Delivery::Asleep(Box::new(call)) };
        let places = seat.map_or(&mailbox.others_places, |seat| &mailbox.players_places[seat]);
        let Ok(place) = places.clone().try_acquire_owned() else {
            _ = call.reply.send(Err(RoomError::Busy));
            return Delivery::Refused;
        };
        match mailbox.actor.cast(QueuedCall { call, place }) {
            Err(MessagingErr::SendErr(queued)) => Delivery::Asleep(Box::new(queued.call)),
            _ => Delivery::Queued,
        }
    }

    /// Stops the actor of a room that is quiet or ended, unless it still has work.
    pub fn retire_idle_actor(&self) {
        if self.state().is_in_play() {
            return;
        }
        if let Some(mailbox) = self.mailbox.lock().take_if(|mailbox| mailbox.is_empty()) {
            mailbox.actor.stop(None);
        }
    }
}
