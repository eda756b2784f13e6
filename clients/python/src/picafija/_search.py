"""Finds the match that a search made just as its stream broke."""

from .v1.player_service_pb2 import SeekRequest
from .v1.room_pb2 import Room

# The clocks that the server gives to a search that asks for none.
USUAL_TURN_SECONDS = 60
USUAL_SECRET_SECONDS = 120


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
        """Goes by the room's players and clocks, since no field says that a search made it."""
        asked = self._request.rules
        opponents = [player for player in room.players if not player.computer]
        return (
            len(opponents) == 2
            and not room.platform_match
            and not room.HasField("series")
            and room.rated == self._request.rated
            and room.rules.turn_seconds == (asked.turn_seconds or USUAL_TURN_SECONDS)
            and room.rules.secret_seconds == (asked.secret_seconds or USUAL_SECRET_SECONDS)
        )
