//! Whom a token or an account stands for.

use std::sync::Arc;

use quick_cache::sync::Cache;

use super::{Context, Result, ServiceError, TokenHash, token};
use crate::{
    game::{Id, Name, PlayerKey, RoomCode},
    limits,
    store::{Holder, SeatGrant},
};

/// Who a caller is.
#[derive(Clone, Debug)]
pub struct Identity {
    pub key: PlayerKey,
    pub(super) account: Option<Id>,
    /// The token that they called with, if it is a guest's own and no platform's.
    pub(super) guest_token: Option<TokenHash>,
    /// What their identity provider calls them, if they may not choose a name.
    pub(super) fixed_name: Option<Name>,
}

/// Where to look for a token's holder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookup {
    /// In memory first, which may be a second behind another node. It spares a move any read.
    Cached,
    /// In the store, as befits a call that takes a seat or changes a profile.
    Stored,
}

pub struct Identities {
    context: Arc<Context>,
    no_guests: bool,
    /// A grant never passes to another player, so it is safe to remember.
    seat_grants: Cache<TokenHash, SeatGrant>,
}

impl Identity {
    /// A player who is known by their key alone.
    pub fn of(key: PlayerKey) -> Self {
        Self { key, account: None, guest_token: None, fixed_name: None }
    }
}

impl Identities {
    pub(super) fn new(context: Arc<Context>, no_guests: bool) -> Self {
        Self { context, no_guests, seat_grants: Cache::new(limits::SEAT_GRANTS_CACHED) }
    }

    /// The holder of a well-formed token, in a call about the room whose code is `room_code`. A
    /// seat's token stands for its seat in its own room, and anywhere else is just a guest's.
    pub async fn of_token(&self, token: &str, room_code: &str, lookup: Lookup) -> Result<Identity> {
        let hash = token::hash(token);
        let is_a_seats = token.starts_with(token::SEAT_PREFIX);
        if is_a_seats
            && let Some(grant) = self.seat_grant(hash, lookup).await?
            && RoomCode::parse(room_code) == Some(grant.room)
        {
            return Ok(Identity::of(grant.player));
        }
        let Holder { player, account } = self.context.holder(hash, lookup).await?;
        if self.no_guests && account.is_none() {
            return Err(ServiceError::NoGuests { has_token: true });
        }
        let guest_token = (account.is_none() && !is_a_seats).then_some(hash);
        Ok(Identity { account, guest_token, ..Identity::of(player) })
    }

    /// The holder of an account on a platform.
    pub async fn of_account(
        &self,
        account: Id,
        fixed_name: Option<Name>,
        lookup: Lookup,
    ) -> Result<Identity> {
        Ok(Identity { fixed_name, ..self.context.account_holder(account, lookup).await? })
    }

    /// A new guest, and their token.
    pub fn new_guest(&self) -> Result<(Identity, String)> {
        if self.no_guests {
            return Err(ServiceError::NoGuests { has_token: false });
        }
        let token = token::mint(&self.context.world.random);
        let hash = token::hash(&token);
        self.context.roster.welcome(hash);
        let guest = Identity::of(Holder::by_default(hash).player);
        Ok((Identity { guest_token: Some(hash), ..guest }, token))
    }

    async fn seat_grant(&self, token: TokenHash, lookup: Lookup) -> Result<Option<SeatGrant>> {
        if let Some(grant) = self.seat_grants.get(&token).filter(|_| lookup == Lookup::Cached) {
            return Ok(Some(grant));
        }
        self.context.rooms.check_open()?;
        let grant = self.context.world.store.seat_grant(token).await?;
        if let Some(grant) = grant {
            self.seat_grants.insert(token, grant);
        }
        Ok(grant)
    }
}

impl Context {
    /// Whom the hash of a token, an account or a platform's seat stands for.
    pub(super) async fn holder(&self, hash: TokenHash, lookup: Lookup) -> Result<Holder> {
        let holder = match self.roster.recall(hash).filter(|_| lookup == Lookup::Cached) {
            Some(holder) => holder,
            None => {
                self.rooms.check_open()?;
                // Boxed, or every move would carry the space for this read.
                Box::pin(self.roster.look_up(hash)).await?
            }
        };
        holder.ok_or(ServiceError::TokenRevoked)
    }

    pub(super) async fn account_holder(&self, account: Id, lookup: Lookup) -> Result<Identity> {
        let holder = self.holder(token::account_hash(&account), lookup).await?;
        Ok(Identity { account: Some(account), ..Identity::of(holder.player) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        game::{BySeat, Rules, tests::STRANGER},
        service::{MatchOrder, tests::open},
    };

    #[tokio::test(start_paused = true)]
    async fn about_100_000_seat_tokens_are_remembered_and_any_other_is_looked_up() {
        let (_venue, services) = open().await;
        let order = MatchOrder {
            external_id: Id::new("m").unwrap(),
            metadata: [].into(),
            players: BySeat::default(),
            rules: Rules::default(),
            rated: false,
        };
        let seated = services.platform.create_match(order).await.unwrap();
        let (room, identities) = (seated.room.code, &services.identities);

        for number in 0..110_000 {
            let grant = SeatGrant { room, player: STRANGER };
            identities.seat_grants.insert(token::hash(&number.to_string()), grant);
        }
        let remembered = identities.seat_grants.len();
        assert!((95_000..101_000).contains(&remembered), "{remembered}");

        let holder =
            identities.of_token(&seated.tokens.one, room.as_str(), Lookup::Cached).await.unwrap();
        assert!(identities.context.rooms.has_seat(room, holder.key).await.unwrap());
    }
}
