//! What the rate limit means for each kind of call.

use super::{Context, arguments, call::Call, costly::Costly, error::ApiError};
use crate::{
    actors::Snapshot,
    game::{Origin, Phase, Player, PlayerKey, RoomCode, Setup, View},
    store::Query,
};

impl Context {
    /// Pays for a room that is about to be made.
    pub(super) fn admit_new_room(&self, call: &Call) -> Result<(), ApiError> {
        call.address
            .map_or(Ok(()), |address| self.rate_limit.take(address).map_err(ApiError::RateLimited))
    }

    /// Reads a `room_code`. An address that is past its limit reaches only the rooms where it has a
    /// seat, and cannot tell the others from those that do not exist.
    pub(super) async fn room(
        &self,
        call: &Call,
        text: &str,
        caller: Option<PlayerKey>,
    ) -> Result<RoomCode, ApiError> {
        let code = arguments::room_code(text)?;
        match (self.check_rate(call), caller) {
            (Err(_), Some(caller)) if self.rooms.has_seat(code, caller).await? => Ok(code),
            (verdict, _) => verdict.and(Ok(code)),
        }
    }

    /// Each player's first request pays for the new room. A repeat is free.
    pub(super) async fn admit_rematch(
        &self,
        call: &Call,
        code: RoomCode,
        player: PlayerKey,
    ) -> Result<(), ApiError> {
        let View { phase, rematch, your_seat, .. } =
            self.rooms.look(code, Some(player)).await?.view;
        let is_new =
            rematch.room.is_none() && your_seat.is_some() && rematch.offered_by != your_seat;
        if is_new && matches!(phase, Phase::Ended(_)) { self.admit_new_room(call) } else { Ok(()) }
    }

    /// Only a room that is opened is paid for. Past the limit, a repeat still finds the player's own.
    pub(super) async fn find_match(
        &self,
        call: &Call,
        setup: Setup,
        player: Player,
        lists: &Costly,
    ) -> Result<Snapshot, ApiError> {
        if let Err(refusal) = self.check_rate(call) {
            let _turn = lists.turn().await?;
            let own = Query { player: Some(player.key), ..arguments::page(0, "")? };
            let (rooms, _) = self.rooms.list(own, own.player).await?;
            let is_current = |View { origin, phase, .. }: &View| {
                *origin == Origin::Listed && !matches!(phase, Phase::Ended(_))
            };
            return rooms.into_iter().find(|room| is_current(&room.view)).ok_or(refusal);
        }
        let (room, is_new) = self.rooms.find_match(setup, player).await?;
        if let Some(address) = call.address.filter(|_| is_new) {
            self.rate_limit.charge(address);
        }
        Ok(room)
    }

    fn check_rate(&self, call: &Call) -> Result<(), ApiError> {
        let wait = call.address.map(|address| self.rate_limit.wait(address)).unwrap_or_default();
        if wait.is_zero() { Ok(()) } else { Err(ApiError::RateLimited(wait)) }
    }
}
