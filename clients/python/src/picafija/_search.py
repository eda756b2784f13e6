"""Finds the match that a search made just as its stream broke."""

from ._variant import filled
from .v1.player_service_pb2 import SeekRequest
from .v1.room_pb2 import Room


class Search:
    """One search, across all of its streams."""

    def __init__(self, request: SeekRequest) -> None:
        self._request = request
        self._earlier_codes: set[str] | None = None

    def found_among(self, unfinished: list[Room]) -> Room | None:
        """The search's match, if it has one. The first call notes the rooms from before it."""
        if self._earlier_codes is None:
            self._earlier_codes = {room.code for room in unfinished}
        for room in unfinished:
            if room.code not in self._earlier_codes and self._could_have_made(room):
                return room
        return None

    def _could_have_made(self, room: Room) -> bool:
        is_a_pairing = (room.from_seek or room.listed) and len(room.players) == 2
        is_same_variant = filled(room.variant) == filled(self._request.variant)
        return is_a_pairing and is_same_variant and room.rated == self._request.rated
