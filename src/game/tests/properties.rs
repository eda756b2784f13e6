//! Random commands, bad ones too, against what must always hold.

use std::collections::HashSet;

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::*;

/// Few enough that repeats and solutions are common.
pub const SECRETS: [&str; 4] = ["1234", "5678", "2468", "1357"];

/// Plays the match that `seed` stands for, and shows `check` the board before and after each step.
pub fn play_at_random(seed: u64, mut check: impl FnMut(&Match, &Board, Option<Refusal>)) -> Board {
    let mut rng = StdRng::seed_from_u64(seed);
    let clocks = [0, 20, 300];
    let mut clock = || *clocks.choose(&mut rng).unwrap();
    let mut board = Board::waiting(setup(clock(), clock(), seed.is_multiple_of(2)));
    // Some matches never guess right or give up, so that they reach the turn limit.
    let stubborn = seed.is_multiple_of(25);
    for _ in 0..if stubborn { 2500 } else { 120 } {
        let before = board.game.clone();
        let player = *[ANA, BETO, ANA, BETO, STRANGER].choose(&mut rng).unwrap();
        let code = *SECRETS.choose(&mut rng).unwrap();
        let turn = rng.random_bool(0.5).then(|| rng.random_range(1..6));
        let mut refusal = None;
        let mut play = |command| refusal = board.play(player, command).err();
        match rng.random_range(0..200) {
            0..20 => play(join()),
            20..60 => play(secret(code)),
            60..120 if !stubborn => play(guess(code, turn)),
            170 if !stubborn => play(Command::Resign),
            168..170 => play(rematch()),
            171 if !stubborn => board.wait(DAY),
            172..176 => board.outage(rng.random_range(1..400)),
            176.. => board.wait(rng.random_range(1..40)),
            _ => play(guess(MISS, turn)),
        }
        check(&before, &board, refusal);
    }
    board
}

#[test]
fn random_play_keeps_every_promise() {
    let mut endings = HashSet::new();
    for seed in 0..500 {
        let board = play_at_random(seed, |before, board, refusal| {
            if matches!(before.phase, Phase::Ended(_)) {
                assert_eq!(
                    (before.phase, &before.attempts),
                    (board.game.phase, &board.game.attempts),
                    "seed {seed}: a move after the end"
                );
            }
            if refusal.is_some() {
                assert_eq!(before, &board.game, "seed {seed}: changed by a refusal");
            }
            assert_eq!(Match::replay(before.setup, &board.log), board.game, "seed {seed}");
        });

        let mut due = (1..).flat_map(|number| Seat::BOTH.map(|seat| (seat, number)));
        for (entry, seq) in board.log.iter().zip(1..) {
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
                let next = &board.log[seq as usize].event;
                assert!(matches!(next, Event::MatchEnded { .. }), "seed {seed}: the end follows");
            }
        }
        if let Phase::Ended(outcome) = board.game.phase {
            let is_start = |entry: &Entry| matches!(entry.event, Event::MatchStarted { .. });
            let revealed = if board.log.iter().any(is_start) { 2 } else { 0 };
            assert_eq!(outcome.secrets.filled().count(), revealed, "seed {seed}: secrets revealed");
        }
        endings.extend(board.ending().map(|(reason, _)| format!("{reason:?}")));
    }
    assert_eq!(endings.len(), EndReason::ALL.len(), "the seeds reach every ending: {endings:?}");
}
