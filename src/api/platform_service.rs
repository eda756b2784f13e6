//! `PlatformService`. Each call checks the platform key, and then its arguments.

use std::sync::{Arc, OnceLock};

use tonic::Request;

use super::{
    Calls, PlatformKeys, arguments,
    call::{Answer, Call},
    error::{ApiError, Problem},
    results::{self, ResultStream},
    wire,
};
use crate::{
    game::{self, RoomCode},
    proto::{platform_service_server::PlatformService, *},
    service::{MatchOrder, RoomFilter, Services},
};

pub struct PlatformApi {
    pub services: Arc<Services>,
    pub keys: PlatformKeys,
    pub calls: Calls,
    /// Where players find the page. It ends with a slash.
    pub public_url: OnceLock<String>,
}

impl PlatformApi {
    fn seat_access(&self, room: RoomCode, seat: game::Seat, token: &str) -> SeatAccess {
        let page = self.public_url.get().map_or("", String::as_str);
        let join_url = format!("{page}#room={room}&token={token}");
        SeatAccess { seat: wire::seat(seat), token: token.into(), join_url }
    }
}

#[tonic::async_trait]
impl PlatformService for PlatformApi {
    type ResultsStream = ResultStream;

    async fn create_match(
        &self,
        request: Request<CreateMatchRequest>,
    ) -> Answer<CreateMatchResponse> {
        let handler = |call, request: CreateMatchRequest| async move {
            self.keys.admit(&call)?;
            let variant = arguments::variant(request.variant, request.rated)?;
            let order = MatchOrder {
                external_id: arguments::id("external_id", &request.external_id)?,
                players: arguments::players(&request.players, request.rated)?,
                rated: request.rated,
                rules: arguments::rules(request.rules, variant)?,
                metadata: arguments::metadata(request.metadata)?,
            };
            let seated = self.services.platform.create_match(order).await?;
            let access = |seat| self.seat_access(seated.room.code, seat, &seated.tokens[seat]);
            let seats = game::Seat::BOTH.map(access).into();
            Ok(CreateMatchResponse { room: Some(wire::room(seated.room)), seats })
        };
        self.calls.answer("CreateMatch", request, handler).await
    }

    async fn results(&self, request: Request<ResultsRequest>) -> Answer<ResultStream> {
        let handler = |call: Call, request: ResultsRequest| async move {
            let admission = self.keys.admit(&call)?;
            let cursor = arguments::cursor(&request.after_cursor)?;
            let reader = self.services.results.after(cursor).await?;
            Ok(results::stream(reader, admission, self.services.clock.clone(), &call))
        };
        self.calls.answer("Results", request, handler).await
    }

    async fn list_rooms(&self, request: Request<ListRoomsRequest>) -> Answer<ListRoomsResponse> {
        let handler = |call, request: ListRoomsRequest| async move {
            self.keys.admit(&call)?;
            let stages = arguments::stages(request.phase)?;
            let account = arguments::optional_id("player_id", &request.player_id)?;
            let profile = match (&account, request.profile_id.as_str()) {
                (_, "") => None,
                (None, id) => Some(arguments::profile_id("profile_id", id)?),
                (Some(_), _) => {
                    return Err(ApiError::Field("profile_id", Problem::TwoPlayerFilters));
                }
            };
            let page = arguments::page(request.page_size, &request.page_token)?;
            let page = self
                .services
                .platform
                .list(account, profile, RoomFilter { stages, ..page })
                .await?;
            let (rooms, next_page_token) = wire::page(page);
            Ok(ListRoomsResponse { rooms, next_page_token })
        };
        self.calls.answer("ListRooms", request, handler).await
    }

    async fn abort_match(&self, request: Request<AbortMatchRequest>) -> Answer<AbortMatchResponse> {
        let handler = |call, request: AbortMatchRequest| async move {
            self.keys.admit(&call)?;
            let code = arguments::room_code(&request.room_code)?;
            let room = self.services.platform.abort(code).await?;
            Ok(AbortMatchResponse { room: Some(wire::ended_room(room)) })
        };
        self.calls.answer("AbortMatch", request, handler).await
    }
}
