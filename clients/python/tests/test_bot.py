"""A bot that sits online, against the real server."""

import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest

from picafija import (
    Bot,
    Client,
    EndReason,
    Event,
    Platform,
    PlatformPlayer,
    Presence,
    RefusedError,
    Rules,
    Seat,
    Variant,
    candidates,
    random_candidate,
)

KEY = "0123456789abcdef" * 4
THREE_DIGITS = Variant(length=3)
MASTERMIND = Variant(length=4, digit_count=6, repeats=True)


def secret(room):
    return "5678"


def guess(room):
    return candidates(room)[0]


@pytest.fixture
def ana(server):
    with Client(server.start("--platform-key", KEY)) as client:
        yield client


@pytest.fixture
def start_bot(server, ana):
    """Gives a bot that is playing. Its `playing` is the future of that call."""
    with ThreadPoolExecutor() as threads, ExitStack() as bots:

        def start_bot(
            choose_secret=secret, choose_guess=guess, *, token="", set_up=lambda bot: bot
        ):
            bot = Bot.sign_in(Client(server.url, token), "Robot")
            bots.callback(bot.stop)
            bot.playing = threads.submit(set_up(bot).play, choose_secret, choose_guess)
            return bot

        yield start_bot


def challenge(ana, bot, **options):
    code = ana.create_room(opponent=bot.profile_id, **options).code
    ana.submit_secret(code, "1234")
    return code


def until_event(kind, updates):
    return next(each for each in updates if isinstance(each, Event) and each.HasField(kind))


def lose(ana, code, miss="9012"):
    """Misses until the bot has solved Ana's secret."""
    for room in ana.turns(code):
        ana.guess(code, miss, room.turn.number)
    room = ana.get_room(code)
    assert room.outcome.reason == EndReason.END_REASON_SOLVED
    assert room.outcome.winner != room.your_seat


def test_it_plays_a_challenge_and_its_rematch(ana, start_bot):
    bot = start_bot()
    code = challenge(ana, bot)
    presences = (update for update in ana.events(code) if isinstance(update, Presence))
    next(presence for presence in presences if Seat.SEAT_TWO in presence.connected)
    presences.close()
    lose(ana, code)
    player = ana.get_room(code).players[1]
    assert (player.name, player.bot) == ("Robot", True)

    ana.rematch(code)
    started = until_event("rematch_started", ana.events(code, after_seq=0, await_rematch=True))
    ana.submit_secret(started.rematch_started.room_code, "1234")
    lose(ana, started.rematch_started.room_code)
    bot.stop()
    assert bot.playing.result() is None


def test_a_choice_that_comes_too_late_stops_nothing(ana, start_bot):
    thinking, may_answer = threading.Semaphore(0), threading.Event()

    def slow_guess(room):
        if room.players[0].name == "Slow":
            thinking.release()
            may_answer.wait()
        return guess(room)

    bot = start_bot(secret, slow_guess)
    resigned = challenge(ana, bot, player_name="Slow")
    next(ana.turns(resigned))
    ana.guess(resigned, "9012", 1)
    thinking.acquire()
    ana.resign(resigned)
    # Nobody moves here, so Ana's turn runs out and then the bot's.
    timed = challenge(ana, bot, player_name="Slow", rules=Rules(turn_seconds=1))
    updates = ana.events(timed, after_seq=0)
    lose(ana, challenge(ana, bot))
    until_event("turn_timed_out", updates)
    until_event("turn_timed_out", updates)

    may_answer.set()
    assert until_event("guess_scored", updates).guess_scored.attempt.turn > 1
    assert not bot.playing.done()


@pytest.mark.parametrize(
    ("choose", "kind", "words"),
    [
        (lambda room: 1 / 0, ZeroDivisionError, "division by zero"),
        (lambda room: "1123", RefusedError, "chose '1123'"),
        (lambda room: 1234, TypeError, "not 1234"),
    ],
    ids=["raises", "no code", "no string"],
)
def test_a_failing_chooser_stops_it_and_says_why(ana, start_bot, choose, kind, words):
    bot = start_bot(choose)
    challenge(ana, bot)
    with pytest.raises(kind, match=words):
        bot.playing.result()


def test_it_returns_to_its_matches_and_to_a_rematch_that_it_missed(server, ana, start_bot):
    token = "a-bot-that-keeps-its-token-across-runs"
    bot = start_bot(token=token)
    ended, unfinished = challenge(ana, bot), challenge(ana, bot)
    lose(ana, ended)
    next(ana.turns(unfinished))
    bot.stop()
    bot.playing.result()
    ana.guess(unfinished, "9012", 1)
    ana.rematch(ended)

    start_bot(token=token)
    until_event("rematch_started", ana.events(ended, after_seq=0, await_rematch=True))
    lose(ana, unfinished)


def test_ctrl_c_ends_its_program_though_a_chooser_is_stuck(server, ana):
    program = """
import signal, sys, threading
from picafija import Bot, Client

def stuck(room):
    print("Choosing", flush=True)
    threading.Event().wait()

# A suite that runs in the background hands down an ignored SIGINT.
signal.signal(signal.SIGINT, signal.default_int_handler)
bot = Bot.sign_in(Client(sys.argv[1]), "Stuck")
print(bot.profile_id, flush=True)
bot.play(stuck, stuck)
"""
    command = [sys.executable, "-c", program, server.url]
    sources = Path(__file__).parent.parent / "src"
    with subprocess.Popen(command, cwd=sources, stdout=subprocess.PIPE, text=True) as process:
        try:
            ana.create_room(opponent=process.stdout.readline().strip())
            assert process.stdout.readline() == "Choosing\n"
            process.send_signal(signal.SIGINT)
            assert process.wait(timeout=20) == -signal.SIGINT
        finally:
            process.kill()


def test_it_submits_again_a_secret_that_a_restore_undid(server, ana, start_bot, tmp_path):
    copy = tmp_path / "copy.db"

    def back_up_first(room):
        if not copy.exists():
            command = [os.environ["PICAFIJA_BINARY"], "backup", "--database", server.database, copy]
            subprocess.run(command, check=True)
        return "5678"

    code = ana.create_room(opponent=start_bot(back_up_first).profile_id).code
    updates = ana.events(code, after_seq=0)
    until_event("secret_submitted", updates)
    ana.submit_secret(code, "1234")
    ana.guess(code, "9012", 1)
    until_event("guess_scored", updates)
    # The bot's guess shows that it is no longer sending its secret, which it would retry.
    until_event("guess_scored", updates)
    server.kill()
    server.database = copy
    server.start()
    ana.submit_secret(code, "1234")
    lose(ana, code)


def test_two_bots_that_seek_play_each_other_again_and_again(server, start_bot):
    bots = {start_bot(set_up=Bot.seeking).profile_id for _ in range(2)}
    with Platform(server.url, KEY) as platform:
        results = platform.results()
        for room in (next(results).room, next(results).room):
            assert {player.profile_id for player in room.players} == bots


def test_it_declines_a_variant_and_still_plays_the_classic_game(ana, start_bot):
    bot = start_bot()
    for variant in (THREE_DIGITS, Variant(digit_count=9), Variant(repeats=True)):
        code = ana.create_room(opponent=bot.profile_id, variant=variant).code
        until_event("match_ended", ana.events(code, after_seq=0))
        room = ana.get_room(code)
        assert (room.outcome.reason, len(room.players)) == (EndReason.END_REASON_ABORTED, 1)
    lose(ana, challenge(ana, bot))
    assert not bot.playing.done()


def test_it_resigns_from_a_platforms_match_in_a_variant(server, start_bot):
    with Platform(server.url, KEY) as platform:
        bot = start_bot(token=platform.create_player("robot", bot=True).token)
        players = [PlatformPlayer(id="ana"), PlatformPlayer(id="robot")]
        platform.create_match("final", players, variant=MASTERMIND)
        outcome = next(platform.results()).room.outcome
    assert (outcome.reason, outcome.winner) == (EndReason.END_REASON_RESIGNED, Seat.SEAT_ONE)
    assert not bot.playing.done()


def test_it_declines_a_rematch_in_a_variant(server, ana, start_bot):
    with Client(server.url) as earlier_run:
        code = ana.create_room(variant=MASTERMIND).code
        earlier_run.join_room(code)
        ana.resign(code)
        ana.rematch(code)
        start_bot(token=earlier_run.token)
    until_event("rematch_declined", ana.events(code, after_seq=0, await_rematch=True))


def test_with_every_variant_it_plays_three_digits_and_mastermind(ana, start_bot):
    bot = start_bot(lambda room: candidates(room)[-1], random_candidate, set_up=Bot.every_variant)
    for variant, own_secret in ((THREE_DIGITS, "123"), (MASTERMIND, "1122")):
        code = ana.create_room(opponent=bot.profile_id, variant=variant).code
        ana.submit_secret(code, own_secret)
        lose(ana, code, miss=own_secret)


def test_it_plays_the_variant_that_it_seeks_and_the_classic_game(server, ana, start_bot):
    for _ in range(2):
        bot = start_bot(
            lambda room: candidates(room)[-1], set_up=lambda bot: bot.seeking(variant=THREE_DIGITS)
        )
    with Platform(server.url, KEY) as platform:
        room = next(platform.results()).room
    assert (room.variant.length, room.outcome.reason) == (3, EndReason.END_REASON_SOLVED)
    lose(ana, challenge(ana, bot))


def test_it_stops_once_it_is_banned_or_erased(server, ana, start_bot):
    banned, erased = start_bot(), start_bot()
    with Platform(server.url, KEY) as platform:
        platform.ban_player(banned.profile_id)
        platform.erase_player(erased.profile_id)
    # A bot asks about a ban at each heartbeat, and each time that it reconnects.
    server.kill()
    server.start()
    for bot, reason in ((banned, "BANNED"), (erased, "PROFILE_NOT_FOUND")):
        with pytest.raises(RefusedError) as refusal:
            bot.playing.result()
        assert refusal.value.reason == reason
