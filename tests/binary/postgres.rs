//! The binary on PostgreSQL, as operators have it set up. `cluster` has the tests of many nodes.

mod certificates;
mod client_certificates;
mod front;
mod openssl;
mod options;
mod pooler;
mod publications;
mod tls;
pub mod trial;

use picafija::{
    client::{Options, Platform},
    proto::*,
};
use tempfile::tempdir;

use crate::{
    Process, complaint, free_addresses, picafija,
    support::{storage::Storage, *},
};

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn a_database_that_cannot_be_used_is_one_line_with_no_password() {
    let (folder, storage) = (tempdir().unwrap(), Storage::postgres().await);
    let Storage::Postgres(url) = &storage else { unreachable!() };
    let serve = |url: &str| {
        let mut command = picafija(folder.path());
        command.args(["--database", url]);
        command
    };
    let [closed] = free_addresses();
    // `tests/postgres` leaves its certificate, which is for localhost, beside its data.
    let sql = storage::connect(url).await;
    let certificate: String = sql.query_one("SHOW ssl_cert_file", &[]).await.unwrap().get(0);
    let verified = format!("{url}?sslmode=verify-full&sslrootcert={certificate}");
    for (url, cause) in [
        (url.replace("test-password", "wrong-password"), "authentication failed"),
        (format!("postgres://me:test-password@{closed}/game"), "refused"),
        (format!("{url}_missing"), "does not exist"),
        (url.replace('@', "@@"), "its URL must be like"),
        (verified.clone(), "certificate"),
    ] {
        let line = complaint(&mut serve(&url)).await;
        assert!(line.contains(cause) && !line.contains("-password"), "{line}");
    }

    let server = Process::start(&mut serve(&verified.replace("127.0.0.1", "localhost"))).await;
    assert!(server.greeting.ends_with("in PostgreSQL"));
    started_match(&server.url, Rules::default()).await;
    let ours = "pg_stat_activity JOIN pg_stat_ssl USING (pid) WHERE datname = current_database() AND application_name = 'picafija'";
    assert!(
        storage.count(ours).await > 0 && storage.count(&format!("{ours} AND NOT ssl")).await == 0
    );

    storage.execute("UPDATE version SET number = 99").await;
    assert!(complaint(&mut serve(url)).await.contains("a newer picafija wrote it"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn a_copy_made_from_a_template_has_a_history_of_its_own() {
    let (folder, storage) = (tempdir().unwrap(), Storage::postgres().await);
    let Storage::Postgres(url) = &storage else { unreachable!() };
    let server = Process::start(picafija(folder.path()).args(["--database", url])).await;
    let mut ana = Caller::new(&server.url);
    let original = ana.create("Ana", Rules::default()).await.unwrap();
    server.kill().await;

    let (cluster, name) = url.rsplit_once('/').unwrap();
    let copying = format!("CREATE DATABASE {name}_copy TEMPLATE {name}");
    storage::connect(&format!("{cluster}/postgres")).await.batch_execute(&copying).await.unwrap();
    let copy = format!("{url}_copy");
    let server = Process::start(picafija(folder.path()).args(["--database", &copy])).await;
    assert_ne!(ana.at(&server.url).look().await.unwrap().history, original.history);
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn the_manuals_statement_begins_a_new_history() {
    let blocks = include_str!("../../docs/postgres.md").split("```sql\n").skip(1);
    let mut blocks = blocks.map(|block| block.split("```").next().unwrap());
    let statement = blocks.find(|block| block.contains("histories")).unwrap();
    let (folder, storage) = (tempdir().unwrap(), Storage::postgres().await);
    let server =
        Process::start(picafija(folder.path()).arg("--database").arg(storage.location())).await;
    let (ana, _) = started_match(&server.url, Rules::default()).await;
    let resume = async |room: &Room| {
        let (after_seq, history) = (Some(room.seq), room.history.clone());
        ana.watch_with(EventsRequest { after_seq, history, ..Default::default() }).await
    };
    let before = ana.look().await.unwrap();
    resume(&before).await.unwrap();

    storage.execute(statement).await;
    assert_eq!(reason(resume(&before).await), "SEQ_AHEAD");
    ana.guess(MISS, 1).await.unwrap();
    resume(&ana.look().await.unwrap()).await.unwrap();
    assert_eq!(storage.count("histories").await, 2);
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn migrating_keeps_every_match_token_and_cursor() {
    let (folder, storage) = (tempdir().unwrap(), Storage::postgres().await);
    let command = |arguments: &[&str]| {
        let mut command = picafija(folder.path());
        command
            .args(arguments)
            .env("PICAFIJA_PLATFORM_KEY", "k".repeat(32))
            .env("PICAFIJA_TO", storage.location());
        command
    };
    let platform =
        |server: &Process| Platform::new(&server.url, &"k".repeat(32), Options::default()).unwrap();
    let pair = |id: &str| CreateMatchRequest {
        external_id: id.into(),
        players: vec![Default::default(); 2],
        ..Default::default()
    };
    assert!(complaint(&mut command(&["migrate"])).await.contains("No such file"));

    let old = Process::start(&mut command(&[])).await;
    let (ana, beto) = started_match(&old.url, turn_clock(300)).await;
    ana.guess(MISS, 1).await.unwrap();
    let seat = platform(&old).create_match(pair("open")).await.unwrap();
    for id in ["first", "second"] {
        let room = platform(&old).create_match(pair(id)).await.unwrap().room.unwrap();
        platform(&old).abort_match(&room.code).await.unwrap();
    }
    let waiting = Caller::new(&old.url).find(Rules::default()).await;
    let cursor = platform(&old).results("").next().await.unwrap().unwrap().cursor;
    let rooms = async |server: &Process| {
        let listed = platform(server).list_rooms(Default::default()).await.unwrap().rooms;
        listed.into_iter().map(|room| Room { now: None, ..room }).collect::<Vec<_>>()
    };
    let before = rooms(&old).await;
    assert!(complaint(&mut command(&["migrate"])).await.contains("another picafija server"));
    old.kill().await;

    let output = command(&["migrate"]).output().await.unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success() && said.starts_with("copied "), "{said}");
    assert!(
        complaint(&mut command(&["migrate"])).await.contains("has players or matches of its own")
    );

    let new = Process::start(command(&["--database"]).arg(storage.location())).await;
    assert_eq!(rooms(&new).await, before);
    assert_eq!(Caller::new(&new.url).find(Rules::default()).await.code, waiting.code);
    let seated =
        Caller::new(&new.url).in_room(&seat.room.unwrap().code).with_token(&seat.seats[1].token);
    assert_eq!(seated.secret(MISS).await.unwrap().your_seat(), Seat::Two);
    beto.at(&new.url).guess(ANAS_SECRET, 1).await.unwrap();
    started_match(&new.url, Rules::default()).await;
    let mut results = platform(&new).results(&cursor);
    assert_eq!(soon(results.next()).await.unwrap().unwrap().external_id, "second");
    assert_eq!(soon(results.next()).await.unwrap().unwrap().room.unwrap().code, ana.room);
}
