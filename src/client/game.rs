//! A player's client, and its calls about one room.

use std::fmt;

use futures_util::{StreamExt, TryStreamExt, future::ready};
use rand::distr::{Alphanumeric, SampleString};
use tonic::transport::Channel;

use super::{
    Options, Result, Resuming, Update,
    events::EventCursor,
    link::{Link, present},
    resume::Resumable,
    retry::Repeat,
};
use crate::proto::{game_service_client::GameServiceClient, *};

/// One player. Clones share the connection and the token.
#[derive(Clone)]
pub struct Client(pub(super) Link);

pub(super) fn service(link: &Link) -> GameServiceClient<Channel> {
    GameServiceClient::with_origin(link.channel.clone(), link.origin.clone())
}

/// Text that nobody can guess, for a guest's token or a request's id.
pub(super) fn random_text() -> String {
    Alphanumeric.sample_string(&mut rand::rng(), 32)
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
    ///
    /// The URL is `HOST:PORT`, `http://HOST:PORT` or `https://HOST:PORT`. An empty one means
    /// `http://127.0.0.1:50051`.
    pub fn new(url: &str) -> Result<Self> {
        Self::with_options(url, Options::default())
    }

    /// As [`Client::new`], with a token, a language or a certificate.
    pub fn with_options(url: &str, mut options: Options) -> Result<Self> {
        // A token of our own makes even the first join safe to repeat.
        let token = options.token.take().unwrap_or_else(random_text);
        Link::new(url, token, options).map(Self)
    }

    /// Keep it, privately, to return to the same seats later.
    pub fn token(&self) -> String {
        self.0.token.lock().clone()
    }

    /// Replaces the token, as when a JWT is renewed. Every later try carries the new one, even
    /// that of a call or a stream that has already begun. With an empty one, calls carry none,
    /// until one of them takes a seat or changes the profile, and the server mints a token.
    pub fn set_token(&self, token: impl Into<String>) {
        *self.0.token.lock() = token.into();
    }

    /// Opens a room. An empty `request_id` is given a random one, so retries make only one room.
    pub async fn create_room(&self, mut request: CreateRoomRequest) -> Result<Room> {
        if request.request_id.is_empty() {
            request.request_id = random_text();
        }
        let seated = call!(self.create_room(request), self.repeat_of_minting());
        self.keep_minted(seated.token);
        present(seated.room)
    }

    /// Takes the free seat, accepts a challenge, or returns to one's own seat.
    pub async fn join_room(&self, room: &str, name: &str) -> Result<Room> {
        let request = JoinRoomRequest { room_code: room.into(), player_name: name.into() };
        let seated = call!(self.join_room(request), self.repeat_of_minting());
        self.keep_minted(seated.token);
        present(seated.room)
    }

    /// Quick match. Follow the room's events to keep one's place while waiting. An empty
    /// `request_id` is given a random one.
    pub async fn find_match(&self, mut request: FindMatchRequest) -> Result<Room> {
        if request.request_id.is_empty() {
            request.request_id = random_text();
        }
        let seated = call!(self.find_match(request), self.repeat_of_minting());
        self.keep_minted(seated.token);
        present(seated.room)
    }

    /// Sets or replaces one's secret.
    pub async fn submit_secret(&self, room: &str, secret: &str) -> Result<Room> {
        let request = SubmitSecretRequest { room_code: room.into(), secret: secret.into() };
        present(self.0.call(Repeat::Safe, request, |request| self.0.play(request)).await?.room)
    }

    /// With `turn`, one's own turn number, it is retried and still played only once. With 0 it
    /// plays the current turn, and is not retried after an outage.
    pub async fn guess(&self, room: &str, guess: &str, turn: u32) -> Result<Attempt> {
        let request = GuessRequest { room_code: room.into(), guess: guess.into(), turn };
        let repeat = if turn > 0 { Repeat::Safe } else { Repeat::Unsafe };
        present(self.0.call(repeat, request, |request| self.0.play(request)).await?.attempt)
    }

    /// Reads a room.
    pub async fn get_room(&self, room: &str) -> Result<Room> {
        present(call!(self.get_room(GetRoomRequest { room_code: room.into() }), Repeat::Safe).room)
    }

    /// Gives up, or declines a challenge.
    pub async fn resign(&self, room: &str) -> Result<Room> {
        let request = ResignRequest { room_code: room.into() };
        present(self.0.call(Repeat::Safe, request, |request| self.0.play(request)).await?.room)
    }

    /// Asks to play again, and returns the new room's code once both have asked.
    pub async fn rematch(&self, room: &str) -> Result<Option<String>> {
        self.send_rematch(RematchRequest { room_code: room.into(), decline: false }).await
    }

    /// Refuses the other player's offer of a rematch, or withdraws one's own. If that comes too
    /// late, it returns the new room's code.
    ///
    /// A server of version 0.1.0 takes this for [`Client::rematch`]. Its rooms have no `created_at`.
    pub async fn decline_rematch(&self, room: &str) -> Result<Option<String>> {
        self.send_rematch(RematchRequest { room_code: room.into(), decline: true }).await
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

    /// Follows a room to its end, through any break, with no event missed or doubled. If a restore
    /// or a failover may have undone events, it starts again from an [`Update::Snapshot`].
    ///
    /// With `after_seq`, give the `history` of the room that the number came from. Without it the
    /// client asks the server for one, and a number that is past the room's end is an error.
    pub fn events(&self, request: EventsRequest) -> Resuming<Update> {
        EventCursor::new(request).follow(self.0.clone())
    }

    /// The room at the start of each of one's turns, with that turn's number, until the match ends.
    /// A turn that a restore or a failover has undone comes again.
    pub fn turns(&self, room: &str) -> Resuming<(Room, u32)> {
        let (mut room_now, mut last_turn) = (Room::default(), 0);
        let own_turn = move |update| {
            if matches!(update, Update::Snapshot(_)) {
                last_turn = 0;
            }
            room_now.apply(&update);
            let turn = room_now.own_turn().filter(|&turn| turn > last_turn);
            last_turn = turn.unwrap_or(last_turn);
            ready(Ok(turn.map(|turn| (room_now.clone(), turn))))
        };
        let events = self.events(EventsRequest { room_code: room.into(), ..Default::default() });
        Resuming(events.try_filter_map(own_turn).boxed())
    }

    async fn send_rematch(&self, request: RematchRequest) -> Result<Option<String>> {
        let next = call!(self.rematch(request), Repeat::Safe).room_code;
        Ok((!next.is_empty()).then_some(next))
    }

    /// Whether a call that can mint a token may be repeated. With none, each try is a new player.
    pub(super) fn repeat_of_minting(&self) -> Repeat {
        if self.0.token.lock().is_empty() { Repeat::Unsafe } else { Repeat::Safe }
    }

    /// Takes `minted` as the token, unless the client has one.
    pub(super) fn keep_minted(&self, minted: String) {
        let mut token = self.0.token.lock();
        if token.is_empty() {
            *token = minted;
        }
    }
}

impl fmt::Debug for Client {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Client").field("server", &self.0.origin).finish_non_exhaustive()
    }
}
