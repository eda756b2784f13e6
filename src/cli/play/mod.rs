//! `picafija play`: the game in a terminal.

mod lines;
mod screen;
mod session;
mod text;
mod view;

use std::{
    io::{self, IsTerminal},
    time::Duration,
};

use picafija::{
    Server,
    client::{Client, Options},
    proto::{self, CreateRoomRequest, FindMatchRequest, Room, Rules},
};
use tokio::net::{TcpListener, TcpStream};

use self::{lines::Lines, screen::Screen, text::Language, view::PlayerView};
use super::Failure;

const USUAL_SERVER: &str = "127.0.0.1:50051";

#[derive(clap::Args)]
#[group(skip)]
pub struct Flags {
    #[command(subcommand)]
    mode: Option<Mode>,

    /// The server [default: 127.0.0.1:50051, or with none there a private one for the computer]
    #[arg(long, global = true, env = "PICAFIJA_SERVER", value_name = "URL")]
    server: Option<String>,

    /// What your opponent sees you as
    #[arg(
        long,
        global = true,
        env = "PICAFIJA_NAME",
        default_value = "",
        hide_default_value = true
    )]
    name: String,

    /// A token or JWT, to return to its seats [default: a new guest]
    #[arg(long, global = true, env = "PICAFIJA_TOKEN", hide_env_values = true)]
    token: Option<String>,

    /// [default: from the locale]
    #[arg(long, global = true, env = "PICAFIJA_LANGUAGE", ignore_case = true)]
    language: Option<Language>,

    /// Seconds for each turn of a new match; 0 is no clock, or quick match's usual
    #[arg(
        long,
        global = true,
        env = "PICAFIJA_TURN_SECONDS",
        value_name = "N",
        default_value_t = 0
    )]
    turn_seconds: u32,
}

#[derive(clap::Subcommand)]
enum Mode {
    /// Play the computer (the default)
    Computer {
        #[arg(default_value = "medium", ignore_case = true)]
        level: Level,
    },
    /// Open a room, and wait for a friend
    Create,
    /// Take the free seat of a room, by its code or link
    Join {
        #[arg(required = true)]
        room: Vec<String>,
    },
    /// Play whoever else is looking
    Quick,
    /// Follow a match, by its code or link
    Watch {
        #[arg(required = true)]
        room: Vec<String>,
    },
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Level {
    Easy = proto::Level::Easy as isize,
    Medium = proto::Level::Medium as isize,
    Hard = proto::Level::Hard as isize,
    Perfect = proto::Level::Perfect as isize,
}

pub async fn play(flags: &Flags) -> Result<(), Failure> {
    let language = flags.language.unwrap_or_else(Language::of_locale);
    let mode = flags.mode.as_ref().unwrap_or(&Mode::Computer { level: Level::Medium });
    let alone = flags.server.is_none()
        && matches!(mode, Mode::Computer { .. })
        && TcpStream::connect(USUAL_SERVER).await.is_err();
    let server = match alone {
        true => private_server().await?,
        false => flags.server.as_deref().unwrap_or(USUAL_SERVER).into(),
    };
    let mut options = Options::default().language(language.tag());
    options = flags.token.iter().fold(options, Options::token);

    // A wrong address should say so now, but a match should wait for its server to come back.
    let impatient = Client::with_options(&server, options.clone().retry_for(Duration::ZERO))?;
    let room = enter(&impatient, mode, flags).await.map_err(|error| match error.reason() {
        Some(_) => text::printable(&error.to_string()),
        None => language.unreachable(&server, &text::printable(&error.to_string())),
    })?;
    let client =
        Client::with_options(&server, options.token(impatient.token()).retry_for(Duration::MAX))?;

    let server_flag =
        flags.server.iter().map(|server| format!(" --server {server}")).collect::<String>();
    let join = format!("picafija play join {}{server_flag}", text::printable(&room.code));
    let mut view = PlayerView::new(room, language, &join);
    if io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var("TERM").as_deref() != Ok("dumb")
    {
        session::run(&client, &mut view, Screen::open()?).await?;
        screen::print_board(&view)?;
    } else {
        session::run(&client, &mut view, Lines::open()).await?;
    }
    if view.is_seated() && !view.is_over() && !alone {
        eprintln!("{}\n  PICAFIJA_TOKEN={} {join}", language.come_back(), client.token());
    }
    Ok(())
}

async fn enter(client: &Client, mode: &Mode, flags: &Flags) -> picafija::client::Result<Room> {
    let player_name = flags.name.clone();
    let rules = Some(Rules { turn_seconds: flags.turn_seconds, ..Default::default() });
    let create = |computer| CreateRoomRequest {
        player_name: flags.name.clone(),
        rules,
        computer,
        ..Default::default()
    };
    match mode {
        Mode::Computer { level } => client.create_room(create(*level as i32)).await,
        Mode::Create => client.create_room(create(0)).await,
        Mode::Quick => {
            client.find_match(FindMatchRequest { player_name, rules, ..Default::default() }).await
        }
        Mode::Join { room } => {
            let room = room.concat();
            in_link(&room, "token").inspect(|&token| client.set_token(token));
            client.join_room(in_link(&room, "room").unwrap_or(&room), &player_name).await
        }
        Mode::Watch { room } => {
            let room = room.concat();
            client.set_token("");
            client.get_room(in_link(&room, "room").unwrap_or(&room)).await
        }
    }
}

/// A value from the fragment of the page's link.
fn in_link<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    link.split(['#', '&']).find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}

/// A server that keeps nothing, and ends with this process.
async fn private_server() -> Result<String, Failure> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let address = listener.local_addr()?;
    let server = Server::builder().database(":memory:").open().await?;
    tokio::spawn(server.serve(listener, std::future::pending()));
    Ok(address.to_string())
}
