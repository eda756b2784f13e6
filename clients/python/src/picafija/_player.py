"""PlayerService's calls, and which of them are safe to repeat."""

from collections.abc import Iterator
from typing import Any, TypeAlias

from ._game import Reconnecting
from ._rpc import Call, Stream
from .v1 import player_service_pb2 as api
from .v1.game_service_pb2 import Heartbeat
from .v1.room_pb2 import Room

InboxUpdate: TypeAlias = api.InboxSnapshot | Room | Heartbeat | Reconnecting
SeekUpdate: TypeAlias = api.Waiting | Room | Heartbeat | Reconnecting


def get_profile(profile_id: str = "") -> Call[api.GetProfileResponse, api.Profile]:
    """Reads a profile, by default your own."""
    request = api.GetProfileRequest(profile_id=profile_id)
    return Call(request, api.GetProfileResponse, lambda r: r.profile)


def update_profile(
    *, name: str | None = None, bot: bool | None = None, takes_challenges: bool | None = None
) -> Call[api.UpdateProfileResponse, api.Profile]:
    """Changes the fields that are given, in your own profile."""
    request = api.UpdateProfileRequest(name=name, bot=bot, takes_challenges=takes_challenges)
    return Call(request, api.UpdateProfileResponse, lambda r: r.profile, mints_token=True)


def create_token() -> Call[api.CreateTokenResponse, str]:
    """Mints another token for the same guest. It is not retried after an outage."""
    request = api.CreateTokenRequest()
    return Call(request, api.CreateTokenResponse, lambda r: r.token, repeatable=False)


def revoke_tokens() -> Call[api.RevokeTokensResponse, None]:
    """Revokes each of this guest's tokens but the one that this client has."""
    return Call(api.RevokeTokensRequest(), api.RevokeTokensResponse, lambda _: None)


def delete_profile() -> Call[api.DeleteProfileResponse, None]:
    """Erases you, which cannot be undone. It is not retried after an outage."""
    request = api.DeleteProfileRequest()
    return Call(request, api.DeleteProfileResponse, lambda _: None, repeatable=False)


def get_leaderboard(
    *, bots: bool = False, page_size: int = 0, page_token: str = ""
) -> Call[api.GetLeaderboardResponse, api.GetLeaderboardResponse]:
    """One page of the people's or the bots' leaderboard, best first."""
    request = api.GetLeaderboardRequest(bots=bots, page_size=page_size, page_token=page_token)
    return Call(request, api.GetLeaderboardResponse, lambda r: r)


def inbox() -> Stream[api.InboxResponse, InboxUpdate]:
    """Follows all of your rooms and the challenges to you, through any break and for ever.

    It starts with an `InboxSnapshot`, and gives another after each break. Then it gives a `Room`
    whenever one opens, changes phase, becomes your turn, is rated, or has a rematch offered to you.
    """
    return Stream(
        api.InboxRequest(),
        api.InboxResponse,
        _known_kind,
        broke=lambda error: [Reconnecting(error)],
        endless=True,
    )


def seek_once(request: api.SeekRequest) -> Stream[api.SeekResponse, SeekUpdate]:
    """One stream of a search. Its reader leaves at the `Room`, so any end is raised as a break."""
    return Stream(request, api.SeekResponse, _known_kind, recover=lambda _: False, endless=True)


def _known_kind(message: api.InboxResponse | api.SeekResponse) -> Iterator[Any]:
    """What a message holds, or nothing if it is of a newer kind."""
    if kind := message.WhichOneof("kind"):
        yield getattr(message, kind)
