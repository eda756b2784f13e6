//! The consumer that tells each tournament which of its matches have ended.
//!
//! A tournament's log is its actor's to write, so this consumer has no effects of its own to commit
//! with its cursor. It may therefore tell of a match twice, and the tournament scores it once.

use std::collections::BTreeMap;

use async_trait::async_trait;

use super::{Tournaments, actor::Request};
use crate::{
    actors::{World, consumer::Consumer},
    store::{Result, StoreError, StoredResult, Transaction},
};

pub struct Endings(pub Tournaments);

#[async_trait]
impl Consumer for Endings {
    fn name(&self) -> &'static str {
        "tournaments"
    }

    async fn ready_for(&self, results: &[StoredResult], _: &World) -> Result<usize> {
        Ok(results.len())
    }

    /// Tells the tournaments. A result that is too damaged to name its tournament is left to that
    /// tournament's audit.
    async fn effects(&self, results: &[StoredResult], _: &World) -> Result<Transaction> {
        let its_match = |result: &StoredResult| Some((result.ending?.tournament?, result.code?));
        let mut by_tournament: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (tournament, room) in results.iter().filter_map(its_match) {
            by_tournament.entry(tournament).or_default().push(room);
        }
        let endings = by_tournament.into_iter().map(|(code, rooms)| (code, Request::Ended(rooms)));
        self.0.report(endings).await.map_err(|_| StoreError::Unavailable)?;
        Ok(Transaction::default())
    }

    async fn work_around_damage(&self, _: &StoredResult, _: &World) -> Result<()> {
        Ok(())
    }
}
