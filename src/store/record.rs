//! The game's values to and from the stored format of `record.proto`.
//!
//! Decoding gives `None` for bytes that are no such value. It never applies the rules for input, so
//! what was accepted once stays readable when those rules change.

use std::{collections::HashMap, time::Duration};

use prost::Message;

use self::stored::record::Kind;
use super::codes::{decode_code, decode_variant, encode_code, encode_variant};
use crate::game::{
    Attempt, BySeat, ClockLength, EndReason, Entry, Event, Id, Level, Name, Nameplate, Origin,
    Outcome, Player, PlayerKey, RoomCode, Rules, Score, Seat, Secret, Series, Setup, Stakes, Time,
    Turn, tournament::TournamentCode,
};

pub(super) mod stored {
    tonic::include_proto!("picafija.store");
}

/// The first format that has checksums. Every room needs it, even one that format 1 wrote.
pub const FIRST_CHECKED_FORMAT: u32 = 2;

/// The oldest format whose readers understand a setup. A field that they would ignore, and so
/// referee the room wrongly, must raise it when it is in use.
pub fn format_of_setup(setup: Setup) -> u32 {
    // Spelled out, so that a new field does not compile until it has been thought of here.
    let Setup {
        rules: Rules { variant: _, turn_clock: _, secret_clock: _, equal_turns: _ },
        origin:
            Origin::Private | Origin::Listed | Origin::Seek | Origin::Platform | Origin::Tournament(_),
        rated: _,
        series: _,
        expire_after: _,
        computer_delay: _,
        computer_seed: _,
    } = setup;
    FIRST_CHECKED_FORMAT
}

/// The oldest format whose readers understand an event.
pub fn format_of_event(event: &Event) -> u32 {
    match event {
        Event::PlayerJoined { .. }
        | Event::SecretSubmitted { .. }
        | Event::MatchStarted { .. }
        | Event::GuessScored { .. }
        | Event::TurnTimedOut { .. }
        | Event::DeadlineExtended { .. }
        | Event::MatchEnded { .. }
        | Event::RematchOffered { .. }
        | Event::RematchDeclined { .. }
        | Event::RematchStarted { .. } => FIRST_CHECKED_FORMAT,
    }
}

pub fn encode_setup(setup: Setup) -> Vec<u8> {
    let millis = |duration: Duration| duration.as_millis().try_into().unwrap_or(u64::MAX);
    let origin = match setup.origin {
        Origin::Private => stored::Origin::Private,
        Origin::Listed => stored::Origin::Listed,
        Origin::Seek => stored::Origin::Seek,
        Origin::Platform => stored::Origin::Platform,
        Origin::Tournament(_) => stored::Origin::Tournament,
    };
    let setup = stored::Setup {
        turn_seconds: setup.rules.turn_clock.seconds(),
        secret_seconds: setup.rules.secret_clock.seconds(),
        equal_turns: setup.rules.equal_turns,
        expire_after_millis: millis(setup.expire_after),
        origin: origin.into(),
        tournament: setup.origin.tournament().map(|code| code.to_string()).unwrap_or_default(),
        rated: setup.rated,
        variant: encode_variant(setup.rules.variant),
        seat_one_wins: setup.series.wins.one,
        seat_two_wins: setup.series.wins.two,
        undecided: setup.series.undecided,
        computer_delay_millis: millis(setup.computer_delay),
        computer_seed: setup.computer_seed,
    };
    setup.encode_to_vec()
}

pub fn encode_entry(entry: &Entry) -> Vec<u8> {
    stored::Record { time: entry.time.0, kind: Some(encode_event(&entry.event)) }.encode_to_vec()
}

pub fn encode_metadata(entries: &HashMap<String, String>) -> Vec<u8> {
    stored::Metadata { entries: entries.clone() }.encode_to_vec()
}

pub fn decode_metadata(bytes: &[u8]) -> Option<HashMap<String, String>> {
    Some(stored::Metadata::decode(bytes).ok()?.entries)
}

pub fn decode_setup(bytes: &[u8]) -> Option<Setup> {
    let setup = stored::Setup::decode(bytes).ok()?;
    let rules = Rules {
        variant: decode_variant(setup.variant)?,
        turn_clock: ClockLength::from_stored(setup.turn_seconds),
        secret_clock: ClockLength::from_stored(setup.secret_seconds),
        equal_turns: setup.equal_turns,
    };
    let origin = match setup.origin.try_into().ok()? {
        stored::Origin::Private => Origin::Private,
        stored::Origin::Listed => Origin::Listed,
        stored::Origin::Seek => Origin::Seek,
        stored::Origin::Platform => Origin::Platform,
        stored::Origin::Tournament => {
            Origin::Tournament(TournamentCode(RoomCode::parse(&setup.tournament)?))
        }
    };
    let wins = BySeat { one: setup.seat_one_wins, two: setup.seat_two_wins };
    Some(Setup {
        rules,
        origin,
        rated: setup.rated,
        series: Series { wins, undecided: setup.undecided },
        expire_after: Duration::from_millis(setup.expire_after_millis),
        computer_delay: Duration::from_millis(setup.computer_delay_millis),
        computer_seed: setup.computer_seed,
    })
}

pub fn decode_entry(seq: u32, bytes: &[u8]) -> Option<Entry> {
    let record = stored::Record::decode(bytes).ok()?;
    Some(Entry { seq, time: Time(record.time), event: decode_event(record.kind?)? })
}

fn encode_event(event: &Event) -> Kind {
    match *event {
        Event::PlayerJoined { seat, ref player, secret_deadline, ref invited } => {
            Kind::PlayerJoined(stored::PlayerJoined {
                seat: encode_seat(seat),
                secret_deadline: secret_deadline.map(|time| time.0),
                invited: invited.as_deref().map(encode_player).map(Box::new),
                ..encode_player(player)
            })
        }
        Event::SecretSubmitted { seat, secret } => Kind::SecretSubmitted(stored::SecretSubmitted {
            seat: encode_seat(seat),
            secret: encode_secret(secret),
        }),
        Event::MatchStarted { turn } => Kind::MatchStarted(encode_turn(turn)),
        Event::GuessScored { attempt, next_turn } => Kind::GuessScored(stored::GuessScored {
            seat: encode_seat(attempt.seat),
            turn: attempt.turn,
            guess: encode_code(attempt.guess),
            fijas: attempt.score.fijas.into(),
            picas: attempt.score.picas.into(),
            next_turn: next_turn.map(encode_turn),
        }),
        Event::TurnTimedOut { turn, next_turn } => Kind::TurnTimedOut(stored::TurnTimedOut {
            turn: Some(encode_turn(turn)),
            next_turn: next_turn.map(encode_turn),
        }),
        Event::RematchOffered { seat } => Kind::RematchOffered(encode_seat(seat)),
        Event::RematchDeclined { seat } => Kind::RematchDeclined(encode_seat(seat)),
        Event::RematchStarted { room } => Kind::RematchStarted(room.to_string()),
        Event::DeadlineExtended { deadline } => Kind::DeadlineExtended(deadline.0),
        Event::MatchEnded { outcome } => Kind::MatchEnded(stored::MatchEnded {
            winner: outcome.winner.map(encode_seat),
            reason: encode_reason(outcome.reason).cast_signed(),
            secret_one: outcome.secrets.one.map(encode_secret),
            secret_two: outcome.secrets.two.map(encode_secret),
        }),
    }
}

fn decode_event(kind: Kind) -> Option<Event> {
    Some(match kind {
        Kind::PlayerJoined(joined) => Event::PlayerJoined {
            seat: decode_seat(joined.seat)?,
            player: decode_player(&joined)?,
            secret_deadline: joined.secret_deadline.map(Time),
            invited: if_present(joined.invited.as_deref(), decode_player)?.map(Box::new),
        },
        Kind::SecretSubmitted(submitted) => Event::SecretSubmitted {
            seat: decode_seat(submitted.seat)?,
            secret: decode_secret(submitted.secret)?,
        },
        Kind::MatchStarted(turn) => Event::MatchStarted { turn: decode_turn(turn)? },
        Kind::GuessScored(scored) => Event::GuessScored {
            attempt: Attempt {
                seat: decode_seat(scored.seat)?,
                turn: scored.turn,
                guess: decode_code(scored.guess)?,
                score: Score {
                    fijas: scored.fijas.try_into().ok()?,
                    picas: scored.picas.try_into().ok()?,
                },
            },
            next_turn: if_present(scored.next_turn, decode_turn)?,
        },
        Kind::TurnTimedOut(timed_out) => Event::TurnTimedOut {
            turn: decode_turn(timed_out.turn?)?,
            next_turn: if_present(timed_out.next_turn, decode_turn)?,
        },
        Kind::RematchOffered(seat) => Event::RematchOffered { seat: decode_seat(seat)? },
        Kind::RematchDeclined(seat) => Event::RematchDeclined { seat: decode_seat(seat)? },
        Kind::RematchStarted(room) => Event::RematchStarted { room: RoomCode::parse(&room)? },
        Kind::DeadlineExtended(deadline) => Event::DeadlineExtended { deadline: Time(deadline) },
        Kind::MatchEnded(ended) => Event::MatchEnded {
            outcome: Outcome {
                winner: if_present(ended.winner, decode_seat)?,
                reason: decode_reason(ended.reason.cast_unsigned())?,
                secrets: BySeat {
                    one: if_present(ended.secret_one, decode_secret)?,
                    two: if_present(ended.secret_two, decode_secret)?,
                },
            },
        },
    })
}

fn encode_player(Player { key, nameplate }: &Player) -> stored::PlayerJoined {
    stored::PlayerJoined {
        key: key.0.into(),
        name: nameplate.name.as_str().into(),
        computer: nameplate.computer.map(encode_level),
        account: nameplate.account.as_ref().map(|id| id.as_str().into()),
        is_bot: nameplate.is_bot,
        rating: nameplate.rating,
        ..Default::default()
    }
}

fn decode_player(joined: &stored::PlayerJoined) -> Option<Player> {
    let nameplate = Nameplate {
        name: Name::cleaned(&joined.name),
        computer: if_present(joined.computer, decode_level)?,
        account: joined.account.clone().map(Id::from_stored),
        is_bot: joined.is_bot,
        rating: joined.rating,
    };
    Some(Player { key: PlayerKey(joined.key.as_slice().try_into().ok()?), nameplate })
}

/// An optional field may be absent, but not unreadable.
fn if_present<S, T>(field: Option<S>, decode: fn(S) -> Option<T>) -> Option<Option<T>> {
    field.map_or(Some(None), |field| decode(field).map(Some))
}

pub fn encode_seat(seat: Seat) -> u32 {
    match seat {
        Seat::One => 1,
        Seat::Two => 2,
    }
}

pub fn decode_seat(number: u32) -> Option<Seat> {
    Seat::BOTH.into_iter().find(|&seat| encode_seat(seat) == number)
}

fn encode_secret(secret: Secret) -> u32 {
    encode_code(secret.reveal())
}

fn decode_secret(number: u32) -> Option<Secret> {
    decode_code(number).map(Secret::new)
}

fn encode_turn(Turn { seat, number, deadline }: Turn) -> stored::Turn {
    stored::Turn { seat: encode_seat(seat), number, deadline: deadline.map(|time| time.0) }
}

fn decode_turn(stored::Turn { seat, number, deadline }: stored::Turn) -> Option<Turn> {
    Some(Turn { seat: decode_seat(seat)?, number, deadline: deadline.map(Time) })
}

pub fn encode_reason(reason: EndReason) -> u32 {
    let stored = match reason {
        EndReason::Solved => stored::EndReason::Solved,
        EndReason::BothSolved => stored::EndReason::BothSolved,
        EndReason::Resigned => stored::EndReason::Resigned,
        EndReason::Abandoned => stored::EndReason::Abandoned,
        EndReason::TurnLimit => stored::EndReason::TurnLimit,
        EndReason::Aborted => stored::EndReason::Aborted,
        EndReason::Expired => stored::EndReason::Expired,
    };
    stored as u32
}

pub fn decode_reason(stored: u32) -> Option<EndReason> {
    EndReason::ALL.into_iter().find(|&reason| encode_reason(reason) == stored)
}

/// The number in the column `results.stakes`.
pub fn encode_stakes(stakes: Stakes) -> u32 {
    match stakes {
        Stakes::Unrated => 0,
        Stakes::Seekers => 1,
        Stakes::Platform => 2,
        Stakes::Computer(level) => 10 + encode_level(level).cast_unsigned(),
    }
}

pub fn decode_stakes(stored: u32) -> Option<Stakes> {
    let others = [Stakes::Unrated, Stakes::Seekers, Stakes::Platform];
    let mut all = others.into_iter().chain(Level::ALL.map(Stakes::Computer));
    all.find(|&stakes| encode_stakes(stakes) == stored)
}

fn encode_level(level: Level) -> i32 {
    match level {
        Level::Easy => stored::Level::Easy.into(),
        Level::Medium => stored::Level::Medium.into(),
        Level::Hard => stored::Level::Hard.into(),
        Level::Perfect => stored::Level::Perfect.into(),
    }
}

fn decode_level(stored: i32) -> Option<Level> {
    Level::ALL.into_iter().find(|&level| encode_level(level) == stored)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::properties::play_at_random;

    #[test]
    fn every_log_reads_back_as_written() {
        for seed in 0..200 {
            let board = play_at_random(seed, |_, _, _| ());
            let setup = Setup { computer_seed: seed, ..board.game.next_in_series().0 };
            assert_eq!(decode_setup(&encode_setup(setup)), Some(setup), "seed {seed}");
            for entry in board.log {
                assert_eq!(decode_entry(entry.seq, &encode_entry(&entry)), Some(entry));
            }
        }
    }

    #[test]
    fn a_stored_name_that_would_be_refused_today_is_still_read() {
        let name = format!(" {}\u{202e}\n", "n".repeat(100));
        let joined = stored::PlayerJoined { seat: 1, key: vec![1; 32], name, ..Default::default() };
        let record = stored::Record { time: 0, kind: Some(Kind::PlayerJoined(joined)) };
        let entry = decode_entry(1, &record.encode_to_vec()).unwrap();
        let Event::PlayerJoined { player, .. } = entry.event else { panic!("{entry:?}") };
        assert_eq!(player.nameplate.name.as_str(), "n".repeat(100));
    }
}
