//! Stored rooms: a real one, damaged in a way that no checksum shows, as one of format 1 may be.
//! It is refused, or else it is a match that can be played on.

use std::{sync::LazyLock, time::Duration};

use prost::encoding;

use crate::{
    actors::Snapshot,
    api::wire,
    game::{
        ClockLength, Command, Digits, Entry, Level, Match, Nameplate, Player, PlayerKey, RoomCode,
        Rules, Secret, Setup, Time, Timing,
    },
    store::record,
};

/// Which blob, where in it, how many of its bytes to drop there, and what to put instead.
pub type Splice<'a> = (u8, u8, u8, &'a [u8]);
/// Which blob, the fields that lead to a number in it, and which of `EXTREMES` that becomes.
pub type Overwrite = (u8, [u8; 3], u8);

const EXTREMES: [u64; 7] = [0, 1, 2, u32::MAX as u64, i64::MAX as u64, i64::MIN as u64, u64::MAX];
const PERSON: PlayerKey = PlayerKey([1; 32]);

/// A room, as the game has it.
#[derive(Debug, PartialEq)]
struct Room {
    setup: Setup,
    log: Vec<Entry>,
}

/// A room, as it is stored: its setup, and then each of its records.
struct Blobs(Vec<Vec<u8>>);

/// `events` picks how far the real match has got.
pub fn record(events: u8, overwrites: &[Overwrite], splices: &[Splice]) {
    static REAL: LazyLock<Room> = LazyLock::new(real_room);
    let mut blobs = Blobs::of(&REAL);
    blobs.0.truncate(2 + usize::from(events) % REAL.log.len());
    for &(which, path, value) in overwrites {
        // Of two values for one field, the later counts.
        blobs.pick(which).extend(field(path, EXTREMES[usize::from(value) % EXTREMES.len()]));
    }
    for &(which, at, dropped, bytes) in splices {
        let blob = blobs.pick(which);
        let at = blob.len().min(at.into());
        blob.splice(at..blob.len().min(at + usize::from(dropped)), bytes.iter().copied());
        if let Some(metadata) = record::decode_metadata(bytes) {
            let written = record::encode_metadata(&metadata);
            assert_eq!(record::decode_metadata(&written), Some(metadata));
        }
    }
    let Some(mut room) = blobs.decode() else { return };
    play_on(&mut room);
    assert_eq!(Blobs::of(&room).decode(), Some(room));
}

impl Blobs {
    fn of(room: &Room) -> Self {
        let records = room.log.iter().map(record::encode_entry);
        Self([record::encode_setup(room.setup)].into_iter().chain(records).collect())
    }

    fn decode(&self) -> Option<Room> {
        let (setup, records) = self.0.split_first()?;
        let log = (1..).zip(records).map(|(seq, bytes)| record::decode_entry(seq, bytes));
        Some(Room { setup: record::decode_setup(setup)?, log: log.collect::<Option<_>>()? })
    }

    /// The setup, or else a record, counting back from the last.
    fn pick(&mut self, which: u8) -> &mut Vec<u8> {
        let count = self.0.len();
        &mut self.0[(count - usize::from(which) % count) % count]
    }
}

/// A number in its field, inside as many as two messages.
fn field([number, messages @ ..]: [u8; 3], value: u64) -> Vec<u8> {
    const MOST_FIELDS: u8 = 12;
    let tag = |byte: u8| u32::from(1 + byte % MOST_FIELDS);
    let mut field = Vec::new();
    encoding::uint64::encode(tag(number), &value, &mut field);
    messages.into_iter().filter(|&byte| byte >= 128).fold(field, |inner, byte| {
        let mut outer = Vec::new();
        encoding::bytes::encode(tag(byte), &inner, &mut outer);
        outer
    })
}

/// A match against the computer, with every kind of event.
fn real_room() -> Room {
    let turn_clock = ClockLength::from_seconds(10).expect("a short clock");
    let rules =
        Rules { turn_clock, secret_clock: turn_clock, equal_turns: true, ..Rules::default() };
    let setup = Setup { rules, expire_after: Duration::from_secs(60), ..Setup::default() };
    let players =
        [Player { key: PERSON, nameplate: Nameplate::default() }, Player::computer(Level::Perfect)];
    let (_, log) = Match::open(setup, &players, Secret::new(code(1234)), Time::EPOCH);
    let mut room = Room { setup, log };
    play_on(&mut room);
    room
}

/// Does all that a room's actor might, and adds what comes of it to the log.
fn play_on(room: &mut Room) {
    let mut game = Match::replay(room.setup, &room.log);
    let mut now = room.log.last().map_or(Time::EPOCH, |entry| entry.time);
    let guess = |guess| Command::Guess { guess, turn: None };
    for (seconds, command) in [
        (0, Command::SubmitSecret(Secret::new(code(5678)))),
        (0, guess(code(4321))),
        (1, guess(code(1243))),
        (20, guess(code(2134))),
        (0, Command::Resign),
        (0, Command::Rematch(RoomCode::from_random([1; 8]))),
    ] {
        let mut commit = |game: &mut Match, events, now| room.log.extend(game.record(events, now));
        if game.computers_turn(now).is_some() {
            let guess = guess(code(9012));
            let events = game.decide(PlayerKey::COMPUTER, &guess, now).unwrap_or_default();
            commit(&mut game, events, now);
        }
        let outage_ended_at = now + Duration::from_secs(seconds / 4);
        now = now + Duration::from_secs(seconds);
        // An extension, and then the deadline.
        for _ in 0..2 {
            let events = game.overdue(Timing { arrived_at: now, now, outage_ended_at });
            commit(&mut game, events, now);
        }
        let events = game.decide(PERSON, &command, now).unwrap_or_default();
        commit(&mut game, events, now);

        let view = game.view(None);
        assert_eq!((view.seq as usize, view.your_secret), (room.log.len(), None));
        let code = RoomCode::from_random([0; 8]);
        wire::room(Snapshot::bare(code, view, now));
    }
    assert!(game.seat_of(PERSON).is_none() || game.alarm().is_none(), "resigning ends any match");
    assert_eq!(Match::replay(room.setup, &room.log), game);
    game.next_in_series();
}

fn code(number: u32) -> Digits {
    number.to_string().parse().expect("four different digits")
}
