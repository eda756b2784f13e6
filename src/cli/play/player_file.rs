//! The file that remembers a player: a server and a token on each line.
//!
//! It is only ever added to, under a lock. So two terminals agree on one token, a crash loses none,
//! and whatever its owner wrote there stays as it is.

use std::{
    fs::{self, DirBuilder, File, OpenOptions, TryLockError},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use etcetera::BaseStrategy;
use http::Uri;

use crate::typed;

const HEADING: &str = "\
# The players of `picafija play`: a server and your token there, on each line.
# Whoever has a token can play as you, so keep this file private.
";
/// The fewest characters that a server takes for a token.
pub const SHORTEST_TOKEN: usize = 32;

/// One server's line of the file.
pub struct Entry {
    pub file: PathBuf,
    /// Counts from 1.
    pub line: usize,
    pub token: String,
}

/// Why a file cannot remember a player.
pub enum Problem {
    Io(io::Error),
    NotAFile,
    /// The line with this number cannot be read, and may be the one for this server.
    BadLine(usize),
    /// The token on the line with this number has too few characters.
    ShortToken(usize),
    /// The token on the line with this number has a character that no token has.
    StrayCharacter(usize),
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// Says that one terminal is in quick match as an [`Entry`]'s player, until it is dropped or the
/// process ends.
pub struct Claim {
    _locked: Option<File>,
}

/// Where the file is, unless another is named.
pub fn usual_path() -> Option<PathBuf> {
    let folders = etcetera::choose_base_strategy().ok()?;
    let folder = folders.state_dir().unwrap_or_else(|| folders.data_dir());
    Some(folder.join("picafija").join("players.txt"))
}

impl Entry {
    /// The line for `server`. If there is none, it adds one with `new_token`.
    pub fn find_or_add(path: &Path, server: &str, new_token: &str) -> Result<Self, Problem> {
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            return Err(Problem::NotAFile);
        }
        let server = usual_spelling(server).ok_or(io::Error::from(io::ErrorKind::InvalidInput))?;
        // A file that cannot be written may still have the line.
        let (mut file, writable) = match open_for_adding(path) {
            Ok(file) => (file, Ok(())),
            Err(refusal) => match File::open(path) {
                Ok(file) => (file, Err(refusal)),
                Err(_) => return Err(refusal.into()),
            },
        };
        file.lock()?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n").replace('\r', "\n");
        // A byte-order mark begins a file, and so may be anywhere in two that were joined.
        let text = text.replace('\u{feff}', " ");
        if let Some((line, token)) = find(&text, &server)? {
            return Ok(Self { file: path.into(), line, token: token.into() });
        }

        writable?;
        let before = match &*text {
            "" => HEADING,
            text if text.ends_with('\n') => "",
            _ => "\n",
        };
        let addition = format!("{before}{server} {new_token}\n");
        add(&mut file, &addition)?;
        let line = (text + &addition).lines().count();
        Ok(Self { file: path.into(), line, token: new_token.into() })
    }

    /// `None` if another terminal has the claim. Where no lock can be made, everyone gets one.
    pub fn claim(&self) -> Option<Claim> {
        let lock = open_for_adding(&self.file.with_added_extension(format!("{}.lock", self.line)));
        match lock.as_ref().map(File::try_lock) {
            Ok(Err(TryLockError::WouldBlock)) => None,
            _ => Some(Claim { _locked: lock.ok() }),
        }
    }
}

/// The number and the token of the last line for `server`.
fn find<'a>(text: &'a str, server: &str) -> Result<Option<(usize, &'a str)>, Problem> {
    let mut found = None;
    let mut first_problem = None;
    for (number, line) in (1..).zip(text.lines()) {
        let before_comment = line.split_whitespace().take_while(|word| !word.starts_with('#'));
        let words: Vec<_> = before_comment.map(typed::tidy).collect();
        let Some(first) = words.first() else { continue };
        let named = usual_spelling(first);
        let is_for_the_server = named.as_deref() == Some(server);
        // Almost any word could be a host's name, so the token is blamed only beside a likely one.
        let names_a_server = is_for_the_server || first.contains(['.', ':']);
        let token = match words[1..] {
            [token] if named.is_some() => match check_token(token, number) {
                Err(_) if !names_a_server => Err(Problem::BadLine(number)),
                checked => checked,
            },
            _ => Err(Problem::BadLine(number)),
        };
        match token {
            Ok(token) if is_for_the_server => found = Some((number, token)),
            Ok(_) => {}
            Err(problem) if is_for_the_server => return Err(problem),
            Err(problem) => _ = first_problem.get_or_insert(problem),
        }
    }
    match (found, first_problem) {
        (None, Some(problem)) => Err(problem),
        _ => Ok(found),
    }
}

/// The word, if it has the shape of a guest's token or of a JWT.
fn check_token(word: &str, line: usize) -> Result<&str, Problem> {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || "_-.".contains(c);
    if !word.chars().all(is_allowed) {
        return Err(Problem::StrayCharacter(line));
    }
    if word.len() < SHORTEST_TOKEN {
        return Err(Problem::ShortToken(line));
    }
    Ok(word)
}

/// A server's URL as `SCHEME://HOST:PORT` and any path, so that each way to write it finds its line.
fn usual_spelling(server: &str) -> Option<String> {
    let server = server.trim().trim_end_matches([',', ';', ':']);
    let scheme_if_missing = if server.contains("://") { "" } else { "http://" };
    let url: Uri = format!("{scheme_if_missing}{server}").parse().ok()?;
    let scheme = url.scheme_str()?;
    let host = url.host()?.to_lowercase();
    let host = if host == "localhost" { "127.0.0.1" } else { &host };
    let port = url.port_u16().unwrap_or(if scheme == "https" { 443 } else { 80 });
    Some(format!("{scheme}://{host}:{port}{}", url.path().trim_end_matches('/')))
}

/// Opens a file, and makes it and its folders private if they are new.
fn open_for_adding(path: &Path) -> io::Result<File> {
    let (mut folders, mut file) = (DirBuilder::new(), OpenOptions::new());
    #[cfg(unix)]
    {
        use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};

        folders.mode(0o700);
        file.mode(0o600);
    }
    if let Some(folder) = path.parent() {
        folders.recursive(true).create(folder)?;
    }
    file.read(true).append(true).create(true).open(path)
}

/// Adds all of `text` to the file, or none of it, where only its owner can read it.
fn add(file: &mut File, text: &str) -> io::Result<()> {
    #[cfg(unix)]
    file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
    let length = file.metadata()?.len();
    let added = file.write_all(text.as_bytes()).and_then(|()| file.sync_all());
    added.inspect_err(|_| _ = file.set_len(length))
}
