//! Players and viewers. They use the server as a good client would, and note what they are told.

use std::{mem, sync::Arc, time::Duration};

use parking_lot::Mutex;
use rand::RngExt;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::{
    Dice,
    invariants::{Fact, History, Stream},
    node::Node,
};
use crate::{
    actors::{Result, RoomError, Rooms, Snapshot, Subscription, Update, Watch},
    game::{
        Code, Command, Level, Origin, Phase, Player, PlayerKey, RoomCode, Secret, Setup, View,
        tests::{code, join, person, setup},
    },
};

/// So few that a guess often wins.
const CODES: [&str; 5] = ["0123", "1234", "4321", "5678", "9012"];

pub struct Crowd {
    node: Arc<Node>,
    history: Mutex<History>,
    calm: CancellationToken,
}

impl Crowd {
    pub fn arrive(node: Arc<Node>, dice: &mut Dice) -> Arc<Self> {
        let crowd =
            Arc::new(Self { node, history: Mutex::default(), calm: CancellationToken::new() });
        for _ in 0..dice.pick(&[1, 2, 4]) {
            let host = Person::new(crowd.clone(), dice);
            crowd.until_calm(host.host());
        }
        crowd
    }

    pub fn stop_playing(&self) {
        self.calm.cancel();
    }

    pub fn leave(&self) -> History {
        mem::take(&mut self.history.lock())
    }

    fn until_calm(&self, play: impl Future<Output = Option<()>> + Send + 'static) {
        tokio::spawn(self.calm.clone().run_until_cancelled_owned(play));
    }
}

struct Person {
    crowd: Arc<Crowd>,
    key: PlayerKey,
    dice: Dice,
}

impl Person {
    fn new(crowd: Arc<Crowd>, dice: &mut Dice) -> Self {
        Self { crowd, key: PlayerKey(dice.0.random()), dice: dice.fork() }
    }

    fn another(&mut self) -> Self {
        Self::new(self.crowd.clone(), &mut self.dice)
    }

    /// Plays the computer, a friend, or whoever quick match finds.
    async fn host(mut self) -> Option<()> {
        let dice = &mut self.dice;
        let setup = Setup {
            expire_after: Duration::from_secs(8),
            computer_delay: dice.millis(0..1500),
            ..setup(dice.pick(&[1, 2]), 3, dice.percent(50))
        };
        let mut players = vec![person(self.key)];
        let friend = match self.dice.pick(&[0, 1, 2]) {
            0 => {
                players.push(Player::computer(self.dice.pick(&Level::ALL)));
                None
            }
            1 => Some(self.another()),
            _ => {
                let stranger = self.another();
                self.crowd.until_calm(stranger.find_match(setup));
                return self.find_match(setup).await;
            }
        };
        let players = &players;
        let room = self.see(|rooms| async move { rooms.create(setup, players).await }).await?.0;
        if let Some(friend) = friend {
            self.crowd.until_calm(friend.play(room));
        }
        self.play(room).await
    }

    async fn find_match(mut self, setup: Setup) -> Option<()> {
        let (setup, key) = (Setup { origin: Origin::Listed, ..setup }, self.key);
        let find = |rooms: Rooms| async move { Ok(rooms.find_match(setup, person(key)).await?.0) };
        let room = self.see(find).await?.0;
        self.play(room).await
    }

    /// Goes from match to rematch, until they walk away or are turned away.
    async fn play(mut self, mut room: RoomCode) -> Option<()> {
        loop {
            for viewer in [Some(self.key), None] {
                tokio::spawn(self.another().follow(room, viewer));
            }
            room = self.play_match(room).await?;
        }
    }

    async fn play_match(&mut self, room: RoomCode) -> Option<RoomCode> {
        let key = self.key;
        self.command(room, join()).await?;
        while !self.dice.percent(1) {
            let longest = if self.dice.percent(4) { 4000 } else { 600 };
            sleep(self.dice.millis(0..longest)).await;
            let (_, view) =
                self.see(|rooms| async move { rooms.look(room, Some(key)).await }).await?;
            let code = code(self.dice.pick(&CODES));
            match view.phase {
                Phase::Ended(_) if view.rematch.room.is_some() => return view.rematch.room,
                Phase::Ended(_) => {
                    let next = RoomCode::from_random(self.dice.0.random());
                    self.command(room, Command::Rematch(next)).await?;
                }
                _ if self.dice.percent(2) => _ = self.command(room, Command::Resign).await,
                Phase::Playing(turn) if Some(turn.seat) == view.your_seat => {
                    self.guess(room, code, turn.number).await;
                }
                Phase::Playing(_) => {}
                _ => _ = self.command(room, Command::SubmitSecret(Secret::new(code))).await,
            }
        }
        None
    }

    async fn command(&mut self, room: RoomCode, command: Command) -> Option<()> {
        let (player, sent) = (self.key, &command);
        let play = |rooms: Rooms| async move { rooms.play(room, player, sent.clone()).await };
        let (_, View { seq, .. }) = self.see(play).await?;
        if let Command::SubmitSecret(secret) = command {
            self.note(Fact::Chose { room, player, secret, seq });
        }
        Some(())
    }

    /// Sometimes it is the answer to the player that gets lost, and they send the guess again.
    async fn guess(&mut self, room: RoomCode, guess: Code, turn: u32) {
        let player = self.key;
        let send = |rooms: Rooms| async move { rooms.guess(room, player, guess, Some(turn)).await };
        while let Some(attempt) = self.call(send).await {
            self.note(Fact::Guessed { room, player, guess, turn, attempt });
            if !self.dice.percent(15) {
                break;
            }
            sleep(self.dice.millis(0..1000)).await;
        }
    }

    /// Watches to the match's end, resuming after each crash and each connection that drops.
    async fn follow(mut self, room: RoomCode, viewer: Option<PlayerKey>) {
        let from = self.dice.percent(50).then_some(0);
        let stream = Arc::new(Mutex::new(Stream { room, from, entries: Vec::new() }));
        self.crowd.history.lock().streams.push(stream.clone());
        let is_flaky = self.dice.percent(50);
        loop {
            let watch = Watch { viewer, after: stream.lock().seq(), await_rematch: false };
            let subscribe = |rooms: Rooms| async move { rooms.watch(room, watch).await };
            let Some(subscription) = self.call(subscribe).await else { return };
            let drops = is_flaky && !self.crowd.calm.is_cancelled();
            let life = if drops { self.dice.millis(0..4000) } else { Duration::MAX };
            let Some((_, crashed)) = self.crowd.node.connect() else { continue };
            let reading = crashed.run_until_cancelled(self.read(subscription, viewer, &stream));
            if timeout(life, reading).await == Ok(Some(Ok(()))) {
                return;
            }
            sleep(self.dice.millis(0..1000)).await;
        }
    }

    async fn read(
        &self,
        mut subscription: Subscription,
        viewer: Option<PlayerKey>,
        stream: &Mutex<Stream>,
    ) -> Result<()> {
        while let Some(update) = subscription.next().await? {
            match update {
                Update::Snapshot(snapshot) => {
                    let Snapshot { code: room, view, .. } = *snapshot;
                    stream.lock().from = Some(view.seq);
                    self.note(Fact::Saw { room, viewer, view: view.into() });
                }
                Update::Event(entry) => stream.lock().entries.push(entry),
                Update::Presence(_) => {}
            }
        }
        Ok(())
    }

    async fn see<F: Future<Output = Result<Snapshot>>>(
        &mut self,
        send: impl Fn(Rooms) -> F,
    ) -> Option<(RoomCode, View)> {
        let Snapshot { code: room, view, .. } = self.call(send).await?;
        self.note(Fact::Saw { room, viewer: Some(self.key), view: view.clone().into() });
        Some((room, view))
    }

    /// Retries until there is an answer, or `None` for a refusal. A call that they tire of waiting
    /// for stays in its room's queue.
    async fn call<T, F: Future<Output = Result<T>>>(
        &mut self,
        send: impl Fn(Rooms) -> F,
    ) -> Option<T> {
        loop {
            if let Some((rooms, crashed)) = self.crowd.node.connect() {
                let patience = self.dice.millis(200..3000);
                match timeout(patience, crashed.run_until_cancelled(send(rooms))).await {
                    _ if crashed.is_cancelled() => self.note(Fact::CutOff),
                    Ok(Some(Ok(answer))) => return Some(answer),
                    Ok(Some(Err(error))) => {
                        self.note(Fact::Failed(error));
                        if !is_passing(error) {
                            return None;
                        }
                    }
                    _ => self.note(Fact::TimedOut),
                }
            }
            sleep(self.dice.millis(10..500)).await;
        }
    }

    fn note(&self, fact: Fact) {
        self.crowd.history.lock().facts.push((self.crowd.node.now(), fact));
    }
}

fn is_passing(error: RoomError) -> bool {
    use RoomError::{Busy, Crashed, ShuttingDown, StorageUnavailable};
    matches!(error, Busy | Crashed | ShuttingDown | StorageUnavailable)
}
