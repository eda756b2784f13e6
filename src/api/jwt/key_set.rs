//! One edition of a provider's keys, and the tokens that it has verified.

use jsonwebtoken::Header;
use quick_cache::sync::Cache;
use serde_json::Value;

use super::{
    claims::Verified,
    key::{Key, SECRET},
};
use crate::{
    api::shared_keys::Keys,
    limits,
    service::{TokenHash, token},
};

/// What a source of keys held when it was read.
#[derive(PartialEq, Eq)]
pub enum Edition {
    /// The entries of a JWKS.
    Jwks(Vec<Value>),
    Secrets(Keys),
}

pub struct KeySet {
    pub edition: Edition,
    keys: Vec<Key>,
    /// Each entry of the JWKS that is no use, and why.
    passed_over: Vec<String>,
    /// The tokens that it has verified. They go with the set, so a withdrawn key's tokens are forgotten too.
    verified: Cache<TokenHash, Verified>,
}

impl Default for KeySet {
    fn default() -> Self {
        Self::of(Edition::Jwks(Vec::new()))
    }
}

impl Edition {
    pub fn of_jwks(json: &[u8]) -> Result<Self, String> {
        const NOT_A_JWKS: &str = r#"it is not JSON of the form {"keys": [...]}"#;
        let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
        // The parser's own message may quote the text, which could be a secret given by mistake.
        let document: Value = serde_json::from_slice(json)
            .map_err(|error| format!("{NOT_A_JWKS} (line {})", error.line()))?;
        match (&document["keys"], &document["jwks_uri"]) {
            (Value::Array(entries), _) => Ok(Self::Jwks(entries.clone())),
            (_, Value::String(_)) => Err("it is a discovery document: give its jwks_uri".into()),
            _ => Err(NOT_A_JWKS.into()),
        }
    }
}

impl KeySet {
    pub fn of(edition: Edition) -> Self {
        let (mut keys, mut passed_over) = (Vec::new(), Vec::new());
        match &edition {
            Edition::Secrets(secrets) => keys.extend(secrets.spellings().map(Key::of_secret)),
            Edition::Jwks(entries) => {
                for (number, entry) in (1..).zip(entries) {
                    match Key::of_jwk(entry) {
                        Ok(key) => keys.push(key),
                        Err(cause) => passed_over.push(format!("{}: {cause}", name(entry, number))),
                    }
                }
            }
        }
        Self { edition, keys, passed_over, verified: Cache::new(limits::JWTS_CACHED) }
    }

    /// Fails if it can verify nothing.
    pub fn check(&self) -> Result<(), String> {
        match self.passed_over.first() {
            _ if !self.keys.is_empty() => Ok(()),
            Some(first) => Err(format!("it has no key that can verify a JWT ({first})")),
            None => Err("it has no key".into()),
        }
    }

    /// Logs whatever about it is probably a mistake.
    pub fn warn_of_mistakes(&self) {
        for cause in &self.passed_over {
            tracing::warn!(cause, "a key in the JWKS is passed over");
        }
        if let Edition::Secrets(secrets) = &self.edition {
            secrets.warn_of_mistakes(&SECRET);
        }
    }

    pub fn has(&self, id: &str) -> bool {
        self.keys.iter().any(|key| key.id.as_deref() == Some(id))
    }

    /// The keys that may have signed a token.
    pub fn candidates(&self, header: &Header) -> impl Iterator<Item = &Key> {
        self.keys.iter().filter(|key| key.may_have_signed(header))
    }

    pub fn recall(&self, jwt: &str) -> Option<Verified> {
        self.verified.get(&token::hash(jwt))
    }

    pub fn remember(&self, jwt: &str, verified: Verified) {
        self.verified.insert(token::hash(jwt), verified);
    }
}

/// How to find an entry in its JWKS.
fn name(entry: &Value, number: usize) -> String {
    match entry["kid"].as_str() {
        Some(id) => format!("key {number}, whose kid is {id:?}"),
        None => format!("key {number}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Id;

    #[test]
    fn about_100_000_verified_tokens_are_remembered() {
        let keys = KeySet::default();
        let verified = Verified { subject: Id::new("ana").unwrap(), name: None, expiry: 0 };
        for number in 0..110_000 {
            keys.remember(&number.to_string(), verified.clone());
        }
        assert!((95_000..101_000).contains(&keys.verified.len()), "{}", keys.verified.len());
    }
}
