//! The certificate that the server shows, which can be replaced while it runs.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use parking_lot::Mutex;
use tokio_rustls::{TlsAcceptor, rustls::ServerConfig};

use super::Error;
use crate::pem;

/// A certificate chain and its key, and the files that they came from. Its clones share them.
#[derive(Clone)]
pub struct Tls {
    certificate: PathBuf,
    key: PathBuf,
    acceptor: Arc<Mutex<TlsAcceptor>>,
}

impl Tls {
    pub fn new(certificate: PathBuf, key: PathBuf) -> Result<Self, Error> {
        let acceptor = Arc::new(Mutex::new(acceptor(&certificate, &key)?));
        Ok(Self { certificate, key, acceptor })
    }

    pub fn acceptor(&self) -> TlsAcceptor {
        self.acceptor.lock().clone()
    }

    /// Reads the files again, for the connections to come. After a failure nothing has changed.
    pub fn reload(&self) -> Result<(), String> {
        let renewed = acceptor(&self.certificate, &self.key).map_err(|error| error.to_string())?;
        *self.acceptor.lock() = renewed;
        Ok(())
    }
}

fn acceptor(certificate: &Path, key: &Path) -> Result<TlsAcceptor, Error> {
    let chain = pem::certificates(certificate).map_err(Error::in_setting("tls-cert"))?;
    let private = pem::private_key(key).map_err(Error::in_setting("tls-key"))?;
    let mut config = ServerConfig::builder_with_provider(crate::crypto::provider())
        .with_safe_default_protocol_versions()
        .and_then(|config| config.with_no_client_auth().with_single_cert(chain, private))
        .map_err(|error| format!("cannot serve TLS with {certificate:?} and {key:?}: {error}"))
        .map_err(Error::in_setting("tls-key"))?;
    config.alpn_protocols = vec![b"h2".into(), b"http/1.1".into()];
    Ok(Arc::new(config).into())
}
