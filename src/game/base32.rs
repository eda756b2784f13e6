//! Crockford's base 32, in which people pass around rooms' codes and profiles' ids.

pub const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// Reads `N` symbols as people copy them: in any case, with spaces or dashes, and with look-alikes.
pub fn read<const N: usize>(text: &str) -> Option<[u8; N]> {
    let is_separator = |c: char| c.is_whitespace() || matches!(c, '-' | '‐'..='―' | '−');
    let mut typed = text.chars().filter(|&c| !is_separator(c));
    let mut symbols = [0; N];
    for place in &mut symbols {
        *place = match u8::try_from(typed.next()?).ok()?.to_ascii_uppercase() {
            b'O' => b'0',
            b'I' | b'L' => b'1',
            symbol if ALPHABET.contains(&symbol) => symbol,
            _ => return None,
        };
    }
    typed.next().is_none().then_some(symbols)
}
