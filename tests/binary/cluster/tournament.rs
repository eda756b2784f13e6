//! A class of bots in all five languages, on three nodes that are killed in turn.

use std::collections::{BTreeMap, BTreeSet};

use picafija::proto::*;

use super::{nodes::Cluster, ratings::all_results};
use crate::{
    Printing,
    clients::installed,
    program,
    support::{tournaments::round_robin, *},
};

const LANGUAGES: [&str; 8] =
    ["rust", "python", "typescript", "go", "java", "rust", "go", "typescript"];
const MATCHES_PER_PAIR: u32 = 20;
const MATCHES: u32 = 560;
const KILLS: u32 = 6;

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL and the installed clients: tests/run runs it"]
async fn eight_bots_play_each_of_560_matches_once_and_the_standings_are_those_of_the_results() {
    let mut cluster = Cluster::start(3).await;
    cluster.database.skip_fsync().await;
    let at = |cluster: &Cluster, node: u32| Caller::new(cluster.nodes[node as usize % 3].url());
    let teacher = at(&cluster, 0).guest("Teacher").await;
    let code = teacher.create_tournament(round_robin(MATCHES_PER_PAIR)).await.unwrap().code;
    let start_bot = |(number, language): (usize, &str)| {
        let mut bot = program(&installed(language, "online_bot"), &std::env::temp_dir());
        bot.env("PICAFIJA_SERVER", cluster.nodes[number % 3].url())
            .env("PICAFIJA_TOURNAMENT", &code);
        Printing::start(bot.env("PICAFIJA_NAME", format!("{language} {number}")))
    };
    let _bots: Vec<_> = LANGUAGES.into_iter().enumerate().map(start_bot).collect();
    teacher.tournament_when(&code, |it| it.player_count == 8).await;
    teacher.start_tournament(&code).await.unwrap();

    for kill in 1..=KILLS {
        let due = kill * MATCHES / (KILLS + 1);
        at(&cluster, kill).tournament_when(&code, |it| it.finished_matches >= due).await;
        let node = &mut cluster.nodes[kill as usize % 3];
        node.kill().await;
        node.restart_in_place().await;
    }
    let ended = at(&cluster, 1).final_standings(&code).await;

    // This room ends after all the others, so its result tells the reader that it has them all.
    let mut last = at(&cluster, 0);
    last.create("", Rules::default()).await.unwrap();
    last.resign().await.unwrap();
    let results = all_results(&cluster, &last.room).await;
    assert_eq!(results.len() as u32, MATCHES);
    assert_eq!(
        results.iter().map(|room| &room.code).collect::<BTreeSet<_>>().len() as u32,
        MATCHES
    );

    // For each player and opponent: the matches in seat one, and the wins, draws and losses.
    let mut worked_out: BTreeMap<(&str, &str), [u32; 4]> = BTreeMap::new();
    for room in &results {
        let outcome = room.outcome.as_ref().unwrap();
        assert!(matches!(outcome.reason(), EndReason::Solved | EndReason::BothSolved), "{room:?}");
        assert_eq!(room.tournament_code, code);
        for (own, other) in
            [(0, 1), (1, 0)].map(|(own, other)| (&room.players[own], &room.players[other]))
        {
            let counts = worked_out.entry((&own.profile_id, &other.profile_id)).or_default();
            counts[0] += u32::from(own.seat() == Seat::One);
            counts[1 + [own.seat, 0, other.seat]
                .iter()
                .position(|&it| it == outcome.winner)
                .unwrap()] += 1;
        }
    }
    assert_eq!(worked_out.len(), 8 * 7);
    assert!(worked_out.values().all(|counts| counts[0] == MATCHES_PER_PAIR / 2));
    for standing in &ended.standings {
        let own = worked_out.iter().filter(|((own, _), _)| *own == standing.profile_id);
        let [wins, draws, losses] =
            [1, 2, 3].map(|column| own.clone().map(|(_, it)| it[column]).sum::<u32>());
        let stated = (standing.wins, standing.draws, standing.losses, standing.points);
        assert_eq!(stated, (wins, draws, losses, 2 * wins + draws), "{standing:?}");
    }
    assert!(ended.standings.is_sorted_by(|one, next| one.points >= next.points));
}
