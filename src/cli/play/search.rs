//! Quick match's search, kept going through any outage.

use std::time::Duration;

use picafija::{
    client::{self, Client, Seek, SeekUpdate},
    proto::{Room, SeekRequest},
};

use super::{
    console::Console,
    removal::Removal,
    text::variant_of,
    visit::{Visit, unfinished_rooms},
};
use crate::cli::Failure;

/// The wait after a search breaks, in which a match that was being made can be stored.
const PAUSE: Duration = Duration::from_millis(500);

/// A search for an opponent. Dropping it ends the search.
pub struct Search {
    client: Client,
    request: SeekRequest,
    /// `None` after a break.
    seek: Option<Seek>,
    /// The codes of the rooms that the player had before the search.
    earlier_rooms: Vec<String>,
}

impl Search {
    pub async fn begin(visit: &Visit<'_>, earlier_rooms: &[Room]) -> client::Result<Self> {
        let request = SeekRequest {
            player_name: visit.flags.name.clone(),
            rules: Some(visit.flags.rules()),
            rated: visit.flags.rated,
            variant: Some(visit.flags.variant()),
        };
        Ok(Self {
            seek: Some(visit.client.seek(request.clone()).await?),
            client: visit.patient_client()?,
            request,
            earlier_rooms: earlier_rooms.iter().map(|room| room.code.clone()).collect(),
        })
    }

    /// Whether the room is a quick match that has both of its players.
    pub fn could_have_found(room: &Room) -> bool {
        room.players.len() == 2 && (room.from_seek || room.listed)
    }

    /// Shows how the search goes, until it finds a match or the player quits.
    pub async fn run(
        mut self,
        visit: &Visit<'_>,
        console: &mut impl Console,
    ) -> Result<Option<Room>, Failure> {
        loop {
            let update = tokio::select! {
                update = self.next() => update,
                () = console.quit() => return Ok(None),
            };
            match update {
                Ok(SeekUpdate::Found(room)) => return Ok(Some(*room)),
                Ok(SeekUpdate::Waiting(waiting)) => {
                    console.show_search(&visit.language.searching(waiting.seekers))?;
                }
                Ok(_) => {}
                Err(error) if error.is_transient() => {
                    self.seek = None;
                    console.show_search(&visit.language.connection(true))?;
                }
                Err(error) if error.reason() == Some("PROFILE_NOT_FOUND") => {
                    return Err(visit.language.removed(Removal::Erased).into());
                }
                Err(error) => return Err(error.into()),
            }
        }
    }

    async fn next(&mut self) -> client::Result<SeekUpdate> {
        if let Some(seek) = &mut self.seek {
            return seek.next().await;
        }
        tokio::time::sleep(PAUSE).await;
        if let Some(room) = self.found_during_the_break().await? {
            return Ok(SeekUpdate::Found(room.into()));
        }
        let seek = self.client.seek(self.request.clone()).await?;
        self.seek.insert(seek).next().await
    }

    async fn found_during_the_break(&self) -> client::Result<Option<Room>> {
        let mut rooms = unfinished_rooms(&self.client, 1).await?;
        rooms.retain(|room| !self.earlier_rooms.contains(&room.code));
        rooms.retain(|room| Some(variant_of(room)) == self.request.variant);
        Ok(rooms.into_iter().find(Self::could_have_found))
    }
}
