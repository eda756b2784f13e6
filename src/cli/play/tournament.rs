//! `picafija tournament`: creating, running and following a tournament.

use std::{
    io::{self, IsTerminal, Write},
    time::{Duration, SystemTime},
};

use crossterm::{
    cursor::MoveTo,
    execute,
    terminal::{Clear, ClearType},
};
use picafija::{
    client,
    proto::{
        CreateTournamentRequest, ListTournamentsRequest, Rules, Standing, Tournament,
        TournamentFormat,
    },
};

use super::{
    flags::{VariantFlags, count, in_link, seconds},
    paint::{Size, output_width, print},
    text::{Language, printable},
    visit::{FULL_PAGE, PlayingAs, Visit, is_unknown_call},
};
use crate::cli::Failure;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Create a round robin, or an arena, and print its link
    Create(Plan),
    /// Start a tournament of yours
    Start(CodeArgument),
    /// Show the standings as they change, until the end
    Follow(CodeArgument),
    /// Show the standings once
    Standings {
        #[command(flatten)]
        tournament: CodeArgument,
        /// Write them as CSV, for a spreadsheet
        #[arg(long)]
        csv: bool,
    },
    /// Take a player out of a tournament of yours, for good
    Remove {
        /// The player's id, as the standings show it
        profile_id: String,
        #[command(flatten)]
        tournament: CodeArgument,
    },
    /// Call off a tournament of yours
    Cancel(CodeArgument),
    /// List the newest tournaments that you have created or joined
    List,
}

#[derive(clap::Args)]
pub struct Plan {
    /// What it is called
    name: Vec<String>,
    /// How often each two players meet [default: 1]
    #[arg(long, value_name = "N", value_parser = count, conflicts_with = "arena")]
    matches_per_pair: Option<u32>,
    /// Make it an arena that lasts this long, such as 20m
    #[arg(long, value_name = "TIME", value_parser = arena_length)]
    arena: Option<Duration>,
    /// Seconds for each turn [default: 60]
    #[arg(long, value_name = "N", value_parser = seconds)]
    turn_seconds: Option<u32>,
    /// Seconds to choose a secret [default: 120]
    #[arg(long, value_name = "N", value_parser = seconds)]
    secret_seconds: Option<u32>,
    /// Have it start by itself after this long, such as 10m
    #[arg(long, value_name = "TIME", value_parser = time)]
    starts_in: Option<Duration>,
    /// Show it to everyone, on the page's home screen
    #[arg(long)]
    listed: bool,
    /// Make it count for ratings, which only the platform key may
    #[arg(long)]
    rated: bool,
    #[command(flatten)]
    variant: VariantFlags,
}

#[derive(clap::Args)]
pub struct CodeArgument {
    /// The tournament's code or link
    #[arg(env = "PICAFIJA_TOURNAMENT")]
    code: String,
}

impl Command {
    /// Whether it gives the same answer to anyone. A token would also have an arena pair its player.
    pub fn is_anonymous(&self) -> bool {
        matches!(self, Self::Follow(_) | Self::Standings { .. })
    }
}

impl CodeArgument {
    fn code(&self) -> String {
        let words = std::slice::from_ref(&self.code);
        in_link(words, "tournament").or_else(|| in_link(words, "wall")).unwrap_or(self.code.clone())
    }
}

fn time(text: &str) -> Result<Duration, String> {
    humantime::parse_duration(text).map_err(|_| Language::of_locale().not_a_time())
}

fn arena_length(text: &str) -> Result<Duration, String> {
    let allowed = Duration::from_secs(1)..=Duration::from_hours(24);
    let length = Some(time(text)?).filter(|length| allowed.contains(length));
    length.ok_or_else(|| Language::of_locale().not_an_arenas_length())
}

pub async fn run(visit: &Visit<'_>, command: &Command) -> Result<(), Failure> {
    match carry_out(visit, command).await {
        Err(failure) if failure.downcast_ref().is_some_and(is_unknown_call) => {
            Err(visit.language.no_tournaments().into())
        }
        outcome => outcome,
    }
}

async fn carry_out(visit: &Visit<'_>, command: &Command) -> Result<(), Failure> {
    let Visit { client, language, .. } = visit;
    let tournament = match command {
        Command::Create(plan) => return create(visit, plan).await,
        Command::List => return list(visit).await,
        Command::Start(it) => client.start_tournament(&it.code()).await?,
        Command::Follow(it) => follow(visit, &it.code()).await?,
        Command::Standings { tournament, .. } => client.get_tournament(&tournament.code()).await?,
        Command::Remove { profile_id, tournament } => {
            remove(visit, &tournament.code(), profile_id).await?
        }
        Command::Cancel(it) => client.cancel_tournament(&it.code()).await?,
    };
    match command {
        Command::Standings { csv: true, .. } => {
            Ok(io::stdout().write_all(csv(&tournament).as_bytes())?)
        }
        _ => Ok(print(language.tournament(&tournament, output_width()))?),
    }
}

async fn create(visit: &Visit<'_>, plan: &Plan) -> Result<(), Failure> {
    let format =
        if plan.arena.is_some() { TournamentFormat::Arena } else { TournamentFormat::RoundRobin };
    // Past these the server refuses it, and says what it takes.
    let whole_seconds = |time: Duration| u32::try_from(time.as_secs()).unwrap_or(u32::MAX).max(1);
    let start = |wait| SystemTime::now() + Duration::from_secs(whole_seconds(wait).into());
    let request = CreateTournamentRequest {
        name: plan.name.join(" "),
        format: format.into(),
        rules: Some(Rules {
            secret_seconds: plan.secret_seconds.unwrap_or(0),
            turn_seconds: plan.turn_seconds.unwrap_or(0),
            ..Default::default()
        }),
        variant: Some(plan.variant.chosen()),
        rated: plan.rated,
        matches_per_pair: plan.matches_per_pair.unwrap_or(0),
        duration_seconds: plan.arena.map_or(0, whole_seconds),
        starts_at: plan.starts_in.map(|wait| start(wait).into()),
        listed: plan.listed,
        ..Default::default()
    };
    let tournament = visit.client.create_tournament(request).await?;
    let start = format!("start {}", tournament.code);
    let start = match visit.playing_as {
        // They have it already, and it may be the platform key, which is not for a screen.
        PlayingAs::Given => visit.command(&start),
        _ => visit.command_as_this_player(&start),
    };
    Ok(print(visit.language.tournament_created(&tournament, &visit.page(), &start))?)
}

async fn list(visit: &Visit<'_>) -> Result<(), Failure> {
    let request =
        ListTournamentsRequest { yours: true, page_size: FULL_PAGE, ..Default::default() };
    let page = visit.client.list_tournaments(request).await?;
    Ok(print(visit.language.tournaments(&page.tournaments))?)
}

/// Takes a player out, once their profile is known to exist. The server takes the removal of a
/// stranger for a repeat, which would hide a mistyped id.
async fn remove(visit: &Visit<'_>, code: &str, profile_id: &str) -> client::Result<Tournament> {
    visit.client.get_tournament(code).await?;
    let profile = visit.onlooker()?.get_profile(profile_id).await?;
    visit.client.leave_tournament(code, &profile.profile_id).await
}

/// Shows each change, and gives the whole tournament once it is over.
async fn follow(visit: &Visit<'_>, code: &str) -> Result<Tournament, Failure> {
    // The stream would wait in silence for a server that is not there.
    visit.client.get_tournament(code).await?;
    let client = visit.patient_client()?;
    let has_a_screen = io::stdout().is_terminal() && std::env::var("TERM").as_deref() != Ok("dumb");
    let clear = || execute!(io::stdout(), Clear(ClearType::All), MoveTo(0, 0));
    let mut changes = client.watch_tournament(code);
    while let Some(tournament) = changes.next().await? {
        let mut lines = visit.language.tournament(&tournament, output_width());
        if has_a_screen {
            clear()?;
            lines.truncate(Size::of_terminal().height.saturating_sub(1));
        } else {
            // A log of every table would bury the last one.
            lines = vec![visit.language.progress(&tournament)];
        }
        print(lines)?;
    }
    if has_a_screen {
        clear()?;
    }
    Ok(client.get_tournament(code).await?)
}

/// The standings as a spreadsheet opens them. The byte-order mark tells it that they are UTF-8.
fn csv(tournament: &Tournament) -> String {
    let row = |standing: &Standing| {
        let Standing { rank, points, wins, draws, losses, withdrawn, .. } = standing;
        let (name, id) = (csv_text(&standing.name), csv_text(&standing.profile_id));
        format!("{rank},{name},{id},{points},{wins},{draws},{losses},{withdrawn}\r\n")
    };
    let rows: String = tournament.standings.iter().map(row).collect();
    format!("\u{feff}rank,name,profile_id,points,wins,draws,losses,withdrawn\r\n{rows}")
}

/// A cell that stays text. An apostrophe keeps a spreadsheet from taking it for a formula.
fn csv_text(text: &str) -> String {
    let guard =
        if text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) { "'" } else { "" };
    format!("\"{guard}{}\"", printable(text).replace('"', "\"\""))
}
