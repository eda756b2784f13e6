"""The clients that block."""

import threading
import time
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

import grpc

from . import _admin, _game, _platform, _player, _puzzle, _tournament
from ._connection import Connection, Options
from ._errors import PicafijaError, early_end, silence, translate
from ._game import Reconnecting
from ._player import SeekUpdate
from ._retry import Backoff, stream_may_resume
from ._rpc import Call, Stream, method_for
from ._search import Search
from ._turns import Turns
from .v1.player_service_pb2 import SeekRequest
from .v1.room_pb2 import Room, Rules, Variant

P = ParamSpec("P")
T = TypeVar("T")


class _Blocking(Connection[grpc.Channel]):
    def _open(
        self, target: str, tls: grpc.ChannelCredentials | None, options: Options
    ) -> grpc.Channel:
        if tls:
            return grpc.secure_channel(target, tls, options)
        return grpc.insecure_channel(target, options)

    def _send_once(self, call: Call[Any, T]) -> T:
        send: grpc.UnaryUnaryMultiCallable[bytes, bytes] = self._channel.unary_unary(call.path)
        data = send(call.request.SerializeToString(), self._timeout, self._metadata())
        return self._answer(call, data)

    def close(self) -> None:
        """Hangs up. A call or stream that is still in use then raises ValueError."""
        self._channel.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _call(describe: Callable[P, Call[Any, T]]) -> Callable[Concatenate[_Blocking, P], T]:
    @method_for(describe)
    def method(self: _Blocking, /, *args: P.args, **kwargs: P.kwargs) -> T:
        call = describe(*args, **kwargs)
        backoff = self._backoff(call)
        while True:
            try:
                return self._send_once(call)
            except grpc.RpcError as cause:
                pause = backoff.after(translate(cause))
            time.sleep(pause)

    return method


def _stream(
    describe: Callable[P, Stream[Any, T]],
) -> Callable[Concatenate[_Blocking, P], Generator[T]]:
    @method_for(describe)
    def method(self: _Blocking, /, *args: P.args, **kwargs: P.kwargs) -> Generator[T]:
        stream = describe(*args, **kwargs)
        backoff = Backoff(stream.recover)
        while True:
            if preparation := stream.preparation():
                with suppress(grpc.RpcError):
                    self._send_once(preparation)
            send: grpc.UnaryStreamMultiCallable[bytes, bytes] = self._channel.unary_stream(
                stream.path
            )
            sent_token = self.token
            call = send(stream.request.SerializeToString(), metadata=self._metadata())
            try:
                while (data := _read(call, self._silence)) is not None:
                    backoff.reset()
                    yield from stream.read(stream.response.FromString(data))
                if not stream.endless:
                    return
                error: PicafijaError = early_end()
            except TimeoutError:
                error = silence()
            except grpc.RpcError as cause:
                error = translate(cause)
            finally:
                call.cancel()
            pause = 0 if self._is_renewed(sent_token, error) else backoff.after(error)
            yield from stream.broke(error)
            time.sleep(pause)

    return method


def _read(call: "grpc._CallIterator[bytes]", seconds: float) -> bytes | None:
    """The next message, or None at the end. gRPC has no timeout for a single read."""
    expired = threading.Event()

    def hang_up() -> None:
        expired.set()
        call.cancel()

    watchdog = threading.Timer(seconds, hang_up)
    watchdog.daemon = True
    watchdog.start()
    try:
        return next(call, None)
    except grpc.RpcError:
        if expired.is_set():
            raise TimeoutError from None
        raise
    finally:
        watchdog.cancel()


class Client(_Blocking):
    """One player, or a spectator. Threads may share it."""

    create_room = _call(_game.create_room)
    join_room = _call(_game.join_room)
    find_match = _call(_game.find_match)
    submit_secret = _call(_game.submit_secret)
    guess = _call(_game.guess)
    get_room = _call(_game.get_room)
    resign = _call(_game.resign)
    rematch = _call(_game.rematch)
    review_match = _call(_game.review_match)
    list_my_rooms = _call(_game.list_my_rooms)
    events = _stream(_game.events)

    get_profile = _call(_player.get_profile)
    update_profile = _call(_player.update_profile)
    create_token = _call(_player.create_token)
    revoke_tokens = _call(_player.revoke_tokens)
    delete_profile = _call(_player.delete_profile)
    get_leaderboard = _call(_player.get_leaderboard)
    inbox = _stream(_player.inbox)
    _seek_once = _stream(_player.seek_once)

    get_puzzle = _call(_puzzle.get_puzzle)
    guess_puzzle = _call(_puzzle.guess_puzzle)

    create_tournament = _call(_tournament.create_tournament)
    join_tournament = _call(_tournament.join_tournament)
    leave_tournament = _call(_tournament.leave_tournament)
    start_tournament = _call(_tournament.start_tournament)
    cancel_tournament = _call(_tournament.cancel_tournament)
    get_tournament = _call(_tournament.get_tournament)
    watch_tournament = _stream(_tournament.watch_tournament)
    list_tournaments = _call(_tournament.list_tournaments)
    list_live_rooms = _call(_tournament.list_live_rooms)

    def turns(self, room_code: str) -> Generator[Room]:
        """The room, once at the start of each of your turns. It ends with the match.

        A turn that a restore or a failover has undone comes again.
        """
        turns = Turns()
        with closing(self.events(room_code)) as updates:
            for update in updates:
                if turns.announced_by(update) and turns.take(room := self.get_room(room_code)):
                    yield room

    def seek(
        self,
        *,
        rules: Rules | None = None,
        rated: bool = False,
        player_name: str = "",
        variant: Variant | None = None,
    ) -> Generator[SeekUpdate]:
        """Looks for an opponent. It gives `Waiting`, `Heartbeat` and `Reconnecting`, then a `Room`.

        Closing the generator ends the search. After a break it looks among your unfinished rooms
        for a match that was made at that moment, and seeks again only if there is none.
        """
        request = SeekRequest(rules=rules, rated=rated, player_name=player_name, variant=variant)
        search = Search(request)
        backoff = Backoff(stream_may_resume)
        while True:
            try:
                if room := search.found_among(self._unfinished_rooms()):
                    yield room
                    return
                with closing(self._seek_once(request)) as updates:
                    for update in updates:
                        backoff.reset()
                        yield update
                        if isinstance(update, Room):
                            return
            except PicafijaError as error:
                pause = backoff.after(error)
                yield Reconnecting(error)
                time.sleep(pause)

    def _unfinished_rooms(self) -> list[Room]:
        rooms: list[Room] = []
        page_token = ""
        while True:
            page = self.list_my_rooms(page_size=100, page_token=page_token, unfinished=True)
            rooms += page.rooms
            page_token = page.next_page_token
            if not page_token:
                return rooms


class Platform(_Blocking):
    """A platform's backend. Its token is the server's `--platform-key`."""

    create_match = _call(_platform.create_match)
    list_rooms = _call(_platform.list_rooms)
    abort_match = _call(_platform.abort_match)
    results = _stream(_platform.results)

    create_player = _call(_admin.create_player)
    ban_player = _call(_admin.ban_player)
    erase_player = _call(_admin.erase_player)

    create_tournament = _call(_tournament.create_tournament)
    leave_tournament = _call(_tournament.leave_tournament)
    start_tournament = _call(_tournament.start_tournament)
    cancel_tournament = _call(_tournament.cancel_tournament)
    get_tournament = _call(_tournament.get_tournament)
    watch_tournament = _stream(_tournament.watch_tournament)
    list_tournaments = _call(_tournament.list_tournaments)
    list_live_rooms = _call(_tournament.list_live_rooms)
