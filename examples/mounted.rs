//! The game inside a tonic server of your own, under your own sessions:
//! `cargo run --example mounted`.

use std::error::Error;

use picafija::{Account, Server};
use tokio::signal::ctrl_c;
use tonic::{
    Request, Status, service::interceptor::InterceptedService, transport::server::TcpIncoming,
};

/// Stands for however your platform knows its users.
const SESSIONS: [(&str, &str); 2] = [("session-1", "ana"), ("session-2", "beto")];

fn identify(mut request: Request<()>) -> Result<Request<()>, Status> {
    let sent = request.metadata().get("x-session");
    let user = SESSIONS.iter().find(|(session, _)| sent.is_some_and(|sent| sent == session));
    let account = user.and_then(|(_, user)| Account::new(user));
    request.extensions_mut().insert(account.ok_or(Status::unauthenticated("Sign in first."))?);
    Ok(request)
}

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let picafija = Server::builder().database("mounted.db").no_guests().open().await?;
    let game = InterceptedService::new(picafija.game_service(), identify);
    let play = InterceptedService::new(picafija.play_service(), identify);
    let players = InterceptedService::new(picafija.player_service(), identify);
    let puzzles = InterceptedService::new(picafija.puzzle_service(), identify);
    let tournaments = InterceptedService::new(picafija.tournament_service(), identify);

    let incoming = TcpIncoming::bind("127.0.0.1:0".parse()?)?.with_nodelay(Some(true));
    println!("the game is mounted at http://{}", incoming.local_addr()?);
    let shutdown = async {
        _ = ctrl_c().await;
        picafija.shut_down().await;
    };
    // Your own services go beside these.
    let router = tonic::transport::Server::builder()
        .add_service(game)
        .add_service(play)
        .add_service(players)
        .add_service(puzzles)
        .add_service(tournaments);
    Ok(router.serve_with_incoming_shutdown(incoming, shutdown).await?)
}
