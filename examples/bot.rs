//! A bot that plays the computer: `cargo run --example bot`.

use picafija::{Code, client::Client, proto::*};

#[tokio::main]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let server = std::env::var("PICAFIJA_SERVER").unwrap_or("http://127.0.0.1:50051".into());
    let client = Client::new(&server)?;
    let request = CreateRoomRequest { computer: Level::Easy.into(), ..Default::default() };
    let room = client.create_room(request).await?.code;
    client.submit_secret(&room, "4071").await?;

    let mut turns = client.turns(&room);
    while let Some((now, turn)) = turns.next().await? {
        let own: Vec<_> = now.attempts.iter().filter(|made| made.seat == now.your_seat).collect();
        let guess = Code::all().find(|&secret| own.iter().all(|made| fits(secret, made)));
        let guess = guess.ok_or("no secret fits the scores")?.to_string();
        if let Err(error) = client.guess(&room, &guess, turn).await {
            // The turn ran out, the opponent resigned, or the server was restored. `turns` goes on.
            let turn_is_gone = ["MATCH_OVER", "NOT_YOUR_TURN", "WRONG_TURN_NUMBER"];
            if !turn_is_gone.contains(&error.reason().unwrap_or_default()) {
                return Err(error.into());
            }
        }
    }
    let outcome = client.get_room(&room).await?.outcome.unwrap_or_default();
    println!("{}", if outcome.winner() == Seat::One { "I won" } else { "I lost" });
    Ok(())
}

fn fits(secret: Code, attempt: &Attempt) -> bool {
    attempt.guess.parse().is_ok_and(|guess| secret.score(guess) == attempt.score())
}
