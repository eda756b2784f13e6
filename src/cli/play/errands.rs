//! The commands that print their answer and end.

use picafija::{
    client,
    proto::{GetLeaderboardRequest, Phase, Profile, Seat, UpdateProfileRequest},
};

use super::{
    flags::Errand,
    paint::{output_width, print},
    text::printable,
    visit::{FULL_PAGE, Visit, unfinished_rooms},
};
use crate::cli::Failure;

pub async fn run(visit: &Visit<'_>, errand: &Errand) -> Result<(), Failure> {
    visit.remember_name().await?;
    let lines = match errand {
        Errand::Decline(room) => vec![decline(visit, &room.code()).await?],
        Errand::Matches => matches(visit).await?,
        Errand::Profile { profile_id, takes_challenges } if profile_id.is_empty() => {
            describe(visit, &own_profile(visit, *takes_challenges).await?)
        }
        Errand::Profile { profile_id, .. } => {
            describe(visit, &visit.client.get_profile(&profile_id.concat()).await?)
        }
        Errand::Leaderboard { bots, top } => leaderboard(visit, *bots, *top).await?,
        Errand::Review(room) => review(visit, &room.code()).await?,
    };
    Ok(print(lines)?)
}

async fn decline(visit: &Visit<'_>, code: &str) -> Result<String, Failure> {
    let room = visit.client.get_room(code).await?;
    // The same call would give up a match that is under way.
    if room.phase() != Phase::Waiting || room.invited.is_none() {
        return Err(visit.language.not_a_challenge(&printable(&room.code)).into());
    }
    visit.client.resign(code).await?;
    Ok(match room.your_seat() {
        Seat::Unspecified => visit.language.challenge_declined(),
        _ => visit.language.challenge_withdrawn(),
    })
}

async fn matches(visit: &Visit<'_>) -> client::Result<Vec<String>> {
    let rooms = unfinished_rooms(&visit.client, usize::MAX).await?;
    let (challenges, matches): (Vec<_>, Vec<_>) =
        rooms.into_iter().partition(|room| room.your_seat() == Seat::Unspecified);
    let [accept, decline, resume] =
        ["accept ROOM", "decline ROOM", "resume ROOM"].map(|words| visit.own_command(words));
    let mut lines = visit.language.challenges(&challenges, &accept, &decline);
    lines.push(String::new());
    lines.extend(visit.language.matches(&matches, &resume));
    Ok(lines)
}

/// One's own profile, with any changes that the flags ask for.
async fn own_profile(visit: &Visit<'_>, takes_challenges: Option<bool>) -> client::Result<Profile> {
    let name = Some(visit.flags.name.clone()).filter(|name| !name.is_empty());
    if name.is_none() && takes_challenges.is_none() {
        return visit.client.get_profile("").await;
    }
    let request = UpdateProfileRequest { name, takes_challenges, ..Default::default() };
    visit.client.update_profile(request).await
}

fn describe(visit: &Visit<'_>, profile: &Profile) -> Vec<String> {
    let mut lines = visit.language.profile(profile);
    if profile.takes_challenges && !profile.banned {
        let command = visit.command(&format!("challenge {}", profile.profile_id));
        lines.push(visit.language.how_to_challenge(&command));
    }
    lines
}

async fn leaderboard(visit: &Visit<'_>, bots: bool, top: u32) -> client::Result<Vec<String>> {
    let mut request =
        GetLeaderboardRequest { bots, page_size: top.min(FULL_PAGE), ..Default::default() };
    let mut profiles = Vec::new();
    loop {
        let page = visit.client.get_leaderboard(request.clone()).await?;
        profiles.extend(page.profiles);
        request.page_token = page.next_page_token;
        if request.page_token.is_empty() || profiles.len() >= top as usize {
            profiles.truncate(top as usize);
            return Ok(visit.language.leaderboard(&profiles, output_width()));
        }
    }
}

async fn review(visit: &Visit<'_>, code: &str) -> client::Result<Vec<String>> {
    let attempts = visit.client.review_match(code).await?;
    let room = visit.client.get_room(code).await?;
    let language = visit.language;
    let mut lines = vec![language.room(&printable(&room.code)), language.verdict(&room)];
    lines.extend(room.outcome.as_ref().and_then(|outcome| language.secrets(&room, outcome)));
    lines.extend((!room.rating_changes.is_empty()).then(|| language.rating_changes(&room)));
    lines.push(String::new());
    lines.extend(language.review(&room, &attempts, output_width()));
    Ok(lines)
}
