//! The terminal game and the Rust client under it, against a server that goes back to a backup.

use std::path::Path;

use picafija::{client::Client, proto::*};
use tempfile::tempdir;

use super::play;
use crate::{Process, picafija, support::*};

async fn back_up(folder: &Path) {
    let backup = soon(picafija(folder).args(["backup", "copy.db"]).output()).await.unwrap();
    assert!(backup.status.success(), "{backup:?}");
}

/// Stops the server, and serves the copy on the same port.
async fn restore(server: Process, folder: &Path) -> Process {
    let address = server.address();
    server.kill().await;
    Process::start(picafija(folder).args(["--listen", &address, "--database", "copy.db"])).await
}

#[tokio::test]
async fn the_client_goes_on_from_a_backup() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let [ana, beto] = [(); 2].map(|()| Client::new(&server.url).unwrap());
    let code = ana.create_room(CreateRoomRequest::default()).await.unwrap().code;
    beto.join_room(&code, "Beto").await.unwrap();
    ana.submit_secret(&code, ANAS_SECRET).await.unwrap();
    beto.submit_secret(&code, BETOS_SECRET).await.unwrap();
    let mut turns = ana.turns(&code);
    assert_eq!(soon(turns.next()).await.unwrap().unwrap().1, 1);

    back_up(folder.path()).await;
    ana.guess(&code, MISS, 1).await.unwrap();
    beto.guess(&code, MISS, 1).await.unwrap();
    let (undone, turn) = soon(turns.next()).await.unwrap().unwrap();
    assert_eq!(turn, 2);

    let _server = restore(server, folder.path()).await;
    let (room, turn) = soon(turns.next()).await.unwrap().unwrap();
    assert_eq!((turn, room.attempts.len()), (1, 0));
    ana.guess(&code, BETOS_SECRET, 1).await.unwrap();
    assert_eq!(soon(turns.next()).await.unwrap(), None);
    assert_eq!(ana.get_room(&code).await.unwrap().outcome.unwrap().winner(), Seat::One);
    assert_ne!(room.history, undone.history);
}

#[tokio::test]
async fn the_game_goes_on_from_a_backup() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let mut ana = play(&server, &["create", "--name", "Ana"]);
    let code = ana.last_word().await;
    let beto = Client::new(&server.url).unwrap();
    beto.join_room(&code, "Beto").await.unwrap();
    beto.submit_secret(&code, BETOS_SECRET).await.unwrap();
    ana.send(ANAS_SECRET).await;
    ana.until("Your turn: guess 1.").await;

    back_up(folder.path()).await;
    ana.send(MISS).await;
    ana.until("Ana: 9012").await;
    beto.guess(&code, MISS, 1).await.unwrap();
    ana.until("Your turn: guess 2.").await;

    let _server = restore(server, folder.path()).await;
    ana.until("The server was restored").await;
    ana.until("Your turn: guess 1.").await;
    ana.send(BETOS_SECRET).await;
    assert_eq!(ana.until("The secrets").await, "The secrets: Ana 1234, Beto 5678.");
    assert_eq!(ana.rest().await, "You win!\n");
}
