"""What a bot does in each room, going by the room's state alone."""

import threading
from collections.abc import Callable
from functools import partial
from typing import TypeAlias

import grpc

from .._errors import RefusedError
from .._sync import Client
from ..v1.room_pb2 import Phase, Room, Seat
from .jobs import Jobs

Chooser: TypeAlias = Callable[[Room], str]
Move: TypeAlias = Callable[[], object]

MOVES_AT_ONCE = 256
"""How many rooms may be choosing or sending a move. Each takes a thread, and any more wait."""


class Moves:
    """Makes one move at a time in each room, and many rooms' moves at once."""

    def __init__(
        self,
        client: Client,
        jobs: Jobs,
        plays: Callable[[Room], bool],
        choose_secret: Chooser,
        choose_guess: Chooser,
    ) -> None:
        self._client = client
        self._jobs = jobs
        self._plays = plays
        self._choose_secret = choose_secret
        self._choose_guess = choose_guess
        self._free_threads = threading.Semaphore(MOVES_AT_ONCE)
        self._lock = threading.Lock()  # It guards the two fields below.
        self._busy: set[str] = set()  # The codes of the rooms that have a thread.
        self._next_moves: dict[str, Move] = {}  # What each of those threads has yet to begin.

    def hear_of(self, room: Room) -> None:
        """Has a thread make the move that a room needs, if it needs one.

        It goes by the room as the inbox gave it, since a later read may be behind that.
        """
        move = self._move_for(room)
        if move is None:
            return
        with self._lock:
            self._next_moves[room.code] = move
            if room.code in self._busy:
                return
            self._busy.add(room.code)
        self._free_threads.acquire()
        self._jobs.start(self._make_moves, room.code)

    def _make_moves(self, room_code: str) -> None:
        try:
            while move := self._take_next_move(room_code):
                self._jobs.persist(move)
        finally:
            self._free_threads.release()

    def _take_next_move(self, room_code: str) -> Move | None:
        """The room's next move. If it has none, it stops being busy."""
        with self._lock:
            move = self._next_moves.pop(room_code, None)
            if move is None:
                self._busy.remove(room_code)
            return move

    def _move_for(self, room: Room) -> Move | None:
        """The move that a room needs from the bot, if any."""
        is_declined = not self._plays(room)
        if is_declined and room.phase != Phase.PHASE_ENDED:
            return partial(self._client.resign, room.code)
        if room.your_seat == Seat.SEAT_UNSPECIFIED:
            is_challenge = room.phase == Phase.PHASE_WAITING
            return partial(self._client.join_room, room.code) if is_challenge else None
        if room.phase == Phase.PHASE_CHOOSING and not room.your_secret:
            return partial(self._submit_secret, room)
        if room.turn.seat == room.your_seat:
            return partial(self._guess, room)
        is_offered = room.rematch_offered_by not in (Seat.SEAT_UNSPECIFIED, room.your_seat)
        if is_offered and not room.rematch_room_code:
            return partial(self._client.rematch, room.code, decline=is_declined)
        return None

    def _submit_secret(self, room: Room) -> None:
        def send(secret: str) -> None:
            self._client.submit_secret(room.code, secret)

        _choose_and_send(room, self._choose_secret, send)

    def _guess(self, room: Room) -> None:
        def send(guess: str) -> None:
            self._client.guess(room.code, guess, room.turn.number)

        _choose_and_send(room, self._choose_guess, send)


def _choose_and_send(room: Room, choose: Chooser, send: Callable[[str], None]) -> None:
    choice = choose(room)
    if not isinstance(choice, str):
        raise TypeError(f"A chooser must return a string, and not {choice!r}.")
    try:
        send(choice)
    except RefusedError as error:
        if error.code == grpc.StatusCode.INVALID_ARGUMENT:
            error.add_note(f"The bot chose {choice!r} in room {room.code}.")
        raise
