import os
import select
import signal
import socket
import socketserver
import threading
from contextlib import suppress
from itertools import islice

import pytest

from picafija import Event, Phase, PlatformPlayer, Presence, Reconnecting, Rules

KEY = "0123456789abcdef" * 4


def until(kind, updates):
    return next(update for update in updates if isinstance(update, kind))


def start_match(one, two, **options):
    code = one.create_room(**options).code
    two.join_room(code)
    one.submit_secret(code, "1234")
    two.submit_secret(code, "5678")
    return code


def test_a_match_goes_on_across_a_restart(server, connect):
    one, two = connect(server.start()), connect(server.url)
    code = start_match(one, two)
    updates, turns = two.events(code, after_seq=0), one.turns(code)
    assert [until(Event, updates).seq for _ in range(5)] == [1, 2, 3, 4, 5]
    assert next(turns).turn.number == 1

    server.kill()
    until(Reconnecting, updates)
    restart = threading.Timer(0.3, server.start)
    restart.start()
    try:
        one.guess(code, "0123", 1)
    finally:
        restart.join()
    two.guess(code, "0123", 1)
    room = next(turns)
    assert (room.turn.number, len(room.attempts)) == (2, 2)
    one.guess(code, "5678", 2)
    assert list(turns) == []
    assert [update.seq for update in updates if isinstance(update, Event)] == [6, 7, 8, 9]


def test_a_turn_comes_when_the_opponents_runs_out(server, connect):
    one, two = connect(server.start()), connect(server.url)
    code = start_match(one, two, rules=Rules(turn_seconds=1))
    room = next(two.turns(code))
    assert (room.turn.seat, room.turn.number, len(room.attempts)) == (room.your_seat, 1, 0)


def test_a_silent_stream_is_reopened(server, connect):
    client = connect(server.start(), silence=1)
    code = client.create_room().code
    updates = client.events(code)
    until(Presence, updates)
    server.process.send_signal(signal.SIGSTOP)
    os.waitpid(server.process.pid, os.WUNTRACED)
    assert "silent" in str(until(Reconnecting, updates).error)
    server.process.send_signal(signal.SIGCONT)
    client.resign(code)
    assert [update.seq for update in updates if isinstance(update, Event)] == [2]


class Relay(socketserver.BaseRequestHandler):
    """Once cut, its first connection swallows everything, as after a change of network."""

    def handle(self):
        first = not self.server.cut
        with socket.create_connection(self.server.upstream) as upstream, suppress(ConnectionError):
            peers = {self.request: upstream, upstream: self.request}
            while data := (source := select.select(peers, [], [])[0][0]).recv(65536):
                if not (first and self.server.cut):
                    peers[source].sendall(data)


def test_a_dead_connection_is_replaced(server, connect):
    code = connect(server.start()).create_room().code
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        relay.upstream, relay.cut, relay.daemon_threads = ("127.0.0.1", server.port), False, True
        threading.Thread(target=relay.serve_forever, args=[0.05], daemon=True).start()
        updates = connect(f"127.0.0.1:{relay.server_address[1]}", silence=1, timeout=1).events(code)
        until(Presence, updates)
        relay.cut = True
        connect(server.url).join_room(code)
        assert until(Event, islice(updates, 10)).seq == 2
        relay.shutdown()


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGTERM])
def test_results_resume(server, connect, stop):
    platform = connect(server.start("--platform-key", KEY), KEY, kind="Platform")

    def play(name):
        players = [PlatformPlayer(id="ana"), PlatformPlayer(id="ben")]
        platform.abort_match(platform.create_match(name, players, metadata={"n": name}).room.code)

    results = platform.results()
    play("a")
    first = next(results)
    assert (first.external_id, first.metadata) == ("a", {"n": "a"})
    server.process.send_signal(stop)
    server.process.communicate()
    server.start("--platform-key", KEY)
    play("b")
    play("c")
    assert [next(results).external_id for _ in "bc"] == ["b", "c"]
    assert next(platform.results(first.cursor)).external_id == "b"
    assert len(platform.list_rooms(phase=Phase.PHASE_ENDED, player_id="ana").rooms) == 3
