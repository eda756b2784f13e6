//! The view once the match has ended: the verdict, the ratings, and the rematch.

use picafija::proto::{EndReason, Event, Level, RatingChange, Room, Seat, event::Kind};

use super::{MatchView, Move};
use crate::cli::play::removal::Removal;

/// What has happened since the end, beyond what the room says.
#[derive(Default)]
pub struct AfterMatch {
    /// What became of the ratings, in words, once the wait for them is over.
    ratings: Option<String>,
    /// Whether the server has been asked if this player was removed.
    has_checked_removal: bool,
    /// The removal of this player that ended the match.
    removal: Option<Removal>,
    /// Who made the last offer that the log tells of. During a replay, the room is further on.
    last_offer_by: Seat,
    /// Whether this player has asked for a rematch. Its event may still be on the way.
    has_asked: bool,
    /// The room's last event when the server refused this player a rematch.
    refused_at: Option<u32>,
}

impl AfterMatch {
    pub fn as_in(snapshot: &Room) -> Self {
        Self { last_offer_by: snapshot.rematch_offered_by(), ..Self::default() }
    }
}

impl MatchView {
    /// The verdict, and then any change of ratings, as far as they are known.
    pub fn ending(&self) -> Vec<String> {
        let verdict = self.has_told_the_end().then(|| self.verdict());
        verdict.into_iter().chain(self.after_match.ratings.clone()).collect()
    }

    /// Whether the match was given up in this player's name, and it is not yet known by whom.
    pub fn may_have_been_removed(&self) -> bool {
        let Some(outcome) = &self.room.outcome else { return false };
        let was_given_up = matches!(outcome.reason(), EndReason::Resigned | EndReason::Aborted);
        let has_not_won = self.is_seated() && outcome.winner != self.room.your_seat;
        let is_a_surprise = !self.has_resigned && !self.came_after_the_end;
        was_given_up && has_not_won && is_a_surprise && !self.after_match.has_checked_removal
    }

    /// Settles whether a removal ended the match.
    pub fn ended_by(&mut self, removal: Option<Removal>) {
        self.after_match.removal = removal;
        self.after_match.has_checked_removal = true;
    }

    pub fn awaits_ratings(&self) -> bool {
        let Some(outcome) = &self.room.outcome else { return false };
        let is_a_draw = matches!(outcome.reason(), EndReason::BothSolved | EndReason::TurnLimit);
        let may_count = self.room.rated && (is_a_draw || outcome.winner() != Seat::Unspecified);
        may_count && self.has_told_the_end() && self.after_match.ratings.is_none()
    }

    /// Ends the wait for rating changes. `None` is a server that did not say.
    pub fn rated(&mut self, changes: Option<Vec<RatingChange>>) {
        let has_a_daily_limit = !self.is_arranged() && !self.has_the_computer();
        self.after_match.ratings = Some(match changes {
            Some(changes) if !changes.is_empty() => {
                self.room.rating_changes = changes;
                self.language.rating_changes(&self.room)
            }
            Some(_) if has_a_daily_limit => self.language.over_the_daily_limit(),
            _ => self.language.ratings_are_late(),
        });
    }

    /// The code of the room that the player goes on to.
    pub fn rematch_room(&self) -> Option<&str> {
        let code = &self.room.rematch_room_code;
        (self.stays && !code.is_empty()).then_some(code)
    }

    /// Whether there is nothing more to tell or to ask.
    pub fn is_done(&self) -> bool {
        let has_nothing_to_tell = self.has_told_the_end() || self.has_heard_all;
        has_nothing_to_tell && !self.lingers()
    }

    /// Whether a rematch can still be offered. Against a person, that ends with the room's events.
    pub fn may_play_again(&self) -> bool {
        let has_started = !self.room.rematch_room_code.is_empty();
        let is_in_time = self.has_the_computer() || has_started || !self.has_heard_all;
        let is_allowed = !self.is_arranged() && self.after_match.removal.is_none();
        self.lingers() && is_allowed && is_in_time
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
            _ if !self.may_play_again() || self.refusal_stands() => {
                self.language.ask_with_no_rematch()
            }
            Seat::Unspecified => self.language.ask_what_next(),
            seat if seat == self.room.your_seat() => self.language.ask_about_own_offer(),
            _ => self.language.ask_about_their_offer(),
        }
    }

    pub(super) fn rematch_refused(&mut self) {
        self.after_match.refused_at = Some(self.room.seq);
    }

    /// The move that a word stands for, or why there is none.
    pub(super) fn read_after_match(&mut self, word: &str) -> Result<Move, String> {
        match word {
            "review" | "repasar" => Ok(Move::Review),
            "rematch" | "revancha" => {
                self.after_match.has_asked = true;
                Ok(Move::Rematch)
            }
            "accept" | "aceptar" if self.has_an_offer() => Ok(Move::Rematch),
            "accept" | "aceptar" => Err(self.language.no_offer()),
            "decline" | "rechazar" | "withdraw" | "retirar" => self.call_off(),
            _ => Err(self.language.not_a_choice()),
        }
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

    fn verdict(&self) -> String {
        match self.after_match.removal {
            Some(removal) => self.language.verdict_after_removal(&self.room, removal),
            None if self.has_resigned && self.room.invited.is_some() => {
                self.language.challenge_withdrawn()
            }
            None => self.language.verdict(&self.room),
        }
    }

    /// Whether a rematch was refused, with no offer since. A player who has used up their own
    /// offers can still accept one.
    fn refusal_stands(&self) -> bool {
        let Some(refused_at) = self.after_match.refused_at else { return false };
        !self.has_an_offer() || self.room.seq == refused_at
    }

    /// Whether a platform or a tournament made the match.
    fn is_arranged(&self) -> bool {
        self.room.platform_match || !self.room.tournament_code.is_empty()
    }

    fn has_the_computer(&self) -> bool {
        self.room.players.iter().any(|player| player.computer() != Level::Unspecified)
    }

    fn has_an_offer(&self) -> bool {
        self.room.rematch_offered_by() != Seat::Unspecified
    }

    /// An ended room's own verdict waits for the replay of how it came about, and for its cause.
    fn has_told_the_end(&self) -> bool {
        self.is_over() && self.told == self.room.seq && !self.may_have_been_removed()
    }
}
