//! The words around a match: the search, who is playing, and what went wrong.

use std::path::Path;

use super::Language;
use crate::cli::play::player_file::{Problem, SHORTEST_TOKEN};

impl Language {
    pub fn unreachable(self, server: &str, cause: &str) -> String {
        say!(
            self,
            "cannot reach a server at {server} ({cause}); start one, or name it with --server",
            "no hay un servidor en {server} ({cause}); inicia uno, o indícalo con --server"
        )
    }

    pub fn server_too_old(self, server: &str) -> String {
        say!(
            self,
            "the server at {server} is too old for profiles, ratings and challenges",
            "el servidor en {server} es muy antiguo para perfiles, puntuaciones y retos"
        )
    }

    pub fn come_back(self) -> String {
        say!(
            self,
            "The match goes on. To come back to it:",
            "La partida sigue. Para volver a ella:"
        )
    }

    pub fn searching(self, seekers: u32) -> String {
        say!(
            self,
            "Looking for an opponent. Players looking, with you: {seekers}.",
            "Buscando rival. Jugadores buscando, contigo: {seekers}."
        )
    }

    pub fn how_to_stop_searching(self) -> String {
        say!(
            self,
            "Type \"quit\" or press Ctrl-C to end the search.",
            "Escribe \"salir\" o pulsa Ctrl-C para terminar la búsqueda."
        )
    }

    pub fn search_ended(self) -> String {
        say!(self, "The search has ended.", "La búsqueda terminó.")
    }

    pub fn back_in_quick_match(self) -> String {
        say!(
            self,
            "You have a quick match under way, so you are back in it.",
            "Tienes una partida rápida en curso, así que vuelves a ella."
        )
    }

    pub fn guest_beside_quick_match(self) -> String {
        say!(
            self,
            "You are in quick match in another terminal, so this one plays as a new guest.",
            "Estás en partida rápida en otra terminal, así que esta juega como invitado nuevo."
        )
    }

    pub fn cannot_meet_oneself(self) -> String {
        say!(
            self,
            "You are in quick match in another terminal too. Nobody meets themselves: use --guest for that.",
            "También estás en partida rápida en otra terminal. Nadie juega contra sí mismo: para eso, usa --guest."
        )
    }

    pub fn guest_in_own_room(self, resume: &str) -> String {
        say!(
            self,
            "You opened this room, so this terminal joins it as a new guest. Your own seat: {resume}",
            "Tú abriste esta sala, así que esta terminal entra como invitado nuevo. Tu propio asiento: {resume}"
        )
    }

    pub fn not_remembered(self, file: &Path, problem: &Problem) -> String {
        let file = file.display();
        let cause = match problem {
            Problem::Io(error) => error.to_string(),
            Problem::NotAFile => say!(self, "it is not a file", "no es un archivo"),
            Problem::ShortToken(number) => say!(
                self,
                "the token on line {number} is cut short: a token has at least {SHORTEST_TOKEN} characters",
                "el token de la línea {number} está incompleto: un token tiene al menos {SHORTEST_TOKEN} caracteres"
            ),
            Problem::StrayCharacter(number) => say!(
                self,
                "the token on line {number} has a character other than A-Z, a-z, 0-9, _, - and .",
                "el token de la línea {number} tiene un carácter que no es A-Z, a-z, 0-9, _, - ni ."
            ),
            Problem::BadLine(number) => say!(
                self,
                "line {number} should be a server, a space and a token, in UTF-8",
                "la línea {number} debe ser un servidor, un espacio y un token, en UTF-8"
            ),
        };
        say!(
            self,
            "cannot remember you in {file}: {cause}",
            "no se te puede recordar en {file}: {cause}"
        )
    }

    pub fn no_home(self) -> String {
        say!(
            self,
            "there is no home folder to remember you in; name a file with --player-file",
            "no hay una carpeta personal donde recordarte; indica un archivo con --player-file"
        )
    }

    pub fn guest_because(self, cause: &str) -> String {
        say!(self, "You play as a new guest ({cause}).", "Juegas como invitado nuevo ({cause}).")
    }

    pub fn token_refused(self, file: &Path, line: usize) -> String {
        let file = file.display();
        say!(
            self,
            "the server no longer takes the token on line {line} of {file}; put another of yours there, delete the line to start as a new player, or use --guest",
            "el servidor ya no acepta el token de la línea {line} de {file}; pon ahí otro tuyo, borra la línea para empezar como jugador nuevo, o usa --guest"
        )
    }

    pub fn no_guests(self) -> String {
        say!(
            self,
            "this server takes no guests; use --token, with a token from whoever runs it",
            "este servidor no admite invitados; usa --token, con un token de quien lo administra"
        )
    }

    pub fn where_to_keep_a_token(self, file: &Path, line: usize) -> String {
        let file = file.display();
        say!(
            self,
            "to be remembered, put it in place of the one on line {line} of {file}",
            "para que se te recuerde, ponlo en lugar del de la línea {line} de {file}"
        )
    }

    pub fn not_yes_or_no(self) -> String {
        say!(self, "use yes or no", "usa sí o no")
    }

    pub fn not_a_count(self) -> String {
        say!(self, "use a whole number, 1 or more", "usa un número entero, de 1 en adelante")
    }

    pub fn not_seconds(self) -> String {
        say!(
            self,
            "use a whole number of seconds, from 0 to 86400",
            "usa un número entero de segundos, de 0 a 86400"
        )
    }

    pub fn rated_is_for(self) -> String {
        say!(
            self,
            "only quick match and the computer can be --rated",
            "solo la partida rápida y la computadora admiten --rated"
        )
    }

    pub fn not_seated(self, code: &str) -> String {
        say!(self, "you have no seat in room {code}", "no tienes asiento en la sala {code}")
    }

    pub fn not_a_challenge(self, code: &str) -> String {
        say!(
            self,
            "room {code} is not a challenge that waits for an answer",
            "la sala {code} no es un reto que espere respuesta"
        )
    }

    pub fn challenged(self, command: &str) -> String {
        say!(
            self,
            "You have been challenged. To see by whom: {command}",
            "Te han retado. Para ver quién: {command}"
        )
    }

    pub fn back_in_challenge(self) -> String {
        say!(
            self,
            "Your challenge to this player is still waiting, so you are back in it.",
            "Tu reto a este jugador sigue esperando, así que vuelves a él."
        )
    }

    pub fn their_challenge_accepted(self) -> String {
        say!(
            self,
            "This player had already challenged you, so you accept their challenge.",
            "Este jugador ya te había retado, así que aceptas su reto."
        )
    }

    pub fn challenge_declined(self) -> String {
        say!(self, "You declined the challenge.", "Rechazaste el reto.")
    }

    pub fn challenge_withdrawn(self) -> String {
        say!(self, "You withdrew the challenge.", "Retiraste el reto.")
    }

    pub fn no_matches(self) -> String {
        say!(self, "You have no unfinished matches.", "No tienes partidas sin terminar.")
    }
}
