//! What a game platform can do: make matches between its users, list rooms, and call a match off.

use std::{collections::HashMap, sync::Arc};

use super::{
    EndedRoom, ExternalRef, Page, Result, RoomError, RoomFilter, ServiceError, Snapshot, lobby,
    throttle::{Asker, Throttle},
    token,
};
use crate::{
    actors::{Rooms, World},
    game::{
        BySeat, EndReason, Id, Match, Origin, Outcome, Player, Profile, RoomCode, Rules, Seat,
        Setup, Stage,
    },
    limits,
    store::{RoomId, StoreError, Transaction},
};

/// A match that a platform asks for.
pub struct MatchOrder {
    pub external_id: Id,
    pub metadata: HashMap<String, String>,
    pub profiles: BySeat<Profile>,
    pub rules: Rules,
}

/// A platform's match, and a new token for each of its seats.
pub struct SeatedMatch {
    pub room: Snapshot,
    pub tokens: BySeat<String>,
}

pub struct Platform {
    world: Arc<World>,
    rooms: Rooms,
    defaults: Setup,
    lists: Throttle,
}

impl Platform {
    pub(super) fn new(world: Arc<World>, rooms: Rooms, defaults: Setup) -> Self {
        Self { world, rooms, defaults, lists: Throttle::default() }
    }

    /// Opens a room with both players seated. A repeat gives the same room, with new tokens.
    pub async fn create_match(&self, order: MatchOrder) -> Result<SeatedMatch> {
        self.rooms.check_open()?;
        let store = &self.world.store;
        let mint = |_| token::SEAT_PREFIX.to_owned() + &token::mint(&self.world.random);
        let mut failure = StoreError::Conflict;
        for _ in 0..limits::CONFLICT_TRIES {
            let tokens = BySeat::from_fn(mint);
            let history = self.rooms.history();
            let mut transaction = Transaction::default();
            let (id, code, game) =
                match store.room_of_external_id(order.external_id.as_str()).await? {
                    None => self.open(&order, &mut transaction),
                    Some(id) => match self.recognise(&order, id, &mut transaction).await? {
                        Some(room) => room,
                        None => continue,
                    },
                };
            for (seat, &player) in game.player_keys().filled() {
                transaction.add_seat_grant(token::hash(&tokens[seat]), id, player);
            }
            match store.commit(transaction).await {
                // A repeat came first, the code was taken, or retention has just deleted the room.
                Err(StoreError::Conflict) => continue,
                // A token's row may belong on a damaged page, and another token's elsewhere.
                Err(damage @ StoreError::Damaged(_)) => {
                    failure = damage;
                    continue;
                }
                committed => committed?,
            }
            tracing::info!(room = %code, "room given to the platform");
            let room = self.rooms.snapshot_of_stored(code, &game, None, history);
            return Ok(SeatedMatch { room, tokens });
        }
        Err(failure.into())
    }

    /// A page of any rooms, as a spectator sees them.
    pub async fn list(&self, filter: RoomFilter) -> Result<Page<Snapshot>> {
        let _permit = self.lists.permit(Asker::default()).await?;
        lobby::list(&self.world, &self.rooms, filter, None).await
    }

    /// Ends a match with no winner, even if its log is damaged. An ended room is returned as it is.
    pub async fn abort(&self, code: RoomCode) -> Result<EndedRoom> {
        match self.rooms.abort(code).await {
            Err(RoomError::Damaged) => self.abort_damaged(code).await,
            aborted => Ok(EndedRoom::Whole(Box::new(aborted?))),
        }
    }

    /// Adds the opening of the order's room to a transaction.
    fn open(&self, order: &MatchOrder, transaction: &mut Transaction) -> (RoomId, RoomCode, Match) {
        let setup = Setup { rules: order.rules, origin: Origin::Platform, ..self.defaults };
        let players = Seat::BOTH.map(|seat| order.player(seat));
        let room = self.world.new_room(self.world.room_code(), setup, &players);
        transaction.open_room(&room);
        transaction.add_external_ref(room.id, &order.external_ref());
        (room.id, room.code, room.game)
    }

    /// The room that has the order's id, if it is the same match, or `None` if it has just gone.
    async fn recognise(
        &self,
        order: &MatchOrder,
        id: RoomId,
        transaction: &mut Transaction,
    ) -> Result<Option<(RoomId, RoomCode, Match)>> {
        let store = &self.world.store;
        let (room, reference) = tokio::try_join!(store.room_by_id(id), store.external_ref(id))?;
        let Some((room, reference)) = room.zip(reference) else { return Ok(None) };
        let view = room.game.view(None);
        let same_players =
            view.players.filled().all(|(seat, seated)| seated.profile == order.profiles[seat]);
        if !same_players || view.rules != order.rules || reference != order.external_ref() {
            return Err(ServiceError::ExternalIdReused);
        }
        transaction.require_room(id, room.code);
        Ok(Some((id, room.code, room.game)))
    }

    async fn abort_damaged(&self, code: RoomCode) -> Result<EndedRoom> {
        let store = &self.world.store;
        for _ in 0..limits::CONFLICT_TRIES {
            let room = store.outline(code).await?.ok_or(RoomError::NotFound)?;
            if room.stage == Stage::Ended {
                return Ok(EndedRoom::Damaged { code: Some(code), outcome: None });
            }
            let mut transaction = Transaction::default();
            transaction.abort_damaged(&room, self.world.clock.now(), self.rooms.history());
            let committed = store.commit(transaction).await;
            self.rooms.reload(code);
            match committed {
                // A repeat came first, or a node that has the room in memory has played on.
                Err(StoreError::Conflict) => continue,
                committed => committed?,
            }
            tracing::warn!(room = %code, "a damaged room was aborted");
            let outcome =
                Outcome { winner: None, reason: EndReason::Aborted, secrets: BySeat::default() };
            return Ok(EndedRoom::Damaged { code: Some(code), outcome: Some(outcome) });
        }
        Err(RoomError::StorageUnavailable.into())
    }
}

impl MatchOrder {
    /// Who sits in a seat: its account, or else someone known only by that seat's tokens.
    fn player(&self, seat: Seat) -> Player {
        let profile = self.profiles[seat].clone();
        let key = match &profile.account {
            Some(account) => token::account_key(account),
            None => token::seat_key(&self.external_id, seat),
        };
        Player { key, profile }
    }

    fn external_ref(&self) -> ExternalRef {
        ExternalRef {
            external_id: self.external_id.as_str().into(),
            metadata: self.metadata.clone(),
        }
    }
}
