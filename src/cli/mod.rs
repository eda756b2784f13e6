//! The command line. It uses only the library's public surface.

mod copies;
mod flags;
mod jwt_flags;
mod load;
mod logs;
mod play;
mod serve;
mod signals;
mod standard_error;
#[cfg(feature = "otel")]
mod traces;
mod variables;
mod webhook_flags;

use std::{error::Error, process::ExitCode};

use clap::{
    CommandFactory, FromArgMatches, Parser, Subcommand,
    error::{ContextKind, ContextValue},
};
use tokio::runtime::Builder;

use self::standard_error::print_line;

/// One line for the person at the terminal.
type Failure = Box<dyn Error>;

/// A game server for Pica y Fija, two-player Bulls and Cows
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: flags::Flags,
}

#[derive(Subcommand)]
enum Command {
    /// Run the server (the default)
    Serve(Box<flags::Flags>),
    /// Play in the terminal
    Play(play::Flags),
    /// Create, start and follow a tournament
    Tournament(play::TournamentFlags),
    /// Measure a server of your own under a steady load
    Load(load::Flags),
    /// Write a consistent copy of a SQLite database, even while it is being served
    Backup(copies::Backup),
    /// Put a backup in the place of a SQLite database that is not being served
    Restore(copies::Restore),
    /// Copy a SQLite database that is not being served into an empty PostgreSQL one
    Migrate(copies::Migrate),
}

pub fn run() -> ExitCode {
    let _last_lines = standard_error::start();
    let arguments = match parse() {
        Ok(arguments) => arguments,
        Err(error) if error.use_stderr() => {
            print_line(format_args!("picafija: {} (see --help)", one_line(&error)));
            return ExitCode::from(2);
        }
        Err(help) => help.exit(),
    };
    let command = arguments.command.unwrap_or(Command::Serve(arguments.serve.into()));
    let logs_json = matches!(&command, Command::Serve(flags) if flags.operations.logs.is_json());
    let outcome = match command {
        Command::Serve(flags) => in_runtime(serve::serve(&flags)),
        Command::Play(flags) => in_runtime(play::play(&flags)),
        Command::Tournament(flags) => in_runtime(play::play(&flags.into())),
        Command::Load(flags) => in_runtime(load::load(&flags)),
        Command::Backup(flags) => copies::backup(flags),
        Command::Restore(flags) => copies::restore(flags),
        Command::Migrate(flags) => in_runtime(copies::migrate(flags)),
    };
    outcome.map(|()| ExitCode::SUCCESS).unwrap_or_else(|failure| {
        let flag = failure.downcast_ref().and_then(picafija::Error::setting);
        let hint = flag.map(|flag| format!(" (see {})", variables::both_names(flag)));
        let line = format!("{failure}{}", hint.unwrap_or_default());
        match logs_json {
            true => tracing::error!("{line}"),
            false => print_line(format_args!("picafija: {line}")),
        }
        ExitCode::FAILURE
    })
}

fn parse() -> Result<Arguments, clap::Error> {
    match variables::apply(Arguments::command()).try_get_matches() {
        Ok(given) => Arguments::from_arg_matches(&given),
        Err(error) if error.use_stderr() => Err(with_variable(error)),
        // That help would show each variable's value as a default, and some are secret.
        Err(_help) => Arguments::try_parse(),
    }
}

/// Has a complaint about a flag's value name its variable too.
fn with_variable(mut error: clap::Error) -> clap::Error {
    if error.get(ContextKind::InvalidValue).is_some()
        && let Some(ContextValue::String(usage)) = error.get(ContextKind::InvalidArg)
        && let Some(flag) = usage.strip_prefix("--").and_then(|rest| rest.split(' ').next())
    {
        error.insert(ContextKind::InvalidArg, ContextValue::String(variables::both_names(flag)));
    }
    error
}

fn in_runtime(work: impl Future<Output = Result<(), Failure>>) -> Result<(), Failure> {
    // Each connection is a descriptor, and the usual soft limit is 1,024.
    _ = rlimit::increase_nofile_limit(u64::MAX);
    // On one core, handing tasks between threads is all cost.
    let mut runtime = match std::thread::available_parallelism() {
        Ok(cores) if cores.get() == 1 => Builder::new_current_thread(),
        _ => Builder::new_multi_thread(),
    };
    let runtime = runtime.enable_all().build()?;
    let outcome = runtime.block_on(work);
    // Dropping it would wait for a write that a dead disk never finishes.
    runtime.shutdown_background();
    outcome
}

fn colour_is_welcome() -> bool {
    std::env::var_os("NO_COLOR").is_none_or(|no| no.is_empty())
}

/// clap's complaint and its tip, without the usage text that follows them.
fn one_line(error: &clap::Error) -> String {
    let text = error.to_string();
    let is_usage = |line: &str| line.starts_with("Usage:") || line.starts_with("For more");
    let lines = text.trim_start_matches("error: ").lines().take_while(|line| !is_usage(line));
    lines
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .collect::<Vec<_>>()
        .join("; ")
        .replace(":; ", ": ")
}
