//! A session of `PlayService`, over each of its transports.

use std::{collections::VecDeque, sync::LazyLock};

use futures_util::{SinkExt, StreamExt};
use picafija::proto::{
    play_request::Kind as Ask, play_response::Kind as Answer,
    play_service_client::PlayServiceClient, *,
};
use prost::Message as _;
use prost_reflect::{DescriptorPool, DynamicMessage};
use tokio::{net::TcpStream, sync::mpsc};
use tokio_stream::wrappers::UnboundedReceiverStream;
use tokio_tungstenite::{
    WebSocketStream, client_async,
    tungstenite::{self, Message, client::IntoClientRequest},
};
use tonic::Streaming;
use tonic_types::StatusExt;

use super::{Caller, soon};

static POOL: LazyLock<DescriptorPool> =
    LazyLock::new(|| DescriptorPool::decode(FILE_DESCRIPTOR_SET).unwrap());

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transport {
    Grpc,
    Protobuf,
    Json,
}

pub const TRANSPORTS: [Transport; 3] = [Transport::Grpc, Transport::Protobuf, Transport::Json];

pub type Socket = WebSocketStream<TcpStream>;

pub struct Session {
    link: Link,
    last_id: u32,
    /// Responses that came while another was waited for.
    passed_over: VecDeque<PlayResponse>,
}

enum Link {
    Grpc(mpsc::UnboundedSender<PlayRequest>, Box<Streaming<PlayResponse>>),
    Socket(Box<Socket>, Transport),
}

/// Opens a WebSocket at `path`, with these headers.
pub async fn socket(
    url: &str,
    path: &str,
    headers: &[(&'static str, String)],
) -> tungstenite::Result<Socket> {
    let address = url.strip_prefix("http://").unwrap();
    let mut request = format!("ws://{address}{path}").into_client_request().unwrap();
    for (name, value) in headers {
        request.headers_mut().insert(*name, value.parse().unwrap());
    }
    let connection = TcpStream::connect(address).await.unwrap();
    connection.set_nodelay(true).unwrap();
    Ok(soon(client_async(request, connection)).await?.0)
}

impl Caller {
    pub fn token(&self) -> String {
        let header = self.headers.iter().find(|(name, _)| *name == "authorization");
        header.map_or("", |(_, value)| &value["Bearer ".len()..]).into()
    }

    /// Opens a session. Over gRPC the token is in a header, and over a WebSocket in a message.
    pub async fn session(&self, url: &str, transport: Transport) -> Session {
        if transport != Transport::Grpc {
            let mut headers = self.headers.clone();
            headers.retain(|(name, _)| *name != "authorization");
            let mut session = Session::on(socket(url, "/play", &headers).await.unwrap(), transport);
            if !self.token().is_empty() {
                session.renew(&self.token()).await;
            }
            return session;
        }
        let (requests, sent) = mpsc::unbounded_channel();
        let mut client = PlayServiceClient::new(self.channel.clone());
        let responses = soon(client.play(self.request(UnboundedReceiverStream::new(sent)))).await;
        Session::over(Link::Grpc(requests, Box::new(responses.unwrap().into_inner())))
    }

    pub fn asks_for_events(&self, after_seq: Option<u32>) -> Ask {
        Ask::Events(EventsRequest { room_code: self.room.clone(), after_seq, ..Default::default() })
    }

    pub fn asks_to_hide(&self, secret: &str) -> Ask {
        Ask::SubmitSecret(SubmitSecretRequest {
            room_code: self.room.clone(),
            secret: secret.into(),
        })
    }

    pub fn asks_to_guess(&self, guess: &str, turn: u32) -> Ask {
        Ask::Guess(GuessRequest { room_code: self.room.clone(), guess: guess.into(), turn })
    }

    pub fn asks_to_resign(&self) -> Ask {
        Ask::Resign(ResignRequest { room_code: self.room.clone() })
    }
}

impl Session {
    pub fn on(socket: Socket, transport: Transport) -> Self {
        Self::over(Link::Socket(Box::new(socket), transport))
    }

    fn over(link: Link) -> Self {
        Self { link, last_id: 0, passed_over: VecDeque::new() }
    }

    pub fn socket(&mut self) -> &mut Socket {
        let Link::Socket(socket, _) = &mut self.link else { panic!("it is over gRPC") };
        socket
    }

    pub async fn send(&mut self, request: PlayRequest) {
        match &mut self.link {
            Link::Grpc(requests, _) => requests.send(request).unwrap(),
            Link::Socket(socket, Transport::Json) => {
                let kind = POOL.get_message_by_name("picafija.v1.PlayRequest").unwrap();
                let message = DynamicMessage::decode(kind, &*request.encode_to_vec()).unwrap();
                socket.send(Message::text(serde_json::to_string(&message).unwrap())).await.unwrap();
            }
            Link::Socket(socket, _) => {
                socket.send(Message::binary(request.encode_to_vec())).await.unwrap();
            }
        }
    }

    /// Sends a request under a new id, and returns that.
    pub async fn ask(&mut self, kind: Ask) -> u32 {
        self.last_id += 1;
        self.send(PlayRequest { id: self.last_id, kind: Some(kind), ..Default::default() }).await;
        self.last_id
    }

    pub async fn renew(&mut self, token: &str) {
        self.send(PlayRequest { token: token.into(), ..Default::default() }).await;
    }

    /// Closes the client's side of a gRPC stream.
    pub fn stop_asking(&mut self) {
        let Link::Grpc(requests, _) = &mut self.link else { panic!("it is over a WebSocket") };
        *requests = mpsc::unbounded_channel().0;
    }

    /// The next response, or the reason that the session ended with, which is empty for none.
    pub async fn next(&mut self) -> Result<PlayResponse, String> {
        match self.passed_over.pop_front() {
            Some(response) => Ok(response),
            None => soon(self.link.read()).await,
        }
    }

    /// The next response to one request.
    pub async fn next_of(&mut self, id: u32) -> Answer {
        loop {
            if let Some(place) = self.passed_over.iter().position(|response| response.id == id) {
                return self.passed_over.remove(place).unwrap().kind.unwrap();
            }
            self.passed_over.push_back(soon(self.link.read()).await.unwrap());
        }
    }

    pub fn forget_the_others(&mut self) {
        self.passed_over.clear();
    }

    /// Sends a request, and returns its first response.
    pub async fn call(&mut self, kind: Ask) -> Answer {
        let id = self.ask(kind).await;
        self.next_of(id).await
    }

    /// Reads a subscription to its end: its events, and the reason of any refusal.
    pub async fn rest_of(&mut self, id: u32) -> (Vec<Event>, Option<String>) {
        let mut events = Vec::new();
        loop {
            match self.next_of(id).await {
                Answer::End(_) => return (events, None),
                Answer::Refusal(refusal) => return (events, Some(refusal.reason)),
                answer => events.extend(event_in(answer)),
            }
        }
    }

    /// The reason that the session ends with.
    pub async fn ending(&mut self) -> String {
        loop {
            if let Err(reason) = self.next().await {
                return reason;
            }
        }
    }
}

impl Link {
    async fn read(&mut self) -> Result<PlayResponse, String> {
        let (socket, transport) = match self {
            Self::Socket(socket, transport) => (socket, *transport),
            Self::Grpc(_, responses) => {
                let reason =
                    |status: tonic::Status| status.get_details_error_info().unwrap().reason;
                return responses.message().await.map_err(reason)?.ok_or_else(String::new);
            }
        };
        loop {
            match (socket.next().await.unwrap().unwrap(), transport) {
                (Message::Binary(sent), Transport::Protobuf) => {
                    return Ok(PlayResponse::decode(sent).unwrap());
                }
                (Message::Text(sent), Transport::Json) => {
                    let kind = POOL.get_message_by_name("picafija.v1.PlayResponse").unwrap();
                    let mut json = serde_json::Deserializer::from_str(&sent);
                    let message = DynamicMessage::deserialize(kind, &mut json).unwrap();
                    return Ok(message.transcode_to().unwrap());
                }
                (Message::Close(frame), _) => return Err(frame.unwrap().reason.to_string()),
                (Message::Ping(_), _) => {}
                (message, _) => panic!("{message:?} over {transport:?}"),
            }
        }
    }
}

pub fn event_in(answer: Answer) -> Option<Event> {
    match answer {
        Answer::Events(EventsResponse { kind: Some(events_response::Kind::Event(event)) }) => {
            Some(event)
        }
        _ => None,
    }
}

pub fn refusal_in(answer: Answer) -> Refusal {
    let Answer::Refusal(refusal) = answer else { panic!("{answer:?}") };
    refusal
}
