//! A durable game server for Pica y Fija, two-player Bulls and Cows.
//!
//! [`Server`] serves the game over gRPC, grpc-web, JSON and WebSockets, [`client`] plays it,
//! [`proto`] has the API's messages, and [`Code`] scores guesses, or [`Digits`] in any variant.
//!
//! | Feature | What it adds |
//! |---|---|
//! | `cli` (default) | The `picafija` command, and all of the below but `otel`. An embedder turns it off. |
//! | `jwt` | Accounts from an identity provider |
//! | `otel` (default) | A trace of each call, for OpenTelemetry |
//! | `postgres` | PostgreSQL as the database |
//! | `tls` | TLS, for the server and the client |
//! | `webhooks` | Posting each result to a URL |
//!
//! # A tour of the source
//!
//! Each folder uses only those below it. `docs/architecture.md` follows one guess through them all.
//!
//! | Folder | Its job |
//! |---|---|
//! | `server` | The wiring: listener, TLS, routes, the page, health and shutdown |
//! | `api` | The transports: it parses a request, identifies the caller, calls one service and words the answer |
//! | `service` | What a player, a platform or an operator can do, in the game's own types |
//! | `actors` | The rooms in memory and their actors, the matchmaker, inboxes, and what happens with nobody calling, such as timeouts and ratings |
//! | `store` | Rows in and out, on SQLite or PostgreSQL |
//! | `game`, `solver` | The rules of play, pairing and rating, and the computer. They do no I/O, and are handed the time. |
//!
//! Beside them, `client` is this crate's client, `cli` is the command, and `simulator` tests whole
//! clusters from a seed.

mod actors;
mod api;
mod batcher;
pub mod client;
mod clock;
#[cfg(any(feature = "jwt", feature = "postgres", feature = "tls", feature = "webhooks"))]
mod crypto;
#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzz;
mod game;
#[cfg(any(feature = "jwt", feature = "webhooks"))]
mod http_client;
mod limits;
mod metrics;
mod patience;
#[cfg(any(feature = "postgres", feature = "tls"))]
mod pem;
pub mod proto;
mod random;
mod rate_limit;
mod server;
mod service;
#[cfg(test)]
mod simulator;
mod solver;
mod store;
mod tally;
mod typed;

pub use api::Account;
#[cfg(feature = "jwt")]
pub use api::jwt::Jwt;
pub use game::{Code, CodeError, Digits, DigitsError, Flaw, Score};
#[cfg(feature = "postgres")]
pub use server::migrate;
pub use server::{Error, ErrorKind, Reloader, Server, ServerBuilder, backup, restore};
