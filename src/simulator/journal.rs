//! What people were told in one run.

use std::collections::BTreeMap;

use crate::{
    game::{Attempt, Digits, Entry, PlayerKey, RoomCode, Rules, Secret, Time, View},
    service::ServiceError,
};

#[derive(Debug, Default)]
pub struct Journal {
    /// The answers to calls, in the order that they came.
    pub notes: Vec<Note>,
    pub streams: Vec<Stream>,
    /// The rooms whose results the platform received, in order.
    pub results: Vec<RoomCode>,
    /// Who is still seeking, under which rules, and whether for a rated match.
    pub seekers: BTreeMap<PlayerKey, (Rules, bool)>,
}

/// The answer to one try at a call.
#[derive(Debug)]
pub struct Note {
    pub sent: Moment,
    pub answered: Moment,
    pub fact: Fact,
}

/// A point in a run.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub time: Time,
    /// How many times the database had gone back.
    pub era: usize,
    /// How many notes the journal had.
    pub notes: usize,
}

/// What an answer said.
#[derive(Debug, PartialEq)]
pub enum Fact {
    Saw {
        room: RoomCode,
        viewer: Option<PlayerKey>,
        view: Box<View>,
    },
    Chose {
        room: RoomCode,
        player: PlayerKey,
        secret: Secret,
        seq: u32,
    },
    Guessed {
        room: RoomCode,
        player: PlayerKey,
        guess: Digits,
        turn: u32,
        attempt: Attempt,
    },
    GuessRefused {
        room: RoomCode,
        player: PlayerKey,
        turn: u32,
    },
    Failed {
        room: Option<RoomCode>,
        error: ServiceError,
    },
    /// The caller tired of waiting.
    TimedOut,
    /// The node crashed.
    CutOff,
}

/// What one viewer received of a room, over all of their connections, until they had seen its end
/// or were told to start afresh.
#[derive(Debug)]
pub struct Stream {
    pub room: RoomCode,
    /// The snapshot that it starts after, or `None` if it starts with the first event.
    pub snapshot: Option<View>,
    pub entries: Vec<Entry>,
    pub was_told_to_start_afresh: bool,
}

impl Stream {
    pub fn of(room: RoomCode, snapshot: Option<View>) -> Self {
        Self { room, snapshot, entries: Vec::new(), was_told_to_start_afresh: false }
    }

    /// The number of the event that it starts after.
    pub fn starts_after(&self) -> u32 {
        self.snapshot.as_ref().map_or(0, |view| view.seq)
    }

    /// The number of the last event that the viewer has.
    pub fn seq(&self) -> u32 {
        self.entries.last().map_or(self.starts_after(), |entry| entry.seq)
    }
}
