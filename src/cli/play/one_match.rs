//! One match, from sitting down to getting up, on either kind of console.

use std::time::Duration;

use futures_util::{
    FutureExt,
    future::{BoxFuture, OptionFuture},
};
use picafija::{
    client::{self, Client, Update},
    proto::{EventsRequest, RatingChange},
};
use tokio::time::{sleep, timeout};

use super::{
    console::{Console, Input},
    reading::Reading,
    removal::Removal,
    view::{Answer, MatchView, Move, means_help},
};
use crate::cli::Failure;

/// Often enough for a clock that shows seconds.
const REDRAW: Duration = Duration::from_millis(250);
/// How long to look for a match's rating changes. They come within 2 s, unless it did not count.
const RATING_WAIT: Duration = Duration::from_secs(3);
/// The rest between one look for rating changes and the next.
const RATING_POLL: Duration = Duration::from_millis(150);

/// How a player gets up from a match.
pub enum Parting {
    Leave,
    /// To the room with this code.
    Rematch(String),
}

/// `client` has the player's token. `onlooker` has none, and so outlasts its revocation.
pub async fn run(
    client: &Client,
    onlooker: &Client,
    view: &mut MatchView,
    console: &mut impl Console,
) -> Result<Parting, Failure> {
    let room_code = view.room.code.clone();
    let profile_id = view.own_profile_id();
    let mut events = client.events(EventsRequest {
        room_code: room_code.clone(),
        after_seq: Some(0),
        history: view.room.history.clone(),
        await_rematch: view.stays,
    });
    let mut sending: Option<BoxFuture<client::Result<Answer>>> = None;
    let mut rating: Option<BoxFuture<Option<Vec<RatingChange>>>> = None;
    let mut removal: Option<BoxFuture<Option<Removal>>> = None;
    loop {
        console.show(view)?;
        if view.may_have_been_removed() {
            removal.get_or_insert_with(|| Removal::of(onlooker, &profile_id).boxed());
        } else if view.awaits_ratings() {
            rating.get_or_insert_with(|| rating_changes(onlooker, &room_code).boxed());
        } else if let Some(code) = view.rematch_room() {
            return Ok(Parting::Rematch(code.into()));
        } else if view.is_done() {
            return Ok(Parting::Leave);
        }
        let is_sending = sending.is_some();
        tokio::select! {
            update = events.next(), if !view.has_heard_all => match update? {
                Some(update) => {
                    if matches!(update, Update::Snapshot(_)) {
                        // The server went back, so what was shown, typed or sent is out of date.
                        (sending, rating, removal) = (None, None, None);
                        console.start_over();
                    }
                    view.update(&update);
                }
                None => view.events_ended(),
            },
            Some(answer) = OptionFuture::from(sending.as_mut()) => {
                sending = None;
                match answer {
                    Ok(Answer::Review(attempts)) => {
                        console.show_reading(view, Reading::Review(attempts))?;
                    }
                    // No later move would fare better.
                    Err(error) if error.reason() == Some("TOKEN_INVALID") => return Err(error.into()),
                    answer => view.answered(answer),
                }
            }
            Some(changes) = OptionFuture::from(rating.as_mut()) => {
                rating = None;
                view.rated(changes);
            }
            Some(found) = OptionFuture::from(removal.as_mut()) => {
                removal = None;
                view.ended_by(found);
            }
            input = console.input(!is_sending && view.wants_input()) => match input {
                Input::Quit => return Ok(Parting::Leave),
                Input::Line(line) if means_help(&line) => console.show_reading(view, Reading::Help)?,
                Input::Line(line) if !is_sending => {
                    let made = view.read(&line);
                    sending = made.map(|made| {
                        send_or_explain(client, onlooker, &room_code, &profile_id, made).boxed()
                    });
                }
                Input::Line(_) | Input::Editing => {}
            },
            () = sleep(REDRAW) => {}
        }
    }
}

/// Sends a move. If it is refused because the player was removed, that is the answer.
async fn send_or_explain(
    client: &Client,
    onlooker: &Client,
    room: &str,
    profile_id: &str,
    made: Move,
) -> client::Result<Answer> {
    match send(client, onlooker, room, made).await {
        Err(refusal) if Removal::could_explain(&refusal) => {
            Removal::of(onlooker, profile_id).await.map(Answer::Removed).ok_or(refusal)
        }
        answer => answer,
    }
}

async fn send(
    client: &Client,
    onlooker: &Client,
    room: &str,
    made: Move,
) -> client::Result<Answer> {
    match made {
        Move::Secret(secret) => {
            client.submit_secret(room, &secret).await.map(|_| Answer::Secret(secret))
        }
        Move::Guess(guess, turn) => {
            client.guess(room, &guess, turn).await.map(|_| Answer::Guessed(turn))
        }
        Move::Resign => client.resign(room).await.map(|_| Answer::Resigned),
        Move::Rematch => client.rematch(room).await.map(Answer::Rematch),
        Move::DeclineRematch => client.decline_rematch(room).await.map(Answer::Rematch),
        Move::Review => onlooker.review_match(room).await.map(Answer::Review),
    }
}

/// A match's rating changes: none if it did not count, and `None` if the server does not say.
///
/// No event carries them, and a spectator has no inbox for them, so this asks until they come.
async fn rating_changes(client: &Client, room: &str) -> Option<Vec<RatingChange>> {
    let asking = async {
        loop {
            match client.get_room(room).await {
                Ok(room) if !room.rating_changes.is_empty() => return room.rating_changes,
                _ => sleep(RATING_POLL).await,
            }
        }
    };
    if let Ok(changes) = timeout(RATING_WAIT, asking).await {
        return Some(changes);
    }
    let last_look = timeout(RATING_WAIT, client.get_room(room)).await.ok()?.ok()?;
    Some(last_look.rating_changes)
}
