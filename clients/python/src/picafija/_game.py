"""GameService's calls, and which of them are safe to repeat."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from ._cursor import EventCursor
from ._errors import PicafijaError
from ._rpc import Call, Stream
from .v1 import game_service_pb2 as api
from .v1.event_pb2 import Event
from .v1.room_pb2 import Attempt, Level, Room, Rules, Variant


@dataclass(frozen=True)
class Reconnecting:
    """The stream broke, and is being opened again."""

    error: PicafijaError


Update: TypeAlias = Room | Event | api.Presence | api.Heartbeat | Reconnecting


def create_room(
    *,
    player_name: str = "",
    rules: Rules | None = None,
    listed: bool = False,
    computer: Level | None = None,
    request_id: str = "",
    opponent: str = "",
    rated: bool = False,
    variant: Variant | None = None,
) -> Call[api.CreateRoomResponse, Room]:
    """Opens a room, with you in seat one. By default `request_id` is a random one.

    With `opponent`, a `profile_id`, the room is a challenge. `rated` is only for `computer`.
    """
    request = api.CreateRoomRequest(
        player_name=player_name,
        rules=rules,
        listed=listed,
        computer=computer,
        request_id=request_id or secrets.token_urlsafe(),
        opponent=opponent,
        rated=rated,
        variant=variant,
    )
    return Call(request, api.CreateRoomResponse, lambda r: r.room, mints_token=True)


def join_room(room_code: str, *, player_name: str = "") -> Call[api.JoinRoomResponse, Room]:
    """Takes the free seat, accepts a challenge, or returns to your own seat."""
    request = api.JoinRoomRequest(room_code=room_code, player_name=player_name)
    return Call(request, api.JoinRoomResponse, lambda r: r.room, mints_token=True)


def find_match(
    *, player_name: str = "", rules: Rules | None = None, request_id: str = ""
) -> Call[api.FindMatchResponse, Room]:
    """Quick match. It returns the same room until that match ends, and then finds another."""
    request = api.FindMatchRequest(
        player_name=player_name, rules=rules, request_id=request_id or secrets.token_urlsafe()
    )
    return Call(request, api.FindMatchResponse, lambda r: r.room, mints_token=True)


def submit_secret(room_code: str, secret: str) -> Call[api.SubmitSecretResponse, Room]:
    """Sets or replaces your secret: a code of the room's variant."""
    request = api.SubmitSecretRequest(room_code=room_code, secret=secret)
    return Call(request, api.SubmitSecretResponse, lambda r: r.room)


def guess(room_code: str, guess: str, turn: int = 0) -> Call[api.GuessResponse, Attempt]:
    """Plays your turn. With `turn`, its number, it is retried and still played only once."""
    request = api.GuessRequest(room_code=room_code, guess=guess, turn=turn)
    return Call(request, api.GuessResponse, lambda r: r.attempt, repeatable=turn > 0)


def get_room(room_code: str) -> Call[api.GetRoomResponse, Room]:
    """Reads a room."""
    return Call(api.GetRoomRequest(room_code=room_code), api.GetRoomResponse, lambda r: r.room)


def resign(room_code: str) -> Call[api.ResignResponse, Room]:
    """Gives up, or declines a challenge."""
    return Call(api.ResignRequest(room_code=room_code), api.ResignResponse, lambda r: r.room)


def rematch(room_code: str, *, decline: bool = False) -> Call[api.RematchResponse, str | None]:
    """Offers or accepts a rematch. Gives the new room's code once both players have asked.

    With `decline` it refuses the other player's offer, or withdraws your own.
    """
    request = api.RematchRequest(room_code=room_code, decline=decline)
    return Call(request, api.RematchResponse, lambda r: r.room_code or None)


def review_match(room_code: str) -> Call[api.ReviewMatchResponse, list[api.ReviewedAttempt]]:
    """Both players' guesses in an ended match, oldest first."""
    request = api.ReviewMatchRequest(room_code=room_code)
    return Call(request, api.ReviewMatchResponse, lambda r: list(r.attempts))


def list_my_rooms(
    *, page_size: int = 0, page_token: str = "", unfinished: bool = False
) -> Call[api.ListMyRoomsResponse, api.ListMyRoomsResponse]:
    """One page of your rooms, newest first. `unfinished` lists what the inbox's snapshot has."""
    request = api.ListMyRoomsRequest(
        page_size=page_size, page_token=page_token, unfinished=unfinished
    )
    return Call(request, api.ListMyRoomsResponse, lambda r: r)


def events(
    room_code: str, *, after_seq: int | None = None, history: str = "", await_rematch: bool = False
) -> Stream[api.EventsResponse, Update]:
    """Follows a room to its end, through any break, with no event missed or doubled.

    It starts with the `Room`, or with `after_seq` with the events after that one. `history` is
    that of the room that the number came from. With `await_rematch` it stays until a rematch
    starts or the time to ask for one is up.

    If a restore or a failover may have undone events, it gives the `Room` again, which replaces
    all that came before.
    """
    request = api.EventsRequest(
        room_code=room_code, after_seq=after_seq, history=history, await_rematch=await_rematch
    )
    cursor = EventCursor(request)

    def read(message: api.EventsResponse) -> Iterator[Update]:
        cursor.advance(message)
        if kind := message.WhichOneof("kind"):
            yield getattr(message, kind)

    return Stream(
        request,
        api.EventsResponse,
        read,
        broke=lambda error: [Reconnecting(error)],
        recover=cursor.recover,
        preparation=cursor.history_lookup,
    )
