//! The tournaments that one node has in memory.

use std::{collections::BTreeMap, sync::Arc};

use parking_lot::Mutex;
use ractor::ActorRef;
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore, watch},
    time::Instant,
};

use super::actor::Message;
use crate::{
    actors::{Result, RoomError},
    game::{
        PlayerKey,
        tournament::{Place, TournamentCode},
    },
    limits,
    store::StoredTournament,
    tally::{Counted, Tally},
};

/// A tournament as of one head, with its players in order. It never changes.
#[derive(Debug)]
pub struct Standings {
    pub stored: Arc<StoredTournament>,
    /// Best first.
    pub places: Vec<Place>,
}

/// A tournament in memory: the way to its actor, and what its streams read.
pub struct LiveTournament {
    pub code: TournamentCode,
    pub(in crate::actors) actor: Mutex<Option<ActorRef<Message>>>,
    /// What its actor last read or wrote. Only the actor sets it.
    pub(super) latest: watch::Sender<Option<Arc<Standings>>>,
    /// When the last call was queued for it.
    called_at: Mutex<Instant>,
    /// The free places in its actor's queue.
    queue_places: Arc<Semaphore>,
    entrants_streams: Arc<Tally<PlayerKey>>,
    spectators_streams: Arc<Tally<PlayerKey>>,
}

/// The tournaments in memory, by their codes.
#[derive(Default)]
pub struct LiveTournaments(Mutex<BTreeMap<TournamentCode, Arc<LiveTournament>>>);

impl LiveTournament {
    fn new(code: TournamentCode) -> Self {
        let per_caller = limits::STREAMS_PER_CALLER as usize;
        Self {
            code,
            actor: Mutex::new(None),
            latest: watch::Sender::new(None),
            called_at: Mutex::new(Instant::now()),
            queue_places: Arc::new(Semaphore::new(limits::CALLS_QUEUED_PER_ROOM)),
            entrants_streams: Tally::new(usize::MAX, per_caller),
            spectators_streams: Tally::new(limits::SPECTATORS_PER_ROOM, per_caller),
        }
    }

    /// Lets the streams see a tournament that is in the store, unless they have it already.
    pub(super) fn publish(&self, stored: Arc<StoredTournament>) -> Arc<Standings> {
        let known = self.latest.borrow().clone();
        if let Some(known) = known.filter(|known| known.stored.head == stored.head) {
            return known;
        }
        let standings = Arc::new(Standings { places: stored.tournament.standings(), stored });
        self.latest.send_replace(Some(standings.clone()));
        standings
    }

    /// A place in its actor's queue, for a call.
    pub(super) fn take_a_place(&self) -> Result<OwnedSemaphorePermit> {
        *self.called_at.lock() = Instant::now();
        self.queue_places.clone().try_acquire_owned().map_err(|_| RoomError::Busy)
    }

    pub(super) fn called_at(&self) -> Instant {
        *self.called_at.lock()
    }

    /// Counts a stream. Entrants' are counted apart, so that no crowd can keep one out.
    pub(super) fn count_stream(
        &self,
        viewer: Option<PlayerKey>,
        is_an_entrant: bool,
    ) -> Result<Counted<PlayerKey>> {
        let streams = if is_an_entrant { &self.entrants_streams } else { &self.spectators_streams };
        streams.open(viewer).map_err(|_| RoomError::TooManyStreams)
    }
}

impl Drop for LiveTournament {
    /// Stops the actor. It has no call left, since each call holds its tournament.
    fn drop(&mut self) {
        self.actor.lock().take().inspect(|actor| actor.stop(None));
    }
}

impl LiveTournaments {
    /// A tournament's place in memory, made if need be.
    pub(super) fn enter(&self, code: TournamentCode) -> Result<Arc<LiveTournament>> {
        let mut all = self.0.lock();
        if all.len() >= limits::TOURNAMENTS_IN_MEMORY && !all.contains_key(&code) {
            return Err(RoomError::Busy);
        }
        Ok(all.entry(code).or_insert_with(|| Arc::new(LiveTournament::new(code))).clone())
    }

    pub(super) fn find(&self, code: TournamentCode) -> Option<Arc<LiveTournament>> {
        self.0.lock().get(&code).cloned()
    }

    /// Forgets the tournaments that have had no call for a while, and that no call or stream holds.
    pub(in crate::actors) fn forget_unused(&self) {
        self.0.lock().retain(|_, live| {
            Arc::strong_count(live) > 1 || live.called_at().elapsed() < limits::ROOM_IDLE
        });
    }

    pub(in crate::actors) fn count(&self) -> usize {
        self.0.lock().len()
    }
}
