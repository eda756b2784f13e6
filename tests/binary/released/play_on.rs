//! Plays a stored room from wherever it stands to its end.

use picafija::{
    Code,
    proto::{event::Kind, *},
};

use super::recording::StoredRoom;
use crate::support::*;

/// Every recorded room has these secrets, by seat, except for the computer's.
const SECRETS: [&str; 2] = [ANAS_SECRET, BETOS_SECRET];

/// Returns the room as it ended, or `None` if it had ended already.
pub async fn finish(stored: &StoredRoom, url: &str) -> Option<Room> {
    let spectator = Caller::new(url).in_room(&stored.code);
    let mut players = stored.tokens.each_ref().map(|token| spectator.with_token(token));
    let before = spectator.look().await.unwrap();
    match before.phase() {
        Phase::Ended => return None,
        Phase::Waiting if before.invited.is_some() => _ = players[1].join("").await.unwrap(),
        Phase::Waiting => players[1] = seat_newcomer(&before, url).await,
        _ => assert_any_clock_was_extended(&before, &spectator).await,
    }

    for seated in spectator.look().await.unwrap().players {
        let index = index_of(seated.seat());
        if !seated.ready {
            players[index].secret(SECRETS[index]).await.unwrap();
        }
    }

    let ended = take_turns(&spectator, &players).await;
    let outcome = ended.outcome.as_ref().unwrap();
    assert!(ended.attempts.starts_with(&before.attempts), "{}", stored.kind);
    assert!(
        matches!(outcome.reason(), EndReason::Solved | EndReason::BothSolved),
        "{}: {outcome:?}",
        stored.kind
    );
    for (index, seated) in ended.players.iter().enumerate() {
        if seated.computer() == Level::Unspecified {
            assert_eq!(outcome.secrets[index].secret, SECRETS[index], "{}", stored.kind);
        }
    }
    if ended.rated {
        until(async || spectator.look().await.unwrap().rating_changes.len() == 2).await;
    }
    // The only tournament with a room left to play is a round robin, and that room is its last.
    if !ended.tournament_code.is_empty() {
        let tournament = spectator.final_standings(&ended.tournament_code).await;
        assert_eq!(tournament.finished_matches, tournament.total_matches);
    }
    Some(ended)
}

/// A listed room's host has just repeated their `FindMatch`, and so still counts as waiting.
async fn seat_newcomer(room: &Room, url: &str) -> Caller {
    let mut newcomer = Caller::new(url).in_room(&room.code);
    let joined = if room.listed {
        newcomer.find(room.rules.unwrap()).await
    } else {
        newcomer.join("Newcomer").await.unwrap()
    };
    assert_eq!(joined.code, room.code);
    newcomer
}

/// A recorded deadline is long past, and nobody may lose by that.
async fn assert_any_clock_was_extended(room: &Room, spectator: &Caller) {
    let turn_deadline = room.turn.and_then(|turn| turn.deadline);
    let Some(deadline) = turn_deadline.or(room.secret_deadline) else { return };
    assert!(deadline.seconds > room.now.unwrap().seconds, "{room:?}");

    let mut stream = spectator.watch(Some(room.seq - 1)).await.unwrap();
    let last = stream.event().await.unwrap().unwrap();
    assert!(matches!(last.kind, Some(Kind::DeadlineExtended(_))), "{last:?}");
}

async fn take_turns(spectator: &Caller, players: &[Caller; 2]) -> Room {
    loop {
        let room = spectator.look().await.unwrap();
        let Some(turn) = room.turn else { return room };
        let index = index_of(turn.seat());
        if room.players[index].computer() == Level::Unspecified {
            let guess = possible_secret(&room, turn.seat()).to_string();
            players[index].guess(&guess, turn.number).await.unwrap();
        } else {
            let mut stream = spectator.watch(Some(room.seq)).await.unwrap();
            stream.event().await.unwrap();
        }
    }
}

/// A code that fits every score that `seat` has had, the stored ones included.
fn possible_secret(room: &Room, seat: Seat) -> Code {
    let fits = |secret: &Code| {
        let mut own = room.attempts.iter().filter(|attempt| attempt.seat() == seat);
        own.all(|attempt| secret.score(attempt.guess.parse().unwrap()) == attempt.score())
    };
    Code::all().find(fits).expect("the scores contradict each other")
}

fn index_of(seat: Seat) -> usize {
    usize::from(seat == Seat::Two)
}
