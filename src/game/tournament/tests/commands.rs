use super::*;

const STRANGER: Authority = Authority::Player(PlayerKey([201; 32]));

fn join(hall: &mut Hall, number: u32) -> Result<(), Refusal> {
    hall.ask(Command::Join(player(number, false)))
}

#[test]
fn only_the_organiser_or_the_platform_runs_it() {
    let remove = |by| Command::Remove(key(1).profile_id().unwrap(), by);
    for command in [Command::Start, Command::Cancel, remove] {
        let mut hall = Hall::open(arena(60), None);
        join(&mut hall, 1).unwrap();
        assert_eq!(hall.ask(command(STRANGER)), Err(Refusal::NotTheOrganiser));
        hall.ask(command(Authority::Platform)).unwrap();
        assert_eq!(hall.log.len(), 2);
        hall.ask(command(ORGANISER)).unwrap();
        assert_eq!(hall.log.len(), 2, "a repeat adds nothing");
    }
    assert!(!STRANGER.covers(None));
}

#[test]
fn a_round_robin_has_2_to_64_players_and_an_arena_up_to_1000() {
    let mut hall = Hall::open(round_robin(1), None);
    join(&mut hall, 1).unwrap();
    assert_eq!(hall.ask(Command::Start(ORGANISER)), Err(Refusal::TooFewPlayers));
    for (format, most) in [(round_robin(1), 64), (arena(60), 1_000)] {
        let mut hall = Hall::open(format, None);
        (1..=most).for_each(|number| join(&mut hall, number).unwrap());
        assert_eq!(join(&mut hall, most + 1), Err(Refusal::Full));
        hall.ask(Command::Leave(key(1))).unwrap();
        join(&mut hall, most + 1).unwrap();
        assert_eq!(
            (join(&mut hall, 1), hall.tournament.player_count()),
            (Err(Refusal::Full), most)
        );
    }
}

#[test]
fn coming_and_going_is_bounded_and_a_removal_is_for_good() {
    let mut hall = Hall::open(arena(60), None);
    for _ in 0..100 {
        join(&mut hall, 1).unwrap();
        hall.ask(Command::Leave(key(1))).unwrap();
    }
    assert_eq!(join(&mut hall, 1), Err(Refusal::TooManyJoins));
    for number in 2..=2_000 {
        join(&mut hall, number).unwrap();
        hall.ask(Command::Leave(key(number))).unwrap();
    }
    assert_eq!(join(&mut hall, 2_001), Err(Refusal::Full));
    hall.ask(Command::Remove(key(2).profile_id().unwrap(), ORGANISER)).unwrap();
    assert_eq!(join(&mut hall, 2), Err(Refusal::Removed));
}

#[test]
fn it_starts_by_itself_or_is_cancelled_if_it_cannot_or_nobody_does() {
    let month = 30 * 24 * 60 * 60 * 1000;
    for (starts_at, players, due, phase) in [
        (Some(Time(5_000)), 2, 5_000, Phase::Running),
        (Some(Time(5_000)), 1, 5_000, Phase::Cancelled),
        (None, 2, month, Phase::Cancelled),
    ] {
        let mut hall = Hall::open(round_robin(1), starts_at);
        (1..=players).for_each(|number| join(&mut hall, number).unwrap());
        assert_eq!(hall.tournament.alarm(hall.now).unwrap().at, Time(due as i64));
        hall.wait(due - 1);
        assert_eq!(hall.tournament.phase(), Phase::Open);
        hall.wait(1);
        assert_eq!(hall.tournament.phase(), phase);
    }
}

#[test]
fn once_it_has_ended_only_an_erasure_changes_it() {
    let mut hall = Hall::started(round_robin(1), 2, |_| false);
    hall.finish(1, WON, false);
    let ended = hall.tournament.clone();
    for repeat in
        [Command::Join(player(1, false)), Command::Leave(key(1)), Command::Start(ORGANISER)]
    {
        hall.ask(repeat).unwrap();
    }
    assert_eq!(hall.ask(Command::Cancel(ORGANISER)), Err(Refusal::Over));
    assert_eq!((join(&mut hall, 3), &hall.tournament), (Err(Refusal::Over), &ended));

    hall.ask(Command::Erase(key(1))).unwrap();
    assert_eq!((hall.entrant(1).player.key.profile_id(), hall.entrant(1).points), (None, 2));
}
