//! Codes and variants to and from the numbers that stand for them, which `record.proto` describes.

use crate::game::{Digits, Variant};

/// What each digit of a code's length adds to its number, unless the code is classic.
const LENGTH_UNIT: u32 = 1_000_000;

pub fn encode_code(code: Digits) -> u32 {
    let number = code.iter().fold(0, |number, digit| number * 10 + u32::from(digit));
    match Variant::CLASSIC.check(code) {
        Ok(()) => number,
        Err(_) => code.length() as u32 * LENGTH_UNIT + number,
    }
}

pub fn decode_code(stored: u32) -> Option<Digits> {
    let length = match stored / LENGTH_UNIT {
        0 => Variant::CLASSIC.length(),
        length => length,
    };
    let digit_at = |place| Some((stored / 10_u32.checked_pow(place)? % 10) as u8);
    let digits: Vec<u8> = (0..length).rev().map(digit_at).collect::<Option<_>>()?;
    // Each code has one number, so any other is damage.
    Digits::new(&digits).filter(|&code| encode_code(code) == stored)
}

pub fn encode_variant(variant: Variant) -> u32 {
    match variant {
        Variant::CLASSIC => 0,
        _ => variant.length() * 1000 + variant.digit_count() * 10 + u32::from(variant.repeats()),
    }
}

pub fn decode_variant(stored: u32) -> Option<Variant> {
    if stored == 0 {
        return Some(Variant::CLASSIC);
    }
    let variant = Variant::new(stored / 1000, stored / 10 % 100, stored % 10 == 1).ok();
    variant.filter(|&variant| encode_variant(variant) == stored)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::{code, variants::all_variants};

    #[test]
    fn codes_that_differ_only_in_length_have_numbers_of_their_own() {
        for (text, stored) in [
            ("0123", 123),
            ("123", 3_000_123),
            ("012", 3_000_012),
            ("0012", 4_000_012),
            ("00012", 5_000_012),
            ("000000", 6_000_000),
            ("999999", 6_999_999),
        ] {
            assert_eq!(encode_code(code(text)), stored);
            assert_eq!(decode_code(stored), Some(code(text)));
        }
        for damaged in [12, 1123, 51_234, 2_000_012, 3_001_234, 4_001_234, 7_000_000, u32::MAX] {
            assert_eq!(decode_code(damaged), None, "{damaged}");
        }
    }

    #[test]
    fn each_variant_has_one_number() {
        assert_eq!([Variant::CLASSIC, Variant::MASTERMIND].map(encode_variant), [0, 4061]);
        for variant in all_variants() {
            assert_eq!(decode_variant(encode_variant(variant)), Some(variant));
        }
        assert_eq!((0..100_000).filter_map(decode_variant).count(), all_variants().count());
    }
}
