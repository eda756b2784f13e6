//! `PlayerService`. Each call checks its token, then its arguments, and only then asks a service.

use std::sync::Arc;

use tonic::Request;

use super::{
    Callers, Calls, arguments,
    call::{Answer, Call},
    caller::NO_ROOM,
    error::ApiError,
    inbox::{self, InboxStream},
    seek::{self, SeekStream},
    wire,
};
use crate::{
    proto::{player_service_server::PlayerService, *},
    service::{ProfileUpdate, Services},
};

pub struct PlayerApi {
    pub services: Arc<Services>,
    pub callers: Arc<Callers>,
    pub calls: Calls,
}

#[tonic::async_trait]
impl PlayerService for PlayerApi {
    type InboxStream = InboxStream;
    type SeekStream = SeekStream;

    async fn get_profile(&self, request: Request<GetProfileRequest>) -> Answer<GetProfileResponse> {
        let handler = |call: Call, request: GetProfileRequest| async move {
            let profiles = &self.services.profiles;
            let profile = if request.profile_id.is_empty() {
                profiles.own(call.source, &self.callers.oneself(&call).await?).await?
            } else {
                self.callers.viewer(&call, NO_ROOM).await?;
                profiles.by_id(arguments::profile_id("profile_id", &request.profile_id)?).await?
            };
            Ok(GetProfileResponse { profile: Some(wire::profile(profile)) })
        };
        self.calls.answer("GetProfile", request, handler).await
    }

    async fn update_profile(
        &self,
        request: Request<UpdateProfileRequest>,
    ) -> Answer<UpdateProfileResponse> {
        let handler = |call: Call, request: UpdateProfileRequest| async move {
            let (caller, token) = self.callers.newcomer(&call, NO_ROOM).await?;
            let update = ProfileUpdate {
                name: request.name.map(|name| arguments::name("name", &name)).transpose()?,
                is_bot: request.bot,
                takes_challenges: request.takes_challenges,
            };
            let profile = self.services.profiles.update(call.source, &caller, update).await?;
            Ok(UpdateProfileResponse { token, profile: Some(wire::profile(profile)) })
        };
        self.calls.answer("UpdateProfile", request, handler).await
    }

    async fn create_token(
        &self,
        request: Request<CreateTokenRequest>,
    ) -> Answer<CreateTokenResponse> {
        let handler = |call: Call, _| async move {
            let caller = self.callers.oneself(&call).await?;
            let token = self.services.credentials.create_token(call.source, &caller).await?;
            Ok(CreateTokenResponse { token })
        };
        self.calls.answer("CreateToken", request, handler).await
    }

    async fn revoke_tokens(
        &self,
        request: Request<RevokeTokensRequest>,
    ) -> Answer<RevokeTokensResponse> {
        let handler = |call: Call, _| async move {
            let caller = self.callers.oneself(&call).await?;
            self.services.credentials.revoke_others(call.source, &caller).await?;
            Ok(RevokeTokensResponse {})
        };
        self.calls.answer("RevokeTokens", request, handler).await
    }

    async fn delete_profile(
        &self,
        request: Request<DeleteProfileRequest>,
    ) -> Answer<DeleteProfileResponse> {
        let handler = |call: Call, _| async move {
            let caller = self.callers.oneself(&call).await?;
            self.services.moderation.erase_self(call.source, caller.key).await?;
            Ok(DeleteProfileResponse {})
        };
        self.calls.answer("DeleteProfile", request, handler).await
    }

    async fn inbox(&self, request: Request<InboxRequest>) -> Answer<InboxStream> {
        self.calls.answer("Inbox", request, |call, request| self.answer_inbox(call, request)).await
    }

    async fn seek(&self, request: Request<SeekRequest>) -> Answer<SeekStream> {
        self.calls.answer("Seek", request, |call, request| self.answer_seek(call, request)).await
    }

    async fn get_leaderboard(
        &self,
        request: Request<GetLeaderboardRequest>,
    ) -> Answer<GetLeaderboardResponse> {
        let handler = |call: Call, request: GetLeaderboardRequest| async move {
            self.callers.viewer(&call, NO_ROOM).await?;
            let after = arguments::board_place(&request.page_token, request.bots)?;
            let size = arguments::page_size(request.page_size);
            let page = self.services.profiles.leaderboard(call.source, request.bots, after, size);
            let (profiles, next_page_token) = wire::leaderboard_page(page.await?);
            Ok(GetLeaderboardResponse { profiles, next_page_token })
        };
        self.calls.answer("GetLeaderboard", request, handler).await
    }
}

/// The calls that a session can make too.
impl PlayerApi {
    pub(super) async fn answer_inbox(
        &self,
        call: Call,
        _: InboxRequest,
    ) -> Result<InboxStream, ApiError> {
        let caller = self.callers.oneself(&call).await?;
        let (inbox, first) = self.services.profiles.inbox(call.source, &caller).await?;
        let subscriber = self.callers.subscriber(&call, caller.key);
        Ok(inbox::stream(inbox, first, subscriber, self.services.clock.clone(), &call))
    }

    pub(super) async fn answer_seek(
        &self,
        call: Call,
        request: SeekRequest,
    ) -> Result<SeekStream, ApiError> {
        let caller = self.callers.oneself(&call).await?;
        let name = arguments::name("player_name", &request.player_name)?;
        let variant = arguments::variant(request.variant, request.rated)?;
        let rules = arguments::rules(request.rules, variant)?;
        let quick_match = &self.services.quick_match;
        let seeking = quick_match.seek(call.source, &caller, &name, rules, request.rated).await?;
        let subscriber = self.callers.subscriber(&call, caller.key);
        Ok(seek::stream(seeking, subscriber, self.services.clock.clone(), &call))
    }
}
