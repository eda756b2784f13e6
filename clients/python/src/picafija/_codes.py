"""Secrets and guesses: four different digits."""

from itertools import permutations

from .v1.room_pb2 import Attempt, Room


def candidates(room: Room) -> list[str]:
    """The secrets that fit your scores so far, in order. Before your first guess, every code."""
    codes = ["".join(digits) for digits in permutations("0123456789", 4)]
    for attempt in room.attempts:
        if attempt.seat == room.your_seat:
            codes = [code for code in codes if _fits(code, attempt)]
    return codes


def _fits(secret: str, attempt: Attempt) -> bool:
    fijas = sum(a == b for a, b in zip(secret, attempt.guess, strict=True))
    picas = len(set(secret) & set(attempt.guess)) - fijas
    return (fijas, picas) == (attempt.fijas, attempt.picas)
