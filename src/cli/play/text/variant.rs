//! The words for what a room's codes look like.

use picafija::{
    Flaw,
    proto::{Room, Variant},
};

use super::Language;

/// A room's variant. A server that has none plays the classic game.
pub fn variant_of(room: &Room) -> Variant {
    room.variant.unwrap_or(Variant::CLASSIC)
}

impl Language {
    /// What a code is, to go within a sentence: "four different digits".
    pub fn shape(self, room: &Room) -> String {
        let variant = variant_of(room);
        let (length, range) = (self.length(variant), self.range(variant));
        match variant {
            Variant { repeats: true, .. } => say!(
                self,
                "{length} digits from {range}, which may repeat",
                "{length} cifras del {range}, que pueden repetirse"
            ),
            Variant { digit_count: 10, .. } => {
                say!(self, "{length} different digits", "{length} cifras distintas")
            }
            _ => say!(
                self,
                "{length} different digits from {range}",
                "{length} cifras distintas del {range}"
            ),
        }
    }

    /// What sets a room apart from the classic game, if anything does.
    pub fn variant(self, room: &Room) -> Option<String> {
        let shape = self.shape(room);
        (variant_of(room) != Variant::CLASSIC)
            .then(|| say!(self, "Codes have {shape}.", "Los códigos tienen {shape}."))
    }

    pub fn bad_code(self, room: &Room, flaw: Flaw) -> String {
        let variant = variant_of(room);
        let (length, range) = (self.length(variant), self.range(variant));
        match flaw {
            Flaw::WrongLength => {
                say!(self, "Use exactly {length} digits.", "Usa exactamente {length} cifras.")
            }
            Flaw::RepeatedDigit => {
                say!(self, "No digit may be repeated.", "No repitas ninguna cifra.")
            }
            _ => say!(self, "Use only the digits {range}.", "Usa solo las cifras del {range}."),
        }
    }

    pub fn no_variants(self) -> String {
        say!(
            self,
            "this server is too old for variants, and plays only the classic game",
            "este servidor es demasiado antiguo para las variantes, y solo tiene el juego clásico"
        )
    }

    fn length(self, variant: Variant) -> String {
        match variant.length {
            3 => say!(self, "three", "tres"),
            4 => say!(self, "four", "cuatro"),
            5 => say!(self, "five", "cinco"),
            6 => say!(self, "six", "seis"),
            length => length.to_string(),
        }
    }

    fn range(self, variant: Variant) -> String {
        match variant.digit_count {
            10 => say!(self, "0 to 9", "0 al 9"),
            highest => say!(self, "1 to {highest}", "1 al {highest}"),
        }
    }
}
