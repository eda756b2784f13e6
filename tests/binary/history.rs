//! A room's `history` on SQLite changes when the file goes back, and only then.
//! `cluster/failover.rs` has PostgreSQL's.

use std::fs;

use picafija::proto::*;
use tempfile::tempdir;

use crate::{Process, picafija, support::*};

#[tokio::test]
async fn a_restart_keeps_the_history_however_the_server_stopped() {
    let folder = tempdir().unwrap();
    let mut server = Process::start(&mut picafija(folder.path())).await;
    let (ana, beto) = started_match(&server.url, Rules::default()).await;
    let first = ana.look().await.unwrap();
    assert_ne!(first.history, "");

    for (player, signal) in [(&ana, "TERM"), (&beto, "KILL")] {
        player.at(&server.url).guess(MISS, 1).await.unwrap();
        server.signal(signal).await;
        server = Process::start(&mut picafija(folder.path())).await;
        assert_eq!(ana.at(&server.url).look().await.unwrap().history, first.history, "{signal}");
    }

    let mut resumed = ana.at(&server.url).watch_with(resuming(&first)).await.unwrap();
    assert_eq!(resumed.event().await.unwrap().unwrap().seq, first.seq + 1);
}

#[tokio::test]
async fn a_backup_put_in_the_databases_place_begins_a_new_history_each_time() {
    let folder = tempdir().unwrap();
    let mut server = Process::start(&mut picafija(folder.path())).await;
    let (ana, _) = started_match(&server.url, Rules::default()).await;
    let backup = soon(picafija(folder.path()).args(["backup", "copy.db"]).output()).await.unwrap();
    assert!(backup.status.success(), "{backup:?}");

    let mut histories = Vec::new();
    for _ in 0..2 {
        ana.at(&server.url).guess(MISS, 1).await.unwrap();
        let undone = ana.at(&server.url).look().await.unwrap();
        histories.push(undone.history.clone());
        assert!(server.signal("TERM").await.status.success());
        fs::copy(folder.path().join("copy.db"), folder.path().join("picafija.db")).unwrap();
        server = Process::start(&mut picafija(folder.path())).await;

        let restored = ana.at(&server.url).look().await.unwrap();
        assert_eq!(restored.attempts, []);
        assert!(!histories.contains(&restored.history), "{} came again", restored.history);
        // The log has this event, so only the history shows that the viewer is out of date.
        let stale = resuming(&Room { seq: restored.seq, ..undone });
        assert_eq!(reason(ana.at(&server.url).watch_with(stale).await), "SEQ_AHEAD");
    }
}

/// The request of a viewer who last saw `room`.
pub fn resuming(room: &Room) -> EventsRequest {
    EventsRequest { after_seq: Some(room.seq), history: room.history.clone(), ..Default::default() }
}
