use std::{collections::BTreeSet, time::Duration};

use futures_util::future::join_all;
use picafija::proto::{results_response::Kind, *};
use tonic::{Status, Streaming};

use crate::{TestServer, platform::*, support::*};

pub async fn results(
    server: &TestServer,
    after: &str,
) -> Result<Streaming<ResultsResponse>, Status> {
    let Backend { mut client, caller } = Backend::of(server);
    Ok(client
        .results(caller.request(ResultsRequest { after_cursor: after.into() }))
        .await?
        .into_inner())
}

pub async fn take(stream: &mut Streaming<ResultsResponse>, count: usize) -> Vec<MatchResult> {
    let mut taken = Vec::new();
    while taken.len() < count {
        if let Some(Kind::Result(result)) = soon(stream.message()).await.unwrap().unwrap().kind {
            taken.push(result);
        }
    }
    taken
}

pub async fn end_one(backend: &Backend, id: &str) {
    let [ana, _] = backend.seats(between(id, ["ana", "beto"])).await;
    ana.resign().await.unwrap();
}

#[tokio::test]
async fn matches_that_end_together_each_come_once_and_a_cursor_outlives_a_restart() {
    let server = TestServer::with(with_key()).await;
    let backend = Backend::of(&server);
    let ids: BTreeSet<_> = (0..120).map(|number| number.to_string()).collect();
    let mut live = results(&server, "").await.unwrap();
    let (_, seen) =
        tokio::join!(join_all(ids.iter().map(|id| end_one(&backend, id))), take(&mut live, 120));
    assert_eq!(seen.iter().map(|result| result.external_id.clone()).collect::<BTreeSet<_>>(), ids);
    assert!(seen.iter().all(|result| result.metadata["round"] == "1"));

    let server = TestServer::on(with_key(), server.stop().await).await;
    assert_eq!(reason(live.message().await), "SHUTTING_DOWN");
    assert_eq!(take(&mut results(&server, &seen[9].cursor).await.unwrap(), 110).await, seen[10..]);
}

#[tokio::test]
async fn any_ended_match_is_a_result_and_a_rematch_does_not_change_it() {
    let server = TestServer::with(with_key()).await;
    let (ana, _) = started_match(&server.url, Rules::default()).await;
    ana.guess(BETOS_SECRET, 1).await.unwrap();
    let before = take(&mut results(&server, "").await.unwrap(), 1).await;
    assert_eq!((&*before[0].external_id, before[0].room.as_ref().unwrap().seq), ("", 7));
    ana.rematch().await.unwrap();
    assert_eq!(take(&mut results(&server, "").await.unwrap(), 1).await, before);
}

#[tokio::test]
async fn a_cursor_that_is_not_this_databases_is_refused() {
    let (here, there) = (TestServer::with(with_key()).await, TestServer::with(with_key()).await);
    end_one(&Backend::of(&there), "m").await;
    let foreign = take(&mut results(&there, "").await.unwrap(), 1).await.remove(0).cursor;
    assert_eq!(reason(results(&here, &foreign).await), "FIELD_INVALID");
    end_one(&Backend::of(&here), "m").await;
    for cursor in [&foreign, "yesterday", "0-"] {
        assert_eq!(reason(results(&here, cursor).await), "FIELD_INVALID");
    }
}

#[tokio::test]
async fn retention_deletes_only_ended_matches_and_tells_a_cursor_that_it_overtook() {
    let server = TestServer::with(with_key()).await;
    let (unfinished, _) = started_match(&server.url, Rules::default()).await;
    for id in ["1", "2"] {
        end_one(&Backend::of(&server), id).await;
    }
    let old = take(&mut results(&server, "").await.unwrap(), 2).await;

    let server =
        TestServer::on(with_key().keep_ended(Duration::from_secs(1)), server.stop().await).await;
    let backend = Backend::of(&server);
    until(async || backend.list(Default::default()).await.unwrap().rooms.len() == 1).await;
    assert_eq!(reason(results(&server, &old[0].cursor).await), "CURSOR_EXPIRED");
    unfinished.at(&server.url).guess(MISS, 1).await.unwrap();
    for (table, rows) in
        [("events", 6), ("seats", 2), ("tickets", 0), ("passes", 0), ("results", 0)]
    {
        assert_eq!(server.storage.count(table).await, rows);
    }

    let mut caught_up = results(&server, &old[1].cursor).await.unwrap();
    end_one(&backend, "3").await;
    assert_eq!(take(&mut caught_up, 1).await[0].external_id, "3");
}
