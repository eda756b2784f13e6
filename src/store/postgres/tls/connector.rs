//! rustls's configuration for a policy, from the files that the policy names.

use std::sync::Arc;

use tokio_postgres_rustls::MakeRustlsConnect;
use tokio_rustls::rustls::{
    ClientConfig, RootCertStore,
    client::WebPkiServerVerifier,
    crypto::CryptoProvider,
    pki_types::{CertificateDer, CertificateRevocationListDer},
    sign::{CertifiedKey, SingleCertAndKey},
};

use super::{
    certificate::Certificate,
    policy::{ClientCertificate, File, Policy, Trust},
    verifier::{Roots, Verifier},
};
use crate::pem::PemFile;

pub fn build(policy: &Policy) -> Result<MakeRustlsConnect, String> {
    let provider = crate::crypto::provider();
    let roots = policy.trust.as_ref().map(|trust| roots(trust, &provider)).transpose()?;
    let verifier = Verifier { roots, algorithms: provider.signature_verification_algorithms };
    let builder = ClientConfig::builder_with_provider(provider.clone())
        .with_protocol_versions(&policy.versions)
        .map_err(|error| error.to_string())?
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(verifier));
    let mut config = match client_certificate(policy, &provider)? {
        Some(certificate) => builder.with_client_cert_resolver(Arc::new(certificate)),
        None => builder.with_no_client_auth(),
    };
    config.enable_sni = policy.sends_name;
    if policy.is_direct {
        config.alpn_protocols = vec![b"postgresql".into()];
    }
    Ok(MakeRustlsConnect::new(config))
}

fn roots(trust: &Trust, provider: &Arc<CryptoProvider>) -> Result<Roots, String> {
    let certificates = match &trust.roots {
        Some(file) => read(file)?.certificates()?,
        None => rustls_native_certs::load_native_certs().certs,
    };
    let mut store = RootCertStore::empty();
    let (_, passed_over) = store.add_parsable_certificates(certificates.iter().cloned());
    match &trust.roots {
        None if store.is_empty() => {
            return Err("the system has no root certificates: name a file in sslrootcert".into());
        }
        Some(File { name, .. }) if store.is_empty() => {
            return Err(format!("{name} holds no certificate that can be understood"));
        }
        Some(File { name, .. }) if passed_over > 0 => {
            tracing::warn!("{passed_over} of the certificates in {name} cannot be understood");
        }
        _ => {}
    }

    let lists = trust.revocations.as_ref().map(revocation_lists).transpose()?;
    let standard = WebPkiServerVerifier::builder_with_provider(store.into(), provider.clone())
        .with_crls(lists.unwrap_or_default())
        .enforce_revocation_expiration()
        .build()
        .map_err(|_| "sslcrl must hold lists of version 2, which have a CRL number")?;
    // Only rustls checks revocation, and public authorities issue nothing that it refuses.
    let is_lenient = trust.roots.is_some() && trust.revocations.is_none();
    let for_simple_chains = is_lenient.then(|| parse_all(&certificates));
    Ok(Roots::new(standard, for_simple_chains, trust.name_check))
}

fn parse_all(certificates: &[CertificateDer]) -> Vec<Certificate> {
    certificates.iter().filter_map(|der| Certificate::parse(der).ok()).collect()
}

fn revocation_lists(file: &File) -> Result<Vec<CertificateRevocationListDer<'static>>, String> {
    let lists = read(file)?.blocks("X509 CRL")?;
    if lists.is_empty() {
        return Err(format!("{} holds no PEM revocation list", file.name));
    }
    Ok(lists)
}

fn client_certificate(
    policy: &Policy,
    provider: &CryptoProvider,
) -> Result<Option<SingleCertAndKey>, String> {
    let Some(identity) = &policy.identity else { return Ok(None) };
    match load(identity, provider) {
        Err(cause) if !identity.is_named => {
            tracing::warn!("showing PostgreSQL no certificate: {cause}");
            Ok(None)
        }
        loaded => loaded.map(Some),
    }
}

/// A certificate with its key. rustls's own check that they fit cannot read version 1.
fn load(
    identity: &ClientCertificate,
    provider: &CryptoProvider,
) -> Result<SingleCertAndKey, String> {
    let (chain_name, key_name) = (&identity.certificate.name, &identity.key.name);
    let chain = read(&identity.certificate)?.certificates()?;
    let key = read(&identity.key)?.private_key().map_err(|cause| {
        format!(
            "{cause}; sslpassword is not supported, but `openssl pkey` decrypts or converts a key"
        )
    })?;
    let key = provider.key_provider.load_private_key(key).map_err(|_| {
        format!("{key_name} must hold a key of RSA (2048 to 4096 bits), P-256, P-384 or Ed25519")
    })?;
    let certified = Certificate::parse(&chain[0])
        .and_then(|certificate| certificate.public_key())
        .map_err(|_| format!("{chain_name} holds a certificate that cannot be understood"))?;
    if key.public_key().is_some_and(|public| public != certified) {
        return Err(format!("{key_name} is not the key of the first certificate in {chain_name}"));
    }
    Ok(CertifiedKey::new(chain, key).into())
}

fn read(file: &File) -> Result<PemFile, String> {
    PemFile::read(&file.path, file.name.clone())
}
