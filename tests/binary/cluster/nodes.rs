//! The binary, several times over, each behind a proxy of its own.

use std::{os::unix::process::ExitStatusExt, time::SystemTime};

use futures_util::future::join_all;
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::Command,
    time::timeout,
};

use super::{balancer::PATIENCE, database::Database, proxy::Proxy};
use crate::{
    Process,
    health::{self, ServingStatus},
    picafija, signal,
    support::soon,
};

pub const PLATFORM_KEY: &str = "the-platform-key-of-the-test-cluster";
/// This node's wall clock is an hour ahead: left to itself, it would time out every turn.
const SKEWED: usize = 1;

pub struct Cluster {
    pub nodes: Vec<Node>,
    pub database: Database,
}

impl Cluster {
    /// The nodes start together, on an empty database.
    pub async fn start(size: usize) -> Self {
        let database = Database::create().await;
        let nodes = join_all((0..size).map(|number| Node::start(number, &database))).await;
        if let Some(skewed) = nodes.get(SKEWED) {
            let ahead = skewed.minutes_ahead().await;
            assert!((59..=61).contains(&ahead), "faketime put the clock {ahead} minutes ahead");
        }
        Self { nodes, database }
    }

    pub fn urls(&self) -> impl Iterator<Item = &str> {
        self.nodes.iter().map(Node::url)
    }

    /// Returns once every node has reported `wanted`.
    pub async fn wait_for_health(&self, wanted: ServingStatus) {
        for url in self.urls() {
            health::wait_for(url, wanted).await;
        }
    }
}

pub struct Node {
    number: usize,
    command: Command,
    process: Process,
    pub proxy: Proxy,
}

impl Node {
    async fn start(number: usize, database: &Database) -> Self {
        let proxy = Proxy::to(database.address()).await;
        let url = database.url.replace(database.address(), &proxy.address.to_string());
        let mut command = picafija(&std::env::temp_dir());
        command
            .args(["--database", &format!("{url}?sslmode=disable")])
            .env("PICAFIJA_PLATFORM_KEY", PLATFORM_KEY);
        if number == SKEWED {
            command
                .env("LD_PRELOAD", crate::faults::faketime_library().await)
                .envs([("FAKETIME", "+1h"), ("FAKETIME_DONT_FAKE_MONOTONIC", "1")]);
        }
        Self { number, process: launch(number, &mut command).await, command, proxy }
    }

    pub fn url(&self) -> &str {
        &self.process.url
    }

    pub async fn kill(&mut self) {
        self.sweep();
        self.signal("KILL");
        let status = self.process.child.wait().await.unwrap();
        assert_eq!(status.signal(), Some(9), "it had ended by itself: {status}");
    }

    /// It comes back on another port.
    pub async fn restart(&mut self) {
        self.process = launch(self.number, &mut self.command).await;
    }

    /// It comes back on the same port, for clients that know no other.
    pub async fn restart_in_place(&mut self) {
        self.command.env("PICAFIJA_LISTEN", self.process.address());
        self.restart().await;
    }

    pub async fn freeze(&self) {
        crate::freeze(self.process.id()).await;
    }

    /// Freezes it, and returns once it has left a call unanswered.
    pub async fn pause(&self) {
        self.freeze().await;
        soon(async { while timeout(PATIENCE, health::check(self.url())).await.is_ok() {} }).await;
    }

    pub fn resume(&self) {
        self.signal("CONT");
    }

    fn signal(&self, name: &str) {
        signal(self.process.id(), name);
    }

    /// What libfaketime leaves when it is killed would trip the next process to get this id.
    fn sweep(&self) {
        let Some(id) = self.process.child.id().filter(|_| self.number == SKEWED) else { return };
        for name in ["faketime_shm", "sem.faketime_sem"] {
            _ = std::fs::remove_file(format!("/dev/shm/{name}_{id}"));
        }
    }

    /// HTTP's `date` is the one thing that a node tells by its own wall clock.
    async fn minutes_ahead(&self) -> u64 {
        const DAY: u64 = 24 * 60;
        let answer = health::check(self.url()).await;
        let date = answer.metadata().get("date").unwrap().to_str().unwrap();
        let time = date.split([' ', ':']).skip(4).take(2);
        let theirs = time.fold(0, |minutes, part| 60 * minutes + part.parse::<u64>().unwrap());
        let ours = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() / 60 % DAY;
        (DAY + theirs - ours) % DAY
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.sweep();
    }
}

/// Its log goes to the test's output, which a failure shows.
pub async fn launch(number: usize, command: &mut Command) -> Process {
    let mut process = Process::start(command).await;
    let mut log = BufReader::new(process.child.stderr.take().unwrap()).lines();
    tokio::spawn(async move {
        while let Ok(Some(line)) = log.next_line().await {
            eprintln!("node {number}: {line}");
        }
    });
    process
}
