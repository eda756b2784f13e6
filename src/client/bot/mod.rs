//! A bot that sits online. Its inbox tells it of each room, and a task of its own plays each one.

mod choosers;
mod matches;
mod one_match;

use std::{collections::HashMap, convert::Infallible, time::Duration};

use tokio::time::sleep;
use tonic::{Code, Status};
use tonic_types::{ErrorDetails, StatusExt};

use self::{
    choosers::{Choosers, Repertoire},
    matches::Matches,
};
use super::{Client, Error, InboxUpdate, Result, game::random_text};
use crate::{
    game,
    proto::{Room, SeekRequest, UpdateProfileRequest, Variant},
};

/// How often a bot asks whether it has been banned. No stream says so.
const ELIGIBILITY_CHECK: Duration = Duration::from_secs(15);
/// The rest between one search and the next.
const SEARCH_PAUSE: Duration = Duration::from_secs(1);
/// How many matches from its own searches a bot plays at once. With no bound, two bots that seek
/// would be paired again and again, faster than they finish.
const SOUGHT_AT_ONCE: usize = 8;

/// A player that stays online, and takes every match, challenge and rematch that comes its way.
///
/// ```no_run
/// use picafija::client::{Bot, Client};
///
/// # #[tokio::main] async fn main() -> picafija::client::Result<()> {
/// let bot = Bot::sign_in(&Client::new("127.0.0.1:50051")?, "Stubborn").await?;
/// println!("Challenge {}", bot.profile_id());
/// bot.play(|_room| "4071", |_room| "1234").await
/// # }
/// ```
#[derive(Debug)]
#[must_use]
pub struct Bot {
    client: Client,
    profile_id: String,
    seek: Option<SeekRequest>,
    /// The code of the tournament that it joins, or empty.
    tournament: String,
    plays_every_variant: bool,
}

impl Bot {
    /// Marks the client's profile as a bot's, under `name`. Once it has played, that is for good.
    pub async fn sign_in(client: &Client, name: &str) -> Result<Self> {
        // A token of our own makes even this first call safe to repeat.
        client.keep_minted(random_text());
        let request =
            UpdateProfileRequest { name: Some(name.into()), bot: Some(true), ..Default::default() };
        let profile = client.update_profile(request).await?;
        if profile.banned {
            return Err(banned());
        }
        let client = Client(client.0.with_endless_retries());
        Ok(Self {
            client,
            profile_id: profile.profile_id,
            seek: None,
            tournament: String::new(),
            plays_every_variant: false,
        })
    }

    /// What others challenge it by.
    pub fn profile_id(&self) -> &str {
        &self.profile_id
    }

    /// Has it also keep one search open, for other bots. The search rests while eight of the
    /// matches that it found are still being played.
    pub fn seeking(self, request: SeekRequest) -> Self {
        Self { seek: Some(request), ..self }
    }

    /// Has it join a tournament when it begins to play. An empty code means none.
    pub fn joining(self, tournament_code: &str) -> Self {
        Self { tournament: tournament_code.trim().into(), ..self }
    }

    /// Has it play every variant, so its choosers must go by the room's. Otherwise it plays only the
    /// classic game and the variants that it seeks or joins, and resigns from any other room.
    pub fn every_variant(self) -> Self {
        Self { plays_every_variant: true, ..self }
    }

    /// Plays any number of matches at once, through any outage, until it is dropped or fails.
    ///
    /// Each chooser is handed the room as it is then. It runs on a thread of its own, so it may
    /// take its time: only when 256 are running does the next wait. A choice that comes too late is
    /// dropped, and a chooser's panic is passed on.
    ///
    /// It fails only with what playing on cannot mend: `BANNED`, `TOKEN_INVALID`, `TOKEN_EXPIRED`,
    /// `PROFILE_NOT_FOUND` once it is erased, or the refusal of its tournament or of a choice that is
    /// no code.
    pub async fn play<S: ToString, G: ToString>(
        self,
        choose_secret: impl Fn(&Room) -> S + Send + Sync + 'static,
        choose_guess: impl Fn(&Room) -> G + Send + Sync + 'static,
    ) -> Result<()> {
        let joined = match self.tournament.as_str() {
            "" => None,
            code => self.client.join_tournament(code, "").await?.variant,
        };
        let choosers = Choosers::new(choose_secret, choose_guess, self.repertoire(joined));
        let matches = Matches::new(self.client.clone(), choosers);
        let Err(error) = tokio::select! {
            stopped = self.take_matches(matches) => stopped,
            stopped = self.watch_eligibility() => stopped,
        };
        Err(error)
    }

    fn repertoire(&self, joined: Option<Variant>) -> Repertoire {
        if self.plays_every_variant {
            return Repertoire::Every;
        }
        let sought = self.seek.as_ref().and_then(|seek| seek.variant);
        let known =
            |variant: Option<Variant>| variant.and_then(|it| it.read().ok()).unwrap_or_default();
        Repertoire::Only([game::Variant::CLASSIC, known(sought), known(joined)])
    }

    async fn take_matches(&self, mut matches: Matches) -> Result<Infallible> {
        let mut inbox = self.client.inbox();
        let mut search = Box::pin(self.search(Duration::ZERO));
        loop {
            tokio::select! {
                update = inbox.next() => match update? {
                    Some(InboxUpdate::Snapshot(rooms)) => matches.hear_of_all(rooms),
                    Some(InboxUpdate::Room(room)) => matches.hear_of(*room),
                    Some(InboxUpdate::Reconnecting(_)) | None => {}
                },
                left = matches.leave_one() => left?,
                found = &mut search, if matches.sought() < SOUGHT_AT_ONCE => {
                    match found {
                        Ok(room) => matches.add_sought(room),
                        // If a match was made as the search broke, the inbox brings it.
                        Err(error) if error.is_transient() || error.is_over_a_limit() => {}
                        Err(error) => return Err(error),
                    }
                    search.set(self.search(SEARCH_PAUSE));
                }
            }
        }
    }

    /// One search, after `pause`. For a bot that does not seek, it never ends.
    async fn search(&self, pause: Duration) -> Result<Room> {
        let Some(request) = &self.seek else { return std::future::pending().await };
        sleep(pause).await;
        // An erased bot's token stands for a new player, who would be paired as a person.
        self.check_eligibility().await?;
        self.client.seek(request.clone()).await?.room().await
    }

    async fn watch_eligibility(&self) -> Result<Infallible> {
        loop {
            sleep(ELIGIBILITY_CHECK).await;
            self.check_eligibility().await?;
        }
    }

    /// Fails if the bot has been banned or erased.
    async fn check_eligibility(&self) -> Result<()> {
        let profile = self.client.get_profile(&self.profile_id).await?;
        if profile.banned { Err(banned()) } else { Ok(()) }
    }
}

/// The refusal that the server would give a banned bot, if it asked for a seat.
fn banned() -> Error {
    let details = ErrorDetails::with_error_info("BANNED", "picafija", HashMap::new());
    let message = "This bot is banned from the server.";
    Status::with_error_details(Code::PermissionDenied, message, details).into()
}
