"""What a bot does in each room, going by the room's state alone."""

import threading
from collections.abc import Callable
from typing import TypeAlias

import grpc

from .._errors import RefusedError
from .._sync import Client
from ..v1.room_pb2 import Phase, Room, Seat
from .jobs import Jobs

Chooser: TypeAlias = Callable[[Room], str]

MOVES_AT_ONCE = 256
"""How many rooms may be choosing or sending a move. Each takes a thread, and any more wait."""


class Moves:
    """Makes one move at a time in each room, and many rooms' moves at once."""

    def __init__(
        self, client: Client, jobs: Jobs, choose_secret: Chooser, choose_guess: Chooser
    ) -> None:
        self._client = client
        self._jobs = jobs
        self._choose_secret = choose_secret
        self._choose_guess = choose_guess
        self._free_threads = threading.Semaphore(MOVES_AT_ONCE)
        self._lock = threading.Lock()  # It guards the two sets of room codes below.
        self._busy: set[str] = set()  # The rooms that have a thread.
        self._unread: set[str] = set()  # Those of them with news that their thread has yet to read.

    def hear_of(self, room: Room) -> None:
        """Has a thread make the move that a room needs, if it needs one."""
        if self._move_for(room) is None:
            return
        with self._lock:
            self._unread.add(room.code)
            if room.code in self._busy:
                return
            self._busy.add(room.code)
        self._free_threads.acquire()
        self._jobs.start(self._catch_up, room.code)

    def _catch_up(self, room_code: str) -> None:
        try:
            while self._take_news(room_code):
                self._jobs.persist(self._read_and_move, room_code)
        finally:
            self._free_threads.release()

    def _take_news(self, room_code: str) -> bool:
        """Whether the room has unread news. If it has none, it stops being busy."""
        with self._lock:
            if room_code in self._unread:
                self._unread.remove(room_code)
                return True
            self._busy.remove(room_code)
            return False

    def _read_and_move(self, room_code: str) -> None:
        # The inbox's copy may be older than the bot's own last move.
        room = self._client.get_room(room_code)
        if move := self._move_for(room):
            move(room)

    def _move_for(self, room: Room) -> Callable[[Room], None] | None:
        """The move that a room needs from the bot, if any."""
        if room.your_seat == Seat.SEAT_UNSPECIFIED:
            return self._accept_challenge if room.phase == Phase.PHASE_WAITING else None
        if room.phase == Phase.PHASE_CHOOSING and not room.your_secret:
            return self._submit_secret
        if room.turn.seat == room.your_seat:
            return self._guess
        is_offered = room.rematch_offered_by not in (Seat.SEAT_UNSPECIFIED, room.your_seat)
        if is_offered and not room.rematch_room_code:
            return self._accept_rematch
        return None

    def _accept_challenge(self, room: Room) -> None:
        self._client.join_room(room.code)

    def _accept_rematch(self, room: Room) -> None:
        self._client.rematch(room.code)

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
