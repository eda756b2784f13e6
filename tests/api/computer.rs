use std::time::Duration;

use picafija::{
    Server,
    proto::{event::Kind, *},
};

use crate::{TestServer, support::*};

async fn against(server: &TestServer, level: Level) -> Caller {
    let mut ana = Caller::new(&server.url);
    let request = CreateRoomRequest { computer: level.into(), ..Default::default() };
    let room = ana.create_with(request).await.unwrap();
    let computer = &room.players[1];
    assert_eq!(
        (room.phase(), computer.computer(), computer.ready, computer.connected),
        (Phase::Choosing, level, true, true)
    );
    ana.secret(ANAS_SECRET).await.unwrap();
    ana
}

/// Misses on each of her turns, until the match ends.
async fn play_badly(ana: &Caller) -> Room {
    let seat = ana.look().await.unwrap().your_seat();
    let mut stream = ana.watch(Some(0)).await.unwrap();
    while let Some(event) = stream.event().await.unwrap() {
        if let Some(
            Kind::MatchStarted(MatchStarted { turn: Some(turn) })
            | Kind::GuessScored(GuessScored { next_turn: Some(turn), .. }),
        ) = event.kind
            && turn.seat() == seat
        {
            ana.guess(MISS, turn.number).await.unwrap();
        }
    }
    ana.look().await.unwrap()
}

/// One time in 5,040 the miss is the computer's secret.
fn assert_solved_within(room: &Room, turns: u32) {
    let last = room.attempts.last().unwrap();
    assert_eq!(room.outcome.as_ref().unwrap().reason(), EndReason::Solved);
    assert!(last.turn <= turns && (last.guess == ANAS_SECRET || last.guess == MISS), "{last:?}");
}

#[tokio::test]
async fn every_level_finishes_its_match() {
    let server = TestServer::with(Server::builder().computer_delay(Duration::ZERO)).await;
    for (level, turns) in
        [(Level::Easy, 99), (Level::Medium, 99), (Level::Hard, 99), (Level::Perfect, 7)]
    {
        assert_solved_within(&play_badly(&against(&server, level).await).await, turns);
    }
}

#[tokio::test]
async fn a_move_that_was_due_is_made_after_a_restart() {
    let server =
        TestServer::with(Server::builder().computer_delay(Duration::from_millis(300))).await;
    let ana = against(&server, Level::Perfect).await;
    ana.guess(MISS, 1).await.unwrap();
    let server = server.restart().await;
    assert_solved_within(&play_badly(&ana.at(&server.url)).await, 7);
}

#[tokio::test]
async fn the_computer_accepts_a_rematch_at_once_and_then_moves_first() {
    let server = TestServer::with(Server::builder().computer_delay(Duration::ZERO)).await;
    let ana = against(&server, Level::Perfect).await;
    ana.resign().await.unwrap();
    let ana = ana.in_room(&ana.rematch().await.unwrap());
    let room = ana.secret(ANAS_SECRET).await.unwrap();
    assert_eq!((room.your_seat(), room.players[0].computer()), (Seat::Two, Level::Perfect));
    assert_eq!(room.series, Some(Series { seat_one_wins: 1, ..Default::default() }));
    assert_solved_within(&play_badly(&ana).await, 7);
}
