//! A request's fields into the game's types.

use std::collections::HashMap;

use super::{
    error::{ApiError, Problem},
    wire,
};
use crate::{
    game::{
        BySeat, ClockLength, Day, Digits, Id, Level, Name, ProfileId, Puzzle, RoomCode, Rules,
        Stage, Time, Variant, VariantError,
    },
    limits, proto,
    service::{BoardPlace, Cursor, HistoryId, Opponent, OrderedPlayer, RoomFilter, RoomId, Stages},
};

type Result<T> = std::result::Result<T, ApiError>;

pub fn room_code(text: &str) -> Result<RoomCode> {
    RoomCode::parse(text).ok_or(ApiError::Field("room_code", Problem::RoomCode))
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

pub fn profile_id(field: &'static str, text: &str) -> Result<ProfileId> {
    ProfileId::parse(text).ok_or(ApiError::Field(field, Problem::ProfileId))
}

/// A puzzle's date, which is today's in UTC if none is given.
pub fn day(text: &str, now: Time) -> Result<Day> {
    if text.is_empty() {
        return Ok(Day::at(now));
    }
    Day::parse(text).ok_or(ApiError::Field("date", Problem::Date))
}

pub fn puzzle_guess(text: &str) -> Result<Digits> {
    Puzzle::VARIANT.read(text).map_err(|misfit| ApiError::Field("guess", Problem::Code(misfit)))
}

/// The two players of a platform's match. A rated one needs an account for each.
pub fn players(players: &[proto::PlatformPlayer], rated: bool) -> Result<BySeat<OrderedPlayer>> {
    let player = |player: &proto::PlatformPlayer, id_field, name_field| {
        let account = optional_id(id_field, &player.id)?;
        if rated && account.is_none() {
            return Err(ApiError::Field("rated", Problem::RatedWithoutAccounts));
        }
        Ok(OrderedPlayer { account, name: name(name_field, &player.name)? })
    };
    match players {
        [one, two] if one.id != two.id || one.id.is_empty() => Ok(BySeat {
            one: player(one, "players[0].id", "players[0].name")?,
            two: player(two, "players[1].id", "players[1].name")?,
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

/// The history that a viewer resumes from, if they name one. Malformed text cannot be our history,
/// so it reads as the id 0, which no database has in practice.
pub fn history(text: &str) -> Option<HistoryId> {
    (!text.is_empty()).then(|| HistoryId::parse(text).unwrap_or(HistoryId(0)))
}

pub fn stages(phase: i32) -> Result<Stages> {
    Ok(match phase.try_into().map_err(|_| ApiError::Field("phase", Problem::UnknownValue))? {
        proto::Phase::Unspecified => Stages::Any,
        proto::Phase::Waiting => Stages::Only(Stage::Waiting),
        proto::Phase::Choosing => Stages::Only(Stage::Choosing),
        proto::Phase::Playing => Stages::Only(Stage::Playing),
        proto::Phase::Ended => Stages::Only(Stage::Ended),
    })
}

/// Whom a new room is for.
pub fn opponent(request: &proto::CreateRoomRequest, variant: Variant) -> Result<Opponent> {
    let proto::CreateRoomRequest { computer, listed, rated, ref opponent, .. } = *request;
    let level = Level::ALL.into_iter().find(|&known| wire::level(known) == computer);
    let is_a_challenge = !opponent.is_empty();
    match level {
        None if computer != 0 => Err(ApiError::Field("computer", Problem::UnknownValue)),
        Some(_) if listed => Err(ApiError::Field("listed", Problem::ListedWithComputer)),
        _ if is_a_challenge && (listed || level.is_some()) => {
            Err(ApiError::Field("opponent", Problem::TwoOpponents))
        }
        Some(level) if !level.plays(variant) => {
            Err(ApiError::Field("computer", Problem::NotPerfect))
        }
        Some(level) => Ok(Opponent::Computer { level, rated }),
        None if rated => Err(ApiError::Field("rated", Problem::RatedAmongFriends)),
        None if is_a_challenge => profile_id("opponent", opponent).map(Opponent::Player),
        None if listed => Ok(Opponent::Stranger),
        None => Ok(Opponent::Friend),
    }
}

pub fn page_size(size: u32) -> u32 {
    if size == 0 { limits::PAGE_SIZE_DEFAULT } else { size.min(limits::PAGE_SIZE_MAX) }
}

/// A page of all rooms.
pub fn page(size: u32, token: &str) -> Result<RoomFilter> {
    let room = token.strip_prefix(wire::PAGE_TOKEN_PREFIX).and_then(|room| room.parse().ok());
    if room.is_none() && !token.is_empty() {
        return Err(ApiError::Field("page_token", Problem::NotOurs));
    }
    let (before, size) = (room.map(RoomId), page_size(size));
    Ok(RoomFilter { player: None, stages: Stages::Any, before, size })
}

/// Where the last page of the bots' or the people's leaderboard ended, or `None` for its top.
pub fn board_place(token: &str, bots: bool) -> Result<Option<BoardPlace>> {
    if token.is_empty() {
        return Ok(None);
    }
    let read = || {
        let (score, id) = token.strip_prefix(wire::BOARD_TOKEN_PREFIX)?.split_once('-')?;
        Some(BoardPlace { score: score.parse().ok()?, id: ProfileId::parse(id)? })
    };
    let place = read().filter(|place| place.is_on(bots));
    place.map(Some).ok_or(ApiError::Field("page_token", Problem::NotOurs))
}

/// The variant of a match. Ratings are of the classic game alone.
pub fn variant(variant: Option<proto::Variant>, rated: bool) -> Result<Variant> {
    let variant = variant.unwrap_or_default().read().map_err(|error| {
        let field = match error {
            VariantError::Length => "variant.length",
            VariantError::DigitCount | VariantError::TooFewDigits => "variant.digit_count",
        };
        ApiError::Field(field, Problem::Variant(error))
    })?;
    if rated && variant != Variant::CLASSIC {
        return Err(ApiError::Field("rated", Problem::RatedVariant));
    }
    Ok(variant)
}

pub fn rules(rules: Option<proto::Rules>, variant: Variant) -> Result<Rules> {
    let rules = rules.unwrap_or_default();
    let clock = |field, seconds| {
        ClockLength::from_seconds(seconds).ok_or(ApiError::Field(field, Problem::ClockTooLong))
    };
    Ok(Rules {
        variant,
        turn_clock: clock("rules.turn_seconds", rules.turn_seconds)?,
        secret_clock: clock("rules.secret_seconds", rules.secret_seconds)?,
        equal_turns: rules.equal_turns,
    })
}
