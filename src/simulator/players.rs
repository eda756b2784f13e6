//! People who play: they dawdle, resign, send a guess twice, ask for rematches, decline them,
//! and walk away.

use std::sync::Arc;

use tokio::time::sleep;

use super::{Bug, Caller, journal::Fact, seekers, viewers};
use crate::{
    game::{
        Command, Digits, Id, Level, Name, Phase, PlayerKey, RoomCode, Rules, Secret, Variant,
        tests::{code, in_variant, join, setup},
    },
    service::{Identity, Opening, Opponent, Result, Services, Snapshot, Source},
};

/// The variants that are played, each with its secrets and guesses. Those are so few that a guess
/// often wins.
const VARIANTS: [(Variant, [&str; 5]); 3] = [
    (Variant::CLASSIC, ["0123", "1234", "4321", "5678", "9012"]),
    (Variant::THREE_DIGITS, ["012", "123", "321", "567", "901"]),
    (Variant::MASTERMIND, ["1122", "1234", "2211", "6666", "5612"]),
];

/// Has one new player after another look for a match: with the computer, a friend or a stranger.
pub async fn host(mut door: Caller) {
    loop {
        let mut host = door.another();
        let classic = setup(host.dice.pick(&[2, 3]), 3, host.dice.percent(50));
        let level = host.dice.pick(&Level::ALL);
        let rated = host.dice.percent(50);
        let variant = if rated { Variant::CLASSIC } else { host.dice.pick(&VARIANTS).0 };
        let rules = in_variant(variant, classic).rules;
        _ = match host.dice.below(5) {
            0 => host.open_and_play(rules, Opponent::Computer { level, rated }).await,
            1 => host.open_and_play(rules, Opponent::Friend).await,
            2 | 3 => {
                tokio::spawn(seekers::seek_and_play(host.another(), rules, rated));
                seekers::seek_and_play(host, rules, rated).await
            }
            _ => {
                let stranger = host.another();
                host.crowd.spawn_until_calm(stranger.find_and_play(classic.rules));
                host.find_and_play(classic.rules).await
            }
        };
    }
}

impl Caller {
    async fn open_and_play(mut self, rules: Rules, opponent: Opponent) -> Result<()> {
        let (host, request_id) = (self.key, &self.request_id());
        let create = |services: Arc<Services>, source| async move {
            let opening =
                Opening { name: Name::default(), rules, opponent, request_id: request_id.clone() };
            services.lobby.create(source, Identity::of(host), opening).await
        };
        let room = self.see(None, create).await?.code;
        if let Opponent::Friend = opponent {
            let friend = self.another();
            self.crowd.spawn_until_calm(friend.play_series(room));
        }
        self.play_series(room).await
    }

    async fn find_and_play(mut self, rules: Rules) -> Result<()> {
        let (player, request_id) = (&Identity::of(self.key), &self.request_id());
        let find = |services: Arc<Services>, source| async move {
            services
                .quick_match
                .find(source, player, &Name::default(), rules, request_id.clone())
                .await
        };
        let room = self.see(None, find).await?.code;
        self.play_series(room).await
    }

    /// The id of the one request for a room that each player makes.
    fn request_id(&self) -> Option<Id> {
        Id::new("first").filter(|_| !self.meets(Bug::DropsRequestIds))
    }

    /// Goes from match to rematch, until they walk away or are turned away.
    pub(super) async fn play_series(mut self, first: RoomCode) -> Result<()> {
        let mut next = Some(first);
        while let Some(room) = next {
            let history = self.command(room, join()).await?.history;
            for viewer in [Some(self.key), None] {
                tokio::spawn(viewers::follow_room(self.another(), room, viewer, history));
            }
            next = self.play_match(room).await?;
        }
        Ok(())
    }

    /// Returns the rematch's room, if it comes to one.
    async fn play_match(&mut self, room: RoomCode) -> Result<Option<RoomCode>> {
        while !self.dice.percent(2) {
            let longest = if self.dice.percent(8) { 4000 } else { 600 };
            sleep(self.dice.millis(0..longest)).await;
            let view = self.look(room).await?.view;
            let played = VARIANTS.iter().find(|(variant, _)| *variant == view.rules.variant);
            let code = code(self.dice.pick(&played.unwrap().1));
            match view.phase {
                Phase::Ended(_) if view.rematch.room.is_some() => return Ok(view.rematch.room),
                Phase::Ended(_) if self.dice.percent(20) => break,
                Phase::Ended(_) if self.dice.percent(10) => {
                    self.command(room, Command::DeclineRematch).await?;
                }
                Phase::Ended(_) => self.ask_for_rematch(room).await?,
                _ if self.dice.percent(2) => _ = self.command(room, Command::Resign).await,
                Phase::Playing(turn) if Some(turn.seat) == view.your_seat => {
                    self.guess(room, code, turn.number).await;
                }
                Phase::Playing(_) => {}
                Phase::Waiting | Phase::Choosing { .. } => self.choose(room, code).await,
            }
        }
        Ok(None)
    }

    async fn look(&mut self, room: RoomCode) -> Result<Snapshot> {
        let is_mistaken = self.meets(Bug::ShowsTheComputersSide);
        let viewer = if is_mistaken { PlayerKey::COMPUTER } else { self.key };
        let look = |services: Arc<Services>, source| async move {
            services.matches.look(source, room, Some(viewer)).await
        };
        self.see(Some(room), look).await
    }

    async fn choose(&mut self, room: RoomCode, code: Digits) {
        let secret = Secret::new(code);
        if let Ok(Snapshot { view, .. }) = self.command(room, Command::SubmitSecret(secret)).await {
            self.note(Fact::Chose { room, player: self.key, secret, seq: view.seq });
        }
    }

    /// Sometimes the answer is lost on its way to the player, and they send the guess again.
    async fn guess(&mut self, room: RoomCode, guess: Digits, turn: u32) {
        let player = self.key;
        let named_turn = Some(turn).filter(|_| !self.meets(Bug::DropsTurnNumbers));
        let lateness = if self.meets(Bug::TimesMovesLate) { 500 } else { 0 };
        let send = |services: Arc<Services>, mut source: Source| async move {
            source.arrived_at.0 += lateness;
            services.matches.guess(source, room, player, guess, named_turn).await
        };
        loop {
            let Ok(attempt) = self.call(Some(room), send).await else {
                return self.note(Fact::GuessRefused { room, player, turn });
            };
            self.note(Fact::Guessed { room, player, guess, turn, attempt });
            if !self.dice.percent(15) {
                return;
            }
            sleep(self.dice.millis(0..1000)).await;
        }
    }

    async fn ask_for_rematch(&mut self, room: RoomCode) -> Result<()> {
        let player = self.key;
        let ask = |services: Arc<Services>, source| async move {
            services.matches.rematch(source, room, player).await
        };
        self.call(Some(room), ask).await.map(drop)
    }

    async fn command(&mut self, room: RoomCode, command: Command) -> Result<Snapshot> {
        let (player, command) = (self.key, &command);
        let play = |services: Arc<Services>, source| async move {
            services.matches.play(source, room, player, command.clone()).await
        };
        self.see(Some(room), play).await
    }

    /// Makes a call that is answered with a room, and notes what they saw of it.
    async fn see<F: Future<Output = Result<Snapshot>>>(
        &mut self,
        room: Option<RoomCode>,
        send: impl Fn(Arc<Services>, Source) -> F,
    ) -> Result<Snapshot> {
        let seen = self.call(room, send).await?;
        let view = Box::new(seen.view.clone());
        self.note(Fact::Saw { room: seen.code, viewer: Some(self.key), view });
        Ok(seen)
    }
}
