//! The answer to `GetStatus`.

use super::wire;
use crate::{
    metrics::GuessSecond,
    proto,
    service::{Activity, OutboxStatus},
};

/// The part of the answer that is read from the database.
pub fn of_activity(activity: Activity) -> proto::GetStatusResponse {
    let rooms = proto::RoomCounts {
        waiting: activity.waiting_rooms,
        choosing: activity.choosing_rooms,
        playing: activity.playing_rooms,
    };
    proto::GetStatusResponse {
        rooms: Some(rooms),
        players_online: activity.players_online,
        seekers: activity.seekers,
        nodes: activity.nodes,
        webhook: activity.webhook.map(webhook),
        ..Default::default()
    }
}

pub fn guess_second(GuessSecond { guesses, p50, p99 }: GuessSecond) -> proto::GuessSecond {
    proto::GuessSecond {
        guesses,
        p50_microseconds: p50.as_micros() as u32,
        p99_microseconds: p99.as_micros() as u32,
    }
}

fn webhook(OutboxStatus { origin, backlog, failure }: OutboxStatus) -> proto::WebhookStatus {
    proto::WebhookStatus {
        origin,
        backlog: backlog.results,
        oldest_ended_at: backlog.since.map(wire::timestamp),
        failed_tries: failure.as_ref().map_or(0, |failure| failure.tries),
        retry_at: failure.as_ref().map(|failure| wire::timestamp(failure.retry_at)),
        failure: failure.map(|failure| failure.cause).unwrap_or_default(),
    }
}
