use std::fmt;

use futures_util::{
    StreamExt, TryStreamExt,
    future::{BoxFuture, ready},
};
use rand::distr::{Alphanumeric, SampleString};
use tonic::{Request, Response, Streaming, transport::Channel};

use super::{
    Error, Options, Result, Resuming,
    link::{Link, Repeat, present},
    resume::Resumable,
};
use crate::proto::{events_response::Kind, game_service_client::GameServiceClient, *};

/// One player. Clones share the connection and the token.
#[derive(Clone)]
pub struct Client(Link);

/// A message of [`Client::events`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Update {
    /// The room, when the stream does not start from an event.
    Snapshot(Box<Room>),
    /// The next event. One of a kind that this client does not know has no `kind`.
    Event(Event),
    /// Who is connected. It also follows each reconnection.
    Presence(Presence),
    /// The stream broke, and is being opened again.
    Reconnecting(Error),
}

fn service(link: &Link) -> GameServiceClient<Channel> {
    GameServiceClient::with_origin(link.channel.clone(), link.origin.clone())
}

/// Makes a call, as often as `repeat` allows.
macro_rules! call {
    ($self:ident.$method:ident($message:expr), $repeat:expr) => {
        $self
            .0
            .call($repeat, $message, |request| async { service(&$self.0).$method(request).await })
            .await?
    };
}
pub(super) use call;

impl Client {
    /// A new guest of the server at `url`. It connects on its first call, within a tokio runtime.
    pub fn new(url: &str) -> Result<Self> {
        Self::with_options(url, Options::default())
    }

    /// As [`Client::new`], with a token, a language or a certificate.
    pub fn with_options(url: &str, mut options: Options) -> Result<Self> {
        // A token of our own makes even the first join safe to repeat.
        let token = options
            .token
            .take()
            .unwrap_or_else(|| Alphanumeric.sample_string(&mut rand::rng(), 32));
        Link::new(url, token, options).map(Self)
    }

    /// Keep it, privately, to return to the same seats later.
    pub fn token(&self) -> String {
        self.0.token.lock().clone()
    }

    /// Replaces the token, as when a JWT is refreshed. With an empty one, calls carry none.
    pub fn set_token(&self, token: impl Into<String>) {
        *self.0.token.lock() = token.into();
    }

    /// Never retried, since each call makes a room.
    pub async fn create_room(&self, request: CreateRoomRequest) -> Result<Room> {
        present(call!(self.create_room(request), Repeat::Unsafe).room)
    }

    /// Takes the free seat, or returns to one's own.
    pub async fn join_room(&self, room: &str, name: &str) -> Result<Room> {
        let request = JoinRoomRequest { room_code: room.into(), player_name: name.into() };
        present(call!(self.join_room(request), Repeat::Safe).room)
    }

    /// Quick match. Follow the room's events to keep one's place while waiting.
    pub async fn find_match(&self, request: FindMatchRequest) -> Result<Room> {
        present(call!(self.find_match(request), Repeat::Safe).room)
    }

    /// Sets or replaces one's secret.
    pub async fn submit_secret(&self, room: &str, secret: &str) -> Result<Room> {
        let request = SubmitSecretRequest { room_code: room.into(), secret: secret.into() };
        present(call!(self.submit_secret(request), Repeat::Safe).room)
    }

    /// With `turn`, one's own turn number, it is retried and still played only once. With 0 it
    /// plays the current turn, and is not retried.
    pub async fn guess(&self, room: &str, guess: &str, turn: u32) -> Result<Attempt> {
        let request = GuessRequest { room_code: room.into(), guess: guess.into(), turn };
        present(
            call!(self.guess(request), if turn > 0 { Repeat::Safe } else { Repeat::Unsafe })
                .attempt,
        )
    }

    /// Reads a room.
    pub async fn get_room(&self, room: &str) -> Result<Room> {
        present(call!(self.get_room(GetRoomRequest { room_code: room.into() }), Repeat::Safe).room)
    }

    /// Gives up.
    pub async fn resign(&self, room: &str) -> Result<Room> {
        present(call!(self.resign(ResignRequest { room_code: room.into() }), Repeat::Safe).room)
    }

    /// Asks to play again, and returns the new room's code once both have asked.
    pub async fn rematch(&self, room: &str) -> Result<Option<String>> {
        let next =
            call!(self.rematch(RematchRequest { room_code: room.into() }), Repeat::Safe).room_code;
        Ok((!next.is_empty()).then_some(next))
    }

    /// Goes over each guess of an ended match.
    pub async fn review_match(&self, room: &str) -> Result<Vec<ReviewedAttempt>> {
        Ok(call!(self.review_match(ReviewMatchRequest { room_code: room.into() }), Repeat::Safe)
            .attempts)
    }

    /// A page of one's own rooms, newest first.
    pub async fn list_my_rooms(&self, request: ListMyRoomsRequest) -> Result<ListMyRoomsResponse> {
        Ok(call!(self.list_my_rooms(request), Repeat::Safe))
    }

    /// Follows a room to its end, through any break, with no event missed or doubled.
    pub fn events(&self, request: EventsRequest) -> Resuming<Update> {
        request.follow(self.0.clone())
    }

    /// The room at the start of each of one's turns, with that turn's number, until the match ends.
    pub fn turns(&self, room: &str) -> Resuming<(Room, u32)> {
        let (mut room_now, mut last_turn) = (Room::default(), 0);
        let own_turn = move |update| {
            room_now.apply(&update);
            let turn = room_now.own_turn().filter(|&turn| turn > last_turn);
            last_turn = turn.unwrap_or(last_turn);
            ready(Ok(turn.map(|turn| (room_now.clone(), turn))))
        };
        let events = self.events(EventsRequest { room_code: room.into(), ..Default::default() });
        Resuming(events.try_filter_map(own_turn).boxed())
    }
}

impl fmt::Debug for Client {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Client").field("server", &self.0.origin).finish_non_exhaustive()
    }
}

impl Resumable for EventsRequest {
    type Message = EventsResponse;
    type Item = Update;

    fn open(
        link: &Link,
        request: Request<Self>,
    ) -> BoxFuture<'static, tonic::Result<Response<Streaming<EventsResponse>>>> {
        let mut service = service(link);
        Box::pin(async move { service.events(request).await })
    }

    fn advance(&mut self, message: EventsResponse) -> Option<Update> {
        Some(match message.kind? {
            Kind::Snapshot(room) => {
                self.after_seq = Some(room.seq);
                Update::Snapshot(room.into())
            }
            Kind::Event(event) => {
                self.after_seq = Some(event.seq);
                Update::Event(event)
            }
            Kind::Presence(presence) => Update::Presence(presence),
            Kind::Heartbeat(_) => return None,
        })
    }

    fn interrupted(error: Error) -> Option<Update> {
        Some(Update::Reconnecting(error))
    }
}
