//! A bot that plays the computer: `cargo run --example bot`.

use picafija::{Code, client::Client, proto::*};

#[tokio::main]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let server = std::env::var("PICAFIJA_SERVER").unwrap_or("http://127.0.0.1:50051".into());
    let client = Client::new(&server)?;
    let request = CreateRoomRequest { computer: Level::Easy.into(), ..Default::default() };
    let room = client.create_room(request).await?.code;
    client.submit_secret(&room, "4071").await?;

    let mut possible: Vec<Code> = Code::all().collect();
    let mut turns = client.turns(&room);
    while let Some((_, turn)) = turns.next().await? {
        let guess = possible[0];
        let attempt = client.guess(&room, &guess.to_string(), turn).await?;
        possible.retain(|secret| secret.score(guess) == attempt.score());
    }
    let outcome = client.get_room(&room).await?.outcome.unwrap_or_default();
    println!("{}", if outcome.winner() == Seat::One { "I won" } else { "I lost" });
    Ok(())
}
