"""A client for the Pica y Fija game server. Every message of the API is in `picafija.v1`."""

from ._asyncio import AsyncClient, AsyncPlatform
from ._errors import PicafijaError, RefusedError, TransientError
from ._game import Reconnecting, Update
from ._sync import Client, Platform
from .v1.event_pb2 import Event
from .v1.game_service_pb2 import Heartbeat, Presence, ReviewedAttempt
from .v1.platform_service_pb2 import MatchResult, PlatformPlayer
from .v1.room_pb2 import Attempt, EndReason, Level, Outcome, Phase, Player, Room, Rules, Seat, Turn

__all__ = [
    "AsyncClient",
    "AsyncPlatform",
    "Attempt",
    "Client",
    "EndReason",
    "Event",
    "Heartbeat",
    "Level",
    "MatchResult",
    "Outcome",
    "Phase",
    "PicafijaError",
    "Platform",
    "PlatformPlayer",
    "Player",
    "Presence",
    "Reconnecting",
    "RefusedError",
    "ReviewedAttempt",
    "Room",
    "Rules",
    "Seat",
    "TransientError",
    "Turn",
    "Update",
]
