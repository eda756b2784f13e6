//! The daily puzzle's dates, guesses and streaks.

use super::*;
use crate::game::{
    Day, FinishedPuzzle, Puzzle, PuzzleEnding, PuzzleMove, PuzzleRefusal, Secret, streak,
};

fn day(text: &str) -> Day {
    Day::parse(text).unwrap()
}

fn moment(text: &str) -> Time {
    Time(text.parse::<jiff::Timestamp>().unwrap().as_millisecond())
}

fn after(guesses: &[&str]) -> Puzzle {
    let guesses = guesses.iter().map(|guess| code(guess)).collect();
    Puzzle { secret: Secret::new(code("0427")), guesses }
}

#[test]
fn a_date_is_read_as_people_type_it_and_written_in_one_way() {
    for (typed, written, number) in [
        ("1970-01-01", "1970-01-01", 0),
        ("2024-02-29", "2024-02-29", 19_782),
        (" 2026-3-1\n", "2026-03-01", 20_513),
        ("9999-12-31", "9999-12-31", 2_932_896),
        ("1969-12-31", "1969-12-31", -1),
    ] {
        assert_eq!((day(typed), day(typed).to_string()), (Day(number), written.into()));
    }
    for text in ["", "today", "2026-02-29", "2026-13-01", "01/03/2026", "2026-03-01T10:00"] {
        assert_eq!(Day::parse(text), None, "{text}");
    }
}

#[test]
fn a_date_begins_in_the_first_time_zone_and_ends_in_the_last() {
    let (date, tick) = (day("2026-03-01"), Duration::from_millis(1));
    let (begins, ends) = (moment("2026-03-01T00:00+14:00"), moment("2026-03-02T00:00-12:00"));
    assert_eq!(Puzzle::check_date(date, begins - tick), Err(PuzzleRefusal::NotYet));
    assert_eq!(Puzzle::check_date(date, begins), Ok(()));
    assert!(!date.has_ended(ends - tick));
    assert!(date.has_ended(ends));
    assert_eq!(Puzzle::check_date(Day::FIRST, ends), Ok(()));
    assert_eq!(Puzzle::check_date(day("1969-12-31"), ends), Err(PuzzleRefusal::TooOld));
}

#[test]
fn it_ends_with_the_secret_or_with_the_tenth_guess() {
    assert_eq!(after(&[]).ending(), None);
    assert_eq!(after(&[MISS; 9]).ending(), None);
    assert_eq!(after(&[MISS; 10]).ending(), Some(PuzzleEnding::Unsolved));
    assert_eq!(after(&["0427"]).ending(), Some(PuzzleEnding::Solved { guesses: 1 }));
    let at_the_last = after(&[&[MISS; 9][..], &["0427"]].concat());
    assert_eq!(at_the_last.ending(), Some(PuzzleEnding::Solved { guesses: 10 }));
}

#[test]
fn a_guess_that_names_its_turn_is_played_once() {
    let (going, solved) = (after(&["1234"]), after(&["1234", "0427"]));
    let wrong_turn = Err(PuzzleRefusal::WrongTurnNumber { current: 2 });
    for (puzzle, guess, turn, expected) in [
        (&going, "1234", Some(1), Ok(PuzzleMove::Repeat)),
        (&going, "1234", Some(2), Ok(PuzzleMove::Played(after(&["1234", "1234"])))),
        (&going, "0427", None, Ok(PuzzleMove::Played(solved.clone()))),
        (&going, "0427", Some(1), wrong_turn.clone()),
        (&going, "0427", Some(3), wrong_turn),
        (&solved, "0427", Some(2), Ok(PuzzleMove::Repeat)),
        (&solved, "0427", None, Err(PuzzleRefusal::Over)),
        (&solved, "5678", Some(1), Err(PuzzleRefusal::Over)),
    ] {
        assert!(puzzle.guess(code(guess), turn) == expected, "{guess} on turn {turn:?}");
    }
}

/// The streak at a moment. `days` has a letter for each date from 1 March 2026: `s` for solved,
/// `f` for failed, `p` for solved as practice, `x` for failed as practice, and `.` for unfinished.
fn streak_after(days: &str, now: &str) -> u32 {
    let finished = (day("2026-03-01").0..).zip(days.chars()).filter(|&(_, letter)| letter != '.');
    let mut finished: Vec<_> = finished
        .map(|(number, letter)| FinishedPuzzle {
            day: Day(number),
            ending: match letter {
                's' | 'p' => PuzzleEnding::Solved { guesses: 5 },
                _ => PuzzleEnding::Unsolved,
            },
            was_practice: "px".contains(letter),
        })
        .collect();
    finished.reverse();
    streak(&finished, moment(now))
}

#[test]
fn a_streak_counts_the_dates_solved_in_a_row_and_no_practice() {
    for (days, expected) in [
        ("", 0),
        ("ssss", 4),
        ("sss.", 3),
        ("s.ss", 2),
        ("sfss", 2),
        ("spss", 2),
        ("xsss", 3),
        ("sssf", 0),
        ("ss.f", 0),
        ("ppp.", 0),
    ] {
        assert_eq!(streak_after(days, "2026-03-04T06:00Z"), expected, "{days}");
    }
}

#[test]
fn a_streak_stands_until_the_next_date_has_ended_everywhere() {
    assert_eq!(streak_after("ss", "2026-03-03T23:59:59.999-12:00"), 2);
    assert_eq!(streak_after("ss", "2026-03-04T00:00-12:00"), 0);
}
