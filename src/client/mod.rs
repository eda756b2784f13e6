//! A client that keeps its token, retries what is safe, and resumes its streams.
//!
//! Its moves and subscriptions share one `Play` stream. Where the server has none, each is a call of
//! its own.
//!
//! ```
//! use picafija::{client::Client, proto::*};
//!
//! # #[tokio::main] async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! # let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
//! # let url = format!("http://{}", listener.local_addr()?);
//! # let server = picafija::Server::builder().database(":memory:").open().await?;
//! # tokio::spawn(server.serve(listener, std::future::pending()));
//! let ana = Client::new(&url)?;
//! let room = ana.create_room(CreateRoomRequest::default()).await?;
//! let refusal = ana.submit_secret(&room.code, "1123").await.unwrap_err();
//! assert_eq!(refusal.reason(), Some("CODE_REPEATED_DIGIT"));
//! # Ok(()) }
//! ```

mod admin;
mod bot;
mod error;
mod events;
mod game;
mod inbox;
mod link;
mod platform;
mod play;
mod players;
mod puzzles;
mod resume;
mod retry;
mod room;
mod seek;
mod server_url;
mod session;
mod tournaments;
mod variant;

pub use self::{
    bot::Bot,
    error::{Error, Result},
    events::Update,
    game::Client,
    inbox::InboxUpdate,
    link::Options,
    platform::Platform,
    resume::Resuming,
    seek::{Seek, SeekUpdate},
};
