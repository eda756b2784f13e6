//! A small platform: it makes matches between its users, and keeps a leaderboard.
//!
//! ```sh
//! cargo run --example platform match round-1 ana beto   # prints each player's link
//! cargo run --example platform leaderboard              # follows the results
//! ```
//!
//! It reads the key from `PICAFIJA_PLATFORM_KEY`, and the server from `PICAFIJA_SERVER`.

use std::{env, error::Error};

use picafija::{
    client::{Options, Platform},
    proto::*,
};
use rusqlite::Connection;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

#[tokio::main]
async fn main() -> Result {
    let server = env::var("PICAFIJA_SERVER").unwrap_or("http://127.0.0.1:50051".into());
    let key = env::var("PICAFIJA_PLATFORM_KEY").map_err(|_| "set PICAFIJA_PLATFORM_KEY")?;
    let platform = Platform::new(&server, &key, Options::default())?;
    let arguments: Vec<_> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["match", id, one, two] => make_match(&platform, id, [one, two]).await,
        ["leaderboard"] => keep_leaderboard(&platform).await,
        _ => Err("use `match ID USER USER` or `leaderboard`".into()),
    }
}

/// Safe to run again: the same id gives the same match.
#[allow(clippy::needless_update, reason = "messages may gain fields")]
async fn make_match(platform: &Platform, id: &str, users: [&str; 2]) -> Result {
    let player =
        |user: &str| PlatformPlayer { id: user.into(), name: user.into(), ..Default::default() };
    let rules =
        Rules { turn_seconds: 120, secret_seconds: 600, equal_turns: true, ..Default::default() };
    let request = CreateMatchRequest {
        external_id: id.into(),
        players: users.map(player).into(),
        rules: Some(rules),
        ..Default::default()
    };
    let created = platform.create_match(request).await?;
    for (user, seat) in users.iter().zip(created.seats) {
        println!("{user} {}", seat.join_url);
    }
    Ok(())
}

async fn keep_leaderboard(platform: &Platform) -> Result {
    let mut books = Connection::open("leaderboard.db")?;
    books.execute_batch(
        "CREATE TABLE IF NOT EXISTS wins (user TEXT PRIMARY KEY, wins INTEGER);
         CREATE TABLE IF NOT EXISTS progress AS SELECT '' AS cursor",
    )?;
    let cursor: String = books.query_row("SELECT cursor FROM progress", [], |row| row.get(0))?;
    let mut results = platform.results(&cursor);
    while let Some(result) = results.next().await? {
        record(&mut books, result)?;
    }
    Ok(())
}

/// The win and the cursor are one transaction, so no crash can lose a result or count it twice.
fn record(books: &mut Connection, result: MatchResult) -> Result {
    let room = result.room.unwrap_or_default();
    let winning_seat = room.outcome.unwrap_or_default().winner;
    let winner = room.players.iter().find(|player| player.seat == winning_seat);

    let entry = books.transaction()?;
    if let Some(winner) = winner.filter(|_| !result.external_id.is_empty()) {
        entry.execute(
            "INSERT INTO wins VALUES (?, 1) ON CONFLICT DO UPDATE SET wins = wins + 1",
            [&winner.id],
        )?;
    }
    entry.execute("UPDATE progress SET cursor = ?", [&result.cursor])?;
    entry.commit()?;

    let sql = "SELECT group_concat(user || ' ' || wins, ', ' ORDER BY wins DESC, user) FROM wins";
    let standings: Option<String> = books.query_row(sql, [], |row| row.get(0))?;
    println!("after {}: {}", room.code, standings.unwrap_or_default());
    Ok(())
}
