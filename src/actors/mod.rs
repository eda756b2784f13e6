//! The running rooms: one actor for each match, under a supervisor.
//!
//! [`Rooms`] is the way in. A call goes straight to its room's actor, and passes through the
//! supervisor only when that has to be woken.

mod directory;
mod error;
mod feed;
mod lobby;
mod message;
mod referee;
mod room;
mod supervisor;
#[cfg(test)]
pub mod tests;
mod timekeeper;

use std::{sync::Arc, time::Duration};

use parking_lot::Mutex;
use ractor::{Actor, ActorRef};
use tokio::{
    sync::{oneshot, watch},
    time::timeout,
};
use tokio_util::task::AbortOnDropHandle;
use tracing::Span;

pub use self::{
    directory::Census,
    error::RoomError,
    feed::{Subscription, Update, Watch},
};
use self::{
    directory::Directory,
    message::{Reply, Request},
    supervisor::{Supervise, Supervisor},
};
use crate::{
    clock::Clock,
    game::{Attempt, BySeat, Code, Command, PlayerKey, RoomCode, Time, View},
    limits,
    random::Random,
    store::{Store, StoreError},
};

pub type Result<T> = std::result::Result<T, RoomError>;

/// All that the actors know of the outside, so that a test can replace any of it.
pub struct World {
    pub store: Arc<dyn Store>,
    pub clock: Arc<dyn Clock>,
    pub random: Random,
}

/// What one server's actors have in common.
struct Shared {
    world: World,
    directory: Directory,
    /// When the service last came back from an outage.
    back_at: Mutex<Time>,
    /// Whether the last pulse reached the store.
    storage_is_up: watch::Sender<bool>,
}

/// A room at one moment, as one caller sees it.
#[derive(Debug)]
pub struct Snapshot {
    pub code: RoomCode,
    pub view: View,
    pub connected: BySeat<bool>,
    pub now: Time,
}

/// The door to every room.
#[derive(Clone)]
pub struct Rooms {
    shared: Arc<Shared>,
    supervisor: ActorRef<Supervise>,
}

/// Owns the actors: they stop when it is dropped.
pub struct Running {
    pub rooms: Rooms,
    timekeeper: AbortOnDropHandle<()>,
}

impl Running {
    /// With `keep_ended`, matches are deleted that long after their end.
    pub async fn start(
        world: World,
        keep_ended: Option<Duration>,
    ) -> std::result::Result<Self, StoreError> {
        let back_at = Mutex::new(world.store.pulse().await?);
        let (directory, storage_is_up) = (Directory::default(), watch::Sender::new(true));
        let shared = Arc::new(Shared { world, directory, back_at, storage_is_up });
        let (supervisor, _) = Actor::spawn(None, Supervisor(shared.clone()), ())
            .await
            .expect("an unnamed actor whose start cannot fail");
        let rooms = Rooms { shared, supervisor };
        let timekeeper =
            AbortOnDropHandle::new(tokio::spawn(timekeeper::run(rooms.clone(), keep_ended)));
        Ok(Self { rooms, timekeeper })
    }

    /// Refuses new calls, finishes those that were accepted, ends the streams and closes the store.
    pub async fn shut_down(self) {
        let Rooms { shared, supervisor } = &self.rooms;
        self.timekeeper.abort();
        shared.directory.refuse_calls();
        _ = supervisor.drain_and_wait(Some(limits::SHUTDOWN_STEP)).await;
        shared.directory.end_streams();
        _ = timeout(limits::SHUTDOWN_STEP, shared.world.store.close()).await;
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.rooms.supervisor.stop(None);
        self.rooms.shared.directory.end_streams();
    }
}

impl Rooms {
    pub fn world(&self) -> &World {
        &self.shared.world
    }

    pub fn census(&self) -> Census {
        self.shared.directory.census()
    }

    pub fn storage_is_up(&self) -> watch::Receiver<bool> {
        self.shared.storage_is_up.subscribe()
    }

    /// The store, for what needs no room's actor. Refused once shutdown has begun.
    pub fn store(&self) -> Result<&dyn Store> {
        self.shared.directory.check_open()?;
        Ok(&*self.world().store)
    }

    pub async fn abort(&self, code: RoomCode) -> Result<Snapshot> {
        self.call(code, |reply| Request::Abort { reply }).await
    }

    pub async fn look(&self, code: RoomCode, viewer: Option<PlayerKey>) -> Result<Snapshot> {
        self.call(code, |reply| Request::Look { viewer, reply }).await
    }

    pub async fn play(
        &self,
        code: RoomCode,
        player: PlayerKey,
        command: Command,
    ) -> Result<Snapshot> {
        self.call(code, |reply| Request::Play { player, command, reply }).await
    }

    /// Like [`Rooms::play`], without the cost of a snapshot.
    pub async fn guess(
        &self,
        code: RoomCode,
        player: PlayerKey,
        guess: Code,
        turn: Option<u32>,
    ) -> Result<Attempt> {
        self.call(code, |reply| Request::Guess { player, guess, turn, reply }).await
    }

    /// The new room, once both players have asked.
    pub async fn rematch(&self, code: RoomCode, player: PlayerKey) -> Result<Option<RoomCode>> {
        let asked = self.play(code, player, Command::Rematch(self.world().room_code())).await?;
        Ok(asked.view.rematch.room)
    }

    pub async fn watch(&self, code: RoomCode, watch: Watch) -> Result<Subscription> {
        self.call(code, |reply| Request::Watch { watch, reply }).await
    }

    async fn call<T>(
        &self,
        code: RoomCode,
        request: impl FnOnce(Reply<T>) -> Request,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        let trace = Span::current();
        if let Err(asleep) = self.shared.directory.deliver(code, request(reply.into()), &trace) {
            let waking = self.supervisor.cast(Supervise::Wake(code, Box::new(asleep), trace));
            waking.map_err(|_| RoomError::ShuttingDown)?;
        }
        answer.await.unwrap_or(Err(RoomError::Crashed))
    }
}

impl Shared {
    /// Tells the store that we are alive. Watched rooms settle any outage that this reveals.
    async fn pulse(&self) -> Result<()> {
        let pulsed = self.world.store.pulse().await;
        self.storage_is_up.send_if_modified(|up| std::mem::replace(up, pulsed.is_ok()) != *up);
        let back_at = pulsed?;
        if std::mem::replace(&mut *self.back_at.lock(), back_at) < back_at {
            tracing::warn!("back from an outage: running clocks get more time");
            self.directory.feeds().into_iter().for_each(|(code, _)| self.directory.revisit(code));
        }
        Ok(())
    }
}
