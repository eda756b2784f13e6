//! What must hold of each stored log, and plain readings of one.
//!
//! These read the events themselves, since the game's own view of them is what is on trial.

use super::{Check, Era, Invariant::*, require};
use crate::{
    game::{BySeat, Entry, Event, Origin, PlayerKey, Seat, Secret},
    store::StoredRoom,
};

pub fn check_log(era: &Era, room: &StoredRoom) -> Check {
    for (place, entry) in room.log.iter().enumerate() {
        let before = &room.log[..place];
        require(!is_repeat(before, &entry.event), AcknowledgedIsStoredOnce)?;
        match entry.event {
            Event::RematchStarted { room } => _ = era.room(room)?,
            Event::MatchEnded { outcome } if !has_started(before) => {
                require(outcome.secrets == BySeat::default(), NoSecretShowsEarly)?;
            }
            _ => {}
        }
    }
    // Each player asks for one room, however often they repeat the request. A seek has no repeats,
    // and a waiter who was moved leaves an empty room behind.
    let host = room.game.player_keys().one;
    let hosted = era.rooms.iter().filter(|other| other.game.player_keys().one == host);
    let is_spare = |other: &StoredRoom| match other.game.setup().origin {
        Origin::Listed => other.game.player_keys().two.is_none() && end_of(&other.log).is_some(),
        origin => matches!(origin, Origin::Seek | Origin::Tournament(_)),
    };
    let first_rooms = hosted.filter(|other| !is_rematch(era, other) && !is_spare(other));
    require(first_rooms.count() <= 1, AcknowledgedIsStoredOnce)
}

fn is_rematch(era: &Era, room: &StoredRoom) -> bool {
    let announcement = Event::RematchStarted { room: room.code };
    era.rooms.iter().flat_map(|other| &other.log).any(|entry| entry.event == announcement)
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
        // Two clocks may be extended to the same moment, but one is not extended to it twice.
        Event::DeadlineExtended { .. } => earlier.next_back() == Some(event),
        // An offer may follow one that was declined.
        Event::RematchOffered { .. } | Event::RematchDeclined { .. } => {
            earlier.next_back() == Some(event)
        }
        _ if turn_used(event).is_some() => earlier.any(|old| turn_used(old) == turn_used(event)),
        _ => earlier.any(|old| old == event),
    }
}

pub fn has_started(log: &[Entry]) -> bool {
    log.iter().any(|entry| matches!(entry.event, Event::MatchStarted { .. }))
}

/// The number of the event that ended the match.
pub fn end_of(log: &[Entry]) -> Option<u32> {
    log.iter().find(|entry| matches!(entry.event, Event::MatchEnded { .. })).map(|entry| entry.seq)
}

pub fn seat_of(log: &[Entry], key: PlayerKey) -> Option<Seat> {
    log.iter().find_map(|entry| match entry.event {
        Event::PlayerJoined { seat, ref player, .. } if player.key == key => Some(seat),
        _ => None,
    })
}

/// The last secret that a player submitted.
pub fn secret_of(log: &[Entry], player: PlayerKey) -> Option<Secret> {
    secret_in(log, seat_of(log, player)?)
}

fn secret_in(log: &[Entry], wanted: Seat) -> Option<Secret> {
    log.iter().rev().find_map(|entry| match entry.event {
        Event::SecretSubmitted { seat, secret } if seat == wanted => Some(secret),
        _ => None,
    })
}
