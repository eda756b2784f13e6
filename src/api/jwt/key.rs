//! One key that may have signed a JWT.

use jsonwebtoken::{
    Algorithm::{self, *},
    DecodingKey, DecodingKeyKind, Header,
    jwk::{AlgorithmParameters, EllipticCurve, Jwk, KeyOperations, PublicKeyUse},
};
use serde::Deserialize;
use serde_json::Value;

use crate::api::shared_keys::Kind;

/// The fewest bytes in the modulus of an RSA key that `ring` verifies with.
const RSA_BYTES: usize = 2048 / 8;

/// A secret for HS256. Anyone who knows it can sign, so it must not be something that is published.
pub const SECRET: Kind = Kind {
    name: "JWT secret",
    check: |secret| match looks_public(secret) {
        true => {
            Err("cannot be a public key or its URL, as anyone could sign with that: use a JWKS")
        }
        false => Ok(()),
    },
};

/// A key, and the only algorithms that it is used with. So a JWT cannot choose to have a public key
/// taken for a secret.
pub struct Key {
    pub id: Option<String>,
    algorithms: Vec<Algorithm>,
    pub decoding: DecodingKey,
}

impl Key {
    pub fn of_secret(secret: &str) -> Self {
        let decoding = DecodingKey::from_secret(secret.as_bytes()).expect("no secret is empty");
        Self { id: None, algorithms: vec![HS256], decoding }
    }

    /// A public key from a JWKS, or why it verifies no JWT.
    pub fn of_jwk(json: &Value) -> Result<Self, &'static str> {
        use {AlgorithmParameters as Kind, EllipticCurve as Curve};

        let jwk = Jwk::deserialize(json).map_err(|_| "it is not a key of a kind that is known")?;
        let mut algorithms = match &jwk.algorithm {
            Kind::RSA(_) => vec![RS256, RS384, RS512, PS256, PS384, PS512],
            Kind::EllipticCurve(key) if key.curve == Curve::P256 => vec![ES256],
            Kind::EllipticCurve(key) if key.curve == Curve::P384 => vec![ES384],
            Kind::OctetKeyPair(key) if key.curve == Curve::Ed25519 => vec![EdDSA],
            Kind::OctetKey(_) => return Err("it is a secret, and a JWKS is for public keys"),
            _ => return Err("it is not a whole RSA, P-256, P-384 or Ed25519 key"),
        };
        let stated = &jwk.common;
        let verifies = |operations: &Vec<_>| operations.contains(&KeyOperations::Verify);
        if !matches!(stated.public_key_use, None | Some(PublicKeyUse::Signature))
            || !stated.key_operations.as_ref().is_none_or(verifies)
        {
            return Err("it is not for signatures");
        }
        algorithms.retain(|&possible| stated.key_algorithm.is_none_or(|it| it == possible.into()));
        if algorithms.is_empty() {
            return Err("its alg is not one that such a key signs with");
        }
        let decoding = DecodingKey::from_jwk(&jwk).map_err(|_| "its numbers are not base64url")?;
        if matches!(decoding.kind(), DecodingKeyKind::RsaModulusExponent { n, .. } if n.len() < RSA_BYTES)
        {
            return Err("it is an RSA key of under 2,048 bits");
        }
        Ok(Self { id: stated.key_id.clone(), algorithms, decoding })
    }

    /// Whether a JWT with this header may be its. Ids count only when both sides have one.
    pub fn may_have_signed(&self, header: &Header) -> bool {
        let ids = self.id.as_ref().zip(header.kid.as_ref());
        self.algorithms.contains(&header.alg) && ids.is_none_or(|(id, named)| id == named)
    }
}

/// Whether a text, or a line of one, is a public key in a form that providers hand out.
fn looks_public(text: &str) -> bool {
    /// What PEM, a JWK and a URL have in them.
    const MARKS: [&str; 3] = ["-----BEGIN ", "kty\"", "://"];
    /// How OpenSSH's keys begin, and how these do in base 64: PEM, RSA keys and certificates, and
    /// keys on the curves P-256, P-384, P-521 and Ed25519.
    const BEGINNINGS: [&str; 13] = [
        "ssh-rsa ",
        "ssh-ed25519 ",
        "ecdsa-sha2-",
        "LS0tLS1CRUdJTi",
        "MIGf",
        "MIIB",
        "MIIC",
        "MIID",
        "MIIE",
        "MFkwEw",
        "MHYwEA",
        "MIGbMB",
        "MCowBQ",
    ];
    MARKS.iter().any(|mark| text.contains(mark))
        || BEGINNINGS.iter().any(|beginning| text.starts_with(beginning))
}
