//! `PlatformService`.

use std::sync::Arc;

use tonic::Request;

use super::{
    Context, PlatformKeys, arguments,
    call::{Answer, Call},
    error::ApiError,
    results::{self, ResultStream},
    token, wire,
};
use crate::{
    actors::RoomError,
    game::{self, Origin, RoomCode, Setup},
    proto::{platform_service_server::PlatformService, *},
    store::{Query, Ticket},
};

pub struct PlatformApi {
    api: Arc<Context>,
    keys: PlatformKeys,
}

impl PlatformApi {
    pub fn new(api: Arc<Context>, keys: PlatformKeys) -> Self {
        Self { api, keys }
    }

    async fn create(&self, request: CreateMatchRequest) -> Result<CreateMatchResponse, ApiError> {
        let Context { rooms, defaults, .. } = &*self.api;
        let external_id = arguments::id("external_id", &request.external_id)?;
        let profiles = arguments::profiles(&request.players)?;
        let rules = arguments::rules(request.rules)?;
        let ticket = Ticket {
            external_id: request.external_id,
            metadata: arguments::metadata(request.metadata)?,
        };

        let players = game::Seat::BOTH.map(|seat| {
            let profile = profiles[seat].clone();
            let key = profile
                .account
                .as_ref()
                .map_or_else(|| token::seat_key(&external_id, seat), token::account_key);
            game::Player { key, profile }
        });
        let setup = Setup { rules, origin: Origin::Platform, ..*defaults };
        let (id, room, first_ticket) = rooms.create_once(&ticket, setup, &players).await?;
        let same_players =
            room.view.players.filled().all(|(seat, seated)| seated.profile == profiles[seat]);
        if !(same_players && room.view.rules == rules && first_ticket == ticket) {
            return Err(ApiError::ExternalIdReused);
        }

        let seats = game::Seat::BOTH.map(|seat| self.access(room.code, seat));
        let passes =
            seats.iter().zip(players).map(|(seat, player)| (token::key(&seat.token), player.key));
        rooms.store()?.add_passes(id, passes.collect()).await.map_err(RoomError::from)?;
        Ok(CreateMatchResponse { room: Some(wire::room(room)), seats: seats.into() })
    }

    fn access(&self, room: RoomCode, seat: game::Seat) -> SeatAccess {
        let token = token::SEAT_PREFIX.to_owned() + &token::mint(&self.api.rooms.world().random);
        let page = self.api.public_url.get().map_or("", String::as_str);
        SeatAccess {
            seat: wire::seat(seat),
            join_url: format!("{page}#room={room}&token={token}"),
            token,
        }
    }
}

#[tonic::async_trait]
impl PlatformService for PlatformApi {
    type ResultsStream = ResultStream;

    async fn create_match(
        &self,
        request: Request<CreateMatchRequest>,
    ) -> Answer<CreateMatchResponse> {
        let handler = |call, request| async move {
            self.keys.admit(&call)?;
            self.create(request).await
        };
        self.api.answer("CreateMatch", request, handler).await
    }

    async fn results(&self, request: Request<ResultsRequest>) -> Answer<ResultStream> {
        let handler = |call: Call, request: ResultsRequest| async move {
            self.keys.admit(&call)?;
            let after = arguments::cursor(&request.after_cursor)?;
            results::stream(self.api.rooms.clone(), after, call.language).await
        };
        self.api.answer("Results", request, handler).await
    }

    async fn list_rooms(&self, request: Request<ListRoomsRequest>) -> Answer<ListRoomsResponse> {
        let handler = |call, request: ListRoomsRequest| async move {
            self.keys.admit(&call)?;
            let stage = arguments::stage(request.phase)?;
            let player = arguments::optional_id("player_id", &request.player_id)?
                .as_ref()
                .map(token::account_key);
            let query =
                Query { player, stage, ..arguments::page(request.page_size, &request.page_token)? };
            let (rooms, next_page_token) = wire::page(self.api.rooms.list(query, None).await?);
            Ok(ListRoomsResponse { rooms, next_page_token })
        };
        self.api.answer("ListRooms", request, handler).await
    }

    async fn abort_match(&self, request: Request<AbortMatchRequest>) -> Answer<AbortMatchResponse> {
        let handler = |call, request: AbortMatchRequest| async move {
            self.keys.admit(&call)?;
            let room = self.api.rooms.abort(arguments::room_code(&request.room_code)?).await?;
            Ok(AbortMatchResponse { room: Some(wire::room(room)) })
        };
        self.api.answer("AbortMatch", request, handler).await
    }
}
