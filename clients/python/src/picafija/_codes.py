"""The codes that could be the opponent's secret, in any variant."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from operator import eq

from ._variant import digits_of, filled
from .v1.puzzle_service_pb2 import Puzzle
from .v1.room_pb2 import SEAT_ONE, Attempt, Room


def candidates(room: Room | Puzzle) -> list[str]:
    """The secrets that fit your scores so far, in order.

    Before your first guess that is every code of the room's variant, which may be a million.
    """
    return list(iter_candidates(room))


def iter_candidates(room: Room | Puzzle) -> Iterator[str]:
    """The same codes as `candidates`, one at a time."""
    room = _as_room(room)
    return _fitting(room, [digits_of(room.variant)] * filled(room.variant).length)


def random_candidate(room: Room | Puzzle) -> str:
    """One of `candidates`, found without listing them. It serves as a secret or as a guess.

    Before your first guess every code is as likely as any other. After it, some are likelier.
    """
    room = _as_room(room)
    digits = digits_of(room.variant)
    places = [random.sample(digits, len(digits)) for _ in range(filled(room.variant).length)]
    for code in _fitting(room, places):
        return code
    raise ValueError("No code fits the room's scores.")


def _as_room(game: Room | Puzzle) -> Room:
    """A puzzle is the classic game, in which every attempt is seat one's."""
    return Room(attempts=game.attempts, your_seat=SEAT_ONE) if isinstance(game, Puzzle) else game


def _fitting(room: Room, places: Sequence[Sequence[str]]) -> Iterator[str]:
    """The codes that fit. `places` has each place's digits, in the order to try them."""
    codes: Iterator[str] = map("".join, product(*places))
    if not room.variant.repeats:
        codes = (code for code in codes if len(set(code)) == len(code))
    for attempt in room.attempts:
        if attempt.seat == room.your_seat:
            codes = filter(_fits(attempt), codes)
    return codes


def _fits(attempt: Attempt) -> Callable[[str], bool]:
    """A test of whether a secret would give this attempt its score."""
    guess, fijas, picas = attempt.guess, attempt.fijas, attempt.picas
    counts = Counter(guess).items()

    def fits(secret: str) -> bool:
        if sum(map(eq, secret, guess)) != fijas:
            return False
        shared = sum(min(count, secret.count(digit)) for digit, count in counts)
        return shared == fijas + picas

    return fits
