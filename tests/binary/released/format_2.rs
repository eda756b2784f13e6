//! What only a database of format 2 or later holds, and no repeated call can show.

use base64::prelude::{BASE64_STANDARD, Engine};
use picafija::proto::{GetStatusRequest, admin_service_client::AdminServiceClient};
use sha2::{Digest, Sha256};

use super::{
    calls::assert_same_answers_on_the_day,
    recording::{PLATFORM_KEY, Recording, SOON_AFTER},
};
use crate::{
    Process,
    faults::faketime_library,
    support::{
        Caller,
        receiver::{Receiver, SECRET},
    },
};

/// A node takes its time from PostgreSQL, so only a file can be served on another day.
#[tokio::test]
#[ignore = "needs faketime: tests/run runs it"]
async fn on_the_day_of_its_recording_a_sqlite_file_has_its_ranks_and_streaks_too() {
    for recording in Recording::since_format_2("sqlite") {
        let file = recording.copy().await;
        let mut command = recording.command(&file);
        command.env("LD_PRELOAD", faketime_library().await);
        command.env("FAKETIME", format!("@{SOON_AFTER}"));
        command.envs([("FAKETIME_DONT_FAKE_MONOTONIC", "1"), ("TZ", "UTC")]);
        let server = Process::start(&mut command).await;
        assert_same_answers_on_the_day(&recording, &server.url).await;
        server.signal("TERM").await;
    }
}

#[tokio::test]
async fn a_sqlite_files_webhook_and_puzzle_go_on() {
    for recording in Recording::since_format_2("sqlite") {
        webhook_and_puzzle_go_on(&recording).await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn a_postgres_databases_webhook_and_puzzle_go_on() {
    for recording in Recording::since_format_2("postgres") {
        webhook_and_puzzle_go_on(&recording).await;
    }
}

async fn webhook_and_puzzle_go_on(recording: &Recording) {
    let storage = recording.copy().await;
    let mut receiver = Receiver::start().await;
    let url = format!("{}/results", receiver.url);
    // The recorded receiver's port may be taken, so its rows are handed to this one.
    let (old, new) = (consumer_name(&recording.webhook().url), consumer_name(&url));
    let handing_over = format!(
        "UPDATE consumers SET name = '{new}' WHERE name = '{old}';
         UPDATE delivery_failures SET consumer = '{new}' WHERE consumer = '{old}'"
    );
    storage.execute(&handing_over).await;

    let mut command = recording.command(&storage);
    command.args(["--webhook-url", &url, "--webhook-secret", SECRET]);
    let server = Process::start(&mut command).await;
    assert_backlog_is_delivered(recording, &mut receiver, &server.url).await;
    assert_puzzle_can_be_solved(recording, &server.url).await;
}

/// The name that a webhook's cursor is stored under, which no release may change.
fn consumer_name(url: &str) -> String {
    format!("webhook {}", BASE64_STANDARD.encode(&Sha256::digest(url)[..12]))
}

async fn assert_backlog_is_delivered(recording: &Recording, receiver: &mut Receiver, url: &str) {
    let refused = recording.webhook().refused;
    let results = recording.calls().into_iter().find(|call| call.method == "Results").unwrap();
    let cursors = results.answers.iter().map(|answer| &answer["result"]["cursor"]);
    let backlog: Vec<_> = cursors.skip_while(|&it| *it != refused["data"]["cursor"]).collect();

    let first = receiver.next().await;
    assert_eq!(first.id(), *backlog[0]);
    assert_eq!(first.json()["timestamp"], refused["timestamp"]);

    let platform = Caller::new(url).with_token(PLATFORM_KEY);
    let mut admin = AdminServiceClient::new(platform.channel.clone());
    let status = admin.get_status(platform.request(GetStatusRequest {})).await.unwrap();
    let webhook = status.into_inner().webhook.unwrap();
    assert_eq!(webhook.backlog as usize, backlog.len());
    assert!(webhook.failed_tries > 1 && webhook.failure.contains("503"), "{webhook:?}");

    first.answer(204);
    for &cursor in &backlog[1..] {
        let post = receiver.next().await;
        assert_eq!(post.id(), *cursor);
        post.answer(204);
    }
}

async fn assert_puzzle_can_be_solved(recording: &Recording, url: &str) {
    let begun = recording.puzzle();
    let (its_player, newcomer) = (begun.token.as_str(), "n".repeat(32));
    for (token, turn) in [(its_player, 2), (&newcomer, 1)] {
        let player = Caller::new(url).with_token(token);
        let puzzle = player.guess_puzzle(&begun.date, &begun.secret, turn).await.unwrap();
        assert!(puzzle.solved, "{puzzle:?}");
    }
}
