//! The rooms that are in memory. Callers read it directly; only the supervisor adds and removes.

use std::{
    collections::{BTreeSet, HashMap},
    mem,
    sync::Arc,
};

use parking_lot::Mutex;
use ractor::{ActorRef, MessagingErr};
use tokio::{
    sync::{Notify, Semaphore},
    time::Instant,
};
use tracing::Span;

use super::{
    Result, RoomError,
    feed::Feed,
    message::{Call, Request},
};
use crate::{
    game::{BySeat, PlayerKey, RoomCode},
    limits,
};

/// What is in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Census {
    pub rooms: usize,
    pub actors: usize,
    pub streams: usize,
}

#[derive(Default)]
pub struct Directory {
    state: Mutex<State>,
    has_revisits: Notify,
}

#[derive(Default)]
struct State {
    rooms: HashMap<RoomCode, Slot>,
    /// Rooms whose streams may be behind the store.
    to_revisit: BTreeSet<RoomCode>,
    /// Listed rooms whose creator opened a stream to wait on.
    waiters: BTreeSet<RoomCode>,
    closed: bool,
}

#[derive(Default)]
struct Slot {
    feed: Arc<Feed>,
    awake: Option<Awake>,
}

struct Awake {
    actor: ActorRef<Call>,
    players_queues: BySeat<Arc<Semaphore>>,
    others_queue: Arc<Semaphore>,
    last_call: Instant,
}

impl Awake {
    /// With no call queued or running, a successor cannot load a log that is about to grow.
    fn can_retire(&self, feed: &Feed) -> bool {
        let is_empty = |queue: &Arc<Semaphore>| Arc::strong_count(queue) == 1;
        [&self.players_queues.one, &self.players_queues.two, &self.others_queue]
            .into_iter()
            .all(is_empty)
            && (self.last_call.elapsed() >= limits::ROOM_IDLE || !feed.is_live())
    }
}

impl Directory {
    /// Queues the request or refuses it. Hands it back if the room has no actor.
    pub fn deliver(
        &self,
        code: RoomCode,
        request: Request,
        trace: &Span,
    ) -> std::result::Result<(), Request> {
        let mut state = self.state.lock();
        if state.closed {
            request.refuse(RoomError::ShuttingDown);
            return Ok(());
        }
        let has_space = state.rooms.len() < limits::ROOMS_IN_MEMORY;
        let (feed, awake) = match state.rooms.get_mut(&code) {
            Some(Slot { feed, awake: Some(awake) }) => (feed, awake),
            None if !has_space => {
                request.refuse(RoomError::Busy);
                return Ok(());
            }
            _ => return Err(request),
        };
        let seat = request.caller().and_then(|caller| feed.seat_of(caller));
        let queue = seat.map_or(&awake.others_queue, |seat| &awake.players_queues[seat]);
        let Ok(place) = queue.clone().try_acquire_owned() else {
            request.refuse(RoomError::Busy);
            return Ok(());
        };
        awake.last_call = Instant::now();
        match awake.actor.cast(Call { request, trace: trace.clone(), place }) {
            Err(MessagingErr::SendErr(call)) => Err(call.request),
            _ => Ok(()),
        }
    }

    pub fn feed(&self, code: RoomCode) -> Arc<Feed> {
        self.state.lock().rooms.entry(code).or_default().feed.clone()
    }

    pub fn set_actor(&self, code: RoomCode, actor: ActorRef<Call>) {
        let players_queues =
            BySeat::from_fn(|_| Semaphore::new(limits::CALLS_QUEUED_PER_PLAYER).into());
        let others_queue = Semaphore::new(limits::CALLS_QUEUED_PER_ROOM).into();
        let awake = Awake { actor, players_queues, others_queue, last_call: Instant::now() };
        self.state.lock().rooms.entry(code).or_default().awake = Some(awake);
    }

    /// Stops the actors of quiet and ended rooms, and forgets those that nobody watches.
    pub fn sweep(&self) {
        self.state.lock().rooms.retain(|_, Slot { feed, awake }| {
            if let Some(retired) = awake.take_if(|awake| awake.can_retire(feed)) {
                retired.actor.stop(None);
            }
            awake.is_some() || feed.is_watched()
        });
    }

    /// A room that nobody watches needs no revisit: its next call catches up by itself.
    pub fn revisit(&self, code: RoomCode) {
        let mut state = self.state.lock();
        if state.rooms.get(&code).is_some_and(|slot| slot.feed.is_watched()) {
            state.to_revisit.insert(code);
            self.has_revisits.notify_one();
        }
    }

    pub async fn next_revisits(&self) -> Vec<RoomCode> {
        self.has_revisits.notified().await;
        mem::take(&mut self.state.lock().to_revisit).into_iter().collect()
    }

    pub fn feeds(&self) -> Vec<(RoomCode, Arc<Feed>)> {
        self.state.lock().rooms.iter().map(|(&code, slot)| (code, slot.feed.clone())).collect()
    }

    pub fn add_waiter(&self, code: RoomCode) {
        self.state.lock().waiters.insert(code);
    }

    /// Those who still wait. The rest are forgotten.
    pub fn waiters(&self) -> Vec<RoomCode> {
        let State { rooms, waiters, .. } = &mut *self.state.lock();
        waiters.retain(|code| rooms.get(code).is_some_and(|slot| slot.feed.has_waiter()));
        waiters.iter().copied().collect()
    }

    pub fn connected(&self, code: RoomCode) -> BySeat<bool> {
        self.state.lock().rooms.get(&code).map(|slot| slot.feed.connected()).unwrap_or_default()
    }

    pub fn has_seat(&self, code: RoomCode, player: PlayerKey) -> bool {
        self.state.lock().rooms.get(&code).is_some_and(|slot| slot.feed.seat_of(player).is_some())
    }

    pub fn check_open(&self) -> Result<()> {
        if self.state.lock().closed { Err(RoomError::ShuttingDown) } else { Ok(()) }
    }

    pub fn refuse_calls(&self) {
        self.state.lock().closed = true;
    }

    pub fn end_streams(&self) {
        mem::take(&mut self.state.lock().rooms).values().for_each(|slot| slot.feed.close());
    }

    pub fn census(&self) -> Census {
        let rooms = &self.state.lock().rooms;
        Census {
            rooms: rooms.len(),
            actors: rooms.values().filter(|slot| slot.awake.is_some()).count(),
            streams: rooms.values().map(|slot| slot.feed.streams()).sum(),
        }
    }
}
