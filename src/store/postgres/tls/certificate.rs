//! An X.509 certificate of any version. rustls reads only version 3.

use std::net::IpAddr;

use tokio_rustls::rustls::{
    CertificateError,
    pki_types::{ServerName, SignatureVerificationAlgorithm, SubjectPublicKeyInfoDer, UnixTime},
};
use x509_cert::{
    Version,
    der::{
        self, Decode, Encode, EncodeValue,
        oid::{
            AssociatedOid,
            db::{rfc4519::COMMON_NAME, rfc5280::ID_KP_SERVER_AUTH},
        },
    },
    ext::pkix::{
        BasicConstraints, ExtendedKeyUsage, KeyUsage, NameConstraints, SubjectAltName,
        name::GeneralName,
    },
    spki::AlgorithmIdentifierOwned,
};

type Result<T> = std::result::Result<T, CertificateError>;
/// Ways in which a signature may have been made.
pub type Algorithms<'a> = &'a [&'a dyn SignatureVerificationAlgorithm];

#[derive(Debug, PartialEq)]
pub struct Certificate(x509_cert::Certificate);

impl Certificate {
    pub fn parse(der: &[u8]) -> Result<Self> {
        x509_cert::Certificate::from_der(der).map(Self).map_err(bad_encoding)
    }

    pub fn public_key(&self) -> Result<SubjectPublicKeyInfoDer<'static>> {
        Ok(self.0.tbs_certificate.subject_public_key_info.to_der().map_err(bad_encoding)?.into())
    }

    pub fn is_version_1(&self) -> bool {
        self.0.tbs_certificate.version == Version::V1
    }

    pub fn is_authority(&self) -> Result<bool> {
        Ok(self.extension::<BasicConstraints>()?.is_some_and(|constraints| constraints.ca))
    }

    /// Whether it may vouch for a server's certificate through this many other authorities.
    pub fn may_issue(&self, authorities_below: usize) -> Result<bool> {
        let Some(constraints) = self.extension::<BasicConstraints>()? else { return Ok(false) };
        let most_below = constraints.path_len_constraint.map_or(usize::MAX, usize::from);
        let may_sign = self.extension::<KeyUsage>()?.is_none_or(|usage| usage.key_cert_sign());
        Ok(constraints.ca && authorities_below <= most_below && may_sign)
    }

    /// Checks that it may be part of a server's chain now, and has no condition that goes unchecked.
    pub fn check_is_usable(&self, now: UnixTime) -> Result<()> {
        let fields = &self.0.tbs_certificate;
        if now.as_secs() < fields.validity.not_before.to_unix_duration().as_secs() {
            return Err(CertificateError::NotValidYet);
        }
        if now.as_secs() > fields.validity.not_after.to_unix_duration().as_secs() {
            return Err(CertificateError::Expired);
        }
        let purposes = self.extension::<ExtendedKeyUsage>()?;
        if purposes.is_some_and(|purposes| !purposes.0.contains(&ID_KP_SERVER_AUTH)) {
            return Err(CertificateError::InvalidPurpose);
        }
        let understood =
            [BasicConstraints::OID, ExtendedKeyUsage::OID, KeyUsage::OID, SubjectAltName::OID];
        for extension in fields.extensions.iter().flatten() {
            let is_binding = extension.critical || extension.extn_id == NameConstraints::OID;
            if is_binding && !understood.contains(&extension.extn_id) {
                return Err(CertificateError::UnhandledCriticalExtension);
            }
        }
        Ok(())
    }

    pub fn names_as_issuer(&self, issuer: &Self) -> bool {
        self.0.tbs_certificate.issuer == issuer.0.tbs_certificate.subject
    }

    pub fn check_is_signed_by(&self, issuer: &Self, algorithms: Algorithms) -> Result<()> {
        let named = encode(&self.0.tbs_certificate.signature)?;
        let is_named = |it: &&dyn SignatureVerificationAlgorithm| *it.signature_alg_id() == named;
        let candidates: Vec<_> = algorithms.iter().copied().filter(is_named).collect();
        let signed = self.0.tbs_certificate.to_der().map_err(bad_encoding)?;
        issuer.check_has_signed(&signed, self.0.signature.raw_bytes(), &candidates)
    }

    /// Checks that its key made a signature, by whichever of the algorithms is for such a key.
    pub fn check_has_signed(
        &self,
        message: &[u8],
        signature: &[u8],
        algorithms: Algorithms,
    ) -> Result<()> {
        let key = &self.0.tbs_certificate.subject_public_key_info;
        let kind = encode(&key.algorithm)?;
        let Some(algorithm) = algorithms.iter().find(|it| *it.public_key_alg_id() == kind) else {
            return Err(CertificateError::UnsupportedSignatureAlgorithmForPublicKeyContext {
                signature_algorithm_id: Vec::new(),
                public_key_algorithm_id: kind,
            });
        };
        let key = key.subject_public_key.raw_bytes();
        let checked = algorithm.verify_signature(key, message, signature);
        checked.map_err(|_| CertificateError::BadSignature)
    }

    /// Whether it is for a host, by libpq's rules. The common name counts only if there is no
    /// alternative name of the host's kind.
    pub fn is_for(&self, host: &ServerName) -> Result<bool> {
        let host = host.to_str();
        let ip = host.parse().ok().map(|ip| match ip {
            IpAddr::V4(ip) => ip.octets().to_vec(),
            IpAddr::V6(ip) => ip.octets().to_vec(),
        });
        let mut has_name_of_its_kind = false;
        for name in self.extension::<SubjectAltName>()?.unwrap_or_default().0 {
            match name {
                GeneralName::DnsName(name) if matches(name.as_bytes(), &host) => return Ok(true),
                GeneralName::IpAddress(it) if Some(it.as_bytes()) == ip.as_deref() => {
                    return Ok(true);
                }
                GeneralName::DnsName(_) => has_name_of_its_kind |= ip.is_none(),
                GeneralName::IpAddress(_) => has_name_of_its_kind |= ip.is_some(),
                _ => {}
            }
        }
        let mut subject = self.0.tbs_certificate.subject.0.iter().flat_map(|part| part.0.iter());
        let common_name = subject.find(|attribute| attribute.oid == COMMON_NAME);
        Ok(!has_name_of_its_kind && common_name.is_some_and(|it| matches(it.value.value(), &host)))
    }

    fn extension<'a, T: Decode<'a> + AssociatedOid>(&'a self) -> Result<Option<T>> {
        let found = self.0.tbs_certificate.get::<T>().map_err(bad_encoding)?;
        Ok(found.map(|(_is_critical, extension)| extension))
    }
}

/// Whether a name in a certificate is a host's. A leading `*.` stands for one label.
fn matches(name: &[u8], host: &str) -> bool {
    match (name.strip_prefix(b"*."), host.split_once('.')) {
        (Some(domain), Some((_, hosts_domain))) => {
            domain.eq_ignore_ascii_case(hosts_domain.as_bytes())
        }
        _ => name.eq_ignore_ascii_case(host.as_bytes()),
    }
}

/// An algorithm's identifier as rustls has it, which is without its outer tag and length.
fn encode(algorithm: &AlgorithmIdentifierOwned) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    algorithm.encode_value(&mut bytes).map_err(bad_encoding)?;
    Ok(bytes)
}

fn bad_encoding(_: der::Error) -> CertificateError {
    CertificateError::BadEncoding
}
