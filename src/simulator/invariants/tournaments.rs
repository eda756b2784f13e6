//! What must hold of each tournament, against the rooms that it opened.

use std::time::Duration;

use super::{Check, Invariant::*, Run, logs, require};
use crate::{
    game::{
        self, PlayerKey, Record, Time, Verdict,
        tournament::{Entrant, Format, Phase},
    },
    limits,
    store::{StoredRoom, StoredTournament},
};

/// How much playing time an arena may lack, since an outage of under a second need not be noticed.
const UNNOTICED: Duration = Duration::from_secs(1);

impl Run {
    pub(super) fn check_tournament(&self, stored: &StoredTournament) -> Check {
        let tournament = &stored.tournament;
        require(tournament.phase().is_over(), EveryTournamentEnds)?;
        let is_its_own =
            |room: &&StoredRoom| room.game.setup().origin.tournament() == Some(stored.code);
        let mut rooms: Vec<_> = self.last_era().rooms.iter().filter(is_its_own).collect();
        rooms.sort_by_key(|room| room.log[0].time);
        let standings = tournament.standings();
        let field: Vec<_> =
            standings.iter().map(|place| tournament.entrant(place.entrant)).collect();
        match (tournament.plan.format, tournament.plan.starts_at.zip(tournament.ends_at())) {
            _ if tournament.phase() == Phase::Cancelled => {
                require(rooms.is_empty(), StandingsAreTrue)
            }
            (Format::RoundRobin { matches_per_pair }, _) => {
                check_pairs(&field, &rooms, matches_per_pair)
            }
            (Format::Arena { seconds }, Some((starts_at, ends_at))) => {
                field.iter().try_for_each(|entrant| check_points(entrant, &rooms, ends_at))?;
                let played =
                    starts_at.until(ends_at).saturating_sub(self.downtime(starts_at, ends_at));
                require(
                    played + UNNOTICED >= Duration::from_secs(seconds.into()),
                    ArenasKeepTheirTime,
                )
            }
            (Format::Arena { .. }, None) => Err(EveryTournamentEnds),
        }
    }

    /// How much of a period was taken up by outages of a second or more.
    fn downtime(&self, from: Time, until: Time) -> Duration {
        let noticed =
            self.outages.iter().filter(|outage| outage.from.until(outage.until) >= UNNOTICED);
        let mut counted_to = from;
        let mut downtime = Duration::ZERO;
        // A database that goes back begins its outage before earlier ones have ended.
        for outage in noticed {
            let end = outage.until.min(until);
            downtime += outage.from.max(counted_to).until(end);
            counted_to = counted_to.max(end);
        }
        downtime
    }
}

/// Each pair has had its matches once, unless one of the two left, and the crosstable says how they went.
fn check_pairs(field: &[&Entrant], rooms: &[&StoredRoom], matches_per_pair: u32) -> Check {
    for (one, other) in field.iter().flat_map(|one| field.iter().map(move |other| (one, other))) {
        let has_both = |room: &&&StoredRoom| {
            room.game.involves(one.player.key) && room.game.involves(other.player.key)
        };
        let theirs: Vec<_> = rooms.iter().filter(has_both).collect();
        if one.number == other.number {
            continue;
        }
        require(theirs.len() as u32 <= matches_per_pair, StandingsAreTrue)?;
        if one.is_in() && other.is_in() {
            let mut record = Record::default();
            theirs
                .iter()
                .filter_map(|room| verdict_in(room, one.player.key))
                .for_each(|it| record.add(it));
            let stated = one.encounters.get(&other.number).copied().unwrap_or_default();
            require((theirs.len() as u32, record) == (matches_per_pair, stated), StandingsAreTrue)?;
        }
    }
    Ok(())
}

/// An entrant's points are those of their matches that ended in time. The last may be missing if its
/// result could still have been on its way to the database when the arena ended.
fn check_points(entrant: &Entrant, rooms: &[&StoredRoom], ends_at: Time) -> Check {
    let mut totals = vec![0];
    let mut wins_in_a_row = 0;
    for room in rooms.iter().filter(|room| room.game.involves(entrant.player.key)) {
        let end = logs::end_of(&room.log).ok_or(EveryMatchEnds)?;
        let ended_at = room.log[end as usize - 1].time;
        if ended_at >= ends_at {
            break;
        }
        let verdict = verdict_in(room, entrant.player.key);
        let points =
            [Verdict::Lost, Verdict::Drew, Verdict::Won].iter().position(|&it| Some(it) == verdict);
        let before = totals[totals.len() - 1];
        totals = if ended_at + limits::RESULT_WRITE >= ends_at { vec![before] } else { Vec::new() };
        totals.push(before + points.unwrap_or(0) as u32 * if wins_in_a_row >= 2 { 2 } else { 1 });
        wins_in_a_row = if verdict == Some(Verdict::Won) { wins_in_a_row + 1 } else { 0 };
    }
    require(totals.contains(&entrant.points), StandingsAreTrue)
}

fn verdict_in(room: &StoredRoom, player: PlayerKey) -> Option<Verdict> {
    let game::Phase::Ended(outcome) = room.game.phase() else { return None };
    Verdict::of(logs::seat_of(&room.log, player)?, outcome.winner, outcome.reason)
}
