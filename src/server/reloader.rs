//! Reading a running server's certificate and keys again.

use std::sync::Arc;

use tokio::task::spawn_blocking;

use super::listener::Security;
use crate::api::{GameApi, PlatformKeys};

/// What makes a [`Server`](super::Server) read its certificate and its keys again. The command line
/// uses it on SIGHUP.
#[derive(Clone)]
pub struct Reloader {
    #[cfg_attr(not(feature = "tls"), expect(dead_code))]
    pub(super) security: Security,
    pub(super) platform_keys: Option<PlatformKeys>,
    #[cfg_attr(not(feature = "jwt"), expect(dead_code))]
    pub(super) game: Arc<GameApi>,
    #[cfg(feature = "webhooks")]
    pub(super) webhook_secrets: Option<crate::api::webhook::WebhookSecrets>,
}

impl Reloader {
    /// Reads the TLS certificate, the platform's key file, the keys for JWTs and the webhook's
    /// secrets. No connection or match is disturbed. Whatever cannot be read is logged, and stays as
    /// it was.
    pub async fn reload(&self) {
        #[cfg(feature = "tls")]
        if let Security::Tls(tls) = self.security.clone() {
            log("the TLS certificate", off_the_runtime(move || tls.reload()).await);
        }
        if let Some(keys) = self.platform_keys.clone() {
            log("the platform keys", off_the_runtime(move || keys.reload()).await);
        }
        #[cfg(feature = "jwt")]
        if let Some(verifier) = &self.game.callers.jwt {
            log("the keys for JWTs", verifier.reload().await);
        }
        #[cfg(feature = "webhooks")]
        if let Some(secrets) = self.webhook_secrets.clone() {
            log("the webhook's secrets", off_the_runtime(move || secrets.reload()).await);
        }
        tracing::info!("the reload is over");
    }
}

/// Runs work that waits for a disk.
async fn off_the_runtime(
    work: impl FnOnce() -> Result<(), String> + Send + 'static,
) -> Result<(), String> {
    spawn_blocking(work).await.map_err(|error| error.to_string())?
}

fn log(what: &str, outcome: Result<(), String>) {
    match outcome {
        Ok(()) => tracing::info!("reloaded {what}"),
        Err(cause) => tracing::error!(cause, "cannot reload {what}"),
    }
}
