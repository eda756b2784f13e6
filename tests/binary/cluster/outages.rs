//! One fault at a time, and what a caller sees of it.

use std::time::{Instant, SystemTime};

use picafija::proto::{event::Kind, *};

use super::{
    checker::time,
    nodes::{Cluster, Node},
};
use crate::{
    health::{self, NotServing, Serving},
    support::*,
};

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn while_the_database_is_away_every_node_says_so_and_then_recovers() {
    let Cluster { nodes, database } = &Cluster::start(2).await;
    database.skip_fsync().await;
    let (ana, beto) = started_match(nodes[0].url(), Rules::default()).await;
    let beto = beto.at(nodes[1].url());
    let mut watcher = beto.watch(Some(5)).await.unwrap();

    database.crash().await;
    for node in nodes {
        let (ana, mut carla) = (ana.at(node.url()), Caller::new(node.url()));
        let asked = Instant::now();
        assert_eq!(reason(ana.guess(MISS, 1).await), "STORAGE_UNAVAILABLE");
        println!("the refusal took {:?}", asked.elapsed());
        // The room is in the node's memory, but another node may have moved it on.
        assert_eq!(reason(ana.look().await), "STORAGE_UNAVAILABLE");
        assert_eq!(reason(carla.create("Carla", Rules::default()).await), "STORAGE_UNAVAILABLE");
        health::wait_for(node.url(), NotServing).await;
    }

    database.restart().await;
    for node in nodes {
        health::wait_for(node.url(), Serving).await;
    }
    let attempts = [ana.guess(MISS, 1).await.unwrap(), beto.guess(MISS, 1).await.unwrap()];
    assert_eq!(ana.look().await.unwrap().attempts, attempts);
    assert_eq!(watcher.event().await.unwrap().unwrap().seq, 6);
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn a_match_goes_on_at_once_when_its_node_is_killed() {
    goes_on_elsewhere("killed", Node::kill, Node::restart).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn a_match_goes_on_at_once_when_its_node_is_paused() {
    goes_on_elsewhere("paused", async |node| node.pause().await, async |node| node.resume()).await;
}

async fn goes_on_elsewhere(
    fate: &str,
    lose: impl AsyncFnOnce(&mut Node),
    bring_back: impl AsyncFnOnce(&mut Node),
) {
    let mut cluster = Cluster::start(2).await;
    let [home, other] = &mut cluster.nodes[..] else { unreachable!() };
    let (ana, beto) = started_match(home.url(), Rules::default()).await;
    let first = ana.guess(MISS, 1).await.unwrap();
    let (absent, _) = started_match(home.url(), turn_clock(5)).await;
    let deadline = absent.look().await.unwrap().turn.unwrap().deadline;
    lose(home).await;
    let lost_at = SystemTime::now();

    let asked = Instant::now();
    let second = soon(beto.at(other.url()).guess(MISS, 1)).await.unwrap();
    println!("with its node {fate}, the first call elsewhere took {:?}", asked.elapsed());

    // One node's loss is no outage, so the next event is not an extension.
    let mut watcher = absent.at(other.url()).watch(Some(5)).await.unwrap();
    let event = watcher.event().await.unwrap().unwrap();
    let Some(Kind::TurnTimedOut(timed_out)) = &event.kind else { panic!("{event:?}") };
    assert_eq!(timed_out.turn.unwrap().deadline, deadline);
    assert!(time(event.time) > lost_at);
    let late = time(deadline).elapsed().unwrap_or_default();
    println!("with its node {fate}, the deadline was heard {late:?} late");

    bring_back(home).await;
    assert_eq!(soon(ana.at(home.url()).look()).await.unwrap().attempts, [first, second]);
}
