//! What the targets in `fuzz/` check. Each function panics on an input that breaks its promise.

mod record;
mod text;

pub use self::{
    record::{Overwrite, Splice, record},
    text::{code, cursor, page_token, room_code, token},
};

/// A short, seeded run of each check, so that they keep up with the code between runs of a fuzzer.
#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

    use super::*;

    #[test]
    fn each_check_holds_on_random_input() {
        let mut rng = StdRng::seed_from_u64(0);
        let pieces = ["0", "1", "2", "34", "-", " ", "ABCD2345", "ol", "ñ", "start", "before-"];
        for _ in 0..2000 {
            let length = rng.random_range(0..8);
            let text: String = (0..length).map(|_| *pieces.choose(&mut rng).unwrap()).collect();
            [code, cursor, page_token, room_code, token].iter().for_each(|check| check(&text));

            let bytes: [u8; 2] = rng.random();
            let splice = (rng.random(), rng.random(), rng.random_range(0..3), &bytes[..]);
            record(rng.random(), &[rng.random()], &[]);
            record(rng.random(), &[], &[splice]);
        }
    }
}
