//! A tournament's state, and how each event changes it.

use std::collections::BTreeMap;

use super::{ArenaClock, Award, Departure, Event, Format, Number, Plan};
use crate::game::{BySeat, Player, PlayerKey, Record, RoomCode, Seat, Time, Verdict};

/// One tournament.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub plan: Plan,
    /// `None` if the platform key created it, or its organiser has been erased.
    pub organiser: Option<PlayerKey>,
    pub(super) phase: Phase,
    /// An arena's clock, from its start on.
    pub(super) clock: Option<ArenaClock>,
    /// Everyone who has ever joined, in the order of their numbers.
    pub(super) entrants: Vec<Entrant>,
    pub(super) live: BTreeMap<RoomCode, LiveMatch>,
    /// Matches that have been scored or forfeited.
    pub(super) finished_matches: u32,
}

/// How far a tournament has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Open,
    Running,
    Ended,
    Cancelled,
}

/// A player who has joined a tournament, and how they have done in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub number: Number,
    pub player: Player,
    /// Why they get no more matches. `None` while they do.
    pub departure: Option<Departure>,
    pub points: u32,
    pub record: Record,
    /// In a round robin, their record against each opponent.
    pub encounters: BTreeMap<Number, Record>,
    pub live_matches: u32,
    /// Whether they are in the standings. Whoever leaves before the start is not.
    pub(super) has_a_place: bool,
    pub(super) joins: u32,
    pub(super) wins_in_a_row: u32,
    pub(super) absences_in_a_row: u32,
    /// In a round robin, how many matches have been opened or forfeited against each opponent.
    pub(super) begun_against: BTreeMap<Number, u32>,
    pub(super) last_opponent: Option<Number>,
    /// When they joined, or last finished a match.
    pub(super) free_since: Time,
    /// How many more matches they have had in seat one than in seat two.
    pub(super) seat_balance: i32,
}

/// A match whose room is open, and that has not been scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LiveMatch {
    pub entrants: BySeat<Number>,
    pub opened_at: Time,
}

impl Phase {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Ended | Self::Cancelled)
    }
}

impl Tournament {
    /// A tournament that nobody has joined yet.
    pub fn new(plan: Plan, organiser: Option<PlayerKey>) -> Self {
        Self {
            plan,
            organiser,
            phase: Phase::Open,
            clock: None,
            entrants: Vec::new(),
            live: BTreeMap::new(),
            finished_matches: 0,
        }
    }

    /// Moves the tournament on by one event, which happened at `time`.
    pub fn apply(&mut self, event: &Event, time: Time) {
        match *event {
            Event::Joined { entrant, ref player } => self.admit(entrant, player.clone(), time),
            Event::Left { entrant, why } => {
                let has_started = self.phase != Phase::Open;
                let entrant = self.entrant_mut(entrant);
                entrant.departure = Some(why);
                entrant.has_a_place &= has_started;
            }
            Event::Erased { entrant } => {
                self.entrant_mut(entrant).player = Player::erased(Seat::One)
            }
            Event::Started { clock } => (self.phase, self.clock) = (Phase::Running, clock),
            Event::Extended { clock } => self.clock = Some(clock),
            Event::Paired { room, entrants } => self.open_match(room, entrants, time),
            Event::Scored { room, awards } => self.close_match(room, awards, time),
            Event::Forfeited { entrants, matches, awards } => {
                self.note_begun(entrants, matches);
                (0..matches).for_each(|_| self.count(entrants, awards));
            }
            Event::Ended => self.finish(Phase::Ended),
            Event::Cancelled => self.finish(Phase::Cancelled),
        }
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// When the time of an arena that has started is up.
    pub fn ends_at(&self) -> Option<Time> {
        self.clock.map(|clock| clock.ends_at)
    }

    pub fn entrant(&self, Number(number): Number) -> &Entrant {
        &self.entrants[number as usize - 1]
    }

    /// The entrant that a player is, if they have ever joined.
    pub fn entrant_of(&self, player: PlayerKey) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.player.key == player)
    }

    /// How many have ever joined.
    pub fn entrant_count(&self) -> u32 {
        self.entrants.len() as u32
    }

    /// How many players its standings have.
    pub fn player_count(&self) -> u32 {
        self.placed().count() as u32
    }

    pub fn live_matches(&self) -> &BTreeMap<RoomCode, LiveMatch> {
        &self.live
    }

    pub fn finished_matches(&self) -> u32 {
        self.finished_matches
    }

    /// The rooms of an entrant's live matches, oldest first.
    pub fn rooms_of(&self, entrant: Number) -> Vec<RoomCode> {
        let is_theirs = |live: &LiveMatch| live.entrants.find(|&it| it == entrant).is_some();
        let mut theirs: Vec<_> = self.live.iter().filter(|(_, live)| is_theirs(live)).collect();
        theirs.sort_by_key(|(_, live)| live.opened_at);
        theirs.into_iter().map(|(&room, _)| room).collect()
    }

    /// The entrants who are in the standings.
    pub(super) fn placed(&self) -> impl Iterator<Item = &Entrant> + Clone {
        self.entrants.iter().filter(|entrant| entrant.has_a_place)
    }

    fn entrant_mut(&mut self, Number(number): Number) -> &mut Entrant {
        &mut self.entrants[number as usize - 1]
    }

    fn admit(&mut self, number: Number, player: Player, time: Time) {
        if number.0 > self.entrant_count() {
            self.entrants.push(Entrant::new(number, player.clone()));
        }
        let entrant = self.entrant_mut(number);
        entrant.player = player;
        entrant.departure = None;
        entrant.has_a_place = true;
        entrant.joins += 1;
        entrant.absences_in_a_row = 0;
        entrant.free_since = time;
    }

    fn open_match(&mut self, room: RoomCode, entrants: BySeat<Number>, time: Time) {
        self.live.insert(room, LiveMatch { entrants, opened_at: time });
        self.note_begun(entrants, 1);
        for seat in Seat::BOTH {
            let entrant = self.entrant_mut(entrants[seat]);
            entrant.live_matches += 1;
            entrant.last_opponent = Some(entrants[seat.other()]);
            entrant.seat_balance += if seat == Seat::One { 1 } else { -1 };
        }
    }

    fn close_match(&mut self, room: RoomCode, awards: BySeat<Award>, time: Time) {
        let LiveMatch { entrants, .. } =
            self.live.remove(&room).expect("only a live match is scored");
        self.count(entrants, awards);
        for seat in Seat::BOTH {
            let Award { verdict, was_absent, .. } = awards[seat];
            let entrant = self.entrant_mut(entrants[seat]);
            let one_more_if = |goes_on: bool, count: u32| if goes_on { count + 1 } else { 0 };
            entrant.wins_in_a_row =
                one_more_if(verdict == Some(Verdict::Won), entrant.wins_in_a_row);
            entrant.absences_in_a_row = one_more_if(was_absent, entrant.absences_in_a_row);
            entrant.live_matches -= 1;
            entrant.free_since = time;
        }
    }

    fn note_begun(&mut self, entrants: BySeat<Number>, matches: u32) {
        if let Format::RoundRobin { .. } = self.plan.format {
            for seat in Seat::BOTH {
                let begun = &mut self.entrant_mut(entrants[seat]).begun_against;
                *begun.entry(entrants[seat.other()]).or_default() += matches;
            }
        }
    }

    /// Adds one match, played or forfeited, to both players' points and records.
    fn count(&mut self, entrants: BySeat<Number>, awards: BySeat<Award>) {
        self.finished_matches += 1;
        let has_a_crosstable = !self.plan.format.is_arena();
        for seat in Seat::BOTH {
            let Award { verdict: Some(verdict), points, .. } = awards[seat] else { continue };
            let entrant = self.entrant_mut(entrants[seat]);
            entrant.points += points;
            entrant.record.add(verdict);
            if has_a_crosstable {
                entrant.encounters.entry(entrants[seat.other()]).or_default().add(verdict);
            }
        }
    }

    /// Any match that is still running goes on in its room, and is nothing to the tournament.
    fn finish(&mut self, phase: Phase) {
        self.phase = phase;
        self.live.clear();
        self.entrants.iter_mut().for_each(|entrant| entrant.live_matches = 0);
    }
}

impl Entrant {
    fn new(number: Number, player: Player) -> Self {
        Self {
            number,
            player,
            departure: None,
            points: 0,
            record: Record::default(),
            encounters: BTreeMap::new(),
            live_matches: 0,
            has_a_place: true,
            joins: 0,
            wins_in_a_row: 0,
            absences_in_a_row: 0,
            begun_against: BTreeMap::new(),
            last_opponent: None,
            free_since: Time::EPOCH,
            seat_balance: 0,
        }
    }

    /// Whether they still get matches.
    pub fn is_in(&self) -> bool {
        self.departure.is_none()
    }
}
