//! Any time in which PostgreSQL cannot take a move, or no node can, is an outage.

use super::nodes::{Cluster, Node};
use crate::{
    health::{NotServing, Serving},
    stalls::TimedTurn,
    support::{storage::connect, *},
};

/// A full disk refuses the rows that need a new page. Small updates still find room on their own.
const FILL_THE_DISK: &str = "
    CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
        RAISE disk_full USING MESSAGE = 'could not extend file: No space left on device';
    END $$;
    CREATE TRIGGER no_space BEFORE INSERT ON events FOR EACH ROW EXECUTE FUNCTION no_space()";
const FREE_THE_DISK: &str = "DROP TRIGGER no_space ON events";

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn a_locked_events_table_is_an_outage_with_nobody_calling() {
    let cluster = Cluster::start(2).await;
    let other_program = connect(&cluster.database.url).await;
    let mut turn = TimedTurn::start(cluster.nodes[0].url()).await;

    other_program.batch_execute("BEGIN; LOCK TABLE events").await.unwrap();
    cluster.wait_for_health(NotServing).await;
    turn.outlast_deadline().await;
    assert_eq!(reason(turn.ana.guess(MISS, 1).await), "STORAGE_UNAVAILABLE");

    other_program.batch_execute("ROLLBACK").await.unwrap();
    turn.assert_extended_and_playable().await;
    cluster.wait_for_health(Serving).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn a_full_disk_is_an_outage() {
    let cluster = Cluster::start(2).await;
    let other_program = connect(&cluster.database.url).await;
    let mut turn = TimedTurn::start(cluster.nodes[0].url()).await;

    other_program.batch_execute(FILL_THE_DISK).await.unwrap();
    assert_eq!(reason(turn.ana.guess(MISS, 1).await), "STORAGE_UNAVAILABLE");
    turn.outlast_deadline().await;
    cluster.wait_for_health(NotServing).await;

    other_program.batch_execute(FREE_THE_DISK).await.unwrap();
    turn.assert_extended_and_playable().await;
    cluster.wait_for_health(Serving).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn a_quick_restart_of_the_database_is_an_outage_within_one_history() {
    let cluster = Cluster::start(2).await;
    cluster.database.skip_fsync().await;
    let mut turn = TimedTurn::start(cluster.nodes[0].url()).await;

    turn.use_half_the_time().await;
    cluster.database.crash().await;
    assert_eq!(reason(turn.ana.guess(MISS, 1).await), "STORAGE_UNAVAILABLE");
    turn.outlast_deadline().await;

    tokio::join!(cluster.database.restart(), turn.assert_extended_and_playable());
    assert_eq!(turn.ana.look().await.unwrap().history, turn.room.history);
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn a_guess_sent_in_time_while_every_node_is_stopped_is_accepted() {
    for size in [1, 2] {
        let Cluster { nodes, .. } = &Cluster::start(size).await;
        let mut turn = TimedTurn::start(nodes[0].url()).await;

        for node in nodes {
            node.freeze().await;
        }
        // The node that has the guess is the last to wake.
        let guess = turn.guess_while_stopped(|| nodes.iter().rev().for_each(Node::resume)).await;

        turn.assert_extended().await;
        turn.assert_used_by(guess).await;
    }
}
