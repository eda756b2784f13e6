//! What each command leads to. A recognised repeat leads to no event, in every phase.

use super::{
    Attempt, BySeat, Command, Digits, EndReason, Event, Match, Outcome, Phase, Player, PlayerKey,
    Refusal, Seat, Secret, Stakes, Time, Turn,
    rules::{SECRET_REPLACEMENTS, TIMEOUTS_TO_ABANDON, TURN_LIMIT},
};

/// The events that a command causes, or why it is refused.
pub type Decision = Result<Vec<Event>, Refusal>;

impl Match {
    /// The events that `command` causes. Settle the clocks first: see [`Match::overdue`].
    pub fn decide(&self, player: PlayerKey, command: &Command, now: Time) -> Decision {
        if let Some(code) = command.code() {
            self.setup.rules.variant.check(code).map_err(Refusal::Misfit)?;
        }
        match (self.seat_of(player), command) {
            (Some(_), Command::Join(_)) => Ok(Vec::new()),
            (None, Command::Join(nameplate)) => {
                self.join(Player { key: player, nameplate: nameplate.clone() }, now)
            }
            (None, Command::Resign) if self.has_invited(player) => Ok(self.abort()),
            (None, _) => Err(Refusal::NotAPlayer),
            (Some(seat), &Command::SubmitSecret(secret)) => self.submit_secret(seat, secret, now),
            (Some(seat), &Command::Guess { guess, turn }) => self.guess(seat, guess, turn, now),
            (Some(seat), Command::Resign) => Ok(self.resign(seat).into_iter().collect()),
            (Some(seat), &Command::Rematch(room)) => self.ask_for_rematch(seat, room, now),
            (Some(seat), Command::DeclineRematch) => self.decline_rematch(seat),
            (Some(_), Command::LeaveEmptyRoom) if self.players.two.is_some() => {
                Err(Refusal::RoomFull)
            }
            (Some(_), Command::LeaveEmptyRoom) => Ok(self.abort()),
            (Some(seat), Command::LeaveUnseenRoom) if self.secrets[seat].is_some() => {
                Ok(Vec::new())
            }
            (Some(_), Command::LeaveUnseenRoom) => Ok(self.abort()),
        }
    }

    /// What comes of calling the match off.
    pub fn abort(&self) -> Vec<Event> {
        match self.phase {
            Phase::Ended(_) => Vec::new(),
            _ => vec![self.end(EndReason::Aborted, None)],
        }
    }

    fn join(&self, player: Player, now: Time) -> Decision {
        match self.phase {
            Phase::Ended(_) => Err(Refusal::MatchOver),
            Phase::Choosing { .. } | Phase::Playing(_) => Err(Refusal::RoomFull),
            Phase::Waiting if self.invited.is_some() && !self.has_invited(player.key) => {
                Err(Refusal::RoomFull)
            }
            Phase::Waiting => {
                let secret_deadline =
                    self.setup.rules.secret_clock.duration().map(|clock| now + clock);
                let seat = Seat::Two;
                Ok(vec![Event::PlayerJoined { seat, player, secret_deadline, invited: None }])
            }
        }
    }

    fn submit_secret(&self, seat: Seat, secret: Secret, now: Time) -> Decision {
        match self.phase {
            _ if self.secrets[seat] == Some(secret) => Ok(Vec::new()),
            Phase::Ended(_) => Err(Refusal::MatchOver),
            Phase::Playing(_) => Err(Refusal::SecretLocked),
            _ if self.secrets_submitted[seat] > SECRET_REPLACEMENTS => Err(Refusal::SecretLocked),
            Phase::Waiting | Phase::Choosing { .. } => {
                let mut events = vec![Event::SecretSubmitted { seat, secret }];
                if self.secrets[seat.other()].is_some() {
                    events.push(Event::MatchStarted { turn: self.start_turn(Seat::One, 1, now) });
                }
                Ok(events)
            }
        }
    }

    fn guess(&self, seat: Seat, guess: Digits, number: Option<u32>, now: Time) -> Decision {
        if number.is_some() && self.attempt(seat, number).is_some_and(|made| made.guess == guess) {
            return Ok(Vec::new());
        }
        let (turn, secret) = match (self.phase, self.secrets[seat.other()]) {
            (Phase::Playing(turn), Some(secret)) => (turn, secret),
            (Phase::Ended(_), _) => return Err(Refusal::MatchOver),
            _ => return Err(Refusal::MatchNotStarted),
        };
        if turn.seat != seat {
            return Err(Refusal::NotYourTurn);
        }
        if number.is_some_and(|number| number != turn.number) {
            return Err(Refusal::WrongTurnNumber { current: turn.number });
        }
        let attempt = Attempt { seat, turn: turn.number, guess, score: secret.score(guess) };
        Ok(self.finish_turn(turn, Some(attempt), now))
    }

    fn resign(&self, seat: Seat) -> Option<Event> {
        // Between two rated seekers, a free way out would let either choose their opponents.
        let is_binding = self.setup.origin.is_arranged() || self.stakes() == Stakes::Seekers;
        Some(match self.phase {
            Phase::Ended(_) => return None,
            Phase::Waiting | Phase::Choosing { .. } if !is_binding => {
                self.end(EndReason::Aborted, None)
            }
            _ if self.has_solved(seat.other()) => self.end(EndReason::Solved, Some(seat.other())),
            _ => self.end(EndReason::Resigned, Some(seat.other())),
        })
    }

    /// Uses up `turn` with a guess, or with none when it ran out.
    pub(super) fn finish_turn(
        &self,
        turn: Turn,
        attempt: Option<Attempt>,
        now: Time,
    ) -> Vec<Event> {
        let ending = self.ending_after(turn, attempt);
        let next_turn = ending.is_none().then(|| match turn.seat {
            Seat::One => self.start_turn(Seat::Two, turn.number, now),
            Seat::Two => self.start_turn(Seat::One, turn.number + 1, now),
        });
        let finished = match attempt {
            Some(attempt) => Event::GuessScored { attempt, next_turn },
            None => Event::TurnTimedOut { turn, next_turn },
        };
        [finished].into_iter().chain(ending).collect()
    }

    /// The end that a turn leads to, if any. Where endings coincide, solving comes first, then
    /// abandonment, then the turn limit.
    fn ending_after(&self, turn: Turn, attempt: Option<Attempt>) -> Option<Event> {
        let (mover, opponent) = (turn.seat, turn.seat.other());
        let solves = attempt.is_some_and(Attempt::solves);
        let on_last_chance = |seat| self.timeouts_in_a_row[seat] + 1 >= TIMEOUTS_TO_ABANDON;

        let (reason, winner) = match (solves, self.has_solved(opponent)) {
            (true, true) => (EndReason::BothSolved, None),
            (false, true) => (EndReason::Solved, Some(opponent)),
            (true, false) if self.setup.rules.equal_turns && mover == Seat::One => return None,
            (true, false) => (EndReason::Solved, Some(mover)),
            _ if attempt.is_none() && on_last_chance(mover) => {
                (EndReason::Abandoned, (!on_last_chance(opponent)).then_some(opponent))
            }
            _ if mover == Seat::Two && turn.number >= TURN_LIMIT => (EndReason::TurnLimit, None),
            _ => return None,
        };
        Some(self.end(reason, winner))
    }

    /// Whether the seat's latest guess was the secret.
    pub(super) fn has_solved(&self, seat: Seat) -> bool {
        self.attempt(seat, None).is_some_and(Attempt::solves)
    }

    fn start_turn(&self, seat: Seat, number: u32, now: Time) -> Turn {
        let deadline = self.setup.rules.turn_clock.duration().map(|clock| now + clock);
        Turn { seat, number, deadline }
    }

    /// The event that ends the match. It reveals the secrets only if the match started: otherwise
    /// a stranger could join, resign and read a waiter's secret, at no cost.
    pub(super) fn end(&self, reason: EndReason, winner: Option<Seat>) -> Event {
        let has_started = matches!(self.phase, Phase::Playing(_));
        let secrets = if has_started { self.secrets } else { BySeat::default() };
        Event::MatchEnded { outcome: Outcome { winner, reason, secrets } }
    }
}
