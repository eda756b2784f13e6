"""How a bot comes by its rooms: through its inbox, and through its own searches."""

import threading

import grpc

from .._errors import RefusedError
from .._sync import Client
from ..v1.game_service_pb2 import Heartbeat
from ..v1.player_service_pb2 import InboxSnapshot, Profile, SeekRequest
from ..v1.room_pb2 import Phase, Room
from .jobs import Jobs
from .moves import Moves

CONNECTED_AT_ONCE = 256
"""In how many rooms the bot shows as connected. Each takes a thread. It plays the others too."""

SOUGHT_AT_ONCE = 8
"""How many matches from its own searches a bot plays at once.

With no bound, two bots that seek would be paired again and again, faster than they finish.
"""

SEARCH_PAUSE = 1.0
"""The seconds of rest between one search and the next."""


class Rooms:
    def __init__(self, client: Client, jobs: Jobs, moves: Moves, profile_id: str) -> None:
        self._client = client
        self._jobs = jobs
        self._moves = moves
        self._profile_id = profile_id
        # The codes of the rooms where it shows as connected. Only the inbox's thread adds to it.
        self._connected: set[str] = set()
        self._searches_left = threading.Semaphore(SOUGHT_AT_ONCE)

    def follow_inbox(self) -> None:
        for update in self._client.inbox():
            if isinstance(update, Room):
                self._hear_of(update)
            if isinstance(update, InboxSnapshot | Heartbeat):
                self._jobs.start(self._jobs.persist, self._check_standing)
            if isinstance(update, InboxSnapshot):
                self._jobs.start(self._jobs.persist, self._find_missed_rematches)
                for room in update.rooms:
                    self._hear_of(room)

    def keep_seeking(self, request: SeekRequest) -> None:
        while not self._jobs.is_stopped:
            self._searches_left.acquire()
            # An erased bot's token stands for a new player, who would be paired as a person.
            self._jobs.persist(self._check_standing)
            search = self._client.seek(
                rules=request.rules, rated=request.rated, variant=request.variant
            )
            for update in search:
                if isinstance(update, Room):
                    self._jobs.start(self._allow_a_search_after, update.code)
            self._jobs.sleep(SEARCH_PAUSE)

    def _hear_of(self, room: Room) -> None:
        is_under_way = room.phase in (Phase.PHASE_CHOOSING, Phase.PHASE_PLAYING)
        has_a_free_thread = len(self._connected) < CONNECTED_AT_ONCE
        if is_under_way and has_a_free_thread and room.code not in self._connected:
            self._connected.add(room.code)
            self._jobs.start(self._stay_connected, room.code)
        self._moves.hear_of(room)

    def _find_missed_rematches(self) -> None:
        """Finds the offers made while the inbox was closed, since a snapshot has no ended room."""
        for room in self._client.list_my_rooms(page_size=100).rooms:
            if room.phase == Phase.PHASE_ENDED:
                self._moves.hear_of(room)

    def _check_standing(self) -> None:
        """Fails if the bot has been banned or erased. No stream tells of a ban."""
        refuse_if_banned(self._client.get_profile(self._profile_id))

    def _stay_connected(self, room_code: str) -> None:
        self._jobs.persist(self._wait_for_the_end, room_code)
        self._connected.remove(room_code)

    def _allow_a_search_after(self, room_code: str) -> None:
        try:
            self._jobs.persist(self._wait_for_the_end, room_code)
        finally:
            self._searches_left.release()

    def _wait_for_the_end(self, room_code: str) -> None:
        """Keeps a stream open until the match ends, which shows the bot as connected."""
        for _ in self._client.events(room_code):
            pass


def refuse_if_banned(profile: Profile) -> None:
    """Raises the refusal that a banned bot would get for any seat."""
    if profile.banned:
        error = RefusedError("This bot is banned from the server.")
        error.code = grpc.StatusCode.PERMISSION_DENIED
        error.reason = "BANNED"
        raise error
