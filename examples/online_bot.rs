//! A bot that sits online, and takes every challenge: `cargo run --example online_bot`.

use std::env;

use picafija::client::{Bot, Client, Options};
use picafija::proto::Room;

#[tokio::main]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let server = env::var("PICAFIJA_SERVER").unwrap_or_default();
    let token = env::var("PICAFIJA_TOKEN").unwrap_or_default();
    let client = Client::with_options(&server, Options::default().token(token))?;
    let name = env::var("PICAFIJA_NAME").unwrap_or("Rusty".into());
    let bot = Bot::sign_in(&client, &name).await?.every_variant();
    let bot = bot.joining(&env::var("PICAFIJA_TOURNAMENT").unwrap_or_default());
    println!("Challenge me: {}", bot.profile_id());

    let secret = |room: &Room| room.random_code().expect("the bot knows the variant");
    // The first code that would have given each of our guesses its score.
    let guess = |room: &Room| room.possible_secrets()[0];
    Ok(bot.play(secret, guess).await.map_err(|error| error.to_string())?)
}
