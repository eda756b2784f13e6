//! The gRPC services. Each call identifies its caller, parses its arguments, calls one service, and
//! words the answer.

mod admin_service;
pub mod arguments;
mod call;
mod caller;
mod codes;
mod error;
mod events;
mod game_service;
mod heartbeats;
mod inbox;
#[cfg(feature = "jwt")]
pub mod jwt;
mod language;
mod platform_keys;
mod platform_service;
mod player_service;
mod puzzle_service;
mod results;
mod seek;
mod shared_keys;
mod tournaments;
pub mod wire;
mod wording;

pub use self::{
    admin_service::AdminApi,
    call::{Calls, OverGrpcWeb},
    caller::{Account, Callers},
    error::too_many_calls,
    game_service::GameApi,
    platform_keys::PlatformKeys,
    platform_service::PlatformApi,
    player_service::PlayerApi,
    puzzle_service::PuzzleApi,
    shared_keys::SharedKeys,
    tournaments::TournamentApi,
};
pub use crate::service::ClientAddress;
