//! `AdminService`. Each call checks the platform key, and then its arguments.

use std::sync::Arc;

use tonic::Request;

use super::{Calls, PlatformKeys, arguments, call::Answer, status, wire};
use crate::{
    proto::{admin_service_server::AdminService, *},
    service::Services,
};

pub struct AdminApi {
    pub services: Arc<Services>,
    pub keys: PlatformKeys,
    pub calls: Calls,
    /// Where the matches are kept, in words.
    pub database: String,
}

#[tonic::async_trait]
impl AdminService for AdminApi {
    async fn create_player(
        &self,
        request: Request<CreatePlayerRequest>,
    ) -> Answer<CreatePlayerResponse> {
        let handler = |call, request: CreatePlayerRequest| async move {
            self.keys.admit(&call)?;
            let account = arguments::id("id", &request.id)?;
            let name = arguments::name("name", &request.name)?;
            let credentials = &self.services.credentials;
            let (token, profile) = credentials.create_player(account, name, request.bot).await?;
            Ok(CreatePlayerResponse { token, profile: Some(wire::profile(profile)) })
        };
        self.calls.answer("CreatePlayer", request, handler).await
    }

    async fn ban_player(&self, request: Request<BanPlayerRequest>) -> Answer<BanPlayerResponse> {
        let handler = |call, request: BanPlayerRequest| async move {
            self.keys.admit(&call)?;
            let id = arguments::profile_id("profile_id", &request.profile_id)?;
            let profile = match request.lift {
                true => self.services.moderation.lift_ban(id).await?,
                false => self.services.moderation.ban(id).await?,
            };
            Ok(BanPlayerResponse { profile: Some(wire::profile(profile)) })
        };
        self.calls.answer("BanPlayer", request, handler).await
    }

    async fn erase_player(
        &self,
        request: Request<ErasePlayerRequest>,
    ) -> Answer<ErasePlayerResponse> {
        let handler = |call, request: ErasePlayerRequest| async move {
            self.keys.admit(&call)?;
            let id = arguments::profile_id("profile_id", &request.profile_id)?;
            self.services.moderation.erase(id).await?;
            Ok(ErasePlayerResponse {})
        };
        self.calls.answer("ErasePlayer", request, handler).await
    }

    async fn find_players(
        &self,
        request: Request<FindPlayersRequest>,
    ) -> Answer<FindPlayersResponse> {
        let handler = |call, request: FindPlayersRequest| async move {
            self.keys.admit(&call)?;
            let query = arguments::id("query", request.query.trim())?;
            let found = self.services.profiles.find(query).await?;
            Ok(FindPlayersResponse { profiles: found.into_iter().map(wire::profile).collect() })
        };
        self.calls.answer("FindPlayers", request, handler).await
    }

    async fn list_results(
        &self,
        request: Request<ListResultsRequest>,
    ) -> Answer<ListResultsResponse> {
        let handler = |call, request: ListResultsRequest| async move {
            self.keys.admit(&call)?;
            let cursor = arguments::cursor(&request.after_cursor)?;
            let page =
                self.services.results.page(cursor, arguments::page_size(request.page_size)).await?;
            Ok(ListResultsResponse { results: page.into_iter().map(wire::result).collect() })
        };
        self.calls.answer("ListResults", request, handler).await
    }

    async fn get_status(&self, request: Request<GetStatusRequest>) -> Answer<GetStatusResponse> {
        let handler = |call, _| async move {
            self.keys.admit(&call)?;
            let overview = &self.services.overview;
            let activity = overview.activity().await;
            let now = self.services.clock.now();
            let seconds = self.calls.metrics.recent_guesses.lock().before(now);
            let storage =
                StorageStatus { description: self.database.clone(), up: overview.can_take_moves() };
            Ok(GetStatusResponse {
                version: env!("CARGO_PKG_VERSION").into(),
                now: Some(wire::timestamp(now)),
                storage: Some(storage),
                guess_seconds: seconds.into_iter().map(status::guess_second).collect(),
                ..activity.map(status::of_activity).unwrap_or_default()
            })
        };
        self.calls.answer("GetStatus", request, handler).await
    }
}
