//! Several nodes on one PostgreSQL, and all that can go wrong between them.

mod balancer;
mod checker;
mod connections;
mod damage;
pub mod database;
mod doctored;
mod failover;
mod faults;
mod hosts;
mod nodes;
mod outages;
mod players;
mod proxy;
mod ratings;
mod seeks;
mod stalls;
mod tournament;
mod upgrade;

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::SystemTime,
};

use futures_util::future::join_all;
use picafija::proto::{event::Kind, *};
use rand::{SeedableRng, rngs::StdRng};

use self::{balancer::Balancer, checker::Transcript, nodes::Cluster, players::Conduct};

const BUSY_PAIRS: usize = 6;
const PAIRS_WITH_ONE_AWAY: usize = 3;

/// The seed fixes the faults and their order. How calls interleave is up to the machine.
#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn under_every_fault_no_move_event_or_result_is_lost_or_doubled() {
    let seed = std::env::var("PICAFIJA_TEST_SEED")
        .map_or_else(|_| rand::random(), |seed| seed.parse().expect("a seed is a whole number"));
    println!("to meet these faults again, set PICAFIJA_TEST_SEED={seed}");
    let mut random = StdRng::seed_from_u64(seed);

    let began = SystemTime::now();
    let mut cluster = Cluster::start(3).await;
    cluster.database.skip_fsync().await;
    let balancer = &Balancer::new(cluster.urls(), StdRng::from_rng(&mut random));
    // This room ends after all the others, so its result tells the reader that it has them all.
    let last = players::host(balancer, Rules::default()).await;

    let calm = &AtomicBool::new(false);
    let pairs =
        [Conduct::Busy; BUSY_PAIRS].into_iter().chain([Conduct::OneAway; PAIRS_WITH_ONE_AWAY]);
    let playing = async {
        let matches = join_all(pairs.map(async |conduct| {
            let mut matches = Vec::new();
            while !calm.load(Relaxed) {
                matches.push(players::play(balancer, conduct).await);
            }
            matches
        }))
        .await;
        balancer.call(&last, async |host| host.resign().await).await.unwrap();
        matches.concat()
    };
    let breaking = async {
        faults::inflict(&mut cluster, balancer, &mut random).await;
        calm.store(true, Relaxed);
    };
    let (matches, feed, ()) =
        tokio::join!(playing, players::results_before(balancer, &last.room), breaking);

    let transcript = Transcript { period: began..SystemTime::now(), matches, feed };
    assert_eq!(transcript.check(), Ok(()));
    let events = transcript.matches.iter().flat_map(|played| &played.log);
    let timeouts = events.filter(|event| matches!(event.kind, Some(Kind::TurnTimedOut(_)))).count();
    let (matches, moves) = (transcript.matches.len(), *balancer.moves.borrow());
    println!("{matches} matches, {moves} moves, {timeouts} turns timed out");
    assert!(timeouts >= PAIRS_WITH_ONE_AWAY);
}
