//! Who is calling: a guest, a platform's account, or the holder of one seat.

use std::collections::HashMap;

use parking_lot::Mutex;

use super::{Context, call::Call, error::ApiError, token};
use crate::{
    actors::RoomError,
    game::{Id, Name, Player, PlayerKey, Profile, RoomCode},
    limits,
    store::Pass,
};

type Result<T> = std::result::Result<T, ApiError>;

/// A caller whom your own code has identified.
///
/// Put one in a request's extensions, from an interceptor or a layer in front of
/// [`Server::game_service`](crate::Server::game_service). The call is then that account's, whatever
/// its `authorization` header says, just as if it had a JWT with that subject.
///
/// ```
/// fn identify(mut request: tonic::Request<()>) -> Result<tonic::Request<()>, tonic::Status> {
///     let account = picafija::Account::new("user-17").expect("a valid id");
///     request.extensions_mut().insert(account);
///     Ok(request)
/// }
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account(Id);

impl Account {
    /// `None` unless the id is 1 to 255 bytes, with no control characters.
    pub fn new(id: &str) -> Option<Self> {
        Id::new(id).map(Self)
    }
}

/// Which callers are welcome.
#[derive(Default)]
pub struct Callers {
    pub no_guests: bool,
    #[cfg(feature = "jwt")]
    pub jwt: Option<super::jwt::Verifier>,
    /// A pass never changes, so it is safe to remember.
    pub passes: Mutex<HashMap<PlayerKey, Pass>>,
}

pub struct Caller {
    key: PlayerKey,
    account: Option<Id>,
}

impl Caller {
    fn of(account: Id) -> Self {
        Self { key: token::account_key(&account), account: Some(account) }
    }

    pub fn named(self, name: Name) -> Player {
        Player { key: self.key, profile: Profile { name, computer: None, account: self.account } }
    }
}

impl Context {
    /// The caller of an RPC that spectators may use too. `room` is its `room_code`, as sent.
    pub(super) async fn viewer(&self, call: &Call, room: &str) -> Result<Option<PlayerKey>> {
        Ok(self.identify(call, room).await?.map(|caller| caller.key))
    }

    /// The caller of an RPC that needs a seat.
    pub(super) async fn player(&self, call: &Call, room: &str) -> Result<PlayerKey> {
        self.viewer(call, room).await?.ok_or(ApiError::TokenMissing)
    }

    /// The caller of an RPC that gives a seat, and the token in force: a new guest's if need be.
    pub(super) async fn newcomer(&self, call: &Call, room: &str) -> Result<(Caller, String)> {
        match self.identify(call, room).await? {
            Some(caller) => Ok((caller, call.bearer().ok().flatten().unwrap_or_default().into())),
            None if self.callers.no_guests => Err(ApiError::NoGuests { has_token: false }),
            None => {
                let token = token::mint(&self.rooms.world().random);
                Ok((Caller { key: token::key(&token), account: None }, token))
            }
        }
    }

    async fn identify(&self, call: &Call, room: &str) -> Result<Option<Caller>> {
        if let Some(Account(account)) = call.extensions.get() {
            return Ok(Some(Caller::of(account.clone())));
        }
        let Some(token) = call.bearer()? else { return Ok(None) };
        #[cfg(feature = "jwt")]
        if let Some(verifier) = self.callers.jwt.as_ref().filter(|_| token.contains('.')) {
            // Boxed, or every guest's call would carry the space for fetching keys.
            let subject = Box::pin(verifier.subject(token)).await;
            return Ok(Some(Caller::of(subject.map_err(ApiError::Jwt)?)));
        }
        if !token::is_well_formed(token) {
            return Err(ApiError::TokenInvalid);
        }
        let key = token::key(token);
        let pass = if token.starts_with(token::SEAT_PREFIX) { self.pass(key).await? } else { None };
        match pass.filter(|pass| Some(pass.room) == RoomCode::parse(room)) {
            Some(pass) => Ok(Some(Caller { key: pass.player, account: None })),
            None if self.callers.no_guests => Err(ApiError::NoGuests { has_token: true }),
            None => Ok(Some(Caller { key, account: None })),
        }
    }

    async fn pass(&self, token: PlayerKey) -> Result<Option<Pass>> {
        if let Some(&pass) = self.callers.passes.lock().get(&token) {
            return Ok(Some(pass));
        }
        let found = self.rooms.store()?.find_pass(token).await.map_err(RoomError::from)?;
        let mut passes = self.callers.passes.lock();
        if passes.len() >= limits::PASSES_CACHED {
            passes.clear();
        }
        passes.extend(found.map(|pass| (token, pass)));
        Ok(found)
    }
}
