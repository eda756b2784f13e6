"""Codes other than the classic game's: listing them, and playing with them."""

import pytest

from picafija import (
    Attempt,
    EndReason,
    PlatformPlayer,
    Reconnecting,
    RefusedError,
    Room,
    Seat,
    Variant,
    Waiting,
    candidates,
    iter_candidates,
    random_candidate,
)

KEY = "0123456789abcdef" * 4
MASTERMIND = Variant(length=4, digit_count=6, repeats=True)


def scored(variant, guess, fijas, picas):
    attempt = Attempt(seat=Seat.SEAT_ONE, guess=guess, fijas=fijas, picas=picas)
    return Room(variant=variant, your_seat=Seat.SEAT_ONE, attempts=[attempt])


def until(kind, updates):
    return next(update for update in updates if isinstance(update, kind))


@pytest.mark.parametrize(
    ("variant", "count", "first", "last"),
    [
        (None, 5040, "0123", "9876"),
        (Variant(length=3), 720, "012", "987"),
        (Variant(digit_count=9), 3024, "1234", "9876"),
        (MASTERMIND, 1296, "1111", "6666"),
        (Variant(length=6, repeats=True), 1_000_000, "000000", "999999"),
    ],
    ids=["classic", "three digits", "no zero", "mastermind", "largest"],
)
def test_every_code_fits_at_first(variant, count, first, last):
    room = Room(variant=variant)
    codes = candidates(room)
    assert (len(codes), codes[0], codes[-1]) == (count, first, last)
    assert next(iter_candidates(room)) == first
    assert random_candidate(room) in codes


@pytest.mark.parametrize(
    ("variant", "guess", "sizes"),
    [
        (Variant(length=3), "507", [[210, 252, 63, 2], [126, 42, 3], [21, 0], [1]]),
        (
            MASTERMIND,
            "1122",
            [[256, 256, 96, 16, 1], [256, 208, 36, 0], [114, 32, 4], [20, 0], [1]],
        ),
    ],
    ids=["three digits", "mastermind"],
)
def test_each_score_leaves_the_known_number_of_codes(variant, guess, sizes):
    for fijas, by_picas in enumerate(sizes):
        for picas, size in enumerate(by_picas):
            assert len(candidates(scored(variant, guess, fijas, picas))) == size, (fijas, picas)


def test_a_random_candidate_may_be_any_code_that_fits():
    room = scored(MASTERMIND, "1122", 2, 2)
    assert {random_candidate(room) for _ in range(200)} == {"1212", "1221", "2112", "2121"}
    with pytest.raises(ValueError, match="No code fits"):
        random_candidate(scored(MASTERMIND, "1122", 3, 1))


def test_a_whole_match_of_mastermind(server, connect):
    ana, beto = connect(server.start()), connect(server.url)
    code = ana.create_room(variant=MASTERMIND).code
    assert beto.join_room(code).variant == MASTERMIND
    with pytest.raises(RefusedError) as refusal:
        ana.submit_secret(code, "1237")
    assert refusal.value.reason == "CODE_DIGIT_OUT_OF_RANGE"
    ana.submit_secret(code, "1234")
    beto.submit_secret(code, "1122")

    attempt = ana.guess(code, "1213", 1)
    assert (attempt.fijas, attempt.picas) == (1, 2)
    for turn in range(1, 10):
        attempt = beto.guess(code, "1111", turn)
        assert (attempt.fijas, attempt.picas) == (1, 0)
        if ana.guess(code, next(iter_candidates(ana.get_room(code))), turn + 1).fijas == 4:
            break
    room = ana.get_room(code)
    assert (room.outcome.reason, room.outcome.winner) == (
        EndReason.END_REASON_SOLVED,
        room.your_seat,
    )
    assert candidates(room) == ["1122"]


def test_a_platform_makes_a_match_in_a_variant(server, connect):
    platform = connect(server.start("--platform-key", KEY), KEY, kind="Platform")
    players = [PlatformPlayer(), PlatformPlayer()]
    assert platform.create_match("final", players, variant=MASTERMIND).room.variant == MASTERMIND


def test_a_broken_seek_takes_only_a_match_of_its_variant(server, connect):
    ana, beto = connect(server.start()), connect(server.url)

    def pair(variant):
        search = ana.seek(variant=variant)
        until(Waiting, search)
        return until(Room, beto.seek(variant=variant)).code

    search = ana.seek(variant=Variant(length=3))
    until(Waiting, search)
    server.kill()
    until(Reconnecting, search)
    server.start()
    # The broken search is not being read, so to it these were made during the break.
    pair(None)
    missed = pair(Variant(length=3))
    pair(MASTERMIND)
    assert until(Room, search).code == missed
