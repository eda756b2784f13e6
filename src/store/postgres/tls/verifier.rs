//! Whether a server's certificate is accepted. rustls judges it, unless it is of a kind that only
//! libpq takes.

use std::sync::{Arc, Once};

use tokio_rustls::rustls::{
    CertificateError, DigitallySignedStruct, Error, PeerMisbehaved, SignatureScheme,
    client::{
        WebPkiServerVerifier,
        danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
    },
    crypto::{
        WebPkiSupportedAlgorithms, verify_tls12_signature, verify_tls13_signature,
        verify_tls13_signature_with_raw_key,
    },
    pki_types::{CertificateDer, ServerName, UnixTime},
    server::ParsedCertificate,
};

use super::{certificate::Certificate, policy::NameCheck, simple_chain};

#[derive(Debug)]
pub struct Verifier {
    /// With none, any certificate is accepted from a server that has its key.
    pub roots: Option<Roots>,
    pub algorithms: WebPkiSupportedAlgorithms,
}

#[derive(Debug)]
pub struct Roots {
    standard: Arc<WebPkiServerVerifier>,
    /// The same roots, if [`simple_chain`] may be used with them.
    for_simple_chains: Option<Vec<Certificate>>,
    name_check: NameCheck,
    name_warning: Once,
}

impl Roots {
    pub fn new(
        standard: Arc<WebPkiServerVerifier>,
        for_simple_chains: Option<Vec<Certificate>>,
        name_check: NameCheck,
    ) -> Self {
        Self { standard, for_simple_chains, name_check, name_warning: Once::new() }
    }

    /// Checks the chain, and then says whether the certificate is for the host.
    fn check_chain(
        &self,
        server: &CertificateDer,
        intermediates: &[CertificateDer],
        host: &ServerName,
        now: UnixTime,
        algorithms: WebPkiSupportedAlgorithms,
    ) -> Result<bool, Error> {
        let verdict = match self.standard.verify_server_cert(server, intermediates, host, &[], now)
        {
            Ok(_) => return Ok(true),
            // rustls looks at the name last, so the chain is sound.
            Err(Error::InvalidCertificate(
                CertificateError::NotValidForName | CertificateError::NotValidForNameContext { .. },
            )) => Ok(false),
            Err(refusal) => Err(refusal),
        };
        let (Some(roots), Ok(server)) = (&self.for_simple_chains, Certificate::parse(server))
        else {
            return verdict;
        };
        let sent: Vec<_> =
            intermediates.iter().filter_map(|it| Certificate::parse(it).ok()).collect();
        let simple = simple_chain::check(&server, &sent, roots, now, algorithms.all);
        match verdict {
            // rustls has not held the common name to the chain's constraints, so there must be none.
            Ok(_) => Ok(simple.is_ok() && server.is_for(host)?),
            Err(_) if server.is_version_1() || server.is_authority()? => {
                simple?;
                Ok(server.is_for(host)?)
            }
            Err(refusal) => Err(refusal),
        }
    }
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        server: &CertificateDer,
        intermediates: &[CertificateDer],
        host: &ServerName,
        _ocsp_response: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let Some(roots) = &self.roots else { return Ok(ServerCertVerified::assertion()) };
        let is_for_host = roots.check_chain(server, intermediates, host, now, self.algorithms)?;
        match roots.name_check {
            NameCheck::Refuse if !is_for_host => return Err(CertificateError::NotValidForName.into()),
            NameCheck::Warn if !is_for_host => roots.name_warning.call_once(|| {
                tracing::warn!(
                    "PostgreSQL's certificate is not for its host: sslmode=verify-full refuses that, and verify-ca allows it"
                );
            }),
            _ => {}
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        by: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        if ParsedCertificate::try_from(by).is_ok() {
            return verify_tls12_signature(message, by, signature, &self.algorithms);
        }
        let scheme = self.algorithms.mapping.iter().find(|(it, _)| *it == signature.scheme);
        let (_, algorithms) =
            scheme.ok_or(PeerMisbehaved::SignedHandshakeWithUnadvertisedSigScheme)?;
        Certificate::parse(by)?.check_has_signed(message, signature.signature(), algorithms)?;
        Ok(HandshakeSignatureValid::assertion())
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        by: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        if ParsedCertificate::try_from(by).is_ok() {
            return verify_tls13_signature(message, by, signature, &self.algorithms);
        }
        let key = Certificate::parse(by)?.public_key()?;
        verify_tls13_signature_with_raw_key(message, &key, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
