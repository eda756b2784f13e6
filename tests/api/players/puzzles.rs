//! The daily puzzle. `tests/binary/puzzles.rs` takes it across midnights.

use std::collections::HashSet;

use futures_util::future::join_all;
use picafija::{Code, Server};
use tonic_types::StatusExt;

use super::*;
use crate::support::puzzles::miss_of;

/// A date that has ended everywhere.
const PAST: &str = "2020-02-29";

/// Today's date in UTC, which stays today somewhere for at least twelve more hours, and its secret.
async fn today(site: &Site) -> (String, String) {
    let date = site.here.puzzle("").await.unwrap().date;
    let secret = site.there.puzzle_secret(&date).await;
    (date, secret)
}

fn guesses(puzzle: &Puzzle) -> Vec<&str> {
    puzzle.attempts.iter().map(|made| made.guess.as_str()).collect()
}

fn counts(solved_in: &[usize], unsolved: u32) -> Option<GuessCounts> {
    let count = |guesses| solved_in.iter().filter(|&&needed| needed == guesses).count() as u32;
    Some(GuessCounts { solved_in: (1..=10).map(count).collect(), unsolved })
}

#[tokio::test]
async fn solving_it_gives_the_secret_the_review_and_a_streak_on_every_device() {
    let site = Site::start().await;
    let (date, secret) = today(&site).await;
    let (ana, miss) = (site.here.guest("Ana").await, miss_of(&secret));

    let begun = ana.guess_puzzle(&date, &miss, 1).await.unwrap();
    let first =
        Attempt { seat: Seat::One.into(), turn: 1, guess: miss.clone(), picas: 4, fijas: 0 };
    assert_eq!(begun.attempts, [first]);
    assert_eq!((begun.finished, &*begun.secret, begun.review.len()), (false, "", 0));

    let phone = ana.second_device().await.unwrap().via(site.there.channel.clone());
    let solved = phone.guess_puzzle(&date, &secret, 2).await.unwrap();
    assert_eq!(solved.everyones_counts, counts(&[2], 0));
    for puzzle in [solved, ana.puzzle(&date).await.unwrap()] {
        assert_eq!(guesses(&puzzle), [&miss, &secret]);
        assert_eq!((puzzle.finished, puzzle.solved, puzzle.practice), (true, true, false));
        assert_eq!((&puzzle.secret, puzzle.streak), (&secret, 1));
        assert_eq!(puzzle.your_counts, counts(&[2], 0));
        let left = puzzle.review.iter().map(|made| (made.possible_before, made.possible_after));
        assert_eq!(left.collect::<Vec<_>>(), [(5040, 9), (9, 1)]);
    }
    assert_eq!(reason(ana.guess_puzzle(&date, &miss, 3).await), "PUZZLE_OVER");
}

#[tokio::test]
async fn ten_misses_end_it_and_practice_adds_to_the_counts_but_not_to_the_streak() {
    let site = Site::start().await;
    let (date, secret) = today(&site).await;
    let ana = site.here.guest("Ana").await;
    let failed = ana.finish_puzzle(&date, &miss_of(&secret)).await;
    assert_eq!((failed.attempts.len(), failed.solved, failed.streak), (10, false, 0));
    assert_eq!((&failed.secret, failed.review.len()), (&secret, 10));
    assert_eq!(reason(ana.guess_puzzle(&date, &secret, 0).await), "PUZZLE_OVER");

    let practised = ana.finish_puzzle(PAST, &site.here.puzzle_secret(PAST).await).await;
    assert_eq!((practised.solved, practised.practice, practised.streak), (true, true, 0));
    assert_eq!(practised.your_counts, counts(&[1], 1));
    assert_eq!(practised.everyones_counts, counts(&[1], 0));
}

#[tokio::test]
async fn nobody_else_learns_anything_of_a_finished_puzzle_but_its_count() {
    let site = Site::start().await;
    let (date, secret) = today(&site).await;
    let (ana, beto) = site.ana_and_beto().await;
    let mut blank = site.here.puzzle(&date).await.unwrap();
    ana.guess_puzzle(&date, &miss_of(&secret), 1).await.unwrap();
    ana.guess_puzzle(&date, &secret, 2).await.unwrap();

    blank.everyones_counts = counts(&[2], 0);
    for other in [&site.here, &beto] {
        until(async || {
            let seen = other.puzzle(&date).await.unwrap();
            seen.everyones_counts == blank.everyones_counts
        })
        .await;
        assert_eq!(Puzzle { now: blank.now, ..other.puzzle(&date).await.unwrap() }, blank);
    }
    assert_eq!(site.backend().list(Default::default()).await.unwrap().rooms, []);
    // Naming Ana's turn and guess is no repeat for Beto.
    assert_eq!(reason(beto.guess_puzzle(&date, &secret, 2).await), "WRONG_TURN_NUMBER");
}

#[tokio::test]
async fn a_guess_that_names_its_turn_is_played_once_on_any_node_and_after_a_restart() {
    let site = Site::start().await;
    let (date, secret) = today(&site).await;
    let (ana, miss) = (site.here.guest("Ana").await, miss_of(&secret));
    let devices = [ana.clone(), ana.via(site.there.channel.clone())];

    let repeats = devices.iter().cycle().take(8).map(|ana| ana.guess_puzzle(&date, &miss, 1));
    for answer in join_all(repeats).await {
        assert_eq!(guesses(&answer.unwrap()), [&miss]);
    }
    let rotated = |by| format!("{}{}", &secret[by..], &secret[..by]);
    let (one, other) = (rotated(1), rotated(2));
    let (first, second) = tokio::join!(
        devices[0].guess_puzzle(&date, &one, 2),
        devices[1].guess_puzzle(&date, &other, 2)
    );
    let (played, refused) = if first.is_ok() { (one, second) } else { (other, first) };
    assert_eq!(reason(refused), "WRONG_TURN_NUMBER");
    ana.guess_puzzle(&date, &secret, 3).await.unwrap();

    let server = site.server.restart().await;
    let repeated = ana.at(&server.url).guess_puzzle(&date, &miss, 1).await.unwrap();
    assert_eq!((guesses(&repeated), repeated.streak), (vec![&*miss, &played, &secret], 1));
    assert_eq!(repeated.your_counts, counts(&[3], 0));
}

#[tokio::test]
async fn first_guesses_that_race_meet_one_secret_and_no_two_servers_or_dates_go_together() {
    let dates: Vec<_> = (1..=5).map(|day| format!("2020-01-0{day}")).collect();
    let mut secrets_by_server = Vec::new();
    for site in [Site::start().await, Site::start().await] {
        let mut secrets = Vec::new();
        for date in &dates {
            let (ana, beto) = site.ana_and_beto().await;
            let (anas, betos) =
                tokio::join!(ana.finish_puzzle(date, MISS), beto.finish_puzzle(date, MISS));
            assert_eq!(anas.secret, betos.secret);
            assert!(anas.secret.parse::<Code>().is_ok());
            secrets.push(anas.secret);
        }
        assert!(secrets.iter().collect::<HashSet<_>>().len() > 1);
        secrets_by_server.push(secrets);
    }
    assert_ne!(secrets_by_server[0], secrets_by_server[1]);
}

#[tokio::test]
async fn each_refusal_names_its_cause_and_costs_no_guess() {
    let site = Site::start().await;
    let ana = site.here.guest("Ana").await;
    for (date, guess, turn, expected) in [
        ("9999-12-31", MISS, 1, "PUZZLE_NOT_FOUND"),
        ("1969-12-31", MISS, 1, "PUZZLE_NOT_FOUND"),
        ("2021-02-29", MISS, 1, "FIELD_INVALID"),
        ("29/02/2020", MISS, 1, "FIELD_INVALID"),
        (PAST, "123", 1, "CODE_WRONG_LENGTH"),
        (PAST, "12a4", 1, "CODE_NOT_DIGITS"),
        (PAST, "1123", 1, "CODE_REPEATED_DIGIT"),
        (PAST, MISS, 2, "WRONG_TURN_NUMBER"),
    ] {
        let refused = ana.with("accept-language", "es").guess_puzzle(date, guess, turn).await;
        assert!(refused.as_ref().unwrap_err().get_details_localized_message().is_some());
        assert_eq!(reason(refused), expected, "{date} {guess}");
    }
    assert_eq!(reason(site.here.puzzle("9999-12-31").await), "PUZZLE_NOT_FOUND");
    assert_eq!(reason(site.here.guess_puzzle(PAST, MISS, 1).await), "TOKEN_MISSING");
    assert_eq!(site.server.storage.count("puzzles").await, 0);
}

#[tokio::test]
async fn a_guess_that_cannot_be_stored_tells_no_score_and_can_be_sent_again() {
    let site = Site::start().await;
    let (date, secret) = today(&site).await;
    let ana = site.here.guest("Ana").await;
    let other_program = site.server.storage.lock_out().await;
    assert_eq!(reason(ana.guess_puzzle(&date, &secret, 1).await), "STORAGE_UNAVAILABLE");
    drop(other_program);
    until(async || ana.guess_puzzle(&date, &secret, 1).await.is_ok()).await;
    assert_eq!(guesses(&ana.puzzle(&date).await.unwrap()), [&secret]);
}

#[tokio::test]
async fn a_ban_stops_the_guesses_and_an_erasure_deletes_them() {
    let site = Site::start().await;
    let (date, secret) = today(&site).await;
    let ana = site.there.guest("Ana").await;
    let id = ana.profile_id().await;
    ana.guess_puzzle(&date, &miss_of(&secret), 1).await.unwrap();
    site.admin.ban(&id).await.unwrap();
    assert_eq!(reason(ana.guess_puzzle(&date, &secret, 2).await), "BANNED");
    site.admin.lift_ban(&id).await.unwrap();
    assert_eq!(ana.guess_puzzle(&date, &secret, 2).await.unwrap().streak, 1);

    site.admin.erase(&id).await.unwrap();
    assert_eq!(site.server.storage.count("puzzles").await, 0);
    until(async || ana.puzzle(&date).await.is_ok_and(|heirs| heirs.attempts.is_empty())).await;
}

#[tokio::test]
async fn only_a_new_players_first_guess_and_a_practices_first_count_against_the_address() {
    let server = TestServer::with(Server::builder().rate_limit(2)).await;
    let visitor = Caller::new(&server.url);
    let [ana, beto] = ["a", "b"].map(|letter| visitor.with_token(&letter.repeat(32)));
    let date = ana.puzzle("").await.unwrap().date;
    assert_eq!(server.storage.count("profiles").await, 0);
    assert_eq!(reason(ana.guess_puzzle(&date, MISS, 5).await), "WRONG_TURN_NUMBER");

    ana.finish_puzzle(PAST, MISS).await;
    ana.finish_puzzle("2020-03-01", MISS).await;
    assert_eq!(reason(ana.guess_puzzle("2020-03-02", MISS, 1).await), "RATE_LIMITED");
    assert_eq!(reason(beto.guess_puzzle(&date, MISS, 1).await), "RATE_LIMITED");
    assert!(ana.guess_puzzle(PAST, MISS, 1).await.unwrap().finished);
    assert!(!ana.finish_puzzle(&date, MISS).await.practice);
    assert!(!beto.puzzle(&date).await.unwrap().finished);
}
