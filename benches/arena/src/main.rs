//! `arena URL KEY BOTS SECONDS THOUGHT_MS`: fills an arena on a new server with bots, and says how
//! soon a free one is paired, and how large the standings' stream is.

use std::{
    collections::HashMap,
    env,
    error::Error,
    time::{Duration, Instant, SystemTime},
};

use futures_util::future::try_join_all;
use picafija::{
    client::{Bot, Client, InboxUpdate, Options, Platform, Result},
    proto::{CreateTournamentRequest, Phase, Player, TournamentFormat},
};
use prost::Message;
use tokio::time::sleep;

/// Each bot's secret, and a guess that misses it.
const SECRET: &str = "1234";
const MISS: &str = "5678";

type Outcome<T> = std::result::Result<T, Box<dyn Error>>;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Outcome<()> {
    let [_, url, key, bots, seconds, thought] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("use: arena URL KEY BOTS SECONDS THOUGHT_MS".into());
    };
    let (count, duration_seconds): (u32, u32) = (bots.parse()?, seconds.parse()?);
    let thought = Duration::from_millis(thought.parse()?);
    let organiser = Client::new(url)?;
    let format = TournamentFormat::Arena.into();
    let request = CreateTournamentRequest { format, duration_seconds, ..Default::default() };
    let code = organiser.create_tournament(request).await?.code;
    let bots = try_join_all((0..count).map(|number| enter(url, &code, number))).await?;

    let playing =
        bots.iter().zip(0..).map(|(bot, number)| tokio::spawn(play(bot.clone(), number, thought)));
    let playing: Vec<_> = playing.collect();
    organiser.start_tournament(&code).await?;
    let (began, mut sizes) = (Instant::now(), Vec::new());
    let mut standings = bots[0].watch_tournament(&code);
    while let Some(tournament) = standings.next().await? {
        sizes.push(tournament.encoded_len());
    }
    let elapsed = began.elapsed().as_secs_f64();
    for task in playing {
        task.abort();
        task.await.unwrap_or(Ok(()))?;
    }

    let matches = organiser.get_tournament(&code).await?.finished_matches;
    let by_bot = waits(&Platform::new(url, key, Options::default())?, matches).await?;
    let mut waits: Vec<_> = by_bot.values().flatten().collect();
    waits.sort();
    for percentile in [50, 99] {
        let wait = waits.get(waits.len() * percentile / 100).ok_or("nobody had a second match")?;
        println!("p{percentile} ms: {:.0}", wait.as_secs_f64() * 1e3);
    }
    let never_paired_again = count as usize - by_bot.values().filter(|own| !own.is_empty()).count();
    println!("bots with under two matches: {never_paired_again}");
    println!("matches per second: {:.1}", f64::from(matches) / f64::from(duration_seconds));
    println!("largest message bytes: {}", sizes.iter().max().unwrap_or(&0));
    println!("messages per second: {:.2}", sizes.len() as f64 / elapsed);
    Ok(())
}

/// A new bot, with a connection of its own, that has joined the arena.
async fn enter(url: &str, code: &str, number: u32) -> Result<Client> {
    let client = Client::new(url)?;
    drop(Bot::sign_in(&client, &format!("Bot number {number}")).await?);
    client.join_tournament(code, "").await?;
    Ok(client)
}

/// Plays whatever its inbox brings. It thinks before each guess, and solves on its fourth to seventh
/// turn, as a fair bot would.
async fn play(bot: Client, seed: u32, thought: Duration) -> Result<()> {
    let mut inbox = bot.inbox();
    let mut luck = seed;
    while let Some(update) = inbox.next().await? {
        let rooms = match update {
            InboxUpdate::Snapshot(rooms) => rooms,
            InboxUpdate::Room(room) => vec![*room],
            _ => Vec::new(),
        };
        for room in rooms {
            if room.phase() == Phase::Choosing && room.your_secret.is_empty() {
                luck = luck.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                bot.submit_secret(&room.code, SECRET).await?;
            } else if let Some(turn) = room.own_turn() {
                sleep(thought).await;
                let solves = turn >= 4 + (luck >> 30);
                bot.guess(&room.code, if solves { SECRET } else { MISS }, turn).await?;
            }
        }
    }
    Ok(())
}

/// For each bot, the time from the end of each of its matches to the opening of its next, in the
/// server's first `count` results.
async fn waits(platform: &Platform, count: u32) -> Outcome<HashMap<String, Vec<Duration>>> {
    let mut results = platform.results("");
    let mut free_since = HashMap::new();
    let mut waits: HashMap<_, Vec<_>> = HashMap::new();
    for _ in 0..count {
        let room =
            results.next().await?.and_then(|result| result.room).ok_or("a result is missing")?;
        let opened_at = SystemTime::try_from(room.created_at.unwrap_or_default())?;
        let ended_at = SystemTime::try_from(room.now.unwrap_or_default())?;
        for Player { profile_id, .. } in room.players {
            let own = waits.entry(profile_id.clone()).or_default();
            if let Some(since) = free_since.insert(profile_id, ended_at) {
                own.push(opened_at.duration_since(since)?);
            }
        }
    }
    Ok(waits)
}
