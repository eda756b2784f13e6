//! One match, from sitting down to getting up, on either kind of console.

use std::{io, time::Duration};

use futures_util::future::{BoxFuture, OptionFuture};
use picafija::{
    client::{self, Client, Update},
    proto::EventsRequest,
};

use super::{
    text::printable,
    view::{Move, PlayerView},
};
use crate::cli::Failure;

/// Often enough for a clock that shows seconds.
const REDRAW: Duration = Duration::from_millis(250);

pub enum Input {
    Line(String),
    /// Something changed that is not yet a line.
    Editing,
    Quit,
}

pub trait Console {
    fn show(&mut self, view: &PlayerView) -> io::Result<()>;

    /// Forgets what it has shown and what is half typed, as the view's log starts afresh.
    fn start_over(&mut self);

    /// `wanted` says whether the match is waiting for this player. Cancelling it loses nothing.
    async fn input(&mut self, wanted: bool) -> Input;
}

pub async fn run(
    client: &Client,
    view: &mut PlayerView,
    mut console: impl Console,
) -> Result<(), Failure> {
    let room_code = view.room.code.clone();
    let mut events = client.events(EventsRequest {
        room_code: room_code.clone(),
        after_seq: Some(0),
        history: view.room.history.clone(),
        ..Default::default()
    });
    let mut sending: Option<BoxFuture<client::Result<Move>>> = None;
    loop {
        console.show(view)?;
        let is_sending = sending.is_some();
        tokio::select! {
            update = events.next() => match update.map_err(|error| printable(&error.to_string()))? {
                Some(update) => {
                    if matches!(update, Update::Snapshot(_)) {
                        // The server went back, so what was shown, typed or sent is out of date.
                        sending = None;
                        console.start_over();
                    }
                    view.update(&update);
                }
                None => return Ok(()),
            },
            Some(answer) = OptionFuture::from(sending.as_mut()) => {
                sending = None;
                view.answered(answer);
            }
            input = console.input(!is_sending && view.wants_input()) => match input {
                Input::Quit => return Ok(()),
                Input::Line(line) if !is_sending => {
                    sending = view.read(&line).map(|made| Box::pin(send(client, &room_code, made)) as _);
                }
                Input::Line(_) | Input::Editing => {}
            },
            () = tokio::time::sleep(REDRAW) => {}
        }
    }
}

async fn send(client: &Client, room: &str, made: Move) -> client::Result<Move> {
    match &made {
        Move::Secret(secret) => drop(client.submit_secret(room, secret).await?),
        Move::Guess(guess, turn) => drop(client.guess(room, guess, *turn).await?),
        Move::Resign => drop(client.resign(room).await?),
    }
    Ok(made)
}
