//! Bearer tokens, and the hashes by which the store knows whom they stand for.

use rand::distr::{Alphanumeric, SampleString};
use sha2::{Digest, Sha256};

use crate::{
    game::{BySeat, Id, Seat},
    random::Random,
    store::TokenHash,
};

/// The shortest token, in characters. A minted one has this many.
pub const MIN_LENGTH: usize = 32;
/// The longest token, in characters.
pub const MAX_LENGTH: usize = 128;
/// How a seat's token begins. No other token is looked for among the seats.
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

/// What an account is looked up by. No token has a colon, so no guest can pass for one.
pub fn account_hash(account: &Id) -> TokenHash {
    hash(&format!("account:{}", account.as_str()))
}

/// What the player in a platform's seat is looked up by, if they have no account.
pub fn seat_hash(external_id: &Id, seat: Seat) -> TokenHash {
    let number = BySeat { one: 1, two: 2 }[seat];
    hash(&format!("seat:{number}:{}", external_id.as_str()))
}
