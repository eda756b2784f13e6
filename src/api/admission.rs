//! What the rate limit means for each kind of call.

use super::{Context, arguments, call::Call, error::ApiError};
use crate::{
    actors::RoomError,
    game::{PlayerKey, RoomCode},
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
        let wait = call.address.map(|address| self.rate_limit.wait(address)).unwrap_or_default();
        if wait.is_zero() {
            return Ok(code);
        }
        if caller.is_some() {
            match self.rooms.look(code, caller).await {
                Ok(room) if room.view.your_seat.is_some() => return Ok(code),
                Ok(_) | Err(RoomError::NotFound) => {}
                Err(error) => return Err(error.into()),
            }
        }
        Err(ApiError::RateLimited(wait))
    }
}
