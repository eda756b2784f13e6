"""AdminService's calls, all of which are safe to repeat."""

from ._rpc import Call
from .v1 import admin_service_pb2 as api
from .v1.player_service_pb2 import Profile


def create_player(
    id: str, *, name: str = "", bot: bool = False
) -> Call[api.CreatePlayerResponse, api.CreatePlayerResponse]:
    """Gives an account a profile and a token. The same `id` gives the same profile."""
    request = api.CreatePlayerRequest(id=id, name=name, bot=bot)
    return Call(request, api.CreatePlayerResponse, lambda r: r)


def ban_player(profile_id: str, *, lift: bool = False) -> Call[api.BanPlayerResponse, Profile]:
    """Resigns a player's matches and keeps them from every seat, or with `lift` ends that."""
    request = api.BanPlayerRequest(profile_id=profile_id, lift=lift)
    return Call(request, api.BanPlayerResponse, lambda r: r.profile)


def erase_player(profile_id: str) -> Call[api.ErasePlayerResponse, None]:
    """Deletes a profile, and takes its player out of every room and result, for good."""
    request = api.ErasePlayerRequest(profile_id=profile_id)
    return Call(request, api.ErasePlayerResponse, lambda _: None)
