//! The cryptography behind every TLS connection that we accept or make.

use std::sync::Arc;

use tokio_rustls::rustls::crypto::{CryptoProvider, ring};

/// Always named, so that we stay out of the process-wide default, which is an embedder's to set.
#[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds in seconds")]
pub fn provider() -> Arc<CryptoProvider> {
    Arc::new(ring::default_provider())
}
