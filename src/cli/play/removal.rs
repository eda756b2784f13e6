//! Finding out that a player was banned or erased. Their match shows it only as a resignation.

use std::time::Duration;

use picafija::client::{self, Client};
use tokio::time::timeout;

/// How long the game waits to be told, before it takes the match at its word.
const PATIENCE: Duration = Duration::from_secs(3);

/// Why a player can no longer play.
#[derive(Clone, Copy)]
pub enum Removal {
    Banned,
    Erased,
}

impl Removal {
    /// What became of a profile. `onlooker` has no token, since erasing may have revoked it.
    pub async fn of(onlooker: &Client, profile_id: &str) -> Option<Self> {
        // A server of version 0.1.0 has no profiles.
        if profile_id.is_empty() {
            return None;
        }
        match timeout(PATIENCE, onlooker.get_profile(profile_id)).await.ok()? {
            Ok(profile) => profile.banned.then_some(Self::Banned),
            Err(error) => (error.reason() == Some("PROFILE_NOT_FOUND")).then_some(Self::Erased),
        }
    }

    /// Whether a removal could be behind the refusal of a move.
    pub fn could_explain(refusal: &client::Error) -> bool {
        matches!(
            refusal.reason(),
            Some("TOKEN_INVALID" | "NOT_A_PLAYER" | "BANNED" | "REMATCH_UNAVAILABLE")
        )
    }
}
