//! A primary, its streaming standby, and nodes that keep running when either is lost.

use std::time::Duration;

use picafija::proto::{event::Kind, *};
use tokio::time::timeout;
use tonic_types::StatusExt;

use super::{
    database::Database,
    nodes::{PLATFORM_KEY, launch},
};
use crate::{
    health::{self, NotServing, Serving},
    history::resuming,
    picafija,
    platform::Results,
    support::*,
};

/// The secret of a room that the failover undoes.
const LOST_SECRET: &str = "4071";

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn play_goes_on_from_a_standby_that_lacks_the_last_commits() {
    let primary = Database::create().await;
    let standby = primary.add_standby().await;
    let both = format!("{},{}", primary.address(), standby.address());
    let url = primary.url.replace(primary.address(), &both) + "?target_session_attrs=read-write";
    let mut serve = picafija(&std::env::temp_dir());
    serve.args(["--database", &url, "--platform-key", PLATFORM_KEY]);
    let nodes = [launch(0, &mut serve).await, launch(1, &mut serve).await];
    let [home, other] = nodes.each_ref().map(|node| node.url.as_str());

    // What both databases have.
    let (ana, beto) = started_match(home, Rules::default()).await;
    let kept_guess = ana.guess(MISS, 1).await.unwrap();
    end_a_match(home).await;
    standby.catch_up_and_stop_following(&primary).await;

    // What only the primary has. The streams keep both rooms in the nodes' memory.
    beto.guess(MISS, 1).await.unwrap();
    ana.guess(MISS, 2).await.unwrap();
    let undone = ana.look().await.unwrap();
    let mut open_stream = beto.at(other).watch_with(resuming(&undone)).await.unwrap();
    let mut carla = Caller::new(home);
    carla.create("Carla", Rules::default()).await.unwrap();
    let mut carlas_stream = carla.watch(Some(1)).await.unwrap();
    end_a_match(home).await;
    let mut results = Results::after("", home, PLATFORM_KEY).await.unwrap();
    let (kept_cursor, _) = results.next().await;
    let (undone_cursor, _) = results.next().await;

    primary.crash().await;
    for node in [home, other] {
        health::wait_for(node, NotServing).await;
    }
    standby.promote().await;
    for node in [home, other] {
        health::wait_for(node, Serving).await;
    }

    // A new room has the place that Carla's had, and nothing of hers can reach it.
    let mut stranger = Caller::new(other);
    stranger.create("Stranger", Rules::default()).await.unwrap();
    assert_eq!(reason(carla.secret(LOST_SECRET).await), "ROOM_NOT_FOUND");
    assert_eq!(reason(soon(carlas_stream.event()).await), "ROOM_NOT_FOUND");
    let strangers_room = stranger.look().await.unwrap();
    assert_eq!((strangers_room.seq, strangers_room.your_secret.as_str()), (1, ""));

    // The match is where the standby had it, and its log goes on with no gap.
    assert_eq!(reason(soon(open_stream.event()).await), "SEQ_AHEAD");
    let new_guess = beto.guess("3456", 1).await.unwrap();
    let last_guess = ana.guess(BETOS_SECRET, 2).await.unwrap();
    let guesses = [kept_guess, new_guess, last_guess];
    let mut histories = Vec::new();
    for viewer in [ana.at(home), ana.at(other)] {
        let log = viewer.watch(Some(0)).await.unwrap().events().await;
        assert!(log.iter().map(|event| event.seq).eq(1..=9), "{log:?}");
        assert_eq!(guesses_in(log), guesses);
        assert_eq!(reason(viewer.watch_with(resuming(&undone)).await), "SEQ_AHEAD");
        histories.push(viewer.look().await.unwrap().history);
    }
    assert_eq!(histories[0], histories[1]);
    assert_ne!(histories[0], undone.history);

    // A platform that read the undone result is sent back at least to the last one that was kept.
    let refusal = Results::after(&undone_cursor, other, PLATFORM_KEY).await.unwrap_err();
    let refusal = refusal.get_details_error_info().unwrap();
    assert_eq!(refusal.reason, "FIELD_INVALID");
    assert!(["start", &kept_cursor].contains(&refusal.metadata["resume_cursor"].as_str()));
    let mut results = Results::after(&kept_cursor, other, PLATFORM_KEY).await.unwrap();
    assert_eq!(results.next().await.1.code, ana.room);
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn nobody_sees_a_move_that_a_synchronous_standby_lacks() {
    /// Longer than a node takes to give up on any other statement.
    const STANDBY_AWAY_FOR: Duration = Duration::from_secs(4);
    let primary = Database::create().await;
    let standby = primary.add_standby().await;
    primary.require_a_standby().await;
    let node = launch(0, picafija(&std::env::temp_dir()).args(["--database", &primary.url])).await;
    let (ana, beto) = started_match(&node.url, Rules::default()).await;
    let mut stream = beto.watch(Some(5)).await.unwrap();

    standby.crash().await;
    let meanwhile = async {
        let heard = timeout(STANDBY_AWAY_FOR, stream.event()).await;
        assert!(heard.is_err(), "{heard:?}");
        health::wait_for(&node.url, NotServing).await;
        assert_eq!(beto.look().await.unwrap().attempts, []);
        standby.restart().await;
    };
    let (guess, ()) = tokio::join!(soon(ana.guess(MISS, 1)), meanwhile);

    assert_eq!(guesses_in(vec![soon(stream.event()).await.unwrap().unwrap()]), [guess.unwrap()]);
    health::wait_for(&node.url, Serving).await;
}

async fn end_a_match(url: &str) {
    let (ana, _) = started_match(url, Rules::default()).await;
    ana.resign().await.unwrap();
}

fn guesses_in(log: Vec<Event>) -> Vec<Attempt> {
    let guess = |event: Event| match event.kind {
        Some(Kind::GuessScored(scored)) => scored.attempt,
        _ => None,
    };
    log.into_iter().filter_map(guess).collect()
}
