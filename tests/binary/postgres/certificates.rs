//! A server's certificate is accepted where psql accepts it, and nowhere else.

use super::{
    openssl::{AUTHORITY, FOR_LOCALHOST, Folder},
    trial::Trial,
};
use crate::cluster::database::Database;

/// A server, and a folder with the authorities `root` and `stranger`.
struct Setup {
    files: Folder,
    database: Database,
}

impl Setup {
    async fn new() -> Self {
        let files = Folder::new();
        files.root("root");
        files.root("stranger");
        Self { files, database: Database::create().await }
    }

    async fn show(&self, chain: &[&str]) {
        self.files.install(&self.database, chain).await;
    }

    /// Connecting to the server as `localhost`.
    fn by_name(&self, options: &str) -> Trial<'_> {
        self.by_address(options).and("host=localhost")
    }

    /// Connecting to the server as `127.0.0.1`.
    fn by_address(&self, options: &str) -> Trial<'_> {
        Trial::new(self.files.path(), &self.database.url).and(options)
    }
}

async fn both_accept(trial: Trial<'_>) -> String {
    assert!(trial.suits_psql().await, "{trial:?}");
    trial.serves().await
}

async fn both_refuse(trial: Trial<'_>, cause: &str) {
    assert!(!trial.suits_psql().await, "{trial:?}");
    trial.is_refused(cause).await;
}

/// Checks a certificate for `localhost` that leads to the certificate in `roots`.
async fn assert_is_judged_as_by_psql(setup: &Setup, roots: &str) {
    let full = format!("sslmode=verify-full&sslrootcert={roots}");
    both_accept(setup.by_address("application_name=unverified")).await;
    both_accept(setup.by_name(&full).and("channel_binding=require")).await;
    both_accept(setup.by_name(&full).and("ssl_max_protocol_version=TLSv1.2")).await;
    both_refuse(setup.by_address(&full), "is not for this host").await;
    both_accept(setup.by_address(&format!("sslmode=verify-ca&sslrootcert={roots}"))).await;
    let stranger = setup.by_address("sslmode=verify-ca&sslrootcert=stranger.crt");
    both_refuse(stranger, "is from an unknown authority").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn the_manuals_self_signed_certificate_works() {
    let setup = Setup::new().await;
    setup.files.run(
        "openssl req -new -x509 -days 365 -nodes -text -out server.crt -keyout server.key -subj /CN=localhost",
    );
    setup.show(&["server"]).await;
    assert_is_judged_as_by_psql(&setup, "server.crt").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn the_manuals_chains_work() {
    let setup = Setup::new().await;
    let files = &setup.files;
    files.run("openssl req -new -x509 -nodes -text -out root.crt -keyout root.key -subj /CN=root");
    files.run(
        "openssl req -new -nodes -text -out server.csr -keyout server.key -subj /CN=localhost",
    );
    files.sign("root", "server", "", 365);
    setup.show(&["server"]).await;
    assert_is_judged_as_by_psql(&setup, "root.crt").await;

    files.issue("root", "intermediate", "intermediate", AUTHORITY);
    files.issue("intermediate", "server", "localhost", "");
    setup.show(&["server", "intermediate"]).await;
    assert_is_judged_as_by_psql(&setup, "root.crt").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn certificates_of_version_3_work_with_an_alternative_name_or_without() {
    let setup = Setup::new().await;
    for (common_name, extensions) in
        [("127.0.0.2", FOR_LOCALHOST), ("localhost", "basicConstraints=CA:false")]
    {
        setup.files.issue("root", "server", common_name, extensions);
        setup.show(&["server"]).await;
        assert_is_judged_as_by_psql(&setup, "root.crt").await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn names_are_matched_by_libpqs_rules() {
    let setup = Setup::new().await;
    let to = |host: &str| {
        let full = setup.by_address("sslmode=verify-full&sslrootcert=root.crt&hostaddr=127.0.0.1");
        full.and(&format!("host={host}"))
    };
    setup.files.issue("root", "server", "*.db.test", "");
    setup.show(&["server"]).await;
    both_accept(to("one.DB.test")).await;
    both_refuse(to("db.test"), "is not for this host").await;
    both_refuse(to("two.one.db.test"), "is not for this host").await;

    setup.files.issue("root", "server", "db.test", FOR_LOCALHOST);
    setup.show(&["server"]).await;
    both_refuse(to("db.test"), "is not for this host").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn a_flawed_chain_of_the_manuals_kind_is_refused() {
    let setup = Setup::new().await;
    let files = &setup.files;
    let full = || setup.by_name("sslmode=verify-full&sslrootcert=root.crt");

    files.issue("root", "server", "localhost", "");
    files.sign("root", "server", "", -1);
    setup.show(&["server"]).await;
    both_refuse(full(), "has expired").await;

    // It has the root's name, and another key.
    files.issue("stranger", "namesake", "root", AUTHORITY);
    files.issue("namesake", "server", "localhost", "");
    setup.show(&["server"]).await;
    both_refuse(full(), "the server's certificate").await;

    for (extensions, days) in [
        (String::new(), 9),
        ("basicConstraints=CA:false".into(), 9),
        (AUTHORITY.into(), -1),
        (format!("{AUTHORITY}\nkeyUsage=digitalSignature"), 9),
        (format!("{AUTHORITY}\nextendedKeyUsage=clientAuth"), 9),
        (format!("{AUTHORITY}\n1.2.3.4=critical,ASN1:NULL"), 9),
        (format!("{AUTHORITY}\nnameConstraints=permitted;DNS:other.test"), 9),
    ] {
        println!("with an intermediate that has {extensions:?}, for {days} days");
        files.issue("root", "intermediate", "intermediate", "");
        files.sign("root", "intermediate", &extensions, days);
        files.issue("intermediate", "server", "db.test", "");
        setup.show(&["server", "intermediate"]).await;
        let trial = setup.by_address("sslmode=verify-full&sslrootcert=root.crt");
        both_refuse(trial.and("hostaddr=127.0.0.1&host=db.test"), "the server's certificate").await;
    }

    files.issue("root", "upper", "upper", &format!("{AUTHORITY},pathlen:0"));
    files.issue("upper", "lower", "lower", AUTHORITY);
    files.issue("lower", "server", "localhost", "");
    setup.show(&["server", "lower", "upper"]).await;
    both_refuse(full(), "the server's certificate").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn a_root_certificate_is_used_wherever_libpq_finds_one() {
    let setup = Setup::new().await;
    let unknown = "is from an unknown authority";
    setup.files.issue("root", "server", "server", FOR_LOCALHOST);
    setup.show(&["server"]).await;

    both_refuse(setup.by_name("sslmode=require&sslrootcert=stranger.crt"), unknown).await;
    both_refuse(setup.by_name("ssl=true").with("PGSSLROOTCERT", "stranger.crt"), unknown).await;
    let log = both_accept(setup.by_address("sslmode=require&sslrootcert=root.crt")).await;
    assert_eq!(log.matches("is not for its host").count(), 1, "{log}");

    // The system's roots always come with a check of the name.
    for options in ["sslrootcert=system", "sslmode=require&sslrootcert=system", "sslmode=verify-ca"]
    {
        setup.by_name(options).with("SSL_CERT_FILE", "stranger.crt").is_refused(unknown).await;
        setup.by_name(options).with("SSL_CERT_FILE", "root.crt").serves().await;
        let by_address = setup.by_address(options).with("SSL_CERT_FILE", "root.crt");
        by_address.is_refused("is not for this host").await;
    }

    setup.files.run("mkdir .postgresql; cp stranger.crt .postgresql/root.crt");
    both_refuse(setup.by_name("sslmode=require"), unknown).await;
    setup.by_name("sslmode=prefer").serves().await;
    setup.files.run("cp root.crt .postgresql/root.crt");
    both_accept(setup.by_name("sslmode=verify-full")).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn a_file_of_roots_is_read_whole_or_not_silently() {
    let setup = Setup::new().await;
    setup.files.issue("root", "server", "server", FOR_LOCALHOST);
    setup.show(&["server"]).await;
    setup.files.run(
        r"{ printf '\357\273\277'; cat stranger.crt root.crt; } | sed 's/$/\r/' >windows
          { sed '$d' stranger.crt; cat root.crt; } >damaged
          { openssl x509 -trustout -in stranger.crt; cat root.crt; } >trusted
          { sed 's/PRIVATE KEY/CERTIFICATE/' root.key; cat root.crt; } >mislabelled",
    );
    let trusting = |file: &str| setup.by_name(&format!("sslmode=verify-full&sslrootcert={file}"));

    assert!(!trusting("windows").serves().await.contains("sslrootcert"));
    trusting("damaged").is_refused("the file of sslrootcert holds a damaged").await;
    trusting("root.key").is_refused("the file of sslrootcert holds no PEM certificate").await;
    assert!(trusting("trusted").serves().await.contains("passed over"));
    assert!(trusting("mislabelled").serves().await.contains("cannot be understood"));
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn a_revoked_certificate_is_refused() {
    let setup = Setup::new().await;
    let files = &setup.files;
    files.issue("root", "server", "server", FOR_LOCALHOST);
    files.issue("root", "simple", "localhost", "");
    files.run(
        r"printf '[ca]\ndefault_ca=ca\ndatabase=index\ncrlnumber=number\ndefault_md=sha256' >ca.cnf
          : >index; echo 01 >number
          ca() { openssl ca -config ca.cnf -cert root.crt -keyfile root.key -crldays 9 $@; }
          ca -gencrl -out empty.crl
          ca -revoke server.crt; ca -revoke simple.crt; ca -gencrl -out full.crl",
    );
    let trial = setup.by_address("sslmode=verify-ca&sslrootcert=root.crt");

    setup.show(&["server"]).await;
    both_accept(trial.and("sslcrl=empty.crl")).await;
    both_refuse(trial.with("PGSSLCRL", "full.crl"), "is revoked").await;
    trial.and("sslcrl=root.crt").is_refused("holds no PEM revocation list").await;

    setup.show(&["simple"]).await;
    files.run("mkdir .postgresql; cp full.crl .postgresql/root.crl");
    both_refuse(trial, "the server's certificate").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn a_key_that_cannot_be_used_gets_a_line_that_says_which_can() {
    let setup = Setup::new().await;
    setup.files.run(
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-521 -nodes -out server.crt -keyout server.key -subj /CN=localhost",
    );
    setup.show(&["server"]).await;
    setup.by_name("sslmode=prefer").is_refused("P-256, P-384 or Ed25519").await;
}
