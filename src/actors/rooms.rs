//! The door to every room. Reads are answered here, and changes are passed to the room's actor.

use std::sync::{Arc, atomic::Ordering::Relaxed};

use ractor::ActorRef;
use tokio::{
    sync::{oneshot, watch},
    time::timeout,
};
use tracing::Span;

use super::{
    Census, Result, RoomError, Shared, Snapshot, Status, Subscription, Tournaments, Watch,
    directory::Purpose,
    feed::Committed,
    freshness::CallNumber,
    live_room::LiveRoom,
    mailbox::Delivery,
    message::{Answer, Call, Request},
    supervisor::Wake,
};
use crate::{
    game::{Attempt, Command, Digits, EndReason, Match, PlayerKey, RoomCode, Time},
    limits,
    store::{HistoryId, Transaction},
};

/// A command that was accepted.
#[derive(Debug)]
pub struct Played {
    pub room: Snapshot,
    /// Whether it added an event. A repeat does not.
    pub had_effect: bool,
}

#[derive(Clone)]
pub struct Rooms {
    pub(super) shared: Arc<Shared>,
    pub(super) supervisor: ActorRef<Wake>,
}

impl Rooms {
    /// A room as `viewer` may see it.
    pub async fn look(&self, code: RoomCode, viewer: Option<PlayerKey>) -> Result<Snapshot> {
        let room = self.shared.directory.enter(code, Purpose::Other)?;
        let committed = self.read(&room).await?;
        self.snapshot(&room, &committed, viewer).await
    }

    /// Opens a stream on a room.
    pub async fn watch(&self, code: RoomCode, watch: Watch) -> Result<Subscription> {
        let room = self.shared.directory.enter(code, Purpose::Other)?;
        self.read(&room).await?;
        if let Some(history) = watch.resumes_in() {
            self.require_history(history).await?;
        }
        let online = watch.viewer.map(|viewer| self.shared.roster.attend(viewer));
        let mut subscription = Subscription::open(room.clone(), watch, online, self.now())?;
        if let Some(snapshot) = subscription.snapshot_mut() {
            self.add_rating_changes(snapshot).await?;
        }
        // A waiter who had lapsed counts again from now, and not only from the next round.
        let is_host = watch.viewer == room.state().players().one;
        if let Some(id) = room.waiting_room().filter(|_| is_host) {
            let mut transaction = Transaction::default();
            transaction.keep_waiting(id, self.now());
            self.shared.world.store.commit(transaction).await?;
        }
        Ok(subscription)
    }

    /// Plays a command that reached the server at `arrived_at`.
    pub async fn play(
        &self,
        code: RoomCode,
        player: PlayerKey,
        command: Command,
        arrived_at: Time,
    ) -> Result<Played> {
        let purpose = if let Command::Join(_) = command { Purpose::Other } else { Purpose::Move };
        let room = self.shared.directory.enter(code, purpose)?;
        let answer = self.call(&room, Request::Play { player, command }, arrived_at).await?;
        let snapshot = self.snapshot(&room, &answer.room, Some(player)).await?;
        Ok(Played { room: snapshot, had_effect: answer.had_effect })
    }

    /// As [`Rooms::play`] for a guess, without the cost of a snapshot.
    pub async fn guess(
        &self,
        code: RoomCode,
        player: PlayerKey,
        guess: Digits,
        turn: Option<u32>,
        arrived_at: Time,
    ) -> Result<Attempt> {
        let room = self.shared.directory.enter(code, Purpose::Move)?;
        let request = Request::Play { player, command: Command::Guess { guess, turn } };
        let game = self.call(&room, request, arrived_at).await?.room.game;
        let attempt = game.seat_of(player).and_then(|seat| game.attempt(seat, turn));
        Ok(attempt.expect("an accepted guess is in the match"))
    }

    /// Ends a match with no winner, unless it has ended.
    pub async fn abort(&self, code: RoomCode) -> Result<Snapshot> {
        let room = self.shared.directory.enter(code, Purpose::Move)?;
        let answer = self.call(&room, Request::Abort, self.now()).await?;
        self.snapshot(&room, &answer.room, None).await
    }

    /// Whether a player has a seat in a room, or one reserved. It brings no room into memory, so a
    /// flood of these takes none.
    pub async fn has_seat(&self, code: RoomCode, player: PlayerKey) -> Result<bool> {
        let is_seated = |game: &Match| game.involves(player);
        if let Some(room) = self.shared.directory.find(code)
            && room.state().committed().is_some_and(|room| is_seated(&room.game))
        {
            return Ok(true);
        }
        self.check_open()?;
        Ok(self.shared.world.store.room(code).await?.is_some_and(|room| is_seated(&room.game)))
    }

    /// Has a room read again, because its rows have been changed around its actor.
    pub fn reload(&self, code: RoomCode) {
        if let Some(room) = self.shared.directory.find(code) {
            self.shared.doubt(&room);
        }
    }

    /// The door to the tournaments.
    pub fn tournaments(&self) -> Tournaments {
        Tournaments(self.clone())
    }

    /// The history in force.
    pub fn history(&self) -> HistoryId {
        self.shared.histories.current()
    }

    /// Fails once shutdown has begun.
    pub fn check_open(&self) -> Result<()> {
        self.shared.directory.check_open()
    }

    pub fn census(&self) -> Census {
        let Shared { directory, inboxes, queue, tournaments, .. } = &*self.shared;
        Census {
            inboxes: inboxes.count(),
            seeks: queue.count(),
            tournaments: tournaments.count(),
            ..directory.census()
        }
    }

    /// How many matches this node's rooms have ended for a reason, since it started.
    pub fn endings(&self, reason: EndReason) -> u64 {
        self.shared.endings[reason as usize].load(Relaxed)
    }

    /// Whether this node can take moves, now and as that changes.
    pub fn status(&self) -> watch::Receiver<Status> {
        self.shared.uptime.subscribe()
    }

    /// Has every room's actor call `hook` between committing and publishing.
    #[cfg(test)]
    pub fn plant_after_append(&self, hook: impl Fn() + Send + Sync + 'static) {
        assert!(self.shared.world.store.after_append.set(Box::new(hook)).is_ok());
    }

    /// The room, for a reader. Only if something is overdue does that involve the room's actor, and
    /// if the actor cannot settle it promptly the reader is shown the room as it is.
    pub(super) async fn read(&self, room: &Arc<LiveRoom>) -> Result<Committed> {
        let (number, arrived_at) = (room.number_call(), self.now());
        let committed = self.shared.catch_up(room, number).await?;
        let timing = self.shared.uptime.timing(arrived_at, self.now());
        let is_overdue = committed.game.computers_turn(timing.now).is_some()
            || !committed.game.overdue(timing).is_empty();
        if !is_overdue || !self.shared.uptime.status().can_take_moves {
            return Ok(committed);
        }
        let settling = self.send(room, Request::Settle, arrived_at, number);
        match timeout(limits::SETTLE_PATIENCE, settling).await {
            Ok(Ok(settled)) => Ok(settled.room),
            _ => Ok(committed),
        }
    }

    pub(super) async fn call(
        &self,
        room: &Arc<LiveRoom>,
        request: Request,
        arrived_at: Time,
    ) -> Result<Answer> {
        self.send(room, request, arrived_at, room.number_call()).await
    }

    /// Queues a request for the room's actor, which the supervisor starts if there is none.
    async fn send(
        &self,
        room: &Arc<LiveRoom>,
        request: Request,
        arrived_at: Time,
        number: CallNumber,
    ) -> Result<Answer> {
        let (reply, answer) = oneshot::channel();
        let call = Call { request, arrived_at, number, trace: Span::current(), reply };
        if let Delivery::Asleep(call) = room.deliver(call) {
            let waking = self.supervisor.cast(Wake::Room(room.clone(), call));
            waking.map_err(|_| RoomError::ShuttingDown)?;
        }
        answer.await.unwrap_or(Err(RoomError::Crashed))
    }

    /// Fails unless `history` is in force. A shared database may have gone back a moment ago, before
    /// this node's regular check could notice, so it is asked.
    async fn require_history(&self, history: HistoryId) -> Result<()> {
        if self.shared.world.store.peers().is_some() {
            self.shared.history_checks.ask(()).await.ok_or(RoomError::ShuttingDown)??;
        }
        if history == self.history() { Ok(()) } else { Err(RoomError::HistoryChanged) }
    }

    async fn snapshot(
        &self,
        room: &LiveRoom,
        committed: &Committed,
        viewer: Option<PlayerKey>,
    ) -> Result<Snapshot> {
        let connected = room.state().connected();
        let mut snapshot = Snapshot::of(room.code, committed, viewer, connected, self.now());
        self.add_rating_changes(&mut snapshot).await?;
        Ok(snapshot)
    }

    fn now(&self) -> Time {
        self.shared.world.clock.now()
    }
}
