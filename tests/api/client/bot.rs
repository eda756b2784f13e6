//! The Rust client's online bot.

use std::sync::mpsc;

use picafija::{
    client::{self, Bot, Client, Options, Platform},
    proto::*,
};
use tokio::{sync::mpsc::unbounded_channel, task::JoinHandle};

use super::{challenge, restart_at_the_same_url, room_when};
use crate::{TestServer, platform::*, support::*};

async fn sign_in(server: &TestServer) -> Bot {
    Bot::sign_in(&Client::new(&server.url).unwrap(), "Rusty").await.unwrap()
}

/// Sets a bot going that finds Ana's secret at once, and returns its profile id.
fn start(bot: Bot) -> (String, JoinHandle<client::Result<()>>) {
    (bot.profile_id().into(), tokio::spawn(bot.play(|_| BETOS_SECRET, |_| ANAS_SECRET)))
}

/// Ana's side of a match that the bot wins.
async fn lose(ana: &Client, code: &str) {
    ana.submit_secret(code, ANAS_SECRET).await.unwrap();
    let mut turns = ana.turns(code);
    while let Some((_, turn)) = soon(turns.next()).await.unwrap() {
        ana.guess(code, MISS, turn).await.unwrap();
    }
    let room = ana.get_room(code).await.unwrap();
    let outcome = room.outcome.as_ref().unwrap();
    assert_eq!(outcome.reason(), EndReason::Solved);
    assert_ne!(outcome.winner, room.your_seat);
}

#[tokio::test]
async fn it_takes_several_challenges_a_rematch_and_a_platforms_match_through_a_restart() {
    let server = TestServer::with(with_key()).await;
    let platform = Platform::new(&server.url, KEY, Options::default()).unwrap();
    let account = async |id: &str| {
        let request = CreatePlayerRequest { id: id.into(), ..Default::default() };
        let token = platform.create_player(request).await.unwrap().token;
        Client::with_options(&server.url, Options::default().token(token)).unwrap()
    };
    let (ana, rusty) = (account("ana").await, account("rusty").await);
    let (bots_id, _playing) = start(Bot::sign_in(&rusty, "Rusty").await.unwrap());
    let first = challenge(&ana, &bots_id, Rules::default()).await.code;
    let second = challenge(&ana, &bots_id, Rules::default()).await.code;
    room_when(&ana, &first, |room| room.phase() == Phase::Choosing).await;
    lose(&ana, &second).await;

    let _server = restart_at_the_same_url(server, with_key()).await;
    lose(&ana, &first).await;
    ana.rematch(&second).await.unwrap();
    let ended = room_when(&ana, &second, |room| !room.rematch_room_code.is_empty()).await;
    lose(&ana, &ended.rematch_room_code).await;
    let made = platform.create_match(between("1", ["ana", "rusty"])).await.unwrap();
    lose(&ana, &made.room.unwrap().code).await;
}

#[tokio::test]
async fn it_plays_on_when_a_turn_runs_out_or_its_opponent_resigns_while_it_thinks() {
    let server = TestServer::start().await;
    let bot = sign_in(&server).await;
    let bots_id = bot.profile_id().to_owned();
    // Each choice of a guess waits until the test drops the sender that it is handed.
    let (thoughts, mut thinking) = unbounded_channel();
    let slow_guess = move |room: &Room| {
        let (go_on, told_to_go_on) = mpsc::channel::<()>();
        if room.rules.unwrap_or_default().turn_seconds > 0 {
            thoughts.send(go_on).unwrap();
            _ = told_to_go_on.recv();
        }
        ANAS_SECRET
    };
    let playing = tokio::spawn(bot.play(|_| BETOS_SECRET, slow_guess));
    let ana = Client::new(&server.url).unwrap();

    // Ana makes no guess, so each turn comes to the bot when hers runs out.
    let timed = challenge(&ana, &bots_id, turn_clock(1)).await.code;
    ana.submit_secret(&timed, ANAS_SECRET).await.unwrap();
    let first_thought = soon(thinking.recv()).await;
    let untimed = challenge(&ana, &bots_id, Rules::default()).await.code;
    lose(&ana, &untimed).await;
    room_when(&ana, &timed, |room| room.turn.is_some_and(|turn| turn.number > 1)).await;
    drop(first_thought);
    let second_thought = soon(thinking.recv()).await;
    assert_eq!(ana.resign(&timed).await.unwrap().attempts, []);
    drop(second_thought);

    lose(&ana, &challenge(&ana, &bots_id, Rules::default()).await.code).await;
    assert!(!playing.is_finished());
}

#[tokio::test]
async fn two_bots_that_seek_play_each_other() {
    let server = TestServer::start().await;
    let rated = SeekRequest { rated: true, ..Default::default() };
    let (winners_id, _playing) = start(sign_in(&server).await.seeking(rated.clone()));
    let loser = sign_in(&server).await.seeking(rated);
    tokio::spawn(loser.play(|_| ANAS_SECRET, |_| MISS));

    let watcher = Client::new(&server.url).unwrap();
    until(async || watcher.get_profile(&winners_id).await.unwrap().wins > 0).await;
    let winner = watcher.get_profile(&winners_id).await.unwrap();
    assert!(winner.bot && winner.rating.unwrap().value > 1500, "{winner:?}");
}

#[tokio::test]
async fn it_stops_for_a_ban_for_being_erased_or_for_a_choice_that_is_no_code() {
    let server = TestServer::with(with_key()).await;
    let admin = Platform::new(&server.url, KEY, Options::default()).unwrap();
    let ana = Client::new(&server.url).unwrap();
    let reason_for = async |playing: JoinHandle<client::Result<()>>| {
        soon(playing).await.unwrap().unwrap_err().reason().map(String::from)
    };

    let (bots_id, playing) = start(sign_in(&server).await.seeking(SeekRequest::default()));
    admin.ban_player(&bots_id).await.unwrap();
    assert_eq!(reason_for(playing).await.unwrap(), "BANNED");

    let (bots_id, playing) = start(sign_in(&server).await);
    lose(&ana, &challenge(&ana, &bots_id, Rules::default()).await.code).await;
    admin.erase_player(&bots_id).await.unwrap();
    assert_eq!(reason_for(playing).await.unwrap(), "PROFILE_NOT_FOUND");

    let bot = sign_in(&server).await;
    challenge(&ana, bot.profile_id(), Rules::default()).await;
    let playing = tokio::spawn(bot.play(|_| "1123", |_| MISS));
    assert_eq!(reason_for(playing).await.unwrap(), "CODE_REPEATED_DIGIT");
}

#[tokio::test]
async fn it_declines_a_variant_unless_it_plays_every_one() {
    let server = TestServer::start().await;
    let ana = Client::new(&server.url).unwrap();
    let mastermind = async |opponent: &str| {
        let (opponent, variant) = (opponent.into(), Some(Variant::MASTERMIND));
        let request = CreateRoomRequest { opponent, variant, ..Default::default() };
        ana.create_room(request).await.unwrap().code
    };
    let (classics_id, _playing) = start(sign_in(&server).await);
    let code = mastermind(&classics_id).await;
    let declined = room_when(&ana, &code, |room| room.outcome.is_some()).await;
    assert_eq!(declined.outcome.unwrap().reason(), EndReason::Aborted);
    lose(&ana, &challenge(&ana, &classics_id, Rules::default()).await.code).await;

    let bot = sign_in(&server).await.every_variant();
    let code = mastermind(bot.profile_id()).await;
    let _playing = tokio::spawn(bot.play(|_| "6666", |room| room.possible_secrets()[0]));
    ana.submit_secret(&code, "5355").await.unwrap();
    let mut turns = ana.turns(&code);
    while let Some((_, turn)) = soon(turns.next()).await.unwrap() {
        ana.guess(&code, "1111", turn).await.unwrap();
    }
    assert_eq!(ana.get_room(&code).await.unwrap().attempts.last().unwrap().guess, "5355");
}
