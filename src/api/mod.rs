//! The gRPC services: who is calling, what they ask, and how to say the answer.

mod admission;
pub mod arguments;
mod call;
mod caller;
mod costly;
mod error;
mod events;
mod game_service;
#[cfg(feature = "jwt")]
pub mod jwt;
mod language;
mod platform_keys;
mod platform_service;
mod rate_limit;
mod results;
mod review;
pub mod token;
pub mod wire;

use std::sync::OnceLock;

pub use self::{
    caller::{Account, Callers},
    error::too_many_calls,
    game_service::GameApi,
    platform_keys::PlatformKeys,
    platform_service::PlatformApi,
    rate_limit::{ClientAddress, RateLimit},
};
use crate::{actors::Rooms, game::Setup, metrics::Metrics};

/// What both services work with.
pub struct Context {
    pub rooms: Rooms,
    /// The operator's part of every new room's setup.
    pub defaults: Setup,
    pub callers: Callers,
    pub rate_limit: RateLimit,
    /// Where players find the page. It ends with a slash.
    pub public_url: OnceLock<String>,
    pub metrics: Metrics,
}
