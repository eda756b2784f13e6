//! The `picafija` binary, as an operator runs it.
#![cfg(all(unix, feature = "cli"))]

mod crashes;
mod examples;
mod files;
mod flags;
mod nginx;
mod operations;
#[allow(dead_code, reason = "the API suite uses the rest")]
#[path = "../support/mod.rs"]
mod support;
mod tools;

use std::{
    path::Path,
    process::{Output, Stdio},
};

use support::soon;
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
};

const BINARY: &str = env!("CARGO_BIN_EXE_picafija");

fn program(name: &str, folder: &Path) -> Command {
    let mut command = Command::new(name);
    command.current_dir(folder).env("PICAFIJA_LISTEN", "127.0.0.1:0").kill_on_drop(true);
    command
}

fn picafija(folder: &Path) -> Command {
    program(BINARY, folder)
}

struct Process {
    child: Child,
    greeting: String,
    url: String,
}

impl Process {
    async fn start(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let Some(greeting) = soon(lines.next_line()).await.unwrap() else {
            panic!("the server did not start: {:?}", child.wait_with_output().await)
        };
        let url = greeting.split(' ').find(|word| word.starts_with("http")).unwrap().into();
        Self { child, greeting, url }
    }

    async fn kill(mut self) {
        self.child.kill().await.unwrap();
    }

    async fn signal(self, name: &str) -> Output {
        signal(self.child.id().unwrap(), name);
        soon(self.child.wait_with_output()).await.unwrap()
    }
}

fn signal(process: u32, name: &str) {
    let kill = format!("kill -{name} {process}");
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

/// Runs a command that must fail with one line, and returns the line.
async fn complaint(command: &mut Command) -> String {
    let output = soon(command.output()).await.unwrap();
    let line = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && output.stdout.is_empty(), "{line}");
    assert_eq!(line.lines().count(), 1, "{line}");
    line
}
