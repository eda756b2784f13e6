//! The cached keys, and when to fetch them again.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio::time::Instant;

use super::{key_set::KeySet, source::Source};
use crate::limits;

pub struct Keyring {
    source: Source,
    cache: Mutex<Cache>,
    /// When an unknown key may next cause a fetch. Every fetch holds it, so they never overlap.
    refetch_at: tokio::sync::Mutex<Instant>,
}

struct Cache {
    keys: Arc<KeySet>,
    last_fetch_worked: bool,
    refresh_at: Instant,
}

impl Keyring {
    /// Fetches the first keys. A bad file or secret is an error. A provider that fails is only
    /// logged, since it may come back by itself.
    pub async fn open(source: Source) -> Result<Arc<Self>, String> {
        let now = Instant::now();
        let refresh_at = now + limits::JWKS_REFRESH;
        let cache = Cache { keys: Arc::default(), last_fetch_worked: false, refresh_at };
        let keyring = Self { source, cache: cache.into(), refetch_at: now.into() };
        match (keyring.fetch().await, &keyring.source) {
            (Err(cause), Source::File(path)) => {
                return Err(format!("cannot use the JWKS file {path:?}: {cause}"));
            }
            (Err(cause), Source::Secrets(_)) => return Err(cause),
            (outcome, _) => warn_of(outcome),
        }
        Ok(Arc::new(keyring))
    }

    /// The keys in memory, with no wait. If the keys are old, newer ones are fetched for later
    /// callers.
    pub fn cached(self: &Arc<Self>) -> Arc<KeySet> {
        let now = Instant::now();
        let mut cache = self.cache.lock();
        if now >= cache.refresh_at {
            cache.refresh_at = now + limits::JWKS_REFRESH;
            let keyring = self.clone();
            tokio::spawn(async move {
                let _turn = keyring.refetch_at.lock().await;
                warn_of(keyring.fetch().await);
            });
        }
        cache.keys.clone()
    }

    /// The newest keys that the rate of fetches allows, or `None` while the source is failing.
    pub async fn refetched(self: &Arc<Self>) -> Option<Arc<KeySet>> {
        let keyring = self.clone();
        // A task of its own, so that a caller who hangs up cannot cut the fetch short.
        let refetch = tokio::spawn(async move {
            let mut refetch_at = keyring.refetch_at.lock().await;
            if Instant::now() >= *refetch_at {
                warn_of(keyring.fetch().await);
                *refetch_at = Instant::now() + limits::JWKS_REFETCH_GAP;
            }
        });
        refetch.await.ok()?;
        let cache = self.cache.lock();
        cache.last_fetch_worked.then(|| cache.keys.clone())
    }

    /// Fetches the keys now, however lately that was done.
    pub async fn reload(&self) -> Result<(), String> {
        let _turn = self.refetch_at.lock().await;
        self.fetch().await
    }

    /// Fetches the keys. Any well-formed set replaces the cached one, since even the last key can
    /// be withdrawn.
    async fn fetch(&self) -> Result<(), String> {
        let fetched = self.source.read().await;
        let mut cache = self.cache.lock();
        cache.last_fetch_worked = fetched.is_ok();
        let edition = fetched?;
        if edition != cache.keys.edition {
            cache.keys = Arc::new(KeySet::of(edition));
            cache.keys.check()?;
            cache.keys.warn_of_mistakes();
        }
        cache.keys.check()
    }
}

/// Logs a failed fetch. It leaves out the URL, which may hold a credential.
fn warn_of(outcome: Result<(), String>) {
    if let Err(cause) = outcome {
        tracing::warn!(cause, "cannot use the JWKS or the JWT secret");
    }
}
