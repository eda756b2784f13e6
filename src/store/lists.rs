//! Listing rooms, newest first.

use futures_util::future::join_all;

use super::{
    Result, RoomId, Store, StoreError, StoredRoom,
    engine::{Lane, Value},
};
use crate::game::{PlayerKey, RoomCode, Stage};

/// Which rooms a page should hold.
#[derive(Clone, Copy, Debug)]
pub struct RoomFilter {
    /// Only rooms where this player has a seat.
    pub player: Option<PlayerKey>,
    pub stages: Stages,
    /// Where the last page ended.
    pub before: Option<RoomId>,
    pub size: u32,
}

/// How far the rooms on a page have come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stages {
    Any,
    Only(Stage),
    /// Any but ended. A player's rooms then include the challenges to them.
    Unfinished,
}

/// One page of a list.
#[derive(Debug)]
pub struct Page<Room> {
    pub rooms: Vec<Room>,
    /// What the next page comes before, if there is one.
    pub next: Option<RoomId>,
}

impl Store {
    /// A page of rooms. A damaged room is logged and left out.
    pub async fn list(&self, filter: RoomFilter) -> Result<Page<StoredRoom>> {
        let mut ids = self.ids_for_page(filter).await?;
        let has_more = ids.len() > filter.size as usize;
        ids.truncate(filter.size as usize);
        let next = ids.last().copied().filter(|_| has_more);

        let mut rooms = Vec::new();
        let read = async |id| self.unless_damaged(id, self.room_by_id(id).await).await;
        for room in join_all(ids.into_iter().map(read)).await {
            rooms.extend(room?.filter(|room| filter.admits(room)));
        }
        Ok(Page { rooms, next })
    }

    /// The codes of a player's newest `count` unfinished rooms and challenges, newest first.
    pub async fn unfinished_rooms(&self, player: PlayerKey, count: u32) -> Result<Vec<RoomCode>> {
        let sql = "SELECT code FROM picafija.unfinished CROSS JOIN picafija.rooms
                   WHERE id = room AND player = $1 ORDER BY room DESC LIMIT $2";
        let rows = self.read(Lane::Bulk, sql, vec![player.into(), count.into()]).await?;
        rows.iter().map(|row| row.get(0)).collect()
    }

    /// What a read found of a room, with damage logged and taken for nothing found. The log has the
    /// room's code, or its id if even the code cannot be read.
    pub async fn unless_damaged<T>(
        &self,
        id: RoomId,
        read: Result<Option<T>>,
    ) -> Result<Option<T>> {
        let Err(error @ StoreError::Damaged(_)) = read else { return read };
        match self.code_of(id).await {
            Ok(Some(code)) => tracing::error!(room = %code, "{error}"),
            _ => tracing::error!(room_id = id.0, "{error}"),
        }
        Ok(None)
    }

    /// The ids on a page, and one more if there is one. Each filter has a query for its own index.
    async fn ids_for_page(&self, filter: RoomFilter) -> Result<Vec<RoomId>> {
        let before = Value::from(filter.before.unwrap_or(RoomId(i64::MAX)));
        let mut arguments = vec![before, (i64::from(filter.size) + 1).into()];
        arguments.extend(filter.player.map(Value::from));
        if let Stages::Only(stage) = filter.stages {
            arguments.push(stage.into());
        }
        let sql = match (filter.player, filter.stages) {
            (None, Stages::Any | Stages::Unfinished) => {
                "SELECT id FROM picafija.rooms WHERE id < $1 ORDER BY id DESC LIMIT $2"
            }
            (Some(_), Stages::Unfinished) => {
                "SELECT room FROM picafija.unfinished WHERE player = $3 AND room < $1
                 ORDER BY room DESC LIMIT $2"
            }
            (None, Stages::Only(_)) => {
                "SELECT id FROM picafija.rooms WHERE phase = $3 AND id < $1
                 ORDER BY id DESC LIMIT $2"
            }
            (Some(_), Stages::Any) => {
                "SELECT room FROM picafija.seats WHERE player = $3 AND room < $1
                 ORDER BY room DESC LIMIT $2"
            }
            (Some(_), Stages::Only(_)) => {
                "SELECT room FROM picafija.seats CROSS JOIN picafija.rooms
                 WHERE id = room AND player = $3 AND phase = $4 AND room < $1
                 ORDER BY room DESC LIMIT $2"
            }
        };
        let rows = match self.read(Lane::Bulk, sql, arguments.clone()).await {
            // Every readable room has a head too, so a damaged page of rooms can be stepped over.
            Err(StoreError::Damaged(_))
                if filter.player.is_none() && filter.stages == Stages::Any =>
            {
                let sql = "SELECT room FROM picafija.heads WHERE room < $1 AND room > 0
                           ORDER BY room DESC LIMIT $2";
                self.read(Lane::Bulk, sql, arguments).await?
            }
            // A player's seats alone give their rooms, and `admits` then checks each one's stage.
            Err(StoreError::Damaged(_))
                if filter.player.is_some() && filter.stages != Stages::Any =>
            {
                return Box::pin(self.ids_for_page(RoomFilter { stages: Stages::Any, ..filter }))
                    .await;
            }
            rows => rows?,
        };
        rows.iter().map(|row| row.get(0)).collect()
    }
}

impl RoomFilter {
    /// Whether a room's log agrees with the index that found it. The room may have moved on since.
    fn admits(&self, room: &StoredRoom) -> bool {
        let stage = room.game.phase().stage();
        let has_the_player = self.player.is_none_or(|player| room.game.seat_of(player).is_some());
        match self.stages {
            Stages::Any => has_the_player,
            Stages::Only(wanted) => has_the_player && stage == wanted,
            Stages::Unfinished => {
                stage != Stage::Ended && self.player.is_none_or(|player| room.game.involves(player))
            }
        }
    }
}
