"""TournamentService's calls, all of which are safe to repeat."""

import secrets
from collections.abc import Iterator
from datetime import UTC, datetime

from ._rpc import Call, Stream
from .v1 import tournament_service_pb2 as api
from .v1.room_pb2 import Room, Rules, Variant


def create_tournament(
    format: api.TournamentFormat,
    *,
    name: str = "",
    rules: Rules | None = None,
    variant: Variant | None = None,
    rated: bool = False,
    matches_per_pair: int = 0,
    duration_seconds: int = 0,
    starts_at: datetime | None = None,
    listed: bool = False,
    request_id: str = "",
) -> Call[api.CreateTournamentResponse, api.Tournament]:
    """Creates a tournament, with you as its organiser. By default `request_id` is a random one.

    `matches_per_pair` is for a round robin, and `duration_seconds` for an arena. `rated` needs the
    platform's key. A `starts_at` with no time zone is in local time.
    """
    request = api.CreateTournamentRequest(
        format=format,
        name=name,
        rules=rules,
        variant=variant,
        rated=rated,
        matches_per_pair=matches_per_pair,
        duration_seconds=duration_seconds,
        starts_at=starts_at.astimezone(UTC) if starts_at else None,
        listed=listed,
        request_id=request_id or secrets.token_urlsafe(),
    )
    return Call(request, api.CreateTournamentResponse, lambda r: r.tournament)


def join_tournament(
    code: str, *, player_name: str = ""
) -> Call[api.JoinTournamentResponse, api.Tournament]:
    """Enters you, by default with your profile's name. Your matches then come through `inbox`."""
    request = api.JoinTournamentRequest(code=code, player_name=player_name)
    return Call(request, api.JoinTournamentResponse, lambda r: r.tournament)


def leave_tournament(
    code: str, *, profile_id: str = ""
) -> Call[api.LeaveTournamentResponse, api.Tournament]:
    """Takes you out. With `profile_id`, the organiser takes that player out for good."""
    request = api.LeaveTournamentRequest(code=code, profile_id=profile_id)
    return Call(request, api.LeaveTournamentResponse, lambda r: r.tournament)


def start_tournament(code: str) -> Call[api.StartTournamentResponse, api.Tournament]:
    """Starts a tournament that you organise."""
    request = api.StartTournamentRequest(code=code)
    return Call(request, api.StartTournamentResponse, lambda r: r.tournament)


def cancel_tournament(code: str) -> Call[api.CancelTournamentResponse, api.Tournament]:
    """Calls off a tournament that you organise."""
    request = api.CancelTournamentRequest(code=code)
    return Call(request, api.CancelTournamentResponse, lambda r: r.tournament)


def get_tournament(code: str) -> Call[api.GetTournamentResponse, api.Tournament]:
    """Reads a tournament, with all of its standings."""
    request = api.GetTournamentRequest(code=code)
    return Call(request, api.GetTournamentResponse, lambda r: r.tournament)


def watch_tournament(code: str) -> Stream[api.WatchTournamentResponse, api.Tournament]:
    """The tournament as it is, and again after each change or break, until it is over.

    Its standings are the first 50, and then yours if you are lower.
    """

    def read(message: api.WatchTournamentResponse) -> Iterator[api.Tournament]:
        if message.HasField("tournament"):
            yield message.tournament

    return Stream(api.WatchTournamentRequest(code=code), api.WatchTournamentResponse, read)


def list_tournaments(
    *, page_size: int = 0, page_token: str = "", unfinished: bool = False, yours: bool = False
) -> Call[api.ListTournamentsResponse, api.ListTournamentsResponse]:
    """One page of the listed tournaments, newest first.

    With `yours` it has those that you created or joined instead. For a platform that is all.
    """
    request = api.ListTournamentsRequest(
        page_size=page_size, page_token=page_token, unfinished=unfinished, yours=yours
    )
    return Call(request, api.ListTournamentsResponse, lambda r: r)


def list_live_rooms(
    tournament_code: str = "", *, page_size: int = 0
) -> Call[api.ListLiveRoomsResponse, list[Room]]:
    """The matches that are under way in a tournament, or by default those between strangers."""
    request = api.ListLiveRoomsRequest(tournament_code=tournament_code, page_size=page_size)
    return Call(request, api.ListLiveRoomsResponse, lambda r: list(r.rooms))
