//! What a player is called.
//!
//! A name is shown among other text, to people who did not choose it. So it is cleaned of whatever
//! cannot be seen, and of whatever would change how the text around it reads.

use unicode_general_category::{GeneralCategory, get_general_category};

/// The most marks on one letter. Tibetan needs five, and a taller stack covers the lines nearby.
const MARKS_PER_LETTER: usize = 5;

/// A name that is trimmed and clean. It is either empty or has something to see.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(Box<str>);

/// Why some text is not a [`Name`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    TooLong,
    ControlCharacter,
}

/// What a character does in a name.
enum Role {
    /// It can be seen by itself.
    Visible,
    /// It shows as a gap, or breaks the line.
    Gap,
    /// It is drawn on the character before it.
    Mark,
    /// It shapes the character before it, as Persian, Indic scripts and emoji need.
    Shaper,
    /// It shows as nothing, or acts on other text.
    Unwanted,
}

impl Name {
    pub const MAX_CHARS: usize = 40;

    /// A name that a caller gives.
    pub fn new(text: &str) -> Result<Self, NameError> {
        let text = text.trim();
        if text.chars().count() > Self::MAX_CHARS {
            return Err(NameError::TooLong);
        }
        if text.chars().any(char::is_control) {
            return Err(NameError::ControlCharacter);
        }
        Ok(Self::cleaned(text))
    }

    /// A name that nobody can be asked to correct, such as a stored one. It is never refused.
    pub fn cleaned(text: &str) -> Self {
        let mut name = String::new();
        let mut marks = 0;
        for character in text.chars() {
            let follows_a_letter = name.ends_with(|last: char| !last.is_whitespace());
            match role(character) {
                Role::Visible => {
                    name.push(character);
                    marks = 0;
                }
                Role::Gap => name.push(' '),
                Role::Mark if follows_a_letter && marks < MARKS_PER_LETTER => {
                    name.push(character);
                    marks += 1;
                }
                Role::Shaper if follows_a_letter => name.push(character),
                Role::Mark | Role::Shaper | Role::Unwanted => {}
            }
        }
        Self(name.trim().into())
    }

    /// This name, or `other` if this one is empty.
    pub fn or(self, other: Self) -> Self {
        if self.is_empty() { other } else { self }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

fn role(character: char) -> Role {
    match character {
        // The two joiners, Mongolian's vowel separator, and the tags that spell out a flag.
        '\u{200c}' | '\u{200d}' | '\u{180e}' | '\u{e0020}'..='\u{e007f}' => Role::Shaper,
        // Unicode counts Hangul's fillers, the empty Braille cell, the placeholder for an object and
        // the empty note head as letters or symbols, but they are drawn as nothing.
        '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}' => Role::Unwanted,
        '\u{2800}' | '\u{fffc}' | '\u{1d159}' => Role::Unwanted,
        // These are reserved for more invisible characters, and are not drawn either.
        '\u{2065}' | '\u{fff0}'..='\u{fff8}' => Role::Unwanted,
        '\u{e0000}'..='\u{e00ff}' | '\u{e01f0}'..='\u{e0fff}' => Role::Unwanted,
        '\u{2028}' | '\u{2029}' => Role::Gap,
        _ => match get_general_category(character) {
            GeneralCategory::Control => Role::Gap,
            GeneralCategory::Format => Role::Unwanted,
            GeneralCategory::NonspacingMark | GeneralCategory::EnclosingMark => Role::Mark,
            // A space counts too, since it is kept as it is. Trimming takes it from the ends.
            _ => Role::Visible,
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(text: &str) -> String {
        assert_eq!(Name::new(text), Ok(Name::cleaned(text)), "a stored name is shown alike");
        Name::cleaned(text).as_str().into()
    }

    #[test]
    fn real_names_are_only_trimmed() {
        let scotland = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
        let scripts =
            ["Begoña", "Nguye\u{302}\u{303}n", "李\u{3000}雷", "مُحَمَّد علي", "שָׂרָה", "김민준"];
        let joined =
            ["علی\u{200c}رضا", "ශ්\u{200d}රී", "👩‍👩‍👧", "❤\u{fe0f}\u{200d}🔥", "1\u{fe0f}\u{20e3}"];
        let others = ["", "<b>", "Ana  María", scotland, &"ñ".repeat(40)];
        for name in scripts.iter().chain(&joined).chain(&others) {
            assert_eq!(Name::new(&format!("\u{a0} {name}\r\n")).unwrap().as_str(), *name);
        }
    }

    #[test]
    fn a_name_with_nothing_to_see_is_empty() {
        let invisible = "\u{ad}\u{34f}\u{61c}\u{115f}\u{1160}\u{17b4}\u{180e}\u{200b}\u{200c}\u{200d}\
                         \u{200f}\u{202e}\u{2060}\u{2065}\u{2800}\u{3164}\u{fe0f}\u{feff}\u{ffa0}\
                         \u{1d159}\u{e0001}\u{e0041}\u{e0100}\u{301}";
        for character in invisible.chars() {
            assert_eq!(shown(&format!("{character} {character}")), "", "{character:?}");
        }
        assert_eq!(shown(invisible), "");
    }

    #[test]
    fn nothing_is_left_that_acts_on_other_text() {
        let marks_and_embeddings =
            "\u{61c}\u{200e}\u{200f}\u{202a}\u{202b}\u{202c}\u{202d}\u{202e}";
        let isolates_and_others = "\u{2066}\u{2067}\u{2068}\u{2069}\u{206e}\u{600}\u{fff9}";
        for character in marks_and_embeddings.chars().chain(isolates_and_others.chars()) {
            assert_eq!(shown(&format!("{character}An{character}a{character}")), "Ana");
        }
        assert_eq!(shown("\u{20dd}Ana\u{2029}Luz"), "Ana Luz");
        assert_eq!(
            shown(&format!("a{}", "\u{301}\u{200d}".repeat(19))).matches('\u{301}').count(),
            5
        );
    }

    #[test]
    fn refuses_long_names_and_control_characters() {
        assert_eq!(Name::new(&"a".repeat(41)), Err(NameError::TooLong));
        for name in ["a\nb", "a\0", "\u{1b}[2J", "a\u{9b}b"] {
            assert_eq!(Name::new(name), Err(NameError::ControlCharacter), "{name:?}");
        }
    }
}
