//! The terminal game as a person sees it, in tmux.

use std::path::Path;

use picafija::proto::*;
use tempfile::tempdir;

use crate::{BINARY, Process, picafija, program, support::*};

/// A real terminal, on a tmux server of its own. Those in one folder are on one person's computer.
struct Terminal<'a> {
    folder: &'a Path,
    socket: &'a str,
}

impl Terminal<'_> {
    async fn tmux(&self, arguments: &[&str]) -> String {
        let output = program("tmux", self.folder)
            .args(["-u", "-S", self.socket])
            .args(arguments)
            .output()
            .await;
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

    /// Starts the game as a person would, with no flag about who they are.
    async fn play(&self, server: &Process, arguments: &str) {
        self.start(&format!("LC_ALL=C '{BINARY}' play {arguments} --server {}", server.url)).await;
    }

    async fn shows(&self, text: &str) -> String {
        until(async || self.tmux(&["capture-pane", "-p"]).await.contains(text)).await;
        self.tmux(&["capture-pane", "-p", "-e"]).await
    }

    /// The code of the room that is on the screen.
    async fn room(&self) -> String {
        let screen = self.shows("Room ").await;
        screen.split_once("Room ").unwrap().1[..8].into()
    }

    async fn interrupt(&self) {
        self.tmux(&["send-keys", "C-c"]).await;
    }

    async fn enter(&self, line: &str) {
        self.tmux(&["send-keys", line, "Enter"]).await;
    }
}

impl Drop for Terminal<'_> {
    fn drop(&mut self) {
        _ = std::process::Command::new("tmux")
            .args(["-S", self.socket, "kill-server"])
            .current_dir(self.folder)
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
        let terminal = Terminal { folder: folder.path(), socket: "only" };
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
        terminal.shows(r#"Type "rematch""#).await;
        terminal.enter("quit").await;
        assert!(terminal.shows("exit 0").await.contains("Ana wins, by resignation."));
        assert_eq!(ana.look().await.unwrap().outcome.unwrap().winner(), Seat::One);
    }
}

#[tokio::test]
#[ignore = "needs tmux: tests/run runs it"]
async fn two_terminals_on_one_computer_play_each_other_and_the_host_is_remembered() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let [first, second, third] =
        ["first", "second", "third"].map(|socket| Terminal { folder: folder.path(), socket });
    first.play(&server, "create --name Ana").await;
    let room = first.room().await;
    first.shows("Ana joined.").await;
    second.play(&server, &format!("join {room} --name Beto")).await;
    second.shows("as a new guest").await;
    second.enter(BETOS_SECRET).await;
    first.enter(ANAS_SECRET).await;
    first.shows("Your turn").await;
    first.interrupt().await;
    assert!(first.shows("exit 0").await.contains(&format!("picafija play resume {room}")));

    third.play(&server, "resume").await;
    third.shows("Your turn").await;
    third.enter(BETOS_SECRET).await;
    third.shows("You win!").await;
    third.enter("review").await;
    third.shows("5040 →    1").await;
    third.enter("rematch").await;
    second.shows("Ana offers a rematch.").await;
    third.interrupt().await;
    second.shows("Ana withdrew the offer.").await;
}

#[tokio::test]
#[ignore = "needs tmux: tests/run runs it"]
async fn a_player_file_that_cannot_be_read_does_not_keep_a_person_from_playing() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    std::fs::create_dir_all(folder.path().join("picafija/players.txt")).unwrap();
    let terminal = Terminal { folder: folder.path(), socket: "only" };
    terminal.play(&server, "computer").await;
    assert!(terminal.shows("Choose your secret").await.contains("You play as a new guest"));
}
