use super::*;

#[test]
fn a_turn_that_runs_out_passes_to_the_opponent() {
    let mut board = Board::playing(setup(10, 0, false));
    board.wait(9);
    assert_eq!(board.turn().seat, Seat::One);
    board.wait(1);
    assert_eq!(board.turn(), Turn { seat: Seat::Two, number: 1, deadline: Some(at(20)) });
    assert_eq!(board.play(ANA, guess(MISS, Some(1))), Err(Refusal::NotYourTurn));
}

#[test]
fn only_a_third_timeout_in_a_row_abandons() {
    let mut board = Board::playing(setup(10, 0, false));
    for ana_guesses in [false, false, true, false, false] {
        if ana_guesses {
            board.guess(ANA, MISS)
        } else {
            board.wait(10)
        }
        board.guess(BETO, MISS);
    }
    board.wait(10);
    assert_eq!(board.ending(), Some((EndReason::Abandoned, Some(Seat::Two))));
}

#[test]
fn nobody_wins_when_both_have_left() {
    let mut board = Board::playing(setup(10, 0, false));
    (0..5).for_each(|_| board.wait(10));
    assert_eq!(board.ending(), Some((EndReason::Abandoned, None)));
}

#[test]
fn abandonment_comes_before_the_turn_limit() {
    let mut board = Board::playing(setup(10, 0, false));
    for round in 1..=100 {
        board.guess(ANA, MISS);
        if round < 98 { board.guess(BETO, MISS) } else { board.wait(10) }
    }
    assert_eq!(board.ending(), Some((EndReason::Abandoned, Some(Seat::One))));
}

#[test]
fn the_secret_clock_starts_with_the_second_player_and_favours_whoever_chose() {
    for winner in [None, Some(Seat::Two)] {
        let mut board = Board::waiting(setup(0, 30, false));
        board.wait(1000);
        board.play(BETO, join()).unwrap();
        if winner.is_some() {
            board.play(BETO, secret(BETOS_SECRET)).unwrap();
        }
        board.wait(29);
        assert_eq!(board.ending(), None);
        board.wait(1);
        assert_eq!(board.ending(), Some((EndReason::Abandoned, winner)));
    }
}

#[test]
fn a_match_with_no_clock_expires_a_day_after_its_last_event() {
    let mut board = Board::playing(setup(0, 30, false));
    board.wait(DAY - 1);
    board.guess(ANA, MISS);
    board.outage(DAY - 1);
    assert_eq!(board.ending(), None);
    board.wait(1);
    assert_eq!(board.ending(), Some((EndReason::Expired, None)));
}

#[test]
fn an_outage_leaves_a_minute_or_the_whole_clock_and_never_shortens_it() {
    for (clock, outage, deadline, extensions) in
        [(10, 500, 510, 1), (300, 500, 560, 1), (300, 250, 310, 1), (300, 100, 300, 0)]
    {
        for mut board in
            [Board::playing(setup(clock, 0, false)), Board::choosing(setup(0, clock, false))]
        {
            let before = board.log.len();
            board.outage(outage);
            board.wait(1);
            assert_eq!(board.game.deadline(), Some(Deadline { at: at(deadline), is_clock: true }));
            assert_eq!(board.log.len() - before, extensions);
        }
    }
}

#[test]
fn the_computer_thinks_for_its_delay_but_never_runs_down_its_clock() {
    for (clock, moves_at) in [(0, 8), (60, 8), (10, 5)] {
        let setup = Setup { computer_delay: Duration::from_secs(8), ..setup(clock, 0, false) };
        let mut board = Board::seating(setup, &[person(ANA), Player::computer(Level::Easy)]);
        board.play(ANA, secret(ANAS_SECRET)).unwrap();
        assert_eq!(board.game.computer_moves_at(), None);
        board.guess(ANA, MISS);
        assert_eq!(board.game.alarm().unwrap().at, at(moves_at));
        assert!(board.game.computers_turn(at(moves_at - 1)).is_none());
        assert_eq!(board.game.computers_turn(at(moves_at)).unwrap().clues, []);
    }
}

#[test]
fn when_the_time_is_set_back_a_clock_starts_again_and_the_computer_does_not_wait() {
    let mut board =
        Board::seating(setup(10, 0, false), &[person(ANA), Player::computer(Level::Easy)]);
    board.play(ANA, secret(ANAS_SECRET)).unwrap();
    board.outage(DAY);
    board.guess(ANA, MISS);
    board.now = at(5);
    assert!(board.game.computers_turn(board.now).is_some());
    board.wait(0);
    assert_eq!(board.turn().deadline, Some(at(15)));
}

#[test]
fn a_deadline_has_not_passed_for_a_call_that_arrived_before_it() {
    let board = Board::playing(setup(10, 0, false));
    let timing = |arrived| Timing { arrived_at: at(arrived), now: at(15), outage_ended_at: at(0) };
    assert_eq!(board.game.overdue(timing(9)), []);
    let next_turn = Some(Turn { seat: Seat::Two, number: 1, deadline: Some(at(25)) });
    let timed_out = Event::TurnTimedOut { turn: board.turn(), next_turn };
    assert_eq!(board.game.overdue(timing(10)), [timed_out]);
}

#[test]
fn seat_one_keeps_the_win_if_seat_two_never_takes_the_equal_turn() {
    for turn_seconds in [0, 10] {
        let mut board = Board::playing(setup(turn_seconds, 0, true));
        board.guess(ANA, BETOS_SECRET);
        board.wait(DAY);
        assert_eq!(board.ending(), Some((EndReason::Solved, Some(Seat::One))));
    }
}
