//! The terminal game's words, in each language.

/// One of two messages, which may name variables as `format!` does.
macro_rules! say {
    ($language:expr, $english:literal, $spanish:literal $(,)?) => {
        match $language {
            Language::English => format!($english),
            Language::Spanish => format!($spanish),
        }
    };
}

mod after_match;
mod game;
mod names;
mod notices;
mod puzzle;
mod review;
mod tables;
mod tournament;
mod variant;

pub use self::{
    names::{isolated, printable, shortened},
    variant::variant_of,
};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Language {
    #[value(name = "en")]
    English,
    #[value(name = "es")]
    Spanish,
}

impl Language {
    pub fn of_locale() -> Self {
        let mut set = ["LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .filter_map(|name| std::env::var(name).ok());
        match set.find(|locale| !locale.is_empty()) {
            Some(locale) if locale.starts_with("es") => Self::Spanish,
            _ => Self::English,
        }
    }

    pub fn tag(self) -> String {
        say!(self, "en", "es")
    }
}
