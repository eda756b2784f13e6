//! One match under load.

use std::time::Duration;

use futures_util::future::try_join_all;
use picafija::{Code, proto::*};
use tokio::time::{Instant, timeout};
use tonic::Status;

use super::viewer::{Connection, Guest, Transport, Viewer};

const SECRETS: [&str; 2] = ["1234", "5678"];
/// The guesses that the players take in turn. None of them wins.
const GUESSES: [&str; 5] = ["1243", "5690", "0187", "2578", "9034"];
/// The length of a turn. Clocks are part of the cost, but none should run out.
const TURN_SECONDS: u32 = 3600;
const PATIENCE: Duration = Duration::from_secs(60);

/// A match whose players make fixed guesses, and whose every answer is checked.
pub struct ScriptedMatch {
    room: String,
    /// The two players, and then the spectators.
    viewers: Vec<Viewer>,
    /// Guesses made so far.
    played: usize,
}

impl ScriptedMatch {
    /// The first two connections are the players', and the rest spectators'.
    pub async fn seat(connections: Vec<Connection>, transport: Transport) -> Result<Self, String> {
        patiently(Self::set_up(connections.into_iter().map(Guest::new).collect(), transport)).await
    }

    /// Plays the next guess, and returns when the last of the others saw it.
    pub async fn guess(&mut self) -> Result<Instant, String> {
        let (seat, turn) = (self.played % 2, self.played as u32 / 2 + 1);
        let guess = GUESSES[self.played % GUESSES.len()];
        self.played += 1;

        let (before, rest) = self.viewers.split_at_mut(seat);
        let (mover, after) = rest.split_first_mut().expect("there are two players");
        let request = GuessRequest { room_code: self.room.clone(), guess: guess.into(), turn };
        let seeing = try_join_all(before.iter_mut().chain(after).map(Viewer::next_attempt));
        let (own, seen) =
            patiently(async { tokio::try_join!(mover.guess(request), seeing) }).await?;

        let code = |text: &str| text.parse::<Code>().expect("a valid code");
        let is_right = |attempt: &Attempt| {
            (attempt.seat as usize, attempt.turn, &*attempt.guess, attempt.score())
                == (seat + 1, turn, guess, code(SECRETS[1 - seat]).score(code(guess)))
        };
        let mut attempts = own.iter().chain(seen.iter().map(|(attempt, _)| attempt));
        if !attempts.all(|attempt| attempt.as_ref().is_some_and(is_right)) {
            return Err(format!("room {} got turn {turn} wrong", self.room));
        }
        Ok(seen.into_iter().map(|(_, at)| at).max().expect("there is an opponent"))
    }

    async fn set_up(guests: Vec<Guest>, transport: Transport) -> Result<Self, Status> {
        let (host, joiner) = (&guests[0], &guests[1]);
        let rules = Some(Rules { turn_seconds: TURN_SECONDS, ..Default::default() });
        let request = host.request(CreateRoomRequest { rules, ..Default::default() });
        let created = host.client().create_room(request).await?.into_inner();
        let room = created.room.unwrap_or_default().code;
        let request =
            joiner.request(JoinRoomRequest { room_code: room.clone(), ..Default::default() });
        joiner.client().join_room(request).await?;
        for (player, secret) in guests.iter().zip(SECRETS) {
            let request = SubmitSecretRequest { room_code: room.clone(), secret: secret.into() };
            player.client().submit_secret(player.request(request)).await?;
        }
        let mut viewers = Vec::new();
        for guest in guests {
            viewers.push(guest.follow(room.clone(), transport).await?);
        }
        Ok(Self { room, viewers, played: 0 })
    }
}

async fn patiently<T>(work: impl Future<Output = Result<T, Status>>) -> Result<T, String> {
    let outcome =
        timeout(PATIENCE, work).await.map_err(|_| "the server did not answer for a minute")?;
    outcome.map_err(|status| format!("a call failed: {}", status.message().escape_debug()))
}
