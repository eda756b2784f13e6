//! Stored rooms: a real one, damaged. It is refused, or else it is a match that can be played on.

use std::{sync::LazyLock, time::Duration};

use prost::encoding;

use crate::api::wire;
use crate::{
    actors::Snapshot,
    game::{
        ClockLength, Code, Command, Level, Match, Player, PlayerKey, Profile, RoomCode, Rules,
        Secret, Setup, Time,
    },
    store::{
        RoomId, StoredRoom,
        record::{self, RoomRows},
    },
};

/// Which blob, where in it, how many of its bytes to drop there, and what to put instead.
pub type Splice<'a> = (u8, u8, u8, &'a [u8]);
/// Which blob, the fields that lead to a number in it, and which of `EXTREMES` that becomes.
pub type Overwrite = (u8, [u8; 3], u8);

const EXTREMES: [u64; 7] = [0, 1, 2, u32::MAX as u64, i64::MAX as u64, i64::MIN as u64, u64::MAX];
const PERSON: PlayerKey = PlayerKey([1; 32]);

/// `events` picks how far the real match has got.
pub fn record(events: u8, overwrites: &[Overwrite], splices: &[Splice]) {
    static REAL: LazyLock<StoredRoom> = LazyLock::new(real_room);
    let mut rows = encode(&REAL);
    rows.events.truncate(1 + usize::from(events) % REAL.log.len());
    for &(which, path, value) in overwrites {
        // Of two values for one field, the later counts.
        blob(&mut rows, which).extend(field(path, EXTREMES[usize::from(value) % EXTREMES.len()]));
    }
    for &(which, at, dropped, bytes) in splices {
        let blob = blob(&mut rows, which);
        let at = blob.len().min(at.into());
        blob.splice(at..blob.len().min(at + usize::from(dropped)), bytes.iter().copied());
        if let Ok(metadata) = record::decode_metadata(bytes) {
            assert_eq!(record::decode_metadata(&record::encode_metadata(&metadata)), Ok(metadata));
        }
    }
    let Ok(mut room) = record::decode_room(&rows) else { return };
    play_on(&mut room);
    assert_eq!(record::decode_room(&encode(&room)), Ok(room));
}

/// The setup, or else an event, counting back from the last.
fn blob(rows: &mut RoomRows, which: u8) -> &mut Vec<u8> {
    let which = usize::from(which) % (rows.events.len() + 1);
    let row = which.checked_sub(1).and_then(|back| rows.events.iter_mut().nth_back(back));
    row.map_or(&mut rows.setup, |row| &mut row.record)
}

/// A number in its field, inside as many as two messages.
fn field([number, messages @ ..]: [u8; 3], value: u64) -> Vec<u8> {
    const MOST_FIELDS: u8 = 10;
    let tag = |byte: u8| u32::from(1 + byte % MOST_FIELDS);
    let mut field = Vec::new();
    encoding::uint64::encode(tag(number), &value, &mut field);
    messages.into_iter().filter(|&byte| byte >= 128).fold(field, |inner, byte| {
        let mut outer = Vec::new();
        encoding::bytes::encode(tag(byte), &inner, &mut outer);
        outer
    })
}

fn encode(room: &StoredRoom) -> RoomRows {
    let (setup, code) = (record::encode_setup(room.setup), room.code.to_string());
    RoomRows {
        id: room.id,
        code,
        setup,
        events: room.log.iter().map(record::encode_entry).collect(),
    }
}

/// A match against the computer, with every kind of event.
fn real_room() -> StoredRoom {
    let turn_clock = ClockLength::from_seconds(10).expect("a short clock");
    let rules = Rules { turn_clock, secret_clock: turn_clock, equal_turns: true };
    let setup = Setup { rules, expire_after: Duration::from_secs(60), ..Setup::default() };
    let players =
        [Player { key: PERSON, profile: Profile::default() }, Player::computer(Level::Perfect)];
    let (_, log) = Match::open(setup, &players, Secret::new(code(1234)), Time::EPOCH);
    let mut room = StoredRoom { id: RoomId(1), code: RoomCode::from_random([0; 8]), setup, log };
    play_on(&mut room);
    room
}

/// Does all that a room's actor might, and adds what comes of it to the log.
fn play_on(room: &mut StoredRoom) {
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
        let back_at = now + Duration::from_secs(seconds / 4);
        now = now + Duration::from_secs(seconds);
        // An extension, and then the deadline.
        for _ in 0..2 {
            let events = game.overdue(now, back_at);
            commit(&mut game, events, now);
        }
        let events = game.decide(PERSON, &command, now).unwrap_or_default();
        commit(&mut game, events, now);

        let view = game.view(None);
        assert_eq!((view.seq as usize, view.your_secret), (room.log.len(), None));
        wire::page((
            vec![Snapshot { code: room.code, view, connected: Default::default(), now }],
            None,
        ));
    }
    assert!(game.seat_of(PERSON).is_none() || game.alarm().is_none(), "resigning ends any match");
    assert_eq!(Match::replay(room.setup, &room.log), game);
    game.next_in_series();
}

fn code(number: u32) -> Code {
    Code::from_number(number).expect("four different digits")
}
