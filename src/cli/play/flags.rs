//! The terminal game's commands and flags.

use std::{ops::Deref, path::PathBuf};

use picafija::proto::{self, Rules, Variant};

use super::{text::Language, tournament};

#[derive(Default, clap::Args)]
#[group(skip)]
pub struct Flags {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: Options,

    /// What your opponent sees you as. A remembered player keeps it
    #[arg(
        long,
        global = true,
        env = "PICAFIJA_NAME",
        default_value = "",
        hide_default_value = true
    )]
    pub name: String,

    /// Seconds for each turn of a new match; 0 is no clock, or the usual one if quick or rated
    #[arg(
        long,
        global = true,
        env = "PICAFIJA_TURN_SECONDS",
        value_name = "N",
        default_value_t = 0,
        value_parser = seconds
    )]
    turn_seconds: u32,

    #[command(flatten)]
    variant: VariantFlags,

    /// Make a quick match, or one against the computer, count for ratings
    #[arg(long, global = true, env = "PICAFIJA_RATED", value_parser = yes_or_no)]
    pub rated: bool,

    /// Stay after the match for a rematch or a review, even from a script
    #[arg(long, global = true, env = "PICAFIJA_STAY", value_parser = yes_or_no)]
    pub stay: bool,
}

/// The flags of `picafija tournament`.
#[derive(clap::Args)]
#[group(skip)]
pub struct TournamentFlags {
    #[command(subcommand)]
    command: tournament::Command,
    #[command(flatten)]
    options: Options,
}

/// The flags that say which server, which player and which language.
#[derive(Default, clap::Args)]
#[group(skip)]
pub struct Options {
    /// The server [default: 127.0.0.1:50051]
    #[arg(long, global = true, env = "PICAFIJA_SERVER", value_name = "URL")]
    pub server: Option<String>,

    /// A token or JWT to play as. It is not stored
    #[arg(long, global = true, env = "PICAFIJA_TOKEN", hide_env_values = true)]
    pub token: Option<String>,

    /// Play as a new guest, and remember nothing
    #[arg(long, global = true, env = "PICAFIJA_GUEST", value_parser = yes_or_no)]
    pub guest: bool,

    /// Play as the remembered player, even from a script
    #[arg(long, global = true, env = "PICAFIJA_REMEMBER", value_parser = yes_or_no)]
    remember: bool,

    /// Where your token for each server is kept; implies --remember
    /// [default: ~/.local/state/picafija/players.txt]
    #[arg(long, global = true, env = "PICAFIJA_PLAYER_FILE", value_name = "PATH")]
    pub player_file: Option<PathBuf>,

    /// [default: from the locale]
    #[arg(long, global = true, env = "PICAFIJA_LANGUAGE", ignore_case = true)]
    pub language: Option<Language>,
}

/// The flags that choose a variant.
#[derive(Default, clap::Args)]
#[group(skip)]
pub struct VariantFlags {
    /// Which game a new match is
    #[arg(
        long,
        global = true,
        env = "PICAFIJA_VARIANT",
        default_value = "classic",
        ignore_case = true
    )]
    variant: Preset,

    /// How many digits a code has, 3 to 6 [default: the variant's]
    #[arg(long, global = true, env = "PICAFIJA_LENGTH", value_name = "N", value_parser = count)]
    length: Option<u32>,

    /// How many digits there are to choose from, 4 to 10 [default: the variant's]
    #[arg(long, global = true, env = "PICAFIJA_DIGIT_COUNT", value_name = "N", value_parser = count)]
    digit_count: Option<u32>,

    /// Let a code hold a digit twice
    #[arg(long, global = true, env = "PICAFIJA_REPEATS", value_parser = yes_or_no)]
    repeats: bool,
}

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(flatten)]
    Match(Mode),
    /// Play the daily puzzle
    Daily {
        /// Such as 2026-03-01, or "yesterday" [default: today, in your time zone]
        date: Option<String>,
    },
    #[command(flatten)]
    Errand(Errand),
    #[command(skip)]
    Tournament(tournament::Command),
}

/// A way into a match.
#[derive(clap::Subcommand)]
pub enum Mode {
    /// Play the computer (the default), on a private server if none is running
    Computer {
        #[arg(default_value = "medium", ignore_case = true)]
        level: Level,
    },
    /// Open a room, and wait for a friend
    Create,
    /// Take the free seat of a room, by its code or link
    Join(RoomArgument),
    /// Play whoever else is looking
    Quick,
    /// Follow a match, by its code or link
    Watch(RoomArgument),
    /// Challenge a player, by their profile id
    Challenge {
        #[arg(required = true)]
        profile_id: Vec<String>,
    },
    /// Accept a challenge, by its room's code
    Accept(RoomArgument),
    /// Return to a match of yours [default: the newest unfinished one]
    Resume { room: Vec<String> },
}

/// A command that prints its answer and ends.
#[derive(clap::Subcommand)]
pub enum Errand {
    /// Decline a challenge, or withdraw your own, by its room's code
    Decline(RoomArgument),
    /// List the challenges to you, and your unfinished matches
    #[command(visible_alias = "challenges")]
    Matches,
    /// Show a player's id, rating and record [default: yours]
    Profile {
        profile_id: Vec<String>,
        /// Whether others may challenge you
        #[arg(long, value_name = "yes|no", conflicts_with = "profile_id")]
        #[arg(value_parser = yes_or_no, hide_possible_values = true)]
        takes_challenges: Option<bool>,
    },
    /// List the best players
    Leaderboard {
        /// List the bots, and not the people
        #[arg(long)]
        bots: bool,
        /// How many to list
        #[arg(long, value_name = "N", default_value_t = 20)]
        #[arg(value_parser = count)]
        top: u32,
    },
    /// Go over each guess of an ended match, by its code or link
    Review(RoomArgument),
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Level {
    Easy = proto::Level::Easy as isize,
    Medium = proto::Level::Medium as isize,
    Hard = proto::Level::Hard as isize,
    Perfect = proto::Level::Perfect as isize,
}

/// A variant that has a name.
#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Preset {
    #[default]
    Classic,
    ThreeDigits,
    FiveDigits,
    SixDigits,
    NoZero,
    Mastermind,
}

/// A room's code, which may be typed in pieces, or a link to it.
#[derive(clap::Args)]
pub struct RoomArgument {
    #[arg(required = true)]
    room: Vec<String>,
}

impl RoomArgument {
    pub fn is_a_tournaments_link(&self) -> bool {
        in_link(&self.room, "tournament").or_else(|| in_link(&self.room, "wall")).is_some()
    }

    pub fn code(&self) -> String {
        room_code(&self.room)
    }
}

/// The code in the words of a [`RoomArgument`].
pub fn room_code(words: &[String]) -> String {
    in_link(words, "room").or_else(|| in_link(words, "watch")).unwrap_or_else(|| words.concat())
}

/// A value from the fragment of the page's link.
pub fn in_link(words: &[String], name: &str) -> Option<String> {
    let link = words.concat();
    let value = link.split(['#', '&']).find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
    value.map(String::from)
}

/// A flag's yes or no, in either language.
fn yes_or_no(text: &str) -> Result<bool, String> {
    match text.to_lowercase().as_str() {
        "yes" | "y" | "true" | "t" | "on" | "1" | "sí" | "si\u{301}" | "si" | "s" => Ok(true),
        "no" | "n" | "false" | "f" | "off" | "0" => Ok(false),
        _ => Err(Language::of_locale().not_yes_or_no()),
    }
}

pub fn count(text: &str) -> Result<u32, String> {
    let count = text.parse().ok().filter(|&count| count > 0);
    count.ok_or_else(|| Language::of_locale().not_a_count())
}

pub fn seconds(text: &str) -> Result<u32, String> {
    text.parse().map_err(|_| Language::of_locale().not_seconds())
}

impl From<TournamentFlags> for Flags {
    fn from(TournamentFlags { command, options }: TournamentFlags) -> Self {
        Self { command: Some(Command::Tournament(command)), options, ..Self::default() }
    }
}

impl Deref for Flags {
    type Target = Options;

    fn deref(&self) -> &Options {
        &self.options
    }
}

impl VariantFlags {
    /// The named variant, with any changes that the other flags make to it.
    pub fn chosen(&self) -> Variant {
        let preset = match self.variant {
            Preset::Classic => Variant::CLASSIC,
            Preset::ThreeDigits => Variant { length: 3, ..Variant::CLASSIC },
            Preset::FiveDigits => Variant { length: 5, ..Variant::CLASSIC },
            Preset::SixDigits => Variant { length: 6, ..Variant::CLASSIC },
            Preset::NoZero => Variant { digit_count: 9, ..Variant::CLASSIC },
            Preset::Mastermind => Variant::MASTERMIND,
        };
        Variant {
            length: self.length.unwrap_or(preset.length),
            digit_count: self.digit_count.unwrap_or(preset.digit_count),
            repeats: self.repeats || preset.repeats,
        }
    }
}

impl Flags {
    pub fn command(&self) -> &Command {
        self.command.as_ref().unwrap_or(&Command::Match(Mode::Computer { level: Level::Medium }))
    }

    pub fn rules(&self) -> Rules {
        Rules { turn_seconds: self.turn_seconds, ..Default::default() }
    }

    pub fn variant(&self) -> Variant {
        self.variant.chosen()
    }

    /// Whether any flag asks for what only a match can have.
    pub fn chooses_a_match(&self) -> bool {
        self.rated || self.turn_seconds != 0 || self.variant() != Variant::CLASSIC
    }

    /// The token in a platform's link, or else that of `--token`.
    pub fn given_token(&self) -> Option<String> {
        let of_a_seat = match self.command() {
            Command::Match(Mode::Join(RoomArgument { room }) | Mode::Resume { room }) => {
                in_link(room, "token")
            }
            _ => None,
        };
        of_a_seat.or_else(|| self.token.clone())
    }

    /// Whether the command gives the same answer to anyone, and so is made with no token.
    pub fn is_anonymous(&self) -> bool {
        match self.command() {
            Command::Match(mode) => matches!(mode, Mode::Watch(_)),
            Command::Tournament(command) => command.is_anonymous(),
            Command::Errand(Errand::Leaderboard { .. } | Errand::Review(_)) => true,
            Command::Errand(Errand::Profile { profile_id, .. }) => !profile_id.is_empty(),
            Command::Daily { .. } | Command::Errand(Errand::Decline(_) | Errand::Matches) => false,
        }
    }

    /// Whether the remembered player is asked for, or the command makes no sense without them.
    pub fn asks_to_remember(&self) -> bool {
        let suits_a_guest = matches!(
            self.command(),
            Command::Match(Mode::Computer { .. } | Mode::Create | Mode::Join(_) | Mode::Quick)
        );
        self.remember || self.player_file.is_some() || self.rated || !suits_a_guest
    }
}
