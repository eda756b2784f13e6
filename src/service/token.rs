//! Bearer tokens, and the keys that stand for players in the store.

use rand::distr::{Alphanumeric, SampleString};
use sha2::{Digest, Sha256};

use crate::{
    game::{BySeat, Id, PlayerKey, Seat},
    random::Random,
    store::TokenHash,
};

/// The shortest token, in characters. A minted one has this many.
pub const MIN_LENGTH: usize = 32;
/// The longest token, in characters.
pub const MAX_LENGTH: usize = 128;
/// How a seat's token begins. No other token is looked up in the store.
pub const SEAT_PREFIX: &str = "seat_";

pub fn mint(random: &Random) -> String {
    random.draw(|rng| Alphanumeric.sample_string(rng, MIN_LENGTH))
}

pub fn is_well_formed(token: &str) -> bool {
    (MIN_LENGTH..=MAX_LENGTH).contains(&token.len())
        && token.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte))
}

/// What is kept of a token. A token is long and random, so a fast hash with no salt is enough.
pub fn hash(token: &str) -> TokenHash {
    TokenHash(Sha256::digest(token).into())
}

/// The player that a guest's token stands for.
pub fn guest_key(token: &str) -> PlayerKey {
    PlayerKey(hash(token).0)
}

/// The player that an account stands for. No token has a colon, so no guest can pass for one.
pub fn account_key(account: &Id) -> PlayerKey {
    guest_key(&format!("account:{}", account.as_str()))
}

/// The player in a platform's seat that has no account.
pub fn seat_key(external_id: &Id, seat: Seat) -> PlayerKey {
    let number = BySeat { one: 1, two: 2 }[seat];
    guest_key(&format!("seat:{number}:{}", external_id.as_str()))
}
