//! The options, variables and files that psql takes are taken, or refused by name.

use std::fs;

use picafija::ErrorKind::*;
use tempfile::tempdir;

use super::trial::{Parts, Trial, kind_of_refusal};
use crate::support::storage::{Storage, connect};

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn keyword_strings_and_urls_reach_what_psql_reaches() {
    let (home, Parts { url, port, name }) = (tempdir().unwrap(), Parts::of_new_database().await);
    let trial = |text: String| Trial::new(home.path(), text);
    let from_variables = |text: String| {
        let trial = trial(text).with("PGHOST", "127.0.0.1").with("PGPORT", &port);
        trial.with("PGUSER", "tester").with("PGPASSWORD", "test-password")
    };
    let trials = [
        trial(format!(
            "host=127.0.0.1 port={port} user=tester password=test-password dbname={name}"
        )),
        trial(format!(
            r"hostaddr = 127.0.0.1  port= '{port}' dbname ={name} user=tester password='test\-password'"
        )),
        trial(url.replace("postgres://", "postgresql://")).with("PGDATABASE", "other"),
        from_variables(format!("dbname={name}")),
        from_variables(format!("host = localhost dbname = '{name}'")),
        from_variables(format!("postgres:///{name}")),
        from_variables("postgresql://localhost".into()).with("PGDATABASE", &name),
        from_variables(format!("postgres://localhost:{port}/other?dbname={name}&host=127.0.0.1")),
    ];
    for trial in &trials {
        assert!(trial.suits_psql().await, "{trial:?}");
        trial.serves().await;
    }
    assert_eq!(Storage::Postgres(url).count("rooms").await, trials.len() as i64);
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn options_that_change_nothing_and_empty_variables_are_taken() {
    let (home, database) = (tempdir().unwrap(), Parts::of_new_database().await);
    let trial = Trial::new(home.path(), &database.url)
        .and("gssencmode=disable&krbsrvname=postgres&client_encoding=LATIN1&sslcompression=0")
        .and("keepalives=1&keepalives_idle=30&keepalives_interval=5&keepalives_count=3")
        .and("tcp_user_timeout=9000&connect_timeout=0&target_session_attrs=primary&sslsni=0")
        .and("fallback_application_name=games&replication=false&requirepeer=postgres");
    assert!(trial.suits_psql().await);

    let trial = trial.and("load_balance_hosts=random&sslcertmode=allow&keepalives_retries=3");
    let _node = trial.with("PGSSLMODE", "").with("PGSERVICE", "").start().await;
    let named =
        "pg_stat_activity WHERE datname = current_database() AND application_name = 'games'";
    assert!(Storage::Postgres(database.url).count(named).await > 0);
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn what_cannot_be_honoured_is_refused_by_its_name_alone() {
    let (home, database) = (tempdir().unwrap(), Parts::of_new_database().await);
    let trial = Trial::new(home.path(), &database.url);
    for (options, cause) in [
        ("sslmode=hidden", "sslmode must be disable or allow or prefer or require or"),
        ("sslmode=", "sslmode must be"),
        ("ssl=hidden", "ssl must be true"),
        ("pool_size=hidden", "pool_size is not an option"),
        ("gssencmode=require", "gssencmode must be disable or prefer"),
        ("require_auth=scram-sha-256", "require_auth is supported only"),
        ("require_auth=md5&channel_binding=require", "require_auth is supported only"),
        ("sslcertmode=require", "sslcertmode must be"),
        ("sslcrldir=hidden", "sslcrldir is not supported"),
        ("sslcrl=hidden", "sslcrl needs sslrootcert"),
        ("sslrootcert=hidden", "cannot read the file of sslrootcert"),
        ("sslcert=hidden", "sslcert needs sslkey"),
        ("sslkey=hidden", "sslkey needs sslcert"),
        ("ssl_min_protocol_version=hidden", "ssl_min_protocol_version must be"),
        ("ssl_max_protocol_version=TLSv1.1", "must allow TLSv1.2 or TLSv1.3"),
        ("oauth_issuer=hidden", "oauth_issuer is not supported"),
        ("replication=database", "replication must be"),
        ("target_session_attrs=standby", "target_session_attrs must be"),
        ("connect_timeout=hidden", "connect_timeout must be a whole number"),
        ("port=65536", "port must be from 1 to 65535"),
        ("port=1,2", "port must list one port, or one for each host"),
        ("host=hidden:1", "host must hold names"),
        ("hostaddr=hidden", "hostaddr must hold IP addresses"),
        ("service=hidden", "service names a service that no service file has"),
        ("user=hid%00den", "user holds a zero byte"),
        ("user=hidden", "password authentication failed"),
        ("password=", "the server wants a password"),
        ("dbname=hidden", "dbname names a database that does not exist"),
        ("options=-c%20hidden%3D1", "unrecognized configuration parameter"),
    ] {
        trial.and(options).is_refused(cause).await;
    }
    for (variable, value) in [
        ("PGSSLMODE", "hidden"),
        ("PGREQUIRESSL", "true"),
        ("PGGSSENCMODE", "require"),
        ("PGREQUIREAUTH", "password"),
        ("PGSSLROOTCERT", "hidden"),
        ("PGSSLCRL", "hidden"),
        ("PGSERVICE", "hidden"),
    ] {
        trial.with(variable, value).is_refused(variable).await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn a_service_file_fills_in_before_the_variables_do() {
    let (home, Parts { url, port, name }) = (tempdir().unwrap(), Parts::of_new_database().await);
    let services = format!(
        "\u{feff}[games]\r\n# Ours\r\nhost=127.0.0.1\r\nport={port}\r\nuser = tester\r\n\
         password=test-password\r\ndbname={name}\r\n\r\n\
         [strict]\nsslmode=hidden\n[mistyped]\nsslmood=require\n"
    );
    let trial = Trial::new(home.path(), "postgres://").with("PGSERVICE", "games");
    let trial = trial.with("PGHOST", "127.0.0.1").with("PGPORT", &port).with("PGUSER", "other");
    for file in [".pg_service.conf", "pg_service.conf"] {
        fs::write(home.path().join(file), &services).unwrap();
        trial.serves().await;
        fs::rename(home.path().join(file), home.path().join("elsewhere")).unwrap();
    }
    let trial = trial.with("PGSERVICEFILE", "elsewhere");
    trial.serves().await;
    assert_eq!(Storage::Postgres(url).count("rooms").await, 3);

    trial.and("dbname=hidden").is_refused("does not exist").await;
    trial.and("service=strict").is_refused("sslmode in the service file must be").await;
    trial.and("service=mistyped").is_refused("line 12 of the service file").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn the_first_line_of_the_password_file_that_matches_is_used() {
    let (home, Parts { url, port, .. }) = (tempdir().unwrap(), Parts::of_new_database().await);
    let lines = format!(
        "# Ours\r\n*:*:*:other:wrong\r\n127.0.0.1:{port}:*:tester:test\\-password\r\n*:*:*:*:wrong\r\n"
    );
    fs::write(home.path().join(".pgpass"), &lines).unwrap();
    fs::write(home.path().join("other"), format!("too:short\na:b:c:d:e \n{lines}")).unwrap();
    let trial = Trial::new(home.path(), url.replace(":test-password", ""));

    trial.serves().await;
    let log = trial.and("passfile=other").serves().await;
    assert!(log.contains("line 1 of") && log.contains("line 2 of"), "{log}");
    trial.with("PGPASSWORD", "wrong").is_refused("password authentication failed").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn only_what_may_pass_by_itself_is_called_unavailable() {
    let Parts { url, port, name } = Parts::of_new_database().await;
    let sql = connect(&url).await;
    let (reader, visitor) = (format!("{name}_reader"), format!("{name}_visitor"));
    let roles = format!(
        "CREATE ROLE {reader} LOGIN PASSWORD 'test-password' IN ROLE pg_read_all_data;
         CREATE ROLE {visitor} LOGIN PASSWORD 'test-password' CONNECTION LIMIT 0"
    );
    sql.batch_execute(&roles).await.unwrap();
    // It is bound and does not listen, so nothing else can take its port.
    let closed = tokio::net::TcpSocket::new_v4().unwrap();
    closed.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let closed = closed.local_addr().unwrap().port();

    for (options, kind) in [
        ("sslmode=maybe".into(), InvalidSetting),
        ("password=wrong".into(), DatabaseUnusable),
        ("host=localhost&password=wrong".into(), DatabaseUnusable),
        ("password=".into(), DatabaseUnusable),
        ("sslrootcert=system".into(), DatabaseUnusable),
        (format!("user={reader}"), DatabaseUnusable),
        (format!("user={visitor}"), DatabaseUnavailable),
        (format!("port={closed}"), DatabaseUnavailable),
        (format!("host=127.0.0.1,127.0.0.1&port={port},{closed}&password=a"), DatabaseUnavailable),
        ("options=-c default_transaction_read_only=on".into(), DatabaseUnavailable),
    ] {
        let options: String = options;
        assert_eq!(kind_of_refusal(&format!("{url}?{options}")).await, kind, "{options}");
    }

    Trial::new(tempdir().unwrap().path(), &url).serves().await;
    assert_eq!(kind_of_refusal(&format!("{url}?user={reader}")).await, DatabaseUnusable);
}
