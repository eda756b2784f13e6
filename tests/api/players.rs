//! What spans matches. On PostgreSQL each test has two nodes, and its players are on different ones.

mod bans;
mod challenges;
mod erasure;
mod inbox;
mod profiles;
mod puzzles;
mod ratings;
mod seeks;
mod tokens;
mod tournaments;
mod variants;

use picafija::{ServerBuilder, proto::*};

use crate::{
    TestServer,
    platform::*,
    support::{storage::Storage, *},
};

/// One server on SQLite, or two nodes on PostgreSQL.
struct Site {
    server: TestServer,
    _other_node: Option<TestServer>,
    /// A caller with no token, on the first node.
    here: Caller,
    /// The same, on the last node.
    there: Caller,
    /// A caller with the platform key, on the first node.
    admin: Caller,
}

impl Site {
    async fn start() -> Self {
        Self::with(with_key).await
    }

    async fn with(builder: impl Fn() -> ServerBuilder) -> Self {
        let server = TestServer::with(builder().rate_limit(0)).await;
        let other_node = match &server.storage {
            Storage::Sqlite(_) => None,
            Storage::Postgres(url) => {
                Some(TestServer::on(builder().rate_limit(0), Storage::Postgres(url.clone())).await)
            }
        };
        let here = Caller::new(&server.url);
        let there = Caller::new(&other_node.as_ref().unwrap_or(&server).url);
        Self { admin: here.with_token(KEY), server, _other_node: other_node, here, there }
    }

    /// Two guests with names: Ana here, and Beto there.
    async fn ana_and_beto(&self) -> (Caller, Caller) {
        (self.here.guest("Ana").await, self.there.guest("Beto").await)
    }

    fn backend(&self) -> Backend {
        Backend::of(&self.server)
    }
}

/// The two in a new private room, with their secrets in and `host` to move.
async fn start_between(host: &Caller, guest: &Caller) -> (Caller, Caller) {
    let mut host = host.clone();
    host.create("", Rules::default()).await.unwrap();
    let mut guest = guest.in_room(&host.room);
    guest.join("").await.unwrap();
    host.secret(ANAS_SECRET).await.unwrap();
    guest.secret(BETOS_SECRET).await.unwrap();
    (host, guest)
}

/// The two in the room where their seeks have met. `first` has seat one.
async fn meet(first: &Caller, second: &Caller, rated: bool) -> (Caller, Caller) {
    let request = SeekRequest { rated, ..Default::default() };
    let mut firsts = first.seek(request.clone()).await.unwrap();
    let mut seconds = second.seek(request).await.unwrap();
    let (one, two) = (firsts.room().await.unwrap(), seconds.room().await.unwrap());
    assert_eq!(one.code, two.code);
    (first.in_room(&one.code), second.in_room(&two.code))
}

/// A profile, once its record has `matches` in all.
async fn counted(player: &Caller, matches: u32) -> Profile {
    let total = |profile: Profile| profile.wins + profile.losses + profile.draws;
    until(async || total(player.profile().await.unwrap()) >= matches).await;
    let profile = player.profile().await.unwrap();
    assert_eq!(total(profile.clone()), matches);
    profile
}

fn names(room: &Room) -> Vec<&str> {
    room.players.iter().map(|player| &*player.name).collect()
}

fn ending(room: &Room) -> (Seat, EndReason) {
    let outcome = room.outcome.as_ref().unwrap();
    (outcome.winner(), outcome.reason())
}
