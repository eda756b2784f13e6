//! A real terminal for the game, in tmux.

use std::{path::Path, time::Duration};

use crate::{BINARY, Process, program, support::*};

/// A real terminal, on a tmux server of its own. Those in one folder are on one person's computer.
pub struct Terminal<'a> {
    pub folder: &'a Path,
    pub socket: &'a str,
}

impl Terminal<'_> {
    pub async fn tmux(&self, arguments: &[&str]) -> String {
        let output = program("tmux", self.folder)
            .args(["-u", "-S", self.socket])
            .args(arguments)
            .output()
            .await;
        String::from_utf8(output.unwrap().stdout).unwrap()
    }

    pub async fn start(&self, command: &str) {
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
    pub async fn play(&self, server: &Process, arguments: &str) {
        self.start(&format!("LC_ALL=C '{BINARY}' play {arguments} --server {}", server.url)).await;
    }

    pub async fn resize(&self, columns: u16, rows: u16) {
        self.tmux(&["resize-window", "-x", &columns.to_string(), "-y", &rows.to_string()]).await;
    }

    /// Waits for `text`, and returns the screen with its colours.
    pub async fn shows(&self, text: &str) -> String {
        self.wait_for(text, |screen| screen.contains(text)).await;
        self.tmux(&["capture-pane", "-p", "-e"]).await
    }

    /// Waits for all of `texts` at once, however they are spaced or wrapped. Returns the screen.
    pub async fn reads(&self, texts: &[&str]) -> String {
        self.wait_for(&texts.join(" | "), |screen| {
            let words = screen.split_whitespace().collect::<Vec<_>>().join(" ");
            texts.iter().all(|text| words.contains(text))
        })
        .await
    }

    async fn wait_for(&self, wanted: &str, is_ready: impl Fn(&str) -> bool) -> String {
        let mut screen = String::new();
        let looking = until(async || {
            screen = self.tmux(&["capture-pane", "-p"]).await;
            is_ready(&screen)
        });
        let waited = tokio::time::timeout(Duration::from_secs(30), looking).await;
        assert!(waited.is_ok(), "no {wanted:?} in:\n{screen}");
        println!("{screen}");
        screen
    }

    /// The code of the room that is on the screen.
    pub async fn room(&self) -> String {
        let screen = self.shows("Room ").await;
        screen.split_once("Room ").unwrap().1[..8].into()
    }

    pub async fn interrupt(&self) {
        self.tmux(&["send-keys", "C-c"]).await;
    }

    pub async fn press(&self, key: &str) {
        self.tmux(&["send-keys", key]).await;
    }

    pub async fn enter(&self, line: &str) {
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
