"""Finds the match that a search made just as its stream broke."""

from .v1.room_pb2 import Room


class Search:
    def __init__(self, *, rated: bool) -> None:
        self._rated = rated
        self._earlier_codes: set[str] | None = None

    def found_among(self, unfinished: list[Room]) -> Room | None:
        """A match between strangers that is new since the first call, which only takes note."""
        if self._earlier_codes is None:
            self._earlier_codes = {room.code for room in unfinished}
        for room in unfinished:
            is_a_pairing = room.listed and len(room.players) == 2 and not room.HasField("series")
            if is_a_pairing and room.rated == self._rated and room.code not in self._earlier_codes:
                return room
        return None
