//! The kind of each error with which a server refuses to start.

use std::path::PathBuf;

use picafija::{ErrorKind, Server};

use crate::{
    TestServer,
    support::{soon, storage::Storage},
};

async fn failure_to_open(database: impl Into<PathBuf>) -> ErrorKind {
    let Err(error) = soon(Server::builder().database(database).open()).await else {
        panic!("it opened")
    };
    error.kind()
}

/// A database that a server has used, and left.
async fn used_storage() -> Storage {
    TestServer::start().await.stop().await
}

#[tokio::test]
async fn a_bad_setting_or_address_is_an_invalid_setting() {
    let builder = Server::builder().database(":memory:").public_url("not a URL");
    assert_eq!(builder.open().await.err().unwrap().kind(), ErrorKind::InvalidSetting);
    assert_eq!(failure_to_open("mysql://127.0.0.1/picafija").await, ErrorKind::InvalidSetting);
}

#[tokio::test]
async fn a_database_that_another_program_has_locked_is_unavailable() {
    let storage = used_storage().await;
    let _other_program = storage.hold_writes().await;
    assert_eq!(failure_to_open(storage.location()).await, ErrorKind::DatabaseUnavailable);
}

#[tokio::test]
async fn a_file_that_another_server_has_is_in_use() {
    let server = TestServer::on(Server::builder(), Storage::sqlite()).await;
    assert_eq!(failure_to_open(server.storage.location()).await, ErrorKind::DatabaseInUse);
}

#[tokio::test]
async fn a_database_of_a_later_format_is_too_new() {
    let storage = used_storage().await;
    let upgrade = match storage {
        Storage::Sqlite(_) => "PRAGMA user_version = 99",
        Storage::Postgres(_) => "UPDATE version SET number = 99",
    };
    storage.execute(upgrade).await;
    assert_eq!(failure_to_open(storage.location()).await, ErrorKind::DatabaseTooNew);
}

#[tokio::test]
async fn another_programs_database_is_unusable_and_is_not_backed_up() {
    let storage = Storage::chosen().await;
    if let Storage::Postgres(_) = storage {
        storage.execute("CREATE SCHEMA picafija").await;
    }
    storage.execute("CREATE TABLE recipes (name text)").await;
    assert_eq!(failure_to_open(storage.location()).await, ErrorKind::DatabaseUnusable);

    let refusal = match storage {
        Storage::Sqlite(_) => ErrorKind::DatabaseUnusable,
        Storage::Postgres(_) => ErrorKind::InvalidSetting,
    };
    let copy = Storage::sqlite();
    assert_eq!(picafija::backup(storage.location(), copy.location()).unwrap_err().kind(), refusal);
}
