//! The gRPC services. Each call identifies its caller, parses its arguments, calls one service, and
//! words the answer.

pub mod arguments;
mod call;
mod caller;
mod error;
mod events;
mod game_service;
mod heartbeats;
#[cfg(feature = "jwt")]
pub mod jwt;
mod language;
mod platform_keys;
mod platform_service;
mod results;
mod shared_keys;
pub mod wire;
mod wording;

pub use self::{
    call::{Calls, OverGrpcWeb},
    caller::{Account, Callers},
    error::too_many_calls,
    game_service::GameApi,
    platform_keys::PlatformKeys,
    platform_service::PlatformApi,
    shared_keys::SharedKeys,
};
pub use crate::service::ClientAddress;
