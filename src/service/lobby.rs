//! Opening a room, and listing one's own.

use std::sync::Arc;

use futures_util::future::try_join_all;

use super::{
    Context, Identity, Page, Result, RoomError, RoomFilter, ServiceError, Snapshot, Source,
    throttle::Throttle,
};
use crate::{
    game::{Id, Level, Name, Origin, Player, PlayerKey, ProfileId, Rules},
    limits,
    store::{NewRoom, RequestKey, StoreError, Transaction},
};

/// What a player chooses for a room that they open.
#[derive(Default)]
pub struct Opening {
    /// What they go by in it. If it is empty, their profile's name is used.
    pub name: Name,
    pub rules: Rules,
    pub opponent: Opponent,
    /// The player's own name for the request. A repeat with the same gets the same room.
    pub request_id: Option<Id>,
}

/// Who may take a new room's second seat.
#[derive(Clone, Copy, Debug, Default)]
pub enum Opponent {
    /// Whoever has its code.
    #[default]
    Friend,
    /// Whoever has its code, or is sent there by quick match.
    Stranger,
    Computer {
        level: Level,
        rated: bool,
    },
    /// One player, who is challenged.
    Player(ProfileId),
}

pub struct Lobby {
    context: Arc<Context>,
    lists: Throttle,
}

impl Lobby {
    pub(super) fn new(context: Arc<Context>) -> Self {
        Self { context, lists: Throttle::default() }
    }

    /// Opens a room with `host` in seat one.
    pub async fn create(
        &self,
        source: Source,
        host: Identity,
        opening: Opening,
    ) -> Result<Snapshot> {
        self.context.rooms.check_open()?;
        let creation = Creation { context: self.context.clone(), source, host, opening };
        self.context.detached.run(creation.run()).await
    }

    /// A page of a player's rooms.
    pub async fn rooms_of(
        &self,
        source: Source,
        player: PlayerKey,
        page: RoomFilter,
    ) -> Result<Page<Snapshot>> {
        let _permit = self.lists.permit(source.asker(Some(player))).await?;
        self.context.list(RoomFilter { player: Some(player), ..page }, Some(player)).await
    }
}

impl Context {
    /// A page of rooms as `viewer` may see them. It brings none into memory.
    pub(super) async fn list(
        &self,
        filter: RoomFilter,
        viewer: Option<PlayerKey>,
    ) -> Result<Page<Snapshot>> {
        self.rooms.check_open()?;
        let history = self.rooms.history();
        let page = self.world.store.list(filter).await?;
        let mut rooms: Vec<_> = (page.rooms.iter())
            .map(|room| self.rooms.snapshot_of_stored(room.code, &room.game, viewer, history))
            .collect();
        try_join_all(rooms.iter_mut().map(|room| self.rooms.add_rating_changes(room))).await?;
        Ok(Page { rooms, next: page.next })
    }
}

/// The opening of one room.
struct Creation {
    context: Arc<Context>,
    source: Source,
    host: Identity,
    opening: Opening,
}

impl Creation {
    /// Opens the room, and tries again after a conflict. A conflict means that the code or the id
    /// was taken, that a repeat of the request came first, or that a player has just been banned.
    async fn run(self) -> Result<Snapshot> {
        let Self { context, host, opening, .. } = &self;
        let Context { world, rooms, .. } = &**context;
        let request = opening.request_id.as_ref().map(|id| RequestKey::new(host.key, "create", id));
        for _ in 0..limits::CONFLICT_TRIES {
            let seated = context.seated(host, &opening.name).await?;
            // Held until the commit, so that the next challenge to that player counts this one.
            let _lock = match opening.opponent {
                Opponent::Player(id) => Some(context.lock_player(*id.keys().start()).await),
                _ => None,
            };
            if let Some(request) = request
                && let Some(code) = world.store.room_of_request(request).await?
            {
                return Ok(rooms.look(code, Some(host.key)).await?);
            }
            let charge = context.payer(self.source).reserve()?;
            let history = rooms.history();
            let room = self.new_room(seated).await?;
            let mut transaction = Transaction::default();
            transaction.open_room(&room);
            if let Some(request) = request {
                transaction.add_request(request, room.id);
            }
            match world.store.commit(transaction).await {
                Err(StoreError::Conflict) => continue,
                committed => committed?,
            }
            charge.keep();
            tracing::info!(room = %room.code, "room created");
            return Ok(rooms.snapshot_of_stored(room.code, &room.game, Some(host.key), history));
        }
        Err(RoomError::StorageUnavailable.into())
    }

    async fn new_room(&self, host: Player) -> Result<NewRoom> {
        let Context { world, defaults, .. } = &*self.context;
        let rules = self.opening.rules;
        let unrated = |origin| defaults.setup(rules, origin, false);
        let open = |setup, players: &[Player]| world.new_room(world.room_code(), setup, players);
        Ok(match self.opening.opponent {
            Opponent::Friend => open(unrated(Origin::Private), &[host]),
            Opponent::Stranger => open(unrated(Origin::Listed), &[host]),
            Opponent::Computer { level, rated } => open(
                defaults.setup_against_computer(rules, rated),
                &[host, Player::computer(level)],
            ),
            Opponent::Player(id) => {
                world.new_challenge(unrated(Origin::Private), host, self.invite(id).await?)
            }
        })
    }

    /// The player who has an id, if the host may challenge them.
    async fn invite(&self, id: ProfileId) -> Result<Player> {
        let world = &self.context.world;
        let opponent = self.context.find_profile(id).await?;
        if opponent.key == self.host.key {
            return Err(ServiceError::OwnOpponent);
        }
        let now = world.clock.now();
        let earlier = world.store.challenges_to(opponent.key, now - limits::CHALLENGE_AGE).await?;
        let admitted = opponent.admit_challenge(self.host.key, &earlier, now);
        admitted.map_err(ServiceError::ChallengeRefused)?;
        Ok(opponent.seated(Name::default(), None))
    }
}
