//! Asking for TLS, in any way that libpq knows, never gets less.

use std::fs;

use tempfile::tempdir;

use super::{
    front::{self, Negotiation},
    openssl::{FOR_LOCALHOST, Folder},
    trial::{Parts, Trial, assert_a_held_up_statement_is_cancelled},
};
use crate::{
    BINARY, Process, cluster::database::Database, complaint, picafija, support::storage::Storage,
};

const WITH_PASSWORD: &str = "host all all all scram-sha-256";

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn a_server_without_tls_is_refused_however_tls_was_asked_for() {
    let (home, database) = (tempdir().unwrap(), Database::create().await);
    database.restart_with("ssl = off", WITH_PASSWORD).await;
    fs::copy(database.folder().join("cert.pem"), home.path().join("root.crt")).unwrap();
    fs::write(home.path().join(".pg_service.conf"), "[strict]\nsslmode=require").unwrap();
    let trial = Trial::new(home.path(), &database.url);
    let keywords = |more: &str| {
        let place = format!("host=127.0.0.1 port={}", database.port());
        Trial::new(home.path(), format!("{place} user=tester password=test-password {more}"))
    };

    for (trial, name) in [
        (trial.and("sslmode=require"), "sslmode"),
        (trial.and("sslmode=verify-ca"), "sslmode"),
        (trial.and("sslmode=verify-full").with("PGSSLMODE", "disable"), "sslmode"),
        (trial.and("ssl=true"), "ssl"),
        (trial.and("sslmode=prefer&requiressl=1"), "requiressl"),
        (trial.and("requiressl=1").with("PGSSLMODE", "disable"), "requiressl"),
        (trial.and("sslrootcert=root.crt"), "sslrootcert"),
        (trial.and("sslmode=prefer&sslrootcert=system"), "sslrootcert"),
        (trial.and("channel_binding=require"), "channel_binding"),
        (trial.and("sslnegotiation=direct"), "sslnegotiation"),
        (trial.and("service=strict"), "sslmode in the service file"),
        (keywords("sslmode=require"), "sslmode"),
        (keywords("sslmode = 'verify-full'"), "sslmode"),
        (trial.with("PGSSLMODE", "require"), "PGSSLMODE"),
        (trial.with("PGREQUIRESSL", "1"), "PGREQUIRESSL"),
        (trial.with("PGSSLROOTCERT", "root.crt"), "PGSSLROOTCERT"),
        (trial.with("PGCHANNELBINDING", "require"), "PGCHANNELBINDING"),
    ] {
        trial.is_refused(&format!(": {name} asks for TLS, and the server offers none")).await;
    }
    for options in ["ssl=true", "sslrootcert=system", "channel_binding=require"] {
        trial.and(options).and("sslmode=disable").is_refused("sslmode turns it off").await;
    }

    Process::start(&mut picafija(home.path())).await.kill().await;
    let mut migrate = trial.with("PGSSLMODE", "require").command(BINARY);
    let line = complaint(migrate.args(["migrate", "--to", &database.url])).await;
    assert!(line.contains("PGSSLMODE asks for TLS"), "{line}");

    for trial in [
        trial.clone(),
        trial.and("sslmode=disable").with("PGSSLMODE", "require"),
        trial.and("sslmode=prefer&sslrootcert=root.crt"),
        trial.with("PGSSLMODE", "allow").with("PGREQUIRESSL", "1"),
    ] {
        assert!(trial.suits_psql().await, "{trial:?}");
        trial.serves().await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn every_connection_has_the_tls_that_was_asked_for() {
    let home = tempdir().unwrap();
    for (options, condition) in [
        ("sslmode=disable", "NOT ssl"),
        ("sslmode=allow", "ssl"),
        ("ssl_max_protocol_version=tlsv1.2", "version = 'TLSv1.2'"),
        ("ssl_min_protocol_version=TLSv1.3", "version = 'TLSv1.3'"),
        ("channel_binding=require&require_auth=md5,scram-sha-256", "ssl"),
        ("sslmode=require&sslnegotiation=direct", "ssl"),
    ] {
        let url = Parts::of_new_database().await.url;
        let _node = Trial::new(home.path(), &url).and(options).start().await;
        let ours = "pg_stat_activity JOIN pg_stat_ssl USING (pid)
                    WHERE datname = current_database() AND application_name = 'picafija'";
        let storage = Storage::Postgres(url);
        assert!(storage.count(&format!("{ours} AND {condition}")).await > 0);
        assert_eq!(storage.count(&format!("{ours} AND ({condition}) IS NOT TRUE")).await, 0);
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn a_server_that_offers_less_than_was_asked_for_is_refused() {
    let (home, database) = (tempdir().unwrap(), Database::create().await);
    let trial = Trial::new(home.path(), &database.url);

    database
        .restart_with("ssl_max_protocol_version = 'TLSv1.2'", "host all all all password")
        .await;
    let newest = trial.with("PGSSLMINPROTOCOLVERSION", "TLSv1.3");
    newest.is_refused("ssl_min_protocol_version").await;
    trial.and("channel_binding=require").is_refused("channel_binding needs").await;

    database.restart_with("", "hostnossl all all all scram-sha-256").await;
    trial.and("sslmode=require").is_refused("no pg_hba.conf entry").await;
    assert!(trial.suits_psql().await);
    trial.serves().await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn a_unix_socket_serves_and_never_passes_for_tls() {
    let (home, database) = (tempdir().unwrap(), Database::create().await);
    let folder = database.folder().display().to_string();
    let socket = format!("unix_socket_directories = '{folder}'");
    database.restart_with(&socket, &format!("local all all scram-sha-256\n{WITH_PASSWORD}")).await;
    let url = database.url.replace("127.0.0.1", &folder.replace('/', "%2F"));
    let trial = Trial::new(home.path(), url);

    let node = trial.start().await;
    assert_a_held_up_statement_is_cancelled(&database.url).await;
    node.kill().await;
    trial.and("sslmode=require").is_refused("sslmode asks for TLS, which a Unix socket").await;
    trial.and("requirepeer=hidden").is_refused("requirepeer is not supported").await;
    let log = trial.with("PGSSLMODE", "verify-full").serves().await;
    assert!(log.contains("PGSSLMODE asks for TLS, which a Unix socket"), "{log}");
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn direct_negotiation_begins_with_the_handshake() {
    let (files, database) = (Folder::new(), Parts::of_new_database().await);
    files.root("server");
    let port = front::start(&database.port, Negotiation::Direct, &files, ["server"; 2]).await;
    let options = format!("port={port}&sslnegotiation=direct");
    Trial::new(files.path(), database.url).and(&options).serves().await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn a_server_that_lacks_its_certificates_key_is_refused() {
    let (files, database) = (Folder::new(), Parts::of_new_database().await);
    files.root("root");
    files.issue("root", "simple", "localhost", "");
    files.issue("root", "modern", "localhost", FOR_LOCALHOST);
    for certificate in ["simple", "modern"] {
        let shown = [certificate, "root"];
        let port = front::start(&database.port, Negotiation::Postgres, &files, shown).await;
        let options = format!("port={port}&sslmode=verify-ca&sslrootcert=root.crt");
        let trial = Trial::new(files.path(), &database.url).and(&options);
        for version in ["TLSv1.2", "TLSv1.3"] {
            let trial = trial.with("PGSSLMAXPROTOCOLVERSION", version);
            trial.is_refused("has a signature that does not hold").await;
        }
    }
}
