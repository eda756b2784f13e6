//! A list of hosts, of which the first cannot serve.

use std::{net::SocketAddr, time::Duration};

use picafija::proto::Rules;
use tempfile::tempdir;
use tokio::{
    io::copy_bidirectional,
    net::{TcpListener, TcpSocket, TcpStream},
    sync::watch,
    time::{sleep, timeout},
};

use super::database::Database;
use crate::{
    BINARY, Process, picafija,
    postgres::trial::{Parts, Trial, assert_a_held_up_statement_is_cancelled},
    support::{storage::Storage, *},
};

/// A host that relays to a port of PostgreSQL. Once frozen, it accepts connections and says nothing.
struct Relay {
    address: SocketAddr,
    is_frozen: watch::Sender<bool>,
    accepted: watch::Receiver<usize>,
}

impl Relay {
    /// It keeps each new connection waiting for `delay`.
    async fn to(port: &str, delay: Duration) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let (is_frozen, freezing) = watch::channel(false);
        let (count, accepted) = watch::channel(0);
        let server = format!("127.0.0.1:{port}");
        tokio::spawn(async move {
            while let Ok((node, _)) = listener.accept().await {
                count.send_modify(|count| *count += 1);
                tokio::spawn(relay(node, server.clone(), delay, freezing.clone()));
            }
        });
        Self { address, is_frozen, accepted }
    }

    async fn frozen(port: &str) -> Self {
        let relay = Self::to(port, Duration::ZERO).await;
        relay.freeze();
        relay
    }

    fn freeze(&self) {
        self.is_frozen.send_replace(true);
    }
}

async fn relay(
    mut node: TcpStream,
    server: String,
    delay: Duration,
    mut is_frozen: watch::Receiver<bool>,
) {
    let relaying = async {
        sleep(delay).await;
        copy_bidirectional(&mut node, &mut TcpStream::connect(server).await?).await
    };
    tokio::select! {
        biased;
        _ = is_frozen.wait_for(|&is_frozen| is_frozen) => {}
        _ = relaying => return,
    }
    // The socket stays open, and is never answered.
    std::future::pending().await
}

/// A URL with another host before its own.
fn after(first: impl std::fmt::Display, url: &str) -> String {
    url.replace('@', &format!("@{first},"))
}

async fn wait_until_listening(url: &str) {
    let listening = "pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'";
    until(async || Storage::Postgres(url.into()).count(listening).await > 0).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn the_next_host_is_reached_when_the_first_ignores_connections() {
    // A listener whose backlog is full ignores new connections, as a dead machine does.
    let socket = TcpSocket::new_v4().unwrap();
    socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let listener = socket.listen(0).unwrap();
    let silent = listener.local_addr().unwrap();
    let _backlog = TcpStream::connect(silent).await.unwrap();
    assert!(timeout(Duration::from_millis(100), TcpStream::connect(silent)).await.is_err());

    let (home, database) = (tempdir().unwrap(), Parts::of_new_database().await);
    Trial::new(home.path(), after(silent, &database.url)).serves().await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn a_first_host_that_accepts_and_says_nothing_is_waited_for_once() {
    let (home, database) = (tempdir().unwrap(), Parts::of_new_database().await);
    let silent = Relay::frozen(&database.port).await;
    let url = after(silent.address, &database.url);
    let trial = Trial::new(home.path(), &url);

    Process::start(&mut picafija(home.path())).await.kill().await;
    let output = soon(trial.command(BINARY).args(["migrate", "--to", &url]).output()).await;
    assert!(output.as_ref().unwrap().status.success(), "{output:?}");
    assert_eq!(*silent.accepted.borrow(), 1);

    let node = trial.start().await;
    started_match(&node.url, Rules::default()).await;
    wait_until_listening(&database.url).await;
    assert_a_held_up_statement_is_cancelled(&database.url).await;
    assert_eq!(*silent.accepted.borrow(), 2);
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn a_node_moves_on_from_a_host_that_falls_silent() {
    let (home, database) = (tempdir().unwrap(), Parts::of_new_database().await);
    let first = Relay::to(&database.port, Duration::ZERO).await;
    let node = Trial::new(home.path(), after(first.address, &database.url)).start().await;
    let (ana, _) = started_match(&node.url, Rules::default()).await;
    assert!(*first.accepted.borrow() > 1);

    first.freeze();
    until(async || ana.guess(MISS, 1).await.is_ok()).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn connect_timeout_is_how_long_each_host_may_take() {
    /// Longer than a host gets by default, and than a call waits for a connection.
    const DELAY: Duration = Duration::from_millis(4200);
    let (home, database) = (tempdir().unwrap(), Parts::of_new_database().await);
    let slow = Relay::to(&database.port, DELAY).await;
    let url = format!("{}?port={}", database.url, slow.address.port());
    Trial::new(home.path(), &url).is_refused("it does not answer").await;

    Process::start(&mut picafija(home.path())).await.kill().await;
    let mut migrate = Trial::new(home.path(), "").with("PGCONNECT_TIMEOUT", "30").command(BINARY);
    let output = soon(migrate.args(["migrate", "--to", &url]).output()).await;
    assert!(output.as_ref().unwrap().status.success(), "{output:?}");
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn a_standby_is_passed_over_and_each_hosts_refusal_is_told() {
    let (home, primary) = (tempdir().unwrap(), Database::create().await);
    let standby = primary.add_standby().await;
    let trial = Trial::new(home.path(), after(standby.address(), &primary.url));
    trial.serves().await;

    primary.crash().await;
    trial.is_refused("host 1: it is a standby, or is read-only; host 2: Connection refused").await;
}
