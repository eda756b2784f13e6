//! Random commands, bad ones too, against what must always hold.

use std::collections::HashSet;

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::*;

/// Few enough that repeats and solutions are common.
pub const SECRETS: [&str; 4] = ["1234", "5678", "2468", "1357"];

/// Plays the match that `seed` stands for, and shows `check` the table before and after each step.
pub fn play_at_random(seed: u64, mut check: impl FnMut(&Match, &Table, Option<Refusal>)) -> Table {
    let mut rng = StdRng::seed_from_u64(seed);
    let clocks = [0, 20, 300];
    let mut clock = || *clocks.choose(&mut rng).unwrap();
    let mut table = Table::waiting(setup(clock(), clock(), seed.is_multiple_of(2)));
    // Some matches never guess right or give up, so that they reach the turn limit.
    let stubborn = seed.is_multiple_of(25);
    for _ in 0..if stubborn { 2500 } else { 120 } {
        let before = table.game.clone();
        let player = *[ANA, BETO, ANA, BETO, STRANGER].choose(&mut rng).unwrap();
        let code = *SECRETS.choose(&mut rng).unwrap();
        let turn = rng.random_bool(0.5).then(|| rng.random_range(1..6));
        let mut refusal = None;
        let mut play = |command| refusal = table.play(player, command).err();
        match rng.random_range(0..200) {
            0..20 => play(join()),
            20..60 => play(secret(code)),
            60..120 if !stubborn => play(guess(code, turn)),
            170 if !stubborn => play(Command::Resign),
            168..170 => play(rematch()),
            171 if !stubborn => table.wait(DAY),
            172..176 => table.outage(rng.random_range(1..400)),
            176.. => table.wait(rng.random_range(1..40)),
            _ => play(guess(MISS, turn)),
        }
        check(&before, &table, refusal);
    }
    table
}

#[test]
fn random_play_keeps_every_promise() {
    let mut endings = HashSet::new();
    for seed in 0..500 {
        let table = play_at_random(seed, |before, table, refusal| {
            if matches!(before.phase, Phase::Ended(_)) {
                assert_eq!(
                    (before.phase, &before.attempts),
                    (table.game.phase, &table.game.attempts),
                    "seed {seed}: a move after the end"
                );
            }
            if refusal.is_some() {
                assert_eq!(before, &table.game, "seed {seed}: changed by a refusal");
            }
            assert_eq!(Match::replay(before.setup, &table.log), table.game, "seed {seed}");
        });

        let mut due = (1..).flat_map(|number| Seat::BOTH.map(|seat| (seat, number)));
        for (entry, seq) in table.log.iter().zip(1..) {
            assert_eq!(entry.seq, seq, "seed {seed}");
            let (used, next_turn) = match entry.event {
                Event::GuessScored { attempt, next_turn } => {
                    ((attempt.seat, attempt.turn), next_turn)
                }
                Event::TurnTimedOut { turn, next_turn } => ((turn.seat, turn.number), next_turn),
                _ => continue,
            };
            assert_eq!(Some(used), due.next(), "seed {seed}: turns alternate");
            if next_turn.is_none() {
                let next = &table.log[seq as usize].event;
                assert!(matches!(next, Event::MatchEnded { .. }), "seed {seed}: the end follows");
            }
        }
        if let Phase::Ended(outcome) = table.game.phase {
            let is_start = |entry: &Entry| matches!(entry.event, Event::MatchStarted { .. });
            let revealed = if table.log.iter().any(is_start) { 2 } else { 0 };
            assert_eq!(outcome.secrets.filled().count(), revealed, "seed {seed}: secrets revealed");
        }
        endings.extend(table.ending().map(|(reason, _)| format!("{reason:?}")));
    }
    assert_eq!(endings.len(), EndReason::ALL.len(), "the seeds reach every ending: {endings:?}");
}
