//! What must hold of what spans matches: seeks, records and ratings.

use std::collections::{BTreeMap, BTreeSet};

use super::{Check, Invariant::*, Run, require};
use crate::game::{BySeat, Phase, PlayerKey, Profile, Rating, Seat, Stakes, Verdict};

/// The rated matches that count between two seekers. No run lasts a day.
const MEETINGS_THAT_COUNT: u32 = 5;

impl Run {
    pub(super) fn check_seekers(&self) -> Check {
        let pools: BTreeSet<_> = self.journal.seekers.values().collect();
        require(pools.len() == self.journal.seekers.len(), SeekersMeet)
    }

    /// Works every profile out again from the logs, and compares.
    pub(super) fn check_profiles(&self) -> Check {
        let era = self.last_era();
        let mut profiles: BTreeMap<_, _> =
            era.profiles.keys().map(|&key| (key, Profile::new(key))).collect();
        let mut meetings: BTreeMap<[PlayerKey; 2], u32> = BTreeMap::new();
        for &code in &era.results {
            let room = era.room(code)?;
            let BySeat { one: Some(one), two: Some(two) } = room.game.player_keys() else {
                continue;
            };
            let Phase::Ended(outcome) = room.game.phase() else { return Err(EveryMatchEnds) };
            let verdict = |seat| Verdict::of(seat, outcome.winner, outcome.reason);
            if verdict(Seat::One).is_none() {
                continue;
            }
            let stakes = room.game.stakes();
            let met = meetings.entry([one.min(two), one.max(two)]).or_default();
            *met += u32::from(stakes == Stakes::Seekers);
            let is_rated = stakes != Stakes::Unrated && *met <= MEETINGS_THAT_COUNT;

            let keys = BySeat { one, two };
            let before = BySeat::from_fn(|seat| match (profiles.get(&keys[seat]), stakes) {
                (None, Stakes::Computer(level)) => Rating::of_computer(level),
                (profile, _) => profile.map_or(Rating::NEW, |profile| profile.rating),
            });
            let end = super::logs::end_of(&room.log).ok_or(EveryMatchEnds)?;
            let ended_at = room.log[end as usize - 1].time;
            for seat in Seat::BOTH {
                let Some((profile, verdict)) = profiles.get_mut(&keys[seat]).zip(verdict(seat))
                else {
                    continue;
                };
                profile.record.add(verdict);
                if is_rated {
                    profile.rating = before[seat].after(before[seat.other()], verdict, ended_at);
                }
            }
        }
        let agrees = |(key, stored): (&PlayerKey, &Profile)| {
            (stored.record, stored.rating) == (profiles[key].record, profiles[key].rating)
        };
        require(era.profiles.iter().all(agrees), EachResultCountsOnce)
    }
}
