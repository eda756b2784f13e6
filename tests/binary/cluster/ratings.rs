//! A league of players whose strengths are known, on three nodes that are killed in turn.

use std::{collections::BTreeMap, time::SystemTime};

use futures_util::{StreamExt, stream};
use picafija::proto::{platform_service_client::PlatformServiceClient, *};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period},
};

use super::{
    balancer::Balancer,
    nodes::{Cluster, PLATFORM_KEY},
    players,
};
use crate::support::*;

const PLAYERS: usize = 200;
/// Each player has one match in each round.
const ROUNDS: usize = 20;
const MATCHES: usize = ROUNDS * PLAYERS / 2;
/// The points of true strength between one player and the next. Player 0 is the weakest.
const STEP: f64 = 7.0;
const KILLS: usize = 6;

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL: tests/run runs it"]
async fn ratings_put_200_players_in_order_and_equal_those_from_the_results_after_kills() {
    let mut cluster = Cluster::start(3).await;
    cluster.database.skip_fsync().await;
    let balancer = &Balancer::new(cluster.urls(), StdRng::seed_from_u64(1));
    let last = players::host(balancer, Rules::default()).await;

    let matches = stream::iter(fixtures().into_iter().enumerate());
    let playing = matches.for_each_concurrent(16, |(number, pair)| play(balancer, number, pair));
    let killing = async {
        for kill in 1..=KILLS {
            let due = kill * MATCHES / (KILLS + 1);
            balancer.moves.subscribe().wait_for(|&played| played >= due).await.unwrap();
            let node = &mut cluster.nodes[kill % 3];
            node.kill().await;
            node.restart().await;
            balancer.moved(kill % 3, node.url());
        }
    };
    tokio::join!(playing, killing);
    balancer.call(&last, async |host| host.resign().await).await.unwrap();
    let results = all_results(&cluster, &last.room).await;
    assert_eq!(results.len(), MATCHES);

    let spectator = Caller::new(cluster.nodes[0].url());
    let mut by_rating = Vec::new();
    for (number, expected) in work_out(&results) {
        let profile = async || spectator.profile_of(&expected.profile_id).await.unwrap();
        let played = |profile: Profile| (profile.wins + profile.losses) as usize;
        until(async || played(profile().await) >= ROUNDS).await;
        let Profile { wins, losses, rating, .. } = profile().await;
        let Rating { value, deviation, .. } = rating.unwrap();
        assert_eq!((wins, losses), (expected.wins, ROUNDS as u32 - expected.wins));
        assert_eq!(value, expected.rating.rating.round() as i32, "player {number}");
        assert!((f64::from(deviation) - expected.rating.deviation).abs() < 0.6, "player {number}");
        by_rating.push((value, number));
    }

    by_rating.sort();
    let misplacement =
        |(place, &(_, number)): (usize, &(i32, usize))| place.abs_diff(number).pow(2);
    let squares: usize = by_rating.iter().enumerate().map(misplacement).sum();
    let spearman = 1.0 - 6.0 * squares as f64 / (PLAYERS * (PLAYERS * PLAYERS - 1)) as f64;
    println!("the rank correlation of ratings and strengths is {spearman:.3}");
    assert!(spearman > 0.92);
}

/// Each match's winner and loser, drawn with the odds that their strengths give.
fn fixtures() -> Vec<[usize; 2]> {
    let mut random = StdRng::seed_from_u64(2);
    let mut players: Vec<_> = (0..PLAYERS).collect();
    let mut fixtures = Vec::new();
    for _ in 0..ROUNDS {
        players.shuffle(&mut random);
        for &[one, two] in players.as_chunks().0 {
            let lead = STEP * (one as f64 - two as f64);
            let one_wins = random.random_bool(1.0 / (1.0 + 10_f64.powf(-lead / 400.0)));
            fixtures.push(if one_wins { [one, two] } else { [two, one] });
        }
    }
    fixtures
}

/// Makes a rated match, which seat two resigns.
async fn play(balancer: &Balancer, number: usize, players: [usize; 2]) {
    let player = |number: usize| PlatformPlayer { id: number.to_string(), name: String::new() };
    let request = CreateMatchRequest {
        external_id: number.to_string(),
        players: players.map(player).into(),
        rated: true,
        ..Default::default()
    };
    let platform = balancer.stranger().with_token(PLATFORM_KEY);
    let create = async |node| {
        PlatformServiceClient::new(node).create_match(platform.request(request.clone())).await
    };
    let created = balancer.retry(create).await.unwrap().into_inner();
    let loser = platform.with_token(&created.seats[1].token).in_room(&created.room.unwrap().code);
    balancer.call(&loser, async |loser| loser.resign().await).await.unwrap();
    balancer.moves.send_modify(|played| *played += 1);
}

/// The room of each result, up to `last_room`.
pub async fn all_results(cluster: &Cluster, last_room: &str) -> Vec<Room> {
    let stream = crate::platform::Results::after("", cluster.nodes[0].url(), PLATFORM_KEY).await;
    let (mut stream, mut rooms) = (stream.unwrap(), Vec::new());
    loop {
        match stream.next().await.1 {
            room if room.code == last_room => return rooms,
            room => rooms.push(room),
        }
    }
}

/// A player, as the results alone have them.
#[derive(Clone)]
struct Standing {
    profile_id: String,
    wins: u32,
    rating: Glicko2Rating,
    rated_at: SystemTime,
}

/// Applies `docs/rules.md` to the results, with none of the server's code.
fn work_out(results: &[Room]) -> BTreeMap<usize, Standing> {
    let mut standings = BTreeMap::<usize, Standing>::new();
    for room in results {
        let now = SystemTime::try_from(room.now.unwrap()).unwrap();
        let numbers = [0, 1].map(|seat| room.players[seat].id.parse().unwrap());
        let before = [0, 1].map(|seat| {
            let mut standing = standings.get(&numbers[seat]).cloned().unwrap_or(Standing {
                profile_id: room.players[seat].profile_id.clone(),
                wins: 0,
                rating: Glicko2Rating { rating: 1500.0, deviation: 500.0, volatility: 0.09 },
                rated_at: now,
            });
            let days =
                now.duration_since(standing.rated_at).unwrap_or_default().as_secs_f64() / 86_400.0;
            let Glicko2Rating { deviation, volatility, .. } = &mut standing.rating;
            *deviation = deviation.hypot(173.7178 * *volatility * (0.21436 * days).sqrt());
            standing
        });
        for (seat, outcome) in [(0, Outcomes::WIN), (1, Outcomes::LOSS)] {
            let config = Glicko2Config { tau: 0.75, ..Glicko2Config::new() };
            let against = [(before[1 - seat].rating, outcome)];
            let mut standing = before[seat].clone();
            standing.rating = glicko2_rating_period(&standing.rating, &against, &config);
            standing.rating.deviation = standing.rating.deviation.clamp(45.0, 500.0);
            standing.wins += u32::from(outcome == Outcomes::WIN);
            standing.rated_at = now;
            standings.insert(numbers[seat], standing);
        }
    }
    standings
}
