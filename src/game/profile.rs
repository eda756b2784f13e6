//! What is kept of a player from match to match.

use super::{Id, Name, Nameplate, Player, PlayerKey, ProfileId, Rating, Time, Verdict};

/// A player's settings, eligibility, rating and record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    pub key: PlayerKey,
    pub name: Name,
    pub is_bot: bool,
    /// Whether they have asked for a seat as a bot, after which they stay one.
    pub has_played_as_bot: bool,
    pub takes_challenges: bool,
    pub eligibility: Eligibility,
    /// When to go through a banned or erased player's rooms for the last time. `None` once done.
    pub sweep_at: Option<Time>,
    pub rating: Rating,
    /// Whether they are on a leaderboard.
    pub is_ranked: bool,
    pub record: Record,
}

/// Whether a player may take a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Eligibility {
    Welcome,
    Banned,
    /// The profile is blank, and no token leads to it any more.
    Erased {
        /// The player who has inherited its ban, if it had one.
        ban_passed_to: Option<PlayerKey>,
    },
}

/// How a player's matches have ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Profile {
    /// The profile that a player starts with.
    pub fn new(key: PlayerKey) -> Self {
        Self {
            key,
            name: Name::default(),
            is_bot: false,
            has_played_as_bot: false,
            takes_challenges: true,
            eligibility: Eligibility::Welcome,
            sweep_at: None,
            rating: Rating::NEW,
            is_ranked: false,
            record: Record::default(),
        }
    }

    pub fn id(&self) -> ProfileId {
        ProfileId::of(self.key)
    }

    pub fn is_erased(&self) -> bool {
        matches!(self.eligibility, Eligibility::Erased { .. })
    }

    /// Whether they are kept from every seat.
    pub fn is_barred(&self) -> bool {
        self.eligibility != Eligibility::Welcome
    }

    /// Whether they belong on a leaderboard.
    pub fn deserves_a_rank(&self, now: Time) -> bool {
        !self.is_barred() && self.rating.ranked_until().is_some_and(|until| now < until)
    }

    /// The player as they sit down, under `name` or else under their profile's.
    pub fn seated(&self, name: Name, account: Option<Id>) -> Player {
        let nameplate = Nameplate {
            name: name.or(self.name.clone()),
            computer: None,
            account,
            is_bot: self.is_bot,
            rating: Some(self.rating.points()),
        };
        Player { key: self.key, nameplate }
    }
}

impl Record {
    pub fn add(&mut self, verdict: Verdict) {
        let count = match verdict {
            Verdict::Won => &mut self.wins,
            Verdict::Drew => &mut self.draws,
            Verdict::Lost => &mut self.losses,
        };
        *count = count.saturating_add(1);
    }
}
