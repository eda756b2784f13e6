//! What the failures that only a tournament can have say.

use tonic::Code as Grpc;

use super::{Wording, room_failure};
use crate::{
    game::tournament::Refusal,
    service::{RoomError, TournamentError},
};

pub fn failure(error: TournamentError) -> Wording {
    match error {
        TournamentError::Refused(refusal) => refused(refusal),
        TournamentError::Failed(RoomError::NotFound) => say!(
            NotFound,
            "TOURNAMENT_NOT_FOUND",
            "No tournament has that code. Check it with whoever gave it to you.",
            "Ningún torneo tiene ese código. Revísalo con quien te lo dio.",
        ),
        TournamentError::Failed(RoomError::Damaged) => say!(
            DataLoss,
            "TOURNAMENT_DAMAGED",
            "This tournament's stored data cannot be read. Tell the server's operator, and create another.",
            "No se pueden leer los datos de este torneo. Avisa a quien administra el servidor y crea otro.",
        ),
        TournamentError::Failed(error) => room_failure(error),
    }
}

fn refused(refusal: Refusal) -> Wording {
    match refusal {
        Refusal::NotTheOrganiser => say!(
            PermissionDenied,
            "NOT_THE_ORGANISER",
            "Only the player who created this tournament can do that, or the platform key.",
            "Solo puede hacerlo quien creó este torneo, o la clave de la plataforma.",
        ),
        Refusal::Over => say!(
            FailedPrecondition,
            "TOURNAMENT_CLOSED",
            "This tournament is over. You can still read its standings.",
            "Este torneo ya terminó. Aún puedes ver su clasificación.",
        ),
        Refusal::Started => say!(
            FailedPrecondition,
            "TOURNAMENT_CLOSED",
            "This round robin has started, so nobody else can join. You can still watch it.",
            "Esta liga ya empezó, así que no puede entrar nadie más. Aún puedes verla.",
        ),
        Refusal::Absent => say!(
            FailedPrecondition,
            "TOURNAMENT_CLOSED",
            "You missed two matches in a row, so this round robin went on without you. You can still watch it.",
            "Faltaste a dos partidas seguidas, así que esta liga siguió sin ti. Aún puedes verla.",
        ),
        Refusal::Full => say!(
            FailedPrecondition,
            "TOURNAMENT_CLOSED",
            "This tournament is full. You can still watch it.",
            "Este torneo está lleno. Aún puedes verlo.",
        ),
        Refusal::Removed => say!(
            FailedPrecondition,
            "TOURNAMENT_CLOSED",
            "The organiser took you out of this tournament, so you cannot join it again.",
            "Quien organiza este torneo te sacó de él, así que no puedes volver a entrar.",
        ),
        Refusal::TooManyJoins => say!(
            FailedPrecondition,
            "TOURNAMENT_CLOSED",
            "You have left this tournament too often to join it again.",
            "Has salido de este torneo demasiadas veces para volver a entrar.",
        ),
        Refusal::TooFewPlayers => say!(
            FailedPrecondition,
            "TOO_FEW_PLAYERS",
            "A round robin needs two players or more. Share its code, and start it once they have joined.",
            "Una liga necesita dos jugadores o más. Comparte su código y empiézala cuando hayan entrado.",
        ),
    }
}
