mod challenges;
mod daily;
mod flags;
mod player_file;
mod quick;
mod rematch;
mod removal;
mod restore;
mod screen;
#[allow(dead_code, reason = "the client's tests use the rest")]
#[path = "../api/client/script.rs"]
pub mod script;
mod scripted;
mod small_screens;
mod terminal;
mod variants;

use std::process::Stdio;

use tempfile::{TempDir, tempdir};
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::Command,
};

use crate::{BINARY, Printing, Process, complaint, picafija, program, support::*};

fn play(server: &Process, arguments: &[&str]) -> Printing {
    Printing::start(
        picafija(&std::env::temp_dir())
            .arg("play")
            .args(arguments)
            .env("PICAFIJA_SERVER", &server.url)
            .env("LC_ALL", "C"),
    )
}

/// Someone with a computer of their own, on which the game remembers them.
struct Person {
    folder: TempDir,
    server_url: String,
}

impl Person {
    fn at(server: &Process) -> Self {
        Self { folder: tempdir().unwrap(), server_url: server.url.clone() }
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = picafija(self.folder.path());
        command.args(["play", "--remember"]).args(arguments);
        command.env("PICAFIJA_SERVER", &self.server_url).env("LC_ALL", "C");
        command
    }

    fn play(&self, arguments: &[&str]) -> Printing {
        Printing::start(self.command(arguments).stderr(Stdio::piped()))
    }

    /// All that a command prints, when it is given no input.
    async fn run(&self, arguments: &[&str]) -> String {
        self.play(arguments).rest().await
    }

    async fn profile_id(&self) -> String {
        profile_id_in(&self.run(&["profile"]).await)
    }
}

fn profile_id_in(profile: &str) -> String {
    let id = profile.lines().find_map(|line| line.strip_prefix("Profile id"));
    id.expect(profile).trim().into()
}

/// Reads a game's standard error on to the first line that begins with `start`.
async fn notice(game: &mut Printing, start: &str) -> String {
    // It buffers one byte, so that it takes nothing from the lines that follow.
    let mut lines = BufReader::with_capacity(1, game.child.stderr.as_mut().unwrap()).lines();
    loop {
        let line = soon(lines.next_line()).await.unwrap().expect(start);
        if line.starts_with(start) {
            return line;
        }
    }
}

#[tokio::test]
async fn two_pipes_play_through_a_restart_while_a_third_watches() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let mut ana = play(&server, &["create", "--name", "Ana", "--turn-seconds", "90"]);
    let room = ana.last_word().await;
    let mut beto =
        play(&server, &["join", &room[..4].to_lowercase(), &room[4..], "--language", "es"]);
    for kind in ["room", "watch"] {
        let link = format!("http://game.example/#{kind}={room}");
        assert!(play(&server, &["watch", &link]).line().await.ends_with(&room));
    }
    let mut watcher = play(&server, &["watch", &room]);
    watcher.until("Ana joined.").await;
    ana.send("\u{feff}1123\r\n１２-３４\r\n\r\n5690\r").await;
    beto.send("5678").await;
    ana.until("No digit may be repeated.").await;
    assert!(ana.until("Your turn: guess 1.").await.ends_with(" s)"));
    beto.until("Ana: 5690 → 0 picas, 2 fijas").await;

    let address = server.address();
    server.kill().await;
    beto.until("Reconectando…").await;
    beto.send("1234").await;
    let _server = Process::start(picafija(folder.path()).args(["--listen", &address])).await;
    assert!(beto.rest().await.ends_with("Los secretos: Ana 1234, Jugador 2 5678.\n¡Ganaste!\n"));
    for viewer in [ana, watcher] {
        let seen = viewer.rest().await;
        assert!(seen.ends_with("Player 2 wins!\n") && !seen.contains('\u{1b}'), "{seen}");
    }
}

#[tokio::test]
async fn quick_match_pairs_two_terminals_and_one_who_left_can_come_back() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let token = "a".repeat(32);
    let (mut ana, mut beto) =
        (play(&server, &["quick", "--token", &token]), play(&server, &["quick"]));
    let room = ana.last_word().await;
    assert_eq!(beto.last_word().await, room);
    ana.rest().await;

    let mut ana = play(&server, &["join", &room, "--token", &token]);
    ana.send("random\nresign").await;
    beto.send(&format!("{BETOS_SECRET}\n{MISS}")).await;
    assert!(ana.rest().await.ends_with("by resignation.\n"));
}

#[tokio::test]
async fn a_wrong_room_or_server_is_one_line() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let mut join = picafija(folder.path());
    join.args(["play", "join", "00000000", "--server", &server.url]).env("LC_ALL", "es_CO.UTF-8");
    assert!(complaint(&mut join).await.contains("Ninguna sala"));
    server.kill().await;
    assert!(complaint(join.env("LC_ALL", "C")).await.contains("cannot reach a server"));
}

#[tokio::test]
#[ignore = "needs unshare and ip: tests/run runs it"]
async fn with_no_server_anywhere_it_plays_the_computer_on_its_own() {
    // In a network of its own, so that no server of the developer's can be at the usual address.
    let (folder, script) =
        (tempdir().unwrap(), format!("ip link set lo up && exec '{BINARY}' play"));
    let mut isolated = program("unshare", folder.path());
    let mut game = Printing::start(
        isolated.args(["--net", "--map-root-user", "sh", "-c", &script]).env("LC_ALL", "C"),
    );
    game.send(&format!("{ANAS_SECRET}\n{MISS}\nresign")).await;
    assert!(game.rest().await.contains("The secrets: Player 1 1234, Computer "));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
