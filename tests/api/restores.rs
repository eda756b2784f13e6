//! What clients are told after the database has gone back to a backup.

use std::fs;

use picafija::proto::*;
use tonic::{Code, Status};
use tonic_types::StatusExt;

use crate::{
    TestServer,
    platform::*,
    results::*,
    support::{storage::Storage, *},
};

/// The `resume_cursor` in the refusal of a cursor that a restore has undone.
async fn resume_cursor(server: &TestServer, undone: &str) -> String {
    let status = results(server, undone).await.unwrap_err();
    let info = status.get_details_error_info().unwrap();
    assert_eq!((status.code(), &*info.reason), (Code::InvalidArgument, "FIELD_INVALID"));
    assert!(status.message().contains("restored from a backup"), "{status}");
    info.metadata["resume_cursor"].clone()
}

async fn ids_after(server: &TestServer, cursor: &str, count: usize) -> Vec<String> {
    let taken = take(&mut results(server, cursor).await.unwrap(), count).await;
    taken.into_iter().map(|result| result.external_id).collect()
}

async fn resume(player: &Caller, seq: u32, history: &str) -> Result<Watcher, Status> {
    let (after_seq, history) = (Some(seq), history.into());
    player.watch_with(EventsRequest { after_seq, history, ..Default::default() }).await
}

/// Ends "kept", takes a backup, and ends "lost" and "again". Gives the backup, and the three results.
async fn backup_after_the_first_of_three(server: &TestServer) -> (Storage, Vec<MatchResult>) {
    let backend = Backend::of(server);
    end_one(&backend, "kept").await;
    backend.create(between("again", ["ana", "beto"])).await.unwrap();
    let backup = server.storage.backup().await;
    for id in ["lost", "again"] {
        end_one(&backend, id).await;
    }
    (backup, take(&mut results(server, "").await.unwrap(), 3).await)
}

/// PostgreSQL may go back a few seconds further than the last result that was kept.
async fn check_that_it_resumes_by(kept: &MatchResult, server: &TestServer, undone: &MatchResult) {
    let cursor = resume_cursor(server, &undone.cursor).await;
    let may_start_over = matches!(server.storage, Storage::Postgres(_));
    assert!(cursor == kept.cursor || (may_start_over && cursor == "start"), "{cursor}");
}

/// Ends "again" at the position that it had before, behind a result that nobody has read.
async fn check_that_no_result_is_skipped(restored: &TestServer, old: &[MatchResult]) {
    for id in ["new", "again"] {
        end_one(&Backend::of(restored), id).await;
    }
    for undone in &old[1..] {
        check_that_it_resumes_by(&old[0], restored, undone).await;
    }
    assert_eq!(ids_after(restored, &old[0].cursor, 2).await, ["new", "again"]);
}

#[tokio::test]
async fn an_undone_cursor_is_refused_though_the_same_match_ends_again_at_its_position() {
    let server = TestServer::with(with_key()).await;
    let (backup, old) = backup_after_the_first_of_three(&server).await;
    let restored = TestServer::on(with_key(), backup).await;
    check_that_it_resumes_by(&old[0], &restored, &old[2]).await;
    check_that_no_result_is_skipped(&restored, &old).await;
}

#[tokio::test]
async fn an_undone_cursor_is_refused_after_a_restore_that_the_server_cannot_notice() {
    let server = TestServer::on(with_key(), Storage::sqlite()).await;
    let lock_file = |storage: &Storage| storage.location().with_added_extension("lock");
    let early_lock = fs::read(lock_file(&server.storage)).unwrap();
    let (backup, old) = backup_after_the_first_of_three(&server).await;
    // A snapshot of a whole disk brings the lock file back too.
    fs::write(lock_file(&backup), early_lock).unwrap();

    let restored = TestServer::on(with_key(), backup).await;
    assert_eq!(restored.storage.count("histories").await, 1);
    check_that_no_result_is_skipped(&restored, &old).await;
}

#[tokio::test]
async fn with_no_result_in_the_backup_the_resume_cursor_leads_to_the_first() {
    let server = TestServer::with(with_key()).await;
    let backup = server.storage.backup().await;
    end_one(&Backend::of(&server), "lost").await;
    let lost = take(&mut results(&server, "").await.unwrap(), 1).await.remove(0);

    let restored = TestServer::on(with_key(), backup).await;
    end_one(&Backend::of(&restored), "new").await;
    let cursor = resume_cursor(&restored, &lost.cursor).await;
    assert_eq!(ids_after(&restored, &cursor, 1).await, ["new"]);
}

#[tokio::test]
async fn every_view_of_a_room_has_the_same_history_which_outlives_a_restart() {
    let server = TestServer::with(with_key()).await;
    let mut ana = Caller::new(&server.url);
    let history = ana.create("", Rules::default()).await.unwrap().history;
    assert_ne!(history, "");

    let server = TestServer::on(with_key(), server.stop().await).await;
    let ana = ana.at(&server.url);
    let snapshot = ana.watch(None).await.unwrap().next().await.unwrap();
    let Some(events_response::Kind::Snapshot(snapshot)) = snapshot else { panic!("{snapshot:?}") };
    let views = [
        snapshot,
        ana.look().await.unwrap(),
        ana.my_rooms(0, "").await.unwrap().rooms.remove(0),
        Backend::of(&server).list(Default::default()).await.unwrap().rooms.remove(0),
        ana.resign().await.unwrap(),
    ];
    assert!(views.iter().all(|room| room.history == history), "{views:?}");
    assert_eq!(resume(&ana, 1, &history).await.unwrap().events().await.len(), 1);
    assert_eq!(reason(resume(&ana, 1, "made up").await), "SEQ_AHEAD");

    let result = take(&mut results(&server, "").await.unwrap(), 1).await.remove(0);
    assert_eq!(result.room.unwrap().history, "");
}

#[tokio::test]
async fn a_stream_cannot_resume_from_before_a_restore_though_the_room_has_caught_up() {
    let server = TestServer::start().await;
    let (ana, _) = started_match(&server.url, Rules::default()).await;
    let backup = server.storage.backup().await;
    ana.guess(MISS, 1).await.unwrap();
    let before = ana.look().await.unwrap();

    let restored = TestServer::on(with_key(), backup).await;
    let ana = ana.at(&restored.url);
    ana.guess("4321", 1).await.unwrap();
    let after = ana.look().await.unwrap();
    assert_eq!(after.seq, before.seq);
    assert_eq!(reason(resume(&ana, before.seq, &before.history).await), "SEQ_AHEAD");
    resume(&ana, after.seq, &after.history).await.unwrap();

    // A client that knows nothing of histories, or that asks for a snapshot, is not refused.
    resume(&ana, before.seq, "").await.unwrap();
    ana.watch_with(EventsRequest { history: before.history, ..Default::default() }).await.unwrap();
}
