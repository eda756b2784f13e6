//! Reading a room, and keeping it current from its events.

use super::Update;
use crate::Score;
use crate::proto::{Attempt, Event, Phase, Room, Seat, event::Kind};

impl Attempt {
    /// Whether the guess was the secret, in any variant.
    pub fn solved(&self) -> bool {
        self.fijas as usize == self.guess.len()
    }

    /// For comparing with [`Code::score`](crate::Code::score) or
    /// [`Digits::score`](crate::Digits::score).
    pub fn score(&self) -> Score {
        Score { fijas: self.fijas as u8, picas: self.picas as u8 }
    }
}

impl Room {
    /// The number of the turn in progress, if it is the viewer's.
    pub fn own_turn(&self) -> Option<u32> {
        self.turn.filter(|turn| turn.seat == self.your_seat).map(|turn| turn.number)
    }

    /// Keeps the room current. An event that it already reflects changes nothing.
    ///
    /// No event carries `rating_changes`. They come through [`inbox`](super::Client::inbox).
    pub fn apply(&mut self, update: &Update) {
        match update {
            Update::Snapshot(room) => self.clone_from(room),
            Update::Event(event) if event.seq > self.seq => self.apply_event(event.clone()),
            Update::Presence(presence) => {
                for player in &mut self.players {
                    player.connected = presence.connected.contains(&player.seat);
                }
            }
            Update::Event(_) | Update::Reconnecting(_) => {}
        }
    }

    fn apply_event(&mut self, Event { seq, kind, .. }: Event) {
        self.seq = seq;
        let Some(kind) = kind else { return };
        match kind {
            Kind::PlayerJoined(joined) => {
                self.players.extend(joined.player);
                self.invited = joined.invited;
                self.secret_deadline = joined.secret_deadline;
                self.set_phase(if self.players.len() < 2 {
                    Phase::Waiting
                } else {
                    Phase::Choosing
                });
            }
            Kind::SecretSubmitted(submitted) => {
                for player in &mut self.players {
                    player.ready |= player.seat == submitted.seat;
                }
            }
            Kind::MatchStarted(started) => {
                (self.turn, self.secret_deadline) = (started.turn, None);
                self.set_phase(Phase::Playing);
            }
            Kind::GuessScored(scored) => {
                self.attempts.extend(scored.attempt);
                self.turn = scored.next_turn;
            }
            Kind::TurnTimedOut(timed_out) => self.turn = timed_out.next_turn,
            Kind::DeadlineExtended(extended) => match &mut self.turn {
                Some(turn) => turn.deadline = extended.deadline,
                None => self.secret_deadline = extended.deadline,
            },
            Kind::MatchEnded(ended) => {
                (self.outcome, self.turn, self.secret_deadline) = (ended.outcome, None, None);
                self.set_phase(Phase::Ended);
            }
            Kind::RematchOffered(offered) => {
                self.rematch_offered_by = offered.seat;
                self.set_rematch_declined_by(Seat::Unspecified);
            }
            Kind::RematchDeclined(declined) => {
                self.rematch_declined_by = declined.seat;
                self.set_rematch_offered_by(Seat::Unspecified);
            }
            Kind::RematchStarted(started) => self.rematch_room_code = started.room_code,
        }
    }
}
