//! The rooms that a bot is in, with one task for each.

use std::collections::{HashMap, HashSet};

use tokio::task::JoinSet;

use super::{
    choosers::{Choosers, output_of},
    one_match,
};
use crate::{
    client::{Client, Result},
    proto::{Phase, Room},
};

pub struct Matches {
    client: Client,
    choosers: Choosers,
    /// Each gives its room's code, and how it came to leave.
    tasks: JoinSet<(String, Result<()>)>,
    /// The code of each room that has a task, and the last news of it since the task began.
    attended: HashMap<String, Option<Room>>,
    /// The codes of the unfinished matches that the bot's own searches found.
    sought: HashSet<String>,
}

impl Matches {
    pub fn new(client: Client, choosers: Choosers) -> Self {
        Self {
            client,
            choosers,
            tasks: JoinSet::new(),
            attended: HashMap::new(),
            sought: HashSet::new(),
        }
    }

    /// How many unfinished matches came from the bot's own searches.
    pub fn sought(&self) -> usize {
        self.sought.len()
    }

    pub fn add_sought(&mut self, room: Room) {
        self.sought.insert(room.code.clone());
        self.hear_of(room);
    }

    /// Takes in all of the bot's unfinished rooms.
    pub fn hear_of_all(&mut self, rooms: Vec<Room>) {
        self.sought.retain(|code| rooms.iter().any(|room| room.code == *code));
        rooms.into_iter().for_each(|room| self.hear_of(room));
    }

    /// Starts a task for the room, if it needs one and has none.
    pub fn hear_of(&mut self, room: Room) {
        let is_over = room.phase() == Phase::Ended;
        if is_over {
            self.sought.remove(&room.code);
        }
        if let Some(news) = self.attended.get_mut(&room.code) {
            *news = Some(room);
        } else if !is_over || one_match::is_offered_a_rematch(&room) {
            self.start(room);
        }
    }

    /// Waits until a task leaves its room, and fails if the task did. Cancelling it loses nothing.
    pub async fn leave_one(&mut self) -> Result<()> {
        let Some(joined) = self.tasks.join_next().await else {
            return std::future::pending().await;
        };
        let (code, left) = output_of(joined).await;
        left?;
        self.sought.remove(&code);
        // A restore may have brought the match back just as its task was leaving.
        if let Some(news) = self.attended.remove(&code).flatten() {
            self.hear_of(news);
        }
        Ok(())
    }

    fn start(&mut self, room: Room) {
        let code = room.code.clone();
        let (client, choosers) = (self.client.clone(), self.choosers.clone());
        self.attended.insert(code.clone(), None);
        self.tasks.spawn(async move { (code, one_match::attend(&client, &choosers, room).await) });
    }
}
