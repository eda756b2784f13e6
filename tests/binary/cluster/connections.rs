//! A node's connections to PostgreSQL are few, however long its statements are held up.

use std::time::Duration;

use futures_util::future::join_all;
use picafija::proto::*;
use tokio::time::{Instant, interval, sleep, timeout};

use super::{balancer::PATIENCE, nodes::Cluster};
use crate::{
    health::Serving,
    support::{storage::connect, *},
};

/// The number that `docs/postgres.md` promises.
const MOST_CONNECTIONS: usize = 9;
const PLAYERS: usize = 20;
/// Long enough for the node to give up on each connection's statement three times.
const LOCKED_FOR: Duration = Duration::from_secs(7);

/// The node can still read its uptime, so it goes on sending statements that wait.
const LOCK_THE_ROOMS: &str = "BEGIN; LOCK TABLE rooms, events, seats, passes";

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn players_who_retry_against_locked_tables_add_no_connections() {
    let cluster = Cluster::start(1).await;
    let url = cluster.nodes[0].url();
    let matches = join_all((0..PLAYERS).map(|_| started_match(url, Rules::default()))).await;
    let other_program = connect(&cluster.database.url).await;
    // The node takes its locks in another order, so PostgreSQL may call the first tries a deadlock.
    while other_program.batch_execute(LOCK_THE_ROOMS).await.is_err() {
        other_program.batch_execute("ROLLBACK").await.unwrap();
    }

    let retrying = join_all(matches.iter().map(|(ana, _)| keep_retrying(ana)));
    let counts = tokio::select! {
        counts = count_connections(&cluster.database.url) => counts,
        _ = retrying => unreachable!("they never give up"),
    };
    assert!(counts.iter().any(|count| count.waiting > 1), "{counts:?}");
    assert!(counts.iter().all(|count| count.open <= MOST_CONNECTIONS), "{counts:?}");

    other_program.batch_execute("ROLLBACK").await.unwrap();
    cluster.wait_for_health(Serving).await;
    for (ana, _) in &matches {
        let guess = ana.guess(MISS, 1).await.unwrap();
        assert_eq!(ana.look().await.unwrap().attempts, [guess]);
    }
}

/// The node's connections at one moment.
#[derive(Debug)]
struct Count {
    open: usize,
    /// Those that wait for a lock.
    waiting: usize,
}

/// Counts the node's connections again and again, for [`LOCKED_FOR`]. One counts only once it has
/// been seen twice, since PostgreSQL may still list a closed one as its replacement arrives.
async fn count_connections(url: &str) -> Vec<Count> {
    let sql = "SELECT pid, wait_event_type IS NOT DISTINCT FROM 'Lock'
               FROM pg_stat_activity WHERE application_name = 'picafija'";
    let observer = connect(url).await;
    let began = Instant::now();
    let mut seen_before: Vec<i32> = Vec::new();
    let mut counts = Vec::new();
    while began.elapsed() < LOCKED_FOR {
        let rows = observer.query(sql, &[]).await.unwrap();
        let open = rows.iter().filter(|row| seen_before.contains(&row.get(0))).count();
        let waiting = rows.iter().filter(|row| row.get(1)).count();
        counts.push(Count { open, waiting });
        seen_before = rows.iter().map(|row| row.get(0)).collect();
        sleep(Duration::from_millis(250)).await;
    }
    counts
}

/// Makes calls that need each of the node's connections, and hangs up on any that is slow.
async fn keep_retrying(player: &Caller) {
    let with_seat_token = player.with_token("seat_that-only-the-database-could-know");
    let mut rounds = interval(PATIENCE);
    loop {
        rounds.tick().await;
        let calls = async {
            tokio::join!(
                player.guess(MISS, 1),
                player.look(),
                player.my_rooms(0, ""),
                with_seat_token.look(),
            )
        };
        _ = timeout(PATIENCE, calls).await;
    }
}
