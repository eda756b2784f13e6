//! A durable game server for Pica y Fija, two-player Bulls and Cows.
//!
//! [`Server`] serves the game over gRPC and grpc-web, [`proto`] has the API's messages and
//! generated clients, and [`Code`] scores guesses.

mod actors;
mod api;
mod clock;
mod game;
mod limits;
pub mod proto;
mod random;
mod server;
mod solver;
mod store;

pub use game::{Code, CodeError, Score};
pub use server::{Server, ServerBuilder, StartError};
