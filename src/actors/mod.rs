//! The running rooms, and everything that happens without a caller.
//!
//! [`Rooms`] is the way in. A room in use is a [`live_room`] in the [`directory`]. Readers and
//! streams share its committed state, and need no actor. A change goes through the room's
//! [`mailbox`] to its actor, whose [`referee`] decides, commits and publishes it.
//!
//! What spans rooms is here too. The [`matchmaker`] pairs strangers, an [`inbox`] follows one
//! player's rooms, [`ratings`] follow from results, and [`tournaments`] open rooms of their own.

mod alarms;
mod audience;
mod background;
mod catch_up;
mod computer;
mod consumer;
mod directory;
mod error;
mod feed;
mod freshness;
mod histories;
mod inbox;
mod inboxes;
mod live_room;
mod mailbox;
mod matchmaker;
mod message;
mod notices;
mod peers;
mod ratings;
mod referee;
mod retention;
mod room_actor;
mod rooms;
mod roster;
mod snapshot;
mod subscription;
mod supervisor;
mod sweeps;
#[cfg(test)]
pub mod tests;
mod tournaments;
mod uptime;
mod worklist;
mod world;

use std::sync::{Arc, atomic::AtomicU64};

use ractor::Actor;
use rand::RngExt;
use tokio::time::timeout;
use tokio_util::task::AbortOnDropHandle;

pub use self::{
    directory::Census,
    error::RoomError,
    inbox::Inbox,
    matchmaker::{Finder, Found, Matchmaker, Search, SearchNews},
    retention::{RETENTION, Retention},
    rooms::Rooms,
    roster::Roster,
    snapshot::Snapshot,
    subscription::{Subscription, Update, Watch},
    tournaments::{
        Standings as TournamentStandings, TournamentError, TournamentSubscription, Tournaments,
    },
    uptime::Status,
    world::World,
};
use self::{
    directory::Directory, histories::Histories, inboxes::Inboxes, matchmaker::Queue,
    supervisor::Supervisor, tournaments::LiveTournaments, uptime::UptimeKeeper, worklist::Worklist,
};
use crate::{
    batcher::{self, Batcher},
    game::EndReason,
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
    roster: Arc<Roster>,
    inboxes: Inboxes,
    /// Who waits for the matchmaker.
    queue: Queue,
    tournaments: LiveTournaments,
    computer: computer::Computer,
    /// How many matches this node has ended, in the order of [`EndReason::ALL`].
    endings: [AtomicU64; EndReason::ALL.len()],
}

/// The owner of the actors and the background tasks. They stop when it is dropped.
pub struct Running {
    pub rooms: Rooms,
    pub matchmaker: Matchmaker,
    pub roster: Arc<Roster>,
    background: AbortOnDropHandle<()>,
}

impl Running {
    /// Starts them. With no `retention`, matches and tournaments are kept for ever.
    pub async fn start(world: Arc<World>, retention: Option<Retention>) -> store::Result<Self> {
        let (history_checks, checks_asked) =
            batcher::queue(limits::READ_BATCH, batcher::BatchStart::AtOnce);
        let shared = Arc::new(Shared {
            history_checks,
            histories: Histories::load(&world).await?,
            uptime: UptimeKeeper::start(&world).await?,
            directory: Directory::default(),
            behind: Worklist::default(),
            roster: Roster::new(world.clone()),
            inboxes: Inboxes::default(),
            queue: Queue::new(world.random.draw(|rng| rng.random())),
            tournaments: LiveTournaments::default(),
            computer: computer::Computer::default(),
            endings: Default::default(),
            world: world.clone(),
        });
        let listener = Arc::downgrade(&shared);
        world.store.listen(move |notice| _ = listener.upgrade().map(|shared| shared.hear(notice)));
        let (supervisor, _) = Actor::spawn(None, Supervisor(shared.clone()), ())
            .await
            .expect("an unnamed actor whose start cannot fail");
        let rooms = Rooms { shared, supervisor };
        let background = tokio::spawn(background::run(rooms.clone(), checks_asked, retention));
        let background = AbortOnDropHandle::new(background);
        let (matchmaker, roster) = (Matchmaker(rooms.clone()), rooms.shared.roster.clone());
        Ok(Self { rooms, matchmaker, roster, background })
    }

    /// Refuses new calls, finishes those that were accepted, ends the streams and closes the store.
    pub async fn shut_down(self) {
        let Rooms { shared, supervisor } = &self.rooms;
        shared.directory.refuse_calls();
        _ = supervisor.drain_and_wait(Some(limits::SHUTDOWN_STEP)).await;
        self.background.abort();
        shared.end_streams();
        _ = timeout(limits::SHUTDOWN_STEP, shared.world.store.close()).await;
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.rooms.supervisor.stop(None);
        self.rooms.shared.end_streams();
    }
}
