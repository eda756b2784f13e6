//! A durable game server for Pica y Fija, two-player Bulls and Cows.
//!
//! [`Server`] serves the game over gRPC and grpc-web, [`client`] plays it, [`proto`] has the API's
//! messages, and [`Code`] scores guesses.
//!
//! | Feature | What it adds |
//! |---|---|
//! | `cli` (default) | The `picafija` command, and all of the below. An embedder turns it off. |
//! | `jwt` | Accounts from a JWKS |
//! | `postgres` | PostgreSQL as the database |
//! | `tls` | TLS, for the server and the client |

mod actors;
mod api;
pub mod client;
mod clock;
#[cfg(any(feature = "jwt", feature = "postgres", feature = "tls"))]
mod crypto;
#[cfg(fuzzing)]
#[doc(hidden)]
pub mod fuzz;
mod game;
mod limits;
mod metrics;
pub mod proto;
mod random;
mod server;
#[cfg(test)]
mod simulator;
mod solver;
mod store;
mod tally;

pub use api::Account;
pub use game::{Code, CodeError, Score};
#[cfg(feature = "postgres")]
pub use server::migrate;
pub use server::{Error, Server, ServerBuilder, backup};
