//! A request's fields into the game's types.

use std::collections::HashMap;

use super::{
    error::{ApiError, Problem},
    wire,
};
use crate::{
    game::{BySeat, ClockLength, Code, Id, Level, Name, Profile, RoomCode, Rules, Stage},
    limits, proto,
    service::{Cursor, HistoryId, RoomFilter, RoomId},
};

type Result<T> = std::result::Result<T, ApiError>;

pub fn room_code(text: &str) -> Result<RoomCode> {
    RoomCode::parse(text).ok_or(ApiError::Field("room_code", Problem::RoomCode))
}

pub fn code(field: &'static str, text: &str) -> Result<Code> {
    text.parse().map_err(|error| ApiError::Field(field, Problem::Code(error)))
}

pub fn name(field: &'static str, text: &str) -> Result<Name> {
    Name::new(text).map_err(|error| ApiError::Field(field, Problem::Name(error)))
}

pub fn id(field: &'static str, text: &str) -> Result<Id> {
    Id::new(text).ok_or(ApiError::Field(field, Problem::Id))
}

pub fn optional_id(field: &'static str, text: &str) -> Result<Option<Id>> {
    (!text.is_empty()).then(|| id(field, text)).transpose()
}

pub fn profiles(players: &[proto::PlatformPlayer]) -> Result<BySeat<Profile>> {
    let profile = |player: &proto::PlatformPlayer, id_field, name_field| {
        let account = optional_id(id_field, &player.id)?;
        Result::Ok(Profile { account, name: name(name_field, &player.name)?, computer: None })
    };
    match players {
        [one, two] if one.id != two.id || one.id.is_empty() => Ok(BySeat {
            one: profile(one, "players[0].id", "players[0].name")?,
            two: profile(two, "players[1].id", "players[1].name")?,
        }),
        _ => Err(ApiError::Field("players", Problem::NotTwoPlayers)),
    }
}

pub fn metadata(entries: HashMap<String, String>) -> Result<HashMap<String, String>> {
    let bytes: usize = entries.iter().map(|(key, value)| key.len() + value.len()).sum();
    if entries.len() > limits::METADATA_ENTRIES || bytes > limits::METADATA_BYTES {
        return Err(ApiError::Field("metadata", Problem::TooMuchMetadata));
    }
    Ok(entries)
}

/// A place among the results, or `None` for their start.
pub fn cursor(text: &str) -> Result<Option<Cursor>> {
    if text.is_empty() || text == wire::FIRST_CURSOR {
        return Ok(None);
    }
    Cursor::parse(text).map(Some).ok_or(ApiError::Field("after_cursor", Problem::NotOurs))
}

/// The history that a viewer resumes from, if they name one. Text that names none is some other
/// history than ours, so it reads as one that no database has in practice.
pub fn history(text: &str) -> Option<HistoryId> {
    (!text.is_empty()).then(|| HistoryId::parse(text).unwrap_or(HistoryId(0)))
}

pub fn stage(phase: i32) -> Result<Option<Stage>> {
    Ok(match phase.try_into().map_err(|_| ApiError::Field("phase", Problem::UnknownValue))? {
        proto::Phase::Unspecified => None,
        proto::Phase::Waiting => Some(Stage::Waiting),
        proto::Phase::Choosing => Some(Stage::Choosing),
        proto::Phase::Playing => Some(Stage::Playing),
        proto::Phase::Ended => Some(Stage::Ended),
    })
}

pub fn computer(level: i32, listed: bool) -> Result<Option<Level>> {
    match Level::ALL.into_iter().find(|&known| wire::level(known) == level) {
        None if level != 0 => Err(ApiError::Field("computer", Problem::UnknownValue)),
        Some(_) if listed => Err(ApiError::Field("listed", Problem::ListedWithComputer)),
        level => Ok(level),
    }
}

/// A page of all rooms.
pub fn page(size: u32, token: &str) -> Result<RoomFilter> {
    let size = if size == 0 { limits::PAGE_SIZE_DEFAULT } else { size.min(limits::PAGE_SIZE_MAX) };
    let room = token.strip_prefix(wire::PAGE_TOKEN_PREFIX).and_then(|room| room.parse().ok());
    if room.is_none() && !token.is_empty() {
        return Err(ApiError::Field("page_token", Problem::NotOurs));
    }
    Ok(RoomFilter { player: None, stage: None, before: room.map(RoomId), size })
}

pub fn rules(rules: Option<proto::Rules>) -> Result<Rules> {
    let rules = rules.unwrap_or_default();
    let clock = |field, seconds| {
        ClockLength::from_seconds(seconds).ok_or(ApiError::Field(field, Problem::ClockTooLong))
    };
    Ok(Rules {
        turn_clock: clock("rules.turn_seconds", rules.turn_seconds)?,
        secret_clock: clock("rules.secret_seconds", rules.secret_seconds)?,
        equal_turns: rules.equal_turns,
    })
}
