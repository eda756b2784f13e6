//! The server when its output is not read.

use std::{
    io::{ErrorKind, Write},
    net::Shutdown,
    os::{fd::OwnedFd, unix::net::UnixStream},
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use picafija::proto::Rules;
use serde_json::Value;
use tempfile::{TempDir, tempdir};
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    net::TcpStream,
};

use crate::{Process, free_addresses, operations::get, picafija, signal, support::*};

const TRACEPARENT: &str = "00-0123456789abcdef0123456789abcdef-0123456789abcdef-01";
/// Calls that each log a line of over 200 bytes: more than a pipe and the queue hold together.
const LOGGED_CALLS: u64 = 6_000;

/// A server that logs JSON to a pipe which nobody reads yet.
async fn start_server() -> (Process, TempDir) {
    let folder = tempdir().unwrap();
    let mut command = picafija(folder.path());
    command.args(["--log-format", "json", "--metrics-listen", "127.0.0.1:0"]);
    (Process::start(&mut command).await, folder)
}

async fn flood_the_log(server: &Process) {
    // A call with this header is logged, and one with no room code needs no database.
    let traced = Caller::new(&server.url).with("traceparent", TRACEPARENT);
    for _ in 0..LOGGED_CALLS / 100 {
        for answer in soon(join_all((0..100).map(|_| traced.look()))).await {
            assert_eq!(reason(answer), "ROOM_CODE_INVALID");
        }
    }
}

async fn dropped_lines(server: &Process) -> u64 {
    let metrics_url = server.greeting.rsplit(' ').next().unwrap();
    let socket = TcpStream::connect(metrics_url.split('/').nth(2).unwrap()).await.unwrap();
    let figures = soon(get(socket, "/metrics")).await;
    let mut lines = figures.lines();
    let count = lines.find_map(|line| line.strip_prefix("picafija_log_lines_dropped_total "));
    count.unwrap().parse().unwrap()
}

async fn play_a_match(url: &str) {
    let (ana, _) = soon(started_match(url, Rules::default())).await;
    assert_eq!(soon(ana.guess(BETOS_SECRET, 1)).await.unwrap().fijas, 4);
}

async fn assert_stops_in_time(child: &mut tokio::process::Child) {
    let asked = Instant::now();
    signal(child.id().unwrap(), "TERM");
    assert!(soon(child.wait()).await.unwrap().success());
    assert!(asked.elapsed() < Duration::from_secs(10));
}

/// A socket that takes no more bytes, and its other end, which must stay open and unread.
fn full_socket() -> (OwnedFd, UnixStream) {
    let (mut writer, reader) = UnixStream::pair().unwrap();
    writer.set_nonblocking(true).unwrap();
    let refusal = std::iter::repeat_with(|| writer.write(b"\n")).find_map(Result::err);
    assert_eq!(refusal.unwrap().kind(), ErrorKind::WouldBlock);
    writer.set_nonblocking(false).unwrap();
    (writer.into(), reader)
}

#[tokio::test]
async fn with_its_log_unread_it_plays_on_and_stops_in_time() {
    let (mut server, _folder) = start_server().await;
    assert_eq!(dropped_lines(&server).await, 0);
    flood_the_log(&server).await;
    assert!(dropped_lines(&server).await > 0);
    play_a_match(&server.url).await;
    assert_stops_in_time(&mut server.child).await;
}

#[tokio::test]
async fn once_the_log_is_read_again_one_line_says_how_many_were_dropped() {
    let (mut server, _folder) = start_server().await;
    flood_the_log(&server).await;
    let dropped = dropped_lines(&server).await;

    let mut log = BufReader::new(server.child.stderr.take().unwrap()).lines();
    let mut next_line = async || {
        let line = soon(log.next_line()).await.unwrap()?;
        Some(serde_json::from_str::<Value>(&line).expect("a line is whole, or not there"))
    };
    let mut kept = 0;
    let report = loop {
        let line = next_line().await.unwrap();
        match line["message"].as_str().unwrap() {
            "call answered" => kept += 1,
            message if message.starts_with("log lines were dropped") => break line,
            _ => {}
        }
    };
    assert_eq!(report["count"], dropped);
    assert_eq!(kept + dropped, LOGGED_CALLS);

    assert_stops_in_time(&mut server.child).await;
    assert_eq!(next_line().await.unwrap()["message"], "shutting down");
    while let Some(line) = next_line().await {
        assert_ne!(line["message"], report["message"]);
    }
}

#[tokio::test]
async fn lines_for_a_closed_pipe_are_counted_once_each() {
    let folder = tempdir().unwrap();
    // A real pipe stays open while another test's fork has its reader, but a shutdown holds for all.
    let (closed, _reader) = UnixStream::pair().unwrap();
    closed.shutdown(Shutdown::Write).unwrap();
    // With no database to make, it logs nothing as it starts.
    let mut command = picafija(folder.path());
    command.args(["--database", ":memory:", "--metrics-listen", "127.0.0.1:0"]);
    let mut server = Process::start_with_its_stderr(command.stderr(OwnedFd::from(closed))).await;
    let traced = Caller::new(&server.url).with("traceparent", TRACEPARENT);
    for calls in 1..=3 {
        traced.look().await.unwrap_err();
        until(async || dropped_lines(&server).await == calls).await;
    }
    play_a_match(&server.url).await;
    assert_stops_in_time(&mut server.child).await;
}

#[tokio::test]
async fn with_both_outputs_full_from_the_start_it_serves_and_stops_in_time() {
    let folder = tempdir().unwrap();
    let (output, _unread) = full_socket();
    // The greeting cannot say which port was chosen, so the test chooses.
    let [address] = free_addresses();
    let mut command = picafija(folder.path());
    command.args(["--listen", &address.to_string()]);
    let mut child = command.stdout(output.try_clone().unwrap()).stderr(output).spawn().unwrap();

    until(async || TcpStream::connect(address).await.is_ok()).await;
    play_a_match(&format!("http://{address}")).await;
    assert_stops_in_time(&mut child).await;
}

#[tokio::test]
async fn a_failure_exits_with_its_code_though_its_line_cannot_be_written() {
    let folder = tempdir().unwrap();
    for (arguments, code) in [
        (&["--no-such-flag"][..], 2),
        (&["--no-guests"], 1),
        (&["backup", "--database", "missing.db", "copy.db"], 1),
    ] {
        let (output, _unread) = full_socket();
        let status = soon(picafija(folder.path()).args(arguments).stderr(output).status()).await;
        assert_eq!(status.unwrap().code(), Some(code), "{arguments:?}");
    }
}
