//! Posting a result to the operator's URL, signed as the Standard Webhooks specification says.

use std::{sync::Arc, time::SystemTime};

use async_trait::async_trait;
use base64::prelude::{BASE64_STANDARD, Engine};
use http::{StatusCode, header::CONTENT_TYPE};
use parking_lot::RwLock;
use reqwest::{Client, Url, redirect::Policy};
use ring::{digest, hmac};
use serde_json::json;

use super::{
    descriptors,
    shared_keys::{Kind, SharedKeys},
    wire,
};
use crate::{
    http_client, limits,
    service::{MatchResult, Receiver},
};

const SECRET: Kind = Kind {
    name: "webhook secret",
    check: |secret| match key_in(secret) {
        Some(key) if key.len() >= limits::WEBHOOK_KEY_BYTES => Ok(()),
        _ => Err(
            "must be whsec_ and then 24 bytes or more in base 64, as from: echo whsec_$(openssl rand -base64 32)",
        ),
    },
};

/// The secrets that deliveries are signed with. Its clones share them.
#[derive(Clone)]
pub struct WebhookSecrets {
    source: Arc<SharedKeys>,
    keys: Arc<RwLock<Vec<hmac::Key>>>,
}

/// The operator's receiver of results.
pub struct Webhook {
    url: Url,
    client: Client,
    pub secrets: WebhookSecrets,
}

impl WebhookSecrets {
    /// Reads the secrets. No error quotes a secret.
    pub fn new(source: SharedKeys) -> Result<Self, String> {
        let secrets = Self { source: Arc::new(source), keys: Arc::default() };
        secrets.reload().map(|()| secrets)
    }

    /// Reads the secrets, and waits for the disk to do so. After a failure they are as they were.
    pub fn reload(&self) -> Result<(), String> {
        let secrets = self.source.read(&SECRET)?;
        let keys = secrets.spellings().filter_map(key_in);
        *self.keys.write() = keys.map(|key| hmac::Key::new(hmac::HMAC_SHA256, &key)).collect();
        Ok(())
    }

    /// The `webhook-signature` header: one signature for each secret, so that either will do.
    fn sign(&self, id: &str, timestamp: u64, body: &str) -> String {
        let signed = format!("{id}.{timestamp}.{body}");
        let signature =
            |key| format!("v1,{}", BASE64_STANDARD.encode(hmac::sign(key, signed.as_bytes())));
        self.keys.read().iter().map(signature).collect::<Vec<_>>().join(" ")
    }
}

impl Webhook {
    /// The receiver at `url`. No error quotes the URL.
    pub fn new(url: &str, secrets: WebhookSecrets) -> Result<Self, String> {
        let url = http_client::parse_url(url)
            .ok_or("the webhook's URL must be a valid one that begins with http:// or https://")?;
        let client = http_client::client_for(&url, Policy::none())
            .map_err(|cause| format!("cannot post to the webhook: {cause}"))?;
        Ok(Self { url, client, secrets })
    }
}

#[async_trait]
impl Receiver for Webhook {
    /// A hash of the URL, which may hold a credential. A new password leaves it the same receiver.
    fn name(&self) -> String {
        let mut url = self.url.clone();
        _ = (url.set_username(""), url.set_password(None));
        let hash = digest::digest(&digest::SHA256, url.as_str().as_bytes());
        format!("webhook {}", BASE64_STANDARD.encode(&hash.as_ref()[..12]))
    }

    fn origin(&self) -> String {
        self.url.origin().ascii_serialization()
    }

    async fn deliver(&self, result: MatchResult) -> Result<(), String> {
        let id = result.cursor.to_string();
        let body = body(result);
        // Receivers compare this with their own clocks, so it is the system's and not the game's.
        let timestamp = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let request = (self.client.post(self.url.clone()))
            .timeout(limits::WEBHOOK_CALL)
            .header(CONTENT_TYPE, "application/json")
            .header("webhook-id", &id)
            .header("webhook-timestamp", timestamp)
            .header("webhook-signature", self.secrets.sign(&id, timestamp, &body))
            .body(body);
        match request.send().await {
            Ok(response) => judge(response.status()),
            Err(error) if error.is_timeout() => {
                Err(format!("it did not answer within {:?}", limits::WEBHOOK_CALL))
            }
            Err(error) => Err(http_client::describe(error)),
        }
    }
}

fn body(result: MatchResult) -> String {
    let ended_at = wire::timestamp(result.ended_at);
    let event = json!({
        "type": "match.ended",
        "timestamp": descriptors::reflect("google.protobuf.Timestamp", &ended_at),
        "data": descriptors::reflect("picafija.v1.MatchResult", &wire::result(result)),
    });
    event.to_string()
}

fn judge(status: StatusCode) -> Result<(), String> {
    match status {
        _ if status.is_success() => Ok(()),
        _ if status.is_redirection() => {
            Err(format!("it answered {status}, and no redirect is followed"))
        }
        _ => Err(format!("it answered {status}")),
    }
}

/// The bytes that a secret stands for, if it is well formed.
fn key_in(secret: &str) -> Option<Vec<u8>> {
    BASE64_STANDARD.decode(secret.strip_prefix("whsec_")?).ok()
}
