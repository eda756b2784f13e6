//! The cryptography behind every TLS connection that we accept or make.

use std::sync::Arc;

use tokio_rustls::rustls::crypto::{CryptoProvider, ring};

/// The provider that each of our TLS configurations names. The process-wide default is left for an
/// embedder to set.
#[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds in seconds")]
pub fn provider() -> Arc<CryptoProvider> {
    Arc::new(ring::default_provider())
}
