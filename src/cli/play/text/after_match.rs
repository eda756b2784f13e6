//! The words after the verdict: ratings, and the rematch.

use picafija::proto::{Room, Seat};

use super::Language;

impl Language {
    /// What the match did to each rating.
    pub fn rating_changes(self, room: &Room) -> String {
        let changes = room.rating_changes.iter().map(|change| {
            let (before, after) = (change.before, change.after);
            let gain = i64::from(after) - i64::from(before);
            format!("{} {before} → {after} ({gain:+})", self.name(room, change.seat))
        });
        let changes = changes.collect::<Vec<_>>().join(", ");
        say!(self, "Ratings: {changes}.", "Puntuación: {changes}.")
    }

    pub fn over_the_daily_limit(self) -> String {
        say!(
            self,
            "The ratings stay as they were: only a pair's first five rated matches in a day count.",
            "La puntuación no cambia: solo cuentan las primeras cinco partidas puntuadas del día entre dos jugadores."
        )
    }

    pub fn ratings_are_late(self) -> String {
        say!(
            self,
            "The new ratings have not come yet. The profile command will show them.",
            "La nueva puntuación aún no llega. El comando profile la mostrará."
        )
    }

    pub fn ask_what_next(self) -> String {
        say!(
            self,
            "Type \"rematch\", \"review\" or \"quit\".",
            "Escribe \"revancha\", \"repasar\" o \"salir\"."
        )
    }

    pub fn ask_with_no_rematch(self) -> String {
        say!(self, "Type \"review\" or \"quit\".", "Escribe \"repasar\" o \"salir\".")
    }

    pub fn ask_about_their_offer(self) -> String {
        say!(
            self,
            "A rematch? Type \"accept\", \"decline\", \"review\" or \"quit\".",
            "¿Revancha? Escribe \"aceptar\", \"rechazar\", \"repasar\" o \"salir\"."
        )
    }

    pub fn ask_about_own_offer(self) -> String {
        say!(
            self,
            "Waiting for an answer. Type \"withdraw\", \"review\" or \"quit\".",
            "Esperando respuesta. Escribe \"retirar\", \"repasar\" o \"salir\"."
        )
    }

    pub fn rematch_offered(self, room: &Room, by: Seat) -> String {
        let name = self.name(room, by.into());
        match by == room.your_seat() {
            true => say!(self, "You offered a rematch.", "Ofreciste la revancha."),
            false => say!(self, "{name} offers a rematch.", "{name} ofrece la revancha."),
        }
    }

    /// The offer that `offered_by` made was called off `by` either player.
    pub fn rematch_called_off(self, room: &Room, offered_by: Seat, by: Seat) -> String {
        let name = self.name(room, by.into());
        match (by == room.your_seat(), by == offered_by) {
            (true, true) => say!(self, "You withdrew your offer.", "Retiraste tu oferta."),
            (true, false) => say!(self, "You declined the rematch.", "Rechazaste la revancha."),
            (false, true) => say!(self, "{name} withdrew the offer.", "{name} retiró su oferta."),
            (false, false) => {
                say!(self, "{name} declined the rematch.", "{name} rechazó la revancha.")
            }
        }
    }

    pub fn no_offer(self) -> String {
        say!(self, "No rematch is on offer.", "No hay ninguna oferta de revancha.")
    }

    pub fn offer_lapsed(self) -> String {
        say!(self, "The time for a rematch has passed.", "Ya pasó el plazo para la revancha.")
    }

    pub fn offers_stand(self) -> String {
        say!(
            self,
            "This server is too old to call off an offer. It lapses by itself.",
            "Este servidor es muy antiguo para anular una oferta. Caduca sola."
        )
    }

    pub fn not_a_choice(self) -> String {
        say!(self, "That is not one of the choices.", "Esa no es una de las opciones.")
    }

    pub fn turn_the_page(self) -> String {
        say!(self, "Press Enter to go on.", "Pulsa Intro para seguir.")
    }
}
