//! A node's connections to PostgreSQL are few, however long its statements are held up.

use std::time::Duration;

use futures_util::future::join_all;
use picafija::proto::*;
use tokio::time::{interval, sleep, timeout};

use super::{balancer::PATIENCE, nodes::Cluster};
use crate::{
    health::Serving,
    support::{storage::connect, *},
};

/// The number that `docs/postgres.md` promises.
const MOST_CONNECTIONS: i64 = 9;
const PLAYERS: usize = 20;
/// Long enough for the node to give up on each connection's statement three times.
const LOCKED_FOR: Duration = Duration::from_secs(7);

const LOCK_EVERY_TABLE: &str = "
    BEGIN;
    DO $$ BEGIN
        EXECUTE (SELECT 'LOCK TABLE ' || string_agg(tablename, ', ')
                 FROM pg_tables WHERE schemaname = 'picafija');
    END $$";
const COUNT_CONNECTIONS: &str = "
    SELECT count(*), count(*) FILTER (WHERE wait_event_type = 'Lock')
    FROM pg_stat_activity WHERE application_name = 'picafija'";

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn players_who_retry_against_locked_tables_add_no_connections() {
    let cluster = Cluster::start(1).await;
    let url = cluster.nodes[0].url();
    let matches = join_all((0..PLAYERS).map(|_| started_match(url, Rules::default()))).await;
    let other_program = connect(&cluster.database.url).await;
    // The node takes its locks in another order, so PostgreSQL may call the first tries a deadlock.
    while other_program.batch_execute(LOCK_EVERY_TABLE).await.is_err() {
        other_program.batch_execute("ROLLBACK").await.unwrap();
    }

    let observer = connect(&cluster.database.url).await;
    let (mut most_open, mut most_waiting) = (0, 0);
    let counting = async {
        let mut samples = interval(Duration::from_millis(50));
        loop {
            samples.tick().await;
            let counts = observer.query_one(COUNT_CONNECTIONS, &[]).await.unwrap();
            most_open = counts.get::<_, i64>(0).max(most_open);
            most_waiting = counts.get::<_, i64>(1).max(most_waiting);
        }
    };
    tokio::select! {
        _ = join_all(matches.iter().map(|(ana, _)| keep_retrying(ana))) => {}
        () = counting => {}
        () = sleep(LOCKED_FOR) => {}
    }
    println!("at most {most_open} connections were open, and {most_waiting} waited for a lock");
    assert!(most_waiting > 1 && most_open <= MOST_CONNECTIONS);

    other_program.batch_execute("ROLLBACK").await.unwrap();
    cluster.wait_for_health(Serving).await;
    for (ana, _) in &matches {
        let guess = ana.guess(MISS, 1).await.unwrap();
        assert_eq!(ana.look().await.unwrap().attempts, [guess]);
    }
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
