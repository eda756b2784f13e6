//! A variant as the API has it, to and from the game's own.

use super::Variant;
use crate::game::{self, VariantError};

impl Variant {
    /// Four different digits from 0 to 9. It is what an unset variant means.
    pub const CLASSIC: Self = Self { length: 4, digit_count: 10, repeats: false };
    /// Four digits from 1 to 6, which may repeat.
    pub const MASTERMIND: Self = Self { length: 4, digit_count: 6, repeats: true };

    /// The variant that it describes, where 0 stands for what the classic game has.
    pub(crate) fn read(self) -> Result<game::Variant, VariantError> {
        let classic = game::Variant::CLASSIC;
        let length = if self.length == 0 { classic.length() } else { self.length };
        let digit_count =
            if self.digit_count == 0 { classic.digit_count() } else { self.digit_count };
        game::Variant::new(length, digit_count, self.repeats)
    }

    /// The message that describes a variant, with no field left at 0.
    pub(crate) fn of(variant: game::Variant) -> Self {
        Self {
            length: variant.length(),
            digit_count: variant.digit_count(),
            repeats: variant.repeats(),
        }
    }
}
