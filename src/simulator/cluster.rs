//! The nodes, through their crashes and restarts. Only the database outlives them.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
    time::Duration,
};

use parking_lot::Mutex;
use tokio::time::Instant;

use super::{Bug, Dice, database::Database, link::Link};
use crate::{
    actors::{Running, World},
    clock::{Clock, TokioClock},
    game::{Defaults, Time},
    random::Random,
    service::{Services, Settings},
    store::{self, Store},
};

/// The most that one node's clock is ahead of the database's.
pub const CLOCK_SKEW: Duration = Duration::from_millis(50);

pub struct Cluster {
    pub database: Arc<Database>,
    pub bug: Option<Bug>,
    /// `None` for a node that is down.
    nodes: Vec<Mutex<Option<Node>>>,
    settings: Settings,
    /// The chance in a hundred of each mishap on a link.
    mishaps: Arc<AtomicU32>,
    dice: Mutex<Dice>,
}

/// One life of a node.
struct Node {
    connection: Connection,
    _running: Running,
}

/// A caller's hold on one life of a node.
#[derive(Clone)]
pub struct Connection {
    pub services: Arc<Services>,
    pub link: Arc<Link>,
}

impl Cluster {
    /// Starts one node on a file of its own, or several on a database that they share.
    pub async fn start(dice: &mut Dice, bug: Option<Bug>) -> Self {
        let defaults = Defaults {
            expire_after: Duration::from_secs(8),
            expire_computer_after: Duration::from_secs(8),
            computer_delay: dice.millis(0..1500),
        };
        let cluster = Self {
            database: Arc::new(Database::create().await),
            bug,
            nodes: (0..dice.pick(&[1, 1, 2, 3])).map(|_| Mutex::default()).collect(),
            settings: Settings { defaults, no_guests: false, rate_limit: 0, receiver: None },
            mishaps: Arc::new(dice.pick(&[0, 0, 1, 3]).into()),
            dice: Mutex::new(dice.fork()),
        };
        cluster.restart_the_dead().await;
        cluster
    }

    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    /// A connection to a node, if it is up.
    pub fn connect(&self, node: usize) -> Option<Connection> {
        self.nodes[node].lock().as_ref().map(|node| node.connection.clone())
    }

    /// The links of the nodes that are up.
    pub fn links(&self) -> Vec<Arc<Link>> {
        (0..self.size()).filter_map(|node| Some(self.connect(node)?.link)).collect()
    }

    /// Kills a node. Whatever it has in flight goes on, but sends nothing more and answers nobody.
    pub fn crash(&self, node: usize) {
        if let Some(node) = self.nodes[node].lock().take() {
            node.connection.link.crashed.cancel();
        }
    }

    pub fn crash_all(&self) {
        (0..self.size()).for_each(|node| self.crash(node));
    }

    /// Tries until every node is up, as a process supervisor would.
    pub async fn restart_the_dead(&self) {
        for node in &self.nodes {
            while node.lock().is_none() {
                let started = self.start_node().await;
                *node.lock() = started.ok();
            }
        }
    }

    /// Ends the mishaps on every link.
    pub fn calm_down(&self) {
        self.mishaps.store(0, Relaxed);
    }

    async fn start_node(&self) -> store::Result<Node> {
        let mut dice = self.dice.lock().fork();
        let link = Arc::new(Link {
            database: self.database.clone(),
            is_shared: self.size() > 1,
            mishaps: self.mishaps.clone(),
            dice: Mutex::new(dice.fork()),
            bug: self.bug,
            crashed: Default::default(),
            blocked_until: Mutex::new(Instant::now()),
            first_refusal: Mutex::default(),
        });
        let store = Store::open(link.engine(), Default::default()).await?;
        let panicking = link.clone();
        _ = store.after_append.set(Box::new(move || panicking.maybe_panic()));

        let most_ahead = if link.is_shared { CLOCK_SKEW.as_millis() as u64 } else { 1 };
        let ahead = dice.millis(0..most_ahead);
        let clock = Arc::new(SkewedClock { true_time: self.database.clock.clone(), ahead });
        let world = Arc::new(World { store, clock, random: Random::from_seed(dice.any()) });
        let running = Running::start(world.clone(), None).await?;
        let services = Arc::new(Services::new(world, &running, self.settings.clone()));
        Ok(Node { connection: Connection { services, link }, _running: running })
    }
}

struct SkewedClock {
    true_time: Arc<TokioClock>,
    ahead: Duration,
}

impl Clock for SkewedClock {
    fn now(&self) -> Time {
        self.true_time.now() + self.ahead
    }
}
