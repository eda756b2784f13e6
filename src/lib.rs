//! A durable game server for Pica y Fija, two-player Bulls and Cows.
//!
//! [`Server`] serves the game over gRPC and grpc-web, [`proto`] has the API's messages and
//! generated clients, and [`Code`] scores guesses.
//!
//! | Feature | What it adds |
//! |---|---|
//! | `cli` (default) | The `picafija` command, and all of the below. An embedder turns it off. |
//! | `jwt` | Accounts from a JWKS |
//! | `tls` | Serving TLS |

mod actors;
mod api;
mod clock;
#[cfg(any(feature = "jwt", feature = "tls"))]
mod crypto;
mod game;
mod limits;
mod metrics;
pub mod proto;
mod random;
mod server;
mod solver;
mod store;

pub use api::Account;
pub use game::{Code, CodeError, Score};
pub use server::{Error, Server, ServerBuilder, backup};
