//! Results posted to a URL. `tests/binary/webhooks.rs` does the same under kills.

use std::time::Duration;

use picafija::{ServerBuilder, proto::Rules};
use serde_json::json;

use crate::{
    TestServer,
    operator::{admin, status_when},
    platform::{Backend, between, with_key},
    support::{receiver::*, storage::Storage, *},
};

fn posting_to(url: &str) -> ServerBuilder {
    with_key().webhook_url(url).webhook_secret(SECRET)
}

#[tokio::test]
async fn a_result_is_posted_as_it_is_listed_and_either_of_two_secrets_verifies_it() {
    let mut receiver = Receiver::start().await;
    let url = format!("{}/results?from=games", receiver.url.replace("//", "//ana:hunter2@"));
    let server = TestServer::with(posting_to(&url).webhook_secret(NEXT_SECRET)).await;
    let [ana, beto] = Backend::of(&server).seats(between("final", ["ana", "beto"])).await;
    ana.secret(ANAS_SECRET).await.unwrap();
    beto.secret(BETOS_SECRET).await.unwrap();
    ana.guess(BETOS_SECRET, 1).await.unwrap();

    let post = receiver.next().await;
    let listed = &admin(&server, "ListResults", json!({})).await["results"][0];
    assert_eq!(
        post.json(),
        json!({ "type": "match.ended", "timestamp": listed["room"]["now"], "data": listed })
    );
    assert_eq!((&listed["externalId"], &listed["cursor"]), (&json!("final"), &json!(post.id())));
    assert_eq!(
        (&*post.path, post.headers["authorization"].to_str().unwrap()),
        ("/results?from=games", "Basic YW5hOmh1bnRlcjI=")
    );
    assert_eq!(post.headers["content-type"], "application/json");
    assert!(post.is_signed_by(SECRET) && post.is_signed_by(NEXT_SECRET));
    assert!(!post.is_signed_by(&SECRET.replace('A', "B")));
    assert_eq!(status_when(&server, |_| true).await["webhook"]["origin"], receiver.url);
}

#[tokio::test]
async fn a_failure_or_a_redirect_is_tried_again_and_holds_up_later_results_but_no_move() {
    let mut receiver = Receiver::start().await;
    let server = TestServer::with(posting_to(&receiver.url)).await;
    let first = end_a_match(&server.url).await;
    let hanging = receiver.next().await;
    let (id, body) = (hanging.id(), hanging.body.clone());
    let later = [end_a_match(&server.url).await, end_a_match(&server.url).await];

    hanging.answer(307);
    let again = receiver.next().await;
    assert_eq!((again.id(), &again.body, &*again.path), (id, &body, "/"));
    let webhook = &status_when(&server, |_| true).await["webhook"];
    assert_eq!([&webhook["backlog"], &webhook["failedTries"]], [3, 1]);
    assert_eq!(
        webhook["failure"],
        "it answered 307 Temporary Redirect, and no redirect is followed"
    );

    again.answer(410);
    for room in [first].iter().chain(&later) {
        let post = receiver.next().await;
        assert_eq!(&post.room(), room);
        post.answer(204);
    }
    status_when(&server, |status| status["webhook"] == json!({ "origin": receiver.url })).await;
}

#[tokio::test]
async fn a_new_url_starts_from_now_and_an_earlier_one_goes_on_where_it_stopped() {
    let (mut old, mut new) = (Receiver::start().await, Receiver::start().await);
    let server = TestServer::start().await;
    end_a_match(&server.url).await;
    let server = TestServer::on(posting_to(&old.url), server.stop().await).await;
    let undelivered = end_a_match(&server.url).await;
    assert_eq!(old.next().await.room(), undelivered);

    let server = TestServer::on(posting_to(&new.url), server.stop().await).await;
    let room = end_a_match(&server.url).await;
    assert_eq!(new.next().await.room(), room);

    let with_a_password = old.url.replace("//", "//ana:hunter2@");
    let _server = TestServer::on(posting_to(&with_a_password), server.stop().await).await;
    assert_eq!(old.next().await.room(), undelivered);
}

#[tokio::test]
async fn retention_waits_for_the_receiver_and_a_player_erased_meanwhile_is_left_out() {
    let mut receiver = Receiver::start().await;
    let server =
        TestServer::with(posting_to(&receiver.url).keep_ended(Duration::from_secs(1))).await;
    let (ana, beto) = started_match(&server.url, Rules::default()).await;
    ana.resign().await.unwrap();
    let post = receiver.next().await;
    assert_eq!(post.json()["data"]["room"]["players"][0]["name"], "Ana");
    ana.delete_profile().await.unwrap();
    // The pauses after two failures last well past the match's second.
    post.answer(500);
    receiver.next().await.answer(500);

    let post = receiver.next().await;
    assert!(!post.json().to_string().contains("\"Ana\""));
    beto.look().await.unwrap();
    post.answer(200);
    until(async || beto.look().await.is_err()).await;
}

#[tokio::test]
async fn a_receiver_that_never_answers_is_given_15_seconds() {
    let mut receiver = Receiver::start().await;
    let server = TestServer::on(posting_to(&receiver.url), Storage::sqlite()).await;
    end_a_match(&server.url).await;
    let _hanging = receiver.next().await;
    tokio::time::pause();
    tokio::time::advance(Duration::from_secs(15)).await;
    tokio::time::resume();
    status_when(&server, |it| it["webhook"]["failure"] == "it did not answer within 15s").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn two_nodes_post_each_result_once_and_in_order() {
    let mut receiver = Receiver::start().await;
    let storage = Storage::postgres().await;
    let same = Storage::Postgres(storage.location().to_str().unwrap().into());
    let start = |storage| TestServer::on(posting_to(&receiver.url), storage);
    let (here, there) = tokio::join!(start(storage), start(same));
    let mut rooms = Vec::new();
    for node in [&here, &there].repeat(10) {
        rooms.push(end_a_match(&node.url).await);
    }
    for room in rooms {
        let post = receiver.next().await;
        assert_eq!(post.room(), room);
        post.answer(200);
    }
    status_when(&here, |status| status["webhook"].get("backlog").is_none()).await;
    here.stop().await;
    let room = end_a_match(&there.url).await;
    assert_eq!(receiver.next().await.room(), room);
}

#[tokio::test]
async fn a_bad_setting_stops_start_up_and_is_not_quoted() {
    let url = || with_key().webhook_url("http://127.0.0.1:9/hunter2");
    for (builder, setting, cause) in [
        (url(), "webhook-secret", "needs a secret"),
        (with_key().webhook_secret(SECRET), "webhook-url", "no URL"),
        (posting_to("receiver.example/hunter2"), "webhook-url", "http://"),
        (posting_to("ftp://receiver.example/hunter2"), "webhook-url", "http://"),
        (url().webhook_secret("hunter2"), "webhook-secret", "must be whsec_"),
        (url().webhook_secret("whsec_hunter2="), "webhook-secret", "24 bytes"),
        (
            url().webhook_secret(SECRET).webhook_secret(SECRET).webhook_secret(SECRET),
            "webhook-secret",
            "at most 2",
        ),
        (url().webhook_secret_file("missing"), "webhook-secret-file", "cannot read"),
    ] {
        let error = builder.database(":memory:").open().await.err().expect(cause);
        assert_eq!(error.setting(), Some(setting), "{error}");
        assert!(
            error.to_string().contains(cause) && !error.to_string().contains("hunter2"),
            "{error}"
        );
    }
}
