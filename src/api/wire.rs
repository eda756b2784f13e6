//! The game's values as the API's messages. Every secret that leaves the server leaves here.

use prost_types::Timestamp;

use crate::{
    game::{
        Attempt, BySeat, EndReason, Entry, Event, GuessCounts, Level, Origin, Outcome, Phase,
        PlayerView, PuzzleEnding, RatingChange, Rules, Seat, Series, Time, Turn,
    },
    proto::{self, event::Kind},
    service::{
        BoardPlace, Cursor, EndedRoom, LeaderboardPage, MatchResult, Page, ProfileView, PuzzleView,
        Review, RoomId, Snapshot,
    },
};

/// How every token for a page of rooms begins.
pub const PAGE_TOKEN_PREFIX: &str = "before-";
/// How every token for a page of a leaderboard begins.
pub const BOARD_TOKEN_PREFIX: &str = "below-";
/// The cursor that comes before every result. It means what an empty one does.
pub const FIRST_CURSOR: &str = "start";

/// A page's rooms, and the next page's token.
pub fn page(Page { rooms, next }: Page<Snapshot>) -> (Vec<proto::Room>, String) {
    let token = next.map(|RoomId(room)| format!("{PAGE_TOKEN_PREFIX}{room}"));
    (rooms.into_iter().map(room).collect(), token.unwrap_or_default())
}

/// A page's profiles, and the next page's token.
pub fn leaderboard_page(
    LeaderboardPage { profiles, next }: LeaderboardPage,
) -> (Vec<proto::Profile>, String) {
    let token = next.map(|BoardPlace { score, id }| format!("{BOARD_TOKEN_PREFIX}{score}-{id}"));
    (profiles.into_iter().map(profile).collect(), token.unwrap_or_default())
}

pub fn profile(ProfileView { profile, is_online, rank, now }: ProfileView) -> proto::Profile {
    let rating = proto::Rating {
        value: profile.rating.points(),
        deviation: profile.rating.deviation_at(now),
        provisional: profile.rating.is_provisional_at(now),
    };
    proto::Profile {
        profile_id: profile.id().to_string(),
        name: profile.name.as_str().into(),
        bot: profile.is_bot,
        takes_challenges: profile.takes_challenges,
        online: is_online,
        rating: Some(rating),
        rank: rank.unwrap_or(0),
        wins: profile.record.wins,
        losses: profile.record.losses,
        draws: profile.record.draws,
        banned: profile.is_barred(),
    }
}

pub fn cursor(cursor: Option<Cursor>) -> String {
    cursor.map_or_else(|| FIRST_CURSOR.into(), |cursor| cursor.to_string())
}

pub fn result(result: MatchResult) -> proto::MatchResult {
    proto::MatchResult {
        cursor: result.cursor.to_string(),
        room: Some(ended_room(result.room)),
        external_id: result.external_ref.external_id,
        metadata: result.external_ref.metadata,
    }
}

pub fn ended_room(ended: EndedRoom) -> proto::Room {
    match ended {
        EndedRoom::Whole(snapshot) => room(*snapshot),
        EndedRoom::Damaged { code, outcome: ending } => proto::Room {
            code: code.map(|code| code.to_string()).unwrap_or_default(),
            phase: proto::Phase::Ended.into(),
            outcome: ending.map(outcome),
            ..Default::default()
        },
    }
}

pub fn review(review: &Review) -> Vec<proto::ReviewedAttempt> {
    let reviewed = review.iter().map(|&(made, insight)| proto::ReviewedAttempt {
        attempt: Some(attempt(made)),
        possible_before: insight.possible_before,
        possible_after: insight.possible_after,
        was_possible: insight.was_possible,
        best_guess: insight.best_guess.to_string(),
        best_guess_is_estimate: insight.is_estimate,
    });
    reviewed.collect()
}

pub fn puzzle(view: PuzzleView) -> proto::Puzzle {
    let mut puzzle = proto::Puzzle {
        date: view.day.to_string(),
        attempts: view.attempts.into_iter().map(attempt).collect(),
        streak: view.streak,
        your_counts: Some(guess_counts(view.own_counts)),
        everyones_counts: Some(guess_counts(view.everyones_counts)),
        practice: view.is_practice,
        now: Some(timestamp(view.now)),
        ..Default::default()
    };
    if let Some(aftermath) = view.aftermath {
        puzzle.finished = true;
        puzzle.solved = aftermath.ending != PuzzleEnding::Unsolved;
        puzzle.secret = aftermath.secret.reveal().to_string();
        puzzle.review = review(&aftermath.review);
    }
    puzzle
}

fn guess_counts(GuessCounts { solved_in, unsolved }: GuessCounts) -> proto::GuessCounts {
    proto::GuessCounts { solved_in: solved_in.into(), unsolved }
}

pub fn room(snapshot: Snapshot) -> proto::Room {
    let Snapshot { code, view, connected, rating_changes, now, history } = snapshot;
    let seated = |(place, seen): (Seat, &PlayerView)| proto::Player {
        connected: connected[place] || seen.nameplate.computer.is_some(),
        ..player(place, seen)
    };
    let mut room = proto::Room {
        code: code.to_string(),
        rules: Some(rules(view.rules)),
        variant: Some(proto::Variant::of(view.rules.variant)),
        players: view.players.filled().map(seated).collect(),
        attempts: view.attempts.into_iter().map(attempt).collect(),
        seq: view.seq,
        now: Some(timestamp(now)),
        your_seat: view.your_seat.map(seat).unwrap_or_default(),
        your_secret: view.your_secret.map(|secret| secret.reveal().to_string()).unwrap_or_default(),
        rematch_offered_by: view.rematch.offered_by.map(seat).unwrap_or_default(),
        rematch_room_code: view.rematch.room.map(|room| room.to_string()).unwrap_or_default(),
        series: series(view.series),
        listed: view.origin == Origin::Listed,
        from_seek: view.origin == Origin::Seek,
        platform_match: view.origin == Origin::Platform,
        tournament_code: view.origin.tournament().map(|code| code.to_string()).unwrap_or_default(),
        history: history.map(|history| history.to_string()).unwrap_or_default(),
        rated: view.rated,
        invited: view.invited.map(|invited| player(Seat::Two, &invited)),
        rating_changes: rating_changes.filled().map(rating_change).collect(),
        created_at: Some(timestamp(view.opened_at)),
        rematch_declined_by: view.rematch.declined_by.map(seat).unwrap_or_default(),
        ..Default::default()
    };
    match view.phase {
        Phase::Waiting => room.set_phase(proto::Phase::Waiting),
        Phase::Choosing { deadline } => {
            room.set_phase(proto::Phase::Choosing);
            room.secret_deadline = deadline.map(timestamp);
        }
        Phase::Playing(current) => {
            room.set_phase(proto::Phase::Playing);
            room.turn = Some(turn(current));
        }
        Phase::Ended(ending) => {
            room.set_phase(proto::Phase::Ended);
            room.outcome = Some(outcome(ending));
        }
    }
    room
}

pub fn event(entry: Entry) -> proto::Event {
    let kind = match entry.event {
        Event::PlayerJoined { seat: place, player: joined, secret_deadline, invited } => {
            Kind::PlayerJoined(proto::PlayerJoined {
                player: Some(player(place, &joined.view())),
                invited: invited.map(|invited| player(Seat::Two, &invited.view())),
                secret_deadline: secret_deadline.map(timestamp),
            })
        }
        Event::SecretSubmitted { seat: place, secret: _ } => {
            Kind::SecretSubmitted(proto::SecretSubmitted { seat: seat(place) })
        }
        Event::MatchStarted { turn: first } => {
            Kind::MatchStarted(proto::MatchStarted { turn: Some(turn(first)) })
        }
        Event::GuessScored { attempt: made, next_turn } => Kind::GuessScored(proto::GuessScored {
            attempt: Some(attempt(made)),
            next_turn: next_turn.map(turn),
        }),
        Event::TurnTimedOut { turn: lost, next_turn } => Kind::TurnTimedOut(proto::TurnTimedOut {
            turn: Some(turn(lost)),
            next_turn: next_turn.map(turn),
        }),
        Event::DeadlineExtended { deadline } => {
            Kind::DeadlineExtended(proto::DeadlineExtended { deadline: Some(timestamp(deadline)) })
        }
        Event::MatchEnded { outcome: ending } => {
            Kind::MatchEnded(proto::MatchEnded { outcome: Some(outcome(ending)) })
        }
        Event::RematchOffered { seat: place } => {
            Kind::RematchOffered(proto::RematchOffered { seat: seat(place) })
        }
        Event::RematchDeclined { seat: place } => {
            Kind::RematchDeclined(proto::RematchDeclined { seat: seat(place) })
        }
        Event::RematchStarted { room } => {
            Kind::RematchStarted(proto::RematchStarted { room_code: room.to_string() })
        }
    };
    proto::Event { seq: entry.seq, time: Some(timestamp(entry.time)), kind: Some(kind) }
}

pub fn presence(connected: BySeat<bool>) -> proto::Presence {
    let seats = Seat::BOTH.into_iter().filter(|&place| connected[place]);
    proto::Presence { connected: seats.map(seat).collect() }
}

pub fn attempt(attempt: Attempt) -> proto::Attempt {
    proto::Attempt {
        seat: seat(attempt.seat),
        turn: attempt.turn,
        guess: attempt.guess.to_string(),
        fijas: attempt.score.fijas.into(),
        picas: attempt.score.picas.into(),
    }
}

/// A time, held to the years 1 to 9999, since no others can be written as JSON.
pub fn timestamp(Time(millis): Time) -> Timestamp {
    const EARLIEST: i64 = -62_135_596_800_000;
    const LATEST: i64 = 253_402_300_799_999;
    let millis = millis.clamp(EARLIEST, LATEST);
    Timestamp {
        seconds: millis.div_euclid(1000),
        nanos: millis.rem_euclid(1000) as i32 * 1_000_000,
    }
}

pub fn level(level: Level) -> i32 {
    match level {
        Level::Easy => proto::Level::Easy.into(),
        Level::Medium => proto::Level::Medium.into(),
        Level::Hard => proto::Level::Hard.into(),
        Level::Perfect => proto::Level::Perfect.into(),
    }
}

fn player(place: Seat, PlayerView { profile_id, nameplate, ready }: &PlayerView) -> proto::Player {
    proto::Player {
        seat: seat(place),
        name: nameplate.name.as_str().into(),
        computer: nameplate.computer.map(level).unwrap_or_default(),
        id: nameplate.account.as_ref().map(|id| id.as_str().into()).unwrap_or_default(),
        ready: *ready,
        profile_id: profile_id.map(|id| id.to_string()).unwrap_or_default(),
        rating: nameplate.rating.unwrap_or(0),
        bot: nameplate.is_bot,
        ..Default::default()
    }
}

fn rating_change((place, change): (Seat, &RatingChange)) -> proto::RatingChange {
    proto::RatingChange { seat: seat(place), before: change.before, after: change.after }
}

fn series(series @ Series { wins, undecided }: Series) -> Option<proto::Series> {
    let score = proto::Series { seat_one_wins: wins.one, seat_two_wins: wins.two, undecided };
    (series != Series::default()).then_some(score)
}

pub fn rules(rules: Rules) -> proto::Rules {
    proto::Rules {
        turn_seconds: rules.turn_clock.seconds(),
        secret_seconds: rules.secret_clock.seconds(),
        equal_turns: rules.equal_turns,
    }
}

fn turn(turn: Turn) -> proto::Turn {
    proto::Turn {
        seat: seat(turn.seat),
        number: turn.number,
        deadline: turn.deadline.map(timestamp),
    }
}

fn outcome(outcome: Outcome) -> proto::Outcome {
    let reason = match outcome.reason {
        EndReason::Solved => proto::EndReason::Solved,
        EndReason::BothSolved => proto::EndReason::BothSolved,
        EndReason::Resigned => proto::EndReason::Resigned,
        EndReason::Abandoned => proto::EndReason::Abandoned,
        EndReason::TurnLimit => proto::EndReason::TurnLimit,
        EndReason::Aborted => proto::EndReason::Aborted,
        EndReason::Expired => proto::EndReason::Expired,
    };
    let secrets = outcome.secrets.filled().map(|(place, secret)| proto::RevealedSecret {
        seat: seat(place),
        secret: secret.reveal().to_string(),
    });
    proto::Outcome {
        winner: outcome.winner.map(seat).unwrap_or_default(),
        reason: reason.into(),
        secrets: secrets.collect(),
    }
}

pub fn seat(seat: Seat) -> i32 {
    match seat {
        Seat::One => proto::Seat::One.into(),
        Seat::Two => proto::Seat::Two.into(),
    }
}

#[cfg(test)]
mod tests {
    use prost::Message;

    use super::*;
    use crate::game::{
        RoomCode,
        tests::{
            ANA, BETO, STRANGER,
            properties::{SECRETS, play_at_random},
        },
    };

    fn secrets_in(message: &impl Message) -> Vec<&'static str> {
        let bytes = message.encode_to_vec();
        let appears = |secret: &&str| bytes.windows(4).any(|text| text == secret.as_bytes());
        SECRETS.into_iter().filter(appears).collect()
    }

    #[test]
    fn a_time_of_any_size_is_one_that_json_can_write() {
        assert_eq!(timestamp(Time(i64::MIN)).to_string(), "0001-01-01T00:00:00Z");
        assert_eq!(timestamp(Time(i64::MAX)).to_string(), "9999-12-31T23:59:59.999Z");
    }

    #[test]
    fn before_the_end_no_viewer_is_sent_anothers_secret_except_as_a_guess() {
        for seed in 0..200 {
            let table = play_at_random(seed, |before, table, _| {
                if table.ending().is_some() || before == &table.game {
                    return;
                }
                for viewer in [Some(ANA), Some(BETO), Some(STRANGER), None] {
                    let own = table.log.iter().rev().find_map(|entry| match entry.event {
                        Event::SecretSubmitted { seat, secret }
                            if Some(seat) == viewer.and_then(|key| table.game.seat_of(key)) =>
                        {
                            Some(secret.reveal().to_string())
                        }
                        _ => None,
                    });
                    let (code, view) = (RoomCode::from_random([0; 8]), table.game.view(viewer));
                    let mut sent = room(Snapshot::bare(code, view, table.now));
                    sent.attempts.iter_mut().for_each(|attempt| attempt.guess.clear());
                    assert_eq!(secrets_in(&sent), Vec::from_iter(own), "seed {seed}");
                }
            });
            for mut sent in table.log.into_iter().map(event) {
                match sent.kind.as_mut().unwrap() {
                    Kind::GuessScored(scored) => scored.attempt.as_mut().unwrap().guess.clear(),
                    Kind::MatchEnded(_) => continue,
                    _ => {}
                }
                assert!(secrets_in(&sent).is_empty(), "seed {seed}: {sent:?}");
            }
        }
    }
}
