//! The command line. It uses only the library's public surface.

mod flags;
mod load;
mod logs;
mod play;
mod serve;
mod signals;
mod standard_error;

use std::{error::Error, path::PathBuf, process::ExitCode};

use clap::{Parser, Subcommand};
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
    /// Measure a server of your own under a steady load
    Load(load::Flags),
    /// Write a consistent copy of a SQLite database, even while it is being served
    Backup {
        #[command(flatten)]
        database: flags::Database,
        /// The file to write, which must not exist
        copy: PathBuf,
    },
    /// Copy a SQLite database that is not being served into an empty PostgreSQL one
    Migrate {
        /// The SQLite file
        #[arg(
            long,
            env = "PICAFIJA_FROM",
            value_name = "PATH",
            default_value = "picafija.db",
            hide_env_values = true
        )]
        from: PathBuf,
        /// The postgres:// URL
        #[arg(long, env = "PICAFIJA_TO", value_name = "URL", hide_env_values = true)]
        to: String,
    },
}

pub fn run() -> ExitCode {
    let _last_lines = standard_error::start();
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) if error.use_stderr() => {
            print_line(format_args!("picafija: {} (see --help)", one_line(&error)));
            return ExitCode::from(2);
        }
        Err(help) => help.exit(),
    };
    let outcome = match arguments.command.unwrap_or(Command::Serve(arguments.serve.into())) {
        Command::Serve(flags) => in_runtime(serve::serve(&flags)),
        Command::Play(flags) => in_runtime(play::play(&flags)),
        Command::Migrate { from, to } => in_runtime(migrate(from, &to)),
        Command::Load(flags) => in_runtime(load::load(&flags)),
        Command::Backup { database, copy } => {
            logs::start(&logs::Flags::default());
            picafija::backup(database.path, copy).map_err(Into::into)
        }
    };
    outcome.map(|()| ExitCode::SUCCESS).unwrap_or_else(|failure| {
        print_line(format_args!("picafija: {failure}"));
        ExitCode::FAILURE
    })
}

async fn migrate(from: PathBuf, to: &str) -> Result<(), Failure> {
    logs::start(&logs::Flags::default());
    let show_progress = |copied, all| print_line(format_args!("copied {copied} of {all} rows"));
    picafija::migrate(from, to, show_progress).await?;
    print_line("done: serve it with that URL as --database");
    Ok(())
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
