//! The gRPC services: who is calling, what they ask, and how to say the answer.

mod arguments;
mod call;
mod caller;
mod error;
mod events;
mod game_service;
#[cfg(feature = "jwt")]
pub mod jwt;
mod language;
mod platform_keys;
mod platform_service;
mod results;
mod review;
mod token;
mod wire;

use std::sync::OnceLock;

pub use self::{
    caller::{Account, Callers},
    game_service::GameApi,
    platform_keys::PlatformKeys,
    platform_service::PlatformApi,
};
use crate::{actors::Rooms, game::Setup, metrics::Metrics};

/// What both services work with.
pub struct Context {
    pub rooms: Rooms,
    /// The operator's part of every new room's setup.
    pub defaults: Setup,
    pub callers: Callers,
    /// Where players find the page. It ends with a slash.
    pub public_url: OnceLock<String>,
    pub metrics: Metrics,
}
