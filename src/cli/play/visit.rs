//! One run of the game: which server it talks to, and as whom.

use std::{
    io::{self, IsTerminal},
    time::Duration,
};

use picafija::{
    Server,
    client::{self, Client, Options},
    proto::{ListMyRoomsRequest, Phase, Room, UpdateProfileRequest},
};
use tokio::net::{TcpListener, TcpStream};

use super::{
    flags::{Command, Flags, Mode},
    player_file::{self, Claim, Entry},
    text::{Language, printable},
    warn,
};
use crate::cli::Failure;

const USUAL_SERVER: &str = "127.0.0.1:50051";
/// The most that the server puts on a page of a list.
pub const FULL_PAGE: u32 = 100;

/// Whose token the calls carry.
pub enum PlayingAs {
    /// A guest who is new, and is stored nowhere.
    Guest,
    /// Whoever `--token` or a link says.
    Given,
    Remembered(Entry),
}

pub struct Visit<'a> {
    pub flags: &'a Flags,
    pub language: Language,
    /// It tries each call once, so that a wrong address says so at once.
    pub client: Client,
    pub playing_as: PlayingAs,
    /// What the player has been told on standard error. The screen hides that, and so repeats it.
    pub notices: Vec<String>,
    /// The same, for what holds only until a search ends.
    pub search_notices: Vec<String>,
    /// Held while this terminal is in quick match as the remembered player.
    pub claim: Option<Claim>,
    /// Whether the server is inside this process, and keeps nothing.
    pub is_alone: bool,
    server: String,
}

impl<'a> Visit<'a> {
    pub async fn begin(flags: &'a Flags) -> Result<Self, Failure> {
        let language = flags.language.unwrap_or_else(Language::of_locale);
        let is_alone = flags.server.is_none()
            && !flags.rated
            && matches!(flags.command(), Command::Match(Mode::Computer { .. }))
            && TcpStream::connect(USUAL_SERVER).await.is_err();
        let named = flags.server.as_deref().filter(|server| !server.trim().is_empty());
        let server = match is_alone {
            true => private_server().await?,
            false => named.unwrap_or(USUAL_SERVER).into(),
        };
        let mut visit = Self {
            flags,
            language,
            client: new_guest(&server, language, Duration::ZERO)?,
            playing_as: PlayingAs::Guest,
            notices: Vec::new(),
            search_notices: Vec::new(),
            claim: None,
            is_alone,
            server,
        };
        visit.identify()?;
        Ok(visit)
    }

    /// The same player, with calls that wait for the server to come back.
    pub fn patient_client(&self) -> client::Result<Client> {
        let client = new_guest(&self.server, self.language, Duration::MAX)?;
        client.set_token(self.client.token());
        Ok(client)
    }

    /// Nobody in particular, with calls that wait for the server to come back.
    pub fn onlooker(&self) -> client::Result<Client> {
        let client = self.patient_client()?;
        client.set_token("");
        Ok(client)
    }

    pub fn is_remembered(&self) -> bool {
        matches!(self.playing_as, PlayingAs::Remembered(_))
    }

    /// Leaves the remembered player to another terminal, and says why.
    pub fn become_a_guest(&mut self, why: String) -> client::Result<()> {
        self.client = new_guest(&self.server, self.language, Duration::ZERO)?;
        self.playing_as = PlayingAs::Guest;
        self.notify(why);
        Ok(())
    }

    pub fn notify(&mut self, notice: String) {
        warn(&notice);
        self.notices.push(notice);
    }

    pub fn notify_during_search(&mut self, notice: String) {
        warn(&notice);
        self.search_notices.push(notice);
    }

    /// Makes `--name` the remembered player's name, if the server has profiles.
    pub async fn remember_name(&self) -> client::Result<()> {
        if !self.is_remembered() || self.flags.name.is_empty() {
            return Ok(());
        }
        let name = Some(self.flags.name.clone());
        match self.client.update_profile(UpdateProfileRequest { name, ..Default::default() }).await
        {
            Err(error) if !is_unknown_call(&error) => Err(error),
            _ => Ok(()),
        }
    }

    /// A command that anyone can run on this server.
    pub fn command(&self, words: &str) -> String {
        let server = self.flags.server.as_ref().map(|server| format!(" --server {server}"));
        let verb =
            if let Command::Tournament(_) = self.flags.command() { "tournament" } else { "play" };
        format!("picafija {verb} {}{}", printable(words), server.unwrap_or_default())
    }

    /// The address of the server's page.
    pub fn page(&self) -> String {
        let server = self.server.trim().trim_end_matches('/');
        if server.contains("://") { format!("{server}/") } else { format!("http://{server}/") }
    }

    /// A command that finds this player's file too.
    pub fn own_command(&self, words: &str) -> String {
        let file = self.flags.player_file.as_ref().map(|file| quoted(&file.to_string_lossy()));
        self.command(words) + &file.map(|file| format!(" --player-file {file}")).unwrap_or_default()
    }

    /// The command that returns this player to their seat in a room.
    pub fn way_back(&self, code: &str) -> String {
        let verb = if self.is_remembered() { "resume" } else { "join" };
        self.command_as_this_player(&format!("{verb} {code}"))
    }

    /// A command that runs as this player, even if they are not remembered.
    pub fn command_as_this_player(&self, words: &str) -> String {
        if self.is_remembered() {
            return self.own_command(words);
        }
        format!("PICAFIJA_TOKEN={} {}", self.client.token(), self.command(words))
    }

    /// Words a failed call for the player. Any other failure stays as it is.
    pub async fn explain(&self, failure: Failure) -> Failure {
        let Some(error) = failure.downcast_ref::<client::Error>() else { return failure };
        let message = printable(&error.to_string());
        let explanation = match (error.reason(), &self.playing_as) {
            (Some("TOKEN_INVALID"), PlayingAs::Guest) if self.refuses_guests().await => {
                self.language.no_guests()
            }
            (Some("TOKEN_INVALID"), PlayingAs::Remembered(Entry { file, line, .. })) => {
                let language = self.language;
                if self.refuses_guests().await {
                    let advice = language.where_to_keep_a_token(file, *line);
                    format!("{}; {advice}", language.no_guests())
                } else {
                    language.token_refused(file, *line)
                }
            }
            (Some(_), _) => message,
            (None, _) if is_unknown_call(error) => self.language.server_too_old(&self.server),
            (None, _) => self.language.unreachable(&self.server, &message),
        };
        explanation.into()
    }

    /// Whether the server refuses even a new guest's token, which nobody can have revoked.
    async fn refuses_guests(&self) -> bool {
        let Ok(guest) = new_guest(&self.server, self.language, Duration::ZERO) else {
            return false;
        };
        let answer = guest.list_my_rooms(ListMyRoomsRequest::default()).await;
        answer.is_err_and(|refusal| refusal.reason() == Some("TOKEN_INVALID"))
    }

    fn identify(&mut self) -> Result<(), Failure> {
        if self.flags.is_anonymous() {
            self.client.set_token("");
            return Ok(());
        }
        if let Some(token) = self.flags.given_token() {
            self.client.set_token(token);
            self.playing_as = PlayingAs::Given;
            return Ok(());
        }
        // A script gets a new guest unless it asks, so that it can run several players at once.
        let should_remember = io::stdin().is_terminal() || self.flags.asks_to_remember();
        if !should_remember || self.flags.guest || self.is_alone {
            return Ok(());
        }
        match self.remembered_player() {
            Ok(entry) => {
                self.client.set_token(&entry.token);
                self.playing_as = PlayingAs::Remembered(entry);
            }
            Err(cause) if self.flags.asks_to_remember() => return Err(cause.into()),
            Err(cause) => self.notify(self.language.guest_because(&cause)),
        }
        Ok(())
    }

    /// This server's line of the player file. If there is none, the new guest becomes that player.
    fn remembered_player(&self) -> Result<Entry, String> {
        let file = self.flags.player_file.clone().or_else(player_file::usual_path);
        let file = file.ok_or_else(|| self.language.no_home())?;
        let entry = Entry::find_or_add(&file, &self.server, &self.client.token());
        entry.map_err(|problem| self.language.not_remembered(&file, &problem))
    }
}

/// Whether the server lacks the call, as version 0.1.0 lacks all of `PlayerService`.
pub fn is_unknown_call(error: &client::Error) -> bool {
    error.status().code() == tonic::Code::Unimplemented
}

/// The player's unfinished rooms and the challenges to them, newest first, from at most `pages`.
pub async fn unfinished_rooms(client: &Client, pages: usize) -> client::Result<Vec<Room>> {
    let mut request =
        ListMyRoomsRequest { unfinished: true, page_size: FULL_PAGE, ..Default::default() };
    let mut rooms = Vec::new();
    for _ in 0..pages {
        let page = client.list_my_rooms(request.clone()).await?;
        // Version 0.1.0 lists the ended ones too.
        rooms.extend(page.rooms.into_iter().filter(|room| room.phase() != Phase::Ended));
        request.page_token = page.next_page_token;
        if request.page_token.is_empty() {
            break;
        }
    }
    Ok(rooms)
}

fn new_guest(server: &str, language: Language, patience: Duration) -> client::Result<Client> {
    Client::with_options(server, Options::default().language(language.tag()).retry_for(patience))
}

/// A server that keeps nothing, and ends with this process.
async fn private_server() -> Result<String, Failure> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let address = listener.local_addr()?;
    let server = Server::builder().database(":memory:").open().await?;
    tokio::spawn(server.serve(listener, std::future::pending()));
    Ok(address.to_string())
}

/// A path as one word of a shell's command.
fn quoted(path: &str) -> String {
    match path.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c)) {
        true => path.into(),
        false => format!("'{}'", path.replace('\'', r"'\''")),
    }
}
