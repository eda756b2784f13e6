//! `GameService`. Each call checks its token, then its arguments, and only then asks its room,
//! which is the order of precedence among the errors.

use tonic::{Request, Response, Status, metadata::MetadataMap};

use super::{
    arguments,
    caller::{self, Token},
    error::ApiError,
    events::{self, EventStream},
    language::Language,
    review::Reviewer,
    wire,
};
use crate::{
    actors::{Rooms, Watch},
    game::{self, Command, Origin, Secret, Setup},
    proto::{game_service_server::GameService, *},
    store::Query,
};

type Answer<T> = Result<Response<T>, Status>;

pub struct GameApi {
    rooms: Rooms,
    /// The operator's part of every new room's setup.
    defaults: Setup,
    reviewer: Reviewer,
}

impl GameApi {
    pub fn new(rooms: Rooms, defaults: Setup) -> Self {
        Self { rooms, defaults, reviewer: Reviewer::new() }
    }

    fn setup(&self, rules: Option<Rules>, listed: bool) -> Result<Setup, ApiError> {
        let rules = arguments::rules(rules)?;
        Ok(match listed {
            true => {
                Setup { rules: rules.for_quick_match(), origin: Origin::Listed, ..self.defaults }
            }
            false => Setup { rules, ..self.defaults },
        })
    }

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
            let profile = arguments::profile(&request.player_name)?;
            let setup = self.setup(request.rules, request.listed)?;
            let mut players = vec![game::Player { key: token.key(), profile }];
            players.extend(
                arguments::computer(request.computer, request.listed)?.map(game::Player::computer),
            );
            let room = self.rooms.create(setup, &players).await?;
            Ok(CreateRoomResponse { token: token.into_string(), room: Some(wire::room(room)) })
        })
        .await
    }

    async fn join_room(&self, request: Request<JoinRoomRequest>) -> Answer<JoinRoomResponse> {
        let (metadata, _, request) = request.into_parts();
        answer(&metadata, async {
            let token = self.token_or_new(&metadata)?;
            let code = arguments::room_code(&request.room_code)?;
            let profile = arguments::profile(&request.player_name)?;
            let room = self.rooms.play(code, token.key(), Command::Join(profile)).await?;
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
            let watch =
                Watch { viewer, after: request.after_seq, await_rematch: request.await_rematch };
            let subscription = self.rooms.watch(code, watch).await?;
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

    async fn rematch(&self, request: Request<RematchRequest>) -> Answer<RematchResponse> {
        let (metadata, _, request) = request.into_parts();
        answer(&metadata, async {
            let player = caller::player(&metadata)?;
            let next =
                self.rooms.rematch(arguments::room_code(&request.room_code)?, player).await?;
            Ok(RematchResponse { room_code: next.map(|code| code.to_string()).unwrap_or_default() })
        })
        .await
    }

    async fn find_match(&self, request: Request<FindMatchRequest>) -> Answer<FindMatchResponse> {
        let (metadata, _, request) = request.into_parts();
        answer(&metadata, async {
            let token = self.token_or_new(&metadata)?;
            let player = game::Player {
                key: token.key(),
                profile: arguments::profile(&request.player_name)?,
            };
            let room = self.rooms.find_match(self.setup(request.rules, true)?, player).await?;
            Ok(FindMatchResponse { token: token.into_string(), room: Some(wire::room(room)) })
        })
        .await
    }

    async fn review_match(
        &self,
        request: Request<ReviewMatchRequest>,
    ) -> Answer<ReviewMatchResponse> {
        let (metadata, _, request) = request.into_parts();
        answer(&metadata, async {
            let viewer = caller::viewer(&metadata)?;
            let room = self.rooms.look(arguments::room_code(&request.room_code)?, viewer).await?;
            Ok(ReviewMatchResponse { attempts: self.reviewer.review(room.view).await? })
        })
        .await
    }

    async fn list_my_rooms(
        &self,
        request: Request<ListMyRoomsRequest>,
    ) -> Answer<ListMyRoomsResponse> {
        let (metadata, _, request) = request.into_parts();
        answer(&metadata, async {
            let player = caller::player(&metadata)?;
            let before = arguments::page_token(&request.page_token)?;
            let query = Query { player, before, size: arguments::page_size(request.page_size) };
            let (rooms, next) = self.rooms.list(query, Some(player)).await?;
            let rooms = rooms.into_iter().map(wire::room).collect();
            Ok(ListMyRoomsResponse { rooms, next_page_token: arguments::next_page_token(next) })
        })
        .await
    }
}
