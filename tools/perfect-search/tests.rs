use std::collections::HashMap;

use super::*;

/// Tries every guess on every set, with no bounds and no symmetry.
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

#[test]
fn the_strategy_for_four_digits_matches_exhaustive_search() {
    let game = Game::new(4);
    let lengths = strategy(&game).lengths;
    assert_eq!(lengths.len(), 24);
    assert_eq!(lengths.iter().sum::<usize>(), exhaustive(&game, &game.all(), &mut HashMap::new()));
}

#[test]
fn endgames_with_five_digits_match_exhaustive_search() {
    let game = Game::new(5);
    let (mut search, mut costs) = (Search::new(&game), HashMap::new());
    let symmetry = Symmetry::full().after(game.digits(0));
    let parts = game.split(&game.all(), 0);
    let small: Vec<_> = parts.iter().filter(|part| (1..=36).contains(&part.len())).collect();
    assert!(small.len() >= 4);
    for secrets in small {
        let (cost, _) = search.best(secrets, &symmetry);
        assert_eq!(usize::from(cost), exhaustive(&game, secrets, &mut costs));
    }
}

#[test]
fn symmetry_leaves_one_first_guess_and_nineteen_other_second_guesses() {
    let codes = game::arrangements(10);
    let kinds = |symmetry: Symmetry| codes.iter().filter(|&&code| symmetry.is_lowest(code)).count();
    assert_eq!(kinds(Symmetry::full()), 1);
    assert_eq!(kinds(Symmetry::full().after(codes[0])), 1 + 19);
}
