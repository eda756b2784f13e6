//! The checker can fail: a sound transcript, spoiled in each way that it must notice.

use picafija::proto::{event::Kind, *};
use prost_types::Timestamp;

use super::checker::{Flaw, Played, Transcript, time};
use crate::support::{BETOS_SECRET, MISS};

// Where things are in the sound log.
const GUESS: usize = 1;
const TIMEOUT: usize = 2;
const END: usize = 4;

fn second(second: i64) -> Option<Timestamp> {
    Some(Timestamp { seconds: 1_800_000_000 + second, nanos: 0 })
}

/// Ana misses, Beto's turn runs out, and Ana solves.
fn sound() -> Transcript {
    let attempts = [(1, MISS, 0), (2, BETOS_SECRET, 4)].map(|(turn, guess, fijas)| Attempt {
        seat: Seat::One.into(),
        turn,
        guess: guess.into(),
        fijas,
        picas: 0,
    });
    let [miss, solution] = attempts
        .clone()
        .map(|attempt| Kind::GuessScored(GuessScored { attempt: Some(attempt), next_turn: None }));
    let turn = Some(Turn { seat: Seat::Two.into(), number: 1, deadline: second(30) });
    let outcome = Some(Outcome { winner: Seat::One.into(), ..Default::default() });
    let kinds = [
        Kind::MatchStarted(Default::default()),
        miss,
        Kind::TurnTimedOut(TurnTimedOut { turn, next_turn: None }),
        solution,
        Kind::MatchEnded(MatchEnded { outcome: outcome.clone() }),
    ];
    let event = |(seq, kind)| Event { seq, time: second(10 * i64::from(seq)), kind: Some(kind) };
    let log: Vec<_> = (1..).zip(kinds).map(event).collect();
    let room =
        Room { code: "ABCD2345".into(), attempts: attempts.into(), outcome, ..Default::default() };
    Transcript {
        period: time(second(0))..time(second(60)),
        matches: vec![Played {
            room: room.code.clone(),
            acknowledged: room.attempts.clone(),
            views: vec![log.clone(); 2],
            log,
        }],
        feed: vec![MatchResult { room: Some(room), ..Default::default() }],
    }
}

fn flaw_after(doctor: impl FnOnce(&mut Transcript)) -> Flaw {
    let mut transcript = sound();
    doctor(&mut transcript);
    transcript.check().expect_err("the checker saw nothing wrong").0
}

/// The log is wrong, but it is numbered well and every viewer agrees on it.
fn flaw_in_log(doctor: impl FnOnce(&mut Vec<Event>)) -> Flaw {
    flaw_after(|transcript| {
        let Played { log, views, .. } = &mut transcript.matches[0];
        doctor(log);
        log.iter_mut().zip(1..).for_each(|(event, seq)| event.seq = seq);
        views.fill(log.clone());
    })
}

fn repeat<T: Clone>(items: &mut Vec<T>, index: usize) {
    items.insert(index, items[index].clone());
}

#[test]
fn a_sound_history_passes() {
    assert_eq!(sound().check(), Ok(()));
}

#[test]
fn a_move_that_is_lost_doubled_rescored_or_unacknowledged_is_found() {
    assert_eq!(flaw_in_log(|log| _ = log.remove(GUESS)), Flaw::MoveLost);
    assert_eq!(flaw_in_log(|log| repeat(log, GUESS)), Flaw::MoveDoubled);
    assert_eq!(flaw_after(|it| it.matches[0].acknowledged[0].picas = 1), Flaw::MoveLost);
    assert_eq!(flaw_after(|it| _ = it.matches[0].acknowledged.pop()), Flaw::MoveUnacknowledged);
}

#[test]
fn a_viewer_who_saw_anything_else_is_found() {
    let flaw = |doctor: fn(&mut Vec<Event>)| flaw_after(|it| doctor(&mut it.matches[0].views[1]));
    assert_eq!(flaw(|view| _ = view.remove(GUESS)), Flaw::SeqOutOfStep);
    assert_eq!(flaw(|view| repeat(view, GUESS)), Flaw::SeqOutOfStep);
    assert_eq!(flaw(|view| view.swap(GUESS, TIMEOUT)), Flaw::SeqOutOfStep);
    assert_eq!(flaw(|view| view.truncate(END)), Flaw::ViewsDiffer);
    assert_eq!(flaw(|view| view[GUESS].time = second(21)), Flaw::ViewsDiffer);
}

#[test]
fn a_deadline_that_fires_twice_never_or_early_is_found() {
    assert_eq!(flaw_in_log(|log| repeat(log, TIMEOUT)), Flaw::TurnOutOfStep);
    assert_eq!(flaw_in_log(|log| _ = log.remove(TIMEOUT)), Flaw::TurnOutOfStep);
    assert_eq!(flaw_in_log(|log| log[TIMEOUT].time = second(29)), Flaw::DeadlineEarly);
}

#[test]
fn a_time_from_a_wrong_clock_is_found() {
    assert_eq!(flaw_in_log(|log| log[END].time = second(3600)), Flaw::TimeUntrue);
    assert_eq!(flaw_in_log(|log| log[0].time = second(-3600)), Flaw::TimeUntrue);
    assert_eq!(flaw_in_log(|log| log[END].time = second(5)), Flaw::TimeReversed);
}

#[test]
fn a_match_that_ends_twice_or_never_is_found() {
    assert_eq!(flaw_in_log(|log| repeat(log, END)), Flaw::NotEndedOnce);
    assert_eq!(flaw_in_log(|log| log.truncate(END)), Flaw::NotEndedOnce);
}

#[test]
fn a_result_that_is_lost_doubled_changed_or_made_up_is_found() {
    let flaw = |doctor: fn(&mut Room)| flaw_after(|it| doctor(it.feed[0].room.as_mut().unwrap()));
    assert_eq!(flaw_after(|it| it.feed.clear()), Flaw::ResultLost);
    assert_eq!(flaw_after(|it| repeat(&mut it.feed, 0)), Flaw::ResultDoubled);
    assert_eq!(flaw(|room| room.outcome = Some(Outcome::default())), Flaw::ResultUntrue);
    assert_eq!(flaw(|room| room.attempts.clear()), Flaw::ResultUntrue);
    assert_eq!(flaw_after(|it| it.matches.clear()), Flaw::ResultUntrue);
}
