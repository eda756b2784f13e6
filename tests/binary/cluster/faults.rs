//! What goes wrong, and when. Each fault returns only once it is seen to have happened.

use rand::{RngExt, rngs::StdRng, seq::SliceRandom};

use super::{balancer::Balancer, nodes::Cluster, proxy::Cut};
use crate::support::soon;

const DATABASE_CRASHES: usize = 2;
/// How many moves a fault lasts, or the calm before it.
const MOVES: std::ops::Range<usize> = 10..50;

#[derive(Clone, Copy, Debug)]
enum Fault {
    Kill { node: usize },
    Pause { node: usize },
    Cut { node: usize, cut: Cut },
    CrashDatabase,
}

/// Every node meets every fault. The seed decides the order, and the moves between them.
pub async fn inflict(cluster: &mut Cluster, balancer: &Balancer, random: &mut StdRng) {
    let mut schedule = vec![Fault::CrashDatabase; DATABASE_CRASHES];
    for node in 0..cluster.nodes.len() {
        let cuts = [Cut::AfterStatement, Cut::BeforeAnswer].map(|cut| Fault::Cut { node, cut });
        schedule.extend([Fault::Kill { node }, Fault::Pause { node }]);
        schedule.extend(cuts.repeat(3));
    }
    schedule.shuffle(random);

    let mut let_them_play = async || {
        let due = *balancer.moves.borrow() + random.random_range(MOVES);
        soon(balancer.moves.subscribe().wait_for(|&moves| moves >= due)).await.unwrap();
    };
    for fault in schedule {
        let_them_play().await;
        println!("after {} moves: {fault:?}", *balancer.moves.borrow());
        match fault {
            Fault::Kill { node } => {
                cluster.nodes[node].kill().await;
                let_them_play().await;
                cluster.nodes[node].restart().await;
                balancer.moved(node, cluster.nodes[node].url());
            }
            Fault::Pause { node } => {
                cluster.nodes[node].pause().await;
                let_them_play().await;
                cluster.nodes[node].resume();
            }
            Fault::Cut { node, cut } => soon(cluster.nodes[node].proxy.cut(cut)).await,
            Fault::CrashDatabase => {
                let up_since = cluster.database.up_since().await;
                cluster.database.crash().await;
                soon(balancer.storage_refusals.subscribe().changed()).await.unwrap();
                cluster.database.restart().await;
                assert!(cluster.database.up_since().await > up_since);
            }
        }
    }
    let_them_play().await;
}
