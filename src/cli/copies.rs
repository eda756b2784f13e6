//! The commands that copy a database: `backup`, `restore` and `migrate`.

use std::path::PathBuf;

use super::{Failure, logs, standard_error::print_line};

#[derive(clap::Args)]
#[group(skip)]
pub struct Backup {
    #[command(flatten)]
    database: SqliteFile,
    /// The file to write, which must not exist
    copy: PathBuf,
}

#[derive(clap::Args)]
#[group(skip)]
pub struct Restore {
    #[command(flatten)]
    database: SqliteFile,
    /// The backup, which is left as it is
    copy: PathBuf,
}

#[derive(clap::Args)]
#[group(skip)]
struct SqliteFile {
    /// The server's SQLite file
    #[arg(long = "database", env = "PICAFIJA_DATABASE", value_name = "PATH")]
    #[arg(default_value = "picafija.db", hide_env_values = true)]
    path: PathBuf,
}

#[derive(clap::Args)]
#[group(skip)]
pub struct Migrate {
    /// The SQLite file
    #[arg(long, env = "PICAFIJA_FROM", value_name = "PATH")]
    #[arg(default_value = "picafija.db", hide_env_values = true)]
    from: PathBuf,
    /// The postgres:// URL
    #[arg(long, env = "PICAFIJA_TO", value_name = "URL", hide_env_values = true)]
    to: String,
}

pub fn backup(Backup { database, copy }: Backup) -> Result<(), Failure> {
    logs::start(&logs::Flags::default());
    Ok(picafija::backup(database.path, copy)?)
}

pub fn restore(Restore { database, copy }: Restore) -> Result<(), Failure> {
    logs::start(&logs::Flags::default());
    let path = database.path;
    match picafija::restore(&path, copy)? {
        Some(kept) => print_line(format_args!("done: the database as it was is now {kept:?}")),
        None => print_line(format_args!("done: {path:?} is a new file, and replaced none")),
    }
    Ok(())
}

pub async fn migrate(Migrate { from, to }: Migrate) -> Result<(), Failure> {
    logs::start(&logs::Flags::default());
    let show_progress = |copied, all| print_line(format_args!("copied {copied} of {all} rows"));
    picafija::migrate(from, &to, show_progress).await?;
    print_line("done: serve it with that URL as --database");
    Ok(())
}
