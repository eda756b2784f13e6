use futures_util::future::join_all;
use picafija::{Code, proto::*};
use tempfile::tempdir;
use tokio::sync::watch;

use crate::{Process, picafija, support::*};

const MATCHES: usize = 20;
const ROUNDS: u32 = 60;
const KILLS: usize = 5;

/// Plays on through restarts, retrying as the API page says to, and returns what was acknowledged.
async fn play(
    (ana, beto): (Caller, Caller),
    mut url: watch::Receiver<String>,
    progress: &watch::Sender<usize>,
) -> Vec<Attempt> {
    let mut players = [ana, beto];
    let mut acknowledged = Vec::new();
    for (index, guess) in Code::all().take(2 * ROUNDS as usize).enumerate() {
        let (guess, turn) = (guess.to_string(), index as u32 / 2 + 1);
        loop {
            match players[index % 2].guess(&guess, turn).await {
                Ok(attempt) => break acknowledged.push(attempt),
                Err(status) => assert!(status.details().is_empty(), "refused: {status}"),
            }
            soon(url.changed()).await.unwrap();
            let url = url.borrow_and_update().clone();
            players = players.map(|player| player.at(&url));
        }
        progress.send_modify(|moves| *moves += 1);
    }
    acknowledged
}

#[tokio::test]
async fn killed_under_load_it_has_every_acknowledged_move_once() {
    let folder = tempdir().unwrap();
    let mut server = Process::start(&mut picafija(folder.path())).await;
    let pairs = join_all((0..MATCHES).map(|_| started_match(&server.url, turn_clock(300)))).await;
    let (url, progress) = (watch::Sender::new(server.url.clone()), watch::Sender::new(0));

    let load = join_all(pairs.iter().map(|pair| play(pair.clone(), url.subscribe(), &progress)));
    let killer = async {
        for kill in 1..=KILLS {
            let due = MATCHES * 2 * ROUNDS as usize * kill / (KILLS + 1);
            drop(progress.subscribe().wait_for(|&moves| moves >= due).await.unwrap());
            server.kill().await;
            server = Process::start(&mut picafija(folder.path())).await;
            url.send_replace(server.url.clone());
        }
        server
    };
    let (acknowledged, server) = tokio::join!(load, killer);

    server.kill().await;
    let server = Process::start(&mut picafija(folder.path())).await;
    for ((ana, _), acknowledged) in pairs.iter().zip(acknowledged) {
        let room = ana.at(&server.url).look().await.unwrap();
        assert_eq!((room.attempts, room.seq), (acknowledged, 5 + 2 * ROUNDS));
    }
}

#[tokio::test]
async fn a_seek_dies_with_its_server_and_a_result_that_was_not_yet_counted_does_not() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let (ana, beto) = started_match(&server.url, Rules::default()).await;
    let _search = ana.seek(SeekRequest::default()).await.unwrap();
    beto.resign().await.unwrap();
    server.kill().await;

    let server = Process::start(&mut picafija(folder.path())).await;
    let mut search = beto.at(&server.url).seek(SeekRequest::default()).await.unwrap();
    let carla = Caller::new(&server.url).guest("Carla").await;
    let carlas = carla.seek(SeekRequest::default()).await.unwrap().room().await.unwrap();
    assert_eq!(search.room().await.unwrap().code, carlas.code);
    until(async || ana.at(&server.url).profile().await.unwrap().wins == 1).await;
}
