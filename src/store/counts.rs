//! Counts of what is going on, over all nodes, for the operator.

use super::{
    Result, Store,
    engine::{Lane, Value},
};
use crate::{
    game::{Stage, Time},
    limits,
};

impl Store {
    /// How many rooms are at a stage, up to [`limits::ROWS_COUNTED`].
    pub async fn count_rooms(&self, stage: Stage) -> Result<u32> {
        let sql = "SELECT count(*) FROM (SELECT 1 FROM picafija.rooms WHERE phase = $1 LIMIT $2) AS found";
        self.count(sql, vec![stage.into(), limits::ROWS_COUNTED.into()]).await
    }

    /// How many seeks are still open at `now`.
    pub async fn count_seeks(&self, now: Time) -> Result<u32> {
        let sql = "SELECT count(*) FROM picafija.seeks WHERE found IS NULL AND seen_at > $1";
        self.count(sql, vec![(now - limits::SEEK_LEASE).into()]).await
    }

    async fn count(&self, sql: &'static str, arguments: Vec<Value>) -> Result<u32> {
        Ok(self.read_cell(Lane::Bulk, sql, arguments).await?.unwrap_or(0))
    }
}
