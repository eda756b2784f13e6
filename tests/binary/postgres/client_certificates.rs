//! A server that admits a node by its certificate.

use picafija::proto::Rules;

use super::{openssl::Folder, trial::Trial};
use crate::{cluster::database::Database, support::*};

const BY_CERTIFICATE: &str = "hostssl all all all cert";

/// Has a server trust the certificates that one authority issues.
async fn trust(database: &Database, files: &Folder, authority: &str) {
    let roots = database.folder().join("clients.pem");
    std::fs::copy(files.path().join(format!("{authority}.crt")), &roots).unwrap();
    database.restart_with(&format!("ssl_ca_file = '{}'", roots.display()), BY_CERTIFICATE).await;
}

async fn server_that_trusts_root() -> (Database, Folder) {
    let (database, files) = (Database::create().await, Folder::new());
    files.root("root");
    files.root("stranger");
    files.issue("root", "ec", "tester", "");
    trust(&database, &files, "root").await;
    (database, files)
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn a_certificate_and_its_key_are_read_in_every_usual_form() {
    let (database, files) = server_that_trusts_root().await;
    files.run("openssl req -new -nodes -out rsa.csr -keyout rsa.key -subj /CN=tester");
    files.sign("root", "rsa", "extendedKeyUsage=clientAuth", 9);
    files.run(
        r"openssl rsa -traditional -in rsa.key -out pkcs1.key
          { openssl ecparam -name prime256v1; openssl ec -in ec.key; } >sec1.key
          { printf '\357\273\277'; cat ec.key ec.crt; } | sed 's/$/\r/' >both.pem",
    );
    let trial = Trial::new(files.path(), database.url.replace(":test-password", ""));

    assert!(trial.and("sslcert=ec.crt&sslkey=ec.key").suits_psql().await);
    for options in [
        "sslcert=ec.crt&sslkey=ec.key",
        "sslcert=ec.crt&sslkey=sec1.key&ssl_max_protocol_version=TLSv1.2",
        "sslcert=rsa.crt&sslkey=pkcs1.key",
        "sslcert=both.pem&sslkey=both.pem",
    ] {
        trial.and(options).serves().await;
    }
    trial.with("PGSSLCERT", "rsa.crt").with("PGSSLKEY", "rsa.key").serves().await;

    files.run("mkdir .postgresql; cp ec.crt .postgresql/postgresql.crt");
    files.run("cp ec.key .postgresql/postgresql.key");
    trial.serves().await;
    trial.and("sslcertmode=disable").is_refused("requires a valid client certificate").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn a_certificate_that_will_not_do_gets_one_line() {
    let (database, files) = server_that_trusts_root().await;
    files.issue("stranger", "unknown", "tester", "");
    files.run("openssl pkey -in ec.key -aes256 -passout pass:hidden -out locked.key");
    let trial = Trial::new(files.path(), &database.url);
    for (options, cause) in [
        ("sslcert=unknown.crt&sslkey=unknown.key", "wants another certificate in sslcert"),
        ("sslcert=ec.crt&sslkey=unknown.key", "the file of sslkey is not the key"),
        ("sslcert=ec.crt&sslkey=locked.key&sslpassword=hidden", "sslpassword is not supported"),
        ("sslcert=ec.key&sslkey=ec.key", "the file of sslcert holds no PEM certificate"),
    ] {
        trial.and(options).is_refused(cause).await;
    }

    // What is only found at home does not stop a node that has a password.
    files.run("mkdir .postgresql; cp ec.crt .postgresql/postgresql.crt");
    files.run("cp locked.key .postgresql/postgresql.key");
    database.restart_with("", "hostssl all all all scram-sha-256").await;
    assert!(trial.serves().await.contains("showing PostgreSQL no certificate"));
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn a_renewed_certificate_is_used_with_no_restart() {
    let (database, files) = server_that_trusts_root().await;
    let trial = Trial::new(files.path(), &database.url).and("sslcert=ec.crt&sslkey=ec.key");
    let node = trial.start().await;

    files.issue("stranger", "ec", "tester", "");
    trust(&database, &files, "stranger").await;
    until(async || Caller::new(&node.url).create("Ana", Rules::default()).await.is_ok()).await;
}
