use tempfile::tempdir;

use crate::{Printing, Process, complaint, picafija};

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
