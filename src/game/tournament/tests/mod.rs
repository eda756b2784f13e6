//! A tournament to run, with the time and the results in the test's hands.

mod arena;
mod commands;
mod round_robin;

use std::time::Duration;

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IteratorRandom};

use super::*;
use crate::game::{
    BySeat, Name, Nameplate, Player, PlayerKey, RoomCode, Rules, Seat, Time, Uptime, Verdict,
};

const ORGANISER: Authority = Authority::Player(PlayerKey([200; 32]));

/// How a match goes for seat one.
const WON: Option<Verdict> = Some(Verdict::Won);
const DREW: Option<Verdict> = Some(Verdict::Drew);
const LOST: Option<Verdict> = Some(Verdict::Lost);

pub struct Hall {
    pub tournament: Tournament,
    pub log: Vec<Entry>,
    now: Time,
    downtime: Duration,
    offline: Vec<Number>,
    /// Every match that has been opened, in order.
    opened: Vec<BySeat<Number>>,
}

fn key(number: u32) -> PlayerKey {
    let mut bytes = [7; 32];
    bytes[..4].copy_from_slice(&number.to_be_bytes());
    PlayerKey(bytes)
}

fn player(number: u32, is_bot: bool) -> Player {
    Player { key: key(number), nameplate: Nameplate { is_bot, ..Nameplate::default() } }
}

fn round_robin(matches_per_pair: u32) -> Format {
    Format::RoundRobin { matches_per_pair }
}

fn arena(seconds: u32) -> Format {
    Format::Arena { seconds }
}

impl Hall {
    fn open(format: Format, starts_at: Option<Time>) -> Self {
        let plan = Plan {
            name: Name::cleaned("Club"),
            format,
            rules: Rules::default().for_rated_match(),
            rated: false,
            starts_at,
            is_listed: starts_at.is_some(),
            created_at: Time::EPOCH,
        };
        Self {
            tournament: Tournament::new(plan, ORGANISER.player()),
            log: Vec::new(),
            now: Time::EPOCH,
            downtime: Duration::ZERO,
            offline: Vec::new(),
            opened: Vec::new(),
        }
    }

    /// Players 1 to `players` join in order, so each has the number of their key.
    fn started(format: Format, players: u32, are_bots: impl Fn(u32) -> bool) -> Self {
        let mut hall = Self::open(format, None);
        (1..=players)
            .for_each(|number| hall.ask(Command::Join(player(number, are_bots(number)))).unwrap());
        hall.ask(Command::Start(ORGANISER)).unwrap();
        hall
    }

    fn uptime(&self) -> Uptime {
        Uptime { alive_at: self.now, outage_ended_at: Time::EPOCH, downtime: self.downtime }
    }

    fn record(&mut self, events: Vec<Event>) {
        events.iter().for_each(|event| self.tournament.apply(event, self.now));
        self.log.extend((!events.is_empty()).then_some(Entry { time: self.now, events }));
    }

    /// Does what a director does after any news.
    fn move_on(&mut self) {
        self.record(self.tournament.overdue(self.now, self.uptime()));
        self.record(self.tournament.forfeits());
        let free =
            self.tournament.free_in_arena(self.now).into_iter().map(|entrant| entrant.number);
        let online: Vec<_> = free.filter(|number| !self.offline.contains(number)).collect();
        for entrants in self.tournament.pairs(&online, self.now) {
            let digits =
                [0, 5, 10, 15, 20, 25, 30, 35].map(|shift| (self.opened.len() >> shift) as u8);
            self.opened.push(entrants);
            self.record(vec![Event::Paired { room: RoomCode::from_random(digits), entrants }]);
        }
        if self.tournament.has_played_all() || self.tournament.has_run_its_time(self.uptime()) {
            self.record(vec![Event::Ended]);
        }
    }

    fn ask(&mut self, command: Command) -> Result<(), Refusal> {
        self.record(self.tournament.decide(&command, self.now, self.uptime())?);
        self.move_on();
        Ok(())
    }

    fn wait(&mut self, millis: u64) {
        self.now = self.now + Duration::from_millis(millis);
        self.move_on();
    }

    /// Scores a match, and leaves what follows for later.
    fn score(&mut self, room: RoomCode, seat_one: Option<Verdict>, absent: BySeat<bool>) {
        let seat_two = seat_one.map(|verdict| match verdict {
            Verdict::Won => Verdict::Lost,
            Verdict::Drew => Verdict::Drew,
            Verdict::Lost => Verdict::Won,
        });
        let verdicts = BySeat { one: seat_one, two: seat_two };
        self.record(
            self.tournament.score(room, MatchEnding { ended_at: self.now, verdicts, absent }),
        );
    }

    /// Ends the oldest match of `number`, who has the verdict.
    fn finish(&mut self, number: u32, verdict: Option<Verdict>, was_absent: bool) {
        let room = self.tournament.rooms_of(Number(number))[0];
        let is_first = self.tournament.live_matches()[&room].entrants.one == Number(number);
        let flipped = [(WON, LOST), (LOST, WON)].into_iter().find(|(own, _)| *own == verdict);
        let seat_one = flipped.filter(|_| !is_first).map_or(verdict, |(_, other)| other);
        self.score(
            room,
            seat_one,
            BySeat::from_fn(|seat| was_absent && (seat == Seat::One) == is_first),
        );
        self.move_on();
    }

    fn any_live_room(&self, random: &mut StdRng) -> Option<RoomCode> {
        self.tournament.live_matches().keys().copied().choose(random)
    }

    fn entrant(&self, number: u32) -> &Entrant {
        self.tournament.entrant(Number(number))
    }
}

/// Runs a tournament of either format to its end, with every command and every kind of result.
/// `check` is shown the tournament before and after each step.
pub fn play_at_random(seed: u64, mut check: impl FnMut(&Tournament, &Hall)) -> Hall {
    let random = &mut StdRng::seed_from_u64(seed);
    let format =
        if seed.is_multiple_of(2) { round_robin(random.random_range(1..5)) } else { arena(40) };
    let mut hall = Hall::open(format, Some(Time(random.random_range(3_000..9_000))));
    while !hall.tournament.phase().is_over() {
        let before = hall.tournament.clone();
        let anyone = random.random_range(1..10);
        match (random.random_range(0..400), hall.any_live_room(random)) {
            (0, _) if seed.is_multiple_of(5) => _ = hall.ask(Command::Cancel(Authority::Platform)),
            (1, _) => _ = hall.ask(Command::Erase(key(anyone))),
            (2, _) => _ = hall.ask(Command::Remove(key(anyone).profile_id().unwrap(), ORGANISER)),
            (3..8, _) => _ = hall.ask(Command::Leave(key(anyone))),
            (8..12, _) => hall.downtime += Duration::from_secs(1),
            (12..150, _) => _ = hall.ask(Command::Join(player(anyone, anyone % 2 == 0))),
            (150..300, Some(room)) => {
                let verdict = [WON, WON, DREW, LOST, LOST, None][random.random_range(0..6)];
                hall.score(room, verdict, BySeat::from_fn(|_| random.random_ratio(1, 10)));
            }
            _ => {}
        }
        hall.wait(random.random_range(0..400));
        check(&before, &hall);
    }
    hall
}

#[test]
fn whatever_happens_it_ends_and_its_log_alone_gives_the_same_tournament() {
    for seed in 0..300 {
        let hall = play_at_random(seed, |before, hall| {
            let after = &hall.tournament;
            for entrant in &after.entrants {
                let may_have = if entrant.player.nameplate.is_bot && !after.plan.format.is_arena() {
                    8
                } else {
                    1
                };
                assert!(
                    entrant.live_matches <= may_have || entrant.player.key.is_erased(),
                    "seed {seed}"
                );
                assert_eq!(entrant.live_matches as usize, after.rooms_of(entrant.number).len());
            }
            let is_new = |room: &&RoomCode| !before.live.contains_key(room);
            for room in after.live.keys().filter(is_new) {
                let BySeat { one, two } = after.live[room].entrants;
                let was_out = |number: Number| {
                    before.entrants.get(number.0 as usize - 1).is_some_and(|it| !it.is_in())
                        && !after.entrant(number).is_in()
                };
                assert!(one != two && !was_out(one) && !was_out(two), "seed {seed}");
            }
        });
        let Tournament { plan, organiser, .. } = hall.tournament.clone();
        let mut replayed = Tournament::new(plan, organiser);
        for Entry { time, events } in &hall.log {
            events.iter().for_each(|event| replayed.apply(event, *time));
        }
        assert_eq!(replayed, hall.tournament, "seed {seed}");
        let sum = |count: fn(&Entrant) -> u32| replayed.entrants.iter().map(count).sum::<u32>();
        assert_eq!(sum(|it| it.record.wins), sum(|it| it.record.losses), "seed {seed}");
    }
}
