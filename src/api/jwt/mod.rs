//! Accounts: JWTs, verified against an identity provider's keys.

mod claims;
mod crypto;
mod key;
mod key_set;
mod keyring;
mod settings;
mod source;
mod warnings;

use std::sync::Arc;

use jsonwebtoken::{Algorithm, Validation, errors::ErrorKind};

pub use self::{
    claims::{BadClaim, Check},
    settings::Jwt,
};
use self::{
    claims::{ClaimRules, Claims, Verified},
    key_set::KeySet,
    keyring::Keyring,
    settings::SigningKeys,
    source::Source,
    warnings::Warnings,
};

/// A setting, by the name of its flag, and one line on what is wrong with it.
pub type BadSetting = (&'static str, String);

/// Why a JWT stands for no account.
#[derive(Clone, Debug)]
pub enum Rejection {
    /// It is not a JWT, or not of an algorithm that exists.
    Malformed,
    /// No key of ours signed it.
    Signature,
    Claim(BadClaim),
    /// It is valid in every other way.
    Expired,
    /// Its key is not cached, and the provider cannot be asked.
    KeysUnavailable,
}

pub struct Verifier {
    keyring: Arc<Keyring>,
    rules: ClaimRules,
    /// For bad signatures, by their cause.
    warnings: Warnings<&'static str>,
}

impl Verifier {
    pub async fn new(jwt: &Jwt) -> Result<Self, BadSetting> {
        let rules = ClaimRules::new(jwt)?;
        let (setting, source) = match &jwt.keys {
            SigningKeys::Jwks(jwks) => ("jwks", Source::of_jwks(jwks)),
            SigningKeys::Secrets(secrets) => {
                let setting = if secrets.file.is_some() { "jwt-secret-file" } else { "jwt-secret" };
                (setting, Ok(Source::Secrets(secrets.clone())))
            }
        };
        crypto::install();
        let blame = |cause| (setting, cause);
        let keyring = Keyring::open(source.map_err(blame)?).await.map_err(blame)?;
        Ok(Self { keyring, rules, warnings: Warnings::new() })
    }

    /// Reads the keys again. If they cannot be read, they are as they were.
    pub async fn reload(&self) -> Result<(), String> {
        self.keyring.reload().await
    }

    /// What `token` says of its account, if it is valid now.
    pub async fn check(&self, token: &str) -> Result<Verified, Rejection> {
        let verified = match self.verify(token, &self.keyring.cached())? {
            Some(verified) => verified,
            None => {
                let keys = self.keyring.refetched().await.ok_or(Rejection::KeysUnavailable)?;
                self.verify(token, &keys)?.ok_or_else(|| self.bad_signature(token, &keys))?
            }
        };
        if verified.has_expired() { Err(Rejection::Expired) } else { Ok(verified) }
    }

    /// Checks everything but expiry. `None` means that newer keys might verify the token.
    fn verify(&self, token: &str, keys: &KeySet) -> Result<Option<Verified>, Rejection> {
        if let Some(verified) = keys.recall(token) {
            return Ok(Some(verified));
        }
        let header = jsonwebtoken::decode_header(token).map_err(|_| Rejection::Malformed)?;
        let validation = signature_only(header.alg);
        for key in keys.candidates(&header) {
            match jsonwebtoken::decode::<Claims>(token, &key.decoding, &validation) {
                Ok(decoded) => {
                    let verified = self.rules.verify(&decoded.claims).map_err(Rejection::Claim)?;
                    keys.remember(token, verified.clone());
                    return Ok(Some(verified));
                }
                Err(error) if *error.kind() == ErrorKind::InvalidSignature => {}
                Err(_) => return Err(Rejection::Malformed),
            }
        }
        let names_a_known_key = header.kid.is_some_and(|id| keys.has(&id));
        if names_a_known_key { Err(self.bad_signature(token, keys)) } else { Ok(None) }
    }

    /// Logs why no key verifies a token, unless that was done lately. Anyone can write a token's
    /// header, so none of its text is logged.
    fn bad_signature(&self, token: &str, keys: &KeySet) -> Rejection {
        let Ok(header) = jsonwebtoken::decode_header(token) else { return Rejection::Malformed };
        let cause = match keys.candidates(&header).next() {
            Some(_) => "another key or secret signed it",
            None => "no key has its kid and its algorithm",
        };
        if self.warnings.is_due(cause) {
            tracing::warn!(cause, algorithm = ?header.alg, "a JWT's signature is not accepted");
        }
        Rejection::Signature
    }
}

/// Has the library check no claim, since it knows them only by their usual names.
fn signature_only(algorithm: Algorithm) -> Validation {
    let mut validation = Validation::new(algorithm);
    validation.required_spec_claims.clear();
    validation.validate_exp = false;
    validation.validate_aud = false;
    validation
}
