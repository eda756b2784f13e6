//! What spans a player's matches: their profile and tokens, their inbox, seeks and leaderboards.

use tonic::transport::Channel;

use super::{
    Client, InboxUpdate, Result, Resuming, Seek,
    game::call,
    link::{Link, present},
    resume::Resumable,
    retry::Repeat,
};
use crate::proto::{player_service_client::PlayerServiceClient, *};

pub(super) fn service(link: &Link) -> PlayerServiceClient<Channel> {
    PlayerServiceClient::with_origin(link.channel.clone(), link.origin.clone())
}

impl Client {
    /// Reads a profile. An empty `profile_id` means one's own.
    pub async fn get_profile(&self, profile_id: &str) -> Result<Profile> {
        let request = GetProfileRequest { profile_id: profile_id.into() };
        present(call!(self.get_profile(request), Repeat::Safe).profile)
    }

    /// Changes the fields that are set, in one's own profile.
    pub async fn update_profile(&self, request: UpdateProfileRequest) -> Result<Profile> {
        let updated = call!(self.update_profile(request), self.repeat_of_minting());
        self.keep_minted(updated.token);
        present(updated.profile)
    }

    /// Mints another token for this guest, as for a second device. The client keeps its own. It is
    /// not retried after an outage, since each try mints one more.
    pub async fn create_token(&self) -> Result<String> {
        Ok(call!(self.create_token(CreateTokenRequest {}), Repeat::Unsafe).token)
    }

    /// Revokes each of this guest's tokens but the client's own.
    pub async fn revoke_tokens(&self) -> Result<()> {
        call!(self.revoke_tokens(RevokeTokensRequest {}), Repeat::Safe);
        Ok(())
    }

    /// Erases this player, for good. It is not retried after an outage, since the token may by then
    /// stand for a new player.
    pub async fn delete_profile(&self) -> Result<()> {
        call!(self.delete_profile(DeleteProfileRequest {}), Repeat::Unsafe);
        Ok(())
    }

    /// A page of the people's or the bots' leaderboard, best first.
    pub async fn get_leaderboard(
        &self,
        request: GetLeaderboardRequest,
    ) -> Result<GetLeaderboardResponse> {
        Ok(call!(self.get_leaderboard(request), Repeat::Safe))
    }

    /// Follows all of one's rooms and challenges, through any break. It never ends by itself.
    pub fn inbox(&self) -> Resuming<InboxUpdate> {
        InboxRequest {}.follow(self.0.clone())
    }

    /// Starts to look for an opponent. Dropping the [`Seek`] ends the search.
    ///
    /// It is not retried after an outage, since a match may have been made at that very moment.
    /// Look at [`Client::inbox`] before you seek again.
    pub async fn seek(&self, request: SeekRequest) -> Result<Seek> {
        let seeking = self.0.call(Repeat::Unsafe, request, |request| self.0.subscribe(request));
        Ok(Seek::new(seeking.await?))
    }
}
