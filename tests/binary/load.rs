use tempfile::tempdir;

use crate::{Printing, Process, complaint, picafija, support::host::Host};

#[tokio::test]
async fn the_load_generator_plays_what_it_is_asked_to_and_fails_when_the_server_does() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let mut load = picafija(folder.path());
    load.args([
        "load",
        "--matches=3",
        "--rate=30",
        "--seconds=1",
        "--spectators=2",
        "--connections=5",
        "--server",
        &server.url,
    ]);
    assert!(Printing::start(&mut load).rest().await.contains("p99 ms: "));
    let sql = rusqlite::Connection::open(folder.path().join("picafija.db")).unwrap();
    assert_eq!(sql.query_row("SELECT count(*) FROM events", [], |row| row.get(0)), Ok(3 * 5 + 30));
    let (reader, unread) = std::io::pipe().unwrap();
    drop(reader);
    assert!(crate::soon(load.stdout(unread).status()).await.unwrap().success());
    load.stdout(std::process::Stdio::piped());
    server.kill().await;
    assert!(complaint(load.stderr(std::process::Stdio::piped())).await.contains("a call failed"));
}

#[tokio::test]
async fn the_load_goes_by_the_transport_that_it_is_given_and_by_calls_where_play_is_missing() {
    let folder = tempdir().unwrap();
    let load = async |url: &str, transport: &str| {
        let mut load = picafija(folder.path());
        load.args(["load", "--matches=1", "--rate=10", "--seconds=1"]);
        load.args(["--server", url, "--transport", transport]);
        assert!(Printing::start(&mut load).rest().await.contains("p50 ms from sending: "));
    };
    let over_grpc = async |offers_play, transport| {
        let host = Host::start(offers_play).await;
        load(&host.url, transport).await;
        ["Play", "Guess"].map(|method| host.calls_of(method))
    };
    let server = Process::start(&mut picafija(folder.path())).await;

    let (play, unary, fallback, ()) = tokio::join!(
        over_grpc(true, "play"),
        over_grpc(true, "unary"),
        over_grpc(false, "play"),
        load(&server.url, "websocket"),
    );
    assert_eq!([play, unary, fallback], [[2, 0], [0, 10], [2, 10]]);
}
