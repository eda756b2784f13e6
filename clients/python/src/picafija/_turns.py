"""Finds the start of each of a player's turns in a room's updates."""

from ._game import Update
from .v1.event_pb2 import Event
from .v1.room_pb2 import Room, Seat, Turn


class Turns:
    def __init__(self) -> None:
        self._seat = Seat.SEAT_UNSPECIFIED
        self._last_number = 0

    def announced_by(self, update: Update) -> bool:
        """Whether the room is worth reading. A slow reader may find that the turn has passed."""
        if isinstance(update, Room):
            self._seat = update.your_seat
            # A snapshot may go back to a turn that was already played.
            self._last_number = 0
            return self._is_new(update.turn)
        return isinstance(update, Event) and (
            self._is_new(update.match_started.turn)
            or self._is_new(update.guess_scored.next_turn)
            or self._is_new(update.turn_timed_out.next_turn)
        )

    def take(self, room: Room) -> bool:
        """True once for each of the player's turns."""
        if new := self._is_new(room.turn):
            self._last_number = room.turn.number
        return new

    def _is_new(self, turn: Turn) -> bool:
        return turn.seat == self._seat and turn.number > self._last_number
