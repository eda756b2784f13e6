//! What a caller can do, in the game's own types. Every transport calls these.
//!
//! A service applies the limits that fall on a caller, asks the rooms to change, and reads the store
//! for itself.

mod detached;
mod error;
mod lobby;
mod matches;
mod platform;
mod players;
mod results;
mod reviews;
#[cfg(test)]
mod tests;
mod throttle;
pub mod token;

use std::sync::Arc;

use self::{detached::Detached, throttle::Asker};
pub use self::{
    error::ServiceError,
    lobby::{Lobby, Opening},
    matches::Matches,
    platform::{MatchOrder, Platform},
    players::{Identity, Players},
    results::{MatchResult, ResultReader, Results},
    reviews::Review,
};
pub use crate::{
    actors::{RoomError, Snapshot, Subscription, Update, Watch},
    rate_limit::ClientAddress,
    store::{Cursor, ExternalRef, HistoryId, Page, RoomFilter, RoomId, TokenHash},
};
use crate::{
    actors::{Running, World},
    clock::Clock,
    game::{Outcome, PlayerKey, RoomCode, Setup, Time},
    rate_limit::RateLimit,
};

pub type Result<T> = std::result::Result<T, ServiceError>;

/// All of one server's services.
pub struct Services {
    pub players: Players,
    pub lobby: Lobby,
    pub matches: Matches,
    pub platform: Platform,
    pub results: Results,
    /// The server's time.
    pub clock: Arc<dyn Clock>,
}

/// The operator's choices that services apply.
#[derive(Clone, Copy)]
pub struct Settings {
    /// The operator's part of every new room's setup.
    pub defaults: Setup,
    pub no_guests: bool,
    /// New rooms and unknown codes a minute, for each address.
    pub rate_limit: u32,
}

/// Where a call came from, and when.
#[derive(Clone, Copy, Debug)]
pub struct Source {
    /// `None` where addresses are not limited.
    pub address: Option<ClientAddress>,
    /// When the call reached the server. A move is timed by this, however long it then waits.
    pub arrived_at: Time,
}

/// An ended room, as far as it can be read.
#[derive(Debug)]
pub enum EndedRoom {
    Whole(Box<Snapshot>),
    /// Its log is damaged. Any outcome is from its result's row, and has no secrets.
    Damaged {
        code: Option<RoomCode>,
        outcome: Option<Outcome>,
    },
}

impl Services {
    pub fn new(world: Arc<World>, running: &Running, settings: Settings) -> Self {
        let Running { rooms, matchmaker, .. } = running;
        let rate_limit = RateLimit::new(settings.rate_limit);
        let detached = Detached::new();
        Self {
            players: Players::new(world.clone(), rooms.clone(), settings.no_guests),
            lobby: Lobby::new(
                world.clone(),
                rooms.clone(),
                matchmaker.clone(),
                rate_limit.clone(),
                detached.clone(),
                settings.defaults,
            ),
            matches: Matches::new(world.clone(), rooms.clone(), rate_limit, detached),
            platform: Platform::new(world.clone(), rooms.clone(), settings.defaults),
            results: Results::new(world.clone(), rooms.clone()),
            clock: world.clock.clone(),
        }
    }
}

impl Source {
    /// Whose share of a throttle a call by `player` takes.
    fn asker(self, player: Option<PlayerKey>) -> Asker {
        Asker { address: self.address, player }
    }
}
