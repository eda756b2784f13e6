//! The gRPC services. Each call identifies its caller, parses its arguments, calls one service, and
//! words the answer. [`connect`] lets plain HTTP call them, `play` carries many calls on one stream,
//! and `webhook` posts results.

mod admin_service;
pub mod arguments;
mod call;
mod caller;
mod codec;
mod codes;
pub mod connect;
mod descriptors;
mod error;
mod events;
mod field_errors;
mod game_service;
mod heartbeats;
mod inbox;
#[cfg(feature = "jwt")]
pub mod jwt;
mod language;
pub mod open_calls;
pub mod openapi;
mod platform_keys;
mod platform_service;
mod play;
mod player_service;
mod puzzle_service;
mod results;
mod seek;
mod shared_keys;
mod status;
mod tournaments;
mod trace;
pub mod unreadable;
#[cfg(feature = "webhooks")]
pub mod webhook;
pub mod wire;
mod wording;

pub use self::{
    admin_service::AdminApi,
    call::{Calls, FromBrowser},
    caller::{Account, Callers},
    error::too_many_calls,
    game_service::GameApi,
    platform_keys::PlatformKeys,
    platform_service::PlatformApi,
    play::PlayApi,
    player_service::PlayerApi,
    puzzle_service::PuzzleApi,
    shared_keys::SharedKeys,
    tournaments::TournamentApi,
};
pub use crate::service::ClientAddress;
