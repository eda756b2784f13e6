//! One match under load. It uses the bare stubs, since a retry would hide a failure.

use std::time::Duration;

use futures_util::future::try_join_all;
use picafija::{
    Code,
    proto::{events_response::Kind, game_service_client::GameServiceClient, *},
};
use rand::distr::{Alphanumeric, SampleString};
use tokio::time::{Instant, timeout};
use tonic::{Request, Status, Streaming, metadata::AsciiMetadataValue, transport::Channel};

const SECRETS: [&str; 2] = ["1234", "5678"];
/// The guesses that the players take in turn. None of them wins.
const GUESSES: [&str; 5] = ["1243", "5690", "0187", "2578", "9034"];
/// The length of a turn. Clocks are part of the cost, but none should run out.
const TURN_SECONDS: u32 = 3600;
const PATIENCE: Duration = Duration::from_secs(60);

/// A player or a spectator, with a token of their own.
struct Viewer {
    client: GameServiceClient<Channel>,
    authorization: AsciiMetadataValue,
}

/// A match whose players make fixed guesses, and whose every answer is checked.
pub struct ScriptedMatch {
    room: String,
    players: Vec<Viewer>,
    /// The players' streams, and then the spectators'.
    streams: Vec<Streaming<EventsResponse>>,
    /// Guesses made so far.
    played: usize,
}

impl Viewer {
    fn new(channel: Channel) -> Self {
        let token = Alphanumeric.sample_string(&mut rand::rng(), 32);
        Self {
            client: GameServiceClient::new(channel),
            authorization: format!("Bearer {token}").parse().expect("it is ASCII"),
        }
    }

    fn request<M>(&self, message: M) -> Request<M> {
        let mut request = Request::new(message);
        request.metadata_mut().insert("authorization", self.authorization.clone());
        request
    }
}

impl ScriptedMatch {
    /// The first two channels are the players', and the rest spectators'.
    pub async fn seat(channels: Vec<Channel>) -> Result<Self, String> {
        patiently(Self::set_up(channels.into_iter().map(Viewer::new).collect())).await
    }

    /// Plays the next guess, and returns when the last of the others saw it.
    pub async fn guess(&mut self) -> Result<Instant, String> {
        let (mover, turn) = (self.played % 2, self.played as u32 / 2 + 1);
        let guess = GUESSES[self.played % GUESSES.len()];
        self.played += 1;

        let player = &mut self.players[mover];
        let request = player.request(GuessRequest {
            room_code: self.room.clone(),
            guess: guess.into(),
            turn,
        });
        let answering = async { Ok(player.client.guess(request).await?.into_inner().attempt) };
        let seeing = try_join_all(self.streams.iter_mut().map(next_attempt));
        let (answer, mut seen) = patiently(async { tokio::try_join!(answering, seeing) }).await?;

        let code = |text: &str| text.parse::<Code>().expect("a valid code");
        let is_right = |attempt: &Attempt| {
            (attempt.seat as usize, attempt.turn, &*attempt.guess, attempt.score())
                == (mover + 1, turn, guess, code(SECRETS[1 - mover]).score(code(guess)))
        };
        if !answer.as_ref().is_some_and(is_right)
            || seen.iter().any(|(attempt, _)| *attempt != answer)
        {
            return Err(format!("room {} got turn {turn} wrong", self.room));
        }
        seen.swap_remove(mover);
        Ok(seen.into_iter().map(|(_, at)| at).max().expect("there is an opponent"))
    }

    async fn set_up(mut viewers: Vec<Viewer>) -> Result<Self, Status> {
        let rules = Some(Rules { turn_seconds: TURN_SECONDS, ..Default::default() });
        let request = viewers[0].request(CreateRoomRequest { rules, ..Default::default() });
        let room = viewers[0]
            .client
            .create_room(request)
            .await?
            .into_inner()
            .room
            .unwrap_or_default()
            .code;
        let request =
            viewers[1].request(JoinRoomRequest { room_code: room.clone(), ..Default::default() });
        viewers[1].client.join_room(request).await?;
        for (player, secret) in viewers.iter_mut().zip(SECRETS) {
            let request = player
                .request(SubmitSecretRequest { room_code: room.clone(), secret: secret.into() });
            player.client.submit_secret(request).await?;
        }
        let mut streams = Vec::new();
        for viewer in &mut viewers {
            let request =
                viewer.request(EventsRequest { room_code: room.clone(), ..Default::default() });
            streams.push(viewer.client.events(request).await?.into_inner());
        }
        viewers.truncate(2);
        Ok(Self { room, players: viewers, streams, played: 0 })
    }
}

async fn next_attempt(
    stream: &mut Streaming<EventsResponse>,
) -> Result<(Option<Attempt>, Instant), Status> {
    while let Some(message) = stream.message().await? {
        if let Some(Kind::Event(Event { kind: Some(event::Kind::GuessScored(scored)), .. })) =
            message.kind
        {
            return Ok((scored.attempt, Instant::now()));
        }
    }
    Err(Status::aborted("a match ended early"))
}

async fn patiently<T>(work: impl Future<Output = Result<T, Status>>) -> Result<T, String> {
    let outcome =
        timeout(PATIENCE, work).await.map_err(|_| "the server did not answer for a minute")?;
    outcome.map_err(|status| format!("a call failed: {}", status.message().escape_debug()))
}
