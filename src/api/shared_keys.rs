//! Secrets that an operator shares with another program: a platform's keys, or a secret for JWTs.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use crate::{limits, service::token};

/// Where the keys of one kind are given.
#[derive(Clone, Default)]
pub struct SharedKeys {
    pub given: Vec<String>,
    /// A file with one key on each line.
    pub file: Option<PathBuf>,
}

/// A kind of key.
pub struct Kind {
    /// What messages call it.
    pub name: &'static str,
    /// Says what is wrong with a key, without quoting it.
    pub check: fn(&str) -> Result<(), &'static str>,
}

/// The keys of one kind, as they were when they were read.
#[derive(PartialEq, Eq)]
pub struct Keys(Vec<String>);

impl SharedKeys {
    pub fn is_empty(&self) -> bool {
        self.given.is_empty() && self.file.is_none()
    }

    /// Reads the keys. It waits for the disk, and no error quotes a key.
    pub fn read(&self, Kind { name, check }: &Kind) -> Result<Keys, String> {
        let mut keys: Vec<String> = self.given.iter().map(|key| key.trim().into()).collect();
        if keys.iter().any(|key| key.contains(['/', '.']) && Path::new(key).is_file()) {
            return Err(format!("a {name} is the path of a file: add -file to its flag's name"));
        }
        if let Some(file) = &self.file {
            let lines = lines_of(file)
                .map_err(|error| format!("cannot read the {name} from {file:?}: {error}"))?;
            if lines.is_empty() {
                return Err(format!("{file:?} holds no {name}"));
            }
            if lines.iter().any(|line| line.starts_with("PICAFIJA_") && line.contains('=')) {
                return Err(format!("{file:?} sets a variable, and must hold the {name} alone"));
            }
            // A comment that was taken for a key would be an easy one to guess.
            let is_comment =
                |line: &String| line.starts_with('#') && (lines.len() > 1 || line.contains(' '));
            if lines.iter().any(is_comment) {
                return Err(format!(
                    "{file:?} has a line that begins with #, and takes no comments"
                ));
            }
            keys.extend(lines);
        }
        for key in &keys {
            let bare = Some(without_quotes(key)).filter(|bare| !bare.is_empty());
            let checked = bare.ok_or("must not be empty").and_then(check);
            checked.map_err(|fault| format!("a {name} {fault}"))?;
        }
        if keys.len() > limits::SHARED_KEYS {
            return Err(format!("at most {} {name}s can be valid at once", limits::SHARED_KEYS));
        }
        Ok(Keys(keys))
    }
}

impl Keys {
    /// Every text that counts as one of the keys. Quotes are seldom meant as part of a key, but
    /// they may be, so such a key counts both with and without them.
    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        self.0.iter().flat_map(|key| {
            let bare = Some(without_quotes(key)).filter(|bare| bare != key);
            bare.into_iter().chain([key.as_str()])
        })
    }

    /// Logs whatever about them is probably a mistake.
    pub fn warn_of_mistakes(&self, Kind { name, .. }: &Kind) {
        if self.0.iter().any(|key| without_quotes(key) != key) {
            tracing::warn!("a {name} is in quotes: it is accepted both with and without them");
        }
        if self.0.iter().any(|key| key.contains(',')) {
            tracing::warn!(
                "a {name} has a comma, and is taken whole: put two on two lines of a file"
            );
        }
        if self.0.iter().any(|key| key.len() < token::MIN_LENGTH) {
            tracing::warn!("a {name} is short enough to guess: use 32 random characters or more");
        }
    }
}

/// A key without any quotes at its ends. They need not pair up, since `"old,new"` is two keys.
fn without_quotes(key: &str) -> &str {
    key.trim_matches(['"', '\''])
}

/// The lines of a file that are not blank.
fn lines_of(file: &Path) -> io::Result<Vec<String>> {
    let text = io::read_to_string(File::open(file)?.take(limits::KEY_FILE_BYTES + 1))?;
    if text.len() as u64 > limits::KEY_FILE_BYTES {
        return Err(io::Error::other(format!("it is over {} bytes", limits::KEY_FILE_BYTES)));
    }
    let lines = text.trim_start_matches('\u{feff}').split(['\n', '\r']).map(str::trim);
    Ok(lines.filter(|line| !line.is_empty()).map(String::from).collect())
}
