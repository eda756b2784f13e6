"""A player that sits online, and leaves only the choice of codes to its author."""

import logging
import secrets
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Self, TypeAlias

import grpc

from ._errors import PicafijaError, RefusedError
from ._retry import Backoff, stream_may_resume
from ._sync import Client
from .v1.game_service_pb2 import Heartbeat
from .v1.player_service_pb2 import InboxSnapshot, Profile, SeekRequest
from .v1.room_pb2 import Phase, Room, Rules, Seat

Chooser: TypeAlias = Callable[[Room], str]
Job: TypeAlias = Callable[[], object]

MOVES_AT_ONCE = 64
"""How many rooms may be choosing or sending a move. Any more wait for one of those threads."""

WATCHED_AT_ONCE = 256
"""In how many rooms the bot shows as connected. Each takes a thread. It plays the others too."""

SOUGHT_AT_ONCE = 8
"""How many matches from its own searches a bot plays at once.

With no bound, two bots that seek would be paired again and again, faster than they finish.
"""

SEARCH_PAUSE = 1.0
"""The seconds of rest between one search and the next."""

_log = logging.getLogger("picafija")


class Bot:
    """Takes every match, challenge and rematch that comes its way. Make one with `sign_in`."""

    profile_id: str
    """What others give as `opponent` to challenge this bot."""

    def __init__(self, client: Client, profile_id: str) -> None:
        self.profile_id = profile_id
        self._client = client
        self._seek: SeekRequest | None = None
        self._stopped = threading.Event()

    @classmethod
    def sign_in(cls, client: Client, name: str) -> Self:
        """Takes over the client, and marks its profile as a bot's, with this name."""
        # With a token of our own, the call is safe to repeat.
        client.token = client.token or secrets.token_urlsafe(32)
        profile = client.update_profile(name=name, bot=True)
        _refuse_if_banned(profile)
        return cls(client, profile.profile_id)

    def seeking(self, *, rules: Rules | None = None, rated: bool = False) -> Self:
        """Has it also look for other bots. It rests while eight matches that it found go on."""
        self._seek = SeekRequest(rules=rules, rated=rated)
        return self

    def play(self, choose_secret: Chooser, choose_guess: Chooser) -> None:
        """Plays until `stop` is called, through any outage, and then closes the client.

        Each chooser is given the room as it is, and returns a code. Different rooms call them from
        different threads, up to 64 at once. If one raises an error or returns an invalid code, the
        bot logs that and resigns that match.

        Raises:
            RefusedError: The bot cannot go on, as with BANNED, TOKEN_INVALID or PROFILE_NOT_FOUND.
        """
        moves = _Moves(self._client, choose_secret, choose_guess, self._stopped)
        _Run(self._client, self.profile_id, moves, self._stopped).play(self._seek)

    def stop(self) -> None:
        """Makes `play` return. Any thread may call it. The bot's matches are left as they are."""
        self._stopped.set()


class _Moves:
    """What a bot does in a room, going by the room's state alone."""

    def __init__(
        self,
        client: Client,
        choose_secret: Chooser,
        choose_guess: Chooser,
        stopped: threading.Event,
    ) -> None:
        self._client = client
        self._choose_secret = choose_secret
        self._choose_guess = choose_guess
        self._stopped = stopped

    def needed_in(self, room: Room) -> Job | None:
        """The move that a room needs from the bot, if any."""
        client = self._client
        if room.your_seat == Seat.SEAT_UNSPECIFIED:
            is_challenge = room.phase == Phase.PHASE_WAITING
            return partial(client.join_room, room.code) if is_challenge else None
        if room.phase == Phase.PHASE_CHOOSING and not room.your_secret:
            submit = partial(client.submit_secret, room.code)
            return partial(self._choose_and_send, room, self._choose_secret, submit)
        if room.turn.seat == room.your_seat:
            guess = partial(client.guess, room.code, turn=room.turn.number)
            return partial(self._choose_and_send, room, self._choose_guess, guess)
        is_offered = room.rematch_offered_by not in (Seat.SEAT_UNSPECIFIED, room.your_seat)
        if is_offered and not room.rematch_room_code:
            return partial(client.rematch, room.code)
        return None

    def _choose_and_send(self, room: Room, choose: Chooser, send: Callable[[str], object]) -> None:
        try:
            code = choose(room)
            if not isinstance(code, str):
                raise TypeError(f"A chooser must return a string, and not {code!r}.")
        except Exception as error:
            self._give_up(room, error)
            return
        try:
            send(code)
        except RefusedError as error:
            if error.code != grpc.StatusCode.INVALID_ARGUMENT:
                raise
            error.add_note(f"The chooser returned {code!r}.")
            self._give_up(room, error)

    def _give_up(self, room: Room, error: Exception) -> None:
        """Resigns a match whose chooser has failed, so that the opponent is not left waiting."""
        if not self._stopped.is_set():
            _log.error("The bot resigns room %s: its chooser failed.", room.code, exc_info=error)
            self._client.resign(room.code)


class _Run:
    """A bot from its start until it stops. Its inbox says which rooms need a move."""

    def __init__(
        self, client: Client, profile_id: str, moves: _Moves, stopped: threading.Event
    ) -> None:
        self._client = client
        self._profile_id = profile_id
        self._moves = moves
        self._stopped = stopped
        self._move_threads = ThreadPoolExecutor(MOVES_AT_ONCE, "picafija-bot")
        self._lock = threading.Condition()  # It guards the fields below.
        self._failure: BaseException | None = None
        self._due: set[str] = set()  # The rooms that must be read again.
        self._attended: set[str] = set()  # The rooms that have a move's thread, or wait for one.
        self._watched: set[str] = set()  # The rooms where the bot has a stream open.
        self._sought: set[str] = set()  # Those of them that its own searches found.

    def play(self, seek: SeekRequest | None) -> None:
        try:
            self._in_background(self._follow_inbox)
            if seek is not None:
                self._in_background(partial(self._keep_seeking, seek))
            self._stopped.wait()
        finally:
            with self._lock:
                self._stopped.set()
                self._lock.notify_all()
            self._move_threads.shutdown(wait=False, cancel_futures=True)
            self._client.close()
        if self._failure:
            raise self._failure

    def _in_background(self, job: Job) -> None:
        threading.Thread(target=self._stop_on_failure, args=[job], daemon=True).start()

    def _stop_on_failure(self, job: Job) -> None:
        """Does a job, and leaves the first failure of any for `play` to raise."""
        try:
            job()
        except BaseException as failure:
            with self._lock:
                if not self._stopped.is_set():
                    self._failure = failure
                    self._stopped.set()

    def _follow_inbox(self) -> None:
        for update in self._client.inbox():
            if isinstance(update, Room):
                self._notice(update)
            elif isinstance(update, InboxSnapshot):
                for room in update.rooms:
                    self._notice(room)
                self._in_background(partial(self._try, self._notice_missed_rematches))
            if isinstance(update, InboxSnapshot | Heartbeat):
                self._in_background(partial(self._try, self._check_standing))

    def _notice_missed_rematches(self) -> None:
        """Finds the offers made while the inbox was closed, since a snapshot has no ended room."""
        for room in self._client.list_my_rooms(page_size=100).rooms:
            if room.phase == Phase.PHASE_ENDED:
                self._notice(room)

    def _check_standing(self) -> None:
        """Fails if the bot has been banned or erased. No stream tells of a ban."""
        _refuse_if_banned(self._client.get_profile(self._profile_id))

    def _notice(self, room: Room) -> None:
        """Watches a match of the bot's, and has a thread attend to it if it needs a move."""
        is_live = room.phase in (Phase.PHASE_CHOOSING, Phase.PHASE_PLAYING)
        with self._lock:
            if is_live and len(self._watched) < WATCHED_AT_ONCE:
                self._watch(room.code)
            if self._moves.needed_in(room) is None:
                return
            self._due.add(room.code)
            if room.code not in self._attended:
                self._attended.add(room.code)
                self._move_threads.submit(self._stop_on_failure, partial(self._attend, room.code))

    def _attend(self, room_code: str) -> None:
        while self._take_due(room_code):
            self._try(partial(self._move, room_code))

    def _take_due(self, room_code: str) -> bool:
        """Whether the room must be read again. If not, its thread is done with it."""
        with self._lock:
            if room_code in self._due:
                self._due.remove(room_code)
                return True
            self._attended.remove(room_code)
            return False

    def _move(self, room_code: str) -> None:
        # The inbox's copy may be older than the bot's own last move.
        room = self._client.get_room(room_code)
        if move := self._moves.needed_in(room):
            move()

    def _watch(self, room_code: str) -> None:
        """Keeps a stream open until the match ends, which shows the bot as connected."""
        with self._lock:
            if room_code not in self._watched:
                self._watched.add(room_code)
                self._in_background(partial(self._stay_to_the_end, room_code))

    def _stay_to_the_end(self, room_code: str) -> None:
        def read_events() -> None:
            for _ in self._client.events(room_code):
                pass

        self._try(read_events)
        with self._lock:
            self._watched.remove(room_code)
            self._sought.discard(room_code)
            self._lock.notify_all()

    def _keep_seeking(self, request: SeekRequest) -> None:
        while self._wait_for_a_free_place():
            # An erased bot's token stands for a new player, who would be paired as a person.
            self._try(self._check_standing)
            for update in self._client.seek(rules=request.rules, rated=request.rated):
                if isinstance(update, Room):
                    with self._lock:
                        self._sought.add(update.code)
                        self._watch(update.code)
            self._stopped.wait(SEARCH_PAUSE)

    def _wait_for_a_free_place(self) -> bool:
        """Waits until the bot may seek another match. False if it has stopped."""
        with self._lock:
            while len(self._sought) >= SOUGHT_AT_ONCE and not self._stopped.is_set():
                self._lock.wait()
        return not self._stopped.is_set()

    def _try(self, step: Job) -> None:
        """Does a step, however long an outage lasts.

        It passes over a refusal such as MATCH_OVER or NOT_YOUR_TURN, which says only that one room
        is no longer as it was read. The inbox tells of any next move there.
        """
        backoff = Backoff(stream_may_resume)
        while not self._stopped.is_set():
            try:
                step()
                return
            except PicafijaError as error:
                if _ends_the_bot(error):
                    raise
                if not stream_may_resume(error):
                    _log.info("The bot passes over a refusal: %s", error)
                    return
                self._stopped.wait(backoff.after(error))


def _ends_the_bot(error: PicafijaError) -> bool:
    """Whether a refusal is about the bot itself, and not about one room."""
    is_about_its_token = error.code == grpc.StatusCode.UNAUTHENTICATED
    return is_about_its_token or error.reason in ("BANNED", "PROFILE_NOT_FOUND")


def _refuse_if_banned(profile: Profile) -> None:
    """Raises the refusal that a banned bot would get for any seat."""
    if profile.banned:
        error = RefusedError("This bot is banned from the server.")
        error.code = grpc.StatusCode.PERMISSION_DENIED
        error.reason = "BANNED"
        raise error
