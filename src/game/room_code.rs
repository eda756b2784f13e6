//! The code by which people find a room.

use std::fmt;

use super::base32::{self, ALPHABET};

const LENGTH: usize = 8;

/// What people pass around to find a room: 40 random bits, as eight characters.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RoomCode([u8; LENGTH]);

impl RoomCode {
    pub fn from_random(bytes: [u8; LENGTH]) -> Self {
        Self(bytes.map(|byte| ALPHABET[usize::from(byte) % ALPHABET.len()]))
    }

    /// Reads a code as people copy it: in any case, with spaces or dashes, and with look-alikes.
    pub fn parse(text: &str) -> Option<Self> {
        base32::read(text).map(Self)
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("the alphabet is ASCII")
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_codes_as_people_copy_them() {
        for text in ["01ABCD1Z", "oiabcdlz", " 01ab-cd1z\n", "O1AB – CDIZ", "01AB\u{a0}CD1Z"] {
            assert_eq!(RoomCode::parse(text).unwrap().as_str(), "01ABCD1Z", "{text:?}");
        }
    }

    #[test]
    fn refuses_anything_else() {
        for text in ["", "01ABCD1", "01ABCD1ZZ", "01ABCD1U", "01ABCD1Ñ", "01ABCD1!"] {
            assert_eq!(RoomCode::parse(text), None, "{text:?}");
        }
    }
}
