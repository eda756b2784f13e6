//! Upgrading a database of format 1 that is too large for one batch: it shows its progress, and may be stopped.

use std::process::Stdio;

use tokio::process::Child;

use super::{
    calls::assert_same_rooms,
    recording::{PLATFORM_KEY, Recording},
};
use crate::{
    picafija,
    platform::Results,
    signal,
    support::{storage::Storage, *},
};

/// Copies of one ended match that are added to the recorded database.
const COPIES: i64 = 6000;
/// The first copy's code, which is also its room's key and its result's position.
const FIRST_COPY: i64 = 10_000_000;

#[tokio::test]
async fn a_large_sqlite_file_is_upgraded_in_steps() {
    for recording in Recording::of_format_1("sqlite") {
        is_upgraded_in_steps(&recording).await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn a_large_postgres_database_is_upgraded_in_steps() {
    for recording in Recording::of_format_1("postgres") {
        is_upgraded_in_steps(&recording).await;
    }
}

async fn is_upgraded_in_steps(recording: &Recording) {
    let storage = recording.copy().await;
    let rooms = recording.rooms();
    let original = &rooms.iter().find(|room| room.kind == "both solved").unwrap().code;
    add_copies(&storage, original).await;

    let first_log = upgrade_until(&storage, "rooms", "KILL").await;
    assert!(first_log.contains("upgrading the database"), "{first_log}");
    // Each room that is done has a head, and they are done in order.
    let done = FIRST_COPY + storage.count(&format!("heads WHERE room > {FIRST_COPY}")).await;

    let second_log = upgrade_until(&storage, "results", "TERM").await;
    let progress = format!("done={done} of={}", FIRST_COPY + COPIES - 1);
    assert!(second_log.lines().next().unwrap().ends_with(&progress), "{second_log}");

    let server = recording.serve(&storage).await;
    assert_eq!(storage.count("results WHERE checksum IS NULL").await, 0);
    assert_same_rooms(recording, &server.url).await;
    let mut results = Results::after("", &server.url, PLATFORM_KEY).await.unwrap();
    let mut ended = Vec::new();
    for _ in 0..storage.count("results").await {
        ended.push(results.next().await.1);
    }
    let original = ended.iter().find(|room| room.code == *original).unwrap();
    let copies = &ended[ended.len() - COPIES as usize..];
    for (copy, code) in copies.iter().zip(FIRST_COPY..) {
        assert_eq!(copy.code, code.to_string());
        assert_eq!((&copy.attempts, &copy.outcome), (&original.attempts, &original.outcome));
    }
}

/// Copies an ended room and its result, in the release's own tables.
async fn add_copies(storage: &Storage, code: &str) {
    let last = FIRST_COPY + COPIES - 1;
    let sql = format!(
        "CREATE TEMPORARY TABLE copies AS
             WITH RECURSIVE numbers (copy) AS (
                 SELECT {FIRST_COPY} UNION ALL SELECT copy + 1 FROM numbers WHERE copy < {last})
             SELECT copy, id AS original FROM numbers, rooms WHERE code = '{code}';
         INSERT INTO rooms (id, code, setup, phase)
             SELECT copy, CAST(copy AS TEXT), setup, phase FROM copies JOIN rooms ON id = original;
         INSERT INTO events (room, seq, record)
             SELECT copy, seq, record FROM copies JOIN events ON room = original;
         INSERT INTO results (position, room, ended_at)
             SELECT copy, copy, ended_at FROM copies JOIN results ON room = original"
    );
    storage.execute(&sql).await;
}

/// Starts a server, signals it once `step` has reached the copies, and returns its log.
async fn upgrade_until(storage: &Storage, step: &str, signal_name: &str) -> String {
    let server = start_without_waiting(storage);
    let part_way = format!("counters WHERE name = 'upgrade 2: {step}' AND value >= {FIRST_COPY}");
    until(async || has_counters(storage).await && storage.count(&part_way).await == 1).await;
    signal(server.id().unwrap(), signal_name);
    let output = soon(server.wait_with_output()).await.unwrap();

    assert_eq!(storage.count(&part_way).await, 1, "the step ended in spite of {signal_name}");
    String::from_utf8(output.stderr).unwrap()
}

fn start_without_waiting(storage: &Storage) -> Child {
    let mut command = picafija(&std::env::temp_dir());
    command.arg("--database").arg(storage.location());
    command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

async fn has_counters(storage: &Storage) -> bool {
    let table = match storage {
        Storage::Sqlite(_) => "sqlite_schema WHERE name = 'counters'",
        Storage::Postgres(_) => "pg_tables WHERE tablename = 'counters'",
    };
    storage.count(table).await == 1
}
