use super::*;

fn points_after(verdicts: &[Option<Verdict>]) -> u32 {
    let mut hall = Hall::started(arena(60), 2, |_| false);
    verdicts.iter().for_each(|&verdict| hall.finish(1, verdict, false));
    hall.entrant(1).points
}

/// The pairs that have been opened since the first `count`, each with its lower number first.
fn opened_after(hall: &Hall, count: usize) -> Vec<[u32; 2]> {
    hall.opened[count..]
        .iter()
        .map(|pair| [pair.one.min(pair.two).0, pair.one.max(pair.two).0])
        .collect()
}

#[test]
fn after_two_wins_in_a_row_points_double_until_a_match_is_not_won() {
    assert_eq!(points_after(&[WON, WON, DREW]), 6);
    assert_eq!(points_after(&[WON, WON, WON, WON, LOST, WON]), 14);
    for seed in 0..200 {
        let random = &mut StdRng::seed_from_u64(seed);
        let verdicts: Vec<_> =
            (0..15).map(|_| [WON, WON, WON, DREW, LOST, None][random.random_range(0..6)]).collect();
        let worth = |place: usize| {
            let plain = [DREW, WON]
                .iter()
                .position(|&it| it == verdicts[place])
                .map_or(0, |it| it as u32 + 1);
            if verdicts[..place].ends_with(&[WON, WON]) { 2 * plain } else { plain }
        };
        assert_eq!(points_after(&verdicts), (0..15).map(worth).sum::<u32>(), "seed {seed}");
    }
}

#[test]
fn winners_meet_winners_and_nobody_meets_their_last_opponent() {
    let mut hall = Hall::started(arena(60), 8, |_| true);
    assert_eq!(opened_after(&hall, 0), [[1, 2], [3, 4], [5, 6], [7, 8]]);
    for room in hall.tournament.live.clone().into_keys() {
        hall.score(room, WON, BySeat::default());
    }
    hall.move_on();
    assert_eq!(opened_after(&hall, 4), [[1, 3], [5, 7], [2, 4], [6, 8]]);
}

#[test]
fn two_who_have_just_met_wait_three_seconds_for_anyone_else() {
    let mut hall = Hall::started(arena(60), 4, |_| false);
    hall.finish(1, WON, false);
    hall.wait(2_999);
    assert_eq!(hall.opened.len(), 2);
    hall.wait(1);
    assert_eq!(opened_after(&hall, 2), [[1, 2]]);
    assert_ne!(hall.opened[0].one, hall.opened[2].one);
}

#[test]
fn nobody_who_is_free_and_online_is_passed_over_for_long_and_nobody_else_is_paired() {
    for seed in 0..100 {
        let random = &mut StdRng::seed_from_u64(seed);
        let mut hall = Hall::open(arena(60), None);
        hall.offline = vec![Number(1)];
        for number in 1..=random.random_range(3..14) {
            hall.ask(Command::Join(player(number, false))).unwrap();
        }
        hall.ask(Command::Start(ORGANISER)).unwrap();
        while hall.now < Time(59_000) {
            if let Some(room) = hall.any_live_room(random).filter(|_| random.random_ratio(1, 3)) {
                hall.score(room, [WON, LOST][random.random_range(0..2)], BySeat::default());
            }
            let before = hall.tournament.clone();
            let (opened, free) = (hall.opened.len(), before.free_in_arena(hall.now).len() - 1);
            hall.wait(250);
            for pair in &hall.opened[opened..] {
                let meets_again = before.entrant(pair.one).last_opponent == Some(pair.two)
                    && before.entrant(pair.two).last_opponent == Some(pair.one);
                assert!(!meets_again || free == 2, "seed {seed}");
            }
            let waiting = hall.tournament.free_in_arena(hall.now);
            let has_waited =
                |it: &&&Entrant| it.free_since + Duration::from_millis(3_500) < hall.now;
            // One is offline, and one may have nobody to play.
            assert!(waiting.iter().filter(has_waited).count() <= 2, "seed {seed}");
        }
        assert_eq!(hall.entrant(1).last_opponent, None);
    }
}

#[test]
fn anyone_may_come_late_or_return_with_their_points() {
    let mut hall = Hall::started(arena(60), 2, |_| false);
    hall.ask(Command::Leave(key(1))).unwrap();
    assert_eq!(hall.tournament.owed_resignations(), []);
    hall.finish(1, WON, false);
    hall.ask(Command::Join(player(3, false))).unwrap();
    assert_eq!(opened_after(&hall, 1), [[2, 3]]);
    hall.ask(Command::Join(player(1, false))).unwrap();
    hall.finish(3, WON, false);
    assert_eq!((hall.entrant(1).points, hall.entrant(1).live_matches), (2, 1));
}

#[test]
fn a_match_that_is_running_when_time_is_up_does_not_count() {
    let mut hall = Hall::started(arena(10), 4, |_| false);
    hall.wait(9_999);
    hall.finish(1, WON, false);
    hall.wait(1);
    hall.finish(3, WON, false);
    assert_eq!(hall.ask(Command::Join(player(5, false))), Err(Refusal::Over));
    hall.wait(1_000);
    assert_eq!((hall.tournament.phase(), hall.opened.len()), (Phase::Ended, 2));
    assert_eq!((hall.entrant(1).points, hall.entrant(3).points), (2, 0));
}

#[test]
fn an_outage_costs_no_playing_time_and_it_never_ends_on_an_unproven_time() {
    let mut hall = Hall::started(arena(10), 2, |_| false);
    hall.wait(4_000);
    let last_sign_of_life = hall.uptime();
    hall.now = Time(104_000);
    assert!(!hall.tournament.has_run_its_time(last_sign_of_life));
    hall.downtime = Duration::from_secs(100);
    hall.move_on();
    assert_eq!(
        (hall.tournament.phase(), hall.tournament.ends_at()),
        (Phase::Running, Some(Time(110_000)))
    );
}

#[test]
fn a_time_that_is_set_back_leaves_it_no_more_than_its_full_length() {
    let mut hall = Hall::started(arena(10), 2, |_| false);
    hall.now = Time(-3_600_000);
    hall.move_on();
    assert_eq!(hall.tournament.ends_at(), Some(Time(-3_590_000)));
}
