use std::{path::Path, sync::Arc};

use tokio_rustls::{
    TlsAcceptor,
    rustls::{
        ServerConfig,
        pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
    },
};

pub fn acceptor(certificate: &Path, key: &Path) -> Result<TlsAcceptor, String> {
    let chain: Vec<_> =
        CertificateDer::pem_slice_iter(&read(certificate)?).map_while(Result::ok).collect();
    if chain.is_empty() {
        return Err(format!("{certificate:?} holds no PEM certificate"));
    }
    // The parser's own error may quote the file.
    let private = PrivateKeyDer::from_pem_slice(&read(key)?)
        .map_err(|_| format!("{key:?} holds no unencrypted PEM private key"))?;
    let mut config = ServerConfig::builder_with_provider(crate::crypto::provider())
        .with_safe_default_protocol_versions()
        .and_then(|config| config.with_no_client_auth().with_single_cert(chain, private))
        .map_err(|error| format!("cannot serve TLS with {certificate:?} and {key:?}: {error}"))?;
    config.alpn_protocols = vec![b"h2".into(), b"http/1.1".into()];
    Ok(Arc::new(config).into())
}

fn read(file: &Path) -> Result<Vec<u8>, String> {
    let bytes = std::fs::read(file).map_err(|error| format!("cannot read {file:?}: {error}"))?;
    Ok(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).into())
}
