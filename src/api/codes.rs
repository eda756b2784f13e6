//! Judging the text of a secret or a guess, which only its room can do.

use super::{
    arguments,
    error::{ApiError, Problem},
};
use crate::{
    game::{Digits, Misfit, PlayerKey, Refusal, RoomCode, Variant},
    service::{self, RoomError, ServiceError, Services, Source},
};

/// A secret or a guess, as a request has it.
pub struct SentCode<'a> {
    /// Its field's name.
    pub field: &'static str,
    pub text: &'a str,
    pub room_code: &'a str,
    pub player: PlayerKey,
    pub source: Source,
}

impl SentCode<'_> {
    /// Hands the code to `play`. A flaw in it comes before any other refusal. It is judged by its
    /// room's variant, or as classic where the caller can reach no such room.
    pub async fn play<T, F: Future<Output = service::Result<T>>>(
        self,
        services: &Services,
        play: impl FnOnce(RoomCode, Digits) -> F,
    ) -> Result<T, ApiError> {
        let room = arguments::room_code(self.room_code).map_err(|error| self.as_classic(error))?;
        let played = match self.text.parse() {
            Ok(code) => play(room, code).await,
            // Boxed, or every move would carry the space for reading a room.
            Err(_) => Err(Box::pin(self.refusal_of_text(services, room)).await),
        };
        played.map_err(|error| match error {
            ServiceError::Room(RoomError::Refused(Refusal::Misfit(misfit))) => self.blame(misfit),
            ServiceError::Room(RoomError::NotFound | RoomError::RateLimited(_)) => {
                self.as_classic(error.into())
            }
            _ => error.into(),
        })
    }

    /// What the room says to text that is no variant's code.
    async fn refusal_of_text(&self, services: &Services, room: RoomCode) -> ServiceError {
        match services.matches.look(self.source, room, Some(self.player)).await {
            Ok(room) => {
                let misfit = room.view.rules.variant.read(self.text).expect_err("it is no code");
                Refusal::Misfit(misfit).into()
            }
            Err(error) => error,
        }
    }

    /// The code's flaw by the classic rules, if it has one, and otherwise `error`.
    fn as_classic(&self, error: ApiError) -> ApiError {
        Variant::CLASSIC.read(self.text).map_or_else(|misfit| self.blame(misfit), |_| error)
    }

    fn blame(&self, misfit: Misfit) -> ApiError {
        ApiError::Field(self.field, Problem::Code(misfit))
    }
}
