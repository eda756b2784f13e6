use std::io::{IsTerminal, stderr};

use tracing_subscriber::{filter::Targets, fmt, prelude::*};

#[derive(clap::Args)]
#[group(skip)]
pub struct Flags {
    /// How much to log, to standard error
    #[arg(long, env = "PICAFIJA_LOG_LEVEL", value_name = "LEVEL", default_value = "info")]
    #[arg(ignore_case = true, help_heading = "Operations")]
    log_level: Level,

    /// Lines for people, or one JSON object on each line
    #[arg(long, env = "PICAFIJA_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    #[arg(ignore_case = true, help_heading = "Operations")]
    log_format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Level {
    Error,
    Warn,
    Info,
    Debug,
}

pub fn start(flags: &Flags) {
    let level = match flags.log_level {
        Level::Error => tracing::Level::ERROR,
        Level::Warn => tracing::Level::WARN,
        Level::Info => tracing::Level::INFO,
        Level::Debug => tracing::Level::DEBUG,
    };
    // Libraries stay at warnings: below that they may print headers, and so tokens.
    let filter =
        Targets::new().with_default(level.min(tracing::Level::WARN)).with_target("picafija", level);
    let colour = stderr().is_terminal() && super::colour_is_welcome();
    let lines = fmt::layer().with_writer(stderr).with_target(false).log_internal_errors(false);
    let lines = match flags.log_format {
        Format::Text => lines.with_ansi(colour).boxed(),
        Format::Json => lines.json().flatten_event(true).with_current_span(false).boxed(),
    };
    tracing_subscriber::registry().with(lines).with(filter).init();
}
