use super::Level;

/// Someone who holds a seat, or asks for one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub key: PlayerKey,
    pub profile: Profile,
}

/// What everyone may know of a player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub name: Name,
    pub computer: Option<Level>,
    pub account: Option<Id>,
}

/// Who holds a seat. It is a hash, so whoever reads the store cannot play as them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerKey(pub [u8; 32]);

/// What a player is called: trimmed, short, free of control characters, and possibly empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(Box<str>);

/// Why some text is not a [`Name`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    TooLong,
    ControlCharacter,
}

impl Name {
    pub const MAX_CHARS: usize = 40;

    pub fn new(text: &str) -> Result<Self, NameError> {
        let text = text.trim();
        if text.chars().count() > Self::MAX_CHARS {
            return Err(NameError::TooLong);
        }
        if text.chars().any(char::is_control) {
            return Err(NameError::ControlCharacter);
        }
        Ok(Self(text.into()))
    }

    /// A name that was accepted once. Today's rules for input do not apply to it.
    pub fn from_stored(text: String) -> Self {
        Self(text.into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// A caller's own name for an account, a match or a request. It is compared exactly, so it is not trimmed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Id(Box<str>);

impl Id {
    /// OpenID Connect's limit on a subject.
    pub const MAX_BYTES: usize = 255;

    pub fn new(text: &str) -> Option<Self> {
        let valid = (1..=Self::MAX_BYTES).contains(&text.len()) && !text.contains(char::is_control);
        valid.then(|| Self(text.into()))
    }

    /// An id that was accepted once. Today's rules for input do not apply to it.
    pub fn from_stored(text: String) -> Self {
        Self(text.into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn takes_any_script_and_trims() {
        for name in ["", "Begoña", "李雷", "👩‍👩‍👧", "<b>", &"ñ".repeat(40)] {
            assert_eq!(Name::new(&format!("\u{a0} {name}\r\n")).unwrap().as_str(), name);
        }
    }

    #[test]
    fn refuses_long_names_and_control_characters() {
        assert_eq!(Name::new(&"a".repeat(41)), Err(NameError::TooLong));
        for name in ["a\nb", "a\0", "\u{1b}[2J", "a\u{9b}b"] {
            assert_eq!(Name::new(name), Err(NameError::ControlCharacter), "{name:?}");
        }
    }
}
