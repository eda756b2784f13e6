//! The view once the match has ended: the verdict, the ratings, and the rematch.

use picafija::proto::{EndReason, Event, Level, RatingChange, Room, Seat, event::Kind};

use super::{Move, PlayerView};

/// What has happened since the end, beyond what the room says.
#[derive(Default)]
pub struct AfterMatch {
    /// Whether the wait for rating changes is over, with or without any.
    has_ratings: bool,
    /// Who made the last offer that the log tells of. During a replay, the room is further on.
    last_offer_by: Seat,
    /// Whether this player has asked for a rematch. Its event may still be on the way.
    has_asked: bool,
    has_quit: bool,
}

impl AfterMatch {
    pub fn as_in(snapshot: &Room) -> Self {
        Self { last_offer_by: snapshot.rematch_offered_by(), ..Self::default() }
    }
}

impl PlayerView {
    /// The verdict, and then any change of ratings, as far as they are known.
    pub fn ending(&self) -> Vec<String> {
        let verdict = self.has_told_the_end().then(|| self.language.verdict(&self.room));
        let ratings =
            self.after_match.has_ratings.then(|| self.language.rating_changes(&self.room));
        verdict.into_iter().chain(ratings).collect()
    }

    pub fn awaits_ratings(&self) -> bool {
        let reason = self.room.outcome.as_ref().map(|outcome| outcome.reason());
        let may_count = !matches!(reason, Some(EndReason::Aborted | EndReason::Expired));
        self.room.rated && may_count && self.has_told_the_end() && !self.after_match.has_ratings
    }

    /// Ends the wait for rating changes.
    pub fn rated(&mut self, changes: Vec<RatingChange>) {
        self.room.rating_changes = changes;
        self.after_match.has_ratings = true;
    }

    /// The code of the room that the player goes on to.
    pub fn rematch_room(&self) -> Option<&str> {
        let code = &self.room.rematch_room_code;
        (self.stays && !code.is_empty()).then_some(code)
    }

    /// Whether there is nothing more to tell or to ask.
    pub fn is_done(&self) -> bool {
        let has_nothing_to_tell = self.has_told_the_end() || self.has_heard_all;
        self.after_match.has_quit || (has_nothing_to_tell && !self.lingers())
    }

    /// Whether a rematch can still be offered. Against a person, that ends with the room's events.
    pub fn may_play_again(&self) -> bool {
        let players = &self.room.players;
        let has_the_computer = players.iter().any(|it| it.computer() != Level::Unspecified);
        let has_started = !self.room.rematch_room_code.is_empty();
        let is_in_time = has_the_computer || has_started || !self.has_heard_all;
        self.lingers() && !self.room.platform_match && is_in_time
    }

    /// Whether the server can call off an offer. Version 0.1.0 would take that for another offer.
    pub fn can_decline(&self) -> bool {
        self.room.created_at.is_some()
    }

    pub fn events_ended(&mut self) {
        self.has_heard_all = true;
        self.told = self.room.seq;
        if self.lingers() && !self.may_play_again() && self.has_an_offer() {
            self.log.push(self.language.offer_lapsed());
        }
    }

    /// Whether the match is over, and the player is asked what to do next.
    pub(super) fn lingers(&self) -> bool {
        self.stays && self.has_told_the_end() && self.room.players.len() == 2
    }

    pub(super) fn prompt_after_match(&self) -> String {
        match self.room.rematch_offered_by() {
            _ if !self.may_play_again() => self.language.ask_with_no_rematch(),
            Seat::Unspecified => self.language.ask_what_next(),
            seat if seat == self.room.your_seat() => self.language.ask_about_own_offer(),
            _ => self.language.ask_about_their_offer(),
        }
    }

    /// The move that a word stands for. If there is none, the log says why.
    pub(super) fn read_after_match(&mut self, word: &str) -> Option<Move> {
        let made = match word {
            "quit" | "salir" => {
                self.after_match.has_quit = true;
                return None;
            }
            "review" | "repasar" => Ok(Move::Review),
            "rematch" | "revancha" => {
                self.after_match.has_asked = true;
                Ok(Move::Rematch)
            }
            "accept" | "aceptar" if self.has_an_offer() => Ok(Move::Rematch),
            "accept" | "aceptar" => Err(self.language.no_offer()),
            "decline" | "rechazar" | "withdraw" | "retirar" => self.call_off(),
            _ => Err(self.language.not_a_choice()),
        };
        made.map_err(|complaint| self.log.push(complaint)).ok()
    }

    /// Tells a player who stays of each offer, and of its calling off.
    pub(super) fn tell_of_rematch(&mut self, event: &Event) {
        let Self { room, language, log, after_match, .. } = self;
        match &event.kind {
            _ if !self.stays => {}
            Some(Kind::RematchOffered(offered)) => {
                after_match.last_offer_by = offered.seat();
                log.push(language.rematch_offered(room, offered.seat()));
            }
            Some(Kind::RematchDeclined(declined)) => {
                let offered_by = after_match.last_offer_by;
                log.push(language.rematch_called_off(room, offered_by, declined.seat()));
            }
            _ => {}
        }
    }

    fn call_off(&self) -> Result<Move, String> {
        if !self.has_an_offer() && !self.after_match.has_asked {
            return Err(self.language.no_offer());
        }
        if !self.can_decline() {
            return Err(self.language.offers_stand());
        }
        Ok(Move::DeclineRematch)
    }

    fn has_an_offer(&self) -> bool {
        self.room.rematch_offered_by() != Seat::Unspecified
    }

    /// An ended room's own verdict waits for the replay of how it came about.
    fn has_told_the_end(&self) -> bool {
        self.is_over() && self.told == self.room.seq
    }
}
