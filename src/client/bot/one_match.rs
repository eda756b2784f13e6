//! A bot in one room: it follows the events, and does whatever the room's state asks of it.

use futures_util::future::OptionFuture;

use super::choosers::Choosers;
use crate::{
    client::{Client, Result, Update},
    proto::{EventsRequest, Phase, Room, Seat},
};

/// The refusals that say only that one room has moved on, gone back or gone.
const ROOM_HAS_CHANGED: [&str; 11] = [
    "MATCH_NOT_OVER",
    "MATCH_NOT_STARTED",
    "MATCH_OVER",
    "NOT_A_PLAYER",
    "NOT_YOUR_TURN",
    "REMATCH_UNAVAILABLE",
    "ROOM_DAMAGED",
    "ROOM_FULL",
    "ROOM_NOT_FOUND",
    "SECRET_LOCKED",
    "WRONG_TURN_NUMBER",
];

/// What a room is waiting for the bot to do.
#[derive(Clone, Copy, PartialEq)]
enum Duty {
    SubmitSecret,
    Guess { turn: u32 },
    AcceptRematch,
}

impl Duty {
    fn in_room(room: &Room) -> Option<Self> {
        let own = room.players.iter().find(|player| player.seat == room.your_seat)?;
        match room.phase() {
            Phase::Waiting | Phase::Choosing if !own.ready => Some(Self::SubmitSecret),
            Phase::Playing => room.own_turn().map(|turn| Self::Guess { turn }),
            Phase::Ended if is_offered_a_rematch(room) => Some(Self::AcceptRematch),
            _ => None,
        }
    }

    async fn carry_out(self, client: &Client, choosers: &Choosers, room: Room) -> Result<()> {
        let code = room.code.clone();
        match self {
            Self::SubmitSecret => {
                let secret = choosers.secret(room).await;
                client.submit_secret(&code, &secret).await.map(drop)
            }
            Self::Guess { turn } => {
                let guess = choosers.guess(room).await;
                client.guess(&code, &guess, turn).await.map(drop)
            }
            Self::AcceptRematch => client.rematch(&code).await.map(drop),
        }
    }
}

pub fn is_offered_a_rematch(room: &Room) -> bool {
    let is_the_opponents =
        ![Seat::Unspecified, room.your_seat()].contains(&room.rematch_offered_by());
    is_the_opponents && room.rematch_room_code.is_empty()
}

/// Plays the match, and stays for as long as a rematch may be offered. A variant that the choosers
/// cannot play is turned down, since their choice would be refused and the bot would stop.
pub async fn attend(client: &Client, choosers: &Choosers, room: Room) -> Result<()> {
    if !choosers.can_play(&room) {
        return pass_over_a_changed_room(turn_down(client, &room).await);
    }
    pass_over_a_changed_room(sit_and_play(client, choosers, room).await)
}

async fn turn_down(client: &Client, room: &Room) -> Result<()> {
    match room.phase() {
        Phase::Ended => client.decline_rematch(&room.code).await.map(drop),
        _ => client.resign(&room.code).await.map(drop),
    }
}

async fn sit_and_play(client: &Client, choosers: &Choosers, mut room: Room) -> Result<()> {
    loop {
        if room.your_seat() == Seat::Unspecified {
            room = client.join_room(&room.code, "").await?;
        }
        follow(client, choosers, &mut room).await?;
        // A restore may have undone the acceptance of a challenge.
        if room.your_seat() != Seat::Unspecified {
            return Ok(());
        }
    }
}

/// Does each duty once, until the room's events end or the bot has no seat in it.
async fn follow(client: &Client, choosers: &Choosers, room: &mut Room) -> Result<()> {
    let room_code = room.code.clone();
    let request = EventsRequest { room_code, await_rematch: true, ..Default::default() };
    let mut events = client.events(request);
    let mut duty = None;
    let mut work = None;
    loop {
        tokio::select! {
            update = events.next() => {
                let Some(update) = update? else { return Ok(()) };
                room.apply(&update);
                match update {
                    Update::Snapshot(_) if room.your_seat() == Seat::Unspecified => return Ok(()),
                    Update::Snapshot(_) => {}
                    Update::Event(_) if Duty::in_room(room) != duty => {}
                    _ => continue,
                }
                // Any work on the last duty is dropped, as it is done or too late.
                duty = Duty::in_room(room);
                work = duty.map(|duty| Box::pin(duty.carry_out(client, choosers, room.clone())));
            }
            Some(done) = OptionFuture::from(work.as_mut()) => {
                work = None;
                pass_over_a_changed_room(done)?;
            }
        }
    }
}

fn pass_over_a_changed_room(result: Result<()>) -> Result<()> {
    match result {
        Err(error) if ROOM_HAS_CHANGED.contains(&error.reason().unwrap_or_default()) => Ok(()),
        result => result,
    }
}
