//! The JWTs of common identity providers, and what an operator learns when one does not fit.

use base64::prelude::*;
use picafija::{ErrorKind, Jwt, Server, proto::Rules};
use ring::signature::RSA_PSS_SHA256;
use serde_json::{Value, json};

use super::{ACCEPTED, EXPIRED, INVALID, bearer, provider::*, start, trusting, verdict};
use crate::{TestServer, log::Log};

const SECRET: &str = "a-secret-of-at-least-32-characters";

async fn server_for(jwt: Jwt) -> TestServer {
    TestServer::with(Server::builder().accounts(jwt)).await
}

/// The id of the account that a token plays as.
async fn account_of(server: &TestServer, token: &str) -> String {
    bearer(server, token).create("", Rules::default()).await.unwrap().players.remove(0).id
}

#[tokio::test]
async fn a_well_signed_jwt_is_told_which_check_it_failed_and_so_is_the_log() {
    let (server, _provider, key) = start().await;
    let log = Log::from_now();
    let mut messages = Vec::new();
    for (changes, cause) in [
        (json!({"iss": "https://other.example/"}), r#"the issuer of this JWT, in the claim "iss""#),
        (json!({"aud": "another-app"}), r#"the audience of this JWT, in the claim "aud""#),
        (json!({"sub": null}), r#"the claim "sub" is missing"#),
        (json!({"exp": null}), r#"the claim "exp" is missing"#),
        (json!({"nbf": now() + 600}), "start time"),
    ] {
        let refusal = async |key: &Key| {
            let caller = bearer(&server, &key.token_with(changes.clone()));
            caller.my_rooms(0, "").await.unwrap_err().message().to_owned()
        };
        assert!(refusal(&key).await.contains(cause), "{changes}");
        messages.push(refusal(&Key::ed25519("first")).await);
    }
    assert!(messages.iter().all(|message| message.contains("no signature")), "{messages:?}");
    assert!(
        log.has(r#""claim":"iss","found":"\"https://other.example/\"","expected":"https://id"#)
    );
    assert!(log.has("another-app") && log.has(r#""it_has":"aud exp iss""#));
    assert!(log.has("another key or secret signed it"));

    let again = key.token_with(json!({"aud": "a-third-app"}));
    assert_eq!(verdict(&server, &again).await, INVALID);
    assert!(!log.has("a-third-app"), "each check is logged once a minute");
}

#[tokio::test]
async fn any_of_several_audiences_will_do_in_the_claim_that_is_named() {
    let key = Key::rsa("first");
    let provider = Provider::of(&[&key]).await;
    let jwt = Jwt::with_jwks(&provider.url).issuer(ISSUER).audience("web").audience("mobile");
    // Clerk's and Cognito's.
    for claim in ["azp", "client_id"] {
        let server = server_for(jwt.clone().audience_claim(claim)).await;
        for (changes, expected) in [
            (json!({"aud": null, claim: "web"}), ACCEPTED),
            (json!({"aud": "other", claim: "mobile"}), ACCEPTED),
            (json!({"aud": "web"}), INVALID),
            (json!({"aud": "web", claim: "other"}), INVALID),
        ] {
            let token = key.token_with(changes.clone());
            assert_eq!(verdict(&server, &token).await, expected, "{changes}");
        }
    }
}

#[tokio::test]
async fn a_shared_secret_needs_no_issuer_or_audience_but_checks_those_that_are_given() {
    let key = Key::secret(SECRET);
    let nakama = |changes: Value| {
        let mut claims = json!({"iss": null, "aud": null, "sub": null, "uid": "ana", "usn": "Ana"});
        claims.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        key.token_with(claims)
    };
    let jwt = Jwt::with_secret(SECRET).subject_claim("uid");
    let server = server_for(jwt.clone()).await;
    assert_eq!(account_of(&server, &nakama(json!({}))).await, "ana");
    assert_eq!(account_of(&server, &nakama(json!({"uid": 17, "aud": "any"}))).await, "17");
    for (token, expected) in [
        (nakama(json!({"exp": 1})), EXPIRED),
        (nakama(json!({"exp": null})), INVALID),
        (nakama(json!({"uid": null, "sub": "ana"})), INVALID),
        (Key::secret("another").token_with(json!({"uid": "ana"})), INVALID),
        (Key::rsa("r").token_with(json!({"uid": "ana"})), INVALID),
        (super::jwt(json!({"alg": "none"}), json!({"uid": "ana"}), |_| Vec::new()), INVALID),
    ] {
        assert_eq!(verdict(&server, &token).await, expected, "{token}");
    }

    let server = server_for(jwt.issuer(ISSUER).audience(AUDIENCE)).await;
    for (changes, expected) in [
        (json!({"iss": ISSUER, "aud": AUDIENCE}), ACCEPTED),
        (json!({"iss": ISSUER}), INVALID),
        (json!({"aud": AUDIENCE}), INVALID),
    ] {
        assert_eq!(verdict(&server, &nakama(changes)).await, expected);
    }
}

#[tokio::test]
async fn no_public_key_is_taken_as_the_secret() {
    use rcgen::{KeyPair, PKCS_ECDSA_P256_SHA256, PKCS_ECDSA_P384_SHA384, PKCS_ED25519};

    let rsa = KeyPair::try_from(&include_bytes!("test-only-rsa.pk8")[..]).unwrap();
    let curves = [&PKCS_ECDSA_P256_SHA256, &PKCS_ECDSA_P384_SHA384, &PKCS_ED25519];
    let pairs = curves.map(|curve| KeyPair::generate_for(curve).unwrap());
    let mut texts = vec![jwks(&[&Key::rsa("r")]), format!("{:#}", Key::p256("p").jwk)];
    for pem in pairs.iter().chain([&rsa]).map(KeyPair::public_key_pem) {
        let bare = pem.lines().filter(|line| !line.starts_with('-')).collect();
        texts.extend([BASE64_STANDARD.encode(&pem), format!("\"{bare}\""), bare, pem]);
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    for text in texts {
        std::fs::write(&file, &text).unwrap();
        for jwt in [Jwt::with_secret(&text), Jwt::with_secret_file(file.path())] {
            let opened = Server::builder().database(":memory:").accounts(jwt).open().await;
            let error = opened.err().expect(&text);
            assert_eq!(error.kind(), ErrorKind::InvalidSetting);
            assert!(error.to_string().contains("cannot be a public key"), "{error}");
        }
    }
}

#[tokio::test]
async fn public_keys_need_both_an_issuer_and_an_audience() {
    let jwt = Jwt::with_jwks("keys.json");
    for (jwt, setting) in [
        (jwt.clone().audience(AUDIENCE), "jwt-issuer"),
        (jwt.issuer(ISSUER).audience(" "), "jwt-audience"),
        (Jwt::with_secret(SECRET).audience_claim("azp"), "jwt-audience"),
    ] {
        let opened = Server::builder().database(":memory:").accounts(jwt).open().await;
        assert_eq!(opened.err().unwrap().setting(), Some(setting));
    }
}

#[tokio::test]
async fn an_rsa_key_that_names_no_algorithm_verifies_either_padding() {
    let keys = [Key::rsa("r"), Key::rsa_for("PS256", &RSA_PSS_SHA256, "r")];
    let set = json!({"keys": [changed(keys[0].jwk.clone(), json!({"alg": null}))]});
    let provider = Provider::start(Answer::Body(set.to_string())).await;
    let server = TestServer::with(trusting(&provider.url)).await;
    for key in keys {
        assert_eq!(verdict(&server, &key.token("ana")).await, ACCEPTED);
    }
}

#[tokio::test]
async fn each_key_that_is_passed_over_is_logged_with_its_cause() {
    let odd_keys = [
        (json!({"kid": "for-encryption", "use": "enc"}), "it is not for signatures"),
        (json!({"kid": "for-another-curve", "alg": "ES256"}), "its alg is not one"),
        (json!({"kid": "short", "n": base64([255; 128])}), "it is an RSA key of under 2,048"),
        (json!({"kid": "garbled", "n": "not base 64"}), "its numbers are not base64url"),
        (json!({"kid": "post-quantum", "kty": "AKP", "n": null}), "it is not a"),
    ];
    let mut keys = vec![Key::rsa("good").jwk];
    keys.extend(odd_keys.iter().map(|(changes, _)| changed(Key::rsa("").jwk, changes.clone())));
    let provider = Provider::start(Answer::Body(json!({"keys": keys}).to_string())).await;
    let log = Log::from_now();
    TestServer::with(trusting(&provider.url)).await;
    for (number, (key, cause)) in (2..).zip(odd_keys) {
        let line =
            format!(r#"key {number}, whose kid is \"{}\": {cause}"#, key["kid"].as_str().unwrap());
        assert!(log.has(&line), "{line}");
    }
}

#[tokio::test]
async fn a_jwt_in_quotes_or_at_a_server_with_no_accounts_is_told_so() {
    let (with_accounts, _provider, key) = start().await;
    let token = key.token("ana");
    for (server, token, cause) in [
        (&with_accounts, format!("{token:?}"), "with no quotes"),
        (&TestServer::start().await, token, "takes no JWTs"),
    ] {
        let refusal = bearer(server, &token).my_rooms(0, "").await.unwrap_err();
        assert!(refusal.message().contains(cause), "{refusal}");
        assert_eq!(verdict(server, &token).await, INVALID);
    }
}
