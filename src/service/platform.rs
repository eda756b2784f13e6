//! What a game platform can do: make matches between its users, list rooms, and call a match off.

use std::{collections::HashMap, sync::Arc};

use futures_util::future::try_join;

use super::{
    Context, EndedRoom, ExternalRef, Identity, Lookup, Page, Result, RoomError, RoomFilter,
    ServiceError, Snapshot,
    throttle::{Asker, Throttle},
    token,
};
use crate::{
    game::{
        BySeat, EndReason, Id, Match, Name, Origin, Outcome, PlayerView, ProfileId, RoomCode,
        Rules, Seat, Setup, Stage,
    },
    limits,
    store::{RoomId, StoreError, Transaction},
};

/// A match that a platform asks for.
pub struct MatchOrder {
    pub external_id: Id,
    pub metadata: HashMap<String, String>,
    pub players: BySeat<OrderedPlayer>,
    pub rules: Rules,
    pub rated: bool,
}

/// Whom a platform puts in one seat.
#[derive(Default)]
pub struct OrderedPlayer {
    /// With none, the player is known only by that seat's tokens.
    pub account: Option<Id>,
    pub name: Name,
}

/// A platform's match, and a new token for each of its seats.
pub struct SeatedMatch {
    pub room: Snapshot,
    pub tokens: BySeat<String>,
}

pub struct Platform {
    context: Arc<Context>,
    lists: Throttle,
}

impl Platform {
    pub(super) fn new(context: Arc<Context>) -> Self {
        Self { context, lists: Throttle::default() }
    }

    /// Opens a room with both players seated. A repeat gives the same room, with new tokens.
    pub async fn create_match(&self, order: MatchOrder) -> Result<SeatedMatch> {
        self.context.rooms.check_open()?;
        let store = &self.context.world.store;
        let mint = |_| token::SEAT_PREFIX.to_owned() + &token::mint(&self.context.world.random);
        let mut failure = StoreError::Conflict;
        for _ in 0..limits::CONFLICT_TRIES {
            let tokens = BySeat::from_fn(mint);
            let history = self.context.rooms.history();
            let mut transaction = Transaction::default();
            let (id, code, game) =
                match store.room_of_external_id(order.external_id.as_str()).await? {
                    None => self.open(&order, &mut transaction).await?,
                    Some(id) => match self.recognise(&order, id, &mut transaction).await? {
                        Some(room) => room,
                        None => continue,
                    },
                };
            for (seat, &player) in game.player_keys().filled().filter(|(_, key)| !key.is_erased()) {
                transaction.add_seat_grant(token::hash(&tokens[seat]), id, player);
            }
            match store.commit(transaction).await {
                // A repeat came first, the code was taken, a player has just been banned, or
                // retention has just deleted the room.
                Err(StoreError::Conflict) => continue,
                // A token's row may belong on a damaged page, and another token's elsewhere.
                Err(damage @ StoreError::Damaged(_)) => {
                    failure = damage;
                    continue;
                }
                committed => committed?,
            }
            tracing::info!(room = %code, "room given to the platform");
            let room = self.context.rooms.snapshot_of_stored(code, &game, None, history);
            return Ok(SeatedMatch { room, tokens });
        }
        Err(failure.into())
    }

    /// A page of any rooms, or of one account's, as a spectator sees them.
    pub async fn list(
        &self,
        account: Option<Id>,
        profile: Option<ProfileId>,
        mut filter: RoomFilter,
    ) -> Result<Page<Snapshot>> {
        let _permit = self.lists.permit(Asker::default()).await?;
        if let Some(account) = account {
            filter.player = Some(self.context.account_holder(account, Lookup::Stored).await?.key);
        }
        if let Some(profile) = profile {
            filter.player = Some(self.context.find_profile(profile).await?.key);
        }
        self.context.list(filter, None).await
    }

    /// Ends a match with no winner, even if its log is damaged. An ended room is returned as it is.
    pub async fn abort(&self, code: RoomCode) -> Result<EndedRoom> {
        match self.context.rooms.abort(code).await {
            Err(RoomError::Damaged) => self.abort_damaged(code).await,
            aborted => Ok(EndedRoom::Whole(Box::new(aborted?))),
        }
    }

    /// Adds the opening of the order's room to a transaction.
    async fn open(
        &self,
        order: &MatchOrder,
        transaction: &mut Transaction,
    ) -> Result<(RoomId, RoomCode, Match)> {
        let seated = async |seat: Seat| {
            let player = self.identify(order, seat).await?;
            self.context.seated(&player, &order.players[seat].name).await
        };
        let (one, two) = try_join(seated(Seat::One), seated(Seat::Two)).await?;
        let room = self.context.world.new_room(
            self.context.world.room_code(),
            self.setup(order),
            &[one, two],
        );
        transaction.open_room(&room);
        transaction.add_external_ref(room.id, &order.external_ref());
        Ok((room.id, room.code, room.game))
    }

    fn setup(&self, order: &MatchOrder) -> Setup {
        self.context.defaults.setup(order.rules, Origin::Platform, order.rated)
    }

    /// Whom an order puts in a seat.
    async fn identify(&self, order: &MatchOrder, seat: Seat) -> Result<Identity> {
        if let Some(account) = order.players[seat].account.clone() {
            return self.context.account_holder(account, Lookup::Stored).await;
        }
        let hash = token::seat_hash(&order.external_id, seat);
        Ok(Identity::of(self.context.holder(hash, Lookup::Stored).await?.player))
    }

    /// Whether the player in a seat is the one whom an order asks for. Nothing is left to compare of
    /// one who has been erased.
    async fn is_as_ordered(
        &self,
        order: &MatchOrder,
        seat: Seat,
        seated: &PlayerView,
    ) -> Result<bool> {
        let OrderedPlayer { account, name } = &order.players[seat];
        let Some(id) = seated.profile_id else { return Ok(true) };
        if seated.nameplate.account != *account {
            return Ok(false);
        }
        if seated.nameplate.name == *name {
            return Ok(true);
        }
        // An order with no name got the profile's, which may have changed since.
        let stored = self.context.world.store.profile_by_id(id).await?;
        Ok(name.is_empty() && stored.is_some_and(|stored| !stored.profile.name.is_empty()))
    }

    /// The room that has the order's id, if it is the same match, or `None` if it has just gone.
    async fn recognise(
        &self,
        order: &MatchOrder,
        id: RoomId,
        transaction: &mut Transaction,
    ) -> Result<Option<(RoomId, RoomCode, Match)>> {
        let store = &self.context.world.store;
        let (room, reference) = tokio::try_join!(store.room_by_id(id), store.external_ref(id))?;
        let Some((room, reference)) = room.zip(reference) else { return Ok(None) };
        let (view, setup) = (room.game.view(None), self.setup(order));
        let mut is_same = (view.rules, view.rated) == (setup.rules, setup.rated)
            && reference == order.external_ref();
        for seat in Seat::BOTH {
            if let Some(seated) = &view.players[seat] {
                is_same &= self.is_as_ordered(order, seat, seated).await?;
            }
        }
        if !is_same {
            return Err(ServiceError::ExternalIdReused);
        }
        transaction.require_room(id, room.code);
        Ok(Some((id, room.code, room.game)))
    }

    async fn abort_damaged(&self, code: RoomCode) -> Result<EndedRoom> {
        let store = &self.context.world.store;
        for _ in 0..limits::CONFLICT_TRIES {
            let room = store.outline(code).await?.ok_or(RoomError::NotFound)?;
            if room.stage == Stage::Ended {
                return Ok(EndedRoom::Damaged { code: Some(code), outcome: None });
            }
            let mut transaction = Transaction::default();
            transaction.abort_damaged(
                &room,
                self.context.world.clock.now(),
                self.context.rooms.history(),
            );
            let committed = store.commit(transaction).await;
            self.context.rooms.reload(code);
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
    fn external_ref(&self) -> ExternalRef {
        ExternalRef {
            external_id: self.external_id.as_str().into(),
            metadata: self.metadata.clone(),
        }
    }
}
