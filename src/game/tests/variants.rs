//! Every variant's codes and scores, and a match in one.

use std::collections::BTreeMap;

use rand::{SeedableRng, rngs::StdRng};

use super::*;

pub fn all_variants() -> impl Iterator<Item = Variant> {
    let shapes = Variant::LENGTHS
        .flat_map(|length| Variant::DIGIT_COUNTS.map(move |digit_count| (length, digit_count)));
    shapes
        .flat_map(|(length, digit_count)| {
            [false, true].map(|repeats| Variant::new(length, digit_count, repeats).ok())
        })
        .flatten()
}

/// Scores as a person would: the fijas are struck out, and then each pica in turn.
fn naive_score(secret: &str, guess: &str) -> Score {
    let misses = secret.chars().zip(guess.chars()).filter(|(own, guessed)| own != guessed);
    let (mut left, guessed): (Vec<_>, Vec<_>) = misses.unzip();
    let fijas = (secret.len() - left.len()) as u8;
    let mut picas = 0;
    for digit in guessed {
        if let Some(place) = left.iter().position(|&own| own == digit) {
            left.remove(place);
            picas += 1;
        }
    }
    Score { fijas, picas }
}

#[test]
fn every_variant_scores_as_a_naive_scorer_does() {
    let mut rng = StdRng::seed_from_u64(1);
    assert_eq!(all_variants().count(), 53);
    for variant in all_variants() {
        for _ in 0..1000 {
            let [secret, guess] = [(); 2].map(|()| variant.random_code(&mut rng));
            let (secrets_text, guesses_text) = (secret.to_string(), guess.to_string());
            assert_eq!(variant.read(&secrets_text), Ok(secret));
            let score = secret.score(guess);
            assert_eq!(score, naive_score(&secrets_text, &guesses_text), "{secret} {guess}");
            assert_eq!(guess.is_solved_by(score), secret == guess);
            assert_eq!(secret.cmp(&guess), secrets_text.cmp(&guesses_text));
        }
    }
}

#[test]
fn a_repeated_digit_is_answered_once() {
    assert_eq!(code("1122").score(code("1213")), Score { fijas: 1, picas: 2 });
    assert_eq!(code("1234").score(code("1111")), Score { fijas: 1, picas: 0 });
    assert_eq!(code("999999").score(code("999999")), Score { fijas: 6, picas: 0 });
}

#[test]
fn a_guess_splits_the_secrets_into_classes_of_the_known_sizes() {
    for (variant, guess, expected) in [
        (Variant::THREE_DIGITS, "907", "210 252 63 2 / 126 42 3 / 21 / 1"),
        (
            Variant::new(5, 10, false).unwrap(),
            "40718",
            "120 2400 7800 6400 1325 44 / 600 3600 4200 1100 45 / 600 1200 450 20 / 200 100 10 / 25 / 1",
        ),
        (Variant::MASTERMIND, "1122", "256 256 96 16 1 / 256 208 36 / 114 32 4 / 20 / 1"),
    ] {
        let mut classes = BTreeMap::<u8, BTreeMap<u8, u32>>::new();
        for secret in variant.codes() {
            let Score { fijas, picas } = secret.score(code(guess));
            *classes.entry(fijas).or_default().entry(picas).or_default() += 1;
        }
        let group = |sizes: &BTreeMap<u8, u32>| {
            sizes.values().map(u32::to_string).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(classes.values().map(group).collect::<Vec<_>>().join(" / "), expected);
    }
}

#[test]
fn the_possible_secrets_are_the_codes_that_fit_each_clue() {
    let mut rng = StdRng::seed_from_u64(2);
    for variant in all_variants() {
        let mut fitting = variant.codes();
        assert_eq!(fitting.len() as u32, variant.code_count(), "{variant:?}");
        assert!(fitting.is_sorted_by(|lower, higher| lower < higher));

        let secret = variant.random_code(&mut rng);
        let mut clues = Vec::new();
        for _ in 0..3 {
            let guess = variant.random_code(&mut rng);
            clues.push(Clue { guess, score: secret.score(guess) });
            fitting.retain(|other| other.score(guess) == secret.score(guess));
        }
        assert_eq!(variant.possible(&clues), fitting, "{variant:?}");
    }
}

#[test]
fn a_random_code_may_be_any() {
    let mut rng = StdRng::seed_from_u64(3);
    let variant = Variant::new(3, 4, false).unwrap();
    let mut draws = BTreeMap::<_, u32>::new();
    for _ in 0..24_000 {
        *draws.entry(variant.random_code(&mut rng)).or_default() += 1;
    }
    assert!(draws.keys().eq(&variant.codes()));
    assert!(draws.values().all(|count| (880..1120).contains(count)), "{draws:?}");
}

#[test]
fn names_the_first_flaw_of_a_code() {
    for (variant, text, flaw) in [
        (Variant::THREE_DIGITS, "0123", Flaw::WrongLength),
        (Variant::THREE_DIGITS, "１２３", Flaw::NotDigits),
        (Variant::THREE_DIGITS, "010", Flaw::RepeatedDigit),
        (Variant::NO_ZERO, "1100", Flaw::DigitOutOfRange),
        (Variant::MASTERMIND, "1127", Flaw::DigitOutOfRange),
        (Variant::MASTERMIND, "77a7", Flaw::NotDigits),
    ] {
        assert_eq!(variant.read(text), Err(Misfit { flaw, wanted: variant }), "{text}");
    }
}

#[test]
fn a_match_takes_only_its_own_codes_and_ends_when_all_of_one_is_guessed() {
    let wanted = Variant::new(5, 6, true).unwrap();
    let mut board = Board::choosing(in_variant(wanted, setup(0, 0, false)));
    let misfit = |flaw| Err(Refusal::Misfit(Misfit { flaw, wanted }));
    assert_eq!(board.play(ANA, secret("1234")), misfit(Flaw::WrongLength));
    assert_eq!(board.play(STRANGER, guess("11117", None)), misfit(Flaw::DigitOutOfRange));

    board.play(ANA, secret("11223")).unwrap();
    board.play(BETO, secret("66665")).unwrap();
    board.guess(ANA, "66666");
    assert_eq!(board.ending(), None, "four fijas of five");
    board.guess(BETO, "11223");
    assert_eq!(board.ending(), Some((EndReason::Solved, Some(Seat::Two))));
    assert_eq!(board.game.next_in_series().0.rules.variant, wanted);
}

#[test]
fn a_secret_does_not_print() {
    assert_eq!(format!("{:?}", Secret::new(code("1234"))), "Secret(..)");
}
