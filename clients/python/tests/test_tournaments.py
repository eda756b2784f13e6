"""Tournaments, against the real server."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta

import pytest

from picafija import (
    Bot,
    Client,
    RefusedError,
    TournamentFormat,
    TournamentPhase,
    Variant,
    random_candidate,
)

KEY = "0123456789abcdef" * 4
ROUND_ROBIN = TournamentFormat.TOURNAMENT_FORMAT_ROUND_ROBIN
THREE_DIGITS = Variant(length=3)


@pytest.fixture
def enter_bot(server):
    """Has a new bot join a tournament and play. It gives the future of that call."""
    with ThreadPoolExecutor() as threads, ExitStack() as bots:

        def enter_bot(code, choose_guess=random_candidate):
            bot = Bot.sign_in(Client(server.url), "Robot")
            bots.callback(bot.stop)
            return threads.submit(bot.joining(code).play, random_candidate, choose_guess)

        yield enter_bot


def test_bots_play_a_round_robin_that_is_watched_across_a_restart(server, connect, enter_bot):
    guessing, restarted = threading.Event(), threading.Event()

    def guess_after_the_restart(room):
        guessing.set()
        restarted.wait()
        return random_candidate(room)

    ana = connect(server.start())
    code = ana.create_tournament(ROUND_ROBIN, variant=THREE_DIGITS, matches_per_pair=4).code
    playing = [enter_bot(code, guess_after_the_restart) for _ in range(2)]
    updates = connect(server.url, "").watch_tournament(code)
    next(tournament for tournament in updates if tournament.player_count == 2)
    ana.start_tournament(code)
    assert guessing.wait(10)
    assert {room.tournament_code for room in ana.list_live_rooms(code)} == {code}

    server.kill()
    server.start()
    restarted.set()
    *_, last = updates
    assert last.phase == TournamentPhase.TOURNAMENT_PHASE_ENDED
    assert last.finished_matches == 4
    assert sum(standing.points for standing in last.standings) == 8
    assert not any(bot.done() for bot in playing)


def test_a_bot_fails_if_it_cannot_join(server, enter_bot):
    with Client(server.start()) as ana:
        code = ana.create_tournament(ROUND_ROBIN).code
        ana.cancel_tournament(code)
    with pytest.raises(RefusedError) as refusal:
        enter_bot(code).result(10)
    assert refusal.value.reason == "TOURNAMENT_CLOSED"


def test_a_repeated_create_makes_one_tournament(server, connect):
    ana = connect(server.start())
    first = ana.create_tournament(ROUND_ROBIN, request_id="cup")
    assert ana.create_tournament(ROUND_ROBIN, request_id="cup").code == first.code
    assert len(ana.list_tournaments(yours=True).tournaments) == 1
    assert ana.create_tournament(ROUND_ROBIN).code != ana.create_tournament(ROUND_ROBIN).code


def test_a_platform_organises(server, connect):
    platform = connect(server.start("--platform-key", KEY), KEY, kind="Platform")
    ana = connect(server.url)
    tomorrow = datetime.now(UTC) + timedelta(days=1)
    code = platform.create_tournament(ROUND_ROBIN, rated=True, starts_at=tomorrow).code
    (standing,) = ana.join_tournament(code, player_name="Ana").standings
    assert (standing.name, standing.you) == ("Ana", True)
    assert platform.leave_tournament(code, profile_id=standing.profile_id).player_count == 0

    tournament = platform.get_tournament(code)
    assert tournament.rated
    assert abs(tournament.starts_at.ToDatetime(UTC) - tomorrow) < timedelta(seconds=1)
    platform.cancel_tournament(code)
    (last,) = platform.watch_tournament(code)
    assert last.phase == TournamentPhase.TOURNAMENT_PHASE_CANCELLED
