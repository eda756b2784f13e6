use std::{path::Path, sync::Arc};

use tokio_rustls::{TlsAcceptor, rustls::ServerConfig};

use crate::pem;

pub fn acceptor(certificate: &Path, key: &Path) -> Result<TlsAcceptor, String> {
    let chain = pem::certificates(certificate)?;
    let private = pem::private_key(key)?;
    let mut config = ServerConfig::builder_with_provider(crate::crypto::provider())
        .with_safe_default_protocol_versions()
        .and_then(|config| config.with_no_client_auth().with_single_cert(chain, private))
        .map_err(|error| format!("cannot serve TLS with {certificate:?} and {key:?}: {error}"))?;
    config.alpn_protocols = vec![b"h2".into(), b"http/1.1".into()];
    Ok(Arc::new(config).into())
}
