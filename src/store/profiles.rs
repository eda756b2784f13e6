//! Profiles. Each is replaced whole, on the condition that nobody else has changed it.

use super::{
    Result, Store, Transaction,
    engine::{Cells, Lane, Row, Value, cells},
    leaderboards::board_score,
    tables::Table,
};
use crate::game::{Eligibility, PlayerKey, Profile, ProfileId, Rating, Record, Time};

/// A profile, as it was read.
#[derive(Clone, Debug)]
pub struct StoredProfile {
    pub profile: Profile,
    /// How often it had been changed.
    revision: i64,
}

/// The query for the profiles that meet a condition, as [`decode`] reads them.
macro_rules! profiles_where {
    ($rest:literal) => {
        concat!(
            "SELECT player, revision, name, is_bot, has_played_as_bot, takes_challenges, is_barred,
                    is_erased, ban_passed_to, sweep_at, rating, deviation, volatility, rated_at,
                    board_score IS NOT NULL, wins, losses, draws
             FROM picafija.profiles WHERE ",
            $rest
        )
    };
}

pub(super) use profiles_where;

impl Store {
    /// A player's profile, or `None` if none is stored yet.
    pub async fn profile(&self, player: PlayerKey) -> Result<Option<StoredProfile>> {
        let sql = profiles_where!("player = $1");
        self.read_row(Lane::Lookup, sql, vec![player.into()])
            .await?
            .as_ref()
            .map(decode)
            .transpose()
    }

    /// The profile that has an id, even if it has been erased.
    pub async fn profile_by_id(&self, id: ProfileId) -> Result<Option<StoredProfile>> {
        let sql = profiles_where!("player BETWEEN $1 AND $2 LIMIT 1");
        let (lowest, highest) = id.keys().into_inner();
        let row = self.read_row(Lane::Lookup, sql, vec![lowest.into(), highest.into()]).await?;
        row.as_ref().map(decode).transpose()
    }

    /// Up to `count` profiles whose names hold `part`, shortest first, so that an exact match leads.
    /// It reads every profile. SQLite folds the case of ASCII letters only.
    pub async fn profiles_named(&self, part: &str, count: u32) -> Result<Vec<StoredProfile>> {
        let sql = profiles_where!(
            "replace(lower(name), lower($1), '') <> lower(name) ORDER BY length(name), player LIMIT $2"
        );
        self.read_profiles(sql, vec![part.into(), count.into()]).await
    }

    /// Up to `count` banned or erased players whose rooms are due to be gone through by `time`.
    pub async fn due_sweeps(&self, time: Time, count: u32) -> Result<Vec<StoredProfile>> {
        let sql = profiles_where!("sweep_at <= $1 ORDER BY sweep_at LIMIT $2");
        self.read_profiles(sql, vec![time.into(), count.into()]).await
    }

    /// The transaction that replaces each stored profile with the one beside it, and keeps the
    /// leaderboards' counts in step. It is a conflict if any of them has changed since it was read.
    pub async fn profile_changes(
        &self,
        changes: &[(StoredProfile, Profile)],
    ) -> Result<Transaction> {
        let mut transaction = Transaction::default();
        for (StoredProfile { revision, .. }, new) in changes {
            transaction.require(Table::Profiles, cells! { player: new.key, revision: *revision });
            transaction.update(
                Table::Profiles,
                cells! { player: new.key },
                encode(new, revision + 1),
            );
        }
        let moves = changes.iter().map(|(old, new)| (board_score(&old.profile), board_score(new)));
        self.recount_boards(moves, &mut transaction).await?;
        Ok(transaction)
    }

    /// The profiles that a query from [`profiles_where`] finds.
    pub(super) async fn read_profiles(
        &self,
        sql: &'static str,
        arguments: Vec<Value>,
    ) -> Result<Vec<StoredProfile>> {
        self.read(Lane::Bulk, sql, arguments).await?.iter().map(decode).collect()
    }
}

impl Transaction {
    /// Gives a player the profile of a new one, unless they have one.
    pub fn ensure_profile(&mut self, player: PlayerKey) {
        self.ensure(Table::Profiles, cells! { player: player });
    }

    /// Gives a banned profile to a player who has none yet.
    pub fn add_banned_profile(&mut self, player: PlayerKey) {
        self.insert(Table::Profiles, cells! { player: player, is_barred: true });
    }

    /// Makes it a conflict if a player is banned or erased.
    pub fn forbid_if_barred(&mut self, player: PlayerKey) {
        self.forbid(Table::Profiles, cells! { player: player, is_barred: true });
    }
}

fn decode(row: &Row) -> Result<StoredProfile> {
    let eligibility = match (row.get(6)?, row.get(7)?) {
        (_, true) => Eligibility::Erased { ban_passed_to: row.get(8)? },
        (true, false) => Eligibility::Banned,
        (false, false) => Eligibility::Welcome,
    };
    let rating = match row.get(13)? {
        None => Rating::NEW,
        rated_at => Rating {
            value: row.get(10)?,
            deviation: row.get(11)?,
            volatility: row.get(12)?,
            rated_at,
        },
    };
    let profile = Profile {
        key: row.get(0)?,
        name: row.get(2)?,
        is_bot: row.get(3)?,
        has_played_as_bot: row.get(4)?,
        takes_challenges: row.get(5)?,
        eligibility,
        sweep_at: row.get(9)?,
        rating,
        is_ranked: row.get(14)?,
        record: Record { wins: row.get(15)?, losses: row.get(16)?, draws: row.get(17)? },
    };
    Ok(StoredProfile { profile, revision: row.get(1)? })
}

fn encode(profile: &Profile, revision: i64) -> Cells {
    let rating = Some(profile.rating).filter(|rating| rating.rated_at.is_some());
    let ban_passed_to = match profile.eligibility {
        Eligibility::Erased { ban_passed_to } => ban_passed_to,
        Eligibility::Welcome | Eligibility::Banned => None,
    };
    cells! {
        revision: revision,
        name: profile.name.as_str(),
        is_bot: profile.is_bot,
        has_played_as_bot: profile.has_played_as_bot,
        takes_challenges: profile.takes_challenges,
        is_barred: profile.is_barred(),
        is_erased: profile.is_erased(),
        ban_passed_to: ban_passed_to,
        sweep_at: profile.sweep_at,
        rating: rating.map(|rating| rating.value),
        deviation: rating.map(|rating| rating.deviation),
        volatility: rating.map(|rating| rating.volatility),
        rated_at: profile.rating.rated_at,
        board_score: board_score(profile),
        board_until: profile.rating.ranked_until().filter(|_| profile.is_ranked),
        wins: profile.record.wins,
        losses: profile.record.losses,
        draws: profile.record.draws,
    }
}
