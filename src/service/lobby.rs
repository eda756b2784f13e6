//! Getting a room: opening one, finding one by quick match, and listing one's own.

use std::sync::Arc;

use super::{Detached, Page, Result, RoomError, RoomFilter, Snapshot, Source, throttle::Throttle};
use crate::{
    actors::{Finder, Matchmaker, Rooms, World},
    game::{Command, Id, Level, Origin, Player, PlayerKey, Refusal, RoomCode, Rules, Setup, Stage},
    limits,
    rate_limit::{Payer, RateLimit},
    store::{RequestKey, StoreError, Transaction},
};

/// What a player chooses for a room that they open.
pub struct Opening {
    pub rules: Rules,
    /// Whether quick match may fill the second seat.
    pub listed: bool,
    /// The computer's level, if it takes the second seat.
    pub computer: Option<Level>,
    /// The player's own name for the request. A repeat with the same gets the same room.
    pub request_id: Option<Id>,
}

pub struct Lobby {
    world: Arc<World>,
    rooms: Rooms,
    matchmaker: Matchmaker,
    rate_limit: Arc<RateLimit>,
    detached: Detached,
    defaults: Setup,
    lists: Throttle,
}

impl Lobby {
    pub(super) fn new(
        world: Arc<World>,
        rooms: Rooms,
        matchmaker: Matchmaker,
        rate_limit: Arc<RateLimit>,
        detached: Detached,
        defaults: Setup,
    ) -> Self {
        Self {
            world,
            rooms,
            matchmaker,
            rate_limit,
            detached,
            defaults,
            lists: Throttle::default(),
        }
    }

    /// Opens a room with `host` in seat one.
    pub async fn create(&self, source: Source, host: Player, opening: Opening) -> Result<Snapshot> {
        self.rooms.check_open()?;
        let creation = Creation {
            world: self.world.clone(),
            rooms: self.rooms.clone(),
            payer: self.rate_limit.payer(source.address),
            request: opening.request_id.map(|id| RequestKey::new(host.key, "create", &id)),
            setup: self.setup(opening.rules, opening.listed),
            players: [host].into_iter().chain(opening.computer.map(Player::computer)).collect(),
        };
        self.detached.run(creation.run()).await
    }

    /// Seats `player` with whoever has waited longest under `rules`, or in a new room to wait in.
    pub async fn find_match(
        &self,
        source: Source,
        player: Player,
        rules: Rules,
        request_id: Option<Id>,
    ) -> Result<Snapshot> {
        self.rooms.check_open()?;
        let mut turned_away_from = None;
        for _ in 0..limits::CONFLICT_TRIES {
            let finder = Finder {
                player: player.clone(),
                setup: self.setup(rules, true),
                payer: self.rate_limit.payer(source.address),
                request: request_id.as_ref().map(|id| RequestKey::new(player.key, "find", id)),
                turned_away_from,
            };
            let found = self.matchmaker.find(finder).await?;
            let join = Command::Join(player.profile.clone());
            match self.rooms.play(found.code, player.key, join, source.arrived_at).await {
                Ok(joined) if found.is_repeat || joined.room.view.phase.stage() != Stage::Ended => {
                    return Ok(joined.room);
                }
                // It filled or ended just now.
                Ok(_) | Err(RoomError::Refused(Refusal::RoomFull | Refusal::MatchOver)) => {}
                Err(RoomError::NotFound) => {}
                Err(RoomError::Damaged) => self.unlist(found.code).await?,
                Err(error) => return Err(error.into()),
            }
            turned_away_from = Some(found.code);
        }
        Err(RoomError::Busy.into())
    }

    /// A page of the rooms where `player` has a seat.
    pub async fn rooms_of(
        &self,
        source: Source,
        player: PlayerKey,
        page: RoomFilter,
    ) -> Result<Page<Snapshot>> {
        let _permit = self.lists.permit(source.asker(Some(player))).await?;
        list(&self.world, &self.rooms, RoomFilter { player: Some(player), ..page }, Some(player))
            .await
    }

    fn setup(&self, rules: Rules, listed: bool) -> Setup {
        if listed {
            Setup { rules: rules.for_quick_match(), origin: Origin::Listed, ..self.defaults }
        } else {
            Setup { rules, ..self.defaults }
        }
    }

    /// Stops offering a damaged room, which would otherwise fail every finder who is sent to it.
    async fn unlist(&self, code: RoomCode) -> Result<()> {
        let mut transaction = Transaction::default();
        if let Some(room) = self.world.store.outline(code).await? {
            transaction.remove_listing(room.id);
        }
        Ok(self.world.store.commit(transaction).await?)
    }
}

/// A page of rooms as `viewer` may see them. It brings none into memory.
pub(super) async fn list(
    world: &World,
    rooms: &Rooms,
    filter: RoomFilter,
    viewer: Option<PlayerKey>,
) -> Result<Page<Snapshot>> {
    rooms.check_open()?;
    let history = rooms.history();
    let page = world.store.list(filter).await?;
    let snapshots = page
        .rooms
        .iter()
        .map(|room| rooms.snapshot_of_stored(room.code, &room.game, viewer, history));
    Ok(Page { rooms: snapshots.collect(), next: page.next })
}

/// The opening of one room.
struct Creation {
    world: Arc<World>,
    rooms: Rooms,
    payer: Payer,
    request: Option<RequestKey>,
    setup: Setup,
    /// The host first.
    players: Vec<Player>,
}

impl Creation {
    /// A conflict means that the code or the id was taken, or that a repeat of the request came first.
    async fn run(self) -> Result<Snapshot> {
        let (store, host) = (&self.world.store, Some(self.players[0].key));
        for _ in 0..limits::CONFLICT_TRIES {
            if let Some(request) = self.request
                && let Some(code) = store.room_of_request(request).await?
            {
                return Ok(self.rooms.look(code, host).await?);
            }
            let charge = self.payer.reserve()?;
            let history = self.rooms.history();
            let room = self.world.new_room(self.world.room_code(), self.setup, &self.players);
            let mut transaction = Transaction::default();
            transaction.open_room(&room);
            if let Some(request) = self.request {
                transaction.add_request(request, room.id);
            }
            match store.commit(transaction).await {
                Err(StoreError::Conflict) => continue,
                committed => committed?,
            }
            charge.keep();
            tracing::info!(room = %room.code, "room created");
            return Ok(self.rooms.snapshot_of_stored(room.code, &room.game, host, history));
        }
        Err(RoomError::StorageUnavailable.into())
    }
}
