//! A stall that spans a deadline costs nobody a turn. `cluster/stalls.rs` has PostgreSQL's.

use std::{
    path::Path,
    process::Stdio,
    time::{Duration, SystemTime},
};

use picafija::proto::{event::Kind, *};
use tempfile::tempdir;
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::Child,
    time::sleep,
};

use crate::{
    Process, freeze,
    health::{self, NotServing, Serving},
    picafija, program, signal,
    support::*,
};

const TURN_SECONDS: u32 = 3;
/// How long a stall goes on after the deadline.
const OVERRUN: Duration = Duration::from_millis(300);

/// A match in which Ana's first turn has just begun, on a short clock.
pub struct TimedTurn {
    pub ana: Caller,
    /// The room as the turn began.
    pub room: Room,
    /// Beto's stream, which stays open through the stall.
    stream: Watcher,
}

impl TimedTurn {
    pub async fn start(url: &str) -> Self {
        let (ana, beto) = seated_pair(url, turn_clock(TURN_SECONDS)).await;
        ana.secret(ANAS_SECRET).await.unwrap();
        let mut stream = beto.watch(Some(3)).await.unwrap();
        let room = beto.secret(BETOS_SECRET).await.unwrap();
        while stream.event().await.unwrap().unwrap().seq < room.seq {}
        Self { ana, room, stream }
    }

    /// Returns when half of the turn has gone.
    pub async fn use_half_the_time(&self) {
        sleep_until(self.first_deadline() - Duration::from_secs(TURN_SECONDS.into()) / 2).await;
    }

    /// Returns a little after the turn's first deadline.
    pub async fn outlast_deadline(&self) {
        sleep_until(self.first_deadline() + OVERRUN).await;
    }

    /// Asserts that the next event moves the deadline on.
    pub async fn assert_extended(&mut self) {
        let event = self.next_event().await;
        assert!(matches!(event, Kind::DeadlineExtended(_)), "{event:?}");
    }

    /// Asserts that Ana's guess is what used the turn.
    pub async fn assert_used_by(&mut self, guess: Attempt) {
        loop {
            match self.next_event().await {
                // A busy machine adds stalls of its own.
                Kind::DeadlineExtended(_) => {}
                Kind::GuessScored(scored) => return assert_eq!(scored.attempt, Some(guess)),
                event => panic!("{event:?}"),
            }
        }
    }

    /// Asserts that Ana is given more time, and can use it.
    pub async fn assert_extended_and_playable(&mut self) {
        self.assert_extended().await;
        let guess = self.ana.guess(MISS, 1).await.unwrap();
        self.assert_used_by(guess).await;
    }

    /// Sends Ana's guess to a server that is stopped, and has it `resume` after the deadline.
    pub async fn guess_while_stopped(&self, resume: impl FnOnce()) -> Attempt {
        let resuming = async {
            self.outlast_deadline().await;
            resume();
        };
        let (guess, ()) = tokio::join!(soon(self.ana.guess(MISS, 1)), resuming);
        guess.unwrap()
    }

    async fn next_event(&mut self) -> Kind {
        soon(self.stream.event()).await.unwrap().unwrap().kind.unwrap()
    }

    fn first_deadline(&self) -> SystemTime {
        self.room.turn.unwrap().deadline.unwrap().try_into().unwrap()
    }
}

async fn sleep_until(time: SystemTime) {
    sleep(time.duration_since(SystemTime::now()).unwrap_or_default()).await;
}

#[tokio::test]
async fn a_guess_sent_in_time_to_a_stopped_server_is_accepted() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let mut turn = TimedTurn::start(&server.url).await;

    freeze(server.id()).await;
    let guess = turn.guess_while_stopped(|| signal(server.id(), "CONT")).await;

    turn.assert_extended().await;
    turn.assert_used_by(guess).await;
}

#[tokio::test]
#[ignore = "needs strace: tests/run runs it"]
async fn a_blocked_fsync_is_an_outage_even_for_a_room_that_is_read_meanwhile() {
    let folder = tempdir().unwrap();
    let server = Process::start(&mut picafija(folder.path())).await;
    let mut turn = TimedTurn::start(&server.url).await;

    let mut strace = block_fsync(&server, folder.path()).await;
    health::wait_for(&server.url, NotServing).await;
    turn.outlast_deadline().await;
    let meanwhile = soon(turn.ana.look()).await.unwrap().turn.unwrap();
    assert_eq!((meanwhile.seat(), meanwhile.number), (Seat::One, 1));
    assert_eq!(health::status(&server.url).await, NotServing);

    strace.kill().await.unwrap();
    turn.assert_extended_and_playable().await;
    health::wait_for(&server.url, Serving).await;
}

/// Holds up each of the server's fsyncs, for two minutes or until the returned program is killed.
async fn block_fsync(server: &Process, folder: &Path) -> Child {
    let mut strace = program("strace", folder);
    strace.args(["-f", "-o", "trace", "-p", &server.id().to_string()]);
    strace.args(["-e", "trace=fsync,fdatasync", "-e", "inject=fsync,fdatasync:delay_enter=120s"]);
    let mut strace = strace.stderr(Stdio::piped()).spawn().unwrap();
    let mut said = BufReader::new(strace.stderr.as_mut().unwrap()).lines();
    let first_line = soon(said.next_line()).await.unwrap().unwrap();
    assert!(first_line.contains("attached"), "{first_line}");
    strace
}
