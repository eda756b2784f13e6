//! Accounts: JWTs, verified against the keys that an identity provider publishes.

mod crypto;
mod key_set;
mod keyring;
mod source;

use std::{collections::HashMap, sync::Arc};

use jsonwebtoken::{Algorithm, Validation, errors::ErrorKind};
use serde::Deserialize;

use self::{
    key_set::{KeySet, Verified},
    keyring::Keyring,
    source::Source,
};
use crate::{game::Id, limits};

const ALGORITHMS: [Algorithm; 3] = [Algorithm::RS256, Algorithm::ES256, Algorithm::EdDSA];

#[derive(Clone, Copy, Debug)]
pub enum Rejection {
    Invalid,
    /// Valid in every other way.
    Expired,
    /// Its key is not cached, and the provider cannot be asked.
    KeysUnavailable,
}

pub struct Verifier {
    keyring: Arc<Keyring>,
    validations: HashMap<Algorithm, Validation>,
}

#[derive(Deserialize)]
struct Claims {
    sub: String,
    exp: f64,
}

impl Verifier {
    /// `jwks` is a file's path or an http(s) URL. The error is one line for the operator.
    pub async fn new(jwks: &str, issuer: &str, audience: &str) -> Result<Self, String> {
        if issuer.trim().is_empty() || audience.trim().is_empty() {
            return Err("verifying JWTs needs both an issuer and an audience".into());
        }
        crypto::install();
        let validations = ALGORITHMS.map(|algorithm| {
            let mut validation = Validation::new(algorithm);
            validation.set_issuer(&[issuer.trim()]);
            validation.set_audience(&[audience.trim()]);
            validation.set_required_spec_claims(&["iss", "aud", "exp", "sub"]);
            validation.leeway = limits::JWT_LEEWAY.as_secs();
            validation.validate_nbf = true;
            // The library would report expiry ahead of a wrong issuer, so `subject` checks it last.
            validation.validate_exp = false;
            (algorithm, validation)
        });
        let keyring = Keyring::open(Source::new(jwks)?).await?;
        Ok(Self { keyring, validations: validations.into() })
    }

    /// The account that `token` stands for.
    pub async fn subject(&self, token: &str) -> Result<Id, Rejection> {
        let verified = match self.verify(token, &self.keyring.cached())? {
            Some(verified) => verified,
            None => {
                let keys = self.keyring.refetched().await.ok_or(Rejection::KeysUnavailable)?;
                self.verify(token, &keys)?.ok_or(Rejection::Invalid)?
            }
        };
        if verified.has_expired() { Err(Rejection::Expired) } else { Ok(verified.subject) }
    }

    /// Checks everything but expiry. `None` means that newer keys might verify the token.
    fn verify(&self, token: &str, keys: &KeySet) -> Result<Option<Verified>, Rejection> {
        if let Some(verified) = keys.recall(token) {
            return Ok(Some(verified));
        }
        let header = jsonwebtoken::decode_header(token).map_err(|_| Rejection::Invalid)?;
        let validation = self.validations.get(&header.alg).ok_or(Rejection::Invalid)?;
        for key in keys.candidates(&header) {
            match jsonwebtoken::decode(token, key, validation).map(|decoded| decoded.claims) {
                Ok(Claims { sub, exp }) => {
                    let subject = Id::new(&sub).ok_or(Rejection::Invalid)?;
                    let verified = Verified { subject, expiry: exp as u64 };
                    keys.remember(token, verified.clone());
                    return Ok(Some(verified));
                }
                Err(error) if *error.kind() == ErrorKind::InvalidSignature => {}
                Err(_) => return Err(Rejection::Invalid),
            }
        }
        if header.kid.is_some_and(|id| keys.has(&id)) { Err(Rejection::Invalid) } else { Ok(None) }
    }
}
