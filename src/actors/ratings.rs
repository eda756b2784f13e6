//! Records and ratings: the consumer that counts each result in its players' profiles.

use std::collections::{BTreeMap, BTreeSet};

use async_trait::async_trait;
use futures_util::future::try_join_all;

use super::{World, consumer::Consumer};
use crate::{
    game::{
        BySeat, MEETING_DAY, Meetings, PlayerKey, Profile, Rating, RatingChange, Seat, Stakes,
        Time, Verdict,
    },
    limits,
    store::{Ending, Pair, Result, Store, StoreError, StoredProfile, StoredResult, Transaction},
};

pub struct Ratings;

#[async_trait]
impl Consumer for Ratings {
    fn name(&self) -> &'static str {
        "ratings"
    }

    async fn ready_for(&self, results: &[StoredResult], _: &World) -> Result<usize> {
        Ok(results.len())
    }

    async fn effects(&self, results: &[StoredResult], world: &World) -> Result<Transaction> {
        let decided: Vec<_> = results.iter().filter_map(Decided::of).collect();
        let mut ledger = Ledger::read(&world.store, &decided).await?;
        decided.iter().for_each(|result| ledger.count(result));
        let mut transaction = ledger.changes(&world.store, world.clock.now()).await?;
        if let Some(first) = results.first() {
            ledger.forget_old_meetings(&world.store, first.ended_at, &mut transaction).await?;
        }
        Ok(transaction)
    }

    async fn work_around_damage(&self, result: &StoredResult, _: &World) -> Result<()> {
        let room = result.code.map(tracing::field::display);
        tracing::error!(room, "a damaged page keeps a match out of its players' records");
        Ok(())
    }
}

/// Takes a batch of those who have been idle for too long off the leaderboards. It says whether
/// there may be more.
pub async fn expire_ranks(world: &World) -> Result<bool> {
    let expired = world.store.expired_ranks(world.clock.now(), limits::UPKEEP_BATCH).await?;
    let unranked = |stored: StoredProfile| {
        let profile = Profile { is_ranked: false, ..stored.profile.clone() };
        (stored, profile)
    };
    let changes: Vec<_> = expired.into_iter().map(unranked).collect();
    if !changes.is_empty() {
        world.store.commit(world.store.profile_changes(&changes).await?).await?;
    }
    Ok(changes.len() == limits::UPKEEP_BATCH as usize)
}

/// A result that has a winner or is a draw. No other counts for anything.
struct Decided<'a> {
    result: &'a StoredResult,
    players: BySeat<PlayerKey>,
    verdicts: BySeat<Verdict>,
    stakes: Stakes,
}

impl<'a> Decided<'a> {
    fn of(result: &'a StoredResult) -> Option<Self> {
        let Ending { players, winner, reason, stakes, .. } = result.ending?;
        let verdict = |seat| Verdict::of(seat, winner, reason);
        Some(Self {
            result,
            players: BySeat { one: players.one?, two: players.two? },
            verdicts: BySeat { one: verdict(Seat::One)?, two: verdict(Seat::Two)? },
            stakes,
        })
    }

    /// Its players, if only their first few matches in a day count.
    fn limited_pair(&self) -> Option<Pair> {
        (self.stakes == Stakes::Seekers).then(|| Pair::of(self.players.one, self.players.two))
    }
}

/// What a batch of results changes, each thing as it was read and as it stands now.
struct Ledger {
    /// A player who has been erased has none.
    profiles: BTreeMap<PlayerKey, (StoredProfile, Profile)>,
    meetings: BTreeMap<Pair, (Option<Meetings>, Option<Meetings>)>,
    /// The rooms' own rows and notices.
    rooms: Transaction,
}

impl Ledger {
    async fn read(store: &Store, results: &[Decided<'_>]) -> Result<Self> {
        let players = results.iter().flat_map(|result| [result.players.one, result.players.two]);
        let players: BTreeSet<_> = players.filter(|player| player.has_profile()).collect();
        let pairs: BTreeSet<_> = results.iter().filter_map(Decided::limited_pair).collect();
        let profile = async |&player| unless_damaged(store.profile(player).await);
        let meetings = async |&pair| unless_damaged(store.meetings(pair).await);
        let (profiles, meetings) = tokio::try_join!(
            try_join_all(players.iter().map(profile)),
            try_join_all(pairs.iter().map(meetings)),
        )?;
        let profiles = profiles.into_iter().flatten().filter(|stored| !stored.profile.is_erased());
        Ok(Self {
            profiles: profiles.map(|it| (it.profile.key, (it.clone(), it.profile))).collect(),
            meetings: pairs.into_iter().zip(meetings).map(|(pair, it)| (pair, (it, it))).collect(),
            rooms: Transaction::default(),
        })
    }

    fn count(&mut self, decided: &Decided<'_>) {
        for seat in Seat::BOTH {
            if let Some((_, profile)) = self.profiles.get_mut(&decided.players[seat]) {
                profile.record.add(decided.verdicts[seat]);
            }
        }
        if decided.stakes != Stakes::Unrated && self.note_meeting(decided) {
            self.rate(decided);
        }
    }

    /// Notes that two seekers have met, and says whether the match is within their limit.
    fn note_meeting(&mut self, decided: &Decided<'_>) -> bool {
        let Some(pair) = decided.limited_pair() else { return true };
        let (_, meetings) = self.meetings.get_mut(&pair).expect("every pair has been read");
        let counted = Meetings::with_another(*meetings, decided.result.ended_at);
        *meetings = counted.or(*meetings);
        counted.is_some()
    }

    fn rate(&mut self, Decided { result, players, verdicts, stakes }: &Decided<'_>) {
        let before = BySeat::from_fn(|seat| match *stakes {
            Stakes::Computer(level) if players[seat] == PlayerKey::COMPUTER => {
                Rating::of_computer(level)
            }
            // Being erased must not deny an opponent their win, so it counts as being new.
            _ => self.profiles.get(&players[seat]).map_or(Rating::NEW, |(_, it)| it.rating),
        });
        let changes = BySeat::from_fn(|seat| {
            let (_, profile) = self.profiles.get_mut(&players[seat])?;
            profile.rating =
                before[seat].after(before[seat.other()], verdicts[seat], result.ended_at);
            Some(RatingChange { before: before[seat].points(), after: profile.rating.points() })
        });
        self.rooms.add_rating_changes(result.room, changes);
        if let Some(code) = result.code {
            Seat::BOTH.into_iter().for_each(|seat| self.rooms.tell(players[seat], code));
        }
    }

    async fn changes(&self, store: &Store, now: Time) -> Result<Transaction> {
        let ranked = |(stored, profile): &(StoredProfile, Profile)| {
            (stored.clone(), Profile { is_ranked: profile.deserves_a_rank(now), ..profile.clone() })
        };
        let profiles: Vec<_> = self.profiles.values().map(ranked).collect();
        let mut transaction = store.profile_changes(&profiles).await?;
        transaction.extend(self.rooms.clone());
        for (&pair, &meetings) in &self.meetings {
            match meetings {
                (None, Some(first)) => transaction.add_meetings(pair, first),
                (Some(old), Some(new)) if old != new => transaction.update_meetings(pair, new),
                _ => {}
            }
        }
        Ok(transaction)
    }

    /// Deletes meetings whose day was over by `time`. It takes more than a batch can add, so they
    /// never pile up.
    async fn forget_old_meetings(
        &self,
        store: &Store,
        time: Time,
        transaction: &mut Transaction,
    ) -> Result<()> {
        let old = store.pairs_met_before(time - MEETING_DAY, 2 * limits::RESULTS_BATCH).await;
        for pair in unless_damaged(old)? {
            if !self.meetings.contains_key(&pair) {
                transaction.delete_meetings(pair);
            }
        }
        Ok(())
    }
}

/// What a read found, with damage logged and taken for nothing found, so that it stops nobody
/// else's matches from counting.
fn unless_damaged<T: Default>(read: Result<T>) -> Result<T> {
    let Err(error @ StoreError::Damaged(_)) = read else { return read };
    tracing::error!("ratings go on without a row: {error}");
    Ok(T::default())
}
