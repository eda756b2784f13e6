//! Tests that need a program which plain `cargo test` does not. `tests/run` installs and runs them.

use std::fs;

use picafija::proto::{EndReason, Rules};
use tempfile::tempdir;

use crate::{BINARY, Printing, Process, picafija, program, signal, support::*};

#[tokio::test]
#[ignore = "needs strace: tests/run runs it"]
async fn a_guess_is_synced_to_disk_before_anyone_hears_of_it() {
    let folder = tempdir().unwrap();
    let mut strace = program("strace", folder.path());
    let calls = "trace=execve,pwrite64,fsync,fdatasync,read,recvfrom,write,writev,sendto";
    strace.args(["-f", "-y", "-s", "4096", "-e", calls, "-o", "trace", BINARY]);
    let mut server = Process::start(&mut strace).await;
    let (ana, beto) = started_match(&server.url, Rules::default()).await;
    let mut stream = beto.watch(Some(5)).await.unwrap();
    ana.guess(MISS, 1).await.unwrap();
    stream.event().await.unwrap();

    let trace = || fs::read_to_string(folder.path().join("trace")).unwrap();
    signal(trace().split(' ').next().unwrap().parse().unwrap(), "TERM");
    soon(server.child.wait()).await.unwrap();

    let trace = trace();
    let mut from_the_request =
        trace.lines().skip_while(|line| !line.contains(&format!("\\4{MISS}")));
    assert!(from_the_request.next().unwrap().contains("recv"));
    let mut steps: Vec<_> = from_the_request
        .filter_map(|line| match line {
            _ if line.contains("pwrite64(") && line.contains("-wal>") => Some("written"),
            _ if line.contains("sync") && line.ends_with("= 0") => Some("synced"),
            _ if line.contains("<socket:") && line.contains(MISS) => Some("told"),
            _ => None,
        })
        .collect();
    steps.dedup();
    assert_eq!(steps[..3], ["written", "synced", "told"]);
}

async fn shell(server: &Process, script: &str) -> String {
    let script = script.replace("localhost:50051", &server.address());
    let mut bash = program("bash", &std::env::temp_dir());
    let output = soon(bash.args(["-ec", &format!("exec 2>&1\n{script}")]).output()).await.unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success(), "{printed}");
    printed
}

/// The first block of shell commands in a page that has `text`.
fn commands_with(text: &str, page: &'static str) -> &'static str {
    let mut blocks = page.split("```sh\n").skip(1).map(|block| block.split("```").next().unwrap());
    blocks.find(|block| block.contains(text)).unwrap()
}

fn readmes_commands() -> &'static str {
    commands_with("curl", include_str!("../../README.md"))
}

fn grpcurl_commands() -> &'static str {
    commands_with("call() { grpcurl", include_str!("../../docs/api.md"))
}

fn check_that_ana_won(printed: &str) {
    let printed = printed.replace(' ', "");
    for expected in [r#""picas":2"#, r#""fijas":4"#, r#""reason":"END_REASON_SOLVED""#] {
        assert!(printed.contains(expected), "{printed}");
    }
}

pub async fn play_the_readmes_match(server: &Process) {
    check_that_ana_won(&shell(server, readmes_commands()).await);
}

#[tokio::test]
#[ignore = "needs grpcurl: tests/run runs it"]
async fn the_docs_grpcurl_commands_finish_a_match() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    check_that_ana_won(&shell(&server, grpcurl_commands()).await);
}

#[tokio::test]
#[ignore = "needs buf: tests/run runs it"]
async fn buf_curl_finishes_a_match_by_reflection_and_is_told_a_refusals_reason() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let call = commands_with("buf curl", include_str!("../../docs/json.md"));
    let (_, moves) = grpcurl_commands().split_once('\n').unwrap();
    let printed = shell(&server, &format!("{call}{moves}! call $ANA Guess '{{}}'")).await;
    check_that_ana_won(&printed);
    assert!(printed.contains("CODE_WRONG_LENGTH"), "{printed}");
}

#[tokio::test]
#[ignore = "needs Godot: tests/run runs it"]
async fn the_godot_example_plays_a_match_through_a_kill() {
    let folder = tempdir().unwrap();
    let mut command = picafija(folder.path());
    let server = Process::start(command.args(["--computer-delay-ms", "100"])).await;
    let mut godot = program("godot3-server", folder.path());
    godot.args(["--path", concat!(env!("CARGO_MANIFEST_DIR"), "/examples/godot")]);
    godot.env("PICAFIJA_SERVER", &server.url).env("XDG_DATA_HOME", folder.path());
    let mut godot = Printing::start(&mut godot);
    let opened = godot.until("Room ").await;
    // A guess is shown only once it has come over the WebSocket.
    let first_guess = godot.until("Godot guesses ").await;

    command.env("PICAFIJA_LISTEN", server.address());
    server.kill().await;
    let server = Process::start(&mut command).await;
    let printed = format!("{first_guess}\n{}", godot.rest().await);
    let room = Caller::new(&server.url).in_room(&opened["Room ".len()..]).look().await.unwrap();
    assert_eq!(room.outcome.unwrap().reason(), EndReason::Solved);
    assert_eq!(printed.matches(" guesses ").count(), room.attempts.len(), "{printed}");
    assert!(printed.contains("fijas 4\n") && printed.contains(" wins.\n"), "{printed}");
}

#[tokio::test]
#[ignore = "needs curl: tests/run runs it"]
async fn the_readmes_match_goes_on_though_the_server_is_killed_after_every_line() {
    let folder = tempdir().unwrap();
    let mut terminal = Printing::start(program("bash", folder.path()).arg("-e"));
    // Each server has a new port, so the commands take the address from a variable.
    let commands = readmes_commands().replace("localhost:50051", "$SERVER");
    terminal.send("exec 3>&1 >printed").await;
    for command in commands.lines() {
        let server = Process::start(&mut picafija(folder.path())).await;
        terminal.send(&format!("SERVER={}", server.address())).await;
        terminal.send(command).await;
        terminal.send("echo done >&3").await;
        terminal.until("done").await;
        server.kill().await;
    }
    check_that_ana_won(&fs::read_to_string(folder.path().join("printed")).unwrap());
}

#[tokio::test]
#[ignore = "needs grpcurl: tests/run runs it"]
async fn grpcurl_finds_the_services_their_comments_and_an_errors_details() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let script = r#"
        grpcurl -plaintext localhost:50051 list
        grpcurl -plaintext localhost:50051 describe picafija.v1.GameService.Guess
        grpcurl -plaintext -d '{"service": "picafija.v1.GameService"}' localhost:50051 grpc.health.v1.Health/Check
        ! grpcurl -plaintext -H 'accept-language: es' localhost:50051 picafija.v1.GameService/GetRoom
        ! grpcurl -plaintext localhost:50051 describe picafija.store.Record
    "#;
    let printed = shell(&server, script).await;
    for expected in [
        "picafija.v1.GameService\n",
        "// Guesses the opponent's secret.",
        r#""status": "SERVING""#,
        r#""reason": "ROOM_CODE_INVALID""#,
        r#""field": "room_code""#,
        "Un código de sala",
        "Symbol not found: picafija.store.Record",
    ] {
        assert!(printed.contains(expected), "no {expected:?} in {printed}");
    }
}
