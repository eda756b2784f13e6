//! What all of one server's services work with.

use std::sync::Arc;

use tokio::sync::{Mutex, MutexGuard};

use super::{Source, detached::Detached};
use crate::{
    actors::{Matchmaker, Rooms, Roster, Running, Tournaments, World},
    game::{Defaults, PlayerKey},
    limits,
    rate_limit::{Payer, RateLimit},
};

pub struct Context {
    pub world: Arc<World>,
    pub rooms: Rooms,
    pub matchmaker: Matchmaker,
    pub tournaments: Tournaments,
    pub roster: Arc<Roster>,
    pub defaults: Defaults,
    pub detached: Detached,
    rate_limit: Arc<RateLimit>,
    /// Each is shared by the players whose keys begin with its index.
    player_locks: [Mutex<()>; limits::PLAYER_LOCKS],
}

impl Context {
    pub fn new(world: Arc<World>, running: &Running, defaults: Defaults, rate_limit: u32) -> Self {
        Self {
            world,
            rooms: running.rooms.clone(),
            matchmaker: running.matchmaker.clone(),
            tournaments: running.rooms.tournaments(),
            roster: running.roster.clone(),
            defaults,
            detached: Detached::new(),
            rate_limit: RateLimit::new(rate_limit),
            player_locks: std::array::from_fn(|_| Mutex::new(())),
        }
    }

    /// Whom a call's costs fall on.
    pub fn payer(&self, source: Source) -> Payer {
        self.rate_limit.payer(source.address)
    }

    /// Waits until no other call on this node is changing a player's profile or puzzles,
    /// challenging them, or creating a tournament of theirs. Players share locks, so nobody may hold two.
    pub async fn lock_player(&self, player: PlayerKey) -> MutexGuard<'_, ()> {
        self.player_locks[usize::from(player.0[0])].lock().await
    }
}
