//! Bearer tokens, and the keys that stand for players in the store.

use rand::distr::{Alphanumeric, SampleString};
use sha2::{Digest, Sha256};

use crate::{
    game::{BySeat, Id, PlayerKey, Seat},
    random::Random,
};

pub const MIN_LENGTH: usize = 32;
pub const MAX_LENGTH: usize = 128;
/// Only a token that starts like this is worth looking up as a seat's.
pub const SEAT_PREFIX: &str = "seat_";

pub fn mint(random: &Random) -> String {
    random.draw(|rng| Alphanumeric.sample_string(rng, MIN_LENGTH))
}

pub fn is_well_formed(token: &str) -> bool {
    (MIN_LENGTH..=MAX_LENGTH).contains(&token.len())
        && token.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte))
}

/// A token is long and random, so a fast hash with no salt is enough.
pub fn key(token: &str) -> PlayerKey {
    PlayerKey(Sha256::digest(token).into())
}

/// No token has a colon, so no guest can pass for an account.
pub fn account_key(account: &Id) -> PlayerKey {
    key(&format!("account:{}", account.as_str()))
}

/// Who sits in a platform's seat that has no account.
pub fn seat_key(external_id: &Id, seat: Seat) -> PlayerKey {
    let number = BySeat { one: 1, two: 2 }[seat];
    key(&format!("seat:{number}:{}", external_id.as_str()))
}
