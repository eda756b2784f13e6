//! What the server's key can do about players.

use tonic::transport::Channel;

use super::{
    Platform, Result,
    game::call,
    link::{Link, present},
    retry::Repeat,
};
use crate::proto::{admin_service_client::AdminServiceClient, *};

fn service(link: &Link) -> AdminServiceClient<Channel> {
    AdminServiceClient::with_origin(link.channel.clone(), link.origin.clone())
}

impl Platform {
    /// Gives an account a profile and a token. It is not retried after an outage, since each try
    /// mints a token, and a player's newest tokens push out their oldest.
    pub async fn create_player(
        &self,
        request: CreatePlayerRequest,
    ) -> Result<CreatePlayerResponse> {
        Ok(call!(self.create_player(request), Repeat::Unsafe))
    }

    /// Resigns a player's matches, and keeps them from any seat.
    pub async fn ban_player(&self, profile_id: &str) -> Result<Profile> {
        let request = BanPlayerRequest { profile_id: profile_id.into(), lift: false };
        present(call!(self.ban_player(request), Repeat::Safe).profile)
    }

    /// Ends a player's ban.
    pub async fn lift_ban(&self, profile_id: &str) -> Result<Profile> {
        let request = BanPlayerRequest { profile_id: profile_id.into(), lift: true };
        present(call!(self.ban_player(request), Repeat::Safe).profile)
    }

    /// Deletes a player's profile, and takes them out of every room and result, for good.
    pub async fn erase_player(&self, profile_id: &str) -> Result<()> {
        let request = ErasePlayerRequest { profile_id: profile_id.into() };
        call!(self.erase_player(request), Repeat::Safe);
        Ok(())
    }
}
