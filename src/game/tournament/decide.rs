//! What each command leads to, and what time does. A recognised repeat leads to no event.

use std::time::Duration;

use super::{ArenaClock, Departure, Entrant, Event, Format, Number, Phase, Plan, Tournament};
use crate::game::{Deadline, Player, PlayerKey, ProfileId, Time, Uptime, rules::SET_BACK};

/// How often one player may join one tournament. Together with [`ENTRANTS`], it bounds the log.
const JOINS_PER_PLAYER: u32 = 100;
/// How many players may ever have joined one tournament, counting those who left before the start.
const ENTRANTS: u32 = 2_000;
/// How often a running round robin looks for matches that no result will tell it of.
const ROUND_ROBIN_PERIOD: Duration = Duration::from_secs(5);
/// How often a running arena looks for players who have come online.
const ARENA_PERIOD: Duration = Duration::from_secs(1);
/// How long after its time an arena ends. A result that takes longer to be stored is an outage.
const ARENA_SETTLING: Duration = Duration::from_secs(1);

/// What a caller asks of a tournament.
#[derive(Clone, Debug)]
pub enum Command {
    Join(Player),
    Leave(PlayerKey),
    /// Takes another player out.
    Remove(ProfileId, Authority),
    Start(Authority),
    Cancel(Authority),
    /// Takes out a player who has been banned.
    Expel(PlayerKey),
    /// Takes out a player who has been erased, and blanks them out.
    Erase(PlayerKey),
}

/// Who asks for what only an organiser may.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Authority {
    /// The platform key, which organises every tournament.
    Platform,
    Player(PlayerKey),
}

/// Why the rules turn a command down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotTheOrganiser,
    /// It has ended or been cancelled, or an arena's time is up.
    Over,
    /// A round robin takes nobody once it has started.
    Started,
    /// A round robin does not take back a player whom it withdrew for missing matches.
    Absent,
    Full,
    /// The organiser took the player out.
    Removed,
    TooManyJoins,
    TooFewPlayers,
}

type Decision = Result<Vec<Event>, Refusal>;

impl Authority {
    /// The player that it is, unless it is the platform key.
    pub fn player(self) -> Option<PlayerKey> {
        match self {
            Self::Platform => None,
            Self::Player(player) => Some(player),
        }
    }

    /// Whether it may run a tournament that has this organiser.
    pub fn covers(self, organiser: Option<PlayerKey>) -> bool {
        self == Self::Platform || self.player() == organiser
    }
}

impl Tournament {
    /// The events that `command` causes. Settle the clock first: see [`Tournament::overdue`].
    pub fn decide(&self, command: &Command, now: Time, uptime: Uptime) -> Decision {
        match *command {
            Command::Remove(_, by) | Command::Start(by) | Command::Cancel(by)
                if !by.covers(self.organiser) =>
            {
                Err(Refusal::NotTheOrganiser)
            }
            Command::Join(ref player) => self.join(player, now),
            Command::Leave(player) => Ok(self.take_out(self.entrant_of(player), Departure::Left)),
            Command::Remove(id, _) => {
                let is_named = |entrant: &&Entrant| entrant.player.key.profile_id() == Some(id);
                Ok(self.take_out(self.entrants.iter().find(is_named), Departure::Removed))
            }
            Command::Start(_) => self.start(now, uptime),
            Command::Cancel(_) => match self.phase {
                Phase::Open | Phase::Running => Ok(vec![Event::Cancelled]),
                Phase::Cancelled => Ok(Vec::new()),
                Phase::Ended => Err(Refusal::Over),
            },
            Command::Expel(player) => Ok(self.take_out(self.entrant_of(player), Departure::Barred)),
            Command::Erase(player) => {
                let entrant = self.entrant_of(player);
                let mut events = self.take_out(entrant, Departure::Barred);
                events.extend(entrant.map(|entrant| Event::Erased { entrant: entrant.number }));
                Ok(events)
            }
        }
    }

    /// The events that time alone has caused. An arena's end is not among them: see
    /// [`Tournament::has_run_its_time`].
    pub fn overdue(&self, now: Time, uptime: Uptime) -> Vec<Event> {
        match self.phase {
            Phase::Open if now < self.waits_until() => Vec::new(),
            Phase::Open if self.plan.starts_at.is_none() => vec![Event::Cancelled],
            Phase::Open => self.start(now, uptime).unwrap_or_else(|_| vec![Event::Cancelled]),
            Phase::Running => self
                .fair_clock(now, uptime)
                .map(|clock| Event::Extended { clock })
                .into_iter()
                .collect(),
            Phase::Ended | Phase::Cancelled => Vec::new(),
        }
    }

    /// Whether a running arena must end, once the matches that finished in time have been scored.
    /// That takes a sign of life from after its end, since any outage before it is then on record.
    pub fn has_run_its_time(&self, uptime: Uptime) -> bool {
        let is_proven = |clock: ArenaClock| {
            uptime.downtime <= clock.downtime && clock.ends_at + ARENA_SETTLING <= uptime.alive_at
        };
        self.phase == Phase::Running && self.clock.is_some_and(is_proven)
    }

    /// When the tournament next needs attention with nobody calling. `None` once it is over.
    pub fn alarm(&self, now: Time) -> Option<Deadline> {
        match (self.phase, self.ends_at()) {
            (Phase::Open, _) => Some(Deadline { at: self.waits_until(), is_clock: false }),
            (Phase::Running, None) => {
                Some(Deadline { at: now + ROUND_ROBIN_PERIOD, is_clock: false })
            }
            (Phase::Running, Some(ends_at)) => {
                let at = (now + ARENA_PERIOD).min(ends_at + ARENA_SETTLING);
                Some(Deadline { at, is_clock: true })
            }
            (Phase::Ended | Phase::Cancelled, _) => None,
        }
    }

    /// Whether it is an arena whose time is up.
    pub(super) fn is_out_of_time(&self, now: Time) -> bool {
        self.ends_at().is_some_and(|ends_at| ends_at <= now)
    }

    /// When an open tournament starts by itself, or else is cancelled.
    fn waits_until(&self) -> Time {
        self.plan.starts_at.unwrap_or(self.plan.created_at + Plan::LONGEST_WAIT)
    }

    fn join(&self, player: &Player, now: Time) -> Decision {
        let earlier = self.entrant_of(player.key);
        let needs_a_place = earlier.is_none_or(|entrant| !entrant.has_a_place);
        let entrant = earlier.map_or(Number(self.entrant_count() + 1), |entrant| entrant.number);
        match earlier {
            Some(earlier) if earlier.is_in() => Ok(Vec::new()),
            _ if self.phase.is_over() || self.is_out_of_time(now) => Err(Refusal::Over),
            Some(Entrant { departure: Some(Departure::Removed), .. }) => Err(Refusal::Removed),
            _ if self.phase == Phase::Running && !self.plan.format.is_arena() => {
                let was_absent = earlier.is_some_and(|it| it.departure == Some(Departure::Absent));
                Err(if was_absent { Refusal::Absent } else { Refusal::Started })
            }
            Some(earlier) if earlier.joins >= JOINS_PER_PLAYER => Err(Refusal::TooManyJoins),
            _ if needs_a_place && self.placed().count() >= self.plan.format.capacity() => {
                Err(Refusal::Full)
            }
            _ if entrant.0 > ENTRANTS => Err(Refusal::Full),
            _ => Ok(vec![Event::Joined { entrant, player: player.clone() }]),
        }
    }

    /// The event that takes an entrant out, if one is needed. A removal also holds for a player who
    /// had left by themselves, or they could come back.
    fn take_out(&self, entrant: Option<&Entrant>, why: Departure) -> Vec<Event> {
        let is_news = |entrant: &&Entrant| {
            entrant.is_in() || (why == Departure::Removed && entrant.departure != Some(why))
        };
        let leaver = entrant.filter(is_news).filter(|_| !self.phase.is_over());
        leaver.map(|entrant| Event::Left { entrant: entrant.number, why }).into_iter().collect()
    }

    fn start(&self, now: Time, uptime: Uptime) -> Decision {
        match (self.phase, self.plan.format) {
            (Phase::Running | Phase::Ended, _) => Ok(Vec::new()),
            (Phase::Cancelled, _) => Err(Refusal::Over),
            (Phase::Open, Format::RoundRobin { .. }) if self.player_count() < 2 => {
                Err(Refusal::TooFewPlayers)
            }
            (Phase::Open, _) => Ok(vec![Event::Started { clock: self.full_clock(now, uptime) }]),
        }
    }

    /// The clock of an arena that has all of its time ahead of it.
    fn full_clock(&self, now: Time, uptime: Uptime) -> Option<ArenaClock> {
        let Format::Arena { seconds } = self.plan.format else { return None };
        let ends_at = now + Duration::from_secs(seconds.into());
        Some(ArenaClock { ends_at, downtime: uptime.downtime })
    }

    /// What an arena's clock should become, if it is owed time or the time has been set back.
    fn fair_clock(&self, now: Time, uptime: Uptime) -> Option<ArenaClock> {
        let (clock, full) = (self.clock?, self.full_clock(now, uptime)?);
        let owed = uptime.downtime.saturating_sub(clock.downtime);
        let was_set_back = clock.ends_at > full.ends_at + SET_BACK;
        let ends_at = (clock.ends_at + owed).min(full.ends_at);
        (was_set_back || !owed.is_zero()).then_some(ArenaClock { ends_at, ..full })
    }
}
