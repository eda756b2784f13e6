//! A write, worked out before it joins the queue, so that a store's writer does only SQL.

use super::{
    Alarm, Append, NewRoom, Stage,
    record::{self, Row},
};
use crate::game::{Entry, Event, Origin, PlayerKey, RoomCode, Rules, Seat, Time};

/// New events, and what they mean for the tables beside the log.
pub struct Change {
    pub rows: Vec<Row>,
    /// The number and time of the last event.
    pub seq: u32,
    pub time: Time,
    pub alarm: Alarm,
    /// People only: nobody lists the computer's matches.
    pub seated: Vec<(Seat, PlayerKey)>,
    /// The phase that the match moves to, if it does.
    pub stage: Option<Stage>,
    pub rematch: Option<Box<Opening>>,
}

pub struct Opening {
    pub code: RoomCode,
    pub setup: Vec<u8>,
    /// The rules that quick match offers the room under, and who waits in it.
    pub listing: Option<(Rules, PlayerKey)>,
    pub change: Change,
}

impl Change {
    fn new(entries: &[Entry], alarm: Alarm) -> Self {
        let (seq, time) = entries.last().map_or((0, Time::EPOCH), |entry| (entry.seq, entry.time));
        let seated = entries.iter().filter_map(|entry| match &entry.event {
            Event::PlayerJoined { seat, player, .. } if player.profile.computer.is_none() => {
                Some((*seat, player.key))
            }
            _ => None,
        });
        let stage = entries.iter().rev().find_map(|entry| match entry.event {
            Event::PlayerJoined { seat: Seat::Two, .. } => Some(Stage::Choosing),
            Event::MatchStarted { .. } => Some(Stage::Playing),
            Event::MatchEnded { .. } => Some(Stage::Ended),
            _ => None,
        });
        Self {
            rows: entries.iter().map(record::encode_entry).collect(),
            seq,
            time,
            alarm,
            seated: seated.collect(),
            stage,
            rematch: None,
        }
    }

    /// Whether it follows the match's end, by when retention may have deleted the room.
    pub fn is_epilogue(&self) -> bool {
        self.alarm == Alarm::Clear && self.stage.is_none()
    }
}

impl From<Append<'_>> for Change {
    fn from(Append { entries, alarm, rematch, .. }: Append<'_>) -> Self {
        Self { rematch: rematch.map(|room| Box::new(room.into())), ..Self::new(entries, alarm) }
    }
}

impl From<&NewRoom> for Opening {
    fn from(&NewRoom { code, setup, ref log, alarm }: &NewRoom) -> Self {
        let change = Change::new(log, alarm);
        let host = change.seated.first().filter(|_| setup.origin == Origin::Listed);
        let listing = host.map(|&(_, host)| (setup.rules, host));
        Self { code, setup: record::encode_setup(setup), listing, change }
    }
}
