//! The webhook of a server that is killed, reloaded and scraped.

use std::fs;

use tempfile::tempdir;

use crate::{
    Process,
    operations::scrape,
    picafija,
    platform::Results,
    signal,
    support::{receiver::*, *},
};

#[tokio::test]
async fn every_result_arrives_in_order_though_the_receiver_fails_and_hangs_and_the_server_is_killed()
 {
    const KEY: &str = "the-key";
    let (folder, mut receiver) = (tempdir().unwrap(), Receiver::start().await);
    let mut command = picafija(folder.path());
    command.args([
        "--platform-key",
        KEY,
        "--webhook-url",
        &receiver.url,
        "--webhook-secret",
        SECRET,
    ]);
    let mut server = Process::start(&mut command).await;
    let mut next = async || {
        let post = receiver.next().await;
        assert!(post.is_signed_by(SECRET));
        post
    };

    let (mut ended, mut tried, mut accepted) = (0, Vec::new(), Vec::new());
    // The server dies while the receiver hangs, as it hears a failure, and as it hears a success.
    for answer_at_the_kill in [None, Some(500), Some(200)] {
        for _ in 0..5 {
            end_a_match(&server.url).await;
            ended += 1;
        }
        for status in [200, 503, 200] {
            let post = next().await;
            tried.push(post.id());
            accepted.extend((status == 200).then(|| post.id()));
            post.answer(status);
        }
        let post = next().await;
        tried.push(post.id());
        if let Some(status) = answer_at_the_kill {
            accepted.extend((status == 200).then(|| post.id()));
            post.answer(status);
        }
        server.kill().await;
        server = Process::start(&mut command).await;
    }

    let mut results = Results::after("", &server.url, KEY).await.unwrap();
    let mut cursors = Vec::new();
    for _ in 0..ended {
        cursors.push(results.next().await.0);
    }
    while accepted.last() != cursors.last() {
        let post = next().await;
        tried.push(post.id());
        accepted.push(post.id());
        post.answer(200);
    }
    // Only the result that was under way comes twice, and no later one is tried before it.
    tried.dedup();
    accepted.dedup();
    assert_eq!((&tried, &accepted), (&cursors, &cursors));
}

#[tokio::test]
async fn secrets_rotate_on_a_reload_and_the_metrics_and_the_log_follow_a_failure() {
    let (folder, mut receiver) = (tempdir().unwrap(), Receiver::start().await);
    let save = |text: String| fs::write(folder.path().join("secrets"), text).unwrap();
    save(format!("\u{feff}\"{SECRET}\"\r\n"));
    let mut command = picafija(folder.path());
    command.args([
        "--webhook-secret-file",
        "secrets",
        "--metrics-listen",
        "127.0.0.1:0",
        "--log-level",
        "debug",
    ]);
    command.env("PICAFIJA_WEBHOOK_URL", format!("{}/hunter2", receiver.url));
    let mut server = Process::start(&mut command).await;
    end_a_match(&server.url).await;
    let post = receiver.next().await;
    assert!(post.is_signed_by(SECRET) && !post.is_signed_by(NEXT_SECRET));

    save(format!("{NEXT_SECRET}\n"));
    signal(server.id(), "HUP");
    let mut log = server.log_until("reloaded the webhook's secrets").await;
    post.answer(401);
    let post = receiver.next().await;
    assert!(post.is_signed_by(NEXT_SECRET) && !post.is_signed_by(SECRET));
    let figures = scrape(&server).await;
    for line in ["picafija_webhook_backlog 1", "picafija_webhook_failed_tries 1"] {
        assert!(figures.lines().any(|found| found == line), "no {line} in {figures}");
    }
    assert!(!figures.contains("picafija_webhook_delay_seconds 0"), "{figures}");

    // A server that is started again says so again.
    log += &String::from_utf8(server.signal("TERM").await.stderr).unwrap();
    let mut server = Process::start(&mut command).await;
    receiver.next().await.answer(401);
    server.log_until("the webhook is failing").await;

    receiver.next().await.answer(200);
    until(async || scrape(&server).await.contains("picafija_webhook_backlog 0\n")).await;
    log += &String::from_utf8(server.signal("TERM").await.stderr).unwrap();
    for line in ["is new", "failing cause=\"it answered 401 Unauthorized\"", "the webhook is back"]
    {
        assert!(log.contains(line), "no {line} in {log}");
    }
    assert!(!log.contains("hunter2") && !log.contains(&SECRET[14..]), "{log}");
}
