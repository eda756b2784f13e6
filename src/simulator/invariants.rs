//! What must hold of any night.

use std::sync::Arc;

use parking_lot::Mutex;

use crate::{
    actors::RoomError,
    game::{
        Attempt, Code, Entry, Event, Match, Phase, PlayerKey, RoomCode, Seat, Secret, Time, View,
    },
    store::StoredRoom,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Invariant {
    AcknowledgedIsStoredOnce,
    EventsAreTheSameForAll,
    NoSecretShowsEarly,
    EveryMatchEnds,
}

use Invariant::*;

/// What people were told, and what the store held in the end.
#[derive(Debug, Default)]
pub struct History {
    pub facts: Vec<(Time, Fact)>,
    pub streams: Vec<Arc<Mutex<Stream>>>,
    pub rooms: Vec<StoredRoom>,
}

#[derive(Debug, PartialEq)]
pub enum Fact {
    Saw { room: RoomCode, viewer: Option<PlayerKey>, view: Box<View> },
    Chose { room: RoomCode, player: PlayerKey, secret: Secret, seq: u32 },
    Guessed { room: RoomCode, player: PlayerKey, guess: Code, turn: u32, attempt: Attempt },
    Failed(RoomError),
    TimedOut,
    CutOff,
}

/// All that one viewer received, over all of their connections.
#[derive(Debug)]
pub struct Stream {
    pub room: RoomCode,
    /// The event that it starts after, once that is known.
    pub from: Option<u32>,
    pub entries: Vec<Entry>,
}

impl Stream {
    pub fn seq(&self) -> Option<u32> {
        self.entries.last().map(|entry| entry.seq).or(self.from)
    }
}

impl History {
    /// Each broken invariant, with what breaks it.
    pub fn violations(&self) -> Vec<(Invariant, String)> {
        let facts = self.facts.iter().filter_map(|(time, fact)| {
            Some((self.check_fact(fact).err()?, format!("{fact:?} at {time:?}")))
        });
        let streams = self.streams.iter().filter_map(|stream| {
            let stream = stream.lock();
            Some((self.check_stream(&stream).err()?, format!("{stream:?}")))
        });
        let rooms = self
            .rooms
            .iter()
            .filter_map(|room| Some((self.check_log(&room.log).err()?, format!("{room:?}"))));
        facts.chain(streams).chain(rooms).collect()
    }

    fn check_fact(&self, fact: &Fact) -> Check {
        match *fact {
            Fact::Saw { room, viewer, ref view } => {
                let (room, log) = self.log_through(room, view.seq)?;
                // From the log itself, since the game's own view is what is on trial.
                let own = viewer.and_then(|viewer| secret_of(log, viewer));
                require(view.your_secret.is_none() || view.your_secret == own, NoSecretShowsEarly)?;
                let is_shown = **view == Match::replay(room.setup, log).view(viewer);
                let reveals = matches!(view.phase, Phase::Ended(_));
                require(!reveals || end_of(log).is_some(), NoSecretShowsEarly)?;
                require(is_shown, AcknowledgedIsStoredOnce)
            }
            Fact::Chose { room, player, secret, seq } => {
                let (_, log) = self.log_through(room, seq)?;
                require(secret_of(log, player) == Some(secret), AcknowledgedIsStoredOnce)
            }
            Fact::Guessed { room, player, guess, turn, attempt } => {
                let log = &self.room(room)?.log;
                let is_theirs = (seat_of(log, player), guess, turn)
                    == (Some(attempt.seat), attempt.guess, attempt.turn);
                let is_stored = log.iter().any(|entry| {
                    matches!(entry.event, Event::GuessScored { attempt: stored, .. } if stored == attempt)
                });
                require(is_theirs && is_stored, AcknowledgedIsStoredOnce)
            }
            // People only name rooms and events that they were told of.
            Fact::Failed(RoomError::NotFound | RoomError::Damaged) => Err(AcknowledgedIsStoredOnce),
            Fact::Failed(RoomError::SeqAhead { .. }) => Err(EventsAreTheSameForAll),
            Fact::Failed(_) | Fact::TimedOut | Fact::CutOff => Ok(()),
        }
    }

    /// A stream is an unbroken run of the stored log, and reaches the match's end.
    fn check_stream(&self, stream: &Stream) -> Check {
        let log = &self.room(stream.room)?.log;
        let rest = stream.from.and_then(|from| log.get(from as usize..));
        let is_unbroken = rest.is_some_and(|rest| rest.starts_with(&stream.entries));
        require(is_unbroken && stream.seq() >= end_of(log), EventsAreTheSameForAll)
    }

    fn check_log(&self, log: &[Entry]) -> Check {
        for (place, entry) in log.iter().enumerate() {
            require(!is_repeat(&log[..place], &entry.event), AcknowledgedIsStoredOnce)?;
            if let Event::RematchStarted { room } = entry.event {
                self.room(room)?;
            }
        }
        require(end_of(log).is_some(), EveryMatchEnds)
    }

    /// The store leaves out a room whose log has a gap.
    fn room(&self, code: RoomCode) -> Check<&StoredRoom> {
        self.rooms.iter().find(|room| room.code == code).ok_or(AcknowledgedIsStoredOnce)
    }

    fn log_through(&self, code: RoomCode, seq: u32) -> Check<(&StoredRoom, &[Entry])> {
        let room = self.room(code)?;
        Ok((room, room.log.get(..seq as usize).ok_or(AcknowledgedIsStoredOnce)?))
    }
}

type Check<T = ()> = Result<T, Invariant>;

fn require(holds: bool, invariant: Invariant) -> Check {
    if holds { Ok(()) } else { Err(invariant) }
}

fn is_repeat(before: &[Entry], event: &Event) -> bool {
    let turn_used = |event: &Event| match *event {
        Event::GuessScored { attempt, .. } => Some((attempt.seat, attempt.turn)),
        Event::TurnTimedOut { turn, .. } => Some((turn.seat, turn.number)),
        _ => None,
    };
    let mut earlier = before.iter().map(|entry| &entry.event);
    match *event {
        Event::PlayerJoined { ref player, .. } => seat_of(before, player.key).is_some(),
        Event::SecretSubmitted { seat, secret } => secret_in(before, seat) == Some(secret),
        Event::MatchEnded { .. } => end_of(before).is_some(),
        _ if turn_used(event).is_some() => earlier.any(|old| turn_used(old) == turn_used(event)),
        _ => earlier.any(|old| old == event),
    }
}

/// The number of the event that ended the match.
pub fn end_of(log: &[Entry]) -> Option<u32> {
    log.iter().find(|entry| matches!(entry.event, Event::MatchEnded { .. })).map(|entry| entry.seq)
}

fn seat_of(log: &[Entry], key: PlayerKey) -> Option<Seat> {
    log.iter().find_map(|entry| match entry.event {
        Event::PlayerJoined { seat, ref player, .. } if player.key == key => Some(seat),
        _ => None,
    })
}

fn secret_of(log: &[Entry], player: PlayerKey) -> Option<Secret> {
    secret_in(log, seat_of(log, player)?)
}

fn secret_in(log: &[Entry], wanted: Seat) -> Option<Secret> {
    log.iter().rev().find_map(|entry| match entry.event {
        Event::SecretSubmitted { seat, secret } if seat == wanted => Some(secret),
        _ => None,
    })
}
