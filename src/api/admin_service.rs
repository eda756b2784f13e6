//! `AdminService`. Each call checks the platform key, and then its arguments.

use std::sync::Arc;

use tonic::Request;

use super::{Calls, PlatformKeys, arguments, call::Answer, wire};
use crate::{
    proto::{admin_service_server::AdminService, *},
    service::Services,
};

pub struct AdminApi {
    pub services: Arc<Services>,
    pub keys: PlatformKeys,
    pub calls: Calls,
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
}
