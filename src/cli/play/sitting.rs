//! A player's time at the console: the search, the match, its rematches, and leaving.

use std::{
    io::{self, IsTerminal},
    time::Duration,
};

use picafija::{
    client::{self, Client},
    proto::Seat,
};
use tokio::time::timeout;

use super::{
    board,
    console::Console,
    entrance::Entrance,
    lines::Lines,
    one_match::{self, Parting},
    screen::Screen,
    view::MatchView,
    visit::Visit,
    warn,
};
use crate::cli::{
    Failure,
    signals::{Hangups, stop_requested},
};

/// How long leaving waits for the server to call off a rematch.
const FAREWELL_WAIT: Duration = Duration::from_secs(2);

pub struct Sitting<'a> {
    visit: &'a Visit<'a>,
    client: Client,
    /// Whether to stay after a match. A script expects the game to end with it.
    stays: bool,
    /// The latest match. There is none during a search.
    view: Option<MatchView>,
}

impl<'a> Sitting<'a> {
    pub async fn run(visit: &'a Visit<'a>, entrance: Entrance) -> Result<(), Failure> {
        let is_a_person = io::stdin().is_terminal() && io::stdout().is_terminal();
        let has_a_screen = is_a_person && std::env::var("TERM").as_deref() != Ok("dumb");
        let stays = is_a_person || visit.flags.stay;
        let mut sitting = Self { visit, client: visit.patient_client()?, stays, view: None };
        let played = match has_a_screen {
            true => sitting.play(entrance, Screen::open(visit)?).await,
            false => sitting.play(entrance, Lines::open()).await,
        };
        // An offer is called off even if the terminal has gone.
        let farewell = sitting.leave().await;
        played?;
        if let Some(view) = sitting.view.as_ref().filter(|_| has_a_screen) {
            board::print(view)?;
        }
        farewell.iter().for_each(|line| warn(line));
        Ok(())
    }

    async fn play(&mut self, entrance: Entrance, mut console: impl Console) -> Result<(), Failure> {
        let stays = self.stays;
        tokio::select! {
            // First, so that the handlers are in place before anything is shown.
            biased;
            signalled = signal_to_leave(), if stays => Ok(signalled?),
            played = self.play_matches(entrance, &mut console) => played,
        }
    }

    async fn play_matches(
        &mut self,
        entrance: Entrance,
        console: &mut impl Console,
    ) -> Result<(), Failure> {
        let onlooker = self.visit.onlooker()?;
        let mut next = match entrance {
            Entrance::Room(room) => Some(*room),
            Entrance::Search(search) => search.run(self.visit, console).await?,
        };
        while let Some(room) = next {
            let join_command = self.visit.command(&format!("join {}", room.code));
            let view = MatchView::new(room, self.visit.language, &join_command, self.stays);
            console.start_over();
            let view = self.view.insert(view);
            next = match one_match::run(&self.client, &onlooker, view, console).await? {
                Parting::Leave => None,
                Parting::Rematch(code) => tokio::select! {
                    room = self.client.get_room(&code) => Some(room?),
                    () = console.quit() => None,
                },
            };
        }
        Ok(())
    }

    /// Calls off any offer of a rematch, and says what the player leaves behind.
    async fn leave(&self) -> Option<String> {
        let Some(view) = &self.view else { return Some(self.visit.language.search_ended()) };
        if !view.is_over() {
            return view.is_seated().then(|| self.come_back(&view.room.code))?;
        }
        if !view.may_play_again() || !view.can_decline() {
            return None;
        }
        timeout(FAREWELL_WAIT, self.call_off_rematch(&view.room.code)).await.ok()?.ok()?
    }

    async fn call_off_rematch(&self, code: &str) -> client::Result<Option<String>> {
        // The view may not have heard of the latest offer.
        let room = self.client.get_room(code).await?;
        let offered_by = room.rematch_offered_by();
        if offered_by == Seat::Unspecified {
            return Ok(None);
        }
        Ok(match self.client.decline_rematch(code).await? {
            Some(started) => self.come_back(&started),
            None => {
                Some(self.visit.language.rematch_called_off(&room, offered_by, room.your_seat()))
            }
        })
    }

    fn come_back(&self, code: &str) -> Option<String> {
        let visit = self.visit;
        let advice = format!("{}\n  {}", visit.language.come_back(), visit.way_back(code));
        (!visit.is_alone).then_some(advice)
    }
}

/// Completes on Ctrl-C, SIGTERM or the closing of the terminal, none of which then ends the process.
async fn signal_to_leave() -> io::Result<()> {
    let (stop, mut hangups) = (stop_requested()?, Hangups::new()?);
    tokio::select! {
        () = stop => Ok(()),
        () = hangups.next() => Ok(()),
    }
}
