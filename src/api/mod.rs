//! The gRPC services: who is calling, what they ask, and how to say the answer.

mod arguments;
mod caller;
mod error;
mod events;
mod game_service;
mod language;
mod review;
mod wire;

pub use game_service::GameApi;
