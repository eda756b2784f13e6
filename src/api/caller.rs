//! Who is calling.

use rand::distr::{Alphanumeric, SampleString};
use sha2::{Digest, Sha256};
use tonic::metadata::MetadataMap;

use super::error::ApiError;
use crate::{game::PlayerKey, random::Random};

/// A guest's bearer token. It has no `Debug`, so that it cannot reach a log.
pub struct Token(String);

impl Token {
    pub const MIN_LENGTH: usize = 32;
    pub const MAX_LENGTH: usize = 128;

    pub fn mint(random: &Random) -> Self {
        Self(random.draw(|rng| Alphanumeric.sample_string(rng, Self::MIN_LENGTH)))
    }

    /// The call's token, if it has one.
    pub fn of(metadata: &MetadataMap) -> Result<Option<Self>, ApiError> {
        let parse =
            |header: &tonic::metadata::AsciiMetadataValue| Self::parse(header.to_str().ok()?);
        metadata
            .get("authorization")
            .map(|header| parse(header).ok_or(ApiError::TokenInvalid))
            .transpose()
    }

    fn parse(authorization: &str) -> Option<Self> {
        let (scheme, token) = authorization.trim().split_once(' ')?;
        let token = token.trim_start();
        let valid = scheme.eq_ignore_ascii_case("bearer")
            && (Self::MIN_LENGTH..=Self::MAX_LENGTH).contains(&token.len())
            && token.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte));
        valid.then(|| Self(token.into()))
    }

    /// A token is long and random, so a fast hash with no salt is enough.
    pub fn key(&self) -> PlayerKey {
        PlayerKey(Sha256::digest(&self.0).into())
    }

    pub fn into_string(self) -> String {
        self.0
    }
}

/// The caller of an RPC that spectators may use too.
pub fn viewer(metadata: &MetadataMap) -> Result<Option<PlayerKey>, ApiError> {
    Ok(Token::of(metadata)?.map(|token| token.key()))
}

/// The caller of an RPC that needs a seat.
pub fn player(metadata: &MetadataMap) -> Result<PlayerKey, ApiError> {
    viewer(metadata)?.ok_or(ApiError::TokenMissing)
}
