//! Consumers of results: exactly once, one node at a time, and retention last.

use async_trait::async_trait;

use super::*;
use crate::{
    actors::{
        consumer::{self, Consumer, Progress},
        retention::Retention,
    },
    store::{self, StoredResult, engine::cells, tables::Table},
};

/// Adds a row for each result, under a name that no other handling of it would give.
struct Bookkeeper;

#[async_trait]
impl Consumer for Bookkeeper {
    fn name(&self) -> &'static str {
        "bookkeeper"
    }

    async fn ready_for(&self, results: &[StoredResult], _: &World) -> store::Result<usize> {
        Ok(results.len())
    }

    async fn effects(&self, results: &[StoredResult], _: &World) -> store::Result<Transaction> {
        let mut transaction = Transaction::default();
        for result in results {
            let name = format!("kept {}", rand::random::<u64>());
            transaction
                .insert(Table::Counters, cells! { name: name.as_str(), value: result.position });
        }
        Ok(transaction)
    }

    async fn work_around_damage(&self, _: &StoredResult, _: &World) -> store::Result<()> {
        unreachable!("nothing is damaged here")
    }
}

impl Venue {
    pub async fn end_a_match(&self) -> RoomCode {
        let room = self.started_match(0).await;
        self.play(room, ANA, Command::Resign).await.unwrap();
        room
    }

    /// The positions that the bookkeeper has a row for.
    fn kept(&self) -> Vec<i64> {
        let sql = "SELECT value FROM counters WHERE name LIKE 'kept %' ORDER BY value";
        let read = |db: &mut rusqlite::Connection| -> rusqlite::Result<_> {
            db.prepare(sql)?.query_map([], |row| row.get(0))?.collect()
        };
        self.faults.database.tamper(read).unwrap()
    }
}

#[tokio::test(start_paused = true)]
async fn a_results_row_holds_its_players_winner_and_reason() {
    let venue = Venue::open().await;
    let room = venue.end_a_match().await;
    let [result] = &venue.world.store.results_from(1).await.unwrap()[..] else { panic!() };
    let players = BySeat { one: Some(ANA), two: Some(BETO) };
    let ending = store::Ending {
        tournament: None,
        players,
        winner: Some(Seat::Two),
        reason: EndReason::Resigned,
        stakes: Stakes::Unrated,
    };
    assert_eq!((result.code, result.ending), (Some(room), Some(ending)));
}

#[tokio::test(start_paused = true)]
async fn nodes_that_race_handle_each_result_once() {
    let (here, there) = Venue::pair().await;
    for _ in 0..3 {
        here.end_a_match().await;
        here.end_a_match().await;
        sleep(limits::CONSUMER_LEASE).await;
        let steps = tokio::join!(
            consumer::step(&Bookkeeper, &here.world, 1),
            consumer::step(&Bookkeeper, &there.world, 2),
        );
        assert_ne!(
            steps.0 == Ok(Progress::Advanced),
            steps.1 == Ok(Progress::Advanced),
            "{steps:?}"
        );
    }
    assert_eq!(here.kept(), [1, 2, 3, 4, 5, 6]);
}

#[tokio::test(start_paused = true)]
async fn a_consumer_passes_on_within_three_seconds_of_its_nodes_death() {
    let (here, there) = Venue::pair().await;
    here.end_a_match().await;
    assert_eq!(consumer::step(&Bookkeeper, &here.world, 1).await, Ok(Progress::Advanced));
    here.end_a_match().await;
    _ = timeout(seconds(1), consumer::run(&Bookkeeper, &there.world)).await;
    assert_eq!(here.kept(), [1]);
    _ = timeout(seconds(2), consumer::run(&Bookkeeper, &there.world)).await;
    assert_eq!(here.kept(), [1, 2]);
}

#[tokio::test(start_paused = true)]
async fn retention_waits_for_the_slowest_consumer_that_is_configured() {
    let venue = Venue::open().await;
    let is_stored = async |room| venue.world.store.room(room).await.unwrap().is_some();
    let retain = async |waits_for: Vec<&str>| {
        let waits_for = waits_for.into_iter().map(String::from).collect();
        let retention = Retention { age: seconds(1), waits_for };
        consumer::step(&retention, &venue.world, 1).await.unwrap()
    };
    let handled = venue.end_a_match().await;
    consumer::step(&Bookkeeper, &venue.world, 1).await.unwrap();
    let unhandled = venue.end_a_match().await;
    assert_eq!(retain(vec![]).await, Progress::Idle);

    sleep(seconds(2)).await;
    retain(vec![Bookkeeper.name()]).await;
    assert_eq!((is_stored(handled).await, is_stored(unhandled).await), (false, true));
    retain(vec![]).await;
    assert!(!is_stored(unhandled).await);
}

#[tokio::test(start_paused = true)]
async fn a_damaged_result_neither_deletes_another_room_nor_stops_retention() {
    let venue = Venue::open().await;
    let is_stored = async |room| venue.world.store.room(room).await.unwrap().is_some();
    let names_a_live_room = venue.end_a_match().await;
    let ends_in_the_future = venue.end_a_match().await;
    let whole = venue.end_a_match().await;
    let live = venue.started_match(0).await;
    venue.execute(
        "UPDATE results SET room = 4 WHERE position = 1;
         UPDATE results SET ended_at = ended_at + (1 << 40) WHERE position = 2",
    );
    let results = venue.world.store.results_from(1).await.unwrap();
    let codes: Vec<_> = results.iter().map(|result| result.code).collect();
    assert_eq!(codes, [None, Some(ends_in_the_future), Some(whole)]);

    sleep(seconds(2)).await;
    let retention = Retention { age: seconds(1), waits_for: Vec::new() };
    consumer::step(&retention, &venue.world, 1).await.unwrap();
    assert_eq!(venue.world.store.results_from(1).await.unwrap(), []);
    assert!(is_stored(live).await && is_stored(names_a_live_room).await);
    assert!(!is_stored(ends_in_the_future).await && !is_stored(whole).await);
}
