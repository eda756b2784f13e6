//! Which database a `--database` names.
//!
//! A SQLite file is made if it is missing, so a text that is misread as a path would silently give
//! a new, empty database. Whatever was more likely meant as something else is refused instead.

use std::{
    fmt,
    path::{self, Path, PathBuf},
    sync::Arc,
};

use crate::{
    clock::{Clock, SystemClock},
    store::{
        OpenError,
        engine::Engine,
        sqlite::{IN_MEMORY, Sqlite},
    },
    typed,
};

/// The quotes that people type, and that word processors turn them into.
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// Where matches are kept.
#[derive(Clone, PartialEq, Eq)]
pub enum Location {
    Memory,
    File(PathBuf),
    /// A URL or a keyword string, which may hold a password.
    Postgres(String),
}

impl Location {
    /// Reads a setting. No error quotes a text that may hold a password.
    pub fn parse(given: &Path) -> Result<Self, String> {
        let Some(text) = given.to_str() else { return Ok(Self::File(given.into())) };
        let meant = Self::meant_by(typed::tidy(text));
        let as_given = Self::File(given.into());
        if text == IN_MEMORY || meant.as_ref() == Ok(&as_given) || !given.is_file() {
            return meant;
        }
        // Release 0.1.0 took nearly any text for a path, and may have kept matches under it.
        match meant {
            Ok(Self::File(tidied)) if tidied.exists() => Err(format!(
                "both {given:?} and {tidied:?} exist: remove the one that is not the database"
            )),
            Ok(Self::Postgres(_)) => {
                Err("the database is given as a PostgreSQL connection string, but a file has \
                 that name too: remove the file, or put ./ before its name to serve it"
                    .into())
            }
            _ => {
                tracing::warn!(file = text, "the database's file has a name that looks mistaken");
                Ok(as_given)
            }
        }
    }

    fn meant_by(text: &str) -> Result<Self, String> {
        let lower_case = text.to_ascii_lowercase();
        let path = match lower_case.split_once(':') {
            Some(("sqlite" | "sqlite3" | "file", rest)) => {
                path_in_url(&text[text.len() - rest.len()..])?
            }
            Some(("postgres" | "postgresql", _)) => return Ok(Self::Postgres(text.into())),
            _ if text.contains("://") || is_keyword_string(&lower_case) => {
                return Ok(Self::Postgres(text.into()));
            }
            _ => text,
        };
        match path {
            IN_MEMORY => Ok(Self::Memory),
            "" => Err("the database's name is empty".into()),
            _ if path.contains(char::is_control) => {
                Err("the database's name has a line break or another control character".into())
            }
            _ if path.starts_with('$') => {
                Err("the database's name begins with $, like a variable that nothing filled in"
                    .into())
            }
            _ if path.contains(" #") || path.contains('?') => {
                Err("the database's name seems to end in a comment or in options".into())
            }
            _ if path.starts_with(QUOTES) || path.ends_with(QUOTES) => {
                Err("the database's name has a stray or curly quote".into())
            }
            _ if is_half_a_url(path) => Err("the database must be a file's path, :memory:, or a \
                 URL like postgres://user:password@host:5432/name"
                .into()),
            _ => Ok(Self::File(path.into())),
        }
    }

    /// Opens the database, and gives the clock that goes with it.
    pub async fn open(&self) -> Result<(Engine, Arc<dyn Clock>), OpenError> {
        let path = match self {
            Self::Memory => Path::new(IN_MEMORY),
            Self::File(path) => path,
            #[cfg(feature = "postgres")]
            Self::Postgres(url) => return crate::store::postgres::open(url).await,
            #[cfg(not(feature = "postgres"))]
            Self::Postgres(_) => {
                let cause = "a URL needs picafija's `postgres` feature";
                return Err(OpenError::BadAddress(cause.into()));
            }
        };
        let clock = Arc::new(SystemClock::new());
        Ok((Sqlite::open(path, clock.clone()).await?.engine(), clock))
    }

    /// Words that can follow "keeps its matches in".
    pub fn describe(&self) -> String {
        match self {
            Self::Memory => "memory only".into(),
            Self::File(file) => path::absolute(file).as_ref().unwrap_or(file).display().to_string(),
            Self::Postgres(_) => "PostgreSQL".into(),
        }
    }
}

/// The path in what follows `sqlite:`.
fn path_in_url(rest: &str) -> Result<&str, String> {
    if rest.contains('?') {
        return Err("a SQLite database takes no options: give its path alone".into());
    }
    match rest.len() - rest.trim_start_matches('/').len() {
        0 | 1 => Ok(rest),
        2 => Ok(&rest[2..]),
        3 if rest[3..] == *IN_MEMORY => Ok(IN_MEMORY),
        3 => {
            let (relative, absolute) = (&rest[3..], &rest[2..]);
            Err(format!(
                "that SQLite URL means {relative:?} to some programs and {absolute:?} to others: \
                 give the path alone"
            ))
        }
        _ => Ok(&rest[3..]),
    }
}

/// Whether it is like `host=db user=games`.
fn is_keyword_string(text: &str) -> bool {
    let is_word = |text: &str| text.trim_end().chars().all(|c| c.is_ascii_lowercase() || c == '_');
    text.split_once('=').is_some_and(|(key, _)| is_word(key)) || text.contains("password=")
}

/// Whether it is like `db:5432/games`, `user:password@db` or a mistyped `:memory:`.
fn is_half_a_url(text: &str) -> bool {
    let before_path = text.split(['/', '\\']).next().unwrap_or(text);
    let Some((host, rest)) = before_path.split_once(':') else { return false };
    host.is_empty() || rest.parse::<u16>().is_ok() || rest.contains('@')
}

/// Names the database in an error. It never shows a URL, which may hold a password.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Memory => f.write_str("a database in memory"),
            Self::File(path) => write!(f, "the database {path:?}"),
            Self::Postgres(_) => f.write_str("the PostgreSQL database"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_of_naming_a_database_is_read_as_it_was_meant() {
        let file = |path: &str| Location::File(path.into());
        let postgres = |text: &str| Location::Postgres(text.into());
        for (given, meant) in [
            ("games.db\r\n", file("games.db")),
            (" 'my games.db' ", file("my games.db")),
            ("/srv/env=live/12:30.db", file("/srv/env=live/12:30.db")),
            (r"C:\games.db", file(r"C:\games.db")),
            ("sqlite:Games.db", file("Games.db")),
            ("SQLite://games.db", file("games.db")),
            ("sqlite:////srv/games.db", file("/srv/games.db")),
            ("file:/srv/games.db", file("/srv/games.db")),
            (":memory:\n", Location::Memory),
            ("sqlite::memory:", Location::Memory),
            ("sqlite:///:memory:", Location::Memory),
            ("\"postgresql://db/games\"\n", postgres("postgresql://db/games")),
            ("host=db user=games", postgres("host=db user=games")),
            ("dbname = games", postgres("dbname = games")),
        ] {
            assert!(Location::parse(given.as_ref()) == Ok(meant), "{given:?}");
        }
    }

    #[test]
    fn a_text_that_may_mean_something_else_is_refused() {
        for (given, cause) in [
            ("sqlite:///games.db", r#""games.db" to some programs and "/games.db""#),
            ("sqlite:games.db?mode=ro", "no options"),
            ("\"\"", "empty"),
            ("games.db\nother.db", "line break"),
            ("${DATABASE_URL}", "variable"),
            ("db:5432/games", "postgres://"),
            ("games:hunter2@db/games", "postgres://"),
            (":memory", ":memory:"),
            ("games.db # main", "comment"),
            ("games.db?mode=rwc", "options"),
            ("\"games.db", "quote"),
            ("“games.db”", "quote"),
        ] {
            let refusal = Location::parse(given.as_ref()).err().expect(given);
            assert!(refusal.contains(cause) && !refusal.contains("hunter2"), "{refusal}");
        }
    }
}
