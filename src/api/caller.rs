//! Who is calling: a guest, a platform's account, or the holder of one seat.

use std::sync::Arc;

use super::{call::Call, error::ApiError};
use crate::{
    game::{Id, PlayerKey},
    service::{Identity, Services, token},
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

/// What tells who a call is from.
pub struct Callers {
    pub services: Arc<Services>,
    #[cfg(feature = "jwt")]
    pub jwt: Option<super::jwt::Verifier>,
}

impl Callers {
    /// The caller of an RPC that spectators may use too. `room_code` is as the request has it.
    pub(super) async fn viewer(&self, call: &Call, room_code: &str) -> Result<Option<PlayerKey>> {
        Ok(self.identify(call, room_code).await?.map(|caller| caller.key))
    }

    /// The caller of an RPC that needs a seat.
    pub(super) async fn player(&self, call: &Call, room_code: &str) -> Result<PlayerKey> {
        self.viewer(call, room_code).await?.ok_or(ApiError::TokenMissing)
    }

    /// The caller of an RPC that gives a seat, and the token in force: a new guest's if need be.
    pub(super) async fn newcomer(
        &self,
        call: &Call,
        room_code: &str,
    ) -> Result<(Identity, String)> {
        match self.identify(call, room_code).await? {
            Some(caller) => Ok((caller, call.bearer().ok().flatten().unwrap_or_default().into())),
            None => Ok(self.services.players.new_guest()?),
        }
    }

    async fn identify(&self, call: &Call, room_code: &str) -> Result<Option<Identity>> {
        if let Some(Account(account)) = call.extensions.get() {
            return Ok(Some(Identity::of_account(account.clone())));
        }
        let Some(token) = call.bearer()? else { return Ok(None) };
        #[cfg(feature = "jwt")]
        if let Some(verifier) = self.jwt.as_ref().filter(|_| token.contains('.')) {
            // Boxed, or every guest's call would carry the space for fetching keys.
            let subject = Box::pin(verifier.subject(token)).await;
            return Ok(Some(Identity::of_account(subject.map_err(ApiError::Jwt)?)));
        }
        if !token::is_well_formed(token) {
            let looks_like_a_jwt = token.split('.').count() == 3;
            return Err(if looks_like_a_jwt {
                ApiError::JwtsAreOff
            } else {
                ApiError::TokenInvalid
            });
        }
        Ok(Some(self.services.players.identify(token, room_code).await?))
    }
}
