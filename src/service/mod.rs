//! What a caller can do, in the game's own types. Every transport calls these.
//!
//! A service applies the limits that fall on a caller, asks the rooms to change, and reads the store
//! for itself.

mod context;
mod credentials;
mod detached;
mod error;
mod identities;
mod live_rooms;
mod lobby;
mod matches;
mod moderation;
pub mod outbox;
mod overview;
mod platform;
mod profile_edits;
mod profiles;
mod puzzles;
mod quick_match;
mod results;
mod reviews;
#[cfg(test)]
pub mod tests;
mod throttle;
pub mod token;
mod tournaments;

use std::sync::Arc;

use self::{context::Context, throttle::Asker};
pub use self::{
    credentials::Credentials,
    error::ServiceError,
    identities::{Identities, Identity, Lookup},
    live_rooms::LiveRooms,
    lobby::{Lobby, Opening, Opponent},
    matches::Matches,
    moderation::Moderation,
    outbox::{Outbox, OutboxStatus, Receiver},
    overview::{Activity, Overview},
    platform::{MatchOrder, OrderedPlayer, Platform},
    profiles::{LeaderboardPage, ProfileUpdate, ProfileView, Profiles},
    puzzles::{PuzzleView, Puzzles},
    quick_match::{QuickMatch, Seeking},
    results::{MatchResult, ResultReader, Results},
    reviews::Review,
    tournaments::{Organiser, Tournaments},
};
pub use crate::{
    actors::{
        Inbox, RoomError, SearchNews, Snapshot, Subscription, TournamentError, TournamentStandings,
        TournamentSubscription, Update, Watch,
    },
    rate_limit::ClientAddress,
    store::{
        BoardPlace, Cursor, ExternalRef, HistoryId, Page, RoomFilter, RoomId, Stages, TokenHash,
        TournamentFilter, TournamentId, TournamentOutline, Whose,
    },
};
use crate::{
    actors::{Running, World},
    clock::Clock,
    game::{Defaults, Outcome, PlayerKey, RoomCode, Time},
};

pub type Result<T> = std::result::Result<T, ServiceError>;

/// All of one server's services.
pub struct Services {
    pub identities: Identities,
    pub credentials: Credentials,
    pub profiles: Profiles,
    pub moderation: Moderation,
    pub lobby: Lobby,
    pub quick_match: QuickMatch,
    pub matches: Matches,
    pub puzzles: Puzzles,
    pub tournaments: Tournaments,
    pub live_rooms: LiveRooms,
    pub platform: Platform,
    pub results: Results,
    /// `None` with no receiver of results.
    pub outbox: Option<Arc<Outbox>>,
    pub overview: Overview,
    /// The server's time.
    pub clock: Arc<dyn Clock>,
}

/// The operator's choices that services apply.
#[derive(Clone)]
pub struct Settings {
    pub defaults: Defaults,
    pub no_guests: bool,
    /// New rooms and unknown codes a minute, for each address.
    pub rate_limit: u32,
    /// What each result is sent to, if anything.
    pub receiver: Option<Arc<dyn Receiver>>,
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
        let Settings { defaults, no_guests, rate_limit, receiver } = settings;
        let context = Arc::new(Context::new(world.clone(), running, defaults, rate_limit));
        let results = Results::new(world.clone(), running.rooms.clone());
        let outbox = receiver
            .map(|receiver| Arc::new(Outbox::new(world.clone(), results.clone(), receiver)));
        Self {
            identities: Identities::new(context.clone(), no_guests),
            credentials: Credentials::new(context.clone()),
            profiles: Profiles::new(context.clone()),
            moderation: Moderation::new(context.clone()),
            lobby: Lobby::new(context.clone()),
            quick_match: QuickMatch::new(context.clone()),
            matches: Matches::new(context.clone()),
            puzzles: Puzzles::new(context.clone()),
            tournaments: Tournaments::new(context.clone()),
            live_rooms: LiveRooms::new(context.clone()),
            platform: Platform::new(context.clone()),
            overview: Overview::new(context, outbox.clone()),
            results,
            outbox,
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
