use super::*;

fn plain() -> Setup {
    setup(0, 0, false)
}

fn seat_one_solved_with_equal_turns() -> Table {
    let mut table = Table::playing(setup(10, 0, true));
    table.guess(ANA, BETOS_SECRET);
    assert_eq!((table.turn().seat, table.turn().number), (Seat::Two, 1));
    table
}

#[test]
fn a_secret_may_come_before_the_opponent() {
    let mut table = Table::waiting(plain());
    table.play(ANA, secret(ANAS_SECRET)).unwrap();
    table.play(BETO, join()).unwrap();
    assert_eq!(table.game.phase, Phase::Choosing { deadline: None });
    assert_eq!(table.play(ANA, guess(MISS, None)), Err(Refusal::MatchNotStarted));
    table.play(BETO, secret(BETOS_SECRET)).unwrap();
    assert_eq!(table.turn(), Turn { seat: Seat::One, number: 1, deadline: None });
}

#[test]
fn a_secret_can_be_replaced_ten_times() {
    let mut table = Table::waiting(plain());
    let secrets: Vec<_> = Code::all().take(12).map(|code| code.to_string()).collect();
    for text in &secrets[..11] {
        assert_eq!(table.play(ANA, secret(text)), Ok(1));
    }
    assert_eq!(table.play(ANA, secret(&secrets[11])), Err(Refusal::SecretLocked));
    assert_eq!(table.play(ANA, secret(&secrets[10])), Ok(0));
}

#[test]
fn the_start_locks_the_secrets_and_the_seats() {
    let mut table = Table::playing(plain());
    assert_eq!(table.play(ANA, secret(MISS)), Err(Refusal::SecretLocked));
    assert_eq!(table.play(STRANGER, join()), Err(Refusal::RoomFull));
    assert_eq!(table.play(STRANGER, Command::Resign), Err(Refusal::NotAPlayer));
}

#[test]
fn four_fijas_wins_at_once_and_repeats_still_succeed() {
    let mut table = Table::playing(plain());
    table.guess(ANA, BETOS_SECRET);
    assert_eq!(table.ending(), Some((EndReason::Solved, Some(Seat::One))));
    for repeat in [join(), secret(ANAS_SECRET), guess(BETOS_SECRET, Some(1)), Command::Resign] {
        assert_eq!(table.play(ANA, repeat), Ok(0));
    }
    for late in [secret(MISS), guess(BETOS_SECRET, None), guess(MISS, Some(1))] {
        assert_eq!(table.play(ANA, late), Err(Refusal::MatchOver));
    }
    assert_eq!(table.play(STRANGER, join()), Err(Refusal::MatchOver));
}

#[test]
fn a_guess_names_its_own_turn_or_none() {
    let mut table = Table::playing(plain());
    assert_eq!(table.play(BETO, guess(MISS, Some(7))), Err(Refusal::NotYourTurn));
    table.guess(ANA, MISS);
    table.guess(BETO, MISS);
    for number in [1, 3] {
        let refusal = Refusal::WrongTurnNumber { current: 2 };
        assert_eq!(table.play(ANA, guess("4321", Some(number))), Err(refusal));
    }
    assert_eq!(table.play(ANA, guess(MISS, Some(2))), Ok(1), "an earlier guess may be made again");
}

#[test]
fn resigning_loses_a_started_match_and_aborts_any_other() {
    for (mut table, ending) in [
        (Table::waiting(plain()), (EndReason::Aborted, None)),
        (Table::choosing(plain()), (EndReason::Aborted, None)),
        (Table::playing(plain()), (EndReason::Resigned, Some(Seat::Two))),
    ] {
        table.play(ANA, Command::Resign).unwrap();
        assert_eq!(table.ending(), Some(ending));
    }
}

#[test]
fn with_equal_turns_seat_two_can_draw() {
    let mut table = seat_one_solved_with_equal_turns();
    table.guess(BETO, ANAS_SECRET);
    assert_eq!(table.ending(), Some((EndReason::BothSolved, None)));
}

#[test]
fn with_equal_turns_anything_else_from_seat_two_loses_to_the_solution() {
    let failures: [fn(&mut Table); 3] = [
        |table| table.guess(BETO, MISS),
        |table| table.wait(10),
        |table| assert_eq!(table.play(BETO, Command::Resign), Ok(1)),
    ];
    for fail in failures {
        let mut table = seat_one_solved_with_equal_turns();
        fail(&mut table);
        assert_eq!(table.ending(), Some((EndReason::Solved, Some(Seat::One))));
    }
}

#[test]
fn with_equal_turns_seat_one_cannot_win_by_resigning_before_the_reply() {
    let mut table = seat_one_solved_with_equal_turns();
    table.play(ANA, Command::Resign).unwrap();
    assert_eq!(table.ending(), Some((EndReason::Resigned, Some(Seat::Two))));
}

#[test]
fn the_hundredth_round_is_a_draw_unless_it_is_solved() {
    for (last_guess, ending) in
        [(MISS, (EndReason::TurnLimit, None)), (ANAS_SECRET, (EndReason::Solved, Some(Seat::Two)))]
    {
        let mut table = Table::playing(plain());
        for player in [ANA, BETO].into_iter().cycle().take(199) {
            table.guess(player, MISS);
        }
        table.guess(BETO, last_guess);
        assert_eq!(table.ending(), Some(ending));
    }
}
