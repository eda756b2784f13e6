use std::fmt;

/// Crockford's base 32.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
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
        let is_separator = |c: char| c.is_whitespace() || matches!(c, '-' | '‐'..='―' | '−');
        let mut symbols = text.chars().filter(|&c| !is_separator(c));
        let mut code = [0; LENGTH];
        for place in &mut code {
            *place = match u8::try_from(symbols.next()?).ok()?.to_ascii_uppercase() {
                b'O' => b'0',
                b'I' | b'L' => b'1',
                symbol if ALPHABET.contains(&symbol) => symbol,
                _ => return None,
            };
        }
        symbols.next().is_none().then_some(Self(code))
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
