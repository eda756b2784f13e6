//! The worst load balancer: any node for any call, dead or alive.

use std::time::Duration;

use parking_lot::Mutex;
use rand::{RngExt, rngs::StdRng};
use tokio::{
    sync::watch,
    time::{sleep, timeout},
};
use tonic::{Code, Status, transport::Channel};
use tonic_types::StatusExt;

use crate::support::{Caller, soon};

/// How long a caller waits for a node before trying another.
pub const PATIENCE: Duration = Duration::from_millis(500);
const RETRY_PAUSE: Duration = Duration::from_millis(50);

pub struct Balancer {
    nodes: Mutex<Vec<Channel>>,
    random: Mutex<StdRng>,
    /// How many guesses have been acknowledged.
    pub moves: watch::Sender<usize>,
    /// Changes whenever a call gets `STORAGE_UNAVAILABLE`.
    pub storage_refusals: watch::Sender<()>,
}

impl Balancer {
    pub fn new<'a>(urls: impl Iterator<Item = &'a str>, random: StdRng) -> Self {
        Self {
            nodes: Mutex::new(urls.map(connect).collect()),
            random: Mutex::new(random),
            moves: watch::Sender::new(0),
            storage_refusals: watch::Sender::new(()),
        }
    }

    pub fn moved(&self, node: usize, url: &str) {
        self.nodes.lock()[node] = connect(url);
    }

    pub fn below(&self, bound: usize) -> usize {
        self.random.lock().random_range(..bound)
    }

    /// Retries as the API page says to, each time at a random node. An error is a refusal.
    pub async fn retry<T>(
        &self,
        mut attempt: impl AsyncFnMut(Channel) -> Result<T, Status>,
    ) -> Result<T, Status> {
        soon(async {
            loop {
                let node = {
                    let nodes = self.nodes.lock();
                    nodes[self.below(nodes.len())].clone()
                };
                match timeout(PATIENCE, attempt(node)).await {
                    Ok(Err(status)) if self.is_worth_retrying(&status) => sleep(RETRY_PAUSE).await,
                    Ok(answer) => return answer,
                    Err(_) => {}
                }
            }
        })
        .await
    }

    pub async fn call<T>(
        &self,
        caller: &Caller,
        mut call: impl AsyncFnMut(Caller) -> Result<T, Status>,
    ) -> Result<T, Status> {
        self.retry(async |node| call(caller.via(node)).await).await
    }

    /// A caller with no token and no room yet.
    pub fn stranger(&self) -> Caller {
        Caller::on(self.nodes.lock()[0].clone())
    }

    fn is_worth_retrying(&self, status: &Status) -> bool {
        // With no reason, it is a lost connection.
        let Some(info) = status.get_details_error_info() else { return true };
        assert_ne!(info.reason, "ROOM_RESTARTING", "no fault should crash a room");
        self.storage_refusals.send_if_modified(|()| info.reason == "STORAGE_UNAVAILABLE");
        status.code() == Code::Unavailable
    }
}

fn connect(url: &str) -> Channel {
    Channel::from_shared(url.to_owned()).unwrap().connect_lazy()
}
