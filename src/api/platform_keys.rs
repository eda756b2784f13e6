//! The keys that open `PlatformService`.

use subtle::{Choice, ConstantTimeEq};

use super::{call::Call, error::ApiError};
use crate::{
    limits,
    service::{TokenHash, token},
};

/// The keys that open `PlatformService`, as hashes, which all have one length to compare.
#[derive(Clone)]
pub struct PlatformKeys(Vec<TokenHash>);

impl PlatformKeys {
    /// `None` with no keys. No error quotes one.
    pub fn new(keys: &[String]) -> Result<Option<Self>, String> {
        if keys.len() > limits::PLATFORM_KEYS {
            return Err(format!(
                "at most {} platform keys can be valid at once",
                limits::PLATFORM_KEYS
            ));
        }
        if keys.iter().any(|key| key.is_empty() || !key.bytes().all(|byte| byte.is_ascii_graphic()))
        {
            return Err(
                "a platform key must be printable ASCII, with no spaces, and not empty".into()
            );
        }
        if keys.iter().any(|key| key.len() < token::MIN_LENGTH) {
            tracing::warn!(
                "a platform key is short enough to guess: use 32 random characters or more"
            );
        }
        Ok((!keys.is_empty()).then(|| Self(keys.iter().map(|key| token::hash(key)).collect())))
    }

    pub(super) fn admit(&self, call: &Call) -> Result<(), ApiError> {
        let sent = call.bearer().map_err(|_| ApiError::WrongKey { has_token: true })?;
        let sent = token::hash(sent.ok_or(ApiError::WrongKey { has_token: false })?);
        let matched = self.0.iter().fold(Choice::from(0), |any, key| any | key.0.ct_eq(&sent.0));
        if matched.into() { Ok(()) } else { Err(ApiError::WrongKey { has_token: true }) }
    }
}
