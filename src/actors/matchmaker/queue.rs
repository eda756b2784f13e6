//! Who waits for this node's matchmaker.

use std::collections::{BTreeMap, VecDeque};

use parking_lot::Mutex;
use ractor::ActorRef;
use tokio::sync::{oneshot, watch};

use super::{Finder, Found, MakeARound};
use crate::{
    actors::{Result, RoomError},
    game::{ProfileId, RoomCode, Seek, Setup},
    limits,
    store::SeekId,
};

type Reply = oneshot::Sender<Result<Found>>;

pub struct Queue {
    /// What marks this node's rows among the seeks. It is new at each start.
    pub(super) node: i64,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    finders: VecDeque<(Finder, Reply)>,
    seekers: BTreeMap<SeekId, (Seeker, watch::Sender<SeekProgress>)>,
    actor: Option<ActorRef<MakeARound>>,
    /// Whether the actor has been asked for a round that it has not begun.
    is_woken: bool,
    /// Whether the store had no seek when it was last read. Otherwise some may need clearing away.
    store_is_tidy: bool,
    is_closed: bool,
}

/// A seek whose stream is on this node.
#[derive(Clone)]
pub(super) struct Seeker {
    pub seek: Seek,
    /// What its room opens with, if this node pairs it with another seek.
    pub setup: Setup,
    /// Whether its stream has closed. It is kept until the store is known to have no row for it.
    pub has_left: bool,
}

/// How a seek is going.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct SeekProgress {
    /// The seeks that are open on every node. It is 0 until this one is stored.
    pub seekers: u32,
    /// The room to go to, or why the seek is over.
    pub outcome: Option<Result<RoomCode>>,
    /// How often the seeker's token has been in doubt.
    pub doubts: u32,
}

impl Queue {
    pub fn new(node: i64) -> Self {
        Self { node, state: Mutex::default() }
    }

    /// Has a newly started actor serve the queue.
    pub(in crate::actors) fn hand_to(&self, actor: ActorRef<MakeARound>) {
        let mut state = self.state.lock();
        state.actor = Some(actor);
        state.is_woken = false;
        if !state.finders.is_empty() {
            state.wake();
        }
    }

    /// Asks for a round, if this node has seekers whom some news may concern.
    pub fn wake_for_seekers(&self) {
        let mut state = self.state.lock();
        if !state.seekers.is_empty() {
            state.wake();
        }
    }

    /// Has the chosen players' streams tell them again that they wait, which checks their tokens.
    pub fn doubt_tokens(&self, is_chosen: impl Fn(ProfileId) -> bool) {
        for (seeker, progress) in self.state.lock().seekers.values() {
            if is_chosen(ProfileId::of(seeker.seek.player.key)) {
                progress.send_modify(|progress| progress.doubts += 1);
            }
        }
    }

    /// Asks for a round, if this node has seekers or the store has seeks.
    pub fn wake_for_upkeep(&self) {
        let mut state = self.state.lock();
        if !state.seekers.is_empty() || !state.store_is_tidy {
            state.wake();
        }
    }

    /// Turns away everyone who waits, and refuses any more.
    pub fn close(&self) {
        let mut state = self.state.lock();
        state.is_closed = true;
        state.actor = None;
        for (_, reply) in state.finders.drain(..) {
            _ = reply.send(Err(RoomError::ShuttingDown));
        }
        while let Some((_, (_, progress))) = state.seekers.pop_first() {
            progress.send_modify(|it| it.outcome = Some(Err(RoomError::ShuttingDown)));
        }
    }

    /// How many seeks are open on this node.
    pub fn count(&self) -> usize {
        self.state.lock().seekers.values().filter(|(seeker, _)| !seeker.has_left).count()
    }

    pub(super) fn add_finder(&self, finder: Finder) -> Result<oneshot::Receiver<Result<Found>>> {
        let (reply, answer) = oneshot::channel();
        self.add(|state| state.finders.push_back((finder, reply))).map(|()| answer)
    }

    pub(super) fn add_seeker(
        &self,
        id: SeekId,
        seeker: Seeker,
    ) -> Result<watch::Receiver<SeekProgress>> {
        let (sender, progress) = watch::channel(SeekProgress::default());
        self.add(|state| _ = state.seekers.insert(id, (seeker, sender))).map(|()| progress)
    }

    /// Notes that a seek's stream has closed, if the seek is still in the queue.
    pub(super) fn leave(&self, id: SeekId) {
        let mut state = self.state.lock();
        if let Some((seeker, _)) = state.seekers.get_mut(&id) {
            seeker.has_left = true;
            state.wake();
        }
    }

    /// Begins a round, and takes its finders. If any are left, another round follows.
    pub(super) fn take_finders(&self) -> impl Iterator<Item = (Finder, Reply)> + use<> {
        let mut state = self.state.lock();
        state.is_woken = false;
        let count = state.finders.len().min(limits::FINDERS_BATCH);
        let taken: Vec<_> = state.finders.drain(..count).collect();
        if !state.finders.is_empty() {
            state.wake();
        }
        taken.into_iter()
    }

    pub(super) fn seekers(&self) -> BTreeMap<SeekId, Seeker> {
        self.state.lock().seekers.iter().map(|(&id, (seeker, _))| (id, seeker.clone())).collect()
    }

    /// Takes a seek out of the queue, and tells its stream the outcome. If its stream has closed,
    /// the seeker is returned instead.
    pub(super) fn settle(&self, id: SeekId, outcome: Result<RoomCode>) -> Option<Seeker> {
        let mut state = self.state.lock();
        let (seeker, progress) = state.seekers.remove(&id)?;
        progress.send_modify(|progress| progress.outcome = Some(outcome));
        seeker.has_left.then_some(seeker)
    }

    /// Forgets a seek whose stream has closed, and that has no row.
    pub(super) fn forget(&self, id: SeekId) {
        self.state.lock().seekers.remove(&id);
    }

    /// Tells these seeks' streams how many seeks are open.
    pub(super) fn report(&self, ids: impl Iterator<Item = SeekId>, seekers: u32) {
        let state = self.state.lock();
        for (_, progress) in ids.filter_map(|id| state.seekers.get(&id)) {
            progress.send_if_modified(|it| std::mem::replace(&mut it.seekers, seekers) != seekers);
        }
    }

    pub(super) fn note_whether_store_is_tidy(&self, is_tidy: bool) {
        self.state.lock().store_is_tidy = is_tidy;
    }

    fn add(&self, add: impl FnOnce(&mut State)) -> Result<()> {
        let mut state = self.state.lock();
        if state.is_closed {
            return Err(RoomError::ShuttingDown);
        }
        add(&mut state);
        state.wake();
        Ok(())
    }
}

impl State {
    fn wake(&mut self) {
        if let Some(actor) = self.actor.as_ref().filter(|_| !self.is_woken) {
            self.is_woken = actor.cast(MakeARound).is_ok();
        }
    }
}
