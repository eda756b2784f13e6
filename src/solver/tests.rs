use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::game::{Rating, Score, tests::code};

/// How many guesses each secret takes. Secrets that score alike share the walk that far.
fn lengths(level: Level, seed: u64) -> BTreeMap<Code, usize> {
    let mut lengths = BTreeMap::new();
    let mut pending = vec![(Vec::<Clue>::new(), CODES.clone())];
    while let Some((clues, secrets)) = pending.pop() {
        let guess = next_guess(level, seed, &clues);
        assert!(clues.iter().all(|clue| clue.guess != guess), "{level:?} repeats {guess}");
        for (score, part) in split(&secrets, guess) {
            if score.solved() {
                lengths.insert(guess, clues.len() + 1);
            } else {
                pending.push(([&clues[..], &[Clue { guess, score }]].concat(), part));
            }
        }
    }
    assert_eq!(lengths.len(), 5040);
    lengths
}

fn split(secrets: &[Code], guess: Code) -> BTreeMap<Score, Vec<Code>> {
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
        let lengths = lengths(Level::Perfect, seed);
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
        let lengths = lengths(level, 1);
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
        for length in lengths(level, 1).into_values() {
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
        let guess = next_guess(Level::Perfect, 1, &clues);
        assert!(clues.iter().all(|clue| guess.score(clue.guess) == clue.score), "{guess}");
        clues.push(Clue { guess, score: secret.score(guess) });
    }
}

#[test]
fn clues_that_no_secret_fits_still_get_an_answer() {
    let clues = [clues("1234", &["1235"]), clues("6789", &["1235"])].concat();
    for level in Level::ALL {
        assert_ne!(next_guess(level, 1, &clues), code("1235"));
    }
    assert_eq!(review(&clues)[1].possible_after, 0);
}

#[test]
fn review_agrees_with_brute_force() {
    for (secret, guesses) in [
        ("7304", &["7043", "7043", "1256", "7430", "0347", "7304"][..]),
        ("5892", &["5234", "5167", "5167", "5829", "0134", "5892"]),
        ("0918", &["0981", "9018", "0918"]),
    ] {
        let clues = clues(secret, guesses);
        let after = |turns: usize| -> Vec<_> {
            let fit = |c: &Code| clues[..turns].iter().all(|k| c.score(k.guess) == k.score);
            Code::all().filter(fit).collect()
        };
        let insights = review(&clues);
        assert_eq!(insights.len(), clues.len());
        for (turn, insight) in insights.into_iter().enumerate() {
            let (before, played) = (after(turn), clues[turn].guess);
            let rank = |&guess: &Code| {
                let missed = split(&before, guess).into_iter().filter(|(score, _)| !score.solved());
                let left: usize = missed.map(|(_, part)| part.len().pow(2)).sum();
                (left, guess != played, !before.contains(&guess), guess)
            };
            // The tests of `Code` show that all first guesses tie.
            let best = if turn == 0 { played } else { Code::all().min_by_key(rank).unwrap() };
            let expected = Insight {
                possible_before: before.len() as u32,
                possible_after: after(turn + 1).len() as u32,
                was_possible: before.contains(&played),
                best_guess: best,
            };
            assert_eq!(insight, expected, "{secret}, guess {turn}");
        }
    }
}

#[test]
fn review_of_one_guess_repeated_learns_nothing_after_the_first() {
    let insights = review(&clues("7304", &["1256"; 100]));
    assert_eq!(insights.len(), 100);
    for insight in &insights[1..] {
        assert_eq!((insight.possible_before, insight.possible_after), (360, 360));
        assert!(!insight.was_possible);
        assert_ne!(insight.best_guess, code("1256"));
    }
}
