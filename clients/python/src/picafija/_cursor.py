"""Where a room's stream has come to, and what to do when the server goes back."""

from ._errors import PicafijaError
from ._retry import stream_may_resume
from ._rpc import Call
from .v1 import game_service_pb2 as api


class EventCursor:
    """Keeps `request` at the place from which the stream would be opened again."""

    def __init__(self, request: api.EventsRequest) -> None:
        self._request = request
        # An `after_seq` with no history is unconfirmed until the server accepts it.
        self._unconfirmed = request.HasField("after_seq") and not request.history
        self._learned_history = ""

    def history_lookup(self) -> Call[api.GetRoomResponse, None] | None:
        """The call that learns the room's history, if the caller gave only a number."""
        if not self._unconfirmed:
            return None
        request = api.GetRoomRequest(room_code=self._request.room_code)
        return Call(request, api.GetRoomResponse, self._learn_history)

    def advance(self, message: api.EventsResponse) -> None:
        """Moves past a message."""
        if self._unconfirmed:
            self._unconfirmed = False
            self._request.history = self._learned_history
        if message.HasField("snapshot"):
            self._request.after_seq = message.snapshot.seq
            self._request.history = message.snapshot.history
        elif message.HasField("event"):
            self._request.after_seq = message.event.seq

    def recover(self, error: PicafijaError) -> bool:
        """Whether the stream goes on. If the server went back, it goes on from a snapshot."""
        # At an unconfirmed place, SEQ_AHEAD is the caller's mistake and not a restore.
        if error.reason == "SEQ_AHEAD" and not self._unconfirmed:
            self._request.ClearField("after_seq")
            self._request.ClearField("history")
            return True
        return stream_may_resume(error)

    def _learn_history(self, response: api.GetRoomResponse) -> None:
        self._learned_history = response.room.history
