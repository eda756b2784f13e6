//! A failed handshake, in words that say how to mend it. rustls's own may quote the host.

use tokio_rustls::rustls::{AlertDescription, CertificateError, Error};

const SUPPORTED_KEYS: &str = "RSA of 2048 bits or more, P-256, P-384 or Ed25519";

pub fn explain(error: &Error) -> String {
    use AlertDescription::*;
    match error {
        Error::InvalidCertificate(flaw) => format!("the server's certificate {}", explain_flaw(flaw)),
        Error::InvalidCertRevocationList(_) => {
            "the list in sslcrl is not validly signed by the certificate's authority".into()
        }
        Error::AlertReceived(ProtocolVersion) | Error::PeerIncompatible(_) => {
            "the server has no version of TLS, 1.2 or later, that ssl_min_protocol_version and ssl_max_protocol_version allow".into()
        }
        Error::AlertReceived(HandshakeFailure) => format!(
            "the server refused the TLS handshake: its key must be {SUPPORTED_KEYS}, and its ciphers must include ECDHE with GCM"
        ),
        Error::AlertReceived(
            alert @ (BadCertificate | CertificateExpired | CertificateRequired | CertificateRevoked
            | CertificateUnknown | DecryptError | UnknownCA | UnsupportedCertificate),
        ) => format!("the server wants another certificate in sslcert ({alert:?})"),
        other => format!("TLS failed: {other}"),
    }
}

/// Words that follow "the server's certificate".
fn explain_flaw(flaw: &CertificateError) -> String {
    use CertificateError::*;
    match flaw {
        UnknownIssuer => "is from an unknown authority: put that authority's certificate in the file of sslrootcert".into(),
        NotValidForName | NotValidForNameContext { .. } => {
            "is not for this host: connect by the name that it has, or use sslmode=verify-ca with a file in sslrootcert".into()
        }
        Expired | ExpiredContext { .. } => "has expired, or its authority's has: renew it".into(),
        NotValidYet | NotValidYetContext { .. } => "is not valid yet: check the clocks".into(),
        Revoked => "is revoked by the list in sslcrl".into(),
        UnknownRevocationStatus => "has an authority whose list is not in sslcrl: add it".into(),
        ExpiredRevocationList | ExpiredRevocationListContext { .. } => {
            "cannot be checked, since a list in sslcrl has expired: renew it".into()
        }
        InvalidPurpose | InvalidPurposeContext { .. } => {
            "is not meant for a server, or its issuer may not issue it: issue it again".into()
        }
        BadSignature => format!(
            "has a signature that does not hold: check that sslrootcert is current, and that every key is {SUPPORTED_KEYS}"
        ),
        _ => format!(
            "cannot be verified: put its authority in sslrootcert, or issue it again as X.509 version 3, with a subjectAltName, CA:FALSE, SHA-256 and a key of {SUPPORTED_KEYS}"
        ),
    }
}
