"""The clients for asyncio. Make them inside the event loop that will use them."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Coroutine
from contextlib import aclosing, suppress
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

import grpc
from grpc import aio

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


class _Async(Connection[aio.Channel]):
    def _open(
        self, target: str, tls: grpc.ChannelCredentials | None, options: Options
    ) -> aio.Channel:
        if tls:
            return aio.secure_channel(target, tls, options)
        return aio.insecure_channel(target, options)

    async def _send_once(self, call: Call[Any, T]) -> T:
        send: aio.UnaryUnaryMultiCallable[bytes, bytes] = self._channel.unary_unary(call.path)
        request = call.request.SerializeToString()
        data = await send(request, timeout=self._timeout, metadata=self._metadata())
        return self._answer(call, data)

    async def close(self) -> None:
        """Hangs up, and cancels any call or stream that is still in use."""
        await self._channel.close(None)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()


def _call(
    describe: Callable[P, Call[Any, T]],
) -> Callable[Concatenate[_Async, P], Coroutine[Any, Any, T]]:
    @method_for(describe)
    async def method(self: _Async, /, *args: P.args, **kwargs: P.kwargs) -> T:
        call = describe(*args, **kwargs)
        backoff = self._backoff(call)
        while True:
            try:
                return await self._send_once(call)
            except grpc.RpcError as cause:
                pause = backoff.after(translate(cause))
            await asyncio.sleep(pause)

    return method


def _stream(
    describe: Callable[P, Stream[Any, T]],
) -> Callable[Concatenate[_Async, P], AsyncGenerator[T]]:
    @method_for(describe)
    async def method(self: _Async, /, *args: P.args, **kwargs: P.kwargs) -> AsyncGenerator[T]:
        stream = describe(*args, **kwargs)
        backoff = Backoff(stream.recover)
        while True:
            if preparation := stream.preparation():
                with suppress(grpc.RpcError):
                    await self._send_once(preparation)
            send: aio.UnaryStreamMultiCallable[bytes, bytes] = self._channel.unary_stream(
                stream.path
            )
            sent_token = self.token
            call = send(stream.request.SerializeToString(), metadata=self._metadata())
            try:
                while (data := await _read(call, self._silence)) is not None:
                    backoff.reset()
                    for item in stream.read(stream.response.FromString(data)):
                        yield item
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
            for item in stream.broke(error):
                yield item
            await asyncio.sleep(pause)

    return method


async def _read(call: "aio.UnaryStreamCall[bytes, bytes]", seconds: float) -> bytes | None:
    """The next message, or None at the end."""
    async with asyncio.timeout(seconds):
        data = await call.read()
    return data if isinstance(data, bytes) else None


class AsyncClient(_Async):
    """One player, or a spectator."""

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

    async def turns(self, room_code: str) -> AsyncGenerator[Room]:
        """The room, once at the start of each of your turns. It ends with the match.

        A turn that a restore or a failover has undone comes again.
        """
        turns = Turns()
        async with aclosing(self.events(room_code)) as updates:
            async for update in updates:
                if turns.announced_by(update) and turns.take(
                    room := await self.get_room(room_code)
                ):
                    yield room

    async def seek(
        self,
        *,
        rules: Rules | None = None,
        rated: bool = False,
        player_name: str = "",
        variant: Variant | None = None,
    ) -> AsyncGenerator[SeekUpdate]:
        """Looks for an opponent. It gives `Waiting`, `Heartbeat` and `Reconnecting`, then a `Room`.

        Closing the generator, or cancelling the task that reads it, ends the search.
        After a break it looks among your unfinished rooms for a match that was made at that
        moment, and seeks again only if there is none.
        """
        request = SeekRequest(rules=rules, rated=rated, player_name=player_name, variant=variant)
        search = Search(request)
        backoff = Backoff(stream_may_resume)
        while True:
            try:
                if room := search.found_among(await self._unfinished_rooms()):
                    yield room
                    return
                async with aclosing(self._seek_once(request)) as updates:
                    async for update in updates:
                        backoff.reset()
                        yield update
                        if isinstance(update, Room):
                            return
            except PicafijaError as error:
                pause = backoff.after(error)
                yield Reconnecting(error)
                await asyncio.sleep(pause)

    async def _unfinished_rooms(self) -> list[Room]:
        rooms: list[Room] = []
        page_token = ""
        while True:
            page = await self.list_my_rooms(page_size=100, page_token=page_token, unfinished=True)
            rooms += page.rooms
            page_token = page.next_page_token
            if not page_token:
                return rooms


class AsyncPlatform(_Async):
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
