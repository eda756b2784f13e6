use std::{
    collections::HashSet,
    env,
    mem::discriminant,
    panic::catch_unwind,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    thread,
    time::Duration,
};

use super::{
    Bug,
    database::Condition,
    faults::Fault,
    invariants::{Invariant::*, Run},
    journal::Fact,
    simulate,
};
use crate::service::{RoomError, ServiceError};

fn setting(name: &str) -> Option<u64> {
    let text = env::var(name).ok()?;
    Some(text.trim().parse().unwrap_or_else(|_| panic!("{name} must be a whole number: {text:?}")))
}

fn print(run: &Run) {
    println!("{} nodes", run.nodes);
    run.outages.iter().for_each(|outage| println!("{outage:?}"));
    run.journal.notes.iter().for_each(|note| println!("{note:?}"));
    for (number, era) in run.eras.iter().enumerate() {
        for room in &era.rooms {
            room.log.iter().for_each(|entry| println!("era {number} {} {entry:?}", room.code));
        }
    }
}

#[test]
fn the_invariants_hold_on_every_seed() {
    let replay = setting("PICAFIJA_SEED");
    let check = |seed| {
        let run = simulate(seed, &Fault::ALL, None);
        if replay.is_some() {
            print(&run);
        }
        assert_eq!(run.violations().first(), None);
    };
    if let Some(seed) = replay {
        return check(seed);
    }

    let (seeds, next) = (setting("PICAFIJA_SEEDS").unwrap_or(40), AtomicU64::new(0));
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
fn a_seed_replays_exactly() {
    let describe = |seed| format!("{:?}", simulate(seed, &Fault::ALL, None));
    let mut runs = HashSet::new();
    for seed in 0..5 {
        let run = describe(seed);
        assert!(run == describe(seed), "seed {seed} ran differently the second time");
        assert!(runs.insert(run), "seed {seed} ran like an earlier one");
    }
}

#[test]
fn the_runs_have_every_kind_of_event_of_fault_and_of_trouble() {
    let (mut events, mut stakes) = (HashSet::new(), HashSet::new());
    let mut formats = HashSet::new();
    let mut faults_unmet = Fault::ALL.to_vec();
    let mut errors_unmet = [
        RoomError::StorageUnavailable,
        RoomError::Crashed,
        RoomError::HistoryChanged,
        RoomError::NotFound,
    ]
    .map(ServiceError::Room)
    .to_vec();
    let (mut has_undone_cursor, mut longest) = (false, Duration::ZERO);
    let is_covered = (0..100).map(|seed| simulate(seed, &Fault::ALL, None)).any(|run| {
        let entries = run.eras.iter().flat_map(|era| &era.rooms).flat_map(|room| &room.log);
        events.extend(entries.map(|entry| discriminant(&entry.event)));
        let rooms = run.eras.iter().flat_map(|era| &era.rooms);
        stakes.extend(rooms.map(|room| discriminant(&room.game.stakes())));
        let tournaments = run.eras.iter().flat_map(|era| &era.tournaments).map(|it| &it.tournament);
        let played = tournaments.filter(|tournament| tournament.finished_matches() > 2);
        formats.extend(played.map(|tournament| discriminant(&tournament.plan.format)));
        for outage in &run.outages {
            faults_unmet.retain(|&fault| fault != outage.fault);
            longest = longest.max(outage.from.until(outage.until));
        }
        for note in &run.journal.notes {
            if let Fact::Failed { error, .. } = note.fact {
                errors_unmet.retain(|&unmet| unmet != error);
                has_undone_cursor |= matches!(error, ServiceError::CursorUndone { .. });
            }
        }
        let has_every_trouble = errors_unmet.is_empty() && has_undone_cursor;
        let has_every_fault = faults_unmet.is_empty() && longest > Duration::from_secs(120);
        let has_every_kind = events.len() >= 10 && stakes.len() >= 3 && formats.len() == 2;
        has_every_kind && has_every_fault && has_every_trouble
    });
    assert!(
        is_covered,
        "{events:?} {stakes:?} {formats:?} {faults_unmet:?} {errors_unmet:?} {longest:?}"
    );
}

#[test]
fn each_planted_bug_is_caught() {
    for (bug, invariant) in [
        (Bug::DropsTheLastMove, AcknowledgedIsStoredOnce),
        (Bug::DropsTurnNumbers, AcknowledgedIsStoredOnce),
        (Bug::DropsRequestIds, AcknowledgedIsStoredOnce),
        (Bug::LastWriterWins, AcknowledgedIsStoredOnce),
        (Bug::BelievesItIsAlone, NoAnswerIsStale),
        (Bug::SkipsAnEvent, EventsAreTheSameForAll),
        (Bug::KeepsItsIdentity, EventsAreTheSameForAll),
        (Bug::DropsHistories, EventsAreTheSameForAll),
        (Bug::ShowsTheComputersSide, NoSecretShowsEarly),
        (Bug::SignsOfLifeTakeAShortCut, ClocksAreFair),
        (Bug::TimesMovesLate, ClocksAreFair),
        (Bug::ForgetsAlarms, EveryMatchEnds),
        (Bug::ForgetsSeeks, SeekersMeet),
        (Bug::DropsAProfile, EachResultCountsOnce),
        (Bug::ForgetsAlarms, EveryTournamentEnds),
        (Bug::ForgetsPairedRooms, StandingsAreTrue),
        (Bug::ForgetsDowntime, ArenasKeepTheirTime),
        (Bug::SkipsAResult, EveryResultIsDelivered),
    ] {
        // A bug that shows under only one kind of fault is found sooner among no others.
        let faults: &[Fault] = match bug {
            Bug::SignsOfLifeTakeAShortCut => &[Fault::Database(Condition::Locked)],
            Bug::KeepsItsIdentity | Bug::DropsHistories => &[Fault::GoingBack],
            _ => &Fault::ALL,
        };
        let breaks = |seed, bug| {
            let violations = simulate(seed, faults, bug).violations();
            violations.iter().any(|&(broken, _)| broken == invariant)
        };
        let seed = (0..300).find(|&seed| breaks(seed, Some(bug)));
        let seed = seed.unwrap_or_else(|| panic!("{bug:?} never broke {invariant:?}"));
        println!("{bug:?} is first caught by seed {seed}");
        assert!(!breaks(seed, None), "seed {seed} fails without {bug:?} too");
    }
}
