mod restore;
#[allow(dead_code, reason = "the client's tests use the rest")]
#[path = "../api/client/script.rs"]
mod script;
mod scripted;

use std::path::Path;

use picafija::proto::*;
use tempfile::tempdir;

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

#[tokio::test]
async fn two_pipes_play_through_a_restart_while_a_third_watches() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let mut ana = play(&server, &["create", "--name", "Ana", "--turn-seconds", "90"]);
    let room = ana.last_word().await;
    let mut beto =
        play(&server, &["join", &room[..4].to_lowercase(), &room[4..], "--language", "es"]);
    let mut watcher = play(&server, &["watch", &format!("http://game.example/#room={room}")]);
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

/// A real terminal, on a tmux server of the test's own.
struct Terminal<'a>(&'a Path);

impl Terminal<'_> {
    async fn tmux(&self, arguments: &[&str]) -> String {
        let output =
            program("tmux", self.0).args(["-u", "-S", "socket"]).args(arguments).output().await;
        String::from_utf8(output.unwrap().stdout).unwrap()
    }

    async fn start(&self, command: &str) {
        self.tmux(&[
            "new-session",
            "-d",
            "-x",
            "80",
            "-y",
            "24",
            &format!("{command}; echo exit $?; read _"),
        ])
        .await;
    }

    async fn shows(&self, text: &str) -> String {
        until(async || self.tmux(&["capture-pane", "-p"]).await.contains(text)).await;
        self.tmux(&["capture-pane", "-p", "-e"]).await
    }

    async fn enter(&self, line: &str) {
        self.tmux(&["send-keys", line, "Enter"]).await;
    }
}

impl Drop for Terminal<'_> {
    fn drop(&mut self) {
        _ = std::process::Command::new("tmux")
            .args(["-S", "socket", "kill-server"])
            .current_dir(self.0)
            .output();
    }
}

#[tokio::test]
#[ignore = "needs tmux: tests/run runs it"]
async fn the_screen_has_both_histories_and_the_clock_in_colour_unless_told_not_to() {
    for no_color in ["", "1"] {
        let folder = tempdir().unwrap();
        let server = Process::start(&mut picafija(folder.path())).await;
        let mut ana = Caller::new(&server.url);
        ana.create("Ana", turn_clock(300)).await.unwrap();
        ana.secret(ANAS_SECRET).await.unwrap();
        let terminal = Terminal(folder.path());
        terminal
            .start(&format!(
                "LC_ALL=C NO_COLOR={no_color} '{BINARY}' play join {} --server {}",
                ana.room, server.url
            ))
            .await;
        terminal.shows("Choose your secret").await;
        terminal.enter(BETOS_SECRET).await;
        terminal.shows("Ana is guessing.  4:5").await;
        ana.guess("5687", 1).await.unwrap();
        terminal.shows("Your turn").await;
        terminal.enter("1543").await;
        let screen =
            terminal.shows("  1  1543       2      1          1  5687       2      2").await;
        assert_eq!(screen.contains('\u{1b}'), no_color.is_empty(), "{screen}");
        terminal.enter("resign").await;
        assert!(terminal.shows("exit 0").await.contains("Ana wins, by resignation."));
        assert_eq!(ana.look().await.unwrap().outcome.unwrap().winner(), Seat::One);
    }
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
