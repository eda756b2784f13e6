//! `GameService`. Each call checks its token, then its arguments, and only then asks its room,
//! which is the order of precedence among the errors.

use std::sync::Arc;

use tonic::Request;

use super::{
    Context, arguments,
    call::{Answer, Call},
    costly::Costly,
    error::ApiError,
    events::{self, EventStream},
    review::review,
    wire,
};
use crate::{
    actors::Watch,
    game::{self, Command, Origin, Secret, Setup},
    proto::{game_service_server::GameService, *},
    store::Query,
};

/// The `room_code` of a call that is about no one room.
const NO_ROOM: &str = "";

pub struct GameApi {
    api: Arc<Context>,
    reviews: Costly,
    lists: Costly,
}

impl GameApi {
    pub fn new(api: Arc<Context>) -> Self {
        Self { api, reviews: Costly::new(), lists: Costly::new() }
    }

    fn setup(&self, rules: Option<Rules>, listed: bool) -> Result<Setup, ApiError> {
        let (rules, defaults) = (arguments::rules(rules)?, self.api.defaults);
        Ok(match listed {
            true => Setup { rules: rules.for_quick_match(), origin: Origin::Listed, ..defaults },
            false => Setup { rules, ..defaults },
        })
    }
}

#[tonic::async_trait]
impl GameService for GameApi {
    type EventsStream = EventStream;

    async fn create_room(&self, request: Request<CreateRoomRequest>) -> Answer<CreateRoomResponse> {
        let api = &*self.api;
        let handler = |call, request: CreateRoomRequest| async move {
            let (caller, token) = api.newcomer(&call, NO_ROOM).await?;
            let mut players =
                vec![caller.named(arguments::name("player_name", &request.player_name)?)];
            let setup = self.setup(request.rules, request.listed)?;
            let computer = arguments::computer(request.computer, request.listed)?;
            players.extend(computer.map(game::Player::computer));
            api.admit_new_room(&call)?;
            let room = api.rooms.create(setup, &players).await?;
            Ok(CreateRoomResponse { token, room: Some(wire::room(room)) })
        };
        api.answer("CreateRoom", request, handler).await
    }

    async fn join_room(&self, request: Request<JoinRoomRequest>) -> Answer<JoinRoomResponse> {
        let api = &*self.api;
        let handler = |call, request: JoinRoomRequest| async move {
            let (caller, token) = api.newcomer(&call, &request.room_code).await?;
            arguments::room_code(&request.room_code)?;
            let player = caller.named(arguments::name("player_name", &request.player_name)?);
            let code = api.room(&call, &request.room_code, Some(player.key)).await?;
            let room = api.rooms.play(code, player.key, Command::Join(player.profile)).await?;
            Ok(JoinRoomResponse { token, room: Some(wire::room(room)) })
        };
        api.answer("JoinRoom", request, handler).await
    }

    async fn submit_secret(
        &self,
        request: Request<SubmitSecretRequest>,
    ) -> Answer<SubmitSecretResponse> {
        let api = &*self.api;
        let handler = |call, request: SubmitSecretRequest| async move {
            let player = api.player(&call, &request.room_code).await?;
            let secret = Secret::new(arguments::code("secret", &request.secret)?);
            let code = api.room(&call, &request.room_code, Some(player)).await?;
            let room = api.rooms.play(code, player, Command::SubmitSecret(secret)).await?;
            Ok(SubmitSecretResponse { room: Some(wire::room(room)) })
        };
        api.answer("SubmitSecret", request, handler).await
    }

    async fn guess(&self, request: Request<GuessRequest>) -> Answer<GuessResponse> {
        let api = &*self.api;
        let handler = |call, request: GuessRequest| async move {
            let player = api.player(&call, &request.room_code).await?;
            let guess = arguments::code("guess", &request.guess)?;
            let code = api.room(&call, &request.room_code, Some(player)).await?;
            let turn = (request.turn > 0).then_some(request.turn);
            let attempt = api.rooms.guess(code, player, guess, turn).await?;
            Ok(GuessResponse { attempt: Some(wire::attempt(attempt)) })
        };
        api.answer("Guess", request, handler).await
    }

    async fn events(&self, request: Request<EventsRequest>) -> Answer<EventStream> {
        let api = &*self.api;
        let handler = |call: Call, request: EventsRequest| async move {
            let viewer = api.viewer(&call, &request.room_code).await?;
            let code = api.room(&call, &request.room_code, viewer).await?;
            let watch =
                Watch { viewer, after: request.after_seq, await_rematch: request.await_rematch };
            let subscription = api.rooms.watch(code, watch).await?;
            Ok(events::stream(subscription, api.rooms.world().clock.clone(), call.language))
        };
        api.answer("Events", request, handler).await
    }

    async fn get_room(&self, request: Request<GetRoomRequest>) -> Answer<GetRoomResponse> {
        let api = &*self.api;
        let handler = |call, request: GetRoomRequest| async move {
            let viewer = api.viewer(&call, &request.room_code).await?;
            let room =
                api.rooms.look(api.room(&call, &request.room_code, viewer).await?, viewer).await?;
            Ok(GetRoomResponse { room: Some(wire::room(room)) })
        };
        api.answer("GetRoom", request, handler).await
    }

    async fn resign(&self, request: Request<ResignRequest>) -> Answer<ResignResponse> {
        let api = &*self.api;
        let handler = |call, request: ResignRequest| async move {
            let player = api.player(&call, &request.room_code).await?;
            let code = api.room(&call, &request.room_code, Some(player)).await?;
            let room = api.rooms.play(code, player, Command::Resign).await?;
            Ok(ResignResponse { room: Some(wire::room(room)) })
        };
        api.answer("Resign", request, handler).await
    }

    async fn rematch(&self, request: Request<RematchRequest>) -> Answer<RematchResponse> {
        let api = &*self.api;
        let handler = |call, request: RematchRequest| async move {
            let player = api.player(&call, &request.room_code).await?;
            let code = api.room(&call, &request.room_code, Some(player)).await?;
            api.admit_rematch(&call, code, player).await?;
            let next = api.rooms.rematch(code, player).await?;
            Ok(RematchResponse { room_code: next.map(|code| code.to_string()).unwrap_or_default() })
        };
        api.answer("Rematch", request, handler).await
    }

    async fn find_match(&self, request: Request<FindMatchRequest>) -> Answer<FindMatchResponse> {
        let api = &*self.api;
        let handler = |call, request: FindMatchRequest| async move {
            let (caller, token) = api.newcomer(&call, NO_ROOM).await?;
            let player = caller.named(arguments::name("player_name", &request.player_name)?);
            let setup = self.setup(request.rules, true)?;
            let room = api.find_match(&call, setup, player, &self.lists).await?;
            Ok(FindMatchResponse { token, room: Some(wire::room(room)) })
        };
        api.answer("FindMatch", request, handler).await
    }

    async fn review_match(
        &self,
        request: Request<ReviewMatchRequest>,
    ) -> Answer<ReviewMatchResponse> {
        let api = &*self.api;
        let handler = |call, request: ReviewMatchRequest| async move {
            let viewer = api.viewer(&call, &request.room_code).await?;
            let room =
                api.rooms.look(api.room(&call, &request.room_code, viewer).await?, viewer).await?;
            Ok(ReviewMatchResponse { attempts: review(room.view, &self.reviews).await? })
        };
        api.answer("ReviewMatch", request, handler).await
    }

    async fn list_my_rooms(
        &self,
        request: Request<ListMyRoomsRequest>,
    ) -> Answer<ListMyRoomsResponse> {
        let api = &*self.api;
        let handler = |call, request: ListMyRoomsRequest| async move {
            let player = Some(api.player(&call, NO_ROOM).await?);
            let query =
                Query { player, ..arguments::page(request.page_size, &request.page_token)? };
            let _turn = self.lists.turn().await?;
            let (rooms, next_page_token) = wire::page(api.rooms.list(query, player).await?);
            Ok(ListMyRoomsResponse { rooms, next_page_token })
        };
        api.answer("ListMyRooms", request, handler).await
    }
}
