use std::{
    collections::HashSet,
    env,
    mem::discriminant,
    panic::catch_unwind,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    thread,
};

use super::{
    Bug,
    invariants::{Fact, Invariant::*},
    simulate,
};
use crate::actors::RoomError;

fn setting(name: &str) -> Option<u64> {
    let text = env::var(name).ok()?;
    Some(text.trim().parse().unwrap_or_else(|_| panic!("{name} must be a whole number: {text:?}")))
}

#[test]
fn the_invariants_hold_on_every_seed() {
    let replay = setting("PICAFIJA_SEED");
    let check = |seed| {
        let history = simulate(seed, None);
        if replay.is_some() {
            history.facts.iter().for_each(|fact| println!("{fact:?}"));
            for room in &history.rooms {
                room.log.iter().for_each(|entry| println!("{} {entry:?}", room.code));
            }
        }
        assert_eq!(history.violations().first(), None);
    };
    if let Some(seed) = replay {
        return check(seed);
    }

    let (seeds, next) = (setting("PICAFIJA_SEEDS").unwrap_or(200), AtomicU64::new(0));
    let work = || {
        while let seed = next.fetch_add(1, Relaxed)
            && seed < seeds
        {
            if catch_unwind(|| check(seed)).is_err() {
                next.store(seeds, Relaxed);
                panic!("replay it with: PICAFIJA_SEED={seed} cargo test --lib every_seed");
            }
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(work);
        }
    });
}

#[test]
fn a_room_that_opens_as_the_storm_ends_is_given_time_to_end() {
    let history = simulate(3784, None);
    assert_eq!(history.violations().first(), None);
}

#[test]
fn a_seed_replays_exactly() {
    let run = |seed| format!("{:?}", simulate(seed, None));
    let mut histories = HashSet::new();
    for seed in 0..15 {
        let history = run(seed);
        assert!(history == run(seed), "seed {seed} ran differently the second time");
        assert!(histories.insert(history), "seed {seed} ran like an earlier one");
    }
}

#[test]
fn the_nights_have_every_kind_of_event_and_of_trouble() {
    let mut kinds = HashSet::new();
    let errors = [RoomError::StorageUnavailable, RoomError::Crashed].map(Fact::Failed);
    let mut unmet: Vec<_> = errors.into_iter().chain([Fact::TimedOut, Fact::CutOff]).collect();
    let is_covered = (0..50).map(|seed| simulate(seed, None)).any(|history| {
        let entries = history.rooms.iter().flat_map(|room| &room.log);
        kinds.extend(entries.map(|entry| discriminant(&entry.event)));
        unmet.retain(|trouble| history.facts.iter().all(|(_, fact)| fact != trouble));
        kinds.len() >= 9 && unmet.is_empty()
    });
    assert!(is_covered, "only {kinds:?}, and never {unmet:?}");
}

#[test]
fn each_planted_bug_is_caught() {
    for (bug, invariant) in [
        (Bug::DropsTheLastGuess, AcknowledgedIsStoredOnce),
        (Bug::WritesAGuessTwice, AcknowledgedIsStoredOnce),
        (Bug::SkipsAnEvent, EventsAreTheSameForAll),
        (Bug::RoundsTimes, EventsAreTheSameForAll),
        (Bug::SwapsSecrets, NoSecretShowsEarly),
        (Bug::ForgetsAlarms, EveryMatchEnds),
    ] {
        let breaks = |seed, bug| {
            simulate(seed, bug).violations().iter().any(|&(broken, _)| broken == invariant)
        };
        let seed = (0..50).find(|&seed| breaks(seed, Some(bug)));
        let seed = seed.unwrap_or_else(|| panic!("{bug:?} never broke {invariant:?}"));
        assert!(!breaks(seed, None), "seed {seed} fails without {bug:?} too");
    }
}
