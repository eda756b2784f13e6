use std::{cmp::Reverse, collections::BTreeMap};

use super::*;

/// Plays every match, in a random order, and gives each with its verdict for seat one.
fn play_out(hall: &mut Hall, random: &mut StdRng) -> Vec<(BySeat<Number>, Option<Verdict>)> {
    let mut played = Vec::new();
    while let Some(room) = hall.any_live_room(random) {
        let verdict = [WON, DREW, LOST][random.random_range(0..3)];
        played.push((hall.tournament.live[&room].entrants, verdict));
        hall.score(room, verdict, BySeat::default());
        hall.move_on();
    }
    played
}

#[test]
fn each_pair_meets_as_often_as_planned_with_seats_alternating_in_any_order_of_results() {
    for seed in 0..150 {
        let random = &mut StdRng::seed_from_u64(seed);
        let (players, per_pair) = (random.random_range(2..12), random.random_range(1..6));
        let bots: u32 = random.random();
        let mut hall =
            Hall::started(round_robin(per_pair), players, |number| bots >> number & 1 == 1);
        play_out(&mut hall, random);
        assert_eq!(hall.tournament.phase(), Phase::Ended, "seed {seed}");

        let mut firsts: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for &BySeat { one, two } in &hall.opened {
            firsts.entry((one.min(two), one.max(two))).or_default().push(one);
        }
        assert_eq!(firsts.len() as u32, players * (players - 1) / 2, "seed {seed}");
        for firsts in firsts.values() {
            assert_eq!(firsts.len() as u32, per_pair, "seed {seed}");
            assert!(firsts.windows(2).all(|pair| pair[0] != pair[1]), "seed {seed}");
        }
        assert!(
            hall.tournament.entrants.iter().all(|it| it.seat_balance.abs() <= 1),
            "seed {seed}"
        );
    }
}

#[test]
fn people_who_keep_in_step_need_no_more_rounds_than_the_least_possible() {
    for players in (2..=20).chain([63, 64]) {
        let mut hall = Hall::started(round_robin(1), players, |_| false);
        let mut rounds = 0;
        while hall.tournament.phase() == Phase::Running {
            let rooms: Vec<_> = hall.tournament.live.keys().copied().collect();
            assert_eq!(rooms.len() as u32, players / 2, "{players} players");
            rooms.into_iter().for_each(|room| hall.score(room, DREW, BySeat::default()));
            hall.move_on();
            rounds += 1;
        }
        assert_eq!(rounds, players - 1 + players % 2);
    }
}

#[test]
fn a_bot_has_eight_matches_at_once_and_a_person_one() {
    let hall = Hall::started(round_robin(20), 3, |number| number != 3);
    let live = [1, 2, 3].map(|number| hall.entrant(number).live_matches);
    assert_eq!((live[0].max(live[1]), live[0].min(live[1]), live[2]), (8, 7, 1));
}

#[test]
fn the_order_is_by_points_then_by_results_between_the_tied_then_by_sonneborn_berger() {
    let mut decided_by = [0; 3];
    for seed in 0..300 {
        let random = &mut StdRng::seed_from_u64(seed);
        let players = random.random_range(2..8);
        let mut hall = Hall::started(round_robin(random.random_range(1..3)), players, |_| true);
        // Each match twice, as what one player took from the other.
        let takings =
            play_out(&mut hall, random).into_iter().flat_map(|(BySeat { one, two }, verdict)| {
                let ones = [LOST, DREW, WON].iter().position(|&it| it == verdict).unwrap() as u32;
                [(one, two, ones), (two, one, 2 - ones)]
            });
        let takings: Vec<_> = takings.collect();
        let of = |player| takings.iter().filter(move |taking| taking.0 == player);
        let points = |player| of(player).map(|taking| taking.2).sum::<u32>();
        let merit = |player| {
            let from_the_tied = of(player).filter(|taking| points(taking.1) == points(player));
            let weighted = of(player).map(|taking| taking.2 * points(taking.1));
            [points(player), from_the_tied.map(|taking| taking.2).sum(), weighted.sum()]
        };
        let mut expected: Vec<_> = (1..=players).map(Number).collect();
        expected.sort_by_key(|&player| Reverse(merit(player)));

        let standings = hall.tournament.standings();
        assert_eq!(standings.iter().map(|place| place.entrant).collect::<Vec<_>>(), expected);
        for place in &standings {
            let own =
                [hall.entrant(place.entrant.0).points, place.head_to_head, place.sonneborn_berger];
            let better = expected.iter().filter(|&&other| merit(other) > own).count() as u32;
            assert_eq!((own, place.rank), (merit(place.entrant), better + 1), "seed {seed}");
        }
        for pair in expected.windows(2) {
            let differs = (0..3).find(|&level| merit(pair[0])[level] != merit(pair[1])[level]);
            differs.inspect(|&level| decided_by[level] += 1);
        }
    }
    assert!(decided_by.iter().all(|&count| count > 20), "{decided_by:?}");
}

#[test]
fn whoever_leaves_loses_what_they_have_not_played_and_owes_their_live_match() {
    let mut hall = Hall::started(round_robin(3), 2, |_| false);
    hall.finish(1, WON, false);
    hall.ask(Command::Leave(key(1))).unwrap();
    let live = hall.tournament.rooms_of(Number(1))[0];
    assert_eq!(hall.tournament.owed_resignations(), [(live, key(1))]);
    assert_eq!(hall.ask(Command::Join(player(1, false))), Err(Refusal::Started));

    hall.finish(1, LOST, false);
    assert_eq!((hall.entrant(1).points, hall.entrant(2).points), (2, 4));
    assert_eq!((hall.tournament.phase(), hall.opened.len()), (Phase::Ended, 2));
}

#[test]
fn only_two_absences_in_a_row_withdraw_a_player() {
    let mut hall = Hall::started(round_robin(6), 2, |_| false);
    for (was_absent, is_in) in [(true, true), (false, true), (true, true), (true, false)] {
        hall.finish(1, LOST, was_absent);
        assert_eq!(hall.entrant(1).is_in(), is_in);
    }
    assert_eq!((hall.tournament.phase(), hall.entrant(2).points), (Phase::Ended, 12));
}

#[test]
fn a_player_who_was_withdrawn_for_absence_is_told_so_on_coming_back() {
    let mut hall = Hall::started(round_robin(6), 3, |_| true);
    (0..2).for_each(|_| hall.finish(1, LOST, true));
    assert_eq!(hall.ask(Command::Join(player(1, true))), Err(Refusal::Absent));
}

#[test]
fn two_who_are_both_absent_get_no_point_from_each_other() {
    let mut hall = Hall::started(round_robin(5), 2, |_| false);
    for _ in 0..2 {
        hall.score(hall.tournament.rooms_of(Number(1))[0], None, BySeat { one: true, two: true });
        hall.move_on();
    }
    assert_eq!((hall.tournament.phase(), hall.tournament.finished_matches()), (Phase::Ended, 5));
    assert_eq!((hall.entrant(1).points, hall.entrant(2).points), (0, 0));
}

#[test]
fn an_ending_that_is_reported_twice_counts_once() {
    let mut hall = Hall::started(round_robin(2), 2, |_| false);
    let room = hall.tournament.rooms_of(Number(1))[0];
    (0..2).for_each(|_| hall.score(room, DREW, BySeat::default()));
    assert_eq!(hall.entrant(1).points, 1);
}
