//! Challenges: how many a player may be sent that they have not accepted.

use std::time::Duration;

use super::{PlayerKey, Profile, Time};

/// How long a challenge that was declined or withdrawn goes on counting, from when it was sent.
const MEMORY: Duration = Duration::from_secs(60 * 60);
/// The most that count from one challenger.
pub const CHALLENGES_FROM_ONE: usize = 5;
/// The most that count from everyone together. Anyone can become a new guest, so a bound on each
/// challenger is not enough.
pub const CHALLENGES_FROM_ALL: usize = 50;

/// A challenge that has not been accepted.
#[derive(Clone, Copy, Debug)]
pub struct Challenge {
    pub challenger: PlayerKey,
    pub sent_at: Time,
    /// Whether it still waits for an answer.
    pub is_waiting: bool,
}

/// Why a player cannot be challenged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeRefusal {
    TakesNone,
    HasTooMany,
}

impl Profile {
    /// Whether `challenger` may send this player one more, after the `earlier` ones from everyone.
    pub fn admit_challenge(
        &self,
        challenger: PlayerKey,
        earlier: &[Challenge],
        now: Time,
    ) -> Result<(), ChallengeRefusal> {
        if !self.takes_challenges || self.is_barred() {
            return Err(ChallengeRefusal::TakesNone);
        }
        let counted = earlier.iter().filter(|it| it.is_waiting || now < it.sent_at + MEMORY);
        let from_challenger = counted.clone().filter(|it| it.challenger == challenger);
        if counted.count() >= CHALLENGES_FROM_ALL || from_challenger.count() >= CHALLENGES_FROM_ONE
        {
            return Err(ChallengeRefusal::HasTooMany);
        }
        Ok(())
    }
}
