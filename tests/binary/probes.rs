//! `/healthz` and `/readyz`, from the start of a server to its end.

use picafija::proto::Rules;
use tempfile::tempdir;
use tokio::net::TcpStream;

use crate::{
    Process, free_addresses,
    health::{self, NotServing},
    operations::get,
    picafija, signal,
    support::{storage::Storage, *},
};

/// The HTTP status of a path, at the host of `url`.
pub async fn probe(url: &str, path: &str) -> u16 {
    let socket = TcpStream::connect(url.split('/').nth(2).unwrap()).await.unwrap();
    soon(get(socket, path)).await.split(' ').nth(1).unwrap().parse().unwrap()
}

/// What `/healthz` and `/readyz` say, which must be the same on both ports.
async fn probes([main, metrics]: &[String; 2]) -> [u16; 2] {
    let both = async |url| [probe(url, "/healthz").await, probe(url, "/readyz").await];
    let statuses = both(main).await;
    assert_eq!(both(metrics).await, statuses);
    statuses
}

fn ports_of(server: &Process) -> [String; 2] {
    [server.url.clone(), server.greeting.rsplit(' ').next().unwrap().into()]
}

#[tokio::test]
async fn it_is_alive_throughout_and_ready_only_while_it_can_store_moves() {
    let (folder, storage) = (tempdir().unwrap(), Storage::sqlite());
    let mut command = picafija(folder.path());
    command.args(["--metrics-listen", "127.0.0.1:0", "--public-url", "http://localhost/game"]);
    let server = Process::start(command.arg("--database").arg(storage.location())).await;
    assert_eq!(probes(&ports_of(&server)).await, [200, 200]);
    assert_eq!(probe(&server.url, "/game/readyz").await, 200);

    let other_program = storage.lock_out().await;
    until(async || probe(&server.url, "/readyz").await == 503).await;
    assert_eq!(probes(&ports_of(&server)).await, [200, 503]);
    drop(other_program);
    until(async || probe(&server.url, "/readyz").await == 200).await;
}

#[tokio::test]
async fn through_the_shutdowns_delay_it_is_not_ready_and_play_goes_on() {
    let folder = tempdir().unwrap();
    let flags = ["--metrics-listen", "127.0.0.1:0", "--shutdown-delay", "10m"];
    let server = Process::start(picafija(folder.path()).args(flags)).await;
    let (ana, beto) = started_match(&server.url, Rules::default()).await;
    let mut stream = beto.watch(Some(5)).await.unwrap();

    signal(server.id(), "TERM");
    health::wait_for(&server.url, NotServing).await;
    assert_eq!(probes(&ports_of(&server)).await, [200, 503]);
    ana.at(&server.url).guess(MISS, 1).await.unwrap();
    assert_eq!(stream.event().await.unwrap().unwrap().seq, 6);
    started_match(&server.url, Rules::default()).await;
}

#[tokio::test]
async fn after_the_shutdowns_delay_it_stops_cleanly() {
    let folder = tempdir().unwrap();
    let server = Process::start(picafija(folder.path()).args(["--shutdown-delay", "1s"])).await;
    let (ana, _) = started_match(&server.url, Rules::default()).await;
    let mut stream = ana.watch(Some(5)).await.unwrap();
    assert!(server.signal("TERM").await.status.success());
    assert_eq!(reason(stream.event().await), "SHUTTING_DOWN");
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn while_it_waits_to_open_its_database_it_is_alive_and_not_ready() {
    let storage = Storage::postgres().await;
    let Storage::Postgres(url) = &storage else { unreachable!() };
    // The lock that another node holds while it upgrades the tables.
    let other_node = storage::connect(url).await;
    other_node.batch_execute("SELECT pg_advisory_lock(1350125162, 0)").await.unwrap();

    let addresses = free_addresses().map(|address| address.to_string());
    let mut command = picafija(&std::env::temp_dir());
    command.args(["--database", url, "--listen", &addresses[0], "--metrics-listen", &addresses[1]]);
    let urls = addresses.each_ref().map(|address| format!("http://{address}"));
    let mut ana = Caller::new(&urls[0]);
    let meanwhile = async {
        until(async || TcpStream::connect(&addresses[1]).await.is_ok()).await;
        assert_eq!(probes(&urls).await, [200, 503]);
        let refusal = ana.create("Ana", Rules::default()).await.unwrap_err();
        assert_eq!(refusal.code(), tonic::Code::Unavailable);
        drop(other_node);
    };
    let (_server, ()) = tokio::join!(Process::start(&mut command), meanwhile);

    assert_eq!(probes(&urls).await, [200, 200]);
    until(async || ana.create("Ana", Rules::default()).await.is_ok()).await;
}
