//! A request's fields into the game's types.

use super::{
    error::{ApiError, Problem},
    wire,
};
use crate::{
    game::{ClockLength, Code, Level, Name, Profile, RoomCode, Rules},
    limits, proto,
    store::RoomId,
};

type Result<T> = std::result::Result<T, ApiError>;

pub fn room_code(text: &str) -> Result<RoomCode> {
    RoomCode::parse(text).ok_or(ApiError::Field("room_code", Problem::RoomCode))
}

pub fn code(field: &'static str, text: &str) -> Result<Code> {
    text.parse().map_err(|error| ApiError::Field(field, Problem::Code(error)))
}

pub fn profile(player_name: &str) -> Result<Profile> {
    let name = Name::new(player_name)
        .map_err(|error| ApiError::Field("player_name", Problem::Name(error)))?;
    Ok(Profile { name, ..Profile::default() })
}

pub fn computer(level: i32, listed: bool) -> Result<Option<Level>> {
    match Level::ALL.into_iter().find(|&known| wire::level(known) == level) {
        None if level != 0 => Err(ApiError::Field("computer", Problem::UnknownValue)),
        Some(_) if listed => Err(ApiError::Field("listed", Problem::ListedWithComputer)),
        level => Ok(level),
    }
}

pub fn page_size(size: u32) -> u32 {
    if size == 0 { limits::PAGE_SIZE_DEFAULT } else { size.min(limits::PAGE_SIZE_MAX) }
}

pub fn page_token(text: &str) -> Result<Option<RoomId>> {
    let room = || text.strip_prefix("before-")?.parse().ok().map(RoomId);
    (!text.is_empty())
        .then(|| room().ok_or(ApiError::Field("page_token", Problem::NotOurs)))
        .transpose()
}

pub fn next_page_token(next: Option<RoomId>) -> String {
    next.map(|RoomId(room)| format!("before-{room}")).unwrap_or_default()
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
