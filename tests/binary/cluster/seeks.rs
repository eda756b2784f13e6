//! Seekers on three nodes, who cancel, and whose nodes are killed.

use std::{
    collections::BTreeSet,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Duration,
};

use futures_util::{StreamExt, future::join_all, stream::FuturesUnordered};
use picafija::proto::*;
use rand::{SeedableRng, rngs::StdRng};
use tokio::time::timeout;

use super::{balancer::Balancer, nodes::Cluster};
use crate::support::{players::Search, *};

/// Each pool of seekers has a turn clock of its own.
const POOLS: [u32; 3] = [60, 70, 80];
const SEEKERS_PER_POOL: usize = 12;
const KILLS: usize = 6;
/// Seeks that end between one kill and the next.
const CHURN: usize = 100;

fn in_pool(turn_seconds: u32) -> SeekRequest {
    SeekRequest { rules: Some(turn_clock(turn_seconds)), ..Default::default() }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn after_heavy_churn_no_two_compatible_seekers_are_left_waiting() {
    let mut cluster = Cluster::start(3).await;
    cluster.database.skip_fsync().await;
    let balancer = &Balancer::new(cluster.urls(), StdRng::seed_from_u64(1));
    let calm = &AtomicBool::new(false);

    let killing = async {
        for kill in 1..=KILLS {
            let due = *balancer.moves.borrow() + CHURN;
            soon(balancer.moves.subscribe().wait_for(|&ended| ended >= due)).await.unwrap();
            let node = &mut cluster.nodes[kill % 3];
            node.kill().await;
            node.restart().await;
            balancer.moved(kill % 3, node.url());
        }
        calm.store(true, Relaxed);
    };
    let pools = POOLS.map(async |pool| {
        let seekers = (0..SEEKERS_PER_POOL).map(|_| churn_and_then_stay(balancer, pool, calm));
        // One may be left over, since another can have met someone who was just leaving.
        let found = FuturesUnordered::from_iter(seekers).take(SEEKERS_PER_POOL - 1);
        found.count().await
    });
    assert_eq!(tokio::join!(killing, join_all(pools)).1, [SEEKERS_PER_POOL - 1; 3]);
}

/// Seeks again and again with little patience. Once all is calm, it waits until it is paired.
async fn churn_and_then_stay(balancer: &Balancer, pool: u32, calm: &AtomicBool) {
    let seeker = balancer.stranger().with_token(&format!("{:032x}", rand::random::<u128>()));
    loop {
        let stays = calm.load(Relaxed);
        let seek = async |seeker: Caller| seeker.seek(in_pool(pool)).await;
        let mut search: Search = balancer.call(&seeker, seek).await.unwrap();
        let patience = match stays {
            true => Duration::MAX,
            false => Duration::from_millis(balancer.below(60) as u64),
        };
        if let Ok(Ok(room)) = timeout(patience, search.room()).await {
            let players: BTreeSet<_> = room.players.iter().map(|it| &it.profile_id).collect();
            assert_eq!((players.len(), room.rules.unwrap().turn_seconds), (2, pool));
            if stays {
                return;
            }
        }
        balancer.moves.send_modify(|ended| *ended += 1);
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn nobody_is_paired_with_a_seeker_whose_node_has_died() {
    let mut cluster = Cluster::start(3).await;
    let guest = async |node: usize| Caller::new(cluster.nodes[node].url()).guest("").await;
    let (gone, ana, beto) = (guest(0).await, guest(1).await, guest(2).await);
    let _search = gone.seek(SeekRequest::default()).await.unwrap();
    cluster.nodes[0].kill().await;

    let mut anas = ana.seek(SeekRequest::default()).await.unwrap();
    let betos = beto.seek(SeekRequest::default()).await.unwrap().room().await.unwrap();
    assert_eq!(anas.room().await.unwrap().code, betos.code);
    assert_eq!(gone.via(ana.channel).my_rooms(0, "").await.unwrap().rooms, []);
}
