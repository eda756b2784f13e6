//! The one path that every change to a room takes: load, settle deadlines, decide, commit, publish.

use std::sync::{Arc, atomic::Ordering::Relaxed};

use super::{
    Result, RoomError, Shared,
    catch_up::logged,
    feed::Committed,
    freshness::CallNumber,
    live_room::{LiveRoom, Publication},
    message::{Answer, Request},
    uptime::Proof,
};
use crate::{
    game::{
        Command, ComputersTurn, Decision, Entry, Event, Match, PlayerKey, Refusal, RoomCode, Time,
        Timing,
    },
    limits,
    store::{AlarmChange, Append, NewRoom, StoreError, Transaction},
};

/// One call, on its way through its room.
pub struct Referee<'a> {
    pub(super) shared: &'a Shared,
    pub room: &'a LiveRoom,
    pub request: Request,
    pub arrived_at: Time,
    pub number: CallNumber,
}

/// Why a try at a call stopped short.
enum Setback {
    /// The store may have more of the room than memory has. Read it, and try again.
    Behind,
    Failed(RoomError),
}

/// What has happened with nobody calling.
struct Due {
    events: Vec<Event>,
    /// When they were decided. It is their time in the log, and the start of any clock in them.
    decided_at: Time,
    /// By when they must be written, if that matters.
    expires_at: Option<Time>,
}

type Try<T> = std::result::Result<T, Setback>;

impl<E: Into<RoomError>> From<E> for Setback {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

impl Referee<'_> {
    pub async fn answer(&self) -> Result<Answer> {
        let mut room = self.load().await?;
        for _ in 0..limits::CONFLICT_TRIES {
            match self.try_to_answer(room).await {
                Ok(answer) => return Ok(answer),
                Err(Setback::Failed(error)) => return Err(error),
                Err(Setback::Behind) => room = self.shared.read_from_store(self.room).await?,
            }
        }
        Err(RoomError::StorageUnavailable)
    }

    /// The room from memory, unless that is in doubt. Another node may be ahead, but the commit is
    /// then a conflict. So a move needs no read.
    async fn load(&self) -> Result<Committed> {
        if let Some(known) = self.shared.recall(self.room, self.number) {
            return known;
        }
        let trusted = {
            let state = self.room.state();
            state.committed().filter(|_| !state.freshness.is_in_doubt()).cloned()
        };
        match trusted {
            Some(room) => Ok(room),
            None => self.shared.read_from_store(self.room).await,
        }
    }

    async fn try_to_answer(&self, loaded: Committed) -> Try<Answer> {
        let loaded_head = loaded.head;
        let room = self.settle_deadlines(loaded).await?;
        let now = self.now();
        match self.decide(&room.game, now) {
            Ok(events) if !events.is_empty() => {
                let room = self.commit(&room, events, now, None).await?;
                Ok(Answer { room, had_effect: true })
            }
            // With no commit to conflict, only a read shows whether another node has moved on.
            _ if !self.is_fresh(&room) => Err(Setback::Behind),
            Err(refusal) => Err(refusal.into()),
            Ok(_) => {
                if self.is_alarm() && room.head == loaded_head {
                    self.set_alarm_again(&room, now).await?;
                }
                Ok(Answer { room, had_effect: false })
            }
        }
    }

    /// Commits whatever was due before the call arrived: the computer's move, a timeout, an expiry,
    /// or more time after an outage.
    async fn settle_deadlines(&self, mut room: Committed) -> Try<Committed> {
        loop {
            let Due { events, decided_at, expires_at } = match room.game.computers_turn(self.now())
            {
                // Boxed, or every move would carry the space for the computer's.
                Some(turn) => Box::pin(self.computers_move(&room.game, turn)).await?,
                None => self.overdue(&room.game).await?,
            };
            if events.is_empty() {
                return Ok(room);
            }
            room = self.commit(&room, events, decided_at, expires_at).await?;
        }
    }

    /// What the computer's guess leads to. The next turn's clock starts when it has thought.
    async fn computers_move(&self, game: &Match, turn: ComputersTurn) -> Try<Due> {
        let guess = Command::Guess { guess: self.shared.computer.guess(turn).await?, turn: None };
        let decided_at = self.now();
        let events = game.decide(PlayerKey::COMPUTER, &guess, decided_at)?;
        Ok(Due { events, decided_at, expires_at: None })
    }

    /// What the match's deadline has led to. Nobody loses a turn until it is proven that the service
    /// was there to take their move.
    async fn overdue(&self, game: &Match) -> Try<Due> {
        let Shared { uptime, world, .. } = self.shared;
        let timing = || uptime.timing(self.arrived_at, self.now());
        let due = |timing: Timing, expires_at| Due {
            events: game.overdue(timing),
            decided_at: timing.now,
            expires_at,
        };
        let unproven = timing();
        let Some(deadline) = game.clock_that_ran_out(unproven) else {
            return Ok(due(unproven, None));
        };
        match uptime.prove_alive_at(deadline, self.now(), &world.store).await {
            Proof::Proven { good_until } => {
                // The proof may have been of an outage, and more time is never wrong.
                let timing = timing();
                Ok(due(timing, game.clock_that_ran_out(timing).map(|_| good_until)))
            }
            // No clock is running in the store, so the match has moved on elsewhere.
            Proof::NoClocks => Err(Setback::Behind),
            Proof::Unavailable => Err(RoomError::StorageUnavailable.into()),
        }
    }

    fn decide(&self, game: &Match, now: Time) -> Decision {
        match &self.request {
            Request::Play { player, command } => game.decide(*player, command, now),
            Request::Abort => Ok(game.abort()),
            Request::Settle | Request::Alarm => Ok(Vec::new()),
        }
    }

    /// Stores events, and only then lets anyone see them.
    async fn commit(
        &self,
        before: &Committed,
        events: Vec<Event>,
        now: Time,
        expires_at: Option<Time>,
    ) -> Try<Committed> {
        let up_to = self.room.state().freshness.latest();
        let history = self.shared.histories.current();
        let mut game = Match::clone(&before.game);
        let entries = game.record(events, now);

        let mut transaction = Transaction { expires_at, ..Transaction::default() };
        let head = transaction.append(Append {
            room: before.id,
            code: self.room.code,
            after: before.head,
            entries: &entries,
            game: &game,
            alarm: AlarmChange::between(before.game.alarm(), game.alarm(), self.is_alarm()),
            history,
        });
        if let Some(&Entry { event: Event::RematchStarted { room }, .. }) = entries.last() {
            // Boxed, or every move would carry the space for reading profiles.
            transaction.open_room(&Box::pin(self.rematch_of(&game, room)).await?);
        }
        self.write(transaction).await?;
        #[cfg(test)]
        self.shared.world.store.after_append.get().inspect(|hook| hook());

        self.note_any_end(&entries);
        let after = Committed { id: before.id, head, game: Arc::new(game), history };
        if self.room.publish(before.head, entries, after.clone(), up_to) == Publication::Outdated {
            self.shared.doubt(self.room);
        }
        Ok(after)
    }

    /// The room of a match's rematch, whose players sit down with the ratings that they have now.
    /// It is stored with the event that announces it, or not at all.
    async fn rematch_of(&self, game: &Match, code: RoomCode) -> Try<NewRoom> {
        let world = &self.shared.world;
        let (setup, mut players) = game.next_in_series();
        for player in players.iter_mut().filter(|player| player.key.has_profile()) {
            let profile = world.profile(player.key).await?;
            if profile.is_barred() {
                return Err(Refusal::RematchUnavailable.into());
            }
            player.nameplate.rating = Some(profile.rating.points());
        }
        Ok(world.new_room(code, setup, &players))
    }

    /// Moves an alarm that rang early to the room's real deadline.
    async fn set_alarm_again(&self, room: &Committed, now: Time) -> Try<()> {
        let change =
            room.game.alarm().map_or(AlarmChange::Clear, |next| AlarmChange::Move(next.at));
        let mut transaction = Transaction::default();
        transaction.require_head(room.id, room.head);
        transaction.change_alarm(room.id, change, now);
        self.write(transaction).await
    }

    async fn write(&self, transaction: Transaction) -> Try<()> {
        match self.shared.world.store.commit(transaction).await {
            Ok(()) => Ok(()),
            Err(StoreError::Conflict) => Err(Setback::Behind),
            Err(error) => {
                // It may have landed, in which case memory and the streams are behind.
                self.shared.doubt(self.room);
                Err(logged(self.room.code, error).into())
            }
        }
    }

    fn note_any_end(&self, entries: &[Entry]) {
        if let Some(Entry { event: Event::MatchEnded { outcome }, .. }) = entries.last() {
            let (reason, winner) = (outcome.reason, outcome.winner.map(tracing::field::debug));
            tracing::info!(room = %self.room.code, ?reason, winner, "match ended");
            self.shared.endings[reason as usize].fetch_add(1, Relaxed);
        }
    }

    /// Whether `room` is what the store had at some moment since the call arrived.
    fn is_fresh(&self, room: &Committed) -> bool {
        let latest = self.shared.recall(self.room, self.number);
        matches!(latest, Some(Ok(latest)) if latest.head == room.head)
    }

    fn is_alarm(&self) -> bool {
        matches!(self.request, Request::Alarm)
    }

    /// The present. A clock that is kept by the database may step back a little, but never to before
    /// the call arrived.
    fn now(&self) -> Time {
        self.shared.world.clock.now().max(self.arrived_at)
    }
}
