//! `GameService`. Each call checks its token, then its arguments, and only then asks a service,
//! which is the order of precedence among the errors.

use std::sync::Arc;

use tonic::Request;

use super::{
    Callers, Calls, arguments,
    call::{Answer, Call},
    caller::NO_ROOM,
    codes::SentCode,
    error::ApiError,
    events::{self, EventStream},
    wire,
};
use crate::{
    game::{self, Command, Secret},
    proto::{game_service_server::GameService, *},
    service::{Opening, RoomFilter, Services, Stages, Watch},
};

pub struct GameApi {
    pub services: Arc<Services>,
    pub callers: Arc<Callers>,
    pub calls: Calls,
}

#[tonic::async_trait]
impl GameService for GameApi {
    type EventsStream = EventStream;

    async fn create_room(&self, request: Request<CreateRoomRequest>) -> Answer<CreateRoomResponse> {
        let handler = |call: Call, request: CreateRoomRequest| async move {
            let (host, token) = self.callers.newcomer(&call, NO_ROOM).await?;
            let variant = arguments::variant(request.variant, request.rated)?;
            let opening = Opening {
                name: arguments::name("player_name", &request.player_name)?,
                rules: arguments::rules(request.rules, variant)?,
                opponent: arguments::opponent(&request, variant)?,
                request_id: arguments::optional_id("request_id", &request.request_id)?,
            };
            let room = self.services.lobby.create(call.source, host, opening).await?;
            Ok(CreateRoomResponse { token, room: Some(wire::room(room)) })
        };
        self.calls.answer("CreateRoom", request, handler).await
    }

    async fn join_room(&self, request: Request<JoinRoomRequest>) -> Answer<JoinRoomResponse> {
        let handler = |call: Call, request: JoinRoomRequest| async move {
            let (caller, token) = self.callers.newcomer(&call, &request.room_code).await?;
            let code = arguments::room_code(&request.room_code)?;
            let name = arguments::name("player_name", &request.player_name)?;
            let room = self.services.matches.join(call.source, code, &caller, &name).await?;
            Ok(JoinRoomResponse { token, room: Some(wire::room(room)) })
        };
        self.calls.answer("JoinRoom", request, handler).await
    }

    async fn submit_secret(
        &self,
        request: Request<SubmitSecretRequest>,
    ) -> Answer<SubmitSecretResponse> {
        self.calls
            .answer("SubmitSecret", request, |call, request| {
                self.answer_submit_secret(call, request)
            })
            .await
    }

    async fn guess(&self, request: Request<GuessRequest>) -> Answer<GuessResponse> {
        self.calls.answer("Guess", request, |call, request| self.answer_guess(call, request)).await
    }

    async fn events(&self, request: Request<EventsRequest>) -> Answer<EventStream> {
        self.calls
            .answer("Events", request, |call, request| self.answer_events(call, request))
            .await
    }

    async fn get_room(&self, request: Request<GetRoomRequest>) -> Answer<GetRoomResponse> {
        let handler = |call: Call, request: GetRoomRequest| async move {
            let viewer = self.callers.viewer(&call, &request.room_code).await?;
            let code = arguments::room_code(&request.room_code)?;
            let room = self.services.matches.look(call.source, code, viewer).await?;
            Ok(GetRoomResponse { room: Some(wire::room(room)) })
        };
        self.calls.answer("GetRoom", request, handler).await
    }

    async fn resign(&self, request: Request<ResignRequest>) -> Answer<ResignResponse> {
        self.calls
            .answer("Resign", request, |call, request| self.answer_resign(call, request))
            .await
    }

    async fn rematch(&self, request: Request<RematchRequest>) -> Answer<RematchResponse> {
        let handler = |call: Call, request: RematchRequest| async move {
            let player = self.callers.player(&call, &request.room_code).await?;
            let code = arguments::room_code(&request.room_code)?;
            let matches = &self.services.matches;
            let next = if request.decline {
                let room = matches.play(call.source, code, player, Command::DeclineRematch).await?;
                room.view.rematch.room
            } else {
                matches.rematch(call.source, code, player).await?
            };
            Ok(RematchResponse { room_code: next.map(|code| code.to_string()).unwrap_or_default() })
        };
        self.calls.answer("Rematch", request, handler).await
    }

    async fn find_match(&self, request: Request<FindMatchRequest>) -> Answer<FindMatchResponse> {
        let handler = |call: Call, request: FindMatchRequest| async move {
            let (caller, token) = self.callers.newcomer(&call, NO_ROOM).await?;
            let name = arguments::name("player_name", &request.player_name)?;
            let rules = arguments::rules(request.rules, game::Variant::CLASSIC)?;
            let request_id = arguments::optional_id("request_id", &request.request_id)?;
            let quick_match = &self.services.quick_match;
            let room = quick_match.find(call.source, &caller, &name, rules, request_id).await?;
            Ok(FindMatchResponse { token, room: Some(wire::room(room)) })
        };
        self.calls.answer("FindMatch", request, handler).await
    }

    async fn review_match(
        &self,
        request: Request<ReviewMatchRequest>,
    ) -> Answer<ReviewMatchResponse> {
        let handler = |call: Call, request: ReviewMatchRequest| async move {
            let viewer = self.callers.viewer(&call, &request.room_code).await?;
            let code = arguments::room_code(&request.room_code)?;
            let review = self.services.matches.review(call.source, code, viewer).await?;
            Ok(ReviewMatchResponse { attempts: wire::review(&review) })
        };
        self.calls.answer("ReviewMatch", request, handler).await
    }

    async fn list_my_rooms(
        &self,
        request: Request<ListMyRoomsRequest>,
    ) -> Answer<ListMyRoomsResponse> {
        let handler = |call: Call, request: ListMyRoomsRequest| async move {
            let player = self.callers.player(&call, NO_ROOM).await?;
            let page = arguments::page(request.page_size, &request.page_token)?;
            let stages = if request.unfinished { Stages::Unfinished } else { Stages::Any };
            let filter = RoomFilter { stages, ..page };
            let page = self.services.lobby.rooms_of(call.source, player, filter).await?;
            let (rooms, next_page_token) = wire::page(page);
            Ok(ListMyRoomsResponse { rooms, next_page_token })
        };
        self.calls.answer("ListMyRooms", request, handler).await
    }
}

/// The calls that a session can make too.
impl GameApi {
    pub(super) async fn answer_submit_secret(
        &self,
        call: Call,
        request: SubmitSecretRequest,
    ) -> Result<SubmitSecretResponse, ApiError> {
        let player = self.callers.player(&call, &request.room_code).await?;
        let (text, room_code, source) = (&request.secret, &request.room_code, call.source);
        let secret = SentCode { field: "secret", text, room_code, player, source };
        let submit = |room, secret| {
            let command = Command::SubmitSecret(Secret::new(secret));
            self.services.matches.play(source, room, player, command)
        };
        let room = secret.play(&self.services, submit).await?;
        Ok(SubmitSecretResponse { room: Some(wire::room(room)) })
    }

    pub(super) async fn answer_guess(
        &self,
        call: Call,
        request: GuessRequest,
    ) -> Result<GuessResponse, ApiError> {
        let player = self.callers.player(&call, &request.room_code).await?;
        let (text, room_code, source) = (&request.guess, &request.room_code, call.source);
        let guess = SentCode { field: "guess", text, room_code, player, source };
        let turn = (request.turn > 0).then_some(request.turn);
        let play = |room, guess| self.services.matches.guess(source, room, player, guess, turn);
        let attempt = guess.play(&self.services, play).await?;
        Ok(GuessResponse { attempt: Some(wire::attempt(attempt)) })
    }

    pub(super) async fn answer_resign(
        &self,
        call: Call,
        request: ResignRequest,
    ) -> Result<ResignResponse, ApiError> {
        let player = self.callers.player(&call, &request.room_code).await?;
        let code = arguments::room_code(&request.room_code)?;
        let room = self.services.matches.play(call.source, code, player, Command::Resign).await?;
        Ok(ResignResponse { room: Some(wire::room(room)) })
    }

    pub(super) async fn answer_events(
        &self,
        call: Call,
        request: EventsRequest,
    ) -> Result<EventStream, ApiError> {
        let viewer = self.callers.viewer(&call, &request.room_code).await?;
        let code = arguments::room_code(&request.room_code)?;
        let watch = Watch {
            viewer,
            after: request.after_seq,
            history: arguments::history(&request.history),
            await_rematch: request.await_rematch,
        };
        let subscription = self.services.matches.watch(call.source, code, watch).await?;
        let clock = self.services.clock.clone();
        Ok(events::stream(subscription, clock, call.language, call.first_heartbeat))
    }
}
