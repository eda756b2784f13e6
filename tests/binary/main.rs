//! The `picafija` binary, as an operator runs it.
#![cfg(all(unix, feature = "cli"))]

mod backups;
mod clients;
mod cluster;
mod connections;
mod crashes;
mod deploy;
mod examples;
mod faults;
mod files;
mod flags;
mod health;
mod history;
mod load;
mod logs;
mod operations;
mod platform;
mod play;
mod postgres;
mod probes;
#[allow(dead_code, reason = "the API suite uses the rest")]
#[path = "../api/accounts/provider.rs"]
mod provider;
mod puzzles;
mod released;
mod reloads;
mod stalls;
#[allow(dead_code, reason = "the API suite uses the rest")]
#[path = "../support/mod.rs"]
mod support;
mod tools;
mod tournaments;
mod traces;
mod variables;
mod webhooks;

use std::{
    net::{SocketAddr, TcpListener},
    path::Path,
    process::{Output, Stdio},
};

use support::soon;
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    process::{Child, ChildStdout, Command},
};

const BINARY: &str = env!("CARGO_BIN_EXE_picafija");

fn program(name: &str, folder: &Path) -> Command {
    let mut command = Command::new(name);
    command.current_dir(folder).env("PICAFIJA_LISTEN", "127.0.0.1:0").kill_on_drop(true);
    // These tell the tests what `tests/run` has set up. The server would warn that it knows none.
    for variable in ["PICAFIJA_TEST_POSTGRES", "PICAFIJA_CLIENTS", "PICAFIJA_RELEASED"] {
        command.env_remove(variable);
    }
    // Otherwise the terminal game would remember its players in the developer's own home folder.
    command.env("XDG_STATE_HOME", folder).env_remove("PICAFIJA_PLAYER_FILE");
    command
        .env_remove("OTEL_EXPORTER_OTLP_ENDPOINT")
        .env_remove("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT");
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
        Self::start_with_its_stderr(command.stderr(Stdio::piped())).await
    }

    /// Leaves standard error where the command sends it.
    async fn start_with_its_stderr(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let Some(greeting) = soon(lines.next_line()).await.unwrap() else {
            panic!("the server did not start: {:?}", child.wait_with_output().await)
        };
        let url = greeting.split(' ').find(|word| word.starts_with("http")).unwrap().into();
        Self { child, greeting, url }
    }

    fn id(&self) -> u32 {
        self.child.id().unwrap()
    }

    fn address(&self) -> String {
        self.url.split('/').nth(2).unwrap().into()
    }

    /// Reads its log until a line has `text`, and returns all that was read.
    async fn log_until(&mut self, text: &str) -> String {
        let pipe = self.child.stderr.as_mut().unwrap();
        let mut log = Vec::new();
        while !(log.ends_with(b"\n") && String::from_utf8_lossy(&log).contains(text)) {
            log.push(soon(pipe.read_u8()).await.expect("the log ended"));
        }
        String::from_utf8(log).unwrap()
    }

    async fn kill(mut self) {
        self.child.kill().await.unwrap();
    }

    async fn signal(self, name: &str) -> Output {
        signal(self.id(), name);
        soon(self.child.wait_with_output()).await.unwrap()
    }
}

/// A program that is talked to in lines.
struct Printing {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Printing {
    fn start(command: &mut Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { output: BufReader::new(child.stdout.take().unwrap()), child }
    }

    async fn send(&mut self, line: &str) {
        self.child.stdin.as_mut().unwrap().write_all(format!("{line}\n").as_bytes()).await.unwrap();
    }

    async fn line(&mut self) -> String {
        soon((&mut self.output).lines().next_line()).await.unwrap().expect("it ended early")
    }

    async fn last_word(&mut self) -> String {
        self.line().await.rsplit(' ').next().unwrap().into()
    }

    async fn until(&mut self, start: &str) -> String {
        loop {
            let line = self.line().await;
            if line.starts_with(start) {
                return line;
            }
        }
    }

    /// Closes its input, and returns all that it prints until it exits, which must be with 0.
    async fn rest(mut self) -> String {
        drop(self.child.stdin.take());
        let mut rest = String::new();
        soon(self.output.read_to_string(&mut rest)).await.unwrap();
        assert!(soon(self.child.wait()).await.unwrap().success(), "{rest}");
        rest
    }
}

/// Addresses on loopback, for a program that cannot say which ports it has chosen.
fn free_addresses<const COUNT: usize>() -> [SocketAddr; COUNT] {
    let held = [(); COUNT].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
    held.map(|listener| listener.local_addr().unwrap())
}

fn signal(process: u32, name: &str) {
    let kill = format!("kill -{name} {process}");
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

/// Stops a process with SIGSTOP, and returns once all of its threads have stopped. `kill` returns
/// sooner, and a thread that is still running could answer a call.
async fn freeze(process: u32) {
    signal(process, "STOP");
    // Only Linux stops them one by one, and only it has this folder.
    while let Ok(threads) = std::fs::read_dir(format!("/proc/{process}/task")) {
        let mut statuses =
            threads.flatten().flat_map(|it| std::fs::read_to_string(it.path().join("status")));
        if statuses.all(|status| status.contains("T (stopped)")) {
            break;
        }
        tokio::task::yield_now().await;
    }
}

/// Runs a command that must fail with one line, and returns the line.
async fn complaint(command: &mut Command) -> String {
    let output = soon(command.output()).await.unwrap();
    let line = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && output.stdout.is_empty(), "{line}");
    assert_eq!(line.lines().count(), 1, "{line}");
    line
}
