"""PlatformService's calls, all of which are safe to repeat."""

from collections.abc import Iterable, Iterator, Mapping

from ._rpc import Call, Stream
from .v1 import platform_service_pb2 as api
from .v1.room_pb2 import Phase, Room, Rules, Variant


def create_match(
    external_id: str,
    players: Iterable[api.PlatformPlayer],
    *,
    rules: Rules | None = None,
    metadata: Mapping[str, str] | None = None,
    rated: bool = False,
    variant: Variant | None = None,
) -> Call[api.CreateMatchResponse, api.CreateMatchResponse]:
    """Opens a room with both players seated. The same `external_id` gives the same room."""
    request = api.CreateMatchRequest(
        external_id=external_id,
        players=players,
        rules=rules,
        metadata=metadata,
        rated=rated,
        variant=variant,
    )
    return Call(request, api.CreateMatchResponse, lambda r: r)


def list_rooms(
    *, phase: Phase | None = None, player_id: str = "", page_size: int = 0, page_token: str = ""
) -> Call[api.ListRoomsResponse, api.ListRoomsResponse]:
    """One page of rooms, newest first."""
    request = api.ListRoomsRequest(
        phase=phase, player_id=player_id, page_size=page_size, page_token=page_token
    )
    return Call(request, api.ListRoomsResponse, lambda r: r)


def abort_match(room_code: str) -> Call[api.AbortMatchResponse, Room]:
    """Ends any match with no winner."""
    request = api.AbortMatchRequest(room_code=room_code)
    return Call(request, api.AbortMatchResponse, lambda r: r.room)


def results(after_cursor: str = "") -> Stream[api.ResultsResponse, api.MatchResult]:
    """Every ended match after that cursor, once and in order, through any break and for ever."""
    request = api.ResultsRequest(after_cursor=after_cursor)

    def read(message: api.ResultsResponse) -> Iterator[api.MatchResult]:
        if message.HasField("result"):
            request.after_cursor = message.result.cursor
            yield message.result

    return Stream(request, api.ResultsResponse, read)
