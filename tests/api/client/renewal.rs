//! Replacing a JWT while a stream is open.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use picafija::{
    Server, ServerBuilder,
    client::{Client, Options, Resuming, Update},
    proto::*,
};
use ring::signature::{Ed25519KeyPair, KeyPair};
use serde_json::json;
use tempfile::NamedTempFile;

use super::restart_at_the_same_url;
use crate::{TestServer, support::soon};

/// Two values of a JWT's `exp`: in 2001, and in 2096.
const PAST: u64 = 1_000_000_000;
const FUTURE: u64 = 4_000_000_000;

fn signing_key() -> Ed25519KeyPair {
    Ed25519KeyPair::from_seed_unchecked(&[0; 32]).unwrap()
}

fn anas_jwt(expiry: u64) -> String {
    let header = json!({"alg": "EdDSA", "kid": "only"});
    let claims = json!({"iss": "id", "aud": "game", "sub": "ana", "exp": expiry});
    let signed =
        [header, claims].map(|part| BASE64_URL_SAFE_NO_PAD.encode(part.to_string())).join(".");
    let signature = BASE64_URL_SAFE_NO_PAD.encode(signing_key().sign(signed.as_bytes()));
    format!("{signed}.{signature}")
}

/// A server that takes those JWTs. It reads their key from `jwks`, which this fills.
fn with_accounts(jwks: &NamedTempFile) -> ServerBuilder {
    let public = BASE64_URL_SAFE_NO_PAD.encode(signing_key().public_key());
    let keys = json!({"keys": [{"kty": "OKP", "crv": "Ed25519", "kid": "only", "x": public}]});
    std::fs::write(jwks, keys.to_string()).unwrap();
    Server::builder().jwt(jwks.path().to_str().unwrap(), "id", "game")
}

/// Reads on to the first update that is `wanted`, or to the stream's refusal.
async fn read_until(
    updates: &mut Resuming<Update>,
    wanted: fn(&Update) -> bool,
) -> picafija::client::Result<()> {
    while !wanted(&soon(updates.next()).await?.unwrap()) {}
    Ok(())
}

#[tokio::test]
async fn a_stream_reconnects_with_the_current_jwt() {
    let jwks = NamedTempFile::new().unwrap();
    let server = TestServer::with(with_accounts(&jwks)).await;
    let ana =
        Client::with_options(&server.url, Options::default().token(anas_jwt(FUTURE))).unwrap();
    let code = ana.create_room(Default::default()).await.unwrap().code;
    let mut updates = ana.events(EventsRequest { room_code: code.clone(), ..Default::default() });
    read_until(&mut updates, |update| matches!(update, Update::Presence(_))).await.unwrap();

    // A JWT that is renewed during the outage is in time.
    ana.set_token(anas_jwt(PAST));
    let server = restart_at_the_same_url(server, with_accounts(&jwks)).await;
    read_until(&mut updates, |update| matches!(update, Update::Reconnecting(_))).await.unwrap();
    ana.set_token(anas_jwt(FUTURE));
    ana.submit_secret(&code, "1234").await.unwrap();
    read_until(&mut updates, |update| matches!(update, Update::Event(_))).await.unwrap();

    // One that is not renewed ends the stream.
    ana.set_token(anas_jwt(PAST));
    let _server = restart_at_the_same_url(server, with_accounts(&jwks)).await;
    let refusal = read_until(&mut updates, |_| false).await.unwrap_err();
    assert_eq!(refusal.reason(), Some("TOKEN_EXPIRED"));
}
