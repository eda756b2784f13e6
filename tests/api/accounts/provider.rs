//! An identity provider on loopback. It signs by hand, and so shares no JWT code with the server.

use std::{
    sync::Arc,
    time::{SystemTime, UNIX_EPOCH},
};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use parking_lot::Mutex;
use ring::{hmac, rand::SystemRandom, rsa::PublicKeyComponents, signature::*};
use serde_json::{Value, json};
use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader},
    net::TcpListener,
    sync::watch,
    task::JoinHandle,
};

use crate::support::soon;

pub const ISSUER: &str = "https://id.example";
pub const AUDIENCE: &str = "picafija";

pub fn base64(bytes: impl AsRef<[u8]>) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(bytes)
}

pub fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs()
}

/// `object` with the fields of `changes`, where a null removes one.
pub fn changed(mut object: Value, changes: Value) -> Value {
    let fields = object.as_object_mut().unwrap();
    fields.extend(changes.as_object().unwrap().clone());
    fields.retain(|_, value| !value.is_null());
    object
}

pub fn jwt(header: Value, changes: Value, sign: impl Fn(&[u8]) -> Vec<u8>) -> String {
    let claims = json!({"iss": ISSUER, "aud": AUDIENCE, "sub": "ana", "exp": now() + 3600});
    let claims = changed(claims, changes);
    let message = format!("{}.{}", base64(header.to_string()), base64(claims.to_string()));
    format!("{message}.{}", base64(sign(message.as_bytes())))
}

pub fn jwks(keys: &[&Key]) -> String {
    json!({"keys": keys.iter().map(|key| &key.jwk).collect::<Vec<_>>()}).to_string()
}

type Sign = Box<dyn Fn(&[u8]) -> Vec<u8>>;

pub struct Key {
    pub jwk: Value,
    pub header: Value,
    sign: Sign,
}

impl Key {
    fn new(alg: &str, kid: &str, jwk: Value, sign: impl Fn(&[u8]) -> Vec<u8> + 'static) -> Self {
        let header = json!({"alg": alg, "kid": kid});
        Self { jwk: changed(jwk, header.clone()), header, sign: Box::new(sign) }
    }

    pub fn rsa(kid: &str) -> Self {
        Self::rsa_for("RS256", &RSA_PKCS1_SHA256, kid)
    }

    /// Always the same key, since `ring` cannot make one.
    pub fn rsa_for(alg: &str, padding: &'static dyn RsaEncoding, kid: &str) -> Self {
        let pair = RsaKeyPair::from_pkcs8(include_bytes!("test-only-rsa.pk8")).unwrap();
        let PublicKeyComponents::<Vec<u8>> { n, e } = pair.public().into();
        let jwk = json!({"kty": "RSA", "n": base64(n), "e": base64(e)});
        Self::new(alg, kid, jwk, move |message| {
            let mut signature = vec![0; pair.public().modulus_len()];
            pair.sign(padding, &SystemRandom::new(), message, &mut signature).unwrap();
            signature
        })
    }

    pub fn p256(kid: &str) -> Self {
        Self::on_curve("256", &ECDSA_P256_SHA256_FIXED_SIGNING, kid)
    }

    pub fn p384(kid: &str) -> Self {
        Self::on_curve("384", &ECDSA_P384_SHA384_FIXED_SIGNING, kid)
    }

    fn on_curve(bits: &str, algorithm: &'static EcdsaSigningAlgorithm, kid: &str) -> Self {
        let random = SystemRandom::new();
        let pkcs8 = EcdsaKeyPair::generate_pkcs8(algorithm, &random).unwrap();
        let pair = EcdsaKeyPair::from_pkcs8(algorithm, pkcs8.as_ref(), &random).unwrap();
        let point = &pair.public_key().as_ref()[1..];
        let (x, y) = point.split_at(point.len() / 2);
        let jwk = json!({"kty": "EC", "crv": format!("P-{bits}"), "x": base64(x), "y": base64(y)});
        let sign = move |text: &[u8]| pair.sign(&random, text).unwrap().as_ref().into();
        Self::new(&format!("ES{bits}"), kid, jwk, sign)
    }

    /// A shared secret, whose tokens name no key, as Nakama's do not.
    pub fn secret(secret: &str) -> Self {
        let key = hmac::Key::new(hmac::HMAC_SHA256, secret.as_bytes());
        let sign = Box::new(move |message: &[u8]| hmac::sign(&key, message).as_ref().into());
        Self { jwk: Value::Null, header: json!({"alg": "HS256", "typ": "JWT"}), sign }
    }

    pub fn ed25519(kid: &str) -> Self {
        let pair = Ed25519KeyPair::from_seed_unchecked(&rand::random::<[u8; 32]>()).unwrap();
        let jwk = json!({"kty": "OKP", "crv": "Ed25519", "x": base64(pair.public_key())});
        Self::new("EdDSA", kid, jwk, move |message| pair.sign(message).as_ref().into())
    }

    pub fn public_bytes(&self, field: &str) -> Vec<u8> {
        BASE64_URL_SAFE_NO_PAD.decode(self.jwk[field].as_str().unwrap()).unwrap()
    }

    pub fn token(&self, subject: &str) -> String {
        self.token_with(json!({"sub": subject}))
    }

    pub fn token_with(&self, changes: Value) -> String {
        jwt(self.header.clone(), changes, &self.sign)
    }
}

#[derive(Clone)]
pub enum Answer {
    Body(String),
    /// Every path but `/moved` redirects to this location, and `/moved` has this body.
    Redirect(String, String),
    /// This many requests are redirected, each to a new path, and later ones get this body.
    Detour(usize, String),
    Failure,
    Silence,
}

pub struct Provider {
    pub url: String,
    answer: Arc<Mutex<Answer>>,
    requests: watch::Receiver<usize>,
    serving: JoinHandle<()>,
}

impl Provider {
    pub async fn of(keys: &[&Key]) -> Self {
        Self::start(Answer::Body(jwks(keys))).await
    }

    pub async fn start(answer: Answer) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}/jwks.json", listener.local_addr().unwrap());
        let answer = Arc::new(Mutex::new(answer));
        let (count, requests) = watch::channel(0);
        let serving = tokio::spawn(serve(listener, answer.clone(), count));
        Self { url, answer, requests, serving }
    }

    pub fn answer(&self, answer: Answer) {
        *self.answer.lock() = answer;
    }

    pub fn publish(&self, keys: &[&Key]) {
        self.answer(Answer::Body(jwks(keys)));
    }

    pub fn requests(&self) -> usize {
        *self.requests.borrow()
    }

    pub async fn await_requests(&mut self, count: usize) {
        soon(self.requests.wait_for(|&seen| seen >= count)).await.unwrap();
    }

    /// Connections are refused from now on.
    pub async fn stop(self) {
        self.serving.abort();
        _ = self.serving.await;
    }
}

async fn serve(listener: TcpListener, answer: Arc<Mutex<Answer>>, count: watch::Sender<usize>) {
    let mut kept_waiting = Vec::new();
    while let Ok((socket, _)) = listener.accept().await {
        let mut socket = BufReader::new(socket);
        let mut request = String::new();
        while socket.read_line(&mut request).await.is_ok_and(|bytes| bytes > "\r\n".len()) {}
        count.send_modify(|count| *count += 1);
        let answer = answer.lock().clone();
        let (head, body) = match answer {
            Answer::Redirect(to, _) if !request.starts_with("GET /moved ") => {
                (format!("302 Found\r\nlocation: {to}"), String::new())
            }
            Answer::Detour(redirects, _) if *count.borrow() <= redirects => {
                (format!("302 Found\r\nlocation: /{}", *count.borrow()), String::new())
            }
            Answer::Body(body) | Answer::Redirect(_, body) | Answer::Detour(_, body) => {
                ("200 OK".into(), body)
            }
            Answer::Failure => ("500 Internal Server Error".into(), jwks(&[])),
            Answer::Silence => {
                kept_waiting.push(socket);
                continue;
            }
        };
        let response = format!("HTTP/1.1 {head}\r\ncontent-length: {}\r\n\r\n{body}", body.len());
        _ = socket.write_all(response.as_bytes()).await;
    }
}
