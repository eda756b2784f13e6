//! A request's fields into the game's types.

use super::error::{ApiError, Problem};
use crate::{
    game::{ClockLength, Code, Name, RoomCode, Rules},
    proto,
};

type Result<T> = std::result::Result<T, ApiError>;

pub fn room_code(text: &str) -> Result<RoomCode> {
    RoomCode::parse(text).ok_or(ApiError::Field("room_code", Problem::RoomCode))
}

pub fn code(field: &'static str, text: &str) -> Result<Code> {
    text.parse().map_err(|error| ApiError::Field(field, Problem::Code(error)))
}

pub fn player_name(text: &str) -> Result<Name> {
    Name::new(text).map_err(|error| ApiError::Field("player_name", Problem::Name(error)))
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
