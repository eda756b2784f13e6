//! The terminal game, against a server that goes back on cue.

use picafija::proto::{events_response::Kind, *};

use super::script::{Reply, Script, room_at_turn, seq_ahead};
use crate::{Printing, picafija};

/// Starts a game that finds its seat in `room`, and returns it with its open stream.
async fn join(script: &mut Script, room: Room) -> (Printing, Reply) {
    let game = Printing::start(picafija(&std::env::temp_dir()).args([
        "play",
        "join",
        "ROOM",
        "--language",
        "en",
        "--server",
        &script.url,
    ]));
    let history = room.history.clone();
    let joined = JoinRoomResponse { room: Some(room), ..Default::default() };
    script.answer::<JoinRoomRequest>(joined).await;
    let (request, stream) = script.expect::<EventsRequest>().await;
    assert_eq!(request.history, history);
    stream.update(Kind::Presence(Presence::default()));
    (game, stream)
}

/// Ends `stream` as a restore does, and answers the next one with `room`.
async fn go_back(script: &mut Script, stream: Reply, room: Room) -> Reply {
    stream.refuse(seq_ahead());
    let (request, stream) = script.expect::<EventsRequest>().await;
    assert_eq!(request.after_seq, None);
    stream.update(Kind::Snapshot(room));
    stream.update(Kind::Presence(Presence::default()));
    stream
}

#[tokio::test]
async fn a_played_turn_is_asked_again_and_a_pending_guess_is_dropped() {
    let mut script = Script::start();
    let (mut game, stream) = join(&mut script, room_at_turn(2, "first")).await;
    game.send("9012").await;
    script.answer::<GuessRequest>(GuessResponse { attempt: Some(Attempt::default()) }).await;
    game.until("Your turn: guess 2.").await;

    let kept = Attempt { seat: 1, turn: 1, guess: "3456".into(), picas: 1, ..Default::default() };
    let room = Room { attempts: vec![kept], ..room_at_turn(2, "second") };
    let stream = go_back(&mut script, stream, room).await;
    game.until("Room ROOM").await;
    assert_eq!(game.line().await, "Player 1: 3456 → 1 pica, 0 fijas");
    assert!(game.line().await.starts_with("The server was restored"));
    assert_eq!(game.line().await, "Your turn: guess 2.");

    game.send("9013").await;
    let (_, pending) = script.expect::<GuessRequest>().await;
    let _stream = go_back(&mut script, stream, room_at_turn(1, "third")).await;
    pending.abandoned().await;
    game.until("Room ROOM").await;
    assert!(game.line().await.starts_with("The server was restored"));
    game.send("9014").await;
    let (guess, _pending) = script.expect::<GuessRequest>().await;
    assert_eq!((guess.guess.as_str(), guess.turn), ("9014", 1));
    game.until("Your turn: guess 1.").await;
}

#[tokio::test]
async fn an_ending_with_no_secrets_gives_only_the_verdict() {
    let mut script = Script::start();
    let choosing = Room { phase: Phase::Choosing.into(), turn: None, ..room_at_turn(0, "first") };
    let (mut game, stream) = join(&mut script, choosing).await;
    game.until("Choose your secret").await;
    let outcome = Some(Outcome { reason: EndReason::Aborted.into(), ..Default::default() });
    let ended = Some(event::Kind::MatchEnded(MatchEnded { outcome }));
    stream.update(Kind::Event(Event { seq: 4, kind: ended, ..Default::default() }));
    assert_eq!(game.line().await, "Nobody wins: the match was called off.");
    drop(stream);
    assert_eq!(game.rest().await, "");
}
