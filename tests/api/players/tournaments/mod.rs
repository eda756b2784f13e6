//! Tournaments. The rules have their own tests, and `tests/binary/cluster` has the kills.

mod calls;
mod lists;
mod troubles;

use std::time::{Duration, SystemTime};

use futures_util::future::join_all;
use prost::Message;
use tokio::time::Instant;

use super::*;
use crate::{
    results::{results, take},
    support::tournaments::*,
};

/// A new tournament's code. Its organiser is the first player, and all of them have joined.
async fn gather(request: CreateTournamentRequest, players: &[&Caller]) -> String {
    let code = players[0].create_tournament(request).await.unwrap().code;
    for player in players {
        player.join_tournament(&code).await.unwrap();
    }
    code
}

/// The same, started.
async fn start(request: CreateTournamentRequest, players: &[&Caller]) -> String {
    let code = gather(request, players).await;
    players[0].start_tournament(&code).await.unwrap();
    code
}

/// A player in their next match that has not ended.
async fn next_match(player: &Caller) -> Caller {
    let (mut inbox, mut rooms) = player.inbox().await.unwrap();
    let room = match rooms.pop() {
        Some(room) => room,
        None => inbox.room_where(|room| room.phase() != Phase::Ended).await,
    };
    player.in_room(&room.code)
}

/// Plays two players' next match, which is with each other. Each solves at once or not at all.
async fn play(players: [(&Caller, bool); 2]) {
    let room = next_match(players[0].0).await;
    let mut seats = players.map(|(player, solves)| (player.in_room(&room.room), solves));
    if room.look().await.unwrap().your_seat() == Seat::Two {
        seats.reverse();
    }
    for (player, _) in &seats {
        player.secret(ANAS_SECRET).await.unwrap();
    }
    for (player, solves) in &seats {
        player.guess(if *solves { ANAS_SECRET } else { MISS }, 1).await.unwrap();
    }
}

#[tokio::test]
async fn a_round_robin_runs_itself_from_the_start_to_its_crosstable() {
    let site = Site::start().await;
    let (ana, beto) = site.ana_and_beto().await;
    let code = start(round_robin(3), &[&ana, &beto]).await;

    let first = next_match(&beto).await;
    let room = first.look().await.unwrap();
    let rules = Rules { turn_seconds: 60, secret_seconds: 120, equal_turns: true };
    assert_eq!(
        (&room.tournament_code, room.rules, names(&room)),
        (&code, Some(rules), vec!["Ana", "Beto"])
    );
    assert_eq!(beto.tournament(&code).await.unwrap().your_room_codes, [room.code]);
    let events =
        first.watch_with(EventsRequest { await_rematch: true, ..Default::default() }).await;
    first.resign().await.unwrap();
    assert_eq!(events.unwrap().events().await.len(), 1);
    assert_eq!(reason(first.rematch().await), "REMATCH_UNAVAILABLE");
    play([(&ana, true), (&beto, true)]).await;
    play([(&ana, true), (&beto, false)]).await;

    let ended = site.there.final_standings(&code).await;
    let line =
        |standing: &Standing| (standing.rank, standing.wins, standing.draws, standing.losses);
    assert_eq!(table(&ended), [("Ana", 5), ("Beto", 1)]);
    assert_eq!(ended.standings.iter().map(line).collect::<Vec<_>>(), [(1, 2, 1, 0), (2, 0, 1, 2)]);
    assert_eq!(
        ended.standings[1].encounters,
        [Encounter { opponent: 1, wins: 0, draws: 1, losses: 2 }]
    );
    assert_eq!((ended.finished_matches, ended.total_matches, ended.live_matches), (3, 3, 0));

    let results = take(&mut results(&site.server, "").await.unwrap(), 3).await;
    let rooms: Vec<_> = results.into_iter().map(|result| result.room.unwrap()).collect();
    assert!(rooms.iter().all(|room| room.tournament_code == code && !room.rated));
    assert_eq!(rooms.iter().map(|room| names(room)[0]).collect::<Vec<_>>(), ["Ana", "Beto", "Ana"]);
    let server = site.server.restart().await;
    let again = Caller::new(&server.url).tournament(&code).await.unwrap();
    assert_eq!(Tournament { now: ended.now, ..again }, ended);
}

#[tokio::test]
async fn an_arena_starts_by_itself_pairs_who_is_online_and_ends_on_time() {
    let site = Site::start().await;
    let (ana, beto) = site.ana_and_beto().await;
    let away = site.here.guest("Away").await;
    let starts_at = Some((SystemTime::now() + Duration::from_secs(2)).into());
    let variant = Some(Variant { digit_count: 9, ..Variant::CLASSIC });
    let code =
        gather(CreateTournamentRequest { starts_at, variant, ..arena(8) }, &[&ana, &away]).await;
    let _online = ana.watch_tournament(&code).await.unwrap();
    site.here.tournament_when(&code, |it| it.phase() == TournamentPhase::Running).await;

    beto.join_tournament(&code).await.unwrap();
    let _online = beto.inbox().await.unwrap();
    away.take_out(&code, "").await.unwrap();
    for _ in 0..2 {
        next_match(&beto).await.resign().await.unwrap();
    }
    play([(&ana, true), (&beto, true)]).await;
    let unfinished = next_match(&ana).await;
    assert_eq!(unfinished.look().await.unwrap().variant, variant);

    let ended = site.there.final_standings(&code).await;
    assert_eq!(table(&ended), [("Ana", 6), ("Beto", 1), ("Away", 0)]);
    assert!(ended.ends_at.unwrap().seconds < ended.now.unwrap().seconds);
    assert_eq!(unfinished.resign().await.unwrap().outcome.unwrap().reason(), EndReason::Resigned);
    until(async || beto.profile().await.unwrap().wins == 1).await;
    assert_eq!(table(&ana.tournament(&code).await.unwrap()), table(&ended));
}

#[tokio::test]
async fn the_platform_key_makes_a_rated_one_whose_every_match_counts() {
    let site = Site::start().await;
    let (ana, beto) = site.ana_and_beto().await;
    let rated = CreateTournamentRequest { rated: true, ..round_robin(6) };
    let code = site.admin.create_tournament(rated).await.unwrap().code;
    for mut player in [ana.clone(), beto.clone()] {
        player
            .update_profile(UpdateProfileRequest { bot: Some(true), ..Default::default() })
            .await
            .unwrap();
        player.join_tournament(&code).await.unwrap();
    }
    assert_eq!(reason(ana.start_tournament(&code).await), "NOT_THE_ORGANISER");
    assert_eq!(site.admin.start_tournament(&code).await.unwrap().live_matches, 6);

    // Between seekers only five would count.
    for room in beto.tournament(&code).await.unwrap().your_room_codes {
        let room = beto.in_room(&room);
        room.resign().await.unwrap();
        until(async || room.look().await.unwrap().rating_changes.len() == 2).await;
    }
    assert_eq!(table(&ana.final_standings(&code).await), [("Ana", 12), ("Beto", 0)]);
}

#[tokio::test]
async fn the_stream_has_the_first_50_and_the_caller_at_most_once_a_second() {
    let site = Site::start().await;
    let code = site.admin.create_tournament(arena(60)).await.unwrap().code;
    let mut spectators = site.there.watch_tournament(&code).await.unwrap();
    let began = Instant::now();
    let join = async |number: u32| {
        let player =
            [&site.here, &site.there][number as usize % 2].guest(&number.to_string()).await;
        player.join_tournament(&code).await.unwrap();
    };
    join_all((0..119).map(join)).await;
    let last = site.here.guest("Last").await;
    assert_eq!(last.join_tournament(&code).await.unwrap().standings.len(), 120);

    let own = last.tournament_when(&code, |it| it.player_count == 120).await;
    assert_eq!(
        (own.standings.len(), &*own.standings[50].name, own.standings[50].you),
        (51, "Last", true)
    );
    assert!(own.encoded_len() < 2_000);
    site.admin.cancel_tournament(&code).await.unwrap();
    let mut sent = Vec::new();
    while let Some(tournament) = spectators.next().await.unwrap() {
        sent.push(tournament);
    }
    let last_sent = sent.last().unwrap();
    assert_eq!((last_sent.phase(), last_sent.standings.len()), (TournamentPhase::Cancelled, 50));
    assert!(sent.len() as u64 <= began.elapsed().as_secs() + 2, "{} messages", sent.len());
}
