//! What a release stored opens whole, and plays on. These tests see it only through the API.

use picafija::proto::Rules;

use super::{
    calls::assert_same_answers,
    play_on,
    recording::{PLATFORM_KEY, Recording},
};
use crate::{
    Process, complaint, picafija,
    platform::Results,
    program,
    support::{storage::Storage, *},
    tools,
};

#[tokio::test]
async fn a_sqlite_file_opens_whole_and_plays_on() {
    for recording in Recording::all_on("sqlite") {
        opens_whole_and_plays_on(&recording, &recording.copy().await).await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn a_postgres_database_opens_whole_and_plays_on() {
    for recording in Recording::all_on("postgres") {
        opens_whole_and_plays_on(&recording, &recording.copy().await).await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn a_sqlite_file_migrates_to_postgres_whole_and_plays_on() {
    for recording in Recording::all_on("sqlite") {
        let file = recording.copy().await;
        let postgres = Storage::postgres().await;
        let mut migrate = picafija(&std::env::temp_dir());
        migrate.arg("migrate").arg("--from").arg(file.location());
        migrate.arg("--to").arg(postgres.location());
        let output = soon(migrate.output()).await.unwrap();
        assert!(output.status.success(), "{output:?}");

        opens_whole_and_plays_on(&recording, &postgres).await;
    }
}

#[tokio::test]
#[ignore = "needs curl: tests/run runs it"]
async fn the_readmes_match_runs_on_a_sqlite_file() {
    for recording in Recording::all_on("sqlite") {
        let file = recording.copy().await;
        tools::play_the_readmes_match(&recording.serve(&file).await).await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL and the released server: tests/run runs it"]
async fn the_released_server_refuses_a_database_that_todays_has_upgraded() {
    for recording in Recording::of_format_1("sqlite").chain(Recording::of_format_1("postgres")) {
        let storage = recording.copy().await;
        recording.serve(&storage).await.kill().await;

        let mut released = program(&super::binary(), &std::env::temp_dir());
        let line = complaint(released.arg("--database").arg(storage.location())).await;
        assert!(line.contains("a newer picafija wrote it"), "{line}");

        assert_same_answers(&recording, &recording.serve(&storage).await.url).await;
    }
}

async fn opens_whole_and_plays_on(recording: &Recording, storage: &Storage) {
    // The first start converts the database, and the second must find it just as whole.
    let first = recording.serve(storage).await;
    assert_same_answers(recording, &first.url).await;
    first.kill().await;
    let server = recording.serve(storage).await;
    assert_same_answers(recording, &server.url).await;
    assert_deleted_matches_stay_deleted(recording, &server.url).await;

    let mut newly_ended = Vec::new();
    for room in recording.rooms() {
        let ended = play_on::finish(&room, &server.url).await;
        newly_ended.extend(ended.map(|room| room.code));
    }
    assert!(!newly_ended.is_empty());

    // A new room must not take the place of a stored one, or of a deleted one.
    let (ana, _) = started_match(&server.url, Rules::default()).await;
    assert_eq!(ana.resign().await.unwrap().seq, 6);
    newly_ended.push(ana.room);

    assert_cursors_resume(recording, &newly_ended, &server.url).await;
}

async fn assert_deleted_matches_stay_deleted(recording: &Recording, url: &str) {
    let deleted = recording.deleted_results();
    for result in &deleted {
        let answer = Caller::new(url).in_room(&result.code).look().await;
        assert_eq!(reason(answer), "ROOM_NOT_FOUND");
    }
    assert_eq!(
        reason(Results::after(&deleted[0].cursor, url, PLATFORM_KEY).await),
        "CURSOR_EXPIRED"
    );
}

/// From each cursor that the release gave out come the rest of its results, and then the new ones.
async fn assert_cursors_resume(recording: &Recording, newly_ended: &[String], url: &str) {
    // Nothing after the last deleted result is missing, so its cursor is still good.
    let mut cursors = vec![recording.deleted_results().pop().unwrap().cursor];
    let mut rooms = Vec::new();
    let results = recording.calls().into_iter().find(|call| call.method == "Results").unwrap();
    for answer in results.answers {
        cursors.push(answer["result"]["cursor"].as_str().unwrap().to_owned());
        rooms.push(answer["result"]["room"]["code"].as_str().unwrap().to_owned());
    }
    rooms.extend_from_slice(newly_ended);

    for (handled, cursor) in cursors.iter().enumerate() {
        let mut stream = Results::after(cursor, url, PLATFORM_KEY).await.unwrap();
        for room in &rooms[handled..] {
            assert_eq!(&stream.next().await.1.code, room, "after {cursor}");
        }
    }
}

#[tokio::test]
async fn the_upgrade_clears_a_file_of_what_the_release_deleted_without_overwriting() {
    for recording in Recording::of_format_1("sqlite") {
        let storage = recording.copy().await;
        let name = "Eustaquio";
        let names = name.repeat(100_000);
        let add_and_delete = format!(
            "INSERT INTO events VALUES (0, 1, CAST('{names}' AS BLOB)); DELETE FROM events WHERE room = 0"
        );
        storage.execute(&add_and_delete).await;
        let has_name =
            || String::from_utf8_lossy(&std::fs::read(storage.location()).unwrap()).contains(name);
        assert!(has_name());
        let _server = recording.serve(&storage).await;
        assert!(!has_name());
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn a_migration_whose_target_is_refused_leaves_the_file_as_the_release_wrote_it() {
    for (recording, on_postgres) in
        Recording::of_format_1("sqlite").zip(Recording::of_format_1("postgres"))
    {
        let (file, in_use) = (recording.copy().await, on_postgres.copy().await.location());
        let before = std::fs::read(file.location()).unwrap();
        for (target, cause) in
            [(in_use.with_file_name("typo"), "does not exist"), (in_use, "matches of its own")]
        {
            let mut migrate = picafija(&std::env::temp_dir());
            migrate.args(["migrate", "--from"]).arg(file.location()).arg("--to").arg(target);
            assert!(complaint(&mut migrate).await.contains(cause));
            assert!(std::fs::read(file.location()).unwrap() == before);
        }
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL and the released server: tests/run runs it"]
async fn the_releases_players_get_profiles_with_their_records_and_their_names_are_cleaned() {
    for storage in [Storage::sqlite(), Storage::postgres().await] {
        let serve = async |mut command: tokio::process::Command| {
            Process::start(command.arg("--database").arg(storage.location())).await
        };
        let released = serve(program(&super::binary(), &std::env::temp_dir())).await;
        let [mut ana, mut beto] =
            ["a", "b"].map(|it| Caller::new(&released.url).with_token(&it.repeat(32)));
        for ana_wins in [true, true, false] {
            ana.create("Ana\u{202e}", Rules::default()).await.unwrap();
            beto = beto.in_room(&ana.room);
            assert_eq!(beto.join("\u{3164}").await.unwrap().players[1].name, "\u{3164}");
            ana.secret(ANAS_SECRET).await.unwrap();
            beto.secret(BETOS_SECRET).await.unwrap();
            (if ana_wins { &beto } else { &ana }).resign().await.unwrap();
        }
        released.kill().await;

        let server = serve(picafija(&std::env::temp_dir())).await;
        let (ana, beto) = (ana.at(&server.url), beto.at(&server.url));
        let record = async |player: &Caller| {
            let profile = player.profile().await.unwrap();
            (profile.wins, profile.losses, profile.rating.unwrap().value)
        };
        until(async || record(&ana).await == (2, 1, 1500)).await;
        assert_eq!(record(&beto).await, (1, 2, 1500));
        let players = beto.look().await.unwrap().players;
        assert_eq!([&players[0].name, &players[1].name], ["Ana", ""]);
        assert_eq!(players[0].profile_id, ana.profile_id().await);

        ana.delete_profile().await.unwrap();
        let rooms = beto.my_rooms(0, "").await.unwrap().rooms;
        assert!(rooms.iter().map(|room| &*room.players[0].name).eq([""; 3]));
    }
}

/// The release left a copy of a page's rows behind whenever it split one.
#[tokio::test]
#[ignore = "needs the released server: tests/run runs it"]
async fn erasing_leaves_no_byte_of_a_name_that_the_release_stored() {
    let folder = tempfile::tempdir().unwrap();
    let name = "Eustaquio";
    let released = Process::start(&mut program(&super::binary(), folder.path())).await;
    let mut leaver = Caller::new(&released.url);
    for _ in 0..100 {
        leaver.create(name, Rules::default()).await.unwrap();
        leaver.resign().await.unwrap();
    }
    released.kill().await;

    let server = Process::start(&mut picafija(folder.path())).await;
    leaver.at(&server.url).delete_profile().await.unwrap();
    for file in folder.path().read_dir().unwrap() {
        let path = file.unwrap().path();
        assert!(
            !String::from_utf8_lossy(&std::fs::read(&path).unwrap()).contains(name),
            "{path:?}"
        );
    }
}
