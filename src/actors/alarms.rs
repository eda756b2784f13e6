//! Waking the rooms and tournaments whose alarm is due. Alarms are in the store, so a deadline passes
//! whether or not its room is in memory.
//!
//! Every node does this, with no claim. If two wake one room, the second append is a conflict.

use futures_util::future::join_all;

use super::{Result, RoomError, Rooms, directory::Purpose, message::Request};
use crate::{
    game::Time,
    limits,
    store::{AlarmChange, AlarmOwners, DueAlarm, Transaction},
};

/// Rings what is due after each sign of life, when it can be judged without waiting. It never returns.
pub async fn keep_ringing(rooms: &Rooms, whose: AlarmOwners) {
    let mut statuses = rooms.status();
    while statuses.changed().await.is_ok() {
        let status = *statuses.borrow_and_update();
        if status.can_take_moves {
            ring_all_due(rooms, whose, status.checked_at).await;
        }
    }
}

/// Rings the due alarms in batches. It stops at a batch that is not full, or in which all failed.
async fn ring_all_due(rooms: &Rooms, whose: AlarmOwners, time: Time) {
    let store = &rooms.shared.world.store;
    while let Ok(due) = store.due_alarms(whose, time, limits::ALARM_BATCH).await {
        let outcomes = join_all(due.iter().map(|&alarm| ring(rooms, whose, alarm, time))).await;
        if due.len() < limits::ALARM_BATCH || outcomes.iter().all(Result::is_err) {
            break;
        }
    }
}

/// Rings one alarm. It succeeds if the alarm is no longer due afterwards.
async fn ring(rooms: &Rooms, whose: AlarmOwners, alarm: DueAlarm, time: Time) -> Result<()> {
    let mut transaction = Transaction::default();
    let woken = match whose {
        AlarmOwners::Rooms => wake_room(rooms, alarm, time).await,
        AlarmOwners::Tournaments => rooms.tournaments().ring(alarm.room).await,
    };
    match woken {
        Ok(()) => return Ok(()),
        Err(RoomError::NotFound) => transaction.change_alarm(alarm.room, AlarmChange::Clear, time),
        Err(error) if error.is_transient() || time < alarm.due + limits::ALARM_GRACE => {
            return Err(error);
        }
        // A room that is damaged, too new or crashing is asked ever more rarely.
        Err(_) => {
            let doublings = alarm.failures.min(limits::ALARM_DOUBLINGS);
            transaction.postpone_alarm(alarm, time + limits::ALARM_BACK_OFF * (1 << doublings));
        }
    }
    Ok(rooms.shared.world.store.commit(transaction).await?)
}

async fn wake_room(rooms: &Rooms, alarm: DueAlarm, time: Time) -> Result<()> {
    let code = rooms.shared.world.store.code_of(alarm.room).await?.ok_or(RoomError::NotFound)?;
    let room = rooms.shared.directory.enter(code, Purpose::Move)?;
    rooms.call(&room, Request::Alarm, time).await.map(drop)
}
