//! Who a token stands for: a guest, or the holder of one seat.

use std::sync::Arc;

use quick_cache::sync::Cache;

use super::{Result, ServiceError, TokenHash, token};
use crate::{
    actors::{Rooms, World},
    game::{Id, Name, Player, PlayerKey, Profile, RoomCode},
    limits,
    store::SeatGrant,
};

/// Who a caller is.
#[derive(Clone, Debug)]
pub struct Identity {
    pub key: PlayerKey,
    account: Option<Id>,
}

impl Identity {
    /// The holder of an account on a platform.
    pub fn of_account(account: Id) -> Self {
        Self { key: token::account_key(&account), account: Some(account) }
    }

    /// The caller as a player who goes by `name`.
    pub fn named(self, name: Name) -> Player {
        Player { key: self.key, profile: Profile { name, computer: None, account: self.account } }
    }
}

pub struct Players {
    world: Arc<World>,
    rooms: Rooms,
    no_guests: bool,
    /// A grant never changes, so it is safe to remember.
    seat_grants: Cache<TokenHash, SeatGrant>,
}

impl Players {
    pub(super) fn new(world: Arc<World>, rooms: Rooms, no_guests: bool) -> Self {
        Self { world, rooms, no_guests, seat_grants: Cache::new(limits::SEAT_GRANTS_CACHED) }
    }

    /// The holder of a well-formed token, in a call about the room whose code is `room_code`. A
    /// seat's token stands for its seat in its own room, and anywhere else is just a guest's.
    pub async fn identify(&self, token: &str, room_code: &str) -> Result<Identity> {
        if token.starts_with(token::SEAT_PREFIX)
            && let Some(grant) = self.seat_grant(token::hash(token)).await?
            && RoomCode::parse(room_code) == Some(grant.room)
        {
            return Ok(Identity { key: grant.player, account: None });
        }
        if self.no_guests {
            return Err(ServiceError::NoGuests { has_token: true });
        }
        Ok(Identity { key: token::guest_key(token), account: None })
    }

    /// A new guest, and their token.
    pub fn new_guest(&self) -> Result<(Identity, String)> {
        if self.no_guests {
            return Err(ServiceError::NoGuests { has_token: false });
        }
        let token = token::mint(&self.world.random);
        Ok((Identity { key: token::guest_key(&token), account: None }, token))
    }

    async fn seat_grant(&self, token: TokenHash) -> Result<Option<SeatGrant>> {
        if let Some(grant) = self.seat_grants.get(&token) {
            return Ok(Some(grant));
        }
        self.rooms.check_open()?;
        let grant = self.world.store.seat_grant(token).await?;
        if let Some(grant) = grant {
            self.seat_grants.insert(token, grant);
        }
        Ok(grant)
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
            profiles: BySeat::default(),
            rules: Rules::default(),
        };
        let seated = services.platform.create_match(order).await.unwrap();
        let (room, players) = (seated.room.code, &services.players);

        for number in 0..110_000 {
            let grant = SeatGrant { room, player: STRANGER };
            players.seat_grants.insert(token::hash(&number.to_string()), grant);
        }
        let remembered = players.seat_grants.len();
        assert!((95_000..101_000).contains(&remembered), "{remembered}");

        let holder = players.identify(&seated.tokens.one, room.as_str()).await.unwrap();
        assert!(players.rooms.has_seat(room, holder.key).await.unwrap());
    }
}
