use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::game::{
    Rating, Score,
    tests::{code, variants::all_variants},
};

const CLASSIC: Variant = Variant::CLASSIC;

/// How many guesses each secret takes. Secrets that score alike share the walk that far.
fn lengths(variant: Variant, level: Level, seed: u64) -> BTreeMap<Digits, usize> {
    let mut lengths = BTreeMap::new();
    let mut pending = vec![(Vec::<Clue>::new(), variant.codes())];
    while let Some((clues, secrets)) = pending.pop() {
        let guess = next_guess(variant, level, seed, &clues);
        assert!(clues.iter().all(|clue| clue.guess != guess), "{level:?} repeats {guess}");
        for (score, part) in split(&secrets, guess) {
            if guess.is_solved_by(score) {
                lengths.insert(guess, clues.len() + 1);
            } else {
                pending.push(([&clues[..], &[Clue { guess, score }]].concat(), part));
            }
        }
    }
    assert_eq!(lengths.len() as u32, variant.code_count());
    lengths
}

fn split(secrets: &[Digits], guess: Digits) -> BTreeMap<Score, Vec<Digits>> {
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    for &secret in secrets {
        parts.entry(secret.score(guess)).or_default().push(secret);
    }
    parts
}

fn clues(secret: &str, guesses: &[&str]) -> Vec<Clue> {
    let clue = |guess| Clue { guess, score: code(secret).score(guess) };
    guesses.iter().map(|guess| clue(code(guess))).collect()
}

#[test]
fn perfect_is_optimal_and_each_seed_has_its_own_slow_secrets() {
    let [ours, theirs] = [1, u64::MAX].map(|seed| {
        let lengths = lengths(CLASSIC, Level::Perfect, seed);
        assert_eq!(lengths.values().sum::<usize>(), 26_274);
        assert_eq!(lengths.values().max(), Some(&7));
        lengths.into_iter().filter(|&(_, length)| length == 7).collect::<BTreeSet<_>>()
    });
    assert!(ours.intersection(&theirs).count() < ours.len() / 4);
}

#[test]
fn the_other_levels_average_what_they_should() {
    for (level, expected) in
        [(Level::Easy, 8.5..9.5), (Level::Medium, 6.2..6.8), (Level::Hard, 5.4..5.6)]
    {
        let lengths = lengths(CLASSIC, level, 1);
        let average = lengths.values().sum::<usize>() as f64 / 5040.0;
        let worst = *lengths.values().max().unwrap();
        println!("{level:?}: {average:.2} on average, at most {worst}");
        assert!(expected.contains(&average), "{level:?} averages {average}");
        assert!(worst <= 50, "{level:?} takes {worst}");
    }
}

/// Under equal turns, whoever needs fewer guesses wins, so two levels' lengths give their score.
#[test]
fn the_levels_ratings_are_those_that_their_results_against_each_other_give() {
    let shares = Level::ALL.map(|level| {
        let mut shares = BTreeMap::<usize, f64>::new();
        for length in lengths(CLASSIC, level, 1).into_values() {
            *shares.entry(length).or_default() += 1.0 / 5040.0;
        }
        shares
    });
    let score = |own: usize, other: usize| -> f64 {
        let against = |length: usize| -> f64 {
            let slower: f64 = shares[other].range(length + 1..).map(|(_, share)| share).sum();
            slower + shares[other].get(&length).unwrap_or(&0.0) / 2.0
        };
        shares[own].iter().map(|(&length, share)| share * against(length)).sum()
    };

    // Each rating moves until it predicts the level's total against all four.
    let mut ratings = [0.0_f64; 4];
    for own in (0..4).cycle().take(1000) {
        let predicted =
            |other: usize| 1.0 / (1.0 + 10_f64.powf((ratings[other] - ratings[own]) / 400.0));
        let surprise: f64 = (0..4).map(|other| score(own, other) - predicted(other)).sum();
        ratings[own] += 100.0 * surprise;
    }
    for (own, level) in Level::ALL.into_iter().enumerate() {
        println!("{level:?} scores {:.3?}", [0, 1, 2, 3].map(|other| score(own, other)));
    }
    let fitted = ratings.map(|rating| (1500.0 + rating - ratings[1]).round() as i32);
    assert_eq!(Level::ALL.map(|level| Rating::of_computer(level).points()), fitted);
}

#[test]
fn perfect_finishes_a_game_that_left_its_table() {
    let secret = code("7304");
    let mut clues = clues("7304", &["1256", "1256", "9870"]);
    while !clues.last().unwrap().score.solved() {
        let guess = next_guess(CLASSIC, Level::Perfect, 1, &clues);
        assert!(clues.iter().all(|clue| guess.score(clue.guess) == clue.score), "{guess}");
        clues.push(Clue { guess, score: secret.score(guess) });
    }
}

#[test]
fn clues_that_no_secret_fits_still_get_an_answer() {
    let clues = [clues("1234", &["1235"]), clues("6789", &["1235"])].concat();
    for level in Level::ALL {
        assert_ne!(next_guess(CLASSIC, level, 1, &clues), code("1235"));
    }
    assert_eq!(review(CLASSIC, &clues)[1].possible_after, 0);
}

#[test]
fn review_agrees_with_brute_force() {
    for (variant, secret, guesses) in [
        (CLASSIC, "7304", &["7043", "7043", "1256", "7430", "0347", "7304"][..]),
        (CLASSIC, "5892", &["5234", "5167", "5167", "5829", "0134", "5892"]),
        (CLASSIC, "0918", &["0981", "9018", "0918"]),
        (Variant::THREE_DIGITS, "091", &["123", "019", "091"]),
        (Variant::MASTERMIND, "6616", &["1111", "1122", "3456", "6661", "6616"]),
        (Variant::new(5, 4, true).unwrap(), "44121", &["12341", "44444", "44121"]),
    ] {
        let clues = clues(secret, guesses);
        let after = |turns: usize| -> Vec<_> {
            let fit = |c: &Digits| clues[..turns].iter().all(|k| c.score(k.guess) == k.score);
            variant.codes().into_iter().filter(fit).collect()
        };
        let insights = review(variant, &clues);
        assert_eq!(insights.len(), clues.len());
        for (turn, insight) in insights.into_iter().enumerate() {
            let (before, played) = (after(turn), clues[turn].guess);
            let rank = |&guess: &Digits| {
                let missed = split(&before, guess)
                    .into_iter()
                    .filter(|&(score, _)| !guess.is_solved_by(score));
                let left: usize = missed.map(|(_, part)| part.len().pow(2)).sum();
                (left, guess != played, !before.contains(&guess), guess)
            };
            // The tests of `Code` show that all of the classic game's first guesses tie.
            let best = match (variant, turn) {
                (CLASSIC, 0) => played,
                _ => variant.codes().into_iter().min_by_key(rank).unwrap(),
            };
            let expected = Insight {
                possible_before: before.len() as u32,
                possible_after: after(turn + 1).len() as u32,
                was_possible: before.contains(&played),
                best_guess: best,
                is_estimate: false,
            };
            assert_eq!(insight, expected, "{secret}, guess {turn}");
        }
    }
}

#[test]
fn review_of_one_guess_repeated_learns_nothing_after_the_first() {
    let insights = review(CLASSIC, &clues("7304", &["1256"; 100]));
    assert_eq!(insights.len(), 100);
    for insight in &insights[1..] {
        assert_eq!((insight.possible_before, insight.possible_after), (360, 360));
        assert!(!insight.was_possible);
        assert_ne!(insight.best_guess, code("1256"));
    }
}

#[test]
fn perfect_takes_the_fewest_guesses_in_each_variant_that_has_it() {
    let expected = [
        (Variant::THREE_DIGITS, 3575, 7),
        (Variant::MASTERMIND, 5625, 6),
        (Variant::NO_ZERO, 14_914, 7),
    ];
    for (variant, total, worst) in expected {
        let lengths = lengths(variant, Level::Perfect, 7);
        assert_eq!((lengths.values().sum(), lengths.values().max()), (total, Some(&worst)));
    }
    let others = all_variants().filter(|&other| other != CLASSIC && Level::Perfect.plays(other));
    assert!(others.eq(expected.map(|(variant, ..)| variant)));
}

/// The guesses with which the computer finds a secret.
fn game(variant: Variant, level: Level, seed: u64, secret: Digits) -> Vec<Clue> {
    let mut clues = Vec::<Clue>::new();
    while clues.last().is_none_or(|clue| clue.guess != secret) {
        let guess = next_guess(variant, level, seed, &clues);
        assert_eq!(variant.check(guess), Ok(()));
        assert!(clues.iter().all(|clue| clue.guess != guess), "{level:?} repeats {guess}");
        clues.push(Clue { guess, score: secret.score(guess) });
    }
    clues
}

#[test]
fn the_other_levels_solve_every_variant_and_keep_their_order() {
    let totals = [Level::Hard, Level::Medium, Level::Easy].map(|level| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let length = |variant: Variant| {
            let length = game(variant, level, 1, variant.random_code(&mut rng)).len();
            assert!(length < 100, "{level:?} takes {length} in {variant:?}");
            length
        };
        all_variants().map(length).sum::<usize>()
    });
    assert!(totals.is_sorted(), "{totals:?}");
}

#[test]
fn review_of_a_large_variant_counts_exactly_and_says_where_it_estimates() {
    let variant = Variant::new(5, 10, false).unwrap();
    let clues = clues("40718", &["01234", "56789", "10897", "47018", "40718"]);
    let insights = review(variant, &clues);
    let estimates: Vec<_> = insights.iter().map(|insight| insight.is_estimate).collect();
    assert_eq!(estimates, [false, true, true, false, false]);
    for (turn, insight) in insights.into_iter().enumerate() {
        let [before, after] = [turn, turn + 1].map(|turns| variant.possible(&clues[..turns]));
        let counts = [insight.possible_before, insight.possible_after];
        assert_eq!(counts, [before.len() as u32, after.len() as u32]);
        let left = |guess| best_guess::Split::of(&before, guess).total_left();
        assert!(left(insight.best_guess) <= left(clues[turn].guess));
    }
}
