//! All that the actors and services know of the outside, so that a test can replace any of it.

use std::sync::Arc;

use rand::RngExt;

use crate::{
    clock::Clock,
    game::{Match, Player, PlayerKey, Profile, RoomCode, Secret, Setup},
    random::Random,
    store::{self, NewRoom, RoomId, Store},
};

/// The store, the time and chance.
pub struct World {
    pub store: Store,
    pub clock: Arc<dyn Clock>,
    pub random: Random,
}

impl World {
    /// A random room code, which may turn out to be taken.
    pub fn room_code(&self) -> RoomCode {
        RoomCode::from_random(self.random.draw(|rng| rng.random()))
    }

    /// A room with these players seated, not yet stored.
    pub fn new_room(&self, code: RoomCode, setup: Setup, players: &[Player]) -> NewRoom {
        let now = self.clock.now();
        let (computer_seed, noise) = self.random.draw(|rng| rng.random());
        let setup = Setup { computer_seed, ..setup };
        let computers_secret = self.random.draw(|rng| setup.rules.variant.random_code(rng));
        let (game, log) = Match::open(setup, players, Secret::new(computers_secret), now);
        NewRoom { id: self.store.next_room_id(now, noise), code, log, game }
    }

    /// A room in which `host` challenges `invited`, not yet stored.
    pub fn new_challenge(&self, setup: Setup, host: Player, invited: Player) -> NewRoom {
        let (game, log) = Match::hosted(setup, host, Some(invited), self.clock.now());
        NewRoom { id: self.next_id(), code: self.room_code(), log, game }
    }

    /// An id for a new room or tournament, which may turn out to be taken.
    pub fn next_id(&self) -> RoomId {
        self.store.next_room_id(self.clock.now(), self.random.draw(|rng| rng.random()))
    }

    /// A player's profile, which is a new player's if none is stored yet.
    pub async fn profile(&self, player: PlayerKey) -> store::Result<Profile> {
        let stored = self.store.profile(player).await?;
        Ok(stored.map_or_else(|| Profile::new(player), |stored| stored.profile))
    }
}
