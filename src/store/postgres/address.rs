//! Where the database is, from its URL.

use std::{path::PathBuf, sync::Arc};

use tokio_postgres::Config;
use tokio_postgres_rustls::MakeRustlsConnect;

use super::tls;
use crate::limits;

/// Where the database is. No error quotes the URL, which may hold a password.
#[derive(Clone)]
pub struct Address {
    pub config: Arc<Config>,
    pub tls: MakeRustlsConnect,
}

impl Address {
    pub fn parse(url: &str) -> Result<Self, String> {
        let (url, verification) = take_verification(url.trim());
        let invalid = "its URL must be like postgres://user:password@host:5432/name, with any special characters percent-encoded";
        let mut config: Config = url
            .parse()
            .ok()
            .filter(|config: &Config| !config.get_hosts().is_empty())
            .ok_or(invalid)?;
        if config.get_application_name().is_none() {
            config.application_name("picafija");
        }
        if let (None, Ok(password)) = (config.get_password(), std::env::var("PGPASSWORD")) {
            config.password(password);
        }
        // Hosts are tried in turn, so one that is silent must leave time for the next.
        let time_for_each_host = limits::POSTGRES_CALL / config.get_hosts().len() as u32;
        config.connect_timeout(time_for_each_host).keepalives_idle(limits::KEEPALIVE);
        let tls = tls::connector(verification.is_wanted, verification.roots.as_deref())?;
        Ok(Self { config: config.into(), tls })
    }
}

/// What a URL asks to be checked of the server's certificate.
#[derive(Default)]
struct Verification {
    is_wanted: bool,
    /// The file of root certificates, or `None` for the system's.
    roots: Option<PathBuf>,
}

/// Takes the options that ask for verification out of a URL. tokio-postgres knows only the modes
/// that verify nothing, and no root certificate.
fn take_verification(url: &str) -> (String, Verification) {
    let (base, query) = url.split_once('?').unwrap_or((url, ""));
    let mut verification = Verification::default();
    let mut kept = Vec::new();
    for option in query.split('&').filter(|option| !option.is_empty()) {
        match option.split_once('=') {
            Some(("sslmode", "verify-ca" | "verify-full")) => {
                verification.is_wanted = true;
                kept.push("sslmode=require");
            }
            Some(("sslrootcert", file)) => {
                let file = percent_encoding::percent_decode_str(file).decode_utf8_lossy();
                verification.is_wanted = true;
                verification.roots = (file != "system").then(|| PathBuf::from(&*file));
            }
            _ => kept.push(option),
        }
    }
    (format!("{base}?{}", kept.join("&")), verification)
}
