//! A tournament's plan and log to and from the stored format of `record.proto`.

use std::time::Duration;

use prost::Message;

use crate::{
    game::{
        BySeat, ClockLength, Name, Player, RoomCode, Rules, Seat, Time, Verdict,
        tournament::{ArenaClock, Award, Departure, Entry, Event, Format, Number, Plan},
    },
    store::{
        codes::{decode_variant, encode_variant},
        record::stored::{self, tournament_event::Kind, tournament_plan},
    },
};

pub fn encode_plan(plan: &Plan) -> Vec<u8> {
    let format = match plan.format {
        Format::RoundRobin { matches_per_pair } => {
            tournament_plan::Format::MatchesPerPair(matches_per_pair)
        }
        Format::Arena { seconds } => tournament_plan::Format::ArenaSeconds(seconds),
    };
    let plan = stored::TournamentPlan {
        name: plan.name.as_str().into(),
        format: Some(format),
        turn_seconds: plan.rules.turn_clock.seconds(),
        secret_seconds: plan.rules.secret_clock.seconds(),
        equal_turns: plan.rules.equal_turns,
        variant: encode_variant(plan.rules.variant),
        rated: plan.rated,
        starts_at: plan.starts_at.map(|time| time.0),
        is_listed: plan.is_listed,
        created_at: plan.created_at.0,
    };
    plan.encode_to_vec()
}

pub fn decode_plan(bytes: &[u8]) -> Option<Plan> {
    let plan = stored::TournamentPlan::decode(bytes).ok()?;
    let format = match plan.format? {
        tournament_plan::Format::MatchesPerPair(matches_per_pair) => {
            Format::RoundRobin { matches_per_pair }
        }
        tournament_plan::Format::ArenaSeconds(seconds) => Format::Arena { seconds },
    };
    let rules = Rules {
        variant: decode_variant(plan.variant)?,
        turn_clock: ClockLength::from_stored(plan.turn_seconds),
        secret_clock: ClockLength::from_stored(plan.secret_seconds),
        equal_turns: plan.equal_turns,
    };
    Some(Plan {
        name: Name::cleaned(&plan.name),
        format,
        rules,
        rated: plan.rated,
        starts_at: plan.starts_at.map(Time),
        is_listed: plan.is_listed,
        created_at: Time(plan.created_at),
    })
}

/// The record leaves out who each joiner is.
pub fn encode_entry(entry: &Entry) -> Vec<u8> {
    let encode = |event| stored::TournamentEvent { kind: Some(encode_event(event)) };
    let events = entry.events.iter().map(encode).collect();
    stored::TournamentRecord { time: entry.time.0, events }.encode_to_vec()
}

/// Each joiner in the entry is blank.
pub fn decode_entry(bytes: &[u8]) -> Option<Entry> {
    let record = stored::TournamentRecord::decode(bytes).ok()?;
    let events = record.events.into_iter().map(|event| decode_event(event.kind?));
    Some(Entry { time: Time(record.time), events: events.collect::<Option<_>>()? })
}

fn encode_event(event: &Event) -> Kind {
    match *event {
        Event::Joined { entrant, player: _ } => Kind::Joined(entrant.0),
        Event::Left { entrant, why } => {
            Kind::Left(stored::EntrantLeft { entrant: entrant.0, why: encode_departure(why) })
        }
        Event::Erased { entrant } => Kind::Erased(entrant.0),
        Event::Started { clock } => {
            Kind::Started(stored::TournamentStarted { clock: clock.map(encode_clock) })
        }
        Event::Extended { clock } => Kind::Extended(encode_clock(clock)),
        Event::Paired { room, entrants } => Kind::Paired(stored::Paired {
            room: room.to_string(),
            one: entrants.one.0,
            two: entrants.two.0,
        }),
        Event::Scored { room, awards } => Kind::Scored(stored::Scored {
            room: room.to_string(),
            award_one: Some(encode_award(awards.one)),
            award_two: Some(encode_award(awards.two)),
        }),
        Event::Forfeited { entrants, matches, awards } => Kind::Forfeited(stored::Forfeited {
            one: entrants.one.0,
            two: entrants.two.0,
            matches,
            award_one: Some(encode_award(awards.one)),
            award_two: Some(encode_award(awards.two)),
        }),
        Event::Ended => Kind::Ended(true),
        Event::Cancelled => Kind::Cancelled(true),
    }
}

fn decode_event(kind: Kind) -> Option<Event> {
    let numbers = |one, two| BySeat { one: Number(one), two: Number(two) };
    let awards = |one, two| Some(BySeat { one: decode_award(one)?, two: decode_award(two)? });
    Some(match kind {
        Kind::Joined(number) => {
            Event::Joined { entrant: Number(number), player: Player::erased(Seat::One) }
        }
        Kind::Left(left) => {
            Event::Left { entrant: Number(left.entrant), why: decode_departure(left.why)? }
        }
        Kind::Erased(number) => Event::Erased { entrant: Number(number) },
        Kind::Started(started) => Event::Started { clock: started.clock.map(decode_clock) },
        Kind::Extended(clock) => Event::Extended { clock: decode_clock(clock) },
        Kind::Paired(paired) => Event::Paired {
            room: RoomCode::parse(&paired.room)?,
            entrants: numbers(paired.one, paired.two),
        },
        Kind::Scored(scored) => Event::Scored {
            room: RoomCode::parse(&scored.room)?,
            awards: awards(scored.award_one?, scored.award_two?)?,
        },
        Kind::Forfeited(forfeited) => Event::Forfeited {
            entrants: numbers(forfeited.one, forfeited.two),
            matches: forfeited.matches,
            awards: awards(forfeited.award_one?, forfeited.award_two?)?,
        },
        Kind::Ended(_) => Event::Ended,
        Kind::Cancelled(_) => Event::Cancelled,
    })
}

fn encode_clock(ArenaClock { ends_at, downtime }: ArenaClock) -> stored::ArenaClock {
    stored::ArenaClock { ends_at: ends_at.0, downtime_millis: downtime.as_millis() as u64 }
}

fn decode_clock(clock: stored::ArenaClock) -> ArenaClock {
    ArenaClock {
        ends_at: Time(clock.ends_at),
        downtime: Duration::from_millis(clock.downtime_millis),
    }
}

fn encode_award(Award { verdict, points, was_absent }: Award) -> stored::Award {
    stored::Award { verdict: encode_verdict(verdict), points, was_absent }
}

fn decode_award(stored::Award { verdict, points, was_absent }: stored::Award) -> Option<Award> {
    let all = [None, Some(Verdict::Won), Some(Verdict::Drew), Some(Verdict::Lost)];
    let verdict = all.into_iter().find(|&known| encode_verdict(known) == verdict)?;
    Some(Award { verdict, points, was_absent })
}

fn encode_verdict(verdict: Option<Verdict>) -> i32 {
    match verdict {
        None => stored::Verdict::None.into(),
        Some(Verdict::Won) => stored::Verdict::Won.into(),
        Some(Verdict::Drew) => stored::Verdict::Drew.into(),
        Some(Verdict::Lost) => stored::Verdict::Lost.into(),
    }
}

fn encode_departure(why: Departure) -> i32 {
    match why {
        Departure::Left => stored::Departure::Left.into(),
        Departure::Removed => stored::Departure::Removed.into(),
        Departure::Absent => stored::Departure::Absent.into(),
        Departure::Barred => stored::Departure::Barred.into(),
    }
}

fn decode_departure(stored: i32) -> Option<Departure> {
    let all = [Departure::Left, Departure::Removed, Departure::Absent, Departure::Barred];
    all.into_iter().find(|&why| encode_departure(why) == stored)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tournament::tests::play_at_random;

    #[test]
    fn every_plan_and_log_reads_back_as_written_but_for_who_joined() {
        for seed in 0..100 {
            let played = play_at_random(seed, |_, _| ());
            let plan = played.tournament.plan;
            assert_eq!(decode_plan(&encode_plan(&plan)), Some(plan), "seed {seed}");
            for mut entry in played.log {
                let bytes = encode_entry(&entry);
                for event in &mut entry.events {
                    if let Event::Joined { player, .. } = event {
                        *player = Player::erased(Seat::One);
                    }
                }
                assert_eq!(decode_entry(&bytes), Some(entry), "seed {seed}");
            }
        }
    }
}
