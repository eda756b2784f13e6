"""A client for the Pica y Fija game server. Every message of the API is in `picafija.v1`."""

from ._asyncio import AsyncClient, AsyncPlatform
from ._bot import Bot
from ._codes import candidates, iter_candidates, random_candidate
from ._errors import PicafijaError, RefusedError, TransientError
from ._game import Reconnecting, Update
from ._player import InboxUpdate, SeekUpdate
from ._sync import Client, Platform
from .v1.event_pb2 import Event
from .v1.game_service_pb2 import Heartbeat, Presence, ReviewedAttempt
from .v1.platform_service_pb2 import MatchResult, PlatformPlayer
from .v1.player_service_pb2 import InboxSnapshot, Profile, Rating, Waiting
from .v1.puzzle_service_pb2 import GuessCounts, Puzzle
from .v1.room_pb2 import (
    Attempt,
    EndReason,
    Level,
    Outcome,
    Phase,
    Player,
    RatingChange,
    Room,
    Rules,
    Seat,
    Turn,
    Variant,
)
from .v1.tournament_service_pb2 import (
    Encounter,
    Standing,
    Tournament,
    TournamentFormat,
    TournamentPhase,
)

__all__ = [
    "AsyncClient",
    "AsyncPlatform",
    "Attempt",
    "Bot",
    "Client",
    "Encounter",
    "EndReason",
    "Event",
    "GuessCounts",
    "Heartbeat",
    "InboxSnapshot",
    "InboxUpdate",
    "Level",
    "MatchResult",
    "Outcome",
    "Phase",
    "PicafijaError",
    "Platform",
    "PlatformPlayer",
    "Player",
    "Presence",
    "Profile",
    "Puzzle",
    "Rating",
    "RatingChange",
    "Reconnecting",
    "RefusedError",
    "ReviewedAttempt",
    "Room",
    "Rules",
    "Seat",
    "SeekUpdate",
    "Standing",
    "Tournament",
    "TournamentFormat",
    "TournamentPhase",
    "TransientError",
    "Turn",
    "Update",
    "Variant",
    "Waiting",
    "candidates",
    "iter_candidates",
    "random_candidate",
]
