//! Checking the chains that the PostgreSQL manual's recipes make, which rustls refuses.
//!
//! Their server's certificate is of version 1, or is an authority's, or has only a common name.
//! This follows such a chain to the operator's roots. It refuses any chain that has a condition
//! which it does not check, such as a constraint on names.

use tokio_rustls::rustls::{CertificateError, pki_types::UnixTime};

use super::certificate::{Algorithms, Certificate};

/// The most authorities that a server may send. It bounds the signatures that are checked.
const MOST_INTERMEDIATES: usize = 6;

pub fn check(
    server: &Certificate,
    intermediates: &[Certificate],
    roots: &[Certificate],
    now: UnixTime,
    algorithms: Algorithms,
) -> Result<(), CertificateError> {
    server.check_is_usable(now)?;
    if roots.contains(server) {
        return Ok(());
    }
    let intermediates = &intermediates[..intermediates.len().min(MOST_INTERMEDIATES)];
    let mut subject = server;
    for authorities_below in 0..=intermediates.len() {
        let check_issuer = |issuer: &Certificate, is_root: bool| {
            subject.check_is_signed_by(issuer, algorithms)?;
            issuer.check_is_usable(now)?;
            // Version 1 cannot say that it is an authority, so only the operator can.
            let may_issue =
                is_root && issuer.is_version_1() || issuer.may_issue(authorities_below)?;
            if may_issue { Ok(()) } else { Err(CertificateError::InvalidPurpose) }
        };
        let trusted = roots.iter().map(|root| (root, true));
        let sent = intermediates.iter().map(|intermediate| (intermediate, false));

        let mut found = Err(CertificateError::UnknownIssuer);
        for (issuer, is_root) in trusted.chain(sent) {
            if found.is_err() && subject.names_as_issuer(issuer) {
                found = check_issuer(issuer, is_root).map(|()| (issuer, is_root));
            }
        }
        match found? {
            (_, true) => return Ok(()),
            (intermediate, false) => subject = intermediate,
        }
    }
    Err(CertificateError::UnknownIssuer)
}
