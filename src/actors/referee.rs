//! A room actor's state, and the one path that every change takes: decide, commit, publish, reply.

use std::sync::Arc;

use tokio_util::task::AbortOnDropHandle;
use tracing::Span;

use super::{
    Result, RoomError, Shared, Snapshot, Subscription, Watch, feed::Feed, message::Request,
};
use crate::{
    game::{
        Attempt, Code, Command, ComputersTurn, Decision, Event, Match, Origin, Phase, PlayerKey,
        RoomCode, Time, View,
    },
    limits, solver,
    store::{self, Alarm, Append, RoomId, StoreError},
};

pub struct Referee {
    code: RoomCode,
    shared: Arc<Shared>,
    feed: Arc<Feed>,
    /// Only ever what the store is known to hold. Each call takes it out, and a failure leaves it
    /// out, so that after any doubt it is loaded again.
    loaded: Option<Loaded>,
    computer_timer: Option<AbortOnDropHandle<()>>,
}

struct Loaded {
    id: RoomId,
    game: Match,
}

impl Referee {
    pub fn new(code: RoomCode, shared: Arc<Shared>, feed: Arc<Feed>) -> Self {
        Self { code, shared, feed, loaded: None, computer_timer: None }
    }

    pub async fn look(&mut self, viewer: Option<PlayerKey>) -> Result<Snapshot> {
        let view = self.advance(nothing).await?.game.view(viewer);
        Ok(self.snapshot(view))
    }

    pub async fn play(&mut self, player: PlayerKey, command: Command) -> Result<Snapshot> {
        let view = self
            .advance(|game, now| game.decide(player, &command, now))
            .await?
            .game
            .view(Some(player));
        Ok(self.snapshot(view))
    }

    pub async fn guess(
        &mut self,
        player: PlayerKey,
        guess: Code,
        turn: Option<u32>,
    ) -> Result<Attempt> {
        let command = Command::Guess { guess, turn };
        let game = &self.advance(|game, now| game.decide(player, &command, now)).await?.game;
        let attempt = game.seat_of(player).and_then(|seat| game.attempt(seat, turn));
        Ok(attempt.expect("an accepted guess is in the match"))
    }

    pub async fn abort(&mut self) -> Result<Snapshot> {
        let view = self.advance(|game, _| Ok(game.abort())).await?.game.view(None);
        Ok(self.snapshot(view))
    }

    pub async fn watch(&mut self, watch: Watch) -> Result<Subscription> {
        let snapshot = self.look(watch.viewer).await?;
        let View { seq: last, origin, phase, your_seat, .. } = snapshot.view;
        if watch.after.is_some_and(|after| after > last) {
            return Err(RoomError::SeqAhead { last });
        }
        if !self.feed.has_space_for(watch.viewer) {
            return Err(RoomError::TooManyStreams);
        }
        let subscription = self.feed.subscribe(watch, snapshot);
        if origin == Origin::Listed && phase == Phase::Waiting && your_seat.is_some() {
            self.shared.world.store.keep_waiting(vec![self.code]).await?;
            self.shared.directory.add_waiter(self.code);
        }
        Ok(subscription)
    }

    /// Has the room looked at when the computer is due, which is more punctual than its alarm.
    pub fn schedule_computer(&mut self) {
        let due = self.loaded.as_ref().and_then(|room| room.game.computer_moves_at());
        self.computer_timer = due.map(|due| {
            let (shared, code) = (self.shared.clone(), self.code);
            AbortOnDropHandle::new(tokio::spawn(async move {
                let clock = &shared.world.clock;
                while clock.now() < due {
                    tokio::time::sleep(clock.now().until(due)).await;
                }
                let reply = tokio::sync::oneshot::channel().0.into();
                _ = shared.directory.deliver(
                    code,
                    Request::Look { viewer: None, reply },
                    &Span::none(),
                );
            }))
        });
    }

    pub async fn answer_alarm(&mut self) -> Result<()> {
        let &Loaded { id, ref game } = self.advance(nothing).await?;
        let (seq, Some(alarm)) = (game.seq(), game.alarm()) else { return Ok(()) };
        Ok(self.shared.world.store.reset_alarm(id, seq, alarm.at).await?)
    }

    /// Brings the match up to the present, and then commits what `decide` makes of it.
    async fn advance(&mut self, decide: impl Fn(&Match, Time) -> Decision) -> Result<&Loaded> {
        let mut conflicts = 0;
        // Whether the log has been read since this call arrived.
        let mut is_fresh = false;
        loop {
            is_fresh |= self.loaded.is_none();
            let mut room = match self.loaded.take() {
                Some(room) => room,
                None => self.load().await?,
            };
            let now = self.shared.world.clock.now();
            let overdue = self.overdue(&room.game, now).await?;
            let settled = overdue.is_empty();
            let events = match if settled { decide(&room.game, now) } else { Ok(overdue) } {
                Ok(events) if !events.is_empty() => events,
                // With no append to conflict, only asking shows whether another node has moved on.
                _ if !is_fresh && self.catch_up(&mut room).await? => {
                    (self.loaded, is_fresh) = (Some(room), true);
                    continue;
                }
                answer => return answer.map_err(Into::into).and(Ok(self.loaded.insert(room))),
            };
            match self.commit(&mut room, events, now).await {
                Ok(()) if settled => return Ok(self.loaded.insert(room)),
                Ok(()) => self.loaded = Some(room),
                // Another writer came first: catch up, and decide again.
                Err(StoreError::Conflict) if conflicts < limits::APPEND_TRIES => conflicts += 1,
                Err(error) => {
                    // The append may have landed, in which case the streams are behind.
                    self.shared.directory.revisit(self.code);
                    return Err(error.into());
                }
            }
        }
    }

    /// Takes in what other nodes have appended, and says whether there was any.
    async fn catch_up(&self, room: &mut Loaded) -> Result<bool> {
        let Some(peers) = self.shared.world.store.peers() else { return Ok(false) };
        let news = match peers.since(room.id, room.game.seq()).await {
            Err(StoreError::Conflict) => return Err(RoomError::NotFound),
            news => news?,
        };
        news.iter().for_each(|entry| room.game.apply(entry));
        let was_behind = !news.is_empty();
        self.feed.publish(news);
        Ok(was_behind)
    }

    /// The events that are due with nobody calling: the computer's move, or a clock's.
    async fn overdue(&self, game: &Match, now: Time) -> Result<Vec<Event>> {
        if let Some(ComputersTurn { level, seed, clues }) = game.computers_turn(now) {
            let guess =
                Command::Guess { guess: solver::next_guess(level, seed, &clues), turn: None };
            return Ok(game.decide(PlayerKey::COMPUTER, &guess, now)?);
        }
        if game.deadline().is_some_and(|deadline| deadline.is_clock && deadline.at <= now) {
            // Nobody loses a turn until the store confirms that we were there to take their move.
            self.shared.pulse().await?;
        }
        Ok(game.overdue(now, *self.shared.back_at.lock()))
    }

    async fn commit(&self, room: &mut Loaded, events: Vec<Event>, now: Time) -> store::Result<()> {
        let before = room.game.alarm();
        let entries = room.game.record(events, now);
        let alarm = Alarm::between(before, room.game.alarm());
        let last = entries.last().map(|entry| &entry.event);
        let rematch = match last {
            Some(&Event::RematchStarted { room: code }) => {
                let (setup, players) = room.game.next_in_series();
                Some(self.shared.world.new_room(code, setup, &players))
            }
            _ => None,
        };
        let append = Append {
            room: room.id,
            code: self.code,
            entries: &entries,
            alarm,
            rematch: rematch.as_ref(),
        };
        self.shared.world.store.append(append).await?;

        if let Some(Event::MatchEnded { outcome }) = last {
            let _room = self.span().entered();
            tracing::info!(reason = ?outcome.reason, winner = ?outcome.winner, "match ended");
        }
        self.feed.publish(entries);
        Ok(())
    }

    async fn load(&self) -> Result<Loaded> {
        let stored = self.shared.world.store.load(self.code).await;
        if let Err(error @ StoreError::Damaged(_)) = &stored {
            self.span().in_scope(|| tracing::error!("{error}"));
        }
        let stored = stored?.ok_or(RoomError::NotFound)?;
        let game = Match::replay(stored.setup, &stored.log);
        if let Some(peers) = self.shared.world.store.peers() {
            self.feed.set_elsewhere(peers.connected(self.code).await?);
        }
        self.feed.publish(stored.log);
        Ok(Loaded { id: stored.id, game })
    }

    /// Made only to log in, since a span costs even when nothing is logged. It is at the error
    /// level, so that no filter leaves a line without its room.
    fn span(&self) -> Span {
        tracing::error_span!("room", code = %self.code)
    }

    fn snapshot(&self, view: View) -> Snapshot {
        let now = self.shared.world.clock.now();
        Snapshot { code: self.code, view, connected: self.feed.connected(), now }
    }
}

fn nothing(_: &Match, _: Time) -> Decision {
    Ok(Vec::new())
}
