//! Certificates made with the `openssl` command, as the PostgreSQL manual makes them.

use std::{fs, path::Path, process::Command};

use tempfile::TempDir;

use crate::cluster::database::Database;

/// A new key that is quick to make. The manual's own, which is RSA, needs no option.
pub const EC: &str = "-newkey ec -pkeyopt ec_paramgen_curve:P-256";
pub const AUTHORITY: &str = "basicConstraints=critical,CA:true";
pub const FOR_LOCALHOST: &str = "subjectAltName=DNS:localhost";

/// A folder in which each certificate is `NAME.crt`, and its key is `NAME.key`.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Runs a line of shell there, which must succeed.
    pub fn run(&self, line: &str) {
        let output = Command::new("sh").args(["-ec", line]).current_dir(self.path()).output();
        let output = output.unwrap();
        assert!(output.status.success(), "{line}: {output:?}");
    }

    /// Makes an authority that vouches for itself.
    pub fn root(&self, name: &str) {
        self.run(&format!(
            "openssl req -new -x509 -days 9 -nodes -text {EC} -subj /CN={name} -keyout {name}.key -out {name}.crt"
        ));
    }

    /// Makes a certificate. With no extensions it is of version 1, until OpenSSL 3.2.
    pub fn issue(&self, issuer: &str, name: &str, common_name: &str, extensions: &str) {
        self.run(&format!(
            "openssl req -new -nodes -text {EC} -subj '/CN={common_name}' -keyout {name}.key -out {name}.csr"
        ));
        self.sign(issuer, name, extensions, 9);
    }

    /// Makes `NAME.crt` from `NAME.csr`, to last for some days.
    pub fn sign(&self, issuer: &str, name: &str, extensions: &str, days: i32) {
        fs::write(self.path().join("extensions"), extensions).unwrap();
        let extend = if extensions.is_empty() { "" } else { "-extfile extensions" };
        self.run(&format!(
            "openssl x509 -req -in {name}.csr -text -days {days} {extend} \
             -CA {issuer}.crt -CAkey {issuer}.key -CAcreateserial -out {name}.crt"
        ));
    }

    /// Has a server show a chain, whose first certificate is its own, and take nothing but TLS.
    pub async fn install(&self, database: &Database, chain: &[&str]) {
        let read = |file: String| fs::read_to_string(self.path().join(file)).unwrap();
        let certificates: String = chain.iter().map(|name| read(format!("{name}.crt"))).collect();
        fs::write(database.folder().join("cert.pem"), certificates).unwrap();
        fs::write(database.folder().join("key.pem"), read(format!("{}.key", chain[0]))).unwrap();
        database.restart_with("", "hostssl all all all scram-sha-256").await;
    }
}
