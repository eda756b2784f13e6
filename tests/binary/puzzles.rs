//! The daily puzzle across midnights and restarts, and what the server says of it elsewhere.

use std::path::Path;

use tempfile::tempdir;
use tokio::net::TcpStream;

use crate::{
    Printing, Process,
    faults::{serve_on_a_fake_clock, set_system_clock},
    operations::get,
    picafija,
    support::{puzzles::miss_of, *},
};

/// The first and the last time zone, as `TZ` writes them.
const LINE_ISLANDS: &str = "<+14>-14";
const BAKER_ISLAND: &str = "<-12>12";

/// Kills a server, and starts it again at a later time, in UTC.
async fn restart_at(server: Option<Process>, folder: &Path, time: &str) -> Process {
    if let Some(server) = server {
        server.kill().await;
    }
    set_system_clock(folder, &format!("@{time}"));
    serve_on_a_fake_clock(folder).await
}

/// Has one player solve today's puzzle in `zone`, which must be `date`'s. It returns what they saw.
async fn solve_today(server: &Process, zone: &str, date: &str) -> String {
    let secret = Caller::new(&server.url).puzzle_secret(date).await;
    let mut command = picafija(&std::env::temp_dir());
    command.args(["play", "daily", "--server", &server.url, "--token", &"a".repeat(32)]);
    command.env("TZ", zone).env("LC_ALL", "C");
    let mut game = Printing::start(&mut command);
    assert_eq!(game.line().await, format!("The puzzle of {date}"));
    game.send(&secret).await;
    game.rest().await
}

#[tokio::test]
#[ignore = "needs faketime: tests/run runs it"]
async fn a_streak_crosses_midnight_in_the_first_time_zone_and_a_restart() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    let server = restart_at(None, folder, "2031-02-28 09:00:00").await;
    let day_one = solve_today(&server, LINE_ISLANDS, "2031-02-28").await;
    assert!(day_one.contains("Days in a row: 1\n"), "{day_one}");
    assert!(day_one.ends_with("The next puzzle comes in 1 h 0 min.\n"), "{day_one}");
    assert_eq!(reason(Caller::new(&server.url).puzzle("2031-03-01").await), "PUZZLE_NOT_FOUND");

    let server = restart_at(Some(server), folder, "2031-02-28 09:59:58").await;
    until(async || Caller::new(&server.url).puzzle("2031-03-01").await.is_ok()).await;
    let day_two = solve_today(&server, LINE_ISLANDS, "2031-03-01").await;
    assert!(day_two.contains("Days in a row: 2\n"), "{day_two}");
}

#[tokio::test]
#[ignore = "needs faketime: tests/run runs it"]
async fn a_streak_crosses_midnight_in_the_last_time_zone_and_a_missed_date_ends_it() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    let server = restart_at(None, folder, "2032-01-01 11:00:00").await;
    let day_one = solve_today(&server, BAKER_ISLAND, "2031-12-31").await;
    assert!(day_one.contains("Days in a row: 1\n"), "{day_one}");

    let server = restart_at(Some(server), folder, "2032-01-01 11:59:58").await;
    until(async || Caller::new(&server.url).puzzle("2031-12-31").await.unwrap().practice).await;
    let day_two = solve_today(&server, BAKER_ISLAND, "2032-01-01").await;
    assert!(day_two.contains("Days in a row: 2\n"), "{day_two}");

    let server = restart_at(Some(server), folder, "2032-01-03 12:00:00").await;
    let after_a_gap = solve_today(&server, BAKER_ISLAND, "2032-01-03").await;
    assert!(after_a_gap.contains("Days in a row: 1\n"), "{after_a_gap}");
}

#[tokio::test]
async fn neither_the_log_nor_the_metrics_have_a_secret_or_a_guess() {
    let folder = tempdir().unwrap();
    let mut command = picafija(folder.path());
    command.args(["--log-level", "debug", "--log-format", "json"]);
    let server = Process::start(command.args(["--metrics-listen", "127.0.0.1:0"])).await;
    let ana = Caller::new(&server.url).guest("Ana").await;
    let secret = ana.puzzle_secret("2020-02-29").await;
    ana.guess_puzzle("2020-02-29", &miss_of(&secret), 1).await.unwrap();
    ana.guess_puzzle("2020-02-29", &secret, 3).await.unwrap_err();
    ana.guess_puzzle("2020-02-29", &secret, 2).await.unwrap();

    let metrics_address = server.greeting.rsplit(' ').next().unwrap().split('/').nth(2).unwrap();
    let metrics = soon(get(TcpStream::connect(metrics_address).await.unwrap(), "/metrics")).await;
    let log = String::from_utf8(server.signal("TERM").await.stderr).unwrap();
    for told in [metrics, log] {
        assert!(told.contains("GuessPuzzle"), "{told}");
        // A time or a count may have the same digits, but only as part of a longer word or number.
        let texts = told.split('"').skip(1).step_by(2);
        let mut words = texts.flat_map(|text| text.split([' ', '=', '(', ')', ',', '\\']));
        assert!(!words.any(|word| word == secret || word == miss_of(&secret)), "{told}");
    }
}
