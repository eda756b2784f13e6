//! The two leaderboards, the people's and the bots'.
//!
//! Both are one index of the profiles, in order of a score that puts every bot above every person.
//! A second table counts the profiles at each whole point. So a rank is a sum of a few thousand
//! counts, plus those who are ahead within the same point, however many players there are.

use std::{collections::BTreeMap, ops::Range};

use futures_util::future::try_join_all;

use super::{
    Result, Store, StoredProfile, Transaction,
    engine::{Lane, cells},
    profiles::profiles_where,
    tables::Table,
};
use crate::game::{Profile, ProfileId, Rating, Time};

/// How many scores one leaderboard has. No rating comes near it.
const BOARD_SPAN: i64 = 1_000_000 * Rating::POINT;

/// Where a profile stands on its leaderboard. Equal scores are in the order of their ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardPlace {
    pub score: i64,
    pub id: ProfileId,
}

impl BoardPlace {
    /// A profile's place, if it is on a leaderboard.
    pub fn of(profile: &Profile) -> Option<Self> {
        Some(Self { score: board_score(profile)?, id: profile.id() })
    }

    /// Whether it is on the bots' leaderboard, or else the people's.
    pub fn is_on(self, bots: bool) -> bool {
        scores_of(bots).contains(&self.score)
    }
}

fn scores_of(bots: bool) -> Range<i64> {
    if bots { BOARD_SPAN..2 * BOARD_SPAN } else { 0..BOARD_SPAN }
}

/// The column `board_score`.
pub(super) fn board_score(profile: &Profile) -> Option<i64> {
    let score = scores_of(profile.is_bot).start + profile.rating.value.clamp(0, BOARD_SPAN - 1);
    profile.is_ranked.then_some(score)
}

impl Store {
    /// Up to `count` profiles of one leaderboard, best first, from its top or from below `after`.
    pub async fn leaderboard(
        &self,
        bots: bool,
        after: Option<BoardPlace>,
        count: u32,
    ) -> Result<Vec<Profile>> {
        let sql = profiles_where!(
            "board_score >= $1 AND (board_score, player) < ($2, $3)
             ORDER BY board_score DESC, player DESC LIMIT $4"
        );
        let scores = scores_of(bots);
        let (score, key) = match after {
            Some(BoardPlace { score, id }) => (score, id.keys().start().0.to_vec()),
            None => (scores.end, Vec::new()),
        };
        let arguments = vec![scores.start.into(), score.into(), key.into(), count.into()];
        let stored = self.read_profiles(sql, arguments).await?;
        Ok(stored.into_iter().map(|stored| stored.profile).collect())
    }

    /// A profile's rank, from 1, or `None` if it is on no leaderboard.
    pub async fn rank(&self, profile: &Profile) -> Result<Option<u32>> {
        let sql =
            "SELECT (SELECT CAST(coalesce(sum(players), 0) AS bigint) FROM picafija.board_counts
                           WHERE points > $1 AND points < $2),
                          (SELECT count(*) FROM picafija.profiles
                           WHERE board_score < $3 AND (board_score, player) > ($4, $5))";
        let Some(score) = board_score(profile) else { return Ok(None) };
        let points = score / Rating::POINT;
        let arguments = vec![
            points.into(),
            (scores_of(profile.is_bot).end / Rating::POINT).into(),
            ((points + 1) * Rating::POINT).into(),
            score.into(),
            profile.key.into(),
        ];
        let rows = self.read(Lane::Bulk, sql, arguments).await?;
        let (at_higher_points, at_the_same_point): (u32, u32) = (rows[0].get(0)?, rows[0].get(1)?);
        Ok(Some(1 + at_higher_points + at_the_same_point))
    }

    /// Up to `count` profiles whose time on a leaderboard is over by `time`.
    pub async fn expired_ranks(&self, time: Time, count: u32) -> Result<Vec<StoredProfile>> {
        let sql = profiles_where!("board_until <= $1 ORDER BY board_until LIMIT $2");
        self.read_profiles(sql, vec![time.into(), count.into()]).await
    }

    /// Adds to a transaction what the counts become when profiles move from one score to another.
    pub(super) async fn recount_boards(
        &self,
        moves: impl Iterator<Item = (Option<i64>, Option<i64>)>,
        transaction: &mut Transaction,
    ) -> Result<()> {
        let mut gains: BTreeMap<i64, i64> = BTreeMap::new();
        for (score, gain) in moves.flat_map(|(from, to)| [(from, -1), (to, 1)]) {
            if let Some(score) = score {
                *gains.entry(score / Rating::POINT).or_default() += gain;
            }
        }
        gains.retain(|_, gain| *gain != 0);

        let counts = try_join_all(gains.keys().map(|&points| self.players_at(points))).await?;
        for ((points, gain), count) in gains.into_iter().zip(counts) {
            let Some(count) = count else {
                transaction.insert(Table::BoardCounts, cells! { points: points, players: gain });
                continue;
            };
            transaction.require(Table::BoardCounts, cells! { points: points, players: count });
            let counted = cells! { players: count + gain };
            transaction.update(Table::BoardCounts, cells! { points: points }, counted);
        }
        Ok(())
    }

    /// How many profiles have a whole point, or `None` if none ever has.
    async fn players_at(&self, points: i64) -> Result<Option<i64>> {
        let sql = "SELECT players FROM picafija.board_counts WHERE points = $1";
        self.read_cell(Lane::Bulk, sql, vec![points.into()]).await
    }
}
