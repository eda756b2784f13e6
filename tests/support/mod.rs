//! Players for the suites: each call is one line, and each wait is for an event.

pub mod host;
pub mod players;
pub mod puzzles;
pub mod receiver;
pub mod sessions;
pub mod storage;
pub mod tournaments;

use std::time::Duration;

use picafija::proto::{events_response::Kind, game_service_client::GameServiceClient, *};
use tonic::{Request, Status, Streaming, transport::Channel};
use tonic_types::StatusExt;

pub const ANAS_SECRET: &str = "1234";
pub const BETOS_SECRET: &str = "5678";
pub const MISS: &str = "9012";

/// Fails a test that would otherwise hang. No passing test comes near it.
pub async fn soon<T>(wait: impl Future<Output = T>) -> T {
    tokio::time::timeout(Duration::from_secs(60), wait).await.expect("waited a minute")
}

/// For the few changes that no stream announces.
pub async fn until(mut condition: impl AsyncFnMut() -> bool) {
    let mut polls = tokio::time::interval(Duration::from_millis(20));
    soon(async {
        while !condition().await {
            polls.tick().await;
        }
    })
    .await;
}

pub fn reason<T: std::fmt::Debug>(result: Result<T, Status>) -> String {
    let status = result.unwrap_err();
    status.get_details_error_info().unwrap_or_else(|| panic!("no reason in {status}")).reason
}

pub fn turn_clock(turn_seconds: u32) -> Rules {
    Rules { turn_seconds, ..Default::default() }
}

#[derive(Clone)]
pub struct Caller {
    pub channel: Channel,
    pub client: GameServiceClient<Channel>,
    pub headers: Vec<(&'static str, String)>,
    pub room: String,
}

impl Caller {
    /// A caller with a connection of their own, and no token yet.
    pub fn new(url: &str) -> Self {
        Self::on(Channel::from_shared(url.to_owned()).unwrap().connect_lazy())
    }

    /// A caller with no token yet.
    pub fn on(channel: Channel) -> Self {
        let client = GameServiceClient::new(channel.clone());
        Self { channel, client, headers: Vec::new(), room: String::new() }
    }

    /// The same player, on another connection.
    pub fn via(&self, channel: Channel) -> Self {
        Self { headers: self.headers.clone(), room: self.room.clone(), ..Self::on(channel) }
    }

    pub fn with(&self, header: &'static str, value: &str) -> Self {
        let mut caller = self.clone();
        caller.headers.retain(|(name, _)| *name != header);
        caller.headers.push((header, value.into()));
        caller
    }

    pub fn with_token(&self, token: &str) -> Self {
        self.with("authorization", &format!("Bearer {token}"))
    }

    pub fn in_room(&self, room: &str) -> Self {
        Self { room: room.into(), ..self.clone() }
    }

    /// The same player, on a new connection.
    pub fn at(&self, url: &str) -> Self {
        self.via(Self::new(url).channel)
    }

    pub fn request<T>(&self, message: T) -> Request<T> {
        let mut request = Request::new(message);
        for (name, value) in &self.headers {
            request.metadata_mut().insert(*name, value.parse().unwrap());
        }
        request
    }

    pub fn seated(&mut self, token: &str, room: Option<Room>) -> Room {
        let room = room.unwrap();
        *self = self.with_token(token).in_room(&room.code);
        room
    }

    pub async fn create(&mut self, name: &str, rules: Rules) -> Result<Room, Status> {
        let player_name = name.into();
        self.create_with(CreateRoomRequest {
            player_name,
            rules: Some(rules),
            ..Default::default()
        })
        .await
    }

    pub async fn create_with(&mut self, request: CreateRoomRequest) -> Result<Room, Status> {
        let created = self.client.create_room(self.request(request)).await?.into_inner();
        Ok(self.seated(&created.token, created.room))
    }

    pub async fn join(&mut self, name: &str) -> Result<Room, Status> {
        let request = JoinRoomRequest { room_code: self.room.clone(), player_name: name.into() };
        let joined = self.client.join_room(self.request(request)).await?.into_inner();
        Ok(self.seated(&joined.token, joined.room))
    }

    pub async fn secret(&self, secret: &str) -> Result<Room, Status> {
        let request = SubmitSecretRequest { room_code: self.room.clone(), secret: secret.into() };
        Ok(self
            .client
            .clone()
            .submit_secret(self.request(request))
            .await?
            .into_inner()
            .room
            .unwrap())
    }

    pub async fn guess(&self, guess: &str, turn: u32) -> Result<Attempt, Status> {
        let request = GuessRequest { room_code: self.room.clone(), guess: guess.into(), turn };
        Ok(self.client.clone().guess(self.request(request)).await?.into_inner().attempt.unwrap())
    }

    pub async fn look(&self) -> Result<Room, Status> {
        let request = self.request(GetRoomRequest { room_code: self.room.clone() });
        Ok(self.client.clone().get_room(request).await?.into_inner().room.unwrap())
    }

    pub async fn resign(&self) -> Result<Room, Status> {
        let request = self.request(ResignRequest { room_code: self.room.clone() });
        Ok(self.client.clone().resign(request).await?.into_inner().room.unwrap())
    }

    pub async fn watch(&self, after_seq: Option<u32>) -> Result<Watcher, Status> {
        self.watch_with(EventsRequest { after_seq, ..Default::default() }).await
    }

    pub async fn watch_with(&self, request: EventsRequest) -> Result<Watcher, Status> {
        let request = self.request(EventsRequest { room_code: self.room.clone(), ..request });
        Ok(Watcher(self.client.clone().events(request).await?.into_inner()))
    }

    pub async fn find(&mut self, rules: Rules) -> Room {
        let request = self.request(FindMatchRequest { rules: Some(rules), ..Default::default() });
        let found = self.client.find_match(request).await.unwrap().into_inner();
        self.seated(&found.token, found.room)
    }

    pub async fn rematch(&self) -> Result<String, Status> {
        let request = self.request(RematchRequest { room_code: self.room.clone(), decline: false });
        Ok(self.client.clone().rematch(request).await?.into_inner().room_code)
    }

    pub async fn decline_rematch(&self) -> Result<String, Status> {
        let request = self.request(RematchRequest { room_code: self.room.clone(), decline: true });
        Ok(self.client.clone().rematch(request).await?.into_inner().room_code)
    }

    pub async fn review(&self) -> Result<Vec<ReviewedAttempt>, Status> {
        let request = self.request(ReviewMatchRequest { room_code: self.room.clone() });
        Ok(self.client.clone().review_match(request).await?.into_inner().attempts)
    }

    pub async fn my_rooms(
        &self,
        page_size: u32,
        page_token: &str,
    ) -> Result<ListMyRoomsResponse, Status> {
        let request = self.request(ListMyRoomsRequest {
            page_size,
            page_token: page_token.into(),
            unfinished: false,
        });
        Ok(self.client.clone().list_my_rooms(request).await?.into_inner())
    }
}

/// Ana in seat one and Beto in seat two, with no secrets yet.
pub async fn seated_pair(url: &str, rules: Rules) -> (Caller, Caller) {
    let mut ana = Caller::new(url);
    ana.create("Ana", rules).await.unwrap();
    let mut beto = Caller::new(url).in_room(&ana.room);
    beto.join("Beto").await.unwrap();
    (ana, beto)
}

/// Five events in, and Ana to move.
pub async fn started_match(url: &str, rules: Rules) -> (Caller, Caller) {
    let (ana, beto) = seated_pair(url, rules).await;
    ana.secret(ANAS_SECRET).await.unwrap();
    beto.secret(BETOS_SECRET).await.unwrap();
    (ana, beto)
}

#[derive(Debug)]
pub struct Watcher(Streaming<EventsResponse>);

impl Watcher {
    pub async fn next(&mut self) -> Result<Option<Kind>, Status> {
        Ok(soon(self.0.message()).await?.map(|message| message.kind.unwrap()))
    }

    /// Reads on until `pick` takes a message.
    pub async fn find<T>(&mut self, pick: impl Fn(Kind) -> Option<T>) -> Result<Option<T>, Status> {
        while let Some(message) = self.next().await? {
            if let Some(found) = pick(message) {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    pub async fn event(&mut self) -> Result<Option<Event>, Status> {
        self.find(|message| if let Kind::Event(event) = message { Some(event) } else { None }).await
    }

    /// Every event until the stream ends, which must be with OK.
    pub async fn events(mut self) -> Vec<Event> {
        let mut events = Vec::new();
        while let Some(event) = self.event().await.unwrap() {
            events.push(event);
        }
        events
    }
}
