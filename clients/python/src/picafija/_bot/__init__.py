"""A player that sits online, and leaves only the choice of codes to its author."""

import secrets
from typing import Self

from .._sync import Client
from .._variant import CLASSIC, filled
from ..v1.player_service_pb2 import SeekRequest
from ..v1.room_pb2 import Room, Rules, Variant
from .jobs import Jobs
from .moves import Chooser, Moves
from .rooms import Rooms, refuse_if_banned


class Bot:
    """Takes the matches, challenges and rematches that come its way. Make one with `sign_in`.

    It plays the classic game, the variant that it seeks, and that of the tournament that it joins.
    It declines or resigns from any other room, unless `every_variant` is called.
    """

    profile_id: str
    """What others give as `opponent` to challenge this bot."""

    def __init__(self, client: Client, profile_id: str) -> None:
        self.profile_id = profile_id
        self._client = client
        self._seek: SeekRequest | None = None
        self._tournament_code = ""
        self._tournament_variant = CLASSIC  # It is learned on joining.
        self._plays_every_variant = False
        self._jobs = Jobs()

    @classmethod
    def sign_in(cls, client: Client, name: str) -> Self:
        """Takes over the client, and marks its profile as a bot's, with this name."""
        # With a token of our own, the call is safe to repeat.
        client.token = client.token or secrets.token_urlsafe(32)
        profile = client.update_profile(name=name, bot=True)
        refuse_if_banned(profile)
        return cls(client, profile.profile_id)

    def seeking(
        self, *, rules: Rules | None = None, rated: bool = False, variant: Variant | None = None
    ) -> Self:
        """Has it also look for other bots. It rests while eight matches that it found go on."""
        self._seek = SeekRequest(rules=rules, rated=rated, variant=variant)
        return self

    def joining(self, code: str) -> Self:
        """Has it join this tournament when it begins to play. The empty code means none."""
        self._tournament_code = code
        return self

    def every_variant(self) -> Self:
        """Has it play every variant. Its choosers must then go by `room.variant`."""
        self._plays_every_variant = True
        return self

    def play(self, choose_secret: Chooser, choose_guess: Chooser) -> None:
        """Plays through any outage until `stop` is called, and then closes the client.

        Each chooser is given the room as it is, and returns a code. Different rooms call them from
        different threads, up to 256 at once. A choice that comes too late is dropped, and a
        chooser's exception is raised from here.

        Raises:
            RefusedError: Playing on cannot mend it, as with BANNED, TOKEN_INVALID,
                PROFILE_NOT_FOUND, a refusal to join its tournament, or the refusal of a choice
                that is not a code.
        """
        moves = Moves(self._client, self._jobs, self._plays, choose_secret, choose_guess)
        rooms = Rooms(self._client, self._jobs, moves, self.profile_id)
        try:
            self._jobs.start(self._begin, rooms)
            self._jobs.wait()
        finally:
            self._jobs.stop()
            # This ends the streams that the jobs are reading.
            self._client.close()

    def stop(self) -> None:
        """Makes `play` return. Any thread may call it. The bot's matches are left as they are."""
        self._jobs.stop()

    def _begin(self, rooms: Rooms) -> None:
        """Joins first, or it would resign the matches whose variant it has yet to learn."""
        if self._tournament_code:
            self._jobs.persist(self._join_tournament)
        self._jobs.start(rooms.follow_inbox)
        if self._seek is not None:
            self._jobs.start(rooms.keep_seeking, self._seek)

    def _join_tournament(self) -> None:
        tournament = self._client.join_tournament(self._tournament_code)
        self._tournament_variant = filled(tournament.variant)

    def _plays(self, room: Room) -> bool:
        variant = filled(room.variant)
        is_sought = self._seek is not None and variant == filled(self._seek.variant)
        is_joined = variant == self._tournament_variant
        return self._plays_every_variant or variant == CLASSIC or is_sought or is_joined
