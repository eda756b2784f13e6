//! One player or spectator under load. It uses the bare stubs, since a retry would hide a failure.

use std::pin::Pin;

use futures_util::{
    Sink, SinkExt, StreamExt, TryStreamExt, future::ready, sink, stream::BoxStream,
};
use picafija::proto::{
    game_service_client::GameServiceClient, play_request::Kind as Asked,
    play_response::Kind as Answered, play_service_client::PlayServiceClient, *,
};
use prost::Message as _;
use rand::distr::{Alphanumeric, SampleString};
use tokio::{net::TcpStream, sync::mpsc, time::Instant};
use tokio_stream::wrappers::UnboundedReceiverStream;
use tokio_tungstenite::{
    client_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};
use tonic::{Code, Request, Status, Streaming, metadata::AsciiMetadataValue, transport::Channel};

/// What a WebSocket reads at a time. The library's default would be most of this program's work.
const RESPONSE_BUFFER_BYTES: usize = 1024;

/// How guesses and events travel.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Transport {
    /// One gRPC stream for each player, or unary calls if the server has no PlayService
    Play,
    /// One WebSocket for each player, in protobuf and without TLS
    Websocket,
    /// A gRPC call for each guess, and a stream of events
    Unary,
}

/// The way to one server.
#[derive(Clone)]
pub struct Connection {
    pub channel: Channel,
    pub url: http::Uri,
}

/// Someone with a token of their own, who is not yet following a room.
pub struct Guest {
    connection: Connection,
    token: String,
}

/// Someone who follows a room.
pub enum Viewer {
    Unary {
        client: GameServiceClient<Channel>,
        authorization: AsciiMetadataValue,
        events: Box<Streaming<EventsResponse>>,
    },
    Session(Session),
}

/// A `Play` stream or a WebSocket.
pub struct Session {
    requests: Pin<Box<dyn Sink<PlayRequest, Error = Status> + Send>>,
    responses: BoxStream<'static, Result<PlayResponse, Status>>,
}

impl Guest {
    pub fn new(connection: Connection) -> Self {
        Self { connection, token: Alphanumeric.sample_string(&mut rand::rng(), 32) }
    }

    pub fn client(&self) -> GameServiceClient<Channel> {
        GameServiceClient::new(self.connection.channel.clone())
    }

    pub fn request<M>(&self, message: M) -> Request<M> {
        authorized(message, self.authorization())
    }

    /// Begins to follow a room, and returns once the server has answered.
    pub async fn follow(self, room_code: String, transport: Transport) -> Result<Viewer, Status> {
        let events = EventsRequest { room_code, ..Default::default() };
        let session = match transport {
            Transport::Websocket => Some(self.open_socket().await?),
            Transport::Play => self.open_stream().await?,
            Transport::Unary => None,
        };
        let Some(mut session) = session else {
            let events = self.client().events(self.request(events)).await?.into_inner();
            return Ok(Viewer::Unary {
                client: self.client(),
                authorization: self.authorization(),
                events: Box::new(events),
            });
        };
        let kind = Some(Asked::Events(events));
        session
            .requests
            .send(PlayRequest { id: 1, token: self.token, kind, ..Default::default() })
            .await?;
        session.next().await?;
        Ok(Viewer::Session(session))
    }

    /// `None` if the server has no `PlayService`.
    async fn open_stream(&self) -> Result<Option<Session>, Status> {
        let (sender, unsent) = mpsc::unbounded_channel();
        // nginx shows that a stream is open only with its first response. This draws one: a refusal.
        _ = sender.send(PlayRequest::default());
        let mut client = PlayServiceClient::new(self.connection.channel.clone());
        let mut responses = match client.play(UnboundedReceiverStream::new(unsent)).await {
            Err(refusal) if refusal.code() == Code::Unimplemented => return Ok(None),
            opened => opened?.into_inner().boxed(),
        };
        responses.try_next().await?;
        let send = move |(), request| ready(sender.send(request).map_err(broken));
        Ok(Some(Session { requests: Box::pin(sink::unfold((), send)), responses }))
    }

    async fn open_socket(&self) -> Result<Session, Status> {
        let url = &self.connection.url;
        let address =
            format!("{}:{}", url.host().unwrap_or_default(), url.port_u16().unwrap_or(80));
        let connection = TcpStream::connect(&address).await?;
        connection.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(RESPONSE_BUFFER_BYTES);
        let opening =
            client_async_with_config(format!("ws://{address}/play"), connection, Some(config));
        let (sent, received) = opening.await.map_err(broken)?.0.split();

        let encode = |request: PlayRequest| ready(Ok(Message::binary(request.encode_to_vec())));
        let decode =
            |message: Message| ready(PlayResponse::decode(message.into_data()).map_err(broken));
        let binary = received.map_err(broken).try_filter(|message| ready(message.is_binary()));
        Ok(Session {
            requests: Box::pin(sent.sink_map_err(broken).with(encode)),
            responses: binary.and_then(decode).boxed(),
        })
    }

    fn authorization(&self) -> AsciiMetadataValue {
        format!("Bearer {}", self.token).parse().expect("it is ASCII")
    }
}

impl Viewer {
    /// Plays a guess, and returns its attempt as the answer has it and as the event has it.
    pub async fn guess(&mut self, guess: GuessRequest) -> Result<[Option<Attempt>; 2], Status> {
        let answer = match self {
            Self::Unary { client, authorization, .. } => {
                client.guess(authorized(guess, authorization.clone())).await?.into_inner()
            }
            Self::Session(session) => session.guess(guess).await?,
        };
        Ok([answer.attempt, self.next_attempt().await?.0])
    }

    /// The next guess among the room's events, and when it was seen.
    pub async fn next_attempt(&mut self) -> Result<(Option<Attempt>, Instant), Status> {
        loop {
            let message = match self {
                Self::Unary { events, .. } => events.message().await?.ok_or_else(ended_early)?,
                Self::Session(session) => match session.next().await? {
                    Answered::Events(message) => message,
                    _ => return Err(ended_early()),
                },
            };
            if let Some(events_response::Kind::Event(event)) = message.kind
                && let Some(event::Kind::GuessScored(scored)) = event.kind
            {
                return Ok((scored.attempt, Instant::now()));
            }
        }
    }
}

impl Session {
    /// Plays a guess. Its answer comes before its event, so only presence and heartbeats are skipped.
    async fn guess(&mut self, guess: GuessRequest) -> Result<GuessResponse, Status> {
        let kind = Some(Asked::Guess(guess));
        self.requests.send(PlayRequest { id: 2, kind, ..Default::default() }).await?;
        loop {
            if let Answered::Guess(answer) = self.next().await? {
                return Ok(answer);
            }
        }
    }

    async fn next(&mut self) -> Result<Answered, Status> {
        match self.responses.try_next().await?.and_then(|response| response.kind) {
            Some(Answered::Refusal(refusal)) => {
                Err(Status::new(refusal.code.into(), refusal.message))
            }
            response => response.ok_or_else(ended_early),
        }
    }
}

fn authorized<M>(message: M, authorization: AsciiMetadataValue) -> Request<M> {
    let mut request = Request::new(message);
    request.metadata_mut().insert("authorization", authorization);
    request
}

fn broken(cause: impl ToString) -> Status {
    Status::unavailable(cause.to_string())
}

fn ended_early() -> Status {
    Status::aborted("a match ended early")
}
