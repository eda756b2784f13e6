//! What each failure says: its status, its reason, and what to do about it in each language.

use tonic::Code as Grpc;

use super::error::{ApiError, Problem};
use crate::{
    game::{
        CHALLENGES_FROM_ALL, CHALLENGES_FROM_ONE, ChallengeRefusal, ClockLength, Flaw, Id, Misfit,
        Name, NameError, PuzzleRefusal, Refusal, VariantError,
    },
    limits,
    service::{RoomError, ServiceError, token},
};

/// One failure, in words.
pub struct Wording {
    pub status: Grpc,
    pub reason: &'static str,
    pub english: String,
    pub spanish: String,
}

/// A [`Wording`], whose two messages may name variables as `format!` does.
macro_rules! say {
    ($status:ident, $reason:expr, $english:literal, $spanish:literal $(,)?) => {
        Wording {
            status: Grpc::$status,
            reason: $reason,
            english: format!($english),
            spanish: format!($spanish),
        }
    };
}

// After the macro, which they use.
mod tournaments;
mod unreadable;

impl ApiError {
    pub(super) fn wording(&self) -> Wording {
        let (min, max) = (token::MIN_LENGTH, token::MAX_LENGTH);
        match *self {
            Self::TokenMissing => say!(
                Unauthenticated,
                "TOKEN_MISSING",
                "Send the token that CreateRoom or JoinRoom gave you, as \"authorization: Bearer TOKEN\" or as a session's \"token\".",
                "Envía el token que te dio CreateRoom o JoinRoom, como \"authorization: Bearer TOKEN\" o como el \"token\" de una sesión.",
            ),
            Self::TokenInvalid => say!(
                Unauthenticated,
                "TOKEN_INVALID",
                "Send \"authorization: Bearer TOKEN\", where the token is {min} to {max} characters of A-Z, a-z, 0-9, _ and -. A session's \"token\" has no \"Bearer\".",
                "Envía \"authorization: Bearer TOKEN\", con un token de {min} a {max} caracteres entre A-Z, a-z, 0-9, _ y -. El \"token\" de una sesión no lleva \"Bearer\".",
            ),
            Self::JwtsAreOff => say!(
                Unauthenticated,
                "TOKEN_INVALID",
                "This server takes no JWTs. Send a token of {min} to {max} characters of A-Z, a-z, 0-9, _ and -.",
                "Este servidor no acepta JWT. Envía un token de {min} a {max} caracteres entre A-Z, a-z, 0-9, _ y -.",
            ),
            Self::KeyIsNoPlayer => say!(
                Unauthenticated,
                "TOKEN_INVALID",
                "The platform key is no player. Send a player's token, such as one from CreatePlayer.",
                "La clave de la plataforma no es un jugador. Envía el token de un jugador, como los de CreatePlayer.",
            ),
            Self::WrongKey { has_token } => say!(
                Unauthenticated,
                if has_token { "TOKEN_INVALID" } else { "TOKEN_MISSING" },
                "Send this server's platform key, as \"authorization: Bearer KEY\".",
                "Envía la clave de plataforma de este servidor, como \"authorization: Bearer CLAVE\".",
            ),
            #[cfg(feature = "jwt")]
            Self::Jwt(ref rejection) => rejected(rejection),
            Self::Unreadable(ref cause) => unreadable::unreadable(cause),
            Self::Field(_, problem) => bad_field(problem),
            Self::Service(error) => service_failure(error),
        }
    }
}

fn service_failure(error: ServiceError) -> Wording {
    match error {
        ServiceError::Room(error) => room_failure(error),
        ServiceError::NoGuests { has_token } => say!(
            Unauthenticated,
            if has_token { "TOKEN_INVALID" } else { "TOKEN_MISSING" },
            "This server takes no guests. Sign in through its platform, or use the link for your seat.",
            "Este servidor no admite invitados. Entra por su plataforma, o usa el enlace de tu puesto.",
        ),
        ServiceError::TokenRevoked => say!(
            Unauthenticated,
            "TOKEN_INVALID",
            "This token has been revoked. Use another of yours, or send none to start as a new player.",
            "Este token fue revocado. Usa otro tuyo, o no envíes ninguno para empezar de cero.",
        ),
        ServiceError::GuestsOnly => say!(
            PermissionDenied,
            "GUESTS_ONLY",
            "Only a guest can mint or revoke tokens. Yours come from your platform, so ask there.",
            "Solo un invitado puede crear o revocar tokens. Los tuyos vienen de tu plataforma: pídelo allí.",
        ),
        ServiceError::ProfileNotFound => say!(
            NotFound,
            "PROFILE_NOT_FOUND",
            "No player has that profile, or it has been erased. Check its id.",
            "Ningún jugador tiene ese perfil, o fue borrado. Revisa su id.",
        ),
        ServiceError::StaysABot => say!(
            InvalidArgument,
            "FIELD_INVALID",
            "A profile that has played as a bot stays one. Use another token to play as a person.",
            "Un perfil que ha jugado como bot sigue siéndolo. Usa otro token para jugar como persona.",
        ),
        ServiceError::OwnOpponent => say!(
            InvalidArgument,
            "FIELD_INVALID",
            "That is your own profile. Challenge another player.",
            "Ese es tu propio perfil. Reta a otro jugador.",
        ),
        ServiceError::ChallengeRefused(ChallengeRefusal::TakesNone) => say!(
            PermissionDenied,
            "CHALLENGES_REFUSED",
            "This player takes no challenges. Create a room, and give them its code.",
            "Este jugador no acepta retos. Crea una sala y dale su código.",
        ),
        ServiceError::ChallengeRefused(ChallengeRefusal::HasTooMany) => say!(
            PermissionDenied,
            "CHALLENGES_REFUSED",
            "This player has had too many challenges that they did not accept: {CHALLENGES_FROM_ONE} from you, or {CHALLENGES_FROM_ALL} in all. Try again later.",
            "Este jugador ha recibido demasiados retos sin aceptarlos: {CHALLENGES_FROM_ONE} tuyos, o {CHALLENGES_FROM_ALL} en total. Inténtalo más tarde.",
        ),
        ServiceError::Puzzle(refusal) => puzzle_refused(refusal),
        ServiceError::Tournament(error) => tournaments::failure(error),
        ServiceError::StartOutOfReach => say!(
            InvalidArgument,
            "FIELD_INVALID",
            "Choose a start that is still to come, and within the next 30 days.",
            "Elige un inicio que aún no haya pasado, dentro de los próximos 30 días.",
        ),
        ServiceError::TooManyTournaments => {
            let most = limits::TOURNAMENTS_PER_ORGANISER;
            say!(
                FailedPrecondition,
                "TOO_MANY_TOURNAMENTS",
                "You already have {most} tournaments that are not over. Finish or cancel one first.",
                "Ya tienes {most} torneos sin terminar. Termina o cancela alguno primero.",
            )
        }
        ServiceError::ExternalIdReused => say!(
            AlreadyExists,
            "EXTERNAL_ID_REUSED",
            "A match with other players, rules or metadata has this external_id. Use a new one.",
            "Ya hay una partida con este external_id y otros jugadores, reglas o metadatos. Usa uno nuevo.",
        ),
        ServiceError::CursorExpired => say!(
            OutOfRange,
            "CURSOR_EXPIRED",
            "Retention has deleted results after this cursor. Leave it empty to go on from the oldest that is kept.",
            "La retención borró resultados posteriores a este cursor. Déjalo vacío para seguir desde el más antiguo que queda.",
        ),
        ServiceError::CursorUndone { .. } => say!(
            InvalidArgument,
            "FIELD_INVALID",
            "This cursor's result is not in this database, which may have been restored from a backup or failed over. Go on from the resume_cursor in this error's metadata: it skips nothing.",
            "El resultado de este cursor no está en esta base de datos, que quizá se restauró de una copia o pasó a una réplica. Sigue desde el resume_cursor de los metadatos de este error: no omite nada.",
        ),
    }
}

#[cfg(feature = "jwt")]
fn rejected(rejection: &super::jwt::Rejection) -> Wording {
    use super::jwt::Rejection;

    match rejection {
        Rejection::Malformed => say!(
            Unauthenticated,
            "TOKEN_INVALID",
            "This is not a well-formed, signed JWT. Send it as it is, with no quotes, as \"authorization: Bearer JWT\".",
            "Esto no es un JWT firmado y bien formado. Envíalo tal cual, sin comillas, como \"authorization: Bearer JWT\".",
        ),
        Rejection::Signature => say!(
            Unauthenticated,
            "TOKEN_INVALID",
            "This JWT has no signature that this server accepts. Sign in again.",
            "Este JWT no tiene una firma que este servidor acepte. Vuelve a iniciar sesión.",
        ),
        Rejection::Claim(fault) => bad_claim(fault),
        Rejection::Expired => say!(
            Unauthenticated,
            "TOKEN_EXPIRED",
            "This JWT has expired. Get a fresh one: it keeps your seats.",
            "Este JWT caducó. Consigue uno nuevo: conservará tus puestos.",
        ),
        Rejection::KeysUnavailable => say!(
            Unavailable,
            "KEYS_UNAVAILABLE",
            "The server cannot fetch the key for this JWT from its identity provider. Try again in a moment.",
            "El servidor no puede obtener de su proveedor de identidad la clave de este JWT. Inténtalo de nuevo en un momento.",
        ),
    }
}

fn bad_field(problem: Problem) -> Wording {
    let (max_chars, max_seconds) = (Name::MAX_CHARS, ClockLength::MAX_SECONDS);
    let (id_bytes, entries, bytes) =
        (Id::MAX_BYTES, limits::METADATA_ENTRIES, limits::METADATA_BYTES);
    match problem {
        Problem::Code(misfit) => bad_code(misfit),
        Problem::Variant(error) => bad_variant(error),
        Problem::NotPerfect => say!(
            InvalidArgument,
            "FIELD_INVALID",
            "The computer is perfect only at the classic game, three digits, no zero and Mastermind. Choose the hard level for this variant.",
            "La computadora solo es perfecta en el juego clásico, con tres cifras, sin el cero y en Mastermind. Elige el nivel difícil (hard) para esta variante.",
        ),
        Problem::IdInUse => say!(
            InvalidArgument,
            "FIELD_INVALID",
            "A subscription with this id is open, and goes on. Give each request an id of its own.",
            "Ya hay una suscripción abierta con este id, y continúa. Da a cada petición su propio id.",
        ),
        Problem::TwoPlayerFilters => say!(
            InvalidArgument,
            "FIELD_INVALID",
            "Give a player_id or a profile_id, but not both.",
            "Indica un player_id o un profile_id, pero no los dos.",
        ),
        Problem::RatedVariant => say!(
            InvalidArgument,
            "FIELD_INVALID",
            "Only the classic game is rated. Leave out the variant, or leave the match unrated.",
            "Solo el juego clásico puntúa. Omite la variante, o deja la partida sin puntuar.",
        ),
        Problem::RoomCode => say!(
            InvalidArgument,
            "ROOM_CODE_INVALID",
            "A room code is eight letters and digits, with no U. Check it and try again.",
            "Un código de sala tiene ocho letras y cifras, sin la U. Revísalo e inténtalo de nuevo.",
        ),
        Problem::TournamentCode => say!(
            InvalidArgument,
            "FIELD_INVALID",
            "A tournament's code is eight letters and digits, with no U. Check it and try again.",
            "El código de un torneo tiene ocho letras y cifras, sin la U. Revísalo e inténtalo de nuevo.",
        ),
        Problem::TooHigh { most } => say!(
            InvalidArgument,
            "FIELD_INVALID",
            "This number can be at most {most}.",
            "Este número puede ser como mucho {most}.",
        ),
        Problem::NoFormat => say!(
            InvalidArgument,
            "FIELD_INVALID",
            "Choose a format: TOURNAMENT_FORMAT_ROUND_ROBIN or TOURNAMENT_FORMAT_ARENA.",
            "Elige un formato: TOURNAMENT_FORMAT_ROUND_ROBIN o TOURNAMENT_FORMAT_ARENA.",
        ),
        Problem::RatedWithoutKey => say!(
            InvalidArgument,
            "FIELD_INVALID",
            "Only the platform key can create a rated tournament. Leave it unrated.",
            "Solo la clave de la plataforma puede crear un torneo puntuado. Déjalo sin puntuar.",
        ),
        Problem::ProfileId => say!(
            InvalidArgument,
            "FIELD_INVALID",
            "A profile's id is sixteen letters and digits, with no U. Check it and try again.",
            "El id de un perfil tiene dieciséis letras y cifras, sin la U. Revísalo e inténtalo de nuevo.",
        ),
        Problem::Date => say!(
            InvalidArgument,
            "FIELD_INVALID",
            "Write a date that exists, as year-month-day, such as 2026-03-01.",
            "Escribe una fecha que exista, como año-mes-día, por ejemplo 2026-03-01.",
        ),
        Problem::Name(NameError::TooLong) => say!(
            InvalidArgument,
            "FIELD_INVALID",
            "Use a name of at most {max_chars} characters.",
            "Usa un nombre de {max_chars} caracteres como máximo.",
        ),
        Problem::Name(NameError::ControlCharacter) => say!(
            InvalidArgument,
            "FIELD_INVALID",
            "Use a name without control characters, such as line breaks and tabs.",
            "Usa un nombre sin caracteres de control, como saltos de línea o tabulaciones.",
        ),
        Problem::Id => say!(
            InvalidArgument,
            "FIELD_INVALID",
            "Use an id of 1 to {id_bytes} bytes, with no control characters.",
            "Usa un id de 1 a {id_bytes} bytes, sin caracteres de control.",
        ),
        Problem::NotTwoPlayers => say!(
            InvalidArgument,
            "FIELD_INVALID",
            "Give exactly two players, with different ids.",
            "Indica exactamente dos jugadores, con ids distintos.",
        ),
        Problem::TooMuchMetadata => say!(
            InvalidArgument,
            "FIELD_INVALID",
            "Use at most {entries} entries of metadata, and {bytes} bytes in all.",
            "Usa como máximo {entries} entradas de metadatos, y {bytes} bytes en total.",
        ),
        Problem::UnknownValue => say!(
            InvalidArgument,
            "FIELD_INVALID",
            "This server does not know that value. Use one that its proto lists.",
            "Este servidor no conoce ese valor. Usa uno de los que enumera su proto.",
        ),
        Problem::ListedWithComputer => say!(
            InvalidArgument,
            "FIELD_INVALID",
            "A room with the computer has no free seat to list. Choose one or the other.",
            "Una sala con la computadora no tiene puesto libre que ofrecer. Elige una de las dos opciones.",
        ),
        Problem::TwoOpponents => say!(
            InvalidArgument,
            "FIELD_INVALID",
            "A challenge keeps its free seat for one player, so it cannot be listed or have the computer. Choose one of the three.",
            "Un reto guarda su puesto libre para un jugador, así que no puede ser público ni tener a la computadora. Elige una de las tres opciones.",
        ),
        Problem::RatedAmongFriends => say!(
            InvalidArgument,
            "FIELD_INVALID",
            "A room that you open is rated only against the computer. For a rated match with another player, use Seek.",
            "Una sala que abres tú solo puntúa contra la computadora. Para una partida puntuada con otro jugador, usa Seek.",
        ),
        Problem::RatedWithoutAccounts => say!(
            InvalidArgument,
            "FIELD_INVALID",
            "A rating belongs to an account. Give both players an id, or leave the match unrated.",
            "La puntuación pertenece a una cuenta. Da un id a ambos jugadores, o deja la partida sin puntuar.",
        ),
        Problem::NotOurs => say!(
            InvalidArgument,
            "FIELD_INVALID",
            "Send this field exactly as an earlier answer gave it, or leave it empty.",
            "Envía este campo tal como llegó en una respuesta anterior, o déjalo vacío.",
        ),
        Problem::ClockTooLong => say!(
            InvalidArgument,
            "FIELD_INVALID",
            "Set a clock to at most {max_seconds} seconds, or to 0 for none.",
            "Pon un reloj de {max_seconds} segundos como máximo, o 0 para jugar sin él.",
        ),
    }
}

fn bad_code(Misfit { flaw, wanted }: Misfit) -> Wording {
    let (lowest, highest) = wanted.digits().into_inner();
    let (length, longitud) = match wanted.length() {
        3 => ("three", "tres"),
        4 => ("four", "cuatro"),
        5 => ("five", "cinco"),
        _ => ("six", "seis"),
    };
    match flaw {
        Flaw::WrongLength => say!(
            InvalidArgument,
            "CODE_WRONG_LENGTH",
            "Use exactly {length} digits.",
            "Usa exactamente {longitud} cifras.",
        ),
        Flaw::NotDigits | Flaw::DigitOutOfRange => say!(
            InvalidArgument,
            if flaw == Flaw::NotDigits { "CODE_NOT_DIGITS" } else { "CODE_DIGIT_OUT_OF_RANGE" },
            "Use only the digits {lowest} to {highest}.",
            "Usa solo las cifras del {lowest} al {highest}.",
        ),
        Flaw::RepeatedDigit => say!(
            InvalidArgument,
            "CODE_REPEATED_DIGIT",
            "A digit is repeated. Use {length} different ones.",
            "Hay una cifra repetida. Usa {longitud} distintas.",
        ),
    }
}

fn bad_variant(error: VariantError) -> Wording {
    match error {
        VariantError::Length => say!(
            InvalidArgument,
            "FIELD_INVALID",
            "Use a length of 3 to 6, or 0 for the classic 4.",
            "Usa una longitud de 3 a 6, o 0 para la clásica de 4.",
        ),
        VariantError::DigitCount => say!(
            InvalidArgument,
            "FIELD_INVALID",
            "Choose among 4 to 10 digits, or leave it unset for all ten.",
            "Elige entre 4 y 10 cifras, o no lo indiques para usar las diez.",
        ),
        VariantError::TooFewDigits => say!(
            InvalidArgument,
            "FIELD_INVALID",
            "There are too few digits to fill a code. Use at least as many as its length, or allow repeats.",
            "No hay cifras suficientes para llenar un código. Usa al menos tantas como su longitud, o permite repetirlas.",
        ),
    }
}

fn refused(refusal: Refusal) -> Wording {
    match refusal {
        Refusal::Misfit(misfit) => bad_code(misfit),
        Refusal::NotAPlayer => say!(
            PermissionDenied,
            "NOT_A_PLAYER",
            "You have no seat in this room. Join it, or use the token that you joined with.",
            "No tienes puesto en esta sala. Únete, o usa el token con el que entraste.",
        ),
        Refusal::MatchOver => say!(
            FailedPrecondition,
            "MATCH_OVER",
            "This match is over. Create a room to play again.",
            "Esta partida terminó. Crea una sala para volver a jugar.",
        ),
        Refusal::MatchNotOver => say!(
            FailedPrecondition,
            "MATCH_NOT_OVER",
            "The match is still going. Ask again when it has ended.",
            "La partida sigue en curso. Vuelve a pedirlo cuando termine.",
        ),
        Refusal::RematchUnavailable => say!(
            FailedPrecondition,
            "REMATCH_UNAVAILABLE",
            "This match has no rematch. Start a new match.",
            "Esta partida no tiene revancha. Empieza una nueva.",
        ),
        Refusal::RematchTooLate => say!(
            FailedPrecondition,
            "REMATCH_UNAVAILABLE",
            "The five minutes for a rematch are over. Start a new match.",
            "Ya pasaron los cinco minutos para pedir la revancha. Empieza una partida nueva.",
        ),
        Refusal::TooManyRematchOffers => say!(
            FailedPrecondition,
            "REMATCH_UNAVAILABLE",
            "You have offered a rematch three times, which is the most.",
            "Ya ofreciste la revancha tres veces, que es el máximo.",
        ),
        Refusal::MatchNotStarted => say!(
            FailedPrecondition,
            "MATCH_NOT_STARTED",
            "The match has not started. Wait until both players have submitted a secret.",
            "La partida no ha empezado. Espera a que ambos jugadores guarden su secreto.",
        ),
        Refusal::RoomFull => say!(
            FailedPrecondition,
            "ROOM_FULL",
            "Both seats are taken or reserved. Watch this match, or create a room.",
            "Los dos puestos están ocupados o reservados. Mira esta partida o crea una sala.",
        ),
        Refusal::SecretLocked => say!(
            FailedPrecondition,
            "SECRET_LOCKED",
            "A secret is fixed once the match starts, or after ten changes. Play with the one you have.",
            "El secreto queda fijo al empezar la partida, o tras diez cambios. Juega con el que tienes.",
        ),
        Refusal::NotYourTurn => say!(
            FailedPrecondition,
            "NOT_YOUR_TURN",
            "It is your opponent's turn. Wait for yours.",
            "Es el turno de tu rival. Espera el tuyo.",
        ),
        Refusal::WrongTurnNumber { current } => say!(
            Aborted,
            "WRONG_TURN_NUMBER",
            "You are on turn {current}. Catch up with the room, then guess again.",
            "Vas en el turno {current}. Ponte al día con la sala y vuelve a intentarlo.",
        ),
    }
}

fn puzzle_refused(refusal: PuzzleRefusal) -> Wording {
    match refusal {
        PuzzleRefusal::NotYet => say!(
            NotFound,
            "PUZZLE_NOT_FOUND",
            "That date has not begun anywhere yet. Play today's puzzle, or an earlier one.",
            "Esa fecha aún no ha empezado en ningún lugar. Juega el acertijo de hoy, o uno anterior.",
        ),
        PuzzleRefusal::TooOld => say!(
            NotFound,
            "PUZZLE_NOT_FOUND",
            "The first puzzle is that of 1970-01-01. Write the year first, with four digits.",
            "El primer acertijo es el del 1970-01-01. Escribe primero el año, con cuatro cifras.",
        ),
        PuzzleRefusal::Over => say!(
            FailedPrecondition,
            "PUZZLE_OVER",
            "You have finished this puzzle. Come back tomorrow, or practise on an earlier date.",
            "Ya terminaste este acertijo. Vuelve mañana, o practica con una fecha anterior.",
        ),
        PuzzleRefusal::WrongTurnNumber { current } => say!(
            Aborted,
            "WRONG_TURN_NUMBER",
            "You are on guess {current}. Read the puzzle again, then guess.",
            "Vas en el intento {current}. Vuelve a leer el acertijo y prueba otra vez.",
        ),
    }
}

fn room_failure(error: RoomError) -> Wording {
    match error {
        RoomError::Refused(refusal) => refused(refusal),
        RoomError::NotFound => say!(
            NotFound,
            "ROOM_NOT_FOUND",
            "No room has that code. Check it, or create a room.",
            "Ninguna sala tiene ese código. Revísalo o crea una sala.",
        ),
        RoomError::SeqAhead { last } => say!(
            OutOfRange,
            "SEQ_AHEAD",
            "This room's last event is number {last}. Leave out after_seq to start from a snapshot.",
            "El último evento de esta sala es el número {last}. Omite after_seq para empezar desde su estado actual.",
        ),
        RoomError::HistoryChanged => say!(
            OutOfRange,
            "SEQ_AHEAD",
            "A restore or a failover may have undone events that you saw. Leave out after_seq to start from a snapshot.",
            "Una restauración o un cambio a una réplica pudo deshacer eventos que viste. Omite after_seq para empezar desde el estado actual.",
        ),
        RoomError::Banned => say!(
            PermissionDenied,
            "BANNED",
            "This player is banned, and can take no seat. Ask the server's operator.",
            "Este jugador está vetado y no puede ocupar ningún puesto. Consulta a quien administra el servidor.",
        ),
        RoomError::RateLimited(_) => say!(
            ResourceExhausted,
            "RATE_LIMITED",
            "Too many new rooms or wrong codes have come from your address. Your own matches go on; for the rest, wait a moment.",
            "Desde tu dirección llegaron demasiadas salas nuevas o códigos erróneos. Tus partidas siguen; para lo demás, espera un momento.",
        ),
        RoomError::TooManyStreams => say!(
            ResourceExhausted,
            "TOO_MANY_STREAMS",
            "You have too many streams or calls open, or this room has too many streams. Close some, or try again later.",
            "Tienes demasiadas transmisiones o llamadas abiertas, o esta sala tiene demasiadas transmisiones. Cierra alguna, o inténtalo más tarde.",
        ),
        RoomError::Busy => say!(
            ResourceExhausted,
            "SERVER_FULL",
            "The server has too much to do. Try again in a moment.",
            "El servidor está saturado. Inténtalo de nuevo en un momento.",
        ),
        RoomError::ShuttingDown => say!(
            Unavailable,
            "SHUTTING_DOWN",
            "The server is shutting down. Your match is saved: reconnect in a moment.",
            "El servidor se está apagando. Tu partida está guardada: vuelve a conectarte en un momento.",
        ),
        RoomError::StorageUnavailable => say!(
            Unavailable,
            "STORAGE_UNAVAILABLE",
            "The server cannot reach its storage, and this call may or may not have taken effect. Try again in a moment.",
            "El servidor no puede acceder a su almacenamiento, y no se sabe si esta llamada surtió efecto. Inténtalo de nuevo en un momento.",
        ),
        RoomError::Crashed => say!(
            Unavailable,
            "ROOM_RESTARTING",
            "The room is restarting, and this call may or may not have taken effect. Try again in a moment.",
            "La sala se está reiniciando, y no se sabe si esta llamada surtió efecto. Inténtalo de nuevo en un momento.",
        ),
        RoomError::TooNew => say!(
            Unavailable,
            "ROOM_TOO_NEW",
            "A newer version of the server wrote this room, and this one cannot read it. Try again, to reach a newer one.",
            "Una versión más nueva del servidor escribió esta sala, y esta no puede leerla. Inténtalo de nuevo para llegar a una más nueva.",
        ),
        RoomError::Damaged => say!(
            DataLoss,
            "ROOM_DAMAGED",
            "This room's stored data cannot be read. Tell the server's operator, and create another room.",
            "No se pueden leer los datos de esta sala. Avisa a quien administra el servidor y crea otra sala.",
        ),
    }
}

#[cfg(feature = "jwt")]
fn bad_claim(super::jwt::BadClaim { check, claim, is_missing }: &super::jwt::BadClaim) -> Wording {
    use super::jwt::Check;

    let (meaning, significado) = match check {
        Check::Issuer => ("issuer", "emisor"),
        Check::Audience => ("audience", "audiencia"),
        Check::Subject => ("subject", "sujeto"),
        Check::Expiry => ("expiry", "caducidad"),
        Check::NotBefore => ("start time", "hora de inicio"),
    };
    match is_missing {
        true => say!(
            Unauthenticated,
            "TOKEN_INVALID",
            "This JWT has no {meaning}: the claim \"{claim}\" is missing.",
            "Este JWT no tiene {significado}: falta el campo \"{claim}\".",
        ),
        false => say!(
            Unauthenticated,
            "TOKEN_INVALID",
            "This server does not accept the {meaning} of this JWT, in the claim \"{claim}\".",
            "Este servidor no acepta el campo \"{claim}\" ({significado}) de este JWT.",
        ),
    }
}
