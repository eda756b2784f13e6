//! The public name of a player's profile.

use std::{fmt, ops::RangeInclusive};

use super::{
    PlayerKey,
    base32::{self, ALPHABET},
};

const BYTES: usize = 10;
const BITS_PER_SYMBOL: usize = 5;
const SYMBOLS: usize = BYTES * 8 / BITS_PER_SYMBOL;

/// The first 80 bits of a player's key, shown as sixteen characters.
///
/// It needs no storing, so rooms from before there were profiles have it too. The key is a hash, so
/// it gives away no token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ProfileId([u8; BYTES]);

impl ProfileId {
    pub fn of(player: PlayerKey) -> Self {
        Self(*player.0.first_chunk().expect("a key is longer than an id"))
    }

    /// Reads an id as people copy it, just as a room's code is read.
    pub fn parse(text: &str) -> Option<Self> {
        let mut number: u128 = 0;
        for symbol in base32::read::<SYMBOLS>(text)? {
            let digit = ALPHABET.iter().position(|&known| known == symbol)?;
            number = number << BITS_PER_SYMBOL | digit as u128;
        }
        number.to_be_bytes().last_chunk().copied().map(Self)
    }

    /// The lowest and the highest key that have this id.
    pub fn keys(self) -> RangeInclusive<PlayerKey> {
        let padded_with = |byte| {
            let mut key = [byte; 32];
            key[..BYTES].copy_from_slice(&self.0);
            PlayerKey(key)
        };
        padded_with(u8::MIN)..=padded_with(u8::MAX)
    }
}

impl fmt::Display for ProfileId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = self.0.iter().fold(0, |number, &byte| number << 8 | u128::from(byte));
        (0..SYMBOLS).rev().try_for_each(|place| {
            let digit = (number >> (place * BITS_PER_SYMBOL)) as usize % ALPHABET.len();
            write!(f, "{}", char::from(ALPHABET[digit]))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Ids are public and permanent, so they depend on this value.
    #[test]
    fn the_method_is_fixed_and_an_id_is_read_as_people_copy_it() {
        let player = PlayerKey(std::array::from_fn(|place| place as u8 + 1));
        let id = ProfileId::of(player);
        assert_eq!(id.to_string(), "041061050R3GG28A");
        assert_eq!(ProfileId::parse(" o4io-6lo5 0r3g-g28a\n"), Some(id));
        assert!(id.keys().contains(&player));
        for text in ["", "041061050R3GG28", "041061050R3GG28AA", "041061050R3GG28U"] {
            assert_eq!(ProfileId::parse(text), None, "{text:?}");
        }
    }
}
