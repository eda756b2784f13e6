//! Which JWTs stand for accounts, as an operator says it.

use std::{fmt, path::PathBuf};

use crate::api::SharedKeys;

/// Which JWTs stand for accounts. Give it to
/// [`ServerBuilder::accounts`](crate::ServerBuilder::accounts).
///
/// ```
/// use picafija::Jwt;
///
/// let by_public_keys = Jwt::with_jwks("https://id.example/jwks.json")
///     .issuer("https://id.example")
///     .audience("web")
///     .audience("mobile");
/// let by_a_secret = Jwt::with_secret_file("/etc/picafija/jwt-secret").subject_claim("uid");
/// ```
#[derive(Clone)]
#[must_use]
pub struct Jwt {
    pub(super) keys: SigningKeys,
    pub(super) issuer: Option<String>,
    pub(super) audiences: Vec<String>,
    pub(super) audience_claim: Option<String>,
    pub(super) subject_claim: Option<String>,
    pub(super) name_claim: Option<String>,
}

/// What JWTs are signed with.
#[derive(Clone)]
pub(super) enum SigningKeys {
    /// The public keys in a file, or at a URL.
    Jwks(String),
    Secrets(SharedKeys),
}

impl Jwt {
    /// JWTs that a key in `jwks`, a file or a URL, has signed. A provider signs for many
    /// applications, so these need an [issuer](Jwt::issuer) and an [audience](Jwt::audience).
    pub fn with_jwks(jwks: impl Into<String>) -> Self {
        Self::signed_by(SigningKeys::Jwks(jwks.into()))
    }

    /// JWTs that are signed by HS256 with a shared secret.
    pub fn with_secret(secret: impl Into<String>) -> Self {
        Self::signed_by(SigningKeys::Secrets(SharedKeys { given: vec![secret.into()], file: None }))
    }

    /// As [`Jwt::with_secret`], from a file with one secret, or two during a rotation, on a line each.
    pub fn with_secret_file(file: impl Into<PathBuf>) -> Self {
        let file = Some(file.into());
        Self::signed_by(SigningKeys::Secrets(SharedKeys { given: Vec::new(), file }))
    }

    /// The `iss` that a JWT must have.
    pub fn issuer(mut self, issuer: impl Into<String>) -> Self {
        self.issuer = Some(issuer.into());
        self
    }

    /// An audience that a JWT must have. Call it again for each other audience that will do.
    pub fn audience(mut self, audience: impl Into<String>) -> Self {
        self.audiences.push(audience.into());
        self
    }

    /// The claim that has the audience. The default is `aud`.
    pub fn audience_claim(mut self, claim: impl Into<String>) -> Self {
        self.audience_claim = Some(claim.into());
        self
    }

    /// The claim that has the account's id. The default is `sub`.
    pub fn subject_claim(mut self, claim: impl Into<String>) -> Self {
        self.subject_claim = Some(claim.into());
        self
    }

    /// The claim that has the account's name, which the player then cannot choose. By default
    /// they can.
    pub fn name_claim(mut self, claim: impl Into<String>) -> Self {
        self.name_claim = Some(claim.into());
        self
    }

    fn signed_by(keys: SigningKeys) -> Self {
        Self {
            keys,
            issuer: None,
            audiences: Vec::new(),
            audience_claim: None,
            subject_claim: None,
            name_claim: None,
        }
    }
}

/// Shows nothing, since it may hold a secret.
impl fmt::Debug for Jwt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Jwt").finish_non_exhaustive()
    }
}
