//! A publication of all tables, as logical replication has. PostgreSQL then refuses to update or
//! delete from any table that has no key.

use picafija::proto::Rules;
use tempfile::tempdir;

use crate::{
    BINARY, Process, program, released,
    support::{storage::Storage, *},
};

const PUBLISH: &str = "CREATE PUBLICATION everything FOR ALL TABLES";

async fn serve(binary: &str, storage: &Storage) -> Process {
    Process::start(program(binary, &std::env::temp_dir()).arg("--database").arg(storage.location()))
        .await
}

async fn assert_plays(node: &Process, storage: &Storage) {
    let (ana, _) = started_match(&node.url, turn_clock(300)).await;
    ana.guess(BETOS_SECRET, 1).await.unwrap();
    let without_a_key = "pg_publication_tables WHERE NOT EXISTS (
        SELECT FROM pg_index WHERE indrelid = to_regclass(tablename) AND indisprimary)";
    assert!(storage.count("pg_publication_tables").await > 0);
    assert_eq!(storage.count(without_a_key).await, 0);
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn a_publication_may_come_before_the_schema_or_while_a_node_serves() {
    let storage = Storage::postgres().await;
    storage.execute(PUBLISH).await;
    assert_plays(&serve(BINARY, &storage).await, &storage).await;

    let storage = Storage::postgres().await;
    let node = serve(BINARY, &storage).await;
    storage.execute(PUBLISH).await;
    assert_plays(&node, &storage).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and the released server: tests/run runs it"]
async fn a_published_database_of_the_last_release_is_upgraded() {
    let storage = Storage::postgres().await;
    let old = serve(&released::binary(), &storage).await;
    let (ana, _) = started_match(&old.url, turn_clock(300)).await;
    old.kill().await;

    storage.execute(PUBLISH).await;
    let new = serve(BINARY, &storage).await;
    ana.at(&new.url).guess(MISS, 1).await.unwrap();
    assert_plays(&new, &storage).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn a_file_is_migrated_into_a_published_database() {
    let (folder, storage) = (tempdir().unwrap(), Storage::postgres().await);
    let old = Process::start(&mut program(BINARY, folder.path())).await;
    let (ana, _) = started_match(&old.url, Rules::default()).await;
    old.kill().await;

    storage.execute(PUBLISH).await;
    let mut migrate = program(BINARY, folder.path());
    let output = soon(migrate.args(["migrate", "--to"]).arg(storage.location()).output()).await;
    assert!(output.as_ref().unwrap().status.success(), "{output:?}");
    let new = serve(BINARY, &storage).await;
    ana.at(&new.url).guess(MISS, 1).await.unwrap();
}
