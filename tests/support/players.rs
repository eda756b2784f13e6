//! The calls of `PlayerService` and `AdminService`, one line each.

use picafija::proto::{
    admin_service_client::AdminServiceClient, player_service_client::PlayerServiceClient, *,
};
use tonic::{Status, Streaming, transport::Channel};

use super::{Caller, soon};

impl Caller {
    pub fn players(&self) -> PlayerServiceClient<Channel> {
        PlayerServiceClient::new(self.channel.clone())
    }

    fn admin(&self) -> AdminServiceClient<Channel> {
        AdminServiceClient::new(self.channel.clone())
    }

    /// A new guest on this connection, whose profile has a name.
    pub async fn guest(&self, name: &str) -> Self {
        let mut guest = Self::on(self.channel.clone());
        let request = UpdateProfileRequest { name: Some(name.into()), ..Default::default() };
        guest.update_profile(request).await.unwrap();
        guest
    }

    pub async fn update_profile(
        &mut self,
        request: UpdateProfileRequest,
    ) -> Result<Profile, Status> {
        let updated = self.players().update_profile(self.request(request)).await?.into_inner();
        *self = self.with_token(&updated.token);
        Ok(updated.profile.unwrap())
    }

    pub async fn profile(&self) -> Result<Profile, Status> {
        self.profile_of("").await
    }

    pub async fn profile_id(&self) -> String {
        self.profile().await.unwrap().profile_id
    }

    pub async fn profile_of(&self, profile_id: &str) -> Result<Profile, Status> {
        let request = self.request(GetProfileRequest { profile_id: profile_id.into() });
        Ok(self.players().get_profile(request).await?.into_inner().profile.unwrap())
    }

    /// The same player, with a token that has just been minted.
    pub async fn second_device(&self) -> Result<Self, Status> {
        let created = self.players().create_token(self.request(CreateTokenRequest {})).await?;
        Ok(self.with_token(&created.into_inner().token))
    }

    pub async fn revoke_tokens(&self) -> Result<(), Status> {
        self.players().revoke_tokens(self.request(RevokeTokensRequest {})).await.map(drop)
    }

    pub async fn delete_profile(&self) -> Result<(), Status> {
        self.players().delete_profile(self.request(DeleteProfileRequest {})).await.map(drop)
    }

    pub async fn challenge(&mut self, profile_id: &str) -> Result<Room, Status> {
        let opponent = profile_id.into();
        self.create_with(CreateRoomRequest { opponent, ..Default::default() }).await
    }

    pub async fn leaderboard(
        &self,
        request: GetLeaderboardRequest,
    ) -> Result<GetLeaderboardResponse, Status> {
        Ok(self.players().get_leaderboard(self.request(request)).await?.into_inner())
    }

    /// An open inbox, and the rooms of its snapshot.
    pub async fn inbox(&self) -> Result<(Inbox, Vec<Room>), Status> {
        let mut stream = self.players().inbox(self.request(InboxRequest {})).await?.into_inner();
        match soon(stream.message()).await?.unwrap().kind.unwrap() {
            inbox_response::Kind::Snapshot(snapshot) => Ok((Inbox(stream), snapshot.rooms)),
            other => panic!("an inbox began with {other:?}"),
        }
    }

    /// A seek that has had its first message, and so is in the queue.
    pub async fn seek(&self, request: SeekRequest) -> Result<Search, Status> {
        let mut search = Search(self.players().seek(self.request(request)).await?.into_inner());
        let first = search.next().await?;
        assert!(matches!(first, seek_response::Kind::Waiting(_)), "a seek began with {first:?}");
        Ok(search)
    }

    /// Called with the platform key. It gives the player of that account.
    pub async fn create_player(&self, id: &str, name: &str, bot: bool) -> Result<Self, Status> {
        let request = self.request(CreatePlayerRequest { id: id.into(), name: name.into(), bot });
        Ok(self.with_token(&self.admin().create_player(request).await?.into_inner().token))
    }

    pub async fn ban(&self, profile_id: &str) -> Result<Profile, Status> {
        self.send_ban(BanPlayerRequest { profile_id: profile_id.into(), lift: false }).await
    }

    pub async fn lift_ban(&self, profile_id: &str) -> Result<Profile, Status> {
        self.send_ban(BanPlayerRequest { profile_id: profile_id.into(), lift: true }).await
    }

    async fn send_ban(&self, request: BanPlayerRequest) -> Result<Profile, Status> {
        Ok(self.admin().ban_player(self.request(request)).await?.into_inner().profile.unwrap())
    }

    pub async fn erase(&self, profile_id: &str) -> Result<(), Status> {
        let request = self.request(ErasePlayerRequest { profile_id: profile_id.into() });
        self.admin().erase_player(request).await.map(drop)
    }
}

#[derive(Debug)]
pub struct Inbox(Streaming<InboxResponse>);

impl Inbox {
    /// The next room that it sends.
    pub async fn room(&mut self) -> Result<Room, Status> {
        soon(async {
            loop {
                let message = self.0.message().await?.expect("an inbox never ends with OK");
                if let Some(inbox_response::Kind::Room(room)) = message.kind {
                    return Ok(room);
                }
            }
        })
        .await
    }

    /// Reads on until a room is as wanted.
    pub async fn room_where(&mut self, is_wanted: impl Fn(&Room) -> bool) -> Room {
        loop {
            let room = self.room().await.unwrap();
            if is_wanted(&room) {
                return room;
            }
        }
    }

    /// Reads on until it fails.
    pub async fn end(mut self) -> Result<(), Status> {
        loop {
            self.room().await?;
        }
    }
}

#[derive(Debug)]
pub struct Search(pub Streaming<SeekResponse>);

impl Search {
    async fn next(&mut self) -> Result<seek_response::Kind, Status> {
        Ok(soon(self.0.message()).await?.expect("a seek ends only after its room").kind.unwrap())
    }

    /// Reads on until it says that `count` seeks are open. It must not get a room meanwhile.
    pub async fn until_seekers(&mut self, count: u32) {
        soon(async {
            loop {
                match self.next().await.unwrap() {
                    seek_response::Kind::Waiting(waiting) if waiting.seekers == count => return,
                    seek_response::Kind::Room(room) => panic!("it was paired: {room:?}"),
                    _ => {}
                }
            }
        })
        .await;
    }

    /// Reads on until its room.
    pub async fn room(&mut self) -> Result<Room, Status> {
        soon(async {
            loop {
                if let seek_response::Kind::Room(room) = self.next().await? {
                    return Ok(room);
                }
            }
        })
        .await
    }
}
