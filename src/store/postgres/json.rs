//! Writes, as the functions of `v1.sql` take them. A key is there only when it has a job to do.

use std::fmt::Write;

use serde_json::{Value, json};

use crate::{
    game::Seat,
    store::{
        Alarm, RoomId, Stage,
        change::{Change, Opening},
    },
};

pub fn append(room: RoomId, change: &Change) -> Value {
    let mut json = self::change(change);
    json["room"] = room.0.into();
    json
}

pub fn opening(opening: &Opening) -> Value {
    let mut json = change(&opening.change);
    json["code"] = opening.code.as_str().into();
    json["setup"] = hex(&opening.setup);
    if let Some((rules, host)) = opening.listing {
        json["listing"] = json!({
            "turn_seconds": rules.turn_clock.seconds(),
            "secret_seconds": rules.secret_clock.seconds(),
            "equal_turns": rules.equal_turns,
            "host": hex(&host.0),
        });
    }
    json
}

fn change(change: &Change) -> Value {
    let records: Value = change.rows.iter().map(|row| hex(&row.record)).collect();
    let mut json = json!({ "first": change.rows.first().map(|row| row.seq), "records": records });
    if let Alarm::Set(deadline) = change.alarm {
        json["due"] = deadline.at.0.into();
        json["is_clock"] = deadline.is_clock.into();
    }
    if !change.seated.is_empty() {
        json["seated"] = change.seated.iter().map(|(_, player)| hex(&player.0)).collect();
    }
    if let Some((_, guest)) = change.seated.iter().find(|(seat, _)| *seat == Seat::Two) {
        json["guest"] = hex(&guest.0);
    }
    if let Some(stage) = change.stage {
        json["phase"] = (stage as u8).into();
    }
    if change.stage == Some(Stage::Ended) {
        json["ended_at"] = change.time.0.into();
    }
    if change.is_epilogue() || change.rematch.is_some() {
        json["epilogue"] = true.into();
    }
    if let Some(rematch) = &change.rematch {
        json["rematch"] = opening(rematch);
    }
    json
}

fn hex(bytes: &[u8]) -> Value {
    let mut text = String::with_capacity(2 * bytes.len());
    bytes.iter().for_each(|byte| _ = write!(text, "{byte:02x}"));
    text.into()
}
