//! The running rooms, and everything that happens without a caller.
//!
//! [`Rooms`] is the way in. A room in use is a [`live_room`] in the [`directory`]. Readers and
//! streams share its committed state, and need no actor. A change goes through the room's
//! [`mailbox`] to its actor, whose [`referee`] decides, commits and publishes it.

mod alarms;
mod audience;
mod background;
mod catch_up;
mod consumer;
mod directory;
mod error;
mod feed;
mod freshness;
mod histories;
mod live_room;
mod mailbox;
mod matchmaker;
mod message;
mod peers;
mod referee;
mod retention;
mod room_actor;
mod rooms;
mod subscription;
mod supervisor;
#[cfg(test)]
pub mod tests;
mod uptime;
mod worklist;
mod world;

use std::{sync::Arc, time::Duration};

use ractor::Actor;
use tokio::time::timeout;
use tokio_util::task::AbortOnDropHandle;

pub use self::{
    directory::Census,
    error::RoomError,
    matchmaker::{Finder, Matchmaker},
    retention::RETENTION,
    rooms::{Rooms, Snapshot},
    subscription::{Subscription, Update, Watch},
    uptime::Status,
    world::World,
};
use self::{
    directory::Directory, histories::Histories, supervisor::Supervisor, uptime::UptimeKeeper,
    worklist::Worklist,
};
use crate::{
    batcher::{self, Batcher},
    limits, store,
};

pub type Result<T> = std::result::Result<T, RoomError>;

/// What one server's actors and tasks have in common.
struct Shared {
    world: Arc<World>,
    directory: Directory,
    uptime: UptimeKeeper,
    histories: Histories,
    /// Callers who wait for the history to be checked against the store.
    history_checks: Batcher<(), store::Result<()>>,
    /// Watched rooms whose streams may be behind the store.
    behind: Worklist,
}

/// The owner of the actors and the background tasks. They stop when it is dropped.
pub struct Running {
    pub rooms: Rooms,
    pub matchmaker: Matchmaker,
    background: AbortOnDropHandle<()>,
}

impl Running {
    /// Starts them. With `keep_ended`, matches are deleted that long after their end.
    pub async fn start(world: Arc<World>, keep_ended: Option<Duration>) -> store::Result<Self> {
        let (history_checks, checks_asked) = batcher::queue(limits::READ_BATCH, Duration::ZERO);
        let shared = Arc::new(Shared {
            history_checks,
            histories: Histories::load(&world).await?,
            uptime: UptimeKeeper::start(&world).await?,
            directory: Directory::default(),
            behind: Worklist::default(),
            world: world.clone(),
        });
        let (supervisor, _) = Actor::spawn(None, Supervisor(shared.clone()), ())
            .await
            .expect("an unnamed actor whose start cannot fail");
        let rooms = Rooms { shared, supervisor };
        let background = tokio::spawn(background::run(rooms.clone(), checks_asked, keep_ended));
        let background = AbortOnDropHandle::new(background);
        Ok(Self { rooms, matchmaker: Matchmaker::start(world), background })
    }

    /// Refuses new calls, finishes those that were accepted, ends the streams and closes the store.
    pub async fn shut_down(self) {
        let Rooms { shared, supervisor } = &self.rooms;
        shared.directory.refuse_calls();
        _ = supervisor.drain_and_wait(Some(limits::SHUTDOWN_STEP)).await;
        self.background.abort();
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
