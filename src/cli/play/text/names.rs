//! Other people's text, made fit to stand beside ours.

use picafija::proto::{Level, Player, Profile, Room};
use unicode_bidi::{BidiClass, bidi_class};
use unicode_width::UnicodeWidthChar;

use super::Language;

const FIRST_STRONG_ISOLATE: char = '\u{2068}';
const POP_ISOLATE: char = '\u{2069}';
const LEFT_TO_RIGHT_MARK: char = '\u{200e}';

/// A server's text, with nothing left in it that could drive the terminal or reorder the line.
pub fn printable(text: &str) -> String {
    let is_directional = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{2028}' | '\u{2029}');
    text.replace(|c: char| c.is_control() || is_directional(c), "\u{fffd}")
}

/// A printable name that keeps its direction to itself. Left bare, one that reads from right to
/// left would draw the digits after it on its other side.
///
/// The mark at the end is for terminals that reorder text but know no isolates.
pub fn isolated(name: &str) -> String {
    let reads_leftward = |c| matches!(bidi_class(c), BidiClass::R | BidiClass::AL | BidiClass::AN);
    match name.contains(reads_leftward) {
        true => format!("{FIRST_STRONG_ISOLATE}{name}{POP_ISOLATE}{LEFT_TO_RIGHT_MARK}"),
        false => name.into(),
    }
}

/// As much of a name as fits in `columns`, even on a terminal that joins no emoji or letters.
pub fn shortened(name: &str, columns: usize) -> String {
    // This selector widens the character before it.
    let width_of = |c: char| if c == '\u{fe0f}' { 1 } else { c.width().unwrap_or(0) };
    let width = |text: &str| text.chars().map(width_of).sum::<usize>();
    if width(name) <= columns {
        return name.into();
    }
    let mut start = name.to_owned();
    while !start.is_empty() && (width(&start) >= columns || start.ends_with('\u{200d}')) {
        start.pop();
    }
    start + "…"
}

impl Language {
    /// What to call whoever is in `seat`, within a line.
    pub fn name(self, room: &Room, seat: i32) -> String {
        match room.players.iter().find(|player| player.seat == seat) {
            Some(player) => self.player(player),
            None => self.player(&Player { seat, ..Default::default() }),
        }
    }

    /// What to call a player, within a line.
    pub fn player(self, player: &Player) -> String {
        isolated(&self.bare_name(player))
    }

    /// What to call a player, yet to be [`isolated`].
    pub fn bare_name(self, player: &Player) -> String {
        let seat = player.seat;
        match player.computer() {
            Level::Unspecified if player.name.is_empty() => {
                say!(self, "Player {seat}", "Jugador {seat}")
            }
            Level::Unspecified => printable(&player.name),
            _ => say!(self, "Computer", "Computadora"),
        }
    }

    /// What to call a profile's owner, within a line.
    pub fn owner(self, profile: &Profile) -> String {
        match profile.name.as_str() {
            "" => say!(self, "(no name)", "(sin nombre)"),
            name => isolated(&printable(name)),
        }
    }
}

#[cfg(test)]
mod tests {
    use picafija::proto::Attempt;
    use unicode_bidi::ParagraphBidiInfo;

    use super::*;

    fn room_of(name: &str) -> Room {
        let player = Player { seat: 1, name: name.into(), ..Default::default() };
        Room { players: vec![player], ..Default::default() }
    }

    /// Our own server refuses such a name, but the terminal may be pointed at any.
    #[test]
    fn a_name_cannot_drive_the_terminal() {
        let room = room_of("Añá\u{1b}]0;x\u{7}\u{9b}2J\r\n\u{202e}");
        assert_eq!(Language::English.name(&room, 1), "Añá�]0;x��2J���");
    }

    #[test]
    fn a_right_to_left_name_moves_nothing_beside_it() {
        let attempt = Attempt { seat: 1, guess: "0123".into(), picas: 2, ..Default::default() };
        for name in ["محمد", "שרה 7", "Ana علي", "٣٤"] {
            let line = Language::English.attempt(&room_of(name), &attempt);
            let drawn = ParagraphBidiInfo::new(&line, None).reorder_line(0..line.len());
            assert!(drawn.ends_with(": 0123 → 2 picas, 0 fijas"), "{drawn}");
        }
    }

    #[test]
    fn a_name_is_shortened_by_its_width() {
        assert_eq!(shortened("Anabel", 6), "Anabel");
        assert_eq!(shortened("山田太郎", 6), "山田…");
        assert_eq!(shortened("Anabel", 0), "…");
        assert_eq!(shortened("👩‍👩‍👧‍👦", 6), "👩‍👩…");
    }
}
