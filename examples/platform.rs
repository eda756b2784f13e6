//! A small platform: it makes matches between its users, and keeps a leaderboard.
//!
//! ```sh
//! cargo run --example platform match round-1 ana beto   # prints each player's link
//! cargo run --example platform leaderboard              # follows the results
//! ```
//!
//! It reads the key from `PICAFIJA_PLATFORM_KEY`, and the server from `PICAFIJA_SERVER`.

use std::{env, error::Error, time::Duration};

use picafija::proto::{platform_service_client::PlatformServiceClient, results_response::Kind, *};
use rusqlite::Connection;
use tonic::{Code, Request, Status, transport::Channel};
use tonic_types::StatusExt;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;
type Client = PlatformServiceClient<Channel>;

#[tokio::main]
async fn main() -> Result {
    let server = env::var("PICAFIJA_SERVER").unwrap_or("http://127.0.0.1:50051".into());
    let client = Client::new(Channel::from_shared(server)?.connect_lazy());
    let arguments: Vec<_> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["match", id, one, two] => make_match(client, id, [one, two]).await,
        ["leaderboard"] => keep_leaderboard(client).await,
        _ => Err("use `match ID USER USER` or `leaderboard`".into()),
    }
}

fn with_key<T>(message: T) -> Result<Request<T>> {
    let key = env::var("PICAFIJA_PLATFORM_KEY").map_err(|_| "set PICAFIJA_PLATFORM_KEY")?;
    let mut request = Request::new(message);
    request.metadata_mut().insert("authorization", format!("Bearer {key}").parse()?);
    Ok(request)
}

/// Safe to run again: the same id gives the same match.
async fn make_match(mut client: Client, id: &str, users: [&str; 2]) -> Result {
    let request = CreateMatchRequest {
        external_id: id.into(),
        players: users.map(|user| PlatformPlayer { id: user.into(), name: user.into() }).into(),
        rules: Some(Rules { turn_seconds: 120, secret_seconds: 600, equal_turns: true }),
        ..Default::default()
    };
    let created = client.create_match(with_key(request)?).await?.into_inner();
    for (user, seat) in users.iter().zip(created.seats) {
        println!("{user} {}", seat.join_url);
    }
    Ok(())
}

async fn keep_leaderboard(mut client: Client) -> Result {
    let mut books = Connection::open("leaderboard.db")?;
    books.execute_batch(
        "CREATE TABLE IF NOT EXISTS wins (user TEXT PRIMARY KEY, wins INTEGER);
         CREATE TABLE IF NOT EXISTS progress AS SELECT '' AS cursor",
    )?;
    loop {
        if let Err(error) = follow(&mut client, &mut books).await
            && !error.downcast_ref().is_some_and(passes_by_waiting)
        {
            return Err(error);
        }
        eprintln!("reconnecting");
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
}

/// The server's own refusals have a reason. A failure with none is the connection's.
fn passes_by_waiting(status: &Status) -> bool {
    match status.get_details_error_info() {
        Some(_) => status.code() == Code::Unavailable,
        None => status.code() != Code::Unimplemented,
    }
}

async fn follow(client: &mut Client, books: &mut Connection) -> Result {
    let after_cursor = books.query_row("SELECT cursor FROM progress", [], |row| row.get(0))?;
    let mut results =
        client.results(with_key(ResultsRequest { after_cursor })?).await?.into_inner();
    // Longer than a heartbeat's 15 s of silence means that the connection is dead.
    while let Ok(message) = tokio::time::timeout(Duration::from_secs(40), results.message()).await {
        match message? {
            Some(ResultsResponse { kind: Some(Kind::Result(result)) }) => record(books, result)?,
            Some(_) => {}
            None => break,
        }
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
