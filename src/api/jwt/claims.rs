//! What a JWT must say, once its signature is known to be good.

use std::sync::Arc;

use jsonwebtoken::get_current_timestamp;
use serde_json::{Map, Value};

use super::{BadSetting, Jwt, settings::SigningKeys, warnings::Warnings};
use crate::{
    game::{Id, Name},
    limits,
};

/// A JWT's claims, by their names.
pub type Claims = Map<String, Value>;

/// The checks on a JWT's claims.
pub struct ClaimRules {
    /// Empty if any issuer will do.
    issuers: Vec<String>,
    /// Empty if any audience will do.
    audiences: Vec<String>,
    audience_claim: String,
    subject_claim: String,
    /// `None` if accounts choose their own names.
    name_claim: Option<String>,
    warnings: Warnings<Check>,
    name_warnings: Warnings<()>,
}

/// One thing that is checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Check {
    Issuer,
    Audience,
    Subject,
    /// That it has a time of expiry, whether or not that has passed.
    Expiry,
    NotBefore,
}

/// A check that a JWT failed.
#[derive(Clone, Debug)]
pub struct BadClaim {
    pub check: Check,
    pub claim: Arc<str>,
    pub is_missing: bool,
}

/// What a JWT that passed every check says.
#[derive(Clone)]
pub struct Verified {
    pub subject: Id,
    /// `None` if accounts choose their own names, and empty if this JWT has none.
    pub name: Option<Name>,
    /// In seconds since 1970.
    pub expiry: u64,
}

impl Verified {
    pub fn has_expired(&self) -> bool {
        get_current_timestamp().saturating_sub(self.expiry) > limits::JWT_LEEWAY.as_secs()
    }
}

impl ClaimRules {
    pub fn new(jwt: &Jwt) -> Result<Self, BadSetting> {
        let (issuers, audiences) = (filled_in(&jwt.issuer), filled_in(&jwt.audiences));
        let has_public_keys = matches!(jwt.keys, SigningKeys::Jwks(_));
        if issuers.is_empty() && (has_public_keys || jwt.issuer.is_some()) {
            return Err(("jwt-issuer", "verifying these JWTs needs an issuer".into()));
        }
        let has_asked_for_one = !jwt.audiences.is_empty() || jwt.audience_claim.is_some();
        if audiences.is_empty() && (has_public_keys || has_asked_for_one) {
            return Err(("jwt-audience", "verifying these JWTs needs an audience".into()));
        }
        Ok(Self {
            issuers,
            audiences,
            audience_claim: filled_in(&jwt.audience_claim).pop().unwrap_or("aud".into()),
            subject_claim: filled_in(&jwt.subject_claim).pop().unwrap_or("sub".into()),
            name_claim: filled_in(&jwt.name_claim).pop(),
            warnings: Warnings::new(),
            name_warnings: Warnings::new(),
        })
    }

    /// Makes every check but whether the JWT has expired, which changes after it is remembered.
    pub fn verify(&self, claims: &Claims) -> Result<Verified, BadClaim> {
        let claim = |check| claims.get(self.claim_for(check));
        let fail = |check| self.failure(check, claims);
        if !is_one_of(claim(Check::Issuer), &self.issuers) {
            return Err(fail(Check::Issuer));
        }
        if !is_one_of(claim(Check::Audience), &self.audiences) {
            return Err(fail(Check::Audience));
        }
        let subject = claim(Check::Subject).and_then(id).ok_or_else(|| fail(Check::Subject))?;
        let expiry = claim(Check::Expiry).and_then(seconds).ok_or_else(|| fail(Check::Expiry))?;
        let latest_start = get_current_timestamp() + limits::JWT_LEEWAY.as_secs();
        let has_started = |start: &Value| seconds(start).is_some_and(|start| start <= latest_start);
        if !claim(Check::NotBefore).is_none_or(has_started) {
            return Err(fail(Check::NotBefore));
        }
        let name = self.name_claim.as_ref().map(|claim| self.name(claim, claims));
        Ok(Verified { subject, name, expiry })
    }

    /// The name in a claim. Its player cannot correct it, so it is cut to fit and never refused.
    fn name(&self, claim: &str, claims: &Claims) -> Name {
        let Some(text) = claims.get(claim).and_then(Value::as_str) else {
            if self.name_warnings.is_due(()) {
                let it_has = claims.keys().cloned().collect::<Vec<_>>().join(" ");
                tracing::warn!(claim, it_has, "a well-signed JWT has no text for a name");
            }
            return Name::default();
        };
        let cut: String = Name::cleaned(text).as_str().chars().take(Name::MAX_CHARS).collect();
        Name::cleaned(&cut)
    }

    fn claim_for(&self, check: Check) -> &str {
        match check {
            Check::Issuer => "iss",
            Check::Audience => &self.audience_claim,
            Check::Subject => &self.subject_claim,
            Check::Expiry => "exp",
            Check::NotBefore => "nbf",
        }
    }

    /// Describes a failure, and logs it unless that was done lately. The provider has signed what
    /// was found, so it is safe to show, but an account's id is never logged.
    fn failure(&self, check: Check, claims: &Claims) -> BadClaim {
        let claim = self.claim_for(check);
        let is_missing = !claims.contains_key(claim);
        if self.warnings.is_due(check) {
            let found =
                claims.get(claim).filter(|_| check != Check::Subject).map(ToString::to_string);
            let it_has = is_missing.then(|| claims.keys().cloned().collect::<Vec<_>>().join(" "));
            let expected = match check {
                Check::Issuer => Some(self.issuers.join(" or ")),
                Check::Audience => Some(self.audiences.join(" or ")),
                Check::Subject | Check::Expiry | Check::NotBefore => None,
            };
            let fault = if is_missing { "missing" } else { "wrong" };
            tracing::warn!(claim, found, expected, it_has, "a well-signed JWT has a {fault} claim");
        }
        BadClaim { check, claim: claim.into(), is_missing }
    }
}

/// The settings that are not blank, trimmed, and each only once.
fn filled_in<'a>(settings: impl IntoIterator<Item = &'a String>) -> Vec<String> {
    let mut filled: Vec<String> = settings.into_iter().map(|text| text.trim().into()).collect();
    filled.retain(|text| !text.is_empty());
    filled.dedup();
    filled
}

/// Whether a claim is one of the `accepted` texts, or is a list that has one. If none is named, any
/// claim will do.
fn is_one_of(claim: Option<&Value>, accepted: &[String]) -> bool {
    let is_accepted = |value: &Value| accepted.iter().any(|text| value == text);
    match claim {
        _ if accepted.is_empty() => true,
        Some(Value::Array(values)) => values.iter().any(is_accepted),
        value => value.is_some_and(is_accepted),
    }
}

/// An account's id. Some providers number their users.
fn id(claim: &Value) -> Option<Id> {
    match claim {
        Value::String(text) => Id::new(text),
        _ => Id::new(&claim.as_u64()?.to_string()),
    }
}

fn seconds(claim: &Value) -> Option<u64> {
    claim.as_f64().filter(|seconds| *seconds >= 0.0).map(|seconds| seconds as u64)
}
