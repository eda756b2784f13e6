//! The keys that open `PlatformService` and `AdminService`.

use std::sync::Arc;

use parking_lot::RwLock;
use subtle::{Choice, ConstantTimeEq};

use super::{
    call::Call,
    error::ApiError,
    shared_keys::{Kind, SharedKeys},
};
use crate::service::{TokenHash, token};

const PLATFORM_KEY: Kind = Kind {
    name: "platform key",
    check: |key| match key.bytes().all(|byte| byte.is_ascii_graphic()) {
        true => Ok(()),
        false => Err("must be printable ASCII, with no spaces"),
    },
};

/// The keys that open `PlatformService` and `AdminService`. Its clones share them.
#[derive(Clone)]
pub struct PlatformKeys {
    source: Arc<SharedKeys>,
    /// Their hashes, which all have one length to compare.
    hashes: Arc<RwLock<Vec<TokenHash>>>,
}

/// The key that a caller was admitted with.
pub struct Admission {
    keys: PlatformKeys,
    key: TokenHash,
}

impl PlatformKeys {
    /// Reads the keys, or gives `None` if none are set. No error quotes one.
    pub fn new(source: SharedKeys) -> Result<Option<Self>, String> {
        if source.is_empty() {
            return Ok(None);
        }
        let keys = Self { source: Arc::new(source), hashes: Arc::default() };
        keys.reload().map(|()| Some(keys))
    }

    /// Reads the keys, and waits for the disk to do so. After a failure they are as they were.
    pub fn reload(&self) -> Result<(), String> {
        let keys = self.source.read(&PLATFORM_KEY)?;
        keys.warn_of_mistakes(&PLATFORM_KEY);
        *self.hashes.write() = keys.spellings().map(token::hash).collect();
        Ok(())
    }

    pub(super) fn admit(&self, call: &Call) -> Result<Admission, ApiError> {
        let sent = call.token().map_err(|_| ApiError::WrongKey { has_token: true })?;
        let key = token::hash(sent.ok_or(ApiError::WrongKey { has_token: false })?);
        let admission = Admission { keys: self.clone(), key };
        admission.check().map(|()| admission)
    }
}

impl Admission {
    /// Fails unless the key is valid now. A stream outlasts the call that opened it, so it asks again.
    pub(super) fn check(&self) -> Result<(), ApiError> {
        let valid = self.keys.hashes.read();
        let matched = valid.iter().fold(Choice::from(0), |any, key| any | key.0.ct_eq(&self.key.0));
        if matched.into() { Ok(()) } else { Err(ApiError::WrongKey { has_token: true }) }
    }
}
