//! A bot that sits online, and takes every challenge: `cargo run --example online_bot`.

use std::env;

use picafija::client::{Bot, Client, Options};
use picafija::{Code, proto::Room};

#[tokio::main]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let server = env::var("PICAFIJA_SERVER").unwrap_or_default();
    let token = env::var("PICAFIJA_TOKEN").unwrap_or_default();
    let client = Client::with_options(&server, Options::default().token(token))?;
    let bot = Bot::sign_in(&client, "Rusty").await?;
    println!("Challenge me: {}", bot.profile_id());
    Ok(bot.play(|_| "4071", guess).await.map_err(|error| error.to_string())?)
}

/// The first code that would have given each of our guesses its score.
fn guess(room: &Room) -> Code {
    let own = room.attempts.iter().filter(|made| made.seat == room.your_seat);
    let clues: Vec<_> = own.map(|made| (made.guess.parse().unwrap(), made.score())).collect();
    let fits = |secret: &Code| clues.iter().all(|&(guess, score)| secret.score(guess) == score);
    Code::all().find(fits).expect("the opponent's secret fits")
}
