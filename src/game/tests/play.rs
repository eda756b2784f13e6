use super::*;

fn plain() -> Setup {
    setup(0, 0, false)
}

fn seat_one_solved_with_equal_turns() -> Board {
    let mut board = Board::playing(setup(10, 0, true));
    board.guess(ANA, BETOS_SECRET);
    assert_eq!((board.turn().seat, board.turn().number), (Seat::Two, 1));
    board
}

#[test]
fn a_secret_may_come_before_the_opponent() {
    let mut board = Board::waiting(plain());
    board.play(ANA, secret(ANAS_SECRET)).unwrap();
    board.play(BETO, join()).unwrap();
    assert_eq!(board.game.phase, Phase::Choosing { deadline: None });
    assert_eq!(board.play(ANA, guess(MISS, None)), Err(Refusal::MatchNotStarted));
    board.play(BETO, secret(BETOS_SECRET)).unwrap();
    assert_eq!(board.turn(), Turn { seat: Seat::One, number: 1, deadline: None });
}

#[test]
fn a_secret_can_be_replaced_ten_times() {
    let mut board = Board::waiting(plain());
    let secrets: Vec<_> = Code::all().take(12).map(|code| code.to_string()).collect();
    for text in &secrets[..11] {
        assert_eq!(board.play(ANA, secret(text)), Ok(1));
    }
    assert_eq!(board.play(ANA, secret(&secrets[11])), Err(Refusal::SecretLocked));
    assert_eq!(board.play(ANA, secret(&secrets[10])), Ok(0));
}

#[test]
fn the_start_locks_the_secrets_and_the_seats() {
    let mut board = Board::playing(plain());
    assert_eq!(board.play(ANA, secret(MISS)), Err(Refusal::SecretLocked));
    assert_eq!(board.play(STRANGER, join()), Err(Refusal::RoomFull));
    assert_eq!(board.play(STRANGER, Command::Resign), Err(Refusal::NotAPlayer));
}

#[test]
fn four_fijas_wins_at_once_and_repeats_still_succeed() {
    let mut board = Board::playing(plain());
    board.guess(ANA, BETOS_SECRET);
    assert_eq!(board.ending(), Some((EndReason::Solved, Some(Seat::One))));
    for repeat in [join(), secret(ANAS_SECRET), guess(BETOS_SECRET, Some(1)), Command::Resign] {
        assert_eq!(board.play(ANA, repeat), Ok(0));
    }
    for late in [secret(MISS), guess(BETOS_SECRET, None), guess(MISS, Some(1))] {
        assert_eq!(board.play(ANA, late), Err(Refusal::MatchOver));
    }
    assert_eq!(board.play(STRANGER, join()), Err(Refusal::MatchOver));
}

#[test]
fn a_guess_names_its_own_turn_or_none() {
    let mut board = Board::playing(plain());
    assert_eq!(board.play(BETO, guess(MISS, Some(7))), Err(Refusal::NotYourTurn));
    board.guess(ANA, MISS);
    board.guess(BETO, MISS);
    for number in [1, 3] {
        let refusal = Refusal::WrongTurnNumber { current: 2 };
        assert_eq!(board.play(ANA, guess("4321", Some(number))), Err(refusal));
    }
    assert_eq!(board.play(ANA, guess(MISS, Some(2))), Ok(1), "an earlier guess may be made again");
}

#[test]
fn resigning_loses_a_started_match_and_aborts_any_other() {
    for (mut board, ending) in [
        (Board::waiting(plain()), (EndReason::Aborted, None)),
        (Board::choosing(plain()), (EndReason::Aborted, None)),
        (Board::playing(plain()), (EndReason::Resigned, Some(Seat::Two))),
    ] {
        board.play(ANA, Command::Resign).unwrap();
        assert_eq!(board.ending(), Some(ending));
    }
}

#[test]
fn with_equal_turns_seat_two_can_draw() {
    let mut board = seat_one_solved_with_equal_turns();
    board.guess(BETO, ANAS_SECRET);
    assert_eq!(board.ending(), Some((EndReason::BothSolved, None)));
}

#[test]
fn with_equal_turns_anything_else_from_seat_two_loses_to_the_solution() {
    let failures: [fn(&mut Board); 3] = [
        |board| board.guess(BETO, MISS),
        |board| board.wait(10),
        |board| assert_eq!(board.play(BETO, Command::Resign), Ok(1)),
    ];
    for fail in failures {
        let mut board = seat_one_solved_with_equal_turns();
        fail(&mut board);
        assert_eq!(board.ending(), Some((EndReason::Solved, Some(Seat::One))));
    }
}

#[test]
fn with_equal_turns_seat_one_cannot_win_by_resigning_before_the_reply() {
    let mut board = seat_one_solved_with_equal_turns();
    board.play(ANA, Command::Resign).unwrap();
    assert_eq!(board.ending(), Some((EndReason::Resigned, Some(Seat::Two))));
}

#[test]
fn the_hundredth_round_is_a_draw_unless_it_is_solved() {
    for (last_guess, ending) in
        [(MISS, (EndReason::TurnLimit, None)), (ANAS_SECRET, (EndReason::Solved, Some(Seat::Two)))]
    {
        let mut board = Board::playing(plain());
        for player in [ANA, BETO].into_iter().cycle().take(199) {
            board.guess(player, MISS);
        }
        board.guess(BETO, last_guess);
        assert_eq!(board.ending(), Some(ending));
    }
}
