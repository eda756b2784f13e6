//! libpq's options, gathered as libpq gathers them: from the URL or keyword string, then from the
//! service file, and then from the `PG*` variables.
//!
//! An error names an option and never its value. Any value may be part of a mistyped password.

mod keywords;
mod options;
mod password_file;
mod service_file;
mod url;

use std::{
    borrow::Cow,
    collections::HashMap,
    env, fmt, io,
    path::{Path, PathBuf},
    str::FromStr,
};

pub use self::password_file::PasswordFile;

/// Options with their values, in the order in which they were written.
type Pairs = Vec<(&'static str, Vec<u8>)>;

/// The options that have been given.
#[derive(Default)]
pub struct Settings(HashMap<&'static str, Setting>);

/// One option's value. It is displayed as the name under which the operator gave it.
pub struct Setting {
    /// The option, or its variable.
    name: &'static str,
    origin: Origin,
    /// Bytes, since a password need not be UTF-8.
    value: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Argument,
    ServiceFile,
    Variable,
}

impl Settings {
    /// The settings that a URL or a keyword string leads to.
    pub fn gather(text: &str) -> Result<Self, String> {
        let mut settings = Self::default();
        settings.fill(parse(text.trim())?, Origin::Argument);

        let variables = Self::from_variables();
        let written_or_set = |option| settings.get(option).or(variables.get(option));
        if let Some(service) = written_or_set("service") {
            let pairs = service_file::read(service, written_or_set("servicefile"))?;
            settings.fill(pairs, Origin::ServiceFile);
        }
        for (option, setting) in variables.0 {
            settings.0.entry(option).or_insert(setting);
        }

        if let Some(setting) = settings.0.values().find(|setting| setting.value.contains(&0)) {
            return Err(format!("{setting} holds a zero byte"));
        }
        options::refuse_unsupported(&settings)?;
        Ok(settings)
    }

    /// An option's setting. An empty one stands for the default, as it does in libpq.
    pub fn get(&self, option: &str) -> Option<&Setting> {
        debug_assert!(options::find(option).is_some(), "{option} is no option");
        self.0.get(option).filter(|setting| !setting.value.is_empty())
    }

    pub fn is(&self, option: &str, value: &str) -> bool {
        self.get(option).is_some_and(|setting| setting.text() == value)
    }

    /// Which of `choices` an option is set to. Any other value is an error, even an empty one.
    pub fn one_of<'a>(&self, option: &str, choices: &[&'a str]) -> Result<Option<&'a str>, String> {
        let Some(setting) = self.0.get(option) else { return Ok(None) };
        match choices.iter().find(|choice| setting.text() == **choice) {
            Some(choice) => Ok(Some(choice)),
            None => Err(format!("{setting} must be {}", choices.join(" or "))),
        }
    }

    /// An option's number, if it is above zero. Zero and less stand for the default.
    pub fn positive(&self, option: &str) -> Result<Option<u32>, String> {
        let Some(setting) = self.get(option) else { return Ok(None) };
        let number = i32::from_str(setting.text().trim());
        let number = number.map_err(|_| format!("{setting} must be a whole number"))?;
        Ok((number > 0).then_some(number.unsigned_abs()))
    }

    /// Adds the options that are still missing. Of two values for one option, the later counts.
    fn fill(&mut self, pairs: Pairs, origin: Origin) {
        for (name, value) in pairs.into_iter().rev() {
            self.0.entry(name).or_insert(Setting { name, origin, value });
        }
    }

    /// An empty variable counts as unset, since Compose makes one from a variable that is unset.
    fn from_variables() -> Self {
        let read = |(option, name)| {
            let value = env::var_os(name).filter(|value| !value.is_empty())?.into_encoded_bytes();
            Some((option, Setting { name, origin: Origin::Variable, value }))
        };
        Self(options::VARIABLES.into_iter().filter_map(read).collect())
    }
}

impl Setting {
    pub fn bytes(&self) -> &[u8] {
        &self.value
    }

    pub fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.value)
    }

    pub fn path(&self) -> PathBuf {
        self.text().into_owned().into()
    }

    /// Whether it comes from a variable, and so was not written for this database alone.
    pub fn is_variable(&self) -> bool {
        self.origin == Origin::Variable
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.origin {
            Origin::ServiceFile => write!(f, "{} in the service file", self.name),
            Origin::Argument | Origin::Variable => f.write_str(self.name),
        }
    }
}

/// One of the files that libpq looks for in the home folder, if it is there.
pub fn file_at_home(name: &str) -> Option<PathBuf> {
    Some(env::home_dir()?.join(name)).filter(|file| file.exists())
}

/// A text file's content, without a byte order mark.
fn read_text(file: &Path) -> io::Result<String> {
    Ok(std::fs::read_to_string(file)?.trim_start_matches('\u{feff}').into())
}

fn parse(text: &str) -> Result<Pairs, String> {
    let schemes = ["postgres://", "postgresql://"];
    let first_word = text.split('=').next().unwrap_or_default().trim_end();
    match schemes.into_iter().find_map(|scheme| text.strip_prefix(scheme)) {
        Some(rest) => url::parse(rest),
        None if text.contains('=') && is_like_an_option(first_word) => keywords::parse(text),
        None => Err(url::MALFORMED.into()),
    }
}

/// The option of a name that was written after `earlier`.
fn option_after(earlier: &Pairs, name: &str) -> Result<&'static str, String> {
    options::find(name).ok_or_else(|| match earlier.last() {
        // The name may be the rest of a password that lacks its quotes or its percent-encoding.
        Some((previous, _)) if previous.ends_with("password") || !is_like_an_option(name) => {
            format!("what follows {previous} is not an option that libpq has")
        }
        _ if is_like_an_option(name) => format!("{name} is not an option that libpq has"),
        _ => url::MALFORMED.into(),
    })
}

fn is_like_an_option(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|it| it.is_ascii_alphabetic() || "_-".contains(it))
}

/// Whether text begins with an option's name and `=`.
fn begins_with_option(text: &str) -> bool {
    text.split_once('=').is_some_and(|(name, _)| options::find(name.trim_end()).is_some())
}

#[cfg(test)]
mod tests;
