//! Who is calling: a guest, a platform's account, or the holder of one seat.

use std::sync::Arc;

use super::{
    call::{Call, LatestToken},
    error::ApiError,
};
use crate::{
    game::{Id, PlayerKey},
    service::{Identity, Lookup, ServiceError, Services, token},
};

type Result<T> = std::result::Result<T, ApiError>;

/// The `room_code` of a call that is about no one room.
pub const NO_ROOM: &str = "";

/// A caller whom your own code has identified.
///
/// Put one in a request's extensions, from an interceptor or a layer in front of
/// [`Server::game_service`](crate::Server::game_service) and the services beside it. The call is
/// then that account's, whatever its `authorization` header says, just as if it had a JWT with that
/// subject.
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

/// What tells who a call is from.
pub struct Callers {
    pub services: Arc<Services>,
    #[cfg(feature = "jwt")]
    pub jwt: Option<super::jwt::Verifier>,
}

/// The caller of a stream. A stream outlasts the call that opened it, so it asks again who they are.
pub struct Subscriber {
    callers: Arc<Callers>,
    player: PlayerKey,
    /// `None` if the embedder identified them.
    token: Option<Box<str>>,
    latest_token: Option<LatestToken>,
    account: Option<Account>,
}

impl Callers {
    /// The caller of an RPC that spectators may use too. `room_code` is as the request has it.
    pub(super) async fn viewer(&self, call: &Call, room_code: &str) -> Result<Option<PlayerKey>> {
        Ok(self.of_call(call, room_code, Lookup::Cached).await?.map(|caller| caller.key))
    }

    /// The caller of an RPC that needs a seat.
    pub(super) async fn player(&self, call: &Call, room_code: &str) -> Result<PlayerKey> {
        self.viewer(call, room_code).await?.ok_or(ApiError::TokenMissing)
    }

    /// The caller of an RPC that is about themselves.
    pub(super) async fn oneself(&self, call: &Call) -> Result<Identity> {
        self.of_call(call, NO_ROOM, Lookup::Stored).await?.ok_or(ApiError::TokenMissing)
    }

    /// The caller of an RPC that mints tokens, and the token in force: a new guest's if need be.
    pub(super) async fn newcomer(
        &self,
        call: &Call,
        room_code: &str,
    ) -> Result<(Identity, String)> {
        match self.of_call(call, room_code, Lookup::Stored).await? {
            Some(caller) => Ok((caller, call.token().ok().flatten().unwrap_or_default().into())),
            None => Ok(self.services.identities.new_guest()?),
        }
    }

    /// The caller of a stream, who has been identified as `player`.
    pub(super) fn subscriber(self: &Arc<Self>, call: &Call, player: PlayerKey) -> Subscriber {
        let (account, latest_token) = (call.account.clone(), call.latest_token.clone());
        let token = call.token().ok().flatten().filter(|_| account.is_none()).map(Box::from);
        Subscriber { callers: self.clone(), player, token, latest_token, account }
    }

    async fn of_call(
        &self,
        call: &Call,
        room_code: &str,
        lookup: Lookup,
    ) -> Result<Option<Identity>> {
        let account = call.account.as_ref();
        let token = if account.is_none() { call.token()? } else { None };
        self.identify(account, token, room_code, lookup).await
    }

    async fn identify(
        &self,
        account: Option<&Account>,
        token: Option<&str>,
        room_code: &str,
        lookup: Lookup,
    ) -> Result<Option<Identity>> {
        let identities = &self.services.identities;
        if let Some(Account(account)) = account {
            return Ok(Some(identities.of_account(account.clone(), None, lookup).await?));
        }
        let Some(token) = token else { return Ok(None) };
        #[cfg(feature = "jwt")]
        if let Some(verifier) = self.jwt.as_ref().filter(|_| token.contains('.')) {
            // Boxed, or every guest's call would carry the space for fetching keys.
            let jwt = Box::pin(verifier.check(token)).await.map_err(ApiError::Jwt)?;
            return Ok(Some(identities.of_account(jwt.subject, jwt.name, lookup).await?));
        }
        if !token::is_well_formed(token) {
            let looks_like_a_jwt = token.split('.').count() == 3;
            return Err(if looks_like_a_jwt {
                ApiError::JwtsAreOff
            } else {
                ApiError::TokenInvalid
            });
        }
        Ok(Some(identities.of_token(token, room_code, lookup).await?))
    }
}

impl Subscriber {
    /// Fails if their token has expired or been revoked, or if they have been erased. In a session,
    /// a newer token of theirs will do instead.
    pub(super) async fn check(&mut self) -> Result<()> {
        let Err(error) = self.check_token(self.token.as_deref()).await else { return Ok(()) };
        let latest = self.latest_token.as_ref().and_then(|latest| latest.lock().clone());
        match latest {
            Some(latest) if self.check_token(Some(&latest)).await.is_ok() => {
                self.token = Some(Box::from(&*latest));
                Ok(())
            }
            _ => Err(error),
        }
    }

    async fn check_token(&self, token: Option<&str>) -> Result<()> {
        let caller = self.callers.identify(self.account.as_ref(), token, NO_ROOM, Lookup::Cached);
        // Boxed, or every idle stream would carry the space for this.
        match Box::pin(caller).await? {
            Some(caller) if caller.key == self.player => Ok(()),
            _ => Err(ServiceError::ProfileNotFound.into()),
        }
    }
}
