//! What the machine can do to the server.

use std::{fs, path::Path};

use picafija::proto::*;
use tempfile::tempdir;
use tokio::{io::AsyncReadExt, net::TcpStream};

use crate::{
    BINARY, Process,
    health::{self, NotServing, Serving},
    picafija, program,
    support::{storage::Storage, *},
};

/// Plays through a fault that refuses writes, and returns once it has been cleared.
async fn plays_through(server: &Process, fault: impl AsyncFnOnce(), clear: impl AsyncFnOnce()) {
    let (ana, beto) = started_match(&server.url, Rules::default()).await;
    let mut stream = beto.watch(Some(5)).await.unwrap();
    let play =
        async |moves: usize| [&ana, &beto][moves % 2].guess(MISS, moves as u32 / 2 + 1).await;
    fault().await;
    let mut acknowledged = Vec::new();
    let refusal = loop {
        match play(acknowledged.len()).await {
            Ok(attempt) => acknowledged.push(attempt),
            refusal => break refusal,
        }
    };
    assert_eq!(reason(refusal), "STORAGE_UNAVAILABLE");
    assert_eq!(reason(play(acknowledged.len()).await), "STORAGE_UNAVAILABLE");
    health::wait_for(&server.url, NotServing).await;

    clear().await;
    health::wait_for(&server.url, Serving).await;
    until(async || ana.look().await.is_ok()).await;
    assert_eq!(ana.look().await.unwrap().attempts, acknowledged);
    play(acknowledged.len()).await.unwrap();
    for seq in 6..=6 + acknowledged.len() as u32 {
        assert_eq!(stream.event().await.unwrap().unwrap().seq, seq);
    }
}

async fn set_limit(server: &Process, limit: &str) {
    let process = server.id().to_string();
    assert!(
        program("prlimit", Path::new("/"))
            .args(["--pid", &process, limit])
            .status()
            .await
            .unwrap()
            .success()
    );
}

#[tokio::test]
#[ignore = "needs prlimit: tests/run runs it"]
async fn a_write_error_loses_nothing_and_passes() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    plays_through(
        &server,
        async || set_limit(&server, "--fsize=1:").await,
        async || set_limit(&server, "--fsize=unlimited:").await,
    )
    .await;
    let log = String::from_utf8(server.signal("TERM").await.stderr).unwrap();
    assert_eq!(
        [log.matches("storage is failing").count(), log.matches("storage is back").count()],
        [1, 1],
        "{log}"
    );
}

#[tokio::test]
#[ignore = "needs unshare: tests/run runs it"]
async fn a_full_disk_loses_nothing_and_passes() {
    let folder = tempdir().unwrap();
    let script =
        format!("mkdir disk && mount -t tmpfs -o size=2m none disk && cd disk && exec '{BINARY}'");
    let server = Process::start(program("unshare", folder.path()).args([
        "--mount",
        "--map-root-user",
        "sh",
        "-c",
        &script,
    ]))
    .await;
    let ballast = format!("/proc/{}/cwd/ballast", server.id());
    let fill = async || {
        assert_eq!(
            fs::write(&ballast, vec![0; 2 << 20]).unwrap_err().kind(),
            std::io::ErrorKind::StorageFull
        )
    };
    plays_through(&server, fill, async || fs::remove_file(&ballast).unwrap()).await;
}

#[tokio::test]
#[ignore = "needs prlimit: tests/run runs it"]
async fn running_out_of_descriptors_stops_no_match_and_passes() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let (ana, beto) = started_match(&server.url, Rules::default()).await;
    set_limit(&server, "--nofile=40").await;
    let mut crowd = Vec::new();
    for _ in 0..60 {
        crowd.push(TcpStream::connect(server.address()).await.unwrap());
    }
    let last_descriptor = format!("/proc/{}/fd/39", server.id());
    until(async || fs::symlink_metadata(&last_descriptor).is_ok()).await;
    ana.guess(MISS, 1).await.unwrap();
    drop(crowd);
    soon(beto.at(&server.url).guess(MISS, 1)).await.unwrap();
    let output = server.signal("TERM").await;
    assert!(
        output.status.success()
            && String::from_utf8_lossy(&output.stderr).contains("cannot accept connections")
    );
}

#[tokio::test]
#[ignore = "needs 2,100 descriptors: tests/run runs it"]
async fn one_address_gets_only_so_many_connections() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let (ana, _beto) = started_match(&server.url, Rules::default()).await;
    let mut crowd = Vec::new();
    for _ in 3..=2001 {
        crowd.push(TcpStream::connect(server.address()).await.unwrap());
    }
    assert_eq!(soon(crowd.last_mut().unwrap().read(&mut [0])).await.unwrap(), 0);
    assert!(crowd[crowd.len() - 2].try_read(&mut [0]).is_err(), "the one before it is still open");
    ana.guess(MISS, 1).await.unwrap();
}

/// Sets how far from the true time a server in `folder` finds the system's clock, such as `+2d`,
/// or at what time in UTC that clock starts, such as `@2031-03-01 12:00:00`.
pub fn set_system_clock(folder: &Path, offset: &str) {
    fs::write(folder.join("next"), offset).unwrap();
    fs::rename(folder.join("next"), folder.join("offset")).unwrap();
}

/// The library that `faketime` preloads. That command forks, so a signal to it would miss a server.
pub async fn faketime_library() -> String {
    let mut faketime = program("faketime", &std::env::temp_dir());
    let asking = faketime.args(["-m", "now", "printenv", "LD_PRELOAD"]).output();
    let output = asking.await.expect("tests/run installs faketime");
    String::from_utf8(output.stdout).unwrap().trim().into()
}

/// Starts a server that follows [`set_system_clock`].
pub async fn serve_on_a_fake_clock(folder: &Path) -> Process {
    let mut command = picafija(folder);
    command
        .env("LD_PRELOAD", faketime_library().await)
        .env("FAKETIME_TIMESTAMP_FILE", folder.join("offset"))
        .envs([("FAKETIME_NO_CACHE", "1"), ("DONT_FAKE_MONOTONIC", "1"), ("TZ", "UTC")]);
    Process::start(&mut command).await
}

#[tokio::test]
#[ignore = "needs faketime: tests/run runs it"]
async fn a_jump_of_the_system_clock_ends_nothing_and_stops_no_clock() {
    let folder = tempdir().unwrap();
    let jump = |offset| set_system_clock(folder.path(), offset);
    let serve = || serve_on_a_fake_clock(folder.path());
    let times_out = async |player: &Caller| {
        let mut stream = player.watch(None).await.unwrap();
        while !matches!(
            stream.event().await.unwrap().unwrap().kind,
            Some(event::Kind::TurnTimedOut(_))
        ) {}
    };

    jump("+400d");
    let server = serve().await;
    let (quiet, _) = started_match(&server.url, Rules::default()).await;
    let (timed, _) = started_match(&server.url, turn_clock(2)).await;
    for offset in ["+800d", "+0"] {
        jump(offset);
        times_out(&timed).await;
        assert_eq!(quiet.look().await.unwrap().phase(), Phase::Playing);
    }

    // Started afresh it believes the system, and so finds every deadline over a year away.
    let before = timed.look().await.unwrap().now.unwrap().seconds;
    // Not killed, since libfaketime would leave files that trip the next process to get its id.
    server.signal("TERM").await;
    let server = serve().await;
    let timed = timed.at(&server.url);
    times_out(&timed).await;
    assert!(timed.look().await.unwrap().now.unwrap().seconds < before - 399 * 86_400);
    server.signal("TERM").await;
}

/// What follows the start of a player's match.
async fn sixth_event(player: &Caller) -> event::Kind {
    let mut stream = player.watch(Some(5)).await.unwrap();
    soon(stream.event()).await.unwrap().unwrap().kind.unwrap()
}

/// Checks that a match with a clock has been given more time, and one without has expired.
async fn check_as_after_a_long_outage(timed: &Caller, quiet: &Caller) {
    assert!(matches!(sixth_event(timed).await, event::Kind::DeadlineExtended(_)));
    timed.guess(MISS, 1).await.unwrap();
    assert!(matches!(sixth_event(quiet).await, event::Kind::MatchEnded(_)));
    assert_eq!(quiet.look().await.unwrap().outcome.unwrap().reason(), EndReason::Expired);
}

#[tokio::test]
#[ignore = "needs faketime: tests/run runs it"]
async fn a_start_with_the_clock_set_forward_is_an_outage() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let (timed, _) = started_match(&server.url, turn_clock(3600)).await;
    let (quiet, _) = started_match(&server.url, Rules::default()).await;
    server.kill().await;

    set_system_clock(folder.path(), "+2d");
    let server = serve_on_a_fake_clock(folder.path()).await;
    check_as_after_a_long_outage(&timed.at(&server.url), &quiet.at(&server.url)).await;
    server.signal("TERM").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn a_jump_forward_of_postgresqls_clock_is_an_outage() {
    let (folder, storage) = (tempdir().unwrap(), Storage::postgres().await);
    let server =
        Process::start(picafija(folder.path()).arg("--database").arg(storage.location())).await;
    let (timed, _) = started_match(&server.url, turn_clock(3600)).await;
    let (quiet, _) = started_match(&server.url, Rules::default()).await;

    // Nodes read the database's clock through this function.
    let jump = "CREATE OR REPLACE FUNCTION picafija.now() RETURNS bigint LANGUAGE sql AS $$
                    SELECT (extract(epoch FROM clock_timestamp() + '2 days') * 1000)::bigint
                $$";
    storage.execute(jump).await;
    check_as_after_a_long_outage(&timed, &quiet).await;
}

#[tokio::test]
#[ignore = "needs faketime: tests/run runs it"]
async fn the_computer_waits_30_days_for_a_move_and_for_ever_for_a_rematch() {
    let folder = tempdir().unwrap();
    let against_computer = async |server: &Process| {
        let mut ana = Caller::new(&server.url);
        let request = CreateRoomRequest { computer: Level::Easy.into(), ..Default::default() };
        ana.create_with(request).await.unwrap();
        ana.secret(ANAS_SECRET).await.unwrap();
        ana
    };
    let server = Process::start(picafija(folder.path()).arg("--expire-after=48h")).await;
    let hurried = against_computer(&server).await;
    server.kill().await;
    let server = Process::start(&mut picafija(folder.path())).await;
    let (slow, ended) = (against_computer(&server).await, against_computer(&server).await);
    ended.resign().await.unwrap();
    server.kill().await;

    for (offset, phase) in [("+29d", Phase::Playing), ("+31d", Phase::Ended)] {
        set_system_clock(folder.path(), offset);
        let server = serve_on_a_fake_clock(folder.path()).await;
        let phase_of = async |player: &Caller| player.at(&server.url).look().await.unwrap().phase();
        until(async || phase_of(&hurried).await == Phase::Ended).await;
        assert_eq!(phase_of(&slow).await, phase);
        assert_eq!(ended.at(&server.url).rematch().await.unwrap().len(), 8);
        server.signal("TERM").await;
    }
}
