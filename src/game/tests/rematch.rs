use super::*;

fn won_by_ana() -> Board {
    let mut board = Board::playing(setup(10, 0, false));
    assert_eq!(board.play(ANA, rematch()), Err(Refusal::MatchNotOver));
    board.guess(ANA, BETOS_SECRET);
    board
}

#[test]
fn it_starts_when_both_have_asked_within_five_minutes_of_the_end() {
    for (wait, answer) in [(199, Ok(1)), (200, Err(Refusal::RematchTooLate))] {
        let mut board = won_by_ana();
        board.wait(100);
        assert_eq!(board.play(BETO, rematch()), Ok(1));
        board.wait(wait);
        assert_eq!(board.play(BETO, rematch()), Ok(0));
        assert_eq!(board.play(ANA, rematch()), answer);
        assert_eq!(board.game.rematch.room.is_some(), answer.is_ok());
    }
}

#[test]
fn it_needs_an_opponent() {
    let mut board = Board::waiting(setup(0, 0, false));
    board.play(ANA, Command::Resign).unwrap();
    assert_eq!(board.play(ANA, rematch()), Err(Refusal::RematchUnavailable));
}

#[test]
fn the_seats_swap_and_the_score_follows_the_players() {
    let (setup, players) = won_by_ana().game.next_in_series();
    assert_eq!(players, [person(BETO), person(ANA)]);
    assert_eq!(setup.series, Series { wins: BySeat { one: 0, two: 1 }, undecided: 0 });

    let mut second = Board::seating(setup, &players);
    second.play(ANA, Command::Resign).unwrap();
    let series = second.game.next_in_series().0.series;
    assert_eq!(series, Series { wins: BySeat { one: 1, two: 0 }, undecided: 1 });
}

#[test]
fn an_absurd_stored_score_does_not_overflow() {
    let series = Series { wins: BySeat { one: u32::MAX, two: u32::MAX }, undecided: u32::MAX };
    let setup = Setup { series, ..setup(0, 0, false) };
    for mut board in [Board::waiting(setup), Board::playing(setup)] {
        board.play(ANA, Command::Resign).unwrap();
        assert_eq!(board.game.next_in_series().0.series, series);
    }
}
