//! From a command to a seat, or to the search for one.

use picafija::{
    client,
    proto::{CreateRoomRequest, FindMatchRequest, Phase, Player, Room, Seat, Variant},
};

use super::{
    flags::{Mode, room_code},
    search::Search,
    text::printable,
    visit::{PlayingAs, Visit, is_unknown_call, unfinished_rooms},
};
use crate::cli::Failure;

/// Where a command leaves the player.
pub enum Entrance {
    Room(Box<Room>),
    Search(Box<Search>),
}

pub async fn enter(visit: &mut Visit<'_>, mode: &Mode) -> Result<Entrance, Failure> {
    let opens_an_unrated_room = matches!(mode, Mode::Create | Mode::Challenge { .. });
    if visit.flags.rated && opens_an_unrated_room {
        return Err(visit.language.rated_is_for().into());
    }
    let opens_a_room = opens_an_unrated_room || matches!(mode, Mode::Computer { .. } | Mode::Quick);
    if opens_a_room && visit.flags.variant() != Variant::CLASSIC {
        check_for_variants(visit).await?;
    }
    match mode {
        Mode::Join(room) | Mode::Watch(room) if room.is_a_tournaments_link() => {
            return Err(visit.language.tournaments_are_on_the_page().into());
        }
        Mode::Join(room) => make_way_for_the_host(visit, &room.code()).await?,
        Mode::Quick => make_way_for_another_search(visit)?,
        _ => {}
    }
    visit.remember_name().await?;
    if matches!(mode, Mode::Computer { .. } | Mode::Create | Mode::Quick) {
        tell_of_challenges(visit).await?;
    }

    let room = match mode {
        Mode::Quick => return Ok(quick_match(visit).await?),
        Mode::Computer { level } => play_the_computer(visit, *level as i32).await?,
        Mode::Create => visit.client.create_room(new_room(visit)).await?,
        Mode::Challenge { profile_id } => challenge(visit, &profile_id.concat()).await?,
        Mode::Join(room) | Mode::Accept(room) => {
            visit.client.join_room(&room.code(), &visit.flags.name).await?
        }
        Mode::Resume { room } if room.is_empty() => newest_match(visit).await?,
        Mode::Resume { room } => own_room(visit, &room_code(room)).await?,
        Mode::Watch(room) => visit.client.get_room(&room.code()).await?,
    };
    Ok(Entrance::Room(room.into()))
}

/// Fails on a server from before variants, which would open a classic room and say nothing.
async fn check_for_variants(visit: &Visit<'_>) -> Result<(), Failure> {
    match visit.client.get_leaderboard(Default::default()).await {
        Err(error) if is_unknown_call(&error) => Err(visit.language.no_variants().into()),
        _ => Ok(()),
    }
}

/// Joins as a guest if the remembered player is waiting in the room in another terminal, so that two
/// terminals can play each other. A host who had left returns to their own seat.
async fn make_way_for_the_host(visit: &mut Visit<'_>, code: &str) -> client::Result<()> {
    if !visit.is_remembered() {
        return Ok(());
    }
    let room = visit.client.get_room(code).await?;
    let has_a_free_seat = room.phase() == Phase::Waiting && room.invited.is_none();
    let host_is_there = room.players.first().is_some_and(|host| host.connected);
    if has_a_free_seat && host_is_there && room.your_seat() == Seat::One {
        visit.become_a_guest(visit.language.guest_in_own_room(&visit.way_back(&room.code)))?;
    }
    Ok(())
}

/// Seeks as a guest if the remembered player is in quick match already, since nobody meets
/// themselves. A rated search stays the player's own: a guest's rating would be lost.
fn make_way_for_another_search(visit: &mut Visit<'_>) -> client::Result<()> {
    let PlayingAs::Remembered(entry) = &visit.playing_as else { return Ok(()) };
    match entry.claim() {
        Some(claim) => visit.claim = Some(claim),
        None if visit.flags.rated => {
            visit.notify_during_search(visit.language.cannot_meet_oneself())
        }
        None => visit.become_a_guest(visit.language.guest_beside_quick_match())?,
    }
    Ok(())
}

/// Tells the remembered player of any challenges, which came while they were not looking.
async fn tell_of_challenges(visit: &mut Visit<'_>) -> client::Result<()> {
    if !visit.is_remembered() {
        return Ok(());
    }
    let rooms = unfinished_rooms(&visit.client, 1).await?;
    if rooms.iter().any(|room| room.your_seat() == Seat::Unspecified) {
        visit.notify(visit.language.challenged(&visit.own_command("challenges")));
    }
    Ok(())
}

async fn quick_match(visit: &mut Visit<'_>) -> client::Result<Entrance> {
    let earlier_rooms = match visit.playing_as {
        PlayingAs::Guest => Vec::new(),
        _ => unfinished_rooms(&visit.client, 1).await?,
    };
    let is_open_elsewhere = visit.is_remembered() && visit.claim.is_none();
    let under_way = earlier_rooms.iter().find(|room| Search::could_have_found(room));
    if let Some(room) = under_way.filter(|_| !is_open_elsewhere) {
        visit.notify(visit.language.back_in_quick_match());
        return Ok(Entrance::Room(room.clone().into()));
    }
    match Search::begin(visit, &earlier_rooms).await {
        Ok(search) => Ok(Entrance::Search(search.into())),
        Err(error) if is_unknown_call(&error) && !visit.flags.rated => {
            Ok(Entrance::Room(find_match(visit).await?.into()))
        }
        Err(error) => Err(error),
    }
}

/// Quick match on a server that has no `Seek`.
async fn find_match(visit: &Visit<'_>) -> client::Result<Room> {
    let request = FindMatchRequest {
        player_name: visit.flags.name.clone(),
        rules: Some(visit.flags.rules()),
        ..Default::default()
    };
    visit.client.find_match(request).await
}

async fn play_the_computer(visit: &Visit<'_>, computer: i32) -> client::Result<Room> {
    let rated = visit.flags.rated;
    if rated {
        // A server with no profiles would pass over `rated`, and say nothing.
        visit.client.get_profile("").await?;
    }
    visit.client.create_room(CreateRoomRequest { computer, rated, ..new_room(visit) }).await
}

/// Opens a challenge, unless one is already waiting between the two players.
async fn challenge(visit: &mut Visit<'_>, profile_id: &str) -> client::Result<Room> {
    // A server with no profiles would pass over `opponent`, and open the room to anyone.
    let opponent = visit.client.get_profile(profile_id).await?.profile_id;
    let is_the_opponent = |player: &Player| player.profile_id == opponent;
    let mut challenges = unfinished_rooms(&visit.client, usize::MAX).await?;
    challenges.retain(|room| room.invited.is_some());
    let (theirs, ours): (Vec<_>, Vec<_>) =
        challenges.into_iter().partition(|room| room.your_seat() == Seat::Unspecified);

    if let Some(room) = theirs.iter().find(|room| room.players.iter().any(is_the_opponent)) {
        let room = visit.client.join_room(&room.code, &visit.flags.name).await?;
        visit.notify(visit.language.their_challenge_accepted());
        return Ok(room);
    }
    if let Some(room) = ours.into_iter().find(|room| room.invited.iter().any(is_the_opponent)) {
        visit.notify(visit.language.back_in_challenge());
        return Ok(room);
    }
    visit.client.create_room(CreateRoomRequest { opponent, ..new_room(visit) }).await
}

async fn newest_match(visit: &Visit<'_>) -> Result<Room, Failure> {
    let rooms = unfinished_rooms(&visit.client, usize::MAX).await?;
    let newest = rooms.into_iter().find(|room| room.your_seat() != Seat::Unspecified);
    Ok(newest.ok_or_else(|| visit.language.no_matches())?)
}

async fn own_room(visit: &Visit<'_>, code: &str) -> Result<Room, Failure> {
    let room = visit.client.get_room(code).await?;
    match room.your_seat() {
        Seat::Unspecified => Err(visit.language.not_seated(&printable(&room.code)).into()),
        _ => Ok(room),
    }
}

fn new_room(visit: &Visit<'_>) -> CreateRoomRequest {
    CreateRoomRequest {
        player_name: visit.flags.name.clone(),
        rules: Some(visit.flags.rules()),
        variant: Some(visit.flags.variant()),
        ..Default::default()
    }
}
