//! The people and programs who sit in rooms, and the ids that they go by.

use super::{Level, Name, ProfileId, Seat};

/// Someone who holds a seat, or asks for one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub key: PlayerKey,
    pub nameplate: Nameplate,
}

/// What a room shows of a player, as it was when they sat down.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Nameplate {
    pub name: Name,
    pub computer: Option<Level>,
    pub account: Option<Id>,
    pub is_bot: bool,
    /// In whole points. `None` if they have been erased, or sat down before there were ratings.
    pub rating: Option<i32>,
}

/// Who holds a seat. It is a hash, so whoever reads the store cannot play as them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerKey(pub [u8; 32]);

impl PlayerKey {
    /// The key that is left in a seat whose player has been erased. No token hashes to it.
    pub fn erased(seat: Seat) -> Self {
        match seat {
            Seat::One => Self([0xfe; 32]),
            Seat::Two => Self([0xff; 32]),
        }
    }

    pub fn is_erased(self) -> bool {
        Seat::BOTH.map(Self::erased).contains(&self)
    }

    /// Whether it stands for a person or a bot, and not for the computer or an erased player.
    pub fn has_profile(self) -> bool {
        self != Self::COMPUTER && !self.is_erased()
    }

    /// The id of the player's profile, if they have one.
    pub fn profile_id(self) -> Option<ProfileId> {
        self.has_profile().then(|| ProfileId::of(self))
    }
}

impl Player {
    /// What is left in a seat whose player has been erased.
    pub fn erased(seat: Seat) -> Self {
        Self { key: PlayerKey::erased(seat), nameplate: Nameplate::default() }
    }
}

/// A caller's own name for an account, a match or a request. It is compared exactly, so it is not trimmed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Id(Box<str>);

impl Id {
    /// OpenID Connect's limit on a subject.
    pub const MAX_BYTES: usize = 255;

    pub fn new(text: &str) -> Option<Self> {
        let valid = (1..=Self::MAX_BYTES).contains(&text.len()) && !text.contains(char::is_control);
        valid.then(|| Self(text.into()))
    }

    /// An id that was accepted once. Today's rules for input do not apply to it.
    pub fn from_stored(text: String) -> Self {
        Self(text.into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
