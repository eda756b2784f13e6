//! From a URL to a connection, and a schema that is ours and current.

use std::{error::Error, path::PathBuf, sync::Arc};

use tokio::time::timeout;
use tokio_postgres::{Client, Config, error::SqlState};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::tls;
use crate::limits;

/// A schema's version is how many of these it has had. Released ones never change.
const MIGRATIONS: &[&str] = &[include_str!("v1.sql")];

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
        config.connect_timeout(limits::POSTGRES_CALL).keepalives_idle(limits::KEEPALIVE);
        Ok(Self { config: config.into(), tls: tls::connector(verify, roots.as_deref())? })
    }

    /// A connection of its own, to a schema that is up to date.
    pub async fn prepare(&self) -> Result<Client, String> {
        let connecting =
            timeout(2 * limits::POSTGRES_CALL, self.config.connect(self.tls.clone())).await;
        let (mut client, connection) =
            connecting.map_err(|_| "it does not answer")?.map_err(|error| match error.code() {
                // A password that breaks the URL can end up in the name of the database.
                Some(&SqlState::INVALID_CATALOG_NAME) => {
                    "the URL names a database that does not exist".into()
                }
                _ => describe(&error),
            })?;
        tokio::spawn(connection);
        migrate(&mut client).await.map_err(|error| describe(&*error))?;
        Ok(client)
    }
}

async fn migrate(client: &mut Client) -> Result<(), Box<dyn Error + Send + Sync>> {
    let transaction = client.transaction().await?;
    // Nodes that start together take turns, and one that freezes here loses its turn.
    transaction
        .batch_execute("SET LOCAL idle_in_transaction_session_timeout = '10s'; SELECT pg_advisory_xact_lock(1350125162, 0)")
        .await?;
    let sql = "SELECT current_setting('transaction_isolation') = 'read committed',
                      to_regnamespace('picafija') IS NOT NULL,
                      to_regclass('picafija.version') IS NOT NULL,
                      EXISTS (SELECT FROM pg_class WHERE relnamespace = to_regnamespace('picafija'))";
    let found = transaction.query_typed_one(sql, &[]).await?;
    let [read_committed, has_schema, is_ours, has_tables]: [bool; 4] =
        std::array::from_fn(|column| found.get(column));
    if !read_committed {
        return Err("its default_transaction_isolation must be 'read committed'".into());
    }
    if has_tables && !is_ours {
        return Err("its schema `picafija` holds tables that are not ours".into());
    }
    if !has_schema {
        transaction.batch_execute("CREATE SCHEMA picafija").await?;
    }
    if !is_ours {
        transaction.batch_execute("CREATE TABLE picafija.version AS SELECT 0 AS number").await?;
    }
    let version: i32 =
        transaction.query_typed_one("SELECT number FROM picafija.version", &[]).await?.get(0);
    let newer = || {
        format!(
            "a newer picafija wrote it (format {version}; this one reads up to {})",
            MIGRATIONS.len()
        )
    };
    for migration in MIGRATIONS.get(version as usize..).ok_or_else(newer)? {
        transaction.batch_execute(migration).await?;
        transaction.batch_execute("UPDATE picafija.version SET number = number + 1").await?;
    }
    Ok(transaction.commit().await?)
}

/// The innermost cause, without PostgreSQL's detail, which may quote a row and so a secret.
pub fn describe(error: &(dyn Error + 'static)) -> String {
    match (error.downcast_ref::<tokio_postgres::error::DbError>(), error.source()) {
        (Some(refusal), _) => refusal.message().into(),
        (None, Some(cause)) => describe(cause),
        (None, None) => error.to_string(),
    }
}
