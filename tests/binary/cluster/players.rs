//! Players, viewers and a platform, who write down all that they are told.

use futures_util::future::join_all;
use picafija::{
    Code,
    proto::{platform_service_client::PlatformServiceClient, *},
};

use super::{balancer::Balancer, checker::Played, nodes::PLATFORM_KEY};
use crate::support::*;

const VIEWERS: usize = 3;
const MOST_TURNS: usize = 12;
/// A stream is moved to another node after at most this many messages.
const LONGEST_STAY: usize = 8;

/// How a pair of players behave.
#[derive(Clone, Copy, PartialEq)]
pub enum Conduct {
    /// No clock, and both play as fast as they can.
    Busy,
    /// A second a turn, and Beto has walked away.
    OneAway,
}

fn guest(balancer: &Balancer) -> Caller {
    balancer.stranger().with_token(&format!("{:032x}", rand::random::<u128>()))
}

/// A retry may leave a spare room behind, which never ends and so has no result.
pub async fn host(balancer: &Balancer, rules: Rules) -> Caller {
    let ana = guest(balancer);
    let room = balancer.call(&ana, async |mut ana| ana.create("Ana", rules).await).await.unwrap();
    ana.in_room(&room.code)
}

pub async fn play(balancer: &Balancer, conduct: Conduct) -> Played {
    let ana = host(balancer, turn_clock((conduct == Conduct::OneAway).into())).await;
    let beto = guest(balancer).in_room(&ana.room);
    let viewer = balancer.stranger().in_room(&ana.room);
    let playing = async {
        balancer.call(&beto, async |mut beto| beto.join("Beto").await).await.unwrap();
        let choosing =
            [(&ana, ANAS_SECRET), (&beto, BETOS_SECRET)].map(async |(player, secret)| {
                balancer.call(player, async |player| player.secret(secret).await).await.unwrap()
            });
        join_all(choosing).await;
        take_turns(balancer, conduct, &ana, &beto).await
    };
    let viewing = join_all((0..VIEWERS).map(|_| view(balancer, &viewer)));
    let (acknowledged, views) = tokio::join!(playing, viewing);
    let replay = async |viewer: Caller| {
        let (mut watcher, mut log) = (viewer.watch(Some(0)).await?, Vec::new());
        while let Some(event) = watcher.event().await? {
            log.push(event);
        }
        Ok(log)
    };
    let log = balancer.call(&viewer, replay).await.unwrap();
    Played { room: ana.room, acknowledged, log, views }
}

async fn take_turns(
    balancer: &Balancer,
    conduct: Conduct,
    ana: &Caller,
    beto: &Caller,
) -> Vec<Attempt> {
    let last_turn = 1 + balancer.below(MOST_TURNS) as u32;
    let mut misses = Code::all().map(|code| code.to_string());
    let mut acknowledged = Vec::new();
    loop {
        let room = balancer.call(ana, async |ana| ana.look().await).await.unwrap();
        assert!(room.attempts.starts_with(&acknowledged), "a stale answer: {room:?}");
        let Some(turn) = room.turn else { return acknowledged };
        let player = match (turn.seat(), conduct) {
            (Seat::One, _) => ana,
            (_, Conduct::Busy) => beto,
            (_, Conduct::OneAway) => {
                let next_event = async |ana: Caller| ana.watch(Some(room.seq)).await?.event().await;
                balancer.call(ana, next_event).await.unwrap();
                continue;
            }
        };
        let solves = conduct == Conduct::Busy && turn.number == last_turn;
        let guess = if solves { BETOS_SECRET.into() } else { misses.next().unwrap() };
        match balancer.call(player, async |player| player.guess(&guess, turn.number).await).await {
            Ok(attempt) => {
                acknowledged.push(attempt);
                balancer.moves.send_modify(|moves| *moves += 1);
            }
            refused => {
                let reason = reason(refused);
                let too_late = ["NOT_YOUR_TURN", "WRONG_TURN_NUMBER", "MATCH_OVER"];
                assert!(conduct == Conduct::OneAway && too_late.contains(&&*reason), "{reason}");
            }
        }
    }
}

/// Every event of a match, pieced together from many streams.
async fn view(balancer: &Balancer, viewer: &Caller) -> Vec<Event> {
    let mut seen = Vec::<Event>::new();
    let mut stay = async |viewer: Caller| {
        let mut watcher = viewer.watch(Some(seen.last().map_or(0, |event| event.seq))).await?;
        for _ in 0..=balancer.below(LONGEST_STAY) {
            let Some(event) = watcher.event().await? else { return Ok(false) };
            seen.push(event);
        }
        Ok(true)
    };
    while balancer.call(viewer, &mut stay).await.unwrap() {}
    seen
}

/// The feed of results up to that of `last_room`, pieced together from many streams.
pub async fn results_before(balancer: &Balancer, last_room: &str) -> Vec<MatchResult> {
    let platform = balancer.stranger().with_token(PLATFORM_KEY);
    let mut feed = Vec::<MatchResult>::new();
    let mut stay = async |node| {
        let after_cursor = feed.last().map(|result| result.cursor.clone()).unwrap_or_default();
        let request = platform.request(ResultsRequest { after_cursor });
        let mut results = PlatformServiceClient::new(node).results(request).await?.into_inner();
        for _ in 0..=balancer.below(LONGEST_STAY) {
            let message = results.message().await?.and_then(|message| message.kind);
            let Some(results_response::Kind::Result(result)) = message else { break };
            if result.room.as_ref().unwrap().code == last_room {
                return Ok(false);
            }
            feed.push(result);
        }
        Ok(true)
    };
    while balancer.retry(&mut stay).await.unwrap() {}
    feed
}
