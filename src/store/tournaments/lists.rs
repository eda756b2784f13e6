//! Finding tournaments by their rows, with no log read.

use super::{TournamentId, record};
use crate::{
    game::{
        PlayerKey, Time,
        tournament::{Phase, Plan, TournamentCode},
    },
    store::{
        RequestKey, Result, Store,
        engine::{Lane, Row},
    },
};

/// Which tournaments a page should hold.
#[derive(Clone, Copy, Debug)]
pub struct TournamentFilter {
    pub whose: Whose,
    /// Only those that are open or running.
    pub unfinished: bool,
    /// Where the last page ended.
    pub before: Option<TournamentId>,
    pub size: u32,
}

/// Whose tournaments a page holds.
#[derive(Clone, Copy, Debug)]
pub enum Whose {
    Everyones,
    Listed,
    /// Those that the player created, or has ever joined.
    Players(PlayerKey),
}

/// What a tournament's row says of it.
#[derive(Clone, Debug)]
pub struct TournamentOutline {
    pub code: TournamentCode,
    pub plan: Plan,
    pub organiser: Option<PlayerKey>,
    pub phase: Phase,
    pub player_count: u32,
}

/// The query for `$2` tournaments before `$1`, newest first, as [`decode`] reads them.
macro_rules! page_where {
    ($($condition:expr),*) => {
        concat!(
            "SELECT id, code, plan, organiser, phase, players FROM picafija.tournaments
             WHERE id < $1",
            $(" AND ", $condition,)*
            " ORDER BY id DESC LIMIT $2"
        )
    };
}

/// The condition that a tournament is the player `$3`'s.
macro_rules! players_own {
    () => {
        "id IN (SELECT id FROM picafija.tournaments WHERE organiser = $3
                UNION SELECT tournament FROM picafija.entrants WHERE player = $3)"
    };
}

impl Store {
    /// A page of tournaments, and what the next page comes before. An unreadable row is left out.
    pub async fn tournaments(
        &self,
        filter: TournamentFilter,
    ) -> Result<(Vec<TournamentOutline>, Option<TournamentId>)> {
        let sql = match (filter.whose, filter.unfinished) {
            (Whose::Everyones, false) => page_where!(),
            (Whose::Everyones, true) => page_where!("ended_at IS NULL"),
            (Whose::Listed, false) => page_where!("is_listed"),
            (Whose::Listed, true) => page_where!("is_listed", "ended_at IS NULL"),
            (Whose::Players(_), false) => page_where!(players_own!()),
            (Whose::Players(_), true) => page_where!(players_own!(), "ended_at IS NULL"),
        };
        let before = filter.before.unwrap_or(TournamentId(i64::MAX));
        let mut arguments = vec![before.into(), (i64::from(filter.size) + 1).into()];
        if let Whose::Players(player) = filter.whose {
            arguments.push(player.into());
        }
        let mut rows = self.read(Lane::Bulk, sql, arguments).await?;
        let has_more = rows.len() > filter.size as usize;
        rows.truncate(filter.size as usize);
        let next = rows.last().filter(|_| has_more).map(|row| row.get(0)).transpose()?;
        Ok((rows.iter().filter_map(decode).collect(), next))
    }

    /// The tournament that a request was answered with, if it has been made before.
    pub async fn tournament_of_request(
        &self,
        request: RequestKey,
    ) -> Result<Option<TournamentCode>> {
        let sql = "SELECT code FROM picafija.tournaments WHERE request = $1";
        self.read_cell(Lane::Lookup, sql, vec![request.into()]).await
    }

    /// How many open or running tournaments a player has created.
    pub async fn unfinished_tournaments_by(&self, organiser: PlayerKey) -> Result<u32> {
        let sql =
            "SELECT count(*) FROM picafija.tournaments WHERE organiser = $1 AND ended_at IS NULL";
        Ok(self.read_cell(Lane::Lookup, sql, vec![organiser.into()]).await?.unwrap_or(0))
    }

    /// Every tournament that a player has ever joined, each with its phase.
    pub async fn tournaments_joined_by(
        &self,
        player: PlayerKey,
    ) -> Result<Vec<(TournamentCode, Phase)>> {
        let sql = "SELECT code, phase FROM picafija.entrants CROSS JOIN picafija.tournaments
                   WHERE id = tournament AND player = $1";
        let rows = self.read(Lane::Bulk, sql, vec![player.into()]).await?;
        rows.iter().map(|row| Ok((row.get(0)?, row.get(1)?))).collect()
    }

    /// A tournament that was over before `time`, if there is one.
    pub async fn tournament_ended_before(&self, time: Time) -> Result<Option<TournamentId>> {
        let sql = "SELECT id FROM picafija.tournaments WHERE ended_at < $1 LIMIT 1";
        self.read_cell(Lane::Bulk, sql, vec![time.into()]).await
    }
}

fn decode(row: &Row) -> Option<TournamentOutline> {
    Some(TournamentOutline {
        code: row.get(1).ok()?,
        plan: record::decode_plan(row.get(2).ok()?)?,
        organiser: row.get(3).ok()?,
        phase: row.get(4).ok()?,
        player_count: row.get(5).ok()?,
    })
}
