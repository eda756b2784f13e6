// What can go wrong, in a player's words. The server's own messages are for programmers.

export const en = {
  unreachable: "The server did not answer. Check your connection and try again.",
  stillTrying: "The server is not answering. Check your connection. The game keeps trying.",
  notLoaded: "This part of the game could not be loaded.",
  otherProblem: "That did not work. Try again in a moment.",
  tryAgain: "Try again",
  restored: "The server was restored, so the latest moves may have been undone.",
  badProfileLink: "This is not a whole link to a profile. Check that you copied all of it.",
  notYourSeat: "This link holds no seat in this match. Ask for a new one where you got it.",

  signIn: "Sign in to play",
  noGuests:
    "This server takes no guests. To play, open the game from the site where you have your account. With a room's code, you can still watch.",
  signedOut: "This device was signed out",
  signedOutHint:
    "To be the same player again, choose “Use on another device” in the profile on one that is still signed in.",
  startAfresh: "Start as a new player",

  /** By the server's reason. */
  refusals: {
    TOKEN_EXPIRED:
      "Your sign-in has expired. Open the game again from the site that sent you here: your seat is kept.",
    TOKEN_INVALID:
      "The server did not accept your sign-in or link. Open the game again from the site that sent you here.",
    ROOM_CODE_INVALID: "A room's code has eight letters and digits, like ABCD-2345.",
    ROOM_NOT_FOUND: "No room has that code. Check it, or create a room.",
    TOURNAMENT_NOT_FOUND: "No room or tournament has that code. Check it, or create one.",
    ROOM_FULL: "Someone else took the seat first.",
    ROOM_DAMAGED: "The server has lost this match, and it cannot go on.",
    MATCH_OVER: "This match is already over.",
    NOT_A_PLAYER: "You no longer have a seat in this match.",
    SECRET_LOCKED: "Your secret can no longer be changed.",
    REMATCH_UNAVAILABLE: "No more rematches can be offered here.",
    PROFILE_NOT_FOUND: "There is no such player. They may have deleted their data.",
    CHALLENGES_REFUSED: "This player is not taking more challenges for now.",
    BANNED: "You are banned from playing on this server.",
    RATE_LIMITED: "Your network has started too many things at once. Try again in a minute.",
    TOO_MANY_STREAMS: "The game is open in too many tabs. Close some, and try again.",
    SERVER_FULL: "The server is full. Try again in a moment.",
  },
};

export const es: typeof en = {
  unreachable: "El servidor no respondió. Revisa tu conexión e inténtalo de nuevo.",
  stillTrying: "El servidor no responde. Revisa tu conexión. El juego sigue intentándolo.",
  notLoaded: "No se pudo cargar esta parte del juego.",
  otherProblem: "No funcionó. Inténtalo de nuevo en un momento.",
  tryAgain: "Intentar de nuevo",
  restored: "El servidor se restauró, y las últimas jugadas pueden haberse deshecho.",
  badProfileLink: "Este enlace a un perfil está incompleto. Revisa que lo hayas copiado entero.",
  notYourSeat: "Este enlace no da un puesto en esta partida. Pide otro donde lo conseguiste.",

  signIn: "Inicia sesión para jugar",
  noGuests:
    "Este servidor no admite invitados. Para jugar, abre el juego desde el sitio donde tienes tu cuenta. Con el código de una sala, puedes mirar.",
  signedOut: "Se cerró la sesión en este dispositivo",
  signedOutHint:
    "Para volver a ser el mismo jugador, elige «Usar en otro dispositivo» en el perfil de uno que siga con la sesión abierta.",
  startAfresh: "Empezar como jugador nuevo",

  refusals: {
    TOKEN_EXPIRED:
      "Tu sesión caducó. Vuelve a abrir el juego desde el sitio que te trajo aquí: conservas tu puesto.",
    TOKEN_INVALID:
      "El servidor no aceptó tu sesión o tu enlace. Vuelve a abrir el juego desde el sitio que te trajo aquí.",
    ROOM_CODE_INVALID: "El código de una sala tiene ocho letras y cifras, como ABCD-2345.",
    ROOM_NOT_FOUND: "Ninguna sala tiene ese código. Revísalo o crea una sala.",
    TOURNAMENT_NOT_FOUND: "Ninguna sala ni torneo tiene ese código. Revísalo o crea uno.",
    ROOM_FULL: "Alguien ocupó el puesto antes.",
    ROOM_DAMAGED: "El servidor perdió esta partida, y no puede continuar.",
    MATCH_OVER: "Esta partida ya terminó.",
    NOT_A_PLAYER: "Ya no tienes puesto en esta partida.",
    SECRET_LOCKED: "Ya no puedes cambiar tu secreto.",
    REMATCH_UNAVAILABLE: "Aquí ya no se pueden pedir más revanchas.",
    PROFILE_NOT_FOUND: "Ese jugador no existe. Puede que haya borrado sus datos.",
    CHALLENGES_REFUSED: "Este jugador no acepta más retos por ahora.",
    BANNED: "Tienes prohibido jugar en este servidor.",
    RATE_LIMITED: "Tu red empezó demasiadas cosas a la vez. Inténtalo de nuevo en un minuto.",
    TOO_MANY_STREAMS: "El juego está abierto en demasiadas pestañas. Cierra algunas y reinténtalo.",
    SERVER_FULL: "El servidor está lleno. Inténtalo de nuevo en un momento.",
  },
};
