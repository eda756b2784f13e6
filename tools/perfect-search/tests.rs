use std::collections::{HashMap, HashSet};

use crate::{
    TABLES, choose_tables,
    game::{Code, Game},
    rules::{Rules, fijas_and_picas},
    search::Search,
    strategy::Strategy,
    symmetry::Symmetry,
};

const CLASSIC: Rules = Rules::without_repeats(4, 10);
const MASTERMIND: Rules = Rules::with_repeats(4, 6);

/// Games small enough to search exhaustively from the first guess.
const TINY_GAMES: [Rules; 5] = [
    Rules::without_repeats(4, 4),
    Rules::without_repeats(3, 4),
    Rules::with_repeats(4, 2),
    Rules::with_repeats(3, 3),
    Rules::with_repeats(2, 5),
];

/// The least cost of `secrets`, found by trying every guess with no bounds and no symmetry.
fn exhaustive(game: &Game, secrets: &[Code], costs: &mut HashMap<Vec<Code>, usize>) -> usize {
    if secrets.len() <= 1 {
        return secrets.len();
    }
    if let Some(&cost) = costs.get(secrets) {
        return cost;
    }
    let splits = game.all().into_iter().map(|guess| game.split(secrets, guess));
    let rest = splits
        .filter(|parts| parts.iter().all(|part| part.len() < secrets.len()))
        .map(|parts| parts.iter().map(|part| exhaustive(game, part, costs)).sum::<usize>());
    let cost = secrets.len() + rest.min().unwrap();
    costs.insert(secrets.to_vec(), cost);
    cost
}

/// How many guesses it takes to find `secret` by reading the table's `lines`.
fn play(game: &Game, lines: &str, secret: Code) -> usize {
    let table: HashMap<_, _> = lines.lines().map(|line| line.split_once("> ").unwrap()).collect();
    let mut possible = game.all();
    let mut clues = String::new();
    for count in 1..=game.codes.len() {
        let guess = match table.get(clues.as_str()) {
            Some(text) => game.all().into_iter().find(|&code| game.text(code) == *text).unwrap(),
            None => possible[0],
        };
        if guess == secret {
            return count;
        }
        let (fijas, picas) = fijas_and_picas(game.digits(secret), game.digits(guess));
        clues += &format!("{} {fijas}F{picas}P ", game.text(guess));
        possible.retain(|&code| game.score(code, guess) == game.score(secret, guess));
    }
    panic!("the table never finds {}", game.text(secret));
}

/// The lowest guess of each kind, once `played` have been played.
fn kinds_of_guess(rules: Rules, played: &[&[u8]]) -> Vec<Vec<u8>> {
    let mut symmetry = Symmetry::full(rules);
    for guess in played {
        symmetry = symmetry.after(guess);
    }
    rules.codes().into_iter().filter(|code| symmetry.is_lowest(code)).collect()
}

#[test]
fn each_digit_of_the_secret_answers_at_most_one_digit_of_the_guess() {
    assert_eq!(fijas_and_picas(&[1, 1, 2, 2], &[1, 2, 1, 3]), (1, 2));
    assert_eq!(fijas_and_picas(&[1, 2, 3, 4], &[2, 2, 2, 2]), (1, 0));
    assert_eq!(fijas_and_picas(&[1, 2, 3, 4], &[5, 1, 1, 1]), (0, 1));
    assert_eq!(fijas_and_picas(&[0, 1, 2], &[0, 2, 1]), (1, 2));
}

#[test]
fn each_table_has_the_codes_of_its_game() {
    let expected: [(usize, &[u8], &[u8]); 4] = [
        (720, &[0, 1, 2], &[9, 8, 7]),
        (3024, &[1, 2, 3, 4], &[9, 8, 7, 6]),
        (5040, &[0, 1, 2, 3], &[9, 8, 7, 6]),
        (1296, &[1, 1, 1, 1], &[6, 6, 6, 6]),
    ];
    for (table, (count, lowest, highest)) in TABLES.into_iter().zip(expected) {
        let codes = table.rules.codes();
        assert!(codes.is_sorted());
        assert_eq!(codes.len(), count);
        assert_eq!(codes[0], lowest);
        assert_eq!(codes[count - 1], highest);
    }
}

#[test]
fn strategies_for_tiny_games_match_exhaustive_search() {
    for rules in TINY_GAMES {
        let game = Game::new(rules);
        let least = exhaustive(&game, &game.all(), &mut HashMap::new());
        assert_eq!(Strategy::best(&game).total(), least, "{rules:?}");
    }
}

#[test]
fn endgames_of_larger_games_match_exhaustive_search() {
    let games: [(Rules, &[u8]); 3] = [
        (Rules::without_repeats(4, 5), &[1, 2, 3, 4]),
        (Rules::without_repeats(3, 5), &[1, 2, 3]),
        (Rules::with_repeats(4, 3), &[1, 1, 2, 3]),
    ];
    for (rules, opening) in games {
        let game = Game::new(rules);
        let symmetry = Symmetry::full(rules).after(opening);
        let opening = game.all().into_iter().find(|&code| game.digits(code) == opening).unwrap();
        let parts = game.split(&game.all(), opening);
        let small: Vec<_> = parts.iter().filter(|part| (1..=36).contains(&part.len())).collect();
        assert!(small.len() >= 4);

        let mut search = Search::new(&game);
        let mut costs = HashMap::new();
        for secrets in small {
            let (cost, _) = search.best(secrets, &symmetry);
            assert_eq!(usize::from(cost), exhaustive(&game, secrets, &mut costs), "{rules:?}");
        }
    }
}

#[test]
fn playing_from_the_lines_takes_the_guesses_that_the_strategy_counts() {
    for rules in TINY_GAMES {
        let game = Game::new(rules);
        let Strategy { lines, mut guess_counts } = Strategy::best(&game);
        let mut played: Vec<_> = game.all().iter().map(|&code| play(&game, &lines, code)).collect();
        played.sort_unstable();
        guess_counts.sort_unstable();
        assert_eq!(played, guess_counts, "{rules:?}");
    }
}

#[test]
fn an_opening_has_a_line_only_if_it_is_not_the_lowest_code() {
    let lines = |rules| Strategy::best(&Game::new(rules)).lines;
    assert!(lines(Rules::with_repeats(3, 3)).starts_with("> 112\n"));
    assert!(!lines(Rules::without_repeats(3, 5)).starts_with('>'));
}

#[test]
fn classic_has_one_kind_of_opening_and_nineteen_kinds_of_new_second_guess() {
    assert_eq!(kinds_of_guess(CLASSIC, &[]), [[0, 1, 2, 3]]);
    assert_eq!(kinds_of_guess(CLASSIC, &[&[0, 1, 2, 3]]).len(), 1 + 19);
}

#[test]
fn mastermind_has_five_kinds_of_opening() {
    let openings = [[1, 1, 1, 1], [1, 1, 1, 2], [1, 1, 2, 2], [1, 1, 2, 3], [1, 2, 3, 4]];
    assert_eq!(kinds_of_guess(MASTERMIND, &[]), openings);
}

#[test]
fn symmetry_with_repeats_keeps_the_same_guesses_as_trying_every_relabelling() {
    let rules = Rules::with_repeats(3, 4);
    let orders = Rules::without_repeats(3, 3).codes();
    let renamings = Rules::without_repeats(4, 4).codes();
    let relabel = |code: &[u8], order: &[u8], renaming: &[u8]| -> Vec<u8> {
        let reordered = order.iter().map(|&position| code[usize::from(position - 1)]);
        reordered.map(|digit| renaming[usize::from(digit - 1)]).collect()
    };
    for first in kinds_of_guess(rules, &[]) {
        for second in rules.codes() {
            let played = [first.as_slice(), second.as_slice()];
            let mut lowered = HashSet::new();
            for order in &orders {
                for renaming in &renamings {
                    if played.iter().all(|&guess| relabel(guess, order, renaming) == guess) {
                        let codes = rules.codes().into_iter();
                        lowered.extend(codes.filter(|code| relabel(code, order, renaming) < *code));
                    }
                }
            }
            let mut lowest = rules.codes();
            lowest.retain(|code| !lowered.contains(code));
            assert_eq!(kinds_of_guess(rules, &played), lowest, "after {played:?}");
        }
    }
}

#[test]
fn arguments_choose_the_tables() {
    let chosen = |names: &[&str]| -> Result<Vec<&str>, String> {
        let names: Vec<_> = names.iter().map(|name| name.to_string()).collect();
        Ok(choose_tables(&names)?.iter().map(|table| table.name).collect())
    };
    assert_eq!(chosen(&[]).unwrap(), ["3-of-10", "4-of-9", "4-of-10", "mastermind"]);
    assert_eq!(chosen(&["mastermind", "4-of-9"]).unwrap(), ["mastermind", "4-of-9"]);
    assert_eq!(
        chosen(&["4-of-9", "chess"]).unwrap_err(),
        "there is no table called `chess`; the tables are 3-of-10, 4-of-9, 4-of-10, mastermind"
    );
}
