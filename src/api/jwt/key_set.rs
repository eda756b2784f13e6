//! One edition of a provider's keys, and the tokens that it has verified.

use jsonwebtoken::{
    Algorithm, DecodingKey, Header,
    jwk::{AlgorithmParameters, EllipticCurve, Jwk, KeyOperations, PublicKeyUse},
};
use quick_cache::sync::Cache;
use serde::Deserialize;

use crate::{
    game::Id,
    limits,
    service::{TokenHash, token},
};

pub struct KeySet {
    keys: Vec<Key>,
    /// The tokens that it has verified. They go with the set, so a withdrawn key's tokens are forgotten too.
    verified: Cache<TokenHash, Verified>,
}

impl Default for KeySet {
    fn default() -> Self {
        Self { keys: Vec::new(), verified: Cache::new(limits::JWTS_CACHED) }
    }
}

#[derive(Clone)]
pub struct Verified {
    pub subject: Id,
    /// In seconds since 1970.
    pub expiry: u64,
}

impl Verified {
    pub fn has_expired(&self) -> bool {
        jsonwebtoken::get_current_timestamp().saturating_sub(self.expiry)
            > limits::JWT_LEEWAY.as_secs()
    }
}

impl KeySet {
    /// Passes over keys of other kinds and uses.
    pub fn parse(json: &[u8]) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Document {
            keys: Vec<serde_json::Value>,
        }

        let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
        // The parser's own message may quote the text, which could be a secret given by mistake.
        let document: Document = serde_json::from_slice(json).map_err(|error| {
            format!(r#"it is not JSON of the form {{"keys": [...]}} (line {})"#, error.line())
        })?;
        let jwks = document.keys.into_iter().filter_map(|key| serde_json::from_value(key).ok());
        Ok(Self { keys: jwks.filter_map(Key::new).collect(), ..Self::default() })
    }

    pub fn is_empty(&self) -> bool {
        self.keys.is_empty()
    }

    pub fn has(&self, id: &str) -> bool {
        self.keys.iter().any(|key| key.id() == Some(id))
    }

    pub fn has_same_keys(&self, other: &Self) -> bool {
        self.keys.iter().map(|key| &key.jwk).eq(other.keys.iter().map(|key| &key.jwk))
    }

    /// The keys that may have signed a token. Ids count only when both sides have one.
    pub fn candidates(&self, header: &Header) -> impl Iterator<Item = &DecodingKey> {
        self.keys
            .iter()
            .filter(|key| key.algorithm == header.alg)
            .filter(|key| key.id().zip(header.kid.as_deref()).is_none_or(|(id, kid)| id == kid))
            .map(|key| &key.decoding)
    }

    pub fn recall(&self, jwt: &str) -> Option<Verified> {
        self.verified.get(&token::hash(jwt))
    }

    pub fn remember(&self, jwt: &str, verified: Verified) {
        self.verified.insert(token::hash(jwt), verified);
    }
}

struct Key {
    jwk: Jwk,
    algorithm: Algorithm,
    decoding: DecodingKey,
}

impl Key {
    fn new(jwk: Jwk) -> Option<Self> {
        use {AlgorithmParameters as Kind, EllipticCurve as Curve};

        let algorithm = match &jwk.algorithm {
            Kind::RSA(_) => Algorithm::RS256,
            Kind::EllipticCurve(key) if key.curve == Curve::P256 => Algorithm::ES256,
            Kind::OctetKeyPair(key) if key.curve == Curve::Ed25519 => Algorithm::EdDSA,
            _ => return None,
        };
        let stated = &jwk.common;
        let verifies = stated.key_algorithm.is_none_or(|stated| stated == algorithm.into())
            && matches!(stated.public_key_use, None | Some(PublicKeyUse::Signature))
            && stated
                .key_operations
                .as_ref()
                .is_none_or(|all| all.contains(&KeyOperations::Verify));
        let decoding = DecodingKey::from_jwk(&jwk).ok()?;
        verifies.then_some(Self { jwk, algorithm, decoding })
    }

    fn id(&self) -> Option<&str> {
        self.jwk.common.key_id.as_deref()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn about_100_000_verified_tokens_are_remembered() {
        let keys = KeySet::default();
        let verified = Verified { subject: Id::new("ana").unwrap(), expiry: 0 };
        for number in 0..110_000 {
            keys.remember(&number.to_string(), verified.clone());
        }
        assert!((95_000..101_000).contains(&keys.verified.len()), "{}", keys.verified.len());
    }
}
