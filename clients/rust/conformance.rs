//! The scenario that every client plays for `tests/binary/clients.rs`.

use picafija::{
    client::{Client, Update},
    proto::{event::Kind, *},
};

#[tokio::main]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let client = Client::new(&arguments.next().ok_or("use: conformance URL [ROOM]")?)?;
    let mut room = match arguments.next() {
        Some(room) => client.join_room(&room, "Rust").await?,
        None => client.create_room(CreateRoomRequest::default()).await?,
    };
    let code = room.code.clone();
    println!("room {code}");
    let refusal = client.submit_secret(&code, "1123").await.err().ok_or("it was accepted")?;
    println!("refused {}", refusal.reason().unwrap_or_default());
    client
        .submit_secret(&code, if room.your_seat() == Seat::One { "1234" } else { "5678" })
        .await?;

    let mut events = client.events(EventsRequest {
        room_code: code.clone(),
        after_seq: Some(0),
        history: room.history.clone(),
        ..Default::default()
    });
    while let Some(update) = events.next().await? {
        room.apply(&update);
        let Update::Event(event) = update else { continue };
        println!("event {}", event.seq);
        if let Some(Kind::MatchEnded(ended)) = event.kind {
            println!("winner {}", ended.outcome.unwrap_or_default().winner);
        } else if let Some(turn) = room.own_turn() {
            let guess = std::io::stdin().lines().next().ok_or("no guess")??;
            client.guess(&code, &guess, turn).await?;
        }
    }
    Ok(())
}
