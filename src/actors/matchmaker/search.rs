//! One seeker's side of their search, which lasts exactly as long as it is held.

use rand::RngExt;
use tokio::{sync::watch, time::sleep};

use super::queue::{SeekProgress, Seeker};
use crate::{
    actors::{Result, RoomError, Rooms, Snapshot, roster::Online},
    game::{Command, Player, PlayerKey, Refusal, RoomCode, Seek, Setup},
    limits,
    store::{SeekId, Transaction},
};

/// An open search. Its player is online while it lives, and dropping it ends it.
pub struct Search {
    rooms: Rooms,
    seeker: Seeker,
    id: SeekId,
    progress: watch::Receiver<SeekProgress>,
    /// How the seek was going when the player was last told that it waits.
    told: Option<SeekProgress>,
    /// Whether the player has been given their room.
    is_over: bool,
    _online: Online,
}

/// One message of a search.
#[derive(Debug)]
pub enum SearchNews {
    Waiting {
        seekers: u32,
    },
    /// The player has a seat in this room, and the search is over.
    Seated(Box<Snapshot>),
}

impl Search {
    pub(super) fn begin(rooms: Rooms, player: Player, setup: Setup) -> Result<Self> {
        let since = rooms.shared.world.clock.now();
        let online = rooms.shared.roster.attend(player.key);
        let seek = Seek { player, rules: setup.rules, rated: setup.rated, since };
        let seeker = Seeker { seek, setup, has_left: false };
        let (id, progress) = enqueue(&rooms, &seeker)?;
        Ok(Self { rooms, seeker, id, progress, told: None, is_over: false, _online: online })
    }

    /// The next message, or `None` after the room. The first is always that it is waiting.
    /// Cancelling it loses nothing.
    pub async fn next(&mut self) -> Result<Option<SearchNews>> {
        while !self.is_over {
            let told = self.told;
            let has_news =
                |it: &SeekProgress| it.outcome.is_some() || (it.seekers > 0 && Some(*it) != told);
            let progress = self.progress.wait_for(has_news).await.map(|progress| *progress);
            let progress = progress.map_err(|_| RoomError::ShuttingDown)?;
            let Some(code) = progress.outcome.transpose()?.filter(|_| told.is_some()) else {
                self.told = Some(progress);
                return Ok(Some(SearchNews::Waiting { seekers: progress.seekers.max(1) }));
            };
            if let Some(room) = Box::pin(self.sit_down(code)).await? {
                self.is_over = true;
                return Ok(Some(SearchNews::Seated(Box::new(room))));
            }
            (self.id, self.progress) = enqueue(&self.rooms, &self.seeker)?;
        }
        Ok(None)
    }

    /// Takes the seat that the matchmaker has given or held. `None` if it is no longer there.
    async fn sit_down(&self, code: RoomCode) -> Result<Option<Snapshot>> {
        let Player { key, nameplate } = &self.seeker.seek.player;
        loop {
            let now = self.rooms.shared.world.clock.now();
            match self.rooms.play(code, *key, Command::Join(nameplate.clone()), now).await {
                Ok(joined) => return Ok(Some(joined.room)),
                Err(RoomError::Refused(_) | RoomError::NotFound | RoomError::Damaged) => {
                    return Ok(None);
                }
                // Giving up now could leave them in a match that they know nothing of.
                Err(RoomError::StorageUnavailable | RoomError::Busy | RoomError::Crashed) => {
                    if self.rooms.shared.world.profile(*key).await.is_ok_and(|it| it.is_barred()) {
                        return Err(RoomError::Banned);
                    }
                    sleep(limits::CATCH_UP_PAUSE).await;
                }
                Err(error) => return Err(error),
            }
        }
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        // Leaving comes first. After it, the matchmaker deals with any room that is still to come.
        self.rooms.shared.queue.leave(self.id);
        if let (Some(Ok(code)), false) = (self.progress.borrow().outcome, self.is_over) {
            tokio::spawn(leave_unseen_room(self.rooms.clone(), code, self.seeker.seek.player.key));
        }
    }
}

fn enqueue(rooms: &Rooms, seeker: &Seeker) -> Result<(SeekId, watch::Receiver<SeekProgress>)> {
    let id = SeekId(rooms.shared.world.random.draw(|rng| rng.random()));
    Ok((id, rooms.shared.queue.add_seeker(id, seeker.clone())?))
}

/// Undoes a pairing that came just as its seeker left, so that they lose no match that they never
/// saw. If this fails, the secrets' clock ends the match, or the hold on the seat lapses.
pub(super) async fn leave_unseen_room(
    rooms: Rooms,
    code: RoomCode,
    player: PlayerKey,
) -> Result<()> {
    let world = &rooms.shared.world;
    match rooms.play(code, player, Command::LeaveUnseenRoom, world.clock.now()).await {
        Err(RoomError::Refused(Refusal::NotAPlayer)) => {}
        left => return left.map(drop),
    }
    let room = world.store.outline(code).await?.ok_or(RoomError::NotFound)?;
    let mut transaction = Transaction::default();
    transaction.release_seat(room.id, player);
    Ok(world.store.commit(transaction).await?)
}
