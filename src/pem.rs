//! Certificates and keys, from PEM files as an operator saves them.
//!
//! An error names the file and never quotes it, since it may hold a key. The parser's own errors
//! may quote it, so none is passed on.

use std::path::Path;

use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject};

/// Every certificate in a file, in order. There is at least one.
#[cfg(feature = "tls")]
pub fn certificates(path: &Path) -> Result<Vec<CertificateDer<'static>>, String> {
    PemFile::read(path, format!("{path:?}"))?.certificates()
}

/// The private key in a file, which may be PKCS #8, PKCS #1 or SEC 1.
#[cfg(feature = "tls")]
pub fn private_key(path: &Path) -> Result<PrivateKeyDer<'static>, String> {
    PemFile::read(path, format!("{path:?}"))?.private_key()
}

/// The text of a PEM file.
pub struct PemFile {
    /// What errors and warnings call the file.
    name: String,
    text: String,
}

impl PemFile {
    pub fn read(path: &Path, name: String) -> Result<Self, String> {
        let bytes = std::fs::read(path).map_err(|error| format!("cannot read {name}: {error}"))?;
        Ok(Self { name, text: tidy(&bytes) })
    }

    pub fn certificates(&self) -> Result<Vec<CertificateDer<'static>>, String> {
        let name = &self.name;
        let certificates = self.blocks("CERTIFICATE")?;
        if certificates.is_empty() {
            return Err(format!("{name} holds no PEM certificate"));
        }
        for label in ["TRUSTED CERTIFICATE", "X509 CERTIFICATE", "PKCS7"] {
            if self.count_markers(label) > 0 {
                tracing::warn!("{name} holds a {label} block, which is passed over");
            }
        }
        Ok(certificates)
    }

    pub fn private_key(&self) -> Result<PrivateKeyDer<'static>, String> {
        let name = &self.name;
        let mut keys = PrivateKeyDer::pem_slice_iter(self.text.as_bytes());
        let Some(Ok(key)) = keys.next() else {
            return Err(format!("{name} holds no unencrypted PEM private key"));
        };
        if !is_whole(key.secret_der()) {
            return Err(format!("{name} holds a damaged private key"));
        }
        if keys.next().is_some() {
            tracing::warn!("{name} holds more after its first private key, which is passed over");
        }
        Ok(key)
    }

    /// Every block with a label, or an error if any is damaged.
    pub fn blocks<T: PemObject + AsRef<[u8]>>(&self, label: &str) -> Result<Vec<T>, String> {
        let parsed = T::pem_slice_iter(self.text.as_bytes()).filter_map(Result::ok);
        let blocks: Vec<T> = parsed.filter(|block| is_whole(block.as_ref())).collect();
        // The parser says nothing of a block that has lost its first line or its last.
        if self.count_markers(label) != 2 * blocks.len() {
            return Err(format!("{} holds a damaged {label} block", self.name));
        }
        Ok(blocks)
    }

    /// How many lines begin or end a block with a label, however many dashes they have left.
    fn count_markers(&self, label: &str) -> usize {
        let markers = [format!("BEGIN {label}"), format!("END {label}")];
        let is_marker = |line: &&str| markers.iter().any(|it| it == line.trim_matches(['-', ' ']));
        self.text.lines().filter(is_marker).count()
    }
}

/// A file's text, without what editors and shells add to it.
fn tidy(bytes: &[u8]) -> String {
    // PEM is ASCII. This drops byte order marks wherever they are, and the zeros of UTF-16.
    let ascii = bytes.iter().filter(|byte| (1..=127).contains(*byte));
    let text: String = ascii.map(|&byte| char::from(byte)).collect();
    // `cat` joins two blocks on one line if the first file has no final newline.
    let text = text.replace("----------BEGIN", "-----\n-----BEGIN");
    text.split(['\r', '\n']).map(str::trim).collect::<Vec<_>>().join("\n")
}

/// Whether a DER sequence is as long as its header says. One that has lost a line is not.
fn is_whole(der: &[u8]) -> bool {
    const SEQUENCE: u8 = 0x30;
    match der {
        [SEQUENCE, length @ 0..=0x7f, content @ ..] => content.len() == usize::from(*length),
        // A longer length is written in as many bytes as the first one says.
        [SEQUENCE, first @ 0x81..=0x84, rest @ ..] => {
            let Some((digits, content)) = rest.split_at_checked(usize::from(first - 0x80)) else {
                return false;
            };
            content.len() == digits.iter().fold(0, |sum, &digit| sum << 8 | usize::from(digit))
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file(bytes: impl AsRef<[u8]>) -> PemFile {
        PemFile { name: "the file".into(), text: tidy(bytes.as_ref()) }
    }

    /// A certificate and its key, as PEM.
    fn pair() -> (String, String) {
        let made = rcgen::generate_simple_self_signed(["localhost".into()]).unwrap();
        (made.cert.pem(), made.signing_key.serialize_pem())
    }

    fn without_line(text: &str, number: usize) -> String {
        let mut lines: Vec<_> = text.split_inclusive('\n').collect();
        lines.remove(number);
        lines.concat()
    }

    #[test]
    fn a_file_means_the_same_however_it_was_saved() {
        let ((first, key), (second, _)) = (pair(), pair());
        let plain = format!("{first}{second}{key}");
        let utf_16 = format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let saved: [Vec<u8>; 7] = [
            format!("\u{feff}{first}\u{feff}{second}\u{feff}{key}").into(),
            plain.replace('\n', "\r\n").into(),
            plain.replace('\n', "\r").into(),
            plain.replace('\n', " \n\t").into(),
            format!("Señor's chain\n{first}subject=CN = db\n{second}\n{key}the end").into(),
            [first.trim(), second.trim(), key.trim()].concat().into(),
            utf_16,
        ];
        let expected = file(&plain);
        assert_eq!(expected.certificates().unwrap().len(), 2);
        for saved in saved.map(file) {
            assert_eq!(saved.certificates().unwrap(), expected.certificates().unwrap());
            assert_eq!(saved.private_key().unwrap(), expected.private_key().unwrap());
        }
    }

    #[test]
    fn a_chain_that_has_lost_any_line_is_refused() {
        let chain = [pair().0, pair().0, pair().0].concat();
        for number in 0..chain.lines().count() {
            let refusal = file(without_line(&chain, number)).certificates().unwrap_err();
            assert_eq!(refusal, "the file holds a damaged CERTIFICATE block");
        }
    }

    #[test]
    fn a_key_that_has_lost_any_line_is_refused() {
        let (_, key) = pair();
        for number in 0..key.lines().count() {
            assert!(file(without_line(&key, number)).private_key().is_err());
        }
    }

    #[test]
    fn a_file_of_the_other_kind_is_refused() {
        let (certificate, key) = pair();
        assert_eq!(file(key).certificates().unwrap_err(), "the file holds no PEM certificate");
        let refusal = file(certificate).private_key().unwrap_err();
        assert_eq!(refusal, "the file holds no unencrypted PEM private key");
    }
}
