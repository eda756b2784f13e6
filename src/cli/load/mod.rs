//! `picafija load`: plays many matches at a fixed rate, checks every answer, and says how it went.

mod table;
mod usage;

use std::{
    io::{self, Write},
    sync::Arc,
    time::Duration,
};

use futures_util::{StreamExt, TryStreamExt, future::try_join_all, stream};
use tokio::{
    sync::SetOnce,
    time::{Instant, sleep, sleep_until},
};
use tonic::transport::Channel;

use self::{table::Table, usage::Usage};
use super::Failure;

/// One short of the 200 that would end a match.
const GUESSES_PER_MATCH: f64 = 199.0;
const SEATED_AT_ONCE: usize = 64;
/// For the server to finish with the set-up before its memory is read.
const SETTLING: Duration = Duration::from_secs(1);
const TO_WAKE_A_MATCH: Duration = Duration::from_micros(10);

#[derive(clap::Args)]
#[group(skip)]
pub struct Flags {
    /// Your own server, run with --rate-limit 0; given several, opponents use different ones
    #[arg(
        long,
        env = "PICAFIJA_SERVER",
        value_name = "URL",
        value_delimiter = ',',
        default_value = "http://127.0.0.1:50051"
    )]
    server: Vec<String>,

    /// Matches played at once
    #[arg(long, env = "PICAFIJA_MATCHES", value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    matches: u32,

    /// Guesses a second over all the matches, spread evenly
    #[arg(long, env = "PICAFIJA_RATE", value_name = "N", default_value_t = 3000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    rate: u32,

    /// How long to play; less if the matches would run out of turns
    #[arg(long, env = "PICAFIJA_SECONDS", value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=3600))]
    seconds: u32,

    /// Connections that the players share [default: one each]
    #[arg(long, env = "PICAFIJA_CONNECTIONS", value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    connections: Option<u32>,

    /// Spectators of each match
    #[arg(long, env = "PICAFIJA_SPECTATORS", value_name = "N", default_value_t = 0)]
    spectators: u32,

    /// The server's process, to report its CPU and memory (on Linux, on this machine)
    #[arg(long, env = "PICAFIJA_PID", value_name = "PID", value_delimiter = ',')]
    pid: Vec<u32>,
}

pub async fn load(flags: &Flags) -> Result<(), Failure> {
    let empty = Usage::of(&flags.pid)?;
    let tables = seat_everyone(flags).await?;

    let (matches, rate) = (f64::from(flags.matches), f64::from(flags.rate));
    let guesses = (f64::from(flags.seconds) * rate).min(GUESSES_PER_MATCH * matches) as usize;
    // Spawning many tasks takes seconds, which must not count as the server's delay.
    let whistle = Arc::new(SetOnce::new());
    let spawn = |(index, table)| {
        let due = (index..guesses)
            .step_by(flags.matches as usize)
            .map(move |guess| Duration::from_secs_f64(guess as f64 / rate));
        tokio::spawn(play(table, whistle.clone(), due))
    };
    let playing: Vec<_> = tables.into_iter().enumerate().map(spawn).collect();
    sleep(SETTLING).await;

    let (seated, own) = (Usage::of(&flags.pid)?, Usage::own());
    let start = Instant::now() + Duration::from_millis(100) + TO_WAKE_A_MATCH * flags.matches;
    whistle.set(start)?;
    let played: Vec<_> = try_join_all(playing).await?.into_iter().collect::<Result<_, _>>()?;
    let (elapsed, done) = (start.elapsed().as_secs_f64(), Usage::of(&flags.pid)?);

    let mut delays: Vec<_> = played.iter().flat_map(|(_, delays)| delays).collect();
    delays.sort();
    let mut report = Vec::new();
    report.push(format!("guesses per second: {:.0}", guesses as f64 / elapsed));
    for percentile in [50, 99] {
        report.push(format!(
            "p{percentile} ms: {:.2}",
            delays[guesses * percentile / 100].as_secs_f64() * 1e3
        ));
    }
    if let Some((before, after)) = own.zip(Usage::own()) {
        report.push(format!(
            "generator busy %: {:.0}",
            (after.cpu - before.cpu).as_secs_f64() / elapsed * 100.0
        ));
    }
    if !flags.pid.is_empty() {
        let cpu = (done.cpu - seated.cpu).as_secs_f64();
        report.push(format!("server busy %: {:.0}", cpu / elapsed * 100.0));
        report.push(format!("CPU us per guess: {:.1}", cpu / guesses as f64 * 1e6));
        report.push(format!("KiB per idle match: {:.1}", (seated.kib - empty.kib) / matches));
    }
    match writeln!(io::stdout(), "{}", report.join("\n")) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

async fn seat_everyone(flags: &Flags) -> Result<Vec<Table>, Failure> {
    let viewers = 2 + flags.spectators as usize;
    let count =
        flags.connections.map_or(flags.matches as usize * viewers, |shared| shared as usize);
    let mut channels = Vec::new();
    for server in flags.server.iter().cycle().take(count) {
        let url = if server.contains("://") { server.clone() } else { format!("http://{server}") };
        channels.push(tonic::transport::Endpoint::new(url)?.connect_lazy());
    }
    let share = |index: usize| -> Vec<Channel> {
        (0..viewers).map(|viewer| channels[(index * viewers + viewer) % count].clone()).collect()
    };
    let seating = stream::iter(0..flags.matches as usize).map(|index| Table::seat(share(index)));
    Ok(seating.buffered(SEATED_AT_ONCE).try_collect().await?)
}

/// Each delay runs from when the guess was due, so a server that falls behind cannot hide it. The
/// table comes back too, so that no stream closes inside the measurement.
async fn play(
    mut table: Table,
    whistle: Arc<SetOnce<Instant>>,
    due: impl Iterator<Item = Duration>,
) -> Result<(Table, Vec<Duration>), String> {
    let start = *whistle.wait().await;
    let mut delays = Vec::new();
    for due in due.map(|offset| start + offset) {
        sleep_until(due).await;
        delays.push(table.guess().await? - due);
    }
    Ok((table, delays))
}
