//! Where the database is, from its URL.

use std::{error::Error, path::PathBuf, sync::Arc};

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
        let (base, query) = url.trim().split_once('?').unwrap_or((url.trim(), ""));
        // tokio-postgres knows only the modes that verify nothing, and no root certificate.
        let (mut verify, mut roots) = (false, None);
        let options = query.split('&').filter_map(|option| match option.split_once('=') {
            Some(("sslmode", "verify-ca" | "verify-full")) => {
                verify = true;
                Some("sslmode=require")
            }
            Some(("sslrootcert", file)) => {
                verify = true;
                let file = percent_encoding::percent_decode_str(file).decode_utf8_lossy();
                roots = (file != "system").then(|| PathBuf::from(&*file));
                None
            }
            _ => Some(option).filter(|option| !option.is_empty()),
        });
        let url = format!("{base}?{}", options.collect::<Vec<_>>().join("&"));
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
        Ok(Self { config: config.into(), tls: tls::connector(verify, roots.as_deref())? })
    }
}

/// The innermost cause, without PostgreSQL's detail, which may quote a row and so a secret.
pub fn describe(error: &(dyn Error + 'static)) -> String {
    match (error.downcast_ref::<tokio_postgres::error::DbError>(), error.source()) {
        (Some(refusal), _) => refusal.message().into(),
        (None, Some(cause)) => describe(cause),
        (None, None) => error.to_string(),
    }
}
