//! The fields of `TournamentService`'s requests into the game's types.

use std::ops::RangeInclusive;

use prost_types::Timestamp;

use super::Result;
use crate::{
    api::{
        arguments,
        error::{ApiError, Problem},
    },
    game::{
        RoomCode, Time,
        tournament::{Authority, Command, Format, Plan, TournamentCode},
    },
    proto::{CreateTournamentRequest, ListTournamentsRequest, TournamentFormat},
    service::{RoomId, TournamentFilter, TournamentId, Whose},
};

pub fn code(field: &'static str, text: &str) -> Result<TournamentCode> {
    RoomCode::parse(text).map(TournamentCode).ok_or(ApiError::Field(field, Problem::TournamentCode))
}

pub fn plan(request: &CreateTournamentRequest, organiser: Authority, now: Time) -> Result<Plan> {
    if request.rated && organiser != Authority::Platform {
        return Err(ApiError::Field("rated", Problem::RatedWithoutKey));
    }
    let variant = arguments::variant(request.variant, request.rated)?;
    Ok(Plan {
        name: arguments::name("name", &request.name)?,
        format: format(request)?,
        rules: arguments::rules(request.rules, variant)?.for_rated_match(),
        rated: request.rated,
        starts_at: request.starts_at.map(time),
        is_listed: request.listed,
        created_at: now,
    })
}

/// The command by which `caller` leaves, or takes out the player whom they name.
pub fn departure(profile_id: &str, caller: Authority) -> Result<Command> {
    let named = (!profile_id.is_empty()).then(|| arguments::profile_id("profile_id", profile_id));
    match (named.transpose()?, caller.player()) {
        (None, None) => Err(ApiError::KeyIsNoPlayer),
        (None, Some(own)) => Ok(Command::Leave(own)),
        (named, Some(own)) if named == own.profile_id() => Ok(Command::Leave(own)),
        (Some(other), _) => Ok(Command::Remove(other, caller)),
    }
}

pub fn filter(
    request: &ListTournamentsRequest,
    viewer: Option<Authority>,
) -> Result<TournamentFilter> {
    let whose = match viewer {
        _ if !request.yours => Whose::Listed,
        None => return Err(ApiError::TokenMissing),
        Some(Authority::Platform) => Whose::Everyones,
        Some(Authority::Player(player)) => Whose::Players(player),
    };
    let page = arguments::page(request.page_size, &request.page_token)?;
    let before = page.before.map(|RoomId(id)| TournamentId(id));
    Ok(TournamentFilter { whose, unfinished: request.unfinished, before, size: page.size })
}

fn format(request: &CreateTournamentRequest) -> Result<Format> {
    match request.format() {
        TournamentFormat::RoundRobin => {
            let count =
                within(Format::MATCHES_PER_PAIR, 1, "matches_per_pair", request.matches_per_pair);
            Ok(Format::RoundRobin { matches_per_pair: count? })
        }
        TournamentFormat::Arena => {
            let usual = Format::USUAL_ARENA_SECONDS;
            let seconds =
                within(Format::ARENA_SECONDS, usual, "duration_seconds", request.duration_seconds);
            Ok(Format::Arena { seconds: seconds? })
        }
        TournamentFormat::Unspecified => Err(ApiError::Field("format", Problem::NoFormat)),
    }
}

/// A number that must be in `range`, unless it is 0, which means the `usual` one.
fn within(range: RangeInclusive<u32>, usual: u32, field: &'static str, given: u32) -> Result<u32> {
    match given {
        0 => Ok(usual),
        _ if range.contains(&given) => Ok(given),
        _ => Err(ApiError::Field(field, Problem::TooHigh { most: *range.end() })),
    }
}

fn time(Timestamp { seconds, nanos }: Timestamp) -> Time {
    Time(seconds.saturating_mul(1000).saturating_add(i64::from(nanos) / 1_000_000))
}
