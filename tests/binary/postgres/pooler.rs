//! Nodes behind a PgBouncer in transaction mode. `tests/run` also runs the API suite through one.

use picafija::{ErrorKind, proto::Rules};
use tempfile::tempdir;

use super::trial::{Parts, Trial, assert_a_held_up_statement_is_cancelled, kind_of_refusal};
use crate::{
    BINARY, Process,
    cluster::database::Database,
    picafija,
    support::{
        storage::{Storage, same_database_at},
        *,
    },
};

/// A new database, a pooler before it, and its URL through that pooler.
async fn pooled() -> (Storage, Database, String) {
    let direct = Parts::of_new_database().await.url;
    let pooler = Database::pooler_for(&direct).await;
    let url = same_database_at(&pooler.url, &direct);
    (Storage::Postgres(direct), pooler, url)
}

#[tokio::test]
#[ignore = "needs PostgreSQL and PgBouncer: tests/run runs it"]
async fn moves_cross_nodes_and_no_session_is_left_listening() {
    let (home, (_storage, pooler, url)) = (tempdir().unwrap(), pooled().await);
    let trial = Trial::new(home.path(), url);
    let mut nodes = [trial.start().await, trial.start().await];
    for node in &mut nodes {
        node.log_until("in transaction mode").await;
    }

    let (ana, beto) = started_match(&nodes[0].url, Rules::default()).await;
    let mut stream = beto.at(&nodes[1].url).watch(Some(5)).await.unwrap();
    ana.guess(MISS, 1).await.unwrap();
    assert_eq!(soon(stream.event()).await.unwrap().unwrap().seq, 6);
    let log = std::fs::read_to_string(pooler.folder().join("log")).unwrap();
    assert!(!log.contains("WARNING"), "{log}");
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn a_node_with_no_pooler_listens() {
    let (home, url) = (tempdir().unwrap(), Parts::of_new_database().await.url);
    let _node = Trial::new(home.path(), &url).start().await;
    let storage = Storage::Postgres(url);
    let listening = "pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'";
    until(async || storage.count(listening).await == 1).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and PgBouncer: tests/run runs it"]
async fn a_statement_that_is_held_up_is_cancelled_through_the_pooler() {
    for mode in ["sslmode=disable", "sslmode=require"] {
        let (home, (storage, _pooler, url)) = (tempdir().unwrap(), pooled().await);
        let Storage::Postgres(direct) = &storage else { unreachable!() };
        let _node = Trial::new(home.path(), url).and(mode).start().await;
        assert_a_held_up_statement_is_cancelled(direct).await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL and PgBouncer: tests/run runs it"]
async fn a_file_is_migrated_through_the_pooler() {
    let (home, (_storage, _pooler, url)) = (tempdir().unwrap(), pooled().await);
    let old = Process::start(&mut picafija(home.path())).await;
    let (ana, _) = started_match(&old.url, Rules::default()).await;
    old.kill().await;

    let trial = Trial::new(home.path(), &url);
    let output = soon(trial.command(BINARY).args(["migrate", "--to", &url]).output()).await;
    assert!(output.as_ref().unwrap().status.success(), "{output:?}");
    let new = trial.start().await;
    ana.at(&new.url).guess(MISS, 1).await.unwrap();
}

#[tokio::test]
#[ignore = "needs PostgreSQL and PgBouncer: tests/run runs it"]
async fn a_setting_that_the_pooler_refuses_is_no_outage() {
    let (home, (_storage, _pooler, url)) = (tempdir().unwrap(), pooled().await);
    for (options, cause) in [
        ("password=hidden", "authentication failed"),
        ("user=hidden", "authentication failed"),
        ("options=-c%20work_mem%3D1MB", "unsupported startup parameter: options"),
    ] {
        Trial::new(home.path(), &url).and(options).is_refused(cause).await;
        assert_eq!(kind_of_refusal(&format!("{url}?{options}")).await, ErrorKind::DatabaseUnusable);
    }
    Trial::new(home.path(), &url).and("dbname=hidden").is_refused("does not exist").await;
}
