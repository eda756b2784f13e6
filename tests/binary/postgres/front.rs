//! A proxy that takes the TLS handshake in PostgreSQL's stead, for what the suite's server cannot do.

use std::{io, sync::Arc};

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt, copy_bidirectional},
    net::{TcpListener, TcpStream},
};
use tokio_rustls::{
    TlsAcceptor,
    rustls::{
        ServerConfig,
        crypto::ring,
        pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
        sign::{CertifiedKey, SingleCertAndKey},
    },
};

use super::openssl::Folder;

/// The one way in which the proxy lets a handshake begin.
#[derive(Clone, Copy)]
pub enum Negotiation {
    /// The client asks first.
    Postgres,
    /// The client begins at once, and names its protocol.
    Direct,
}

/// Starts a proxy before a port, and returns its own. It shows `CERTIFICATE.crt` and signs with
/// `KEY.key`, whether or not they belong together.
pub async fn start(
    port: &str,
    negotiation: Negotiation,
    files: &Folder,
    [certificate, key]: [&str; 2],
) -> u16 {
    #[allow(deprecated, reason = "it is the provider that the server uses")]
    let provider = Arc::new(ring::default_provider());
    let certificate =
        CertificateDer::from_pem_file(files.path().join(format!("{certificate}.crt")));
    let key = PrivateKeyDer::from_pem_file(files.path().join(format!("{key}.key")));
    let key = provider.key_provider.load_private_key(key.unwrap()).unwrap();
    let identity = SingleCertAndKey::from(CertifiedKey::new(vec![certificate.unwrap()], key));
    let config =
        ServerConfig::builder_with_provider(provider).with_safe_default_protocol_versions();
    let mut config = config.unwrap().with_no_client_auth().with_cert_resolver(Arc::new(identity));
    config.alpn_protocols = vec![b"postgresql".into()];
    let acceptor = TlsAcceptor::from(Arc::new(config));

    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let own_port = listener.local_addr().unwrap().port();
    let server = format!("127.0.0.1:{port}");
    tokio::spawn(async move {
        while let Ok((node, _)) = listener.accept().await {
            tokio::spawn(relay(node, negotiation, acceptor.clone(), server.clone()));
        }
    });
    own_port
}

async fn relay(
    mut node: TcpStream,
    negotiation: Negotiation,
    acceptor: TlsAcceptor,
    server: String,
) -> io::Result<()> {
    if let Negotiation::Postgres = negotiation {
        let _request_for_tls = node.read_u64().await?;
        node.write_all(b"S").await?;
    }
    let mut node = acceptor.accept(node).await?;
    if let Negotiation::Direct = negotiation {
        assert!(node.get_ref().1.alpn_protocol().is_some());
    }
    copy_bidirectional(&mut node, &mut TcpStream::connect(server).await?).await.map(drop)
}
