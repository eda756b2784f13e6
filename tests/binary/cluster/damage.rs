//! A damaged page in PostgreSQL's own files.

use std::{fs::OpenOptions, os::unix::fs::FileExt};

use futures_util::future::join_all;
use picafija::{
    client::{Options, Platform},
    proto::*,
};
use tempfile::tempdir;

use super::database::Database;
use crate::{
    Process, picafija,
    support::{
        storage::{Storage, connect},
        *,
    },
};

const KEY: &str = "the-platforms-key";
const PAGE_BYTES: usize = 8192;
/// Enough that PostgreSQL finds a room's events by their index, and does not read the whole table.
const OLD_MATCHES: usize = 400;

/// Opens a room and ends it, and returns its player.
async fn ended_match(mut player: Caller) -> Caller {
    player.create("", Rules::default()).await.unwrap();
    player.resign().await.unwrap();
    player
}

/// Overwrites the first page of a table while the database is stopped.
async fn damage_the_first_page(database: &Database, table: &str) {
    let client = connect(&database.url).await;
    let sql = "SELECT current_setting('data_directory') || '/' || pg_relation_filepath($1::text)";
    let path: String = client.query_one(sql, &[&table]).await.unwrap().get(0);
    // Otherwise recovery would write the page again from its log.
    client.batch_execute("CHECKPOINT").await.unwrap();
    database.crash().await;
    let file = OpenOptions::new().write(true).open(path).unwrap();
    file.write_all_at(&[0xff; PAGE_BYTES], 0).unwrap();
    database.restart().await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn a_damaged_page_of_events_fails_only_its_rooms() {
    let (folder, database) = (tempdir().unwrap(), Database::create().await);
    database.skip_fsync().await;
    let storage = Storage::Postgres(database.url.clone());
    let serve = async |flags: &[&str]| {
        let mut command = picafija(folder.path());
        command.args(["--database", &database.url, "--platform-key", KEY, "--rate-limit", "0"]);
        Process::start(command.args(flags)).await
    };
    let server = serve(&[]).await;
    let newcomer = Caller::new(&server.url);
    let old = join_all((0..OLD_MATCHES).map(|_| ended_match(newcomer.clone()))).await;
    let (mover, _) = started_match(&server.url, Rules::default()).await;
    server.signal("TERM").await;
    // Autovacuum would do this at some moment, and it changes how PostgreSQL reads a table.
    storage.execute("ANALYZE").await;
    let on_the_page = "rooms WHERE id IN (SELECT room FROM events WHERE ctid < '(1,0)')";
    let rooms_on_the_page = storage.count(on_the_page).await as usize;
    assert!((1..OLD_MATCHES).contains(&rooms_on_the_page));

    damage_the_first_page(&database, "events").await;
    let server = serve(&[]).await;
    let spectator = Caller::new(&server.url);
    let look = async |player: &Caller| spectator.in_room(&player.room).look().await;
    let looks = join_all(old.iter().map(look)).await;
    let reasons: Vec<_> = looks.into_iter().filter(Result::is_err).map(reason).collect();
    assert_eq!(reasons, vec!["ROOM_DAMAGED"; rooms_on_the_page]);

    mover.at(&server.url).guess(MISS, 1).await.unwrap();
    let newest = ended_match(spectator).await;
    let mut results = Platform::new(&server.url, KEY, Options::default()).unwrap().results("");
    for _ in 0..OLD_MATCHES {
        soon(results.next()).await.unwrap().unwrap();
    }
    assert_eq!(soon(results.next()).await.unwrap().unwrap().room.unwrap().code, newest.room);

    server.signal("TERM").await;
    let _server = serve(&["--keep-ended", "1s"]).await;
    let caught_up = format!("consumers WHERE name = 'retention' AND position > {OLD_MATCHES}");
    until(async || storage.count(&caught_up).await == 1).await;
}
