//! `GameService`. Each call checks its token, then its arguments, and only then asks its room,
//! which is the order of precedence among the errors.

use std::time::Duration;

use tonic::{Request, Response, Status, metadata::MetadataMap};

use super::{
    arguments,
    caller::{self, Token},
    error::ApiError,
    events::{self, EventStream},
    language::Language,
    wire,
};
use crate::{
    actors::Rooms,
    game::{Command, Secret, Setup},
    proto::{game_service_server::GameService, *},
};

type Answer<T> = Result<Response<T>, Status>;

pub struct GameApi {
    pub rooms: Rooms,
    pub expire_after: Duration,
}

impl GameApi {
    fn token_or_new(&self, metadata: &MetadataMap) -> Result<Token, ApiError> {
        Ok(Token::of(metadata)?.unwrap_or_else(|| Token::mint(&self.rooms.world().random)))
    }
}

/// Words a handler's failure in the caller's language.
async fn answer<T>(
    metadata: &MetadataMap,
    handler: impl Future<Output = Result<T, ApiError>>,
) -> Answer<T> {
    handler.await.map(Response::new).map_err(|error| {
        tracing::debug!(?error, "call refused");
        error.into_status(Language::of(metadata))
    })
}

#[tonic::async_trait]
impl GameService for GameApi {
    type EventsStream = EventStream;

    async fn create_room(&self, request: Request<CreateRoomRequest>) -> Answer<CreateRoomResponse> {
        let (metadata, _, request) = request.into_parts();
        answer(&metadata, async {
            let token = self.token_or_new(&metadata)?;
            let name = arguments::player_name(&request.player_name)?;
            let setup =
                Setup { rules: arguments::rules(request.rules)?, expire_after: self.expire_after };
            let room = self.rooms.create(setup, token.key(), name).await?;
            Ok(CreateRoomResponse { token: token.into_string(), room: Some(wire::room(room)) })
        })
        .await
    }

    async fn join_room(&self, request: Request<JoinRoomRequest>) -> Answer<JoinRoomResponse> {
        let (metadata, _, request) = request.into_parts();
        answer(&metadata, async {
            let token = self.token_or_new(&metadata)?;
            let code = arguments::room_code(&request.room_code)?;
            let name = arguments::player_name(&request.player_name)?;
            let room = self.rooms.play(code, token.key(), Command::Join(name)).await?;
            Ok(JoinRoomResponse { token: token.into_string(), room: Some(wire::room(room)) })
        })
        .await
    }

    async fn submit_secret(
        &self,
        request: Request<SubmitSecretRequest>,
    ) -> Answer<SubmitSecretResponse> {
        let (metadata, _, request) = request.into_parts();
        answer(&metadata, async {
            let player = caller::player(&metadata)?;
            let secret = Secret::new(arguments::code("secret", &request.secret)?);
            let code = arguments::room_code(&request.room_code)?;
            let room = self.rooms.play(code, player, Command::SubmitSecret(secret)).await?;
            Ok(SubmitSecretResponse { room: Some(wire::room(room)) })
        })
        .await
    }

    async fn guess(&self, request: Request<GuessRequest>) -> Answer<GuessResponse> {
        let (metadata, _, request) = request.into_parts();
        answer(&metadata, async {
            let player = caller::player(&metadata)?;
            let guess = arguments::code("guess", &request.guess)?;
            let code = arguments::room_code(&request.room_code)?;
            let turn = (request.turn > 0).then_some(request.turn);
            let attempt = self.rooms.guess(code, player, guess, turn).await?;
            Ok(GuessResponse { attempt: Some(wire::attempt(attempt)) })
        })
        .await
    }

    async fn events(&self, request: Request<EventsRequest>) -> Answer<EventStream> {
        let (metadata, _, request) = request.into_parts();
        answer(&metadata, async {
            let viewer = caller::viewer(&metadata)?;
            let code = arguments::room_code(&request.room_code)?;
            let subscription = self.rooms.watch(code, viewer, request.after_seq).await?;
            let clock = self.rooms.world().clock.clone();
            Ok(events::stream(subscription, clock, Language::of(&metadata)))
        })
        .await
    }

    async fn get_room(&self, request: Request<GetRoomRequest>) -> Answer<GetRoomResponse> {
        let (metadata, _, request) = request.into_parts();
        answer(&metadata, async {
            let viewer = caller::viewer(&metadata)?;
            let room = self.rooms.look(arguments::room_code(&request.room_code)?, viewer).await?;
            Ok(GetRoomResponse { room: Some(wire::room(room)) })
        })
        .await
    }

    async fn resign(&self, request: Request<ResignRequest>) -> Answer<ResignResponse> {
        let (metadata, _, request) = request.into_parts();
        answer(&metadata, async {
            let player = caller::player(&metadata)?;
            let code = arguments::room_code(&request.room_code)?;
            let room = self.rooms.play(code, player, Command::Resign).await?;
            Ok(ResignResponse { room: Some(wire::room(room)) })
        })
        .await
    }
}
