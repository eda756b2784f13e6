use picafija::proto::*;
use tonic::{Code, Status};
use tonic_types::StatusExt;

use crate::{TestServer, platform::*, support::*};

/// Checks a refusal whole. Every caller here asks for Spanish.
#[track_caller]
fn refused<T: std::fmt::Debug>(result: Result<T, Status>, code: Code, reason: &str) -> Status {
    let status = result.unwrap_err();
    let details = status.get_error_details();
    let (info, spanish) = (details.error_info().unwrap(), details.localized_message().unwrap());
    assert_eq!((status.code(), &*info.reason, &*info.domain), (code, reason, "picafija"));
    assert!(spanish.locale == "es" && spanish.message != status.message());
    assert_eq!(details.retry_info().is_some(), code == Code::Unavailable);
    assert_eq!(details.bad_request().is_some(), code == Code::InvalidArgument);
    status
}

#[track_caller]
fn invalid<T: std::fmt::Debug>(result: Result<T, Status>, reason: &str, field: &str) {
    let status = refused(result, Code::InvalidArgument, reason);
    assert_eq!(status.get_details_bad_request().unwrap().field_violations[0].field, field);
}

fn in_spanish(caller: &Caller) -> Caller {
    caller.with("accept-language", "es-CO,es;q=0.9,en;q=0.8")
}

#[tokio::test]
async fn tokens_are_checked_first() {
    let server = TestServer::start().await;
    let nobody = in_spanish(&Caller::new(&server.url));
    refused(nobody.guess("", 0).await, Code::Unauthenticated, "TOKEN_MISSING");
    refused(nobody.secret("").await, Code::Unauthenticated, "TOKEN_MISSING");
    refused(nobody.resign().await, Code::Unauthenticated, "TOKEN_MISSING");

    let a = |count| "a".repeat(count);
    let bearer = |token: String| format!("Bearer {token}");
    for header in [
        a(0),
        a(32),
        bearer(a(31)),
        bearer(a(129)),
        bearer(a(32) + "."),
        format!("Basic {}", a(32)),
    ] {
        let mut caller = nobody.with("authorization", &header);
        refused(caller.look().await, Code::Unauthenticated, "TOKEN_INVALID");
        refused(caller.watch(None).await, Code::Unauthenticated, "TOKEN_INVALID");
        refused(caller.create("", Rules::default()).await, Code::Unauthenticated, "TOKEN_INVALID");
    }
}

#[tokio::test]
async fn a_bad_argument_is_named_before_the_room_is_looked_up() {
    let server = TestServer::start().await;
    let mut caller = in_spanish(&Caller::new(&server.url)).with_token(&"a".repeat(128));
    invalid(caller.secret("123").await, "CODE_WRONG_LENGTH", "secret");
    invalid(caller.guess("１２３４", 0).await, "CODE_NOT_DIGITS", "guess");
    invalid(caller.guess("1123", 0).await, "CODE_REPEATED_DIGIT", "guess");
    invalid(caller.guess(MISS, 0).await, "ROOM_CODE_INVALID", "room_code");
    invalid(caller.create("", turn_clock(86_401)).await, "FIELD_INVALID", "rules.turn_seconds");
    let rules = Rules { secret_seconds: u32::MAX, ..Default::default() };
    invalid(caller.create("", rules).await, "FIELD_INVALID", "rules.secret_seconds");

    let against = |computer, listed| CreateRoomRequest { computer, listed, ..Default::default() };
    invalid(caller.create_with(against(9, false)).await, "FIELD_INVALID", "computer");
    invalid(caller.create_with(against(1, true)).await, "FIELD_INVALID", "listed");
    invalid(caller.my_rooms(0, "page 2").await, "FIELD_INVALID", "page_token");

    let mut caller = caller.in_room("00000000");
    invalid(caller.join(&"ñ".repeat(41)).await, "FIELD_INVALID", "player_name");
    invalid(caller.join("a\u{1b}b").await, "FIELD_INVALID", "player_name");
    refused(caller.join("").await, Code::NotFound, "ROOM_NOT_FOUND");
    refused(caller.watch(None).await, Code::NotFound, "ROOM_NOT_FOUND");
}

#[tokio::test]
async fn the_rules_refuse_with_their_reason_and_change_nothing() {
    let server = TestServer::start().await;
    let (ana, beto) = seated_pair(&server.url, Rules::default()).await;
    let (ana, beto) = (in_spanish(&ana), in_spanish(&beto));
    let mut stranger = ana.with_token(&"s".repeat(32));
    refused(ana.guess(MISS, 0).await, Code::FailedPrecondition, "MATCH_NOT_STARTED");
    refused(stranger.guess(MISS, 0).await, Code::PermissionDenied, "NOT_A_PLAYER");
    refused(stranger.join("").await, Code::FailedPrecondition, "ROOM_FULL");

    ana.secret(ANAS_SECRET).await.unwrap();
    beto.secret(BETOS_SECRET).await.unwrap();
    refused(ana.secret(MISS).await, Code::FailedPrecondition, "SECRET_LOCKED");
    refused(beto.guess(MISS, 0).await, Code::FailedPrecondition, "NOT_YOUR_TURN");
    refused(ana.guess(MISS, 2).await, Code::Aborted, "WRONG_TURN_NUMBER");
    refused(ana.watch(Some(6)).await, Code::OutOfRange, "SEQ_AHEAD");

    refused(ana.rematch().await, Code::FailedPrecondition, "MATCH_NOT_OVER");
    refused(stranger.review().await, Code::FailedPrecondition, "MATCH_NOT_OVER");

    assert_eq!(beto.resign().await.unwrap().seq, 6);
    refused(ana.guess(MISS, 0).await, Code::FailedPrecondition, "MATCH_OVER");
    refused(stranger.join("").await, Code::FailedPrecondition, "MATCH_OVER");
    refused(stranger.rematch().await, Code::PermissionDenied, "NOT_A_PLAYER");

    stranger.create("", Rules::default()).await.unwrap();
    stranger.resign().await.unwrap();
    refused(stranger.rematch().await, Code::FailedPrecondition, "REMATCH_UNAVAILABLE");
}

#[tokio::test]
async fn english_needs_no_localized_message() {
    let server = TestServer::start().await;
    let status = Caller::new(&server.url).in_room("00000000").look().await.unwrap_err();
    assert_eq!(status.message(), "No room has that code. Check it, or create a room.");
    assert!(status.get_details_localized_message().is_none());
}

#[tokio::test]
async fn nothing_is_acknowledged_while_storage_is_away_and_play_resumes_after() {
    let server = TestServer::start().await;
    let (ana, _) = started_match(&server.url, Rules::default()).await;
    let other_program = server.storage.lock_out().await;
    refused(in_spanish(&ana).guess(MISS, 1).await, Code::Unavailable, "STORAGE_UNAVAILABLE");
    drop(other_program);
    until(async || ana.look().await.is_ok()).await;
    assert_eq!(ana.look().await.unwrap().attempts, []);
    ana.guess(MISS, 1).await.unwrap();
}

#[tokio::test]
async fn a_damaged_record_fails_its_own_room_only() {
    let server = TestServer::start().await;
    let (damaged, _) = started_match(&server.url, Rules::default()).await;
    let (sound, _) = started_match(&server.url, Rules::default()).await;
    server
        .storage
        .execute("DELETE FROM events WHERE room = (SELECT min(id) FROM rooms) AND seq = 3")
        .await;
    let server = server.restart().await;
    refused(in_spanish(&damaged.at(&server.url)).look().await, Code::DataLoss, "ROOM_DAMAGED");
    sound.at(&server.url).guess(MISS, 1).await.unwrap();
}

#[tokio::test]
async fn a_room_that_a_newer_version_wrote_is_too_new_and_is_left_as_it_is() {
    let server = TestServer::with(with_key()).await;
    let (ana, _) = started_match(&server.url, Rules::default()).await;
    let storage = server.stop().await;
    storage.set_format_of_room(&ana.room, 3).await;

    let server = TestServer::on(with_key(), storage).await;
    let mut ana = in_spanish(&ana.at(&server.url));
    refused(ana.look().await, Code::Unavailable, "ROOM_TOO_NEW");
    refused(ana.watch(None).await, Code::Unavailable, "ROOM_TOO_NEW");
    refused(ana.join("").await, Code::Unavailable, "ROOM_TOO_NEW");
    refused(ana.guess(MISS, 1).await, Code::Unavailable, "ROOM_TOO_NEW");
    assert_eq!(reason(Backend::of(&server).abort(&ana.room).await), "ROOM_TOO_NEW");
    started_match(&server.url, Rules::default()).await;

    server.storage.set_format_of_room(&ana.room, 2).await;
    assert_eq!(ana.guess(MISS, 1).await.unwrap().turn, 1);
}

#[tokio::test]
async fn shutdown_ends_a_stream_with_a_reason_to_resume() {
    let server = TestServer::start().await;
    let (ana, _) = started_match(&server.url, Rules::default()).await;
    let mut stream = in_spanish(&ana).watch(None).await.unwrap();
    server.stop().await;
    refused(stream.event().await, Code::Unavailable, "SHUTTING_DOWN");
}
