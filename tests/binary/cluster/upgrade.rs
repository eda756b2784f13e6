//! A rolling upgrade from the released server to today's, while matches are being played.

use std::{
    pin::pin,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, SystemTime},
};

use futures_util::future::join_all;
use picafija::proto::{platform_service_client::PlatformServiceClient, *};
use rand::{SeedableRng, rngs::StdRng};
use tokio::time::timeout;
use tonic::Code;

use super::{
    balancer::Balancer,
    checker::Transcript,
    nodes::{PLATFORM_KEY, launch},
    players::{self, Conduct},
};
use crate::{
    BINARY, Process,
    health::{self, NotServing},
    program, released,
    support::{storage::Storage, *},
};

const PAIRS: [Conduct; 6] =
    [Conduct::Busy, Conduct::Busy, Conduct::Busy, Conduct::Busy, Conduct::Busy, Conduct::OneAway];
/// Guesses that must be acknowledged at each stage of the upgrade. A match has 23 at most, so some
/// matches end at each stage, and others span two.
const MOVES_PER_STAGE: usize = 150;

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL and the released server: tests/run runs it"]
async fn a_rolling_upgrade_loses_and_doubles_no_move_or_result() {
    let began = SystemTime::now();
    let storage = Storage::postgres().await;
    let first = start_node(0, &released::binary(), &storage).await;
    let second = start_node(1, &released::binary(), &storage).await;
    // The third place is for the first node of today.
    let urls = [&first.url, &second.url, &second.url].map(String::as_str);
    let balancer = &Balancer::new(urls.into_iter(), StdRng::seed_from_u64(rand::random()));
    // This room ends after all the others, so its result tells the reader that it has them all.
    let last = players::host(balancer, Rules::default()).await;

    let is_upgraded = &AtomicBool::new(false);
    let playing = async {
        let pairs = PAIRS.map(async |conduct| {
            let mut matches = Vec::new();
            while !is_upgraded.load(Relaxed) {
                matches.push(players::play(balancer, conduct).await);
            }
            matches
        });
        let matches = join_all(pairs).await.concat();
        balancer.call(&last, async |host| host.resign().await).await.unwrap();
        matches
    };
    let upgrading = async {
        let nodes = upgrade([first, second], balancer, &storage).await;
        is_upgraded.store(true, Relaxed);
        nodes
    };
    let reading = players::results_before(balancer, &last.room);
    let (mut matches, feed, _nodes) = tokio::join!(playing, reading, upgrading);

    // A released node tells the same events, but knows nothing of profiles.
    let streams =
        matches.iter_mut().flat_map(|played| played.views.iter_mut().chain([&mut played.log]));
    for event in streams.flatten() {
        if let Some(event::Kind::PlayerJoined(PlayerJoined { player: Some(player), .. })) =
            &mut event.kind
        {
            player.profile_id.clear();
        }
    }

    let transcript = Transcript { period: began..SystemTime::now(), matches, feed };
    assert_eq!(transcript.check(), Ok(()));
}

/// A released node never ends the streams that it has, so its players do not see their turn come.
#[tokio::test]
#[ignore = "needs PostgreSQL and the released server: tests/run runs it"]
async fn no_clock_runs_out_until_the_last_released_node_has_stopped() {
    const TURN_SECONDS: u32 = 1;
    let storage = Storage::postgres().await;
    let old = start_node(0, &released::binary(), &storage).await;
    let new = start_node(1, BINARY, &storage).await;
    health::wait_for(&old.url, NotServing).await;
    let (ana, _) = started_match(&new.url, turn_clock(TURN_SECONDS)).await;
    let mut stream = ana.watch(Some(5)).await.unwrap();
    let mut timing_out = pin!(async {
        let mut next = async || stream.event().await.unwrap().unwrap().kind;
        while !matches!(next().await, Some(event::Kind::TurnTimedOut(_))) {}
    });

    let three_turns = Duration::from_secs(3) * TURN_SECONDS;
    assert!(timeout(three_turns, &mut timing_out).await.is_err(), "the turn timed out");

    old.kill().await;
    soon(timing_out).await;
}

/// Adds a node of today beside the released ones, and then replaces those one at a time.
async fn upgrade(old_nodes: [Process; 2], balancer: &Balancer, storage: &Storage) -> Vec<Process> {
    await_a_stage_of_moves(balancer).await;
    // A watched room stays in its node's memory, from where the node might be tempted to answer.
    let (ana, _) = started_match(&old_nodes[0].url, Rules::default()).await;
    let mut watchers = Vec::new();
    for old in &old_nodes {
        watchers.push(ana.at(&old.url).watch(None).await.unwrap());
    }

    let newcomer = start_node(2, BINARY, storage).await;
    balancer.moved(2, &newcomer.url);
    for old in &old_nodes {
        // Its writes stop at once. Until it notices, it may still read a room that it has in memory.
        let refusal = ana.at(&old.url).guess(MISS, 1).await.unwrap_err();
        assert_eq!(refusal.code(), Code::Unavailable, "{refusal}");
        health::wait_for(&old.url, NotServing).await;
        assert_refuses_every_call(&old.url, &ana).await;
    }
    await_a_stage_of_moves(balancer).await;
    for old in &old_nodes {
        assert_refuses_every_call(&old.url, &ana).await;
        assert_eq!(health::status(&old.url).await, NotServing);
    }
    assert_eq!(ana.at(&newcomer.url).look().await.unwrap().seq, 5, "a refused call took effect");

    let mut new_nodes = vec![newcomer];
    for (place, old) in old_nodes.into_iter().enumerate() {
        assert!(old.signal("TERM").await.status.success());
        let replacement = start_node(place, BINARY, storage).await;
        balancer.moved(place, &replacement.url);
        new_nodes.push(replacement);
        await_a_stage_of_moves(balancer).await;
    }
    new_nodes
}

/// A released node cannot read today's format, so it must send callers elsewhere. `player` has a
/// match in play, and the turn.
async fn assert_refuses_every_call(url: &str, player: &Caller) {
    let player = player.at(url);
    let platform = Caller::new(url).with_token(PLATFORM_KEY);
    let mut client = PlatformServiceClient::connect(url.to_owned()).await.unwrap();
    let find = player.request(FindMatchRequest::default());
    let create = platform.request(CreateMatchRequest {
        external_id: "refused".into(),
        players: vec![PlatformPlayer::default(); 2],
        ..Default::default()
    });
    let results = platform.request(ResultsRequest::default());
    let list = platform.request(ListRoomsRequest::default());
    let abort = platform.request(AbortMatchRequest { room_code: player.room.clone() });

    for (method, refusal) in [
        ("GetRoom", player.look().await.err()),
        ("Events", player.watch(Some(0)).await.err()),
        ("Guess", player.guess(MISS, 1).await.err()),
        ("SubmitSecret", player.secret(ANAS_SECRET).await.err()),
        ("Resign", player.resign().await.err()),
        ("Rematch", player.rematch().await.err()),
        ("ReviewMatch", player.review().await.err()),
        ("ListMyRooms", player.my_rooms(0, "").await.err()),
        ("JoinRoom", player.clone().join("Ana").await.err()),
        ("CreateRoom", player.clone().create("Ana", Rules::default()).await.err()),
        ("FindMatch", player.client.clone().find_match(find).await.err()),
        ("CreateMatch", client.create_match(create).await.err()),
        ("Results", client.results(results).await.err()),
        ("ListRooms", client.list_rooms(list).await.err()),
        ("AbortMatch", client.abort_match(abort).await.err()),
    ] {
        let refusal = refusal.unwrap_or_else(|| panic!("a released node answered {method}"));
        assert_eq!(refusal.code(), Code::Unavailable, "{method}: {refusal}");
    }
}

async fn start_node(place: usize, binary: &str, storage: &Storage) -> Process {
    let mut command = program(binary, &std::env::temp_dir());
    command.arg("--database").arg(storage.location());
    command.args(["--platform-key", PLATFORM_KEY, "--rate-limit", "0"]);
    launch(place, &mut command).await
}

async fn await_a_stage_of_moves(balancer: &Balancer) {
    let mut moves = balancer.moves.subscribe();
    let target = *moves.borrow() + MOVES_PER_STAGE;
    soon(moves.wait_for(|&count| count >= target)).await.unwrap();
}
