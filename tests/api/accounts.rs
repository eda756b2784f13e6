mod provider;
mod providers;

use std::time::Duration;

use futures_util::future::join_all;
use picafija::{
    Server, ServerBuilder,
    proto::{platform_service_client::PlatformServiceClient, *},
};
use ring::{hmac, signature::*};
use serde_json::json;
use tempfile::TempDir;

use self::provider::*;
use crate::{
    TestServer,
    support::{sessions::Transport, storage::Storage, *},
};

const ACCEPTED: &str = "accepted";
const INVALID: &str = "TOKEN_INVALID";
const EXPIRED: &str = "TOKEN_EXPIRED";
const UNAVAILABLE: &str = "KEYS_UNAVAILABLE";
const FETCH_TIMEOUT: Duration = Duration::from_secs(5);
const REFETCH_GAP: Duration = Duration::from_secs(5);
const REFRESH: Duration = Duration::from_secs(5 * 60);

fn trusting(jwks: &str) -> ServerBuilder {
    Server::builder().jwt(jwks, ISSUER, AUDIENCE)
}

/// A server, and the provider of the one key that it trusts.
async fn start() -> (TestServer, Provider, Key) {
    start_on(Storage::chosen().await).await
}

async fn start_on(storage: Storage) -> (TestServer, Provider, Key) {
    let key = Key::ed25519("first");
    let provider = Provider::of(&[&key]).await;
    (TestServer::on(trusting(&provider.url), storage).await, provider, key)
}

fn bearer(server: &TestServer, token: &str) -> Caller {
    Caller::new(&server.url).with_token(token)
}

async fn verdict(server: &TestServer, token: &str) -> String {
    match soon(bearer(server, token).my_rooms(0, "")).await {
        Ok(_) => ACCEPTED.into(),
        refused => reason(refused),
    }
}

/// Moves the clock that paces fetches, which is not the one that JWTs expire by.
async fn skip(server: &TestServer, time: Duration) {
    assert!(
        matches!(server.storage, Storage::Sqlite(_)),
        "a skip would time out any PostgreSQL statement in flight"
    );
    tokio::time::pause();
    tokio::time::advance(time).await;
    tokio::time::resume();
}

async fn play_to_a_win(ana: &Caller, beto: &Caller) -> Room {
    ana.secret(ANAS_SECRET).await.unwrap();
    beto.secret(BETOS_SECRET).await.unwrap();
    ana.guess(MISS, 0).await.unwrap();
    beto.guess(ANAS_SECRET, 0).await.unwrap();
    let room = beto.look().await.unwrap();
    assert_eq!(room.outcome.as_ref().unwrap().winner(), Seat::Two);
    room
}

#[tokio::test]
async fn each_algorithm_plays_a_match_under_its_subjects() {
    let keys = [
        Key::rsa("r"),
        Key::rsa_for("RS384", &RSA_PKCS1_SHA384, "r384"),
        Key::rsa_for("RS512", &RSA_PKCS1_SHA512, "r512"),
        Key::rsa_for("PS256", &RSA_PSS_SHA256, "s256"),
        Key::rsa_for("PS384", &RSA_PSS_SHA384, "s384"),
        Key::rsa_for("PS512", &RSA_PSS_SHA512, "s512"),
        Key::p256("p"),
        Key::p384("p384"),
        Key::ed25519("e"),
    ];
    let provider = Provider::of(&keys.each_ref()).await;
    let server = TestServer::with(trusting(&provider.url)).await;
    for key in &keys {
        let mut ana = bearer(&server, &key.token("auth|ana"));
        ana.create("Ana", Rules::default()).await.unwrap();
        let mut beto = bearer(&server, &key.token("beto")).in_room(&ana.room);
        beto.join("Beto").await.unwrap();
        let room = play_to_a_win(&ana, &beto).await;
        assert_eq!([&room.players[0].id, &room.players[1].id], ["auth|ana", "beto"]);

        let tokens = ["ana", "beto"].map(|subject| key.token(subject));
        let [(signed, _), (_, signature)] = tokens.each_ref().map(|t| t.rsplit_once('.').unwrap());
        assert_eq!(verdict(&server, &format!("{signed}.{signature}")).await, INVALID);
    }
    assert_eq!(provider.requests(), 1);
}

#[tokio::test]
async fn every_claim_is_checked() {
    let (server, _provider, key) = start().await;
    let (past, future) = (now() - 600, now() + 600);
    for (changes, expected) in [
        (json!({"aud": ["other", AUDIENCE]}), ACCEPTED),
        (json!({"exp": now() - 2, "nbf": now() + 10}), ACCEPTED),
        (json!({"exp": future as f64 + 0.5}), ACCEPTED),
        (json!({"exp": past}), EXPIRED),
        (json!({"exp": past, "iss": "other"}), INVALID),
        (json!({"exp": past, "sub": ""}), INVALID),
        (json!({"exp": null}), INVALID),
        (json!({"exp": future.to_string()}), INVALID),
        (json!({"nbf": future}), INVALID),
        (json!({"nbf": future.to_string()}), INVALID),
        (json!({"iss": "other"}), INVALID),
        (json!({"iss": null}), INVALID),
        (json!({"aud": "other"}), INVALID),
        (json!({"aud": []}), INVALID),
        (json!({"aud": null}), INVALID),
        (json!({"sub": null}), INVALID),
        (json!({"sub": "a\nb"}), INVALID),
        (json!({"sub": "a".repeat(256)}), INVALID),
    ] {
        let token = key.token_with(changes.clone());
        for time in ["first", "second"] {
            assert_eq!(verdict(&server, &token).await, expected, "{changes}, the {time} time");
        }
    }
}

#[tokio::test]
async fn foreign_unsigned_and_symmetric_tokens_are_refused() {
    let (rsa, ed25519) = (Key::rsa("r"), Key::ed25519("e"));
    let secret = json!({"kty": "oct", "kid": "s", "k": base64("shared")});
    let set = json!({"keys": [rsa.jwk, ed25519.jwk, secret]});
    let provider = Provider::start(Answer::Body(set.to_string())).await;
    let server = TestServer::with(trusting(&provider.url)).await;
    let hs256 = |kid: &str, secret: &[u8]| {
        let key = hmac::Key::new(hmac::HMAC_SHA256, secret);
        let header = json!({"alg": "HS256", "kid": kid});
        jwt(header, json!({}), |message| hmac::sign(&key, message).as_ref().into())
    };
    for token in [
        Key::ed25519("e").token("ana"),
        Key::ed25519("e").token_with(json!({"exp": 1})),
        Key::ed25519("unknown").token("ana"),
        Key::p256("r").token("ana"),
        jwt(json!({"alg": "none"}), json!({}), |_| Vec::new()),
        jwt(rsa.header.clone(), json!({}), |_| Vec::new()),
        hs256("e", &ed25519.public_bytes("x")),
        hs256("r", &rsa.public_bytes("n")),
        hs256("s", b"shared"),
        "not.a.jwt".into(),
        ".".into(),
    ] {
        assert_eq!(verdict(&server, &token).await, INVALID, "{token}");
    }
    assert_eq!(verdict(&server, &rsa.token("ana")).await, ACCEPTED);
}

#[tokio::test]
async fn keys_for_other_uses_are_passed_over_and_a_token_needs_no_key_id() {
    let mut key = Key::ed25519("wanted");
    let purposes =
        [json!({"use": "enc"}), json!({"key_ops": ["wrapKey"]}), json!({"alg": "PS256"})];
    let others = purposes.map(|purpose| {
        let mut other = Key::rsa("other");
        other.jwk = changed(other.jwk, purpose);
        other
    });
    let mut keys = vec![json!(7), json!({"kty": "AKP"}), json!({"kty": "OKP", "crv": "X25519"})];
    keys.extend(others.iter().map(|other| other.jwk.clone()));
    keys.extend([Key::ed25519("spare").jwk, key.jwk.clone()]);
    let provider = Provider::start(Answer::Body(json!({"keys": keys}).to_string())).await;
    let server = TestServer::with(trusting(&provider.url)).await;

    key.header = json!({"alg": "EdDSA"});
    assert_eq!(verdict(&server, &key.token("ana")).await, ACCEPTED);
    assert_eq!(verdict(&server, &others[0].token("ana")).await, INVALID);
}

#[tokio::test]
async fn a_rotation_costs_one_fetch_and_ends_the_old_key() {
    let (server, provider, old) = start().await;
    let (new, remembered) = (Key::p256("second"), old.token("ana"));
    assert_eq!(verdict(&server, &remembered).await, ACCEPTED);

    provider.publish(&[&new]);
    let tokens: Vec<_> = (0..20).map(|user| new.token(&format!("user-{user}"))).collect();
    assert_eq!(join_all(tokens.iter().map(|token| verdict(&server, token))).await, [ACCEPTED; 20]);
    assert_eq!(provider.requests(), 2);
    assert_eq!(verdict(&server, &remembered).await, INVALID);
}

#[tokio::test]
async fn made_up_key_ids_cause_fetches_at_a_bounded_rate() {
    let (server, provider, _) = start_on(Storage::sqlite()).await;
    for fetches in [2, 3] {
        for kid in 0..10 {
            let token = Key::ed25519(&kid.to_string()).token("ana");
            assert_eq!(verdict(&server, &token).await, INVALID);
        }
        assert_eq!(provider.requests(), fetches);
        skip(&server, REFETCH_GAP).await;
    }
}

#[tokio::test]
async fn a_withdrawn_key_stops_working_though_no_new_one_is_seen() {
    let (server, provider, key) = start_on(Storage::sqlite()).await;
    let token = key.token("ana");
    provider.publish(&[]);
    assert_eq!(verdict(&server, &token).await, ACCEPTED);
    skip(&server, REFRESH).await;
    soon(async { while verdict(&server, &token).await != INVALID {} }).await;
}

#[tokio::test]
async fn a_failing_provider_stops_nobody_whose_key_is_cached() {
    let (server, provider, key) = start_on(Storage::sqlite()).await;
    let unknown = Key::ed25519("unknown");
    let oversized = jwks(&[&unknown]) + &" ".repeat(1024 * 1024);
    let rubbish = ["<html>".into(), "{}".into(), oversized].map(Answer::Body);
    for (user, answer) in rubbish.into_iter().chain([Answer::Failure]).enumerate() {
        provider.answer(answer);
        assert_eq!(verdict(&server, &unknown.token("ana")).await, UNAVAILABLE);
        assert_eq!(provider.requests(), user + 2);
        assert_eq!(verdict(&server, &key.token(&user.to_string())).await, ACCEPTED);
        skip(&server, REFETCH_GAP).await;
    }
    provider.stop().await;
    assert_eq!(verdict(&server, &unknown.token("ana")).await, UNAVAILABLE);
    assert_eq!(verdict(&server, &key.token("ana")).await, ACCEPTED);
}

#[tokio::test]
async fn a_hanging_provider_delays_nobody_whose_key_is_cached() {
    let (server, mut provider, key) = start_on(Storage::sqlite()).await;
    provider.answer(Answer::Silence);
    let unknown = Key::ed25519("unknown").token("ana");
    let mut waiting = std::pin::pin!(verdict(&server, &unknown));
    let others = async {
        provider.await_requests(2).await;
        verdict(&server, &key.token("beto")).await
    };
    tokio::select! {
        biased;
        early = &mut waiting => panic!("{early} came before the cached key's answer"),
        verdict = others => assert_eq!(verdict, ACCEPTED),
    }
    skip(&server, FETCH_TIMEOUT).await;
    assert_eq!(waiting.await, UNAVAILABLE);

    skip(&server, REFRESH).await;
    let refresh_gives_up = tokio::time::Instant::now() + FETCH_TIMEOUT;
    assert_eq!(verdict(&server, &key.token("carla")).await, ACCEPTED);
    provider.await_requests(3).await;
    assert_eq!(verdict(&server, &key.token("dario")).await, ACCEPTED);
    assert!(tokio::time::Instant::now() < refresh_gives_up, "a caller waited for the refresh");
}

#[tokio::test]
async fn the_server_starts_while_the_provider_is_down() {
    let (key, provider) = (Key::ed25519("first"), Provider::start(Answer::Failure).await);
    let server = TestServer::on(trusting(&provider.url), Storage::sqlite()).await;
    assert_eq!(verdict(&server, &key.token("ana")).await, UNAVAILABLE);
    provider.publish(&[&key]);
    skip(&server, REFETCH_GAP).await;
    assert_eq!(verdict(&server, &key.token("ana")).await, ACCEPTED);
}

#[tokio::test]
async fn redirects_stay_on_the_provider() {
    let key = Key::ed25519("first");
    let elsewhere = Provider::of(&[&key]).await;
    for (location, expected) in [
        ("/moved", ACCEPTED),
        ("/forever", UNAVAILABLE),
        (&elsewhere.url, UNAVAILABLE),
        (&elsewhere.url["http:".len()..], UNAVAILABLE),
    ] {
        let provider = Provider::start(Answer::Redirect(location.into(), jwks(&[&key]))).await;
        let server = TestServer::with(trusting(&provider.url)).await;
        assert_eq!(verdict(&server, &key.token("ana")).await, expected, "{location}");
    }
    assert_eq!(elsewhere.requests(), 0);
}

#[tokio::test]
async fn a_fetch_follows_three_redirects_and_no_more() {
    let key = Key::ed25519("first");
    for (redirects, expected) in [(3, ACCEPTED), (4, UNAVAILABLE)] {
        let provider = Provider::start(Answer::Detour(redirects, jwks(&[&key]))).await;
        let server = TestServer::with(trusting(&provider.url)).await;
        // From here on the server has only what it fetched at start-up.
        provider.stop().await;
        assert_eq!(verdict(&server, &key.token("ana")).await, expected, "{redirects} redirects");
    }
}

#[tokio::test]
async fn a_file_may_have_a_byte_order_mark_and_is_read_again_on_rotation() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("jwks.json");
    let keys = [Key::ed25519("first"), Key::ed25519("second")];
    let save = |key| std::fs::write(&path, format!("\u{feff}{}\r\n", jwks(&[key]))).unwrap();
    save(&keys[0]);
    let server = TestServer::with(trusting(path.to_str().unwrap())).await;
    for key in &keys {
        save(key);
        assert_eq!(verdict(&server, &key.token("ana")).await, ACCEPTED);
    }
}

#[tokio::test]
async fn a_bad_file_or_url_stops_start_up_and_says_why() {
    let folder = TempDir::new().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    std::fs::write(path("text"), r#""hunter2""#).unwrap();
    std::fs::write(path("empty"), jwks(&[])).unwrap();
    std::fs::write(path("secret"), r#"{"keys": [{"kty": "oct", "k": "hunter2"}]}"#).unwrap();
    std::fs::write(path("discovery"), r#"{"jwks_uri": "https://id.example/keys"}"#).unwrap();
    std::fs::write(path("huge"), " ".repeat(1024 * 1024 + 1)).unwrap();
    let provider = Provider::of(&[]).await;
    for (jwks, cause) in [
        (path("missing"), "os error 2"),
        (path("text"), "not JSON of the form"),
        (path("empty"), "it has no key"),
        (path("secret"), "key 1: it is a secret"),
        (path("discovery"), "give its jwks_uri"),
        (path("huge"), "larger than"),
        (provider.url.replace("http", "ftp"), "http or https"),
        (provider.url.replace("//", "//ana:hunter2@"), "user name or password"),
    ] {
        let opened = trusting(&jwks).database(path("test.db")).open().await;
        let error = opened.err().expect(cause).to_string();
        assert!(error.contains(cause) && !error.contains("hunter2"), "{error}");
    }
}

#[tokio::test]
async fn an_inbox_outlives_its_jwt_only_if_its_session_is_sent_another_of_the_same_player() {
    let (server, _provider, key) = start().await;
    // It is taken for 30 s after its expiry.
    let lapsing = bearer(&server, &key.token_with(json!({"sub": "ana", "exp": now() - 25})));
    let mut sessions = Vec::new();
    for latest in [key.token("ana"), key.token("beto"), lapsing.token()] {
        let mut session = lapsing.session(&server.url, Transport::Protobuf).await;
        session.call(play_request::Kind::Inbox(InboxRequest {})).await;
        session.renew(&latest).await;
        sessions.push(session);
    }
    until(async || verdict(&server, &lapsing.token()).await == EXPIRED).await;

    bearer(&server, &key.token("ana")).create("Ana", Rules::default()).await.unwrap();
    assert!(matches!(sessions[0].next_of(1).await, play_response::Kind::Inbox(_)));
    for session in &mut sessions[1..] {
        assert_eq!(session.rest_of(1).await.1.unwrap(), EXPIRED);
    }
}

#[tokio::test]
async fn a_refreshed_jwt_keeps_its_seat() {
    let (server, _provider, key) = start().await;
    let mut ana = bearer(&server, &key.token("ana"));
    ana.create("Ana", Rules::default()).await.unwrap();
    let refreshed = ana.with_token(&key.token_with(json!({"exp": now() + 7200})));
    assert_eq!(refreshed.look().await.unwrap().your_seat(), Seat::One);
    let stranger = ana.with_token(&key.token("Ana"));
    assert_eq!(stranger.look().await.unwrap().your_seat(), Seat::Unspecified);
}

#[tokio::test]
async fn a_jwt_holds_the_seat_that_the_platform_made_for_its_subject() {
    let (key, platform_key) = (Key::p256("first"), "k".repeat(32));
    let provider = Provider::of(&[&key]).await;
    let builder = trusting(&provider.url).no_guests().platform_key(&*platform_key);
    let server = TestServer::with(builder).await;
    let ids = ["ana", "beto"];
    let request = bearer(&server, &platform_key).request(CreateMatchRequest {
        external_id: "final".into(),
        players: ids.map(|id| PlatformPlayer { id: id.into(), name: String::new() }).into(),
        ..Default::default()
    });
    let channel = tonic::transport::Channel::from_shared(server.url.clone()).unwrap();
    let made = PlatformServiceClient::new(channel.connect_lazy()).create_match(request).await;
    let code = made.unwrap().into_inner().room.unwrap().code;

    let [ana, beto] = ids.map(|id| bearer(&server, &key.token(id)).in_room(&code));
    assert_eq!(play_to_a_win(&ana, &beto).await.your_seat(), Seat::Two);
}

#[tokio::test]
async fn no_guests_refuses_guests_but_not_spectators() {
    let key = Key::ed25519("first");
    let provider = Provider::of(&[&key]).await;
    let server = TestServer::with(trusting(&provider.url).no_guests()).await;
    let mut ana = bearer(&server, &key.token("ana"));
    ana.create("Ana", Rules::default()).await.unwrap();

    let nobody = Caller::new(&server.url).in_room(&ana.room);
    let guest = nobody.with_token(&"g".repeat(32));
    for (mut caller, expected) in [(nobody.clone(), "TOKEN_MISSING"), (guest, INVALID)] {
        assert_eq!(reason(caller.create("", Rules::default()).await), expected);
        assert_eq!(reason(caller.join("").await), expected);
    }
    assert_eq!(nobody.look().await.unwrap().players[0].id, "ana");
    assert_eq!(nobody.watch(Some(0)).await.unwrap().event().await.unwrap().unwrap().seq, 1);
}

#[tokio::test]
async fn a_name_claim_names_an_account_whatever_it_calls_itself() {
    let key = Key::ed25519("first");
    let provider = Provider::of(&[&key]).await;
    let jwt = picafija::Jwt::with_jwks(&provider.url).issuer(ISSUER).audience(AUDIENCE);
    let server = TestServer::with(Server::builder().accounts(jwt.name_claim("name"))).await;
    let named = |name| bearer(&server, &key.token_with(json!({"sub": "ana", "name": name})));

    let long = "ñ".repeat(60);
    let cases = [
        (json!("Ana\u{202e}\nLuz"), "Ana Luz"),
        (json!(null), "Ana Luz"),
        (json!(long), &long[..80]),
    ];
    for (claim, shown) in cases {
        let mut ana = named(claim);
        let room = ana.create("The teacher", Rules::default()).await.unwrap();
        assert_eq!(room.players[0].name, shown);
        let rename =
            UpdateProfileRequest { name: Some("The teacher".into()), ..Default::default() };
        assert_eq!(ana.update_profile(rename).await.unwrap().name, shown);
    }
}
