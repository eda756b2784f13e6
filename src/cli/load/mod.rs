//! `picafija load`: plays many matches at a fixed rate, checks every answer, and says how it went.

mod report;
mod scripted_match;
mod usage;
mod viewer;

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
use tonic::transport::Endpoint;

use self::{
    report::{Delay, Report, ServerUsage},
    scripted_match::ScriptedMatch,
    usage::Usage,
    viewer::{Connection, Transport},
};
use super::Failure;

/// The most guesses that a match is given. It is one short of the 200 that would end a match.
const GUESSES_PER_MATCH: f64 = 199.0;
/// Matches that are set up at the same time.
const SEATED_AT_ONCE: usize = 64;
/// The pause for the server to finish with the set-up before its memory is read.
const SETTLING: Duration = Duration::from_secs(1);
/// The time allowed for each match's task to wake before the first guess is due.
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

    /// How guesses and events travel
    #[arg(long, env = "PICAFIJA_TRANSPORT", value_name = "NAME", default_value = "play")]
    transport: Transport,

    /// gRPC connections that the players share [default: one each]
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
    let seated_matches = seat_everyone(flags).await?;

    let (matches, rate) = (f64::from(flags.matches), f64::from(flags.rate));
    let guesses = (f64::from(flags.seconds) * rate).min(GUESSES_PER_MATCH * matches) as usize;
    // Spawning many tasks takes seconds, which must not count as the server's delay.
    let start_time = Arc::new(SetOnce::new());
    let spawn = |(index, scripted)| {
        let due = (index..guesses)
            .step_by(flags.matches as usize)
            .map(move |guess| Duration::from_secs_f64(guess as f64 / rate));
        tokio::spawn(play(scripted, start_time.clone(), due))
    };
    let playing: Vec<_> = seated_matches.into_iter().enumerate().map(spawn).collect();
    sleep(SETTLING).await;

    let (seated, own) = (Usage::of(&flags.pid)?, Usage::own());
    let start = Instant::now() + Duration::from_millis(100) + TO_WAKE_A_MATCH * flags.matches;
    start_time.set(start)?;
    let played: Vec<_> = try_join_all(playing).await?.into_iter().collect::<Result<_, _>>()?;
    let (elapsed, done) = (start.elapsed(), Usage::of(&flags.pid)?);

    let report = Report {
        elapsed,
        delays: played.iter().flat_map(|(_, delays)| delays).copied().collect(),
        generator: own.zip(Usage::own()),
        server: (!flags.pid.is_empty()).then_some(ServerUsage { empty, seated, done }),
        matches: flags.matches,
    };
    match writeln!(io::stdout(), "{}", report.lines().join("\n")) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

async fn seat_everyone(flags: &Flags) -> Result<Vec<ScriptedMatch>, Failure> {
    let viewers = 2 + flags.spectators as usize;
    let count = match (flags.connections, flags.transport) {
        (Some(shared), _) => shared as usize,
        // A player on a WebSocket needs gRPC only to take a seat, and must not count as having both.
        (None, Transport::Websocket) => flags.server.len(),
        (None, _) => flags.matches as usize * viewers,
    };
    let mut connections = Vec::new();
    for server in flags.server.iter().cycle().take(count) {
        let url = if server.contains("://") { server.clone() } else { format!("http://{server}") };
        let endpoint = Endpoint::new(url)?;
        if flags.transport == Transport::Websocket && endpoint.uri().scheme_str() != Some("http") {
            return Err("--transport websocket needs a server whose URL begins with http://".into());
        }
        connections
            .push(Connection { channel: endpoint.connect_lazy(), url: endpoint.uri().clone() });
    }
    let seat = |index: usize| {
        let share =
            (0..viewers).map(|viewer| connections[(index * viewers + viewer) % count].clone());
        ScriptedMatch::seat(share.collect(), flags.transport)
    };
    let seating = stream::iter(0..flags.matches as usize).map(seat);
    Ok(seating.buffered(SEATED_AT_ONCE).try_collect().await?)
}

/// Plays one match's guesses, each when it is due, and returns their delays.
///
/// The match comes back too, so that no stream closes inside the measurement.
async fn play(
    mut scripted: ScriptedMatch,
    start_time: Arc<SetOnce<Instant>>,
    due: impl Iterator<Item = Duration>,
) -> Result<(ScriptedMatch, Vec<Delay>), String> {
    let start = *start_time.wait().await;
    let mut delays = Vec::new();
    for due in due.map(|offset| start + offset) {
        sleep_until(due).await;
        let sent = Instant::now();
        let seen = scripted.guess().await?;
        delays.push(Delay { since_due: seen - due, since_sent: seen - sent });
    }
    Ok((scripted, delays))
}
