//! A SQLite file of old matches, and copies of it that have a page zeroed.

use std::fs;

use futures_util::future::join_all;
use picafija::proto::*;
use rusqlite::Connection;

use crate::{
    TestServer,
    platform::*,
    results::*,
    support::{storage::Storage, *},
};

/// The smallest page that SQLite has, so that few matches give every table and index several.
const PAGE_BYTES: usize = 512;
/// Old matches of each kind: a platform's, and a guest's with a request id.
const EACH_KIND: usize = 80;
pub const OLD_MATCHES: usize = 2 * EACH_KIND;

pub struct Archive {
    storage: Storage,
    /// The old matches, in the order that they ended.
    pub results: Vec<MatchResult>,
    /// The guests, each in the room that they opened.
    pub guests: Vec<Caller>,
    /// The player to move in a match that is still going.
    pub mover: Caller,
}

/// Which of a table's or an index's pages is zeroed.
#[derive(Clone, Copy, Debug)]
pub enum Place {
    First,
    Middle,
}

/// What each guest sent to open their room.
pub fn guests_request() -> CreateRoomRequest {
    CreateRoomRequest { request_id: "old".into(), ..Default::default() }
}

/// The platform's old matches, as it asked for them.
pub fn platforms_requests() -> impl Iterator<Item = CreateMatchRequest> {
    (0..EACH_KIND).map(|number| between(&format!("old-{number}"), ["ana", ""]))
}

impl Archive {
    pub async fn new() -> Self {
        let server = TestServer::on(with_key(), Storage::sqlite()).await;
        let (backend, newcomer) = (Backend::of(&server), Caller::new(&server.url));
        let end_one_of_each = async |request: CreateMatchRequest| {
            // Each repeat stores two more tokens, so that one page has only a small share of them.
            for _ in 0..2 {
                backend.create(request.clone()).await.unwrap();
            }
            let [ana, _] = backend.seats(request).await;
            ana.resign().await.unwrap();
            let mut guest = newcomer.clone();
            guest.create_with(guests_request()).await.unwrap();
            guest.resign().await.unwrap();
            guest
        };
        let guests = join_all(platforms_requests().map(end_one_of_each)).await;
        let results = take(&mut results(&server, "").await.unwrap(), OLD_MATCHES).await;
        let (mover, _) = started_match(&server.url, turn_clock(3600)).await;

        let storage = server.stop().await;
        let shrink =
            format!("PRAGMA journal_mode = DELETE; PRAGMA page_size = {PAGE_BYTES}; VACUUM");
        storage.execute(&shrink).await;
        Self { storage, results, guests, mover }
    }

    /// A copy in which one page of rows of a table or an index is all zeros.
    pub fn with_zeroed_page(&self, table_or_index: &str, place: Place) -> Storage {
        let file = Connection::open(self.storage.location()).unwrap();
        let sql = "SELECT pageno FROM dbstat WHERE name = ?1 AND pagetype = 'leaf' ORDER BY path";
        let mut query = file.prepare(sql).unwrap();
        let pages = query.query_map([table_or_index], |row| row.get(0)).unwrap();
        let pages: Vec<u32> = pages.map(Result::unwrap).collect();
        assert!(pages.len() >= 3, "{table_or_index} has too few pages");
        let page = match place {
            Place::First => pages[0],
            Place::Middle => pages[pages.len() / 2],
        };

        let mut bytes = fs::read(self.storage.location()).unwrap();
        bytes[(page as usize - 1) * PAGE_BYTES..][..PAGE_BYTES].fill(0);
        let copy = Storage::sqlite();
        fs::write(copy.location(), bytes).unwrap();
        copy
    }
}
