"""Plays the computer, always guessing a code that fits its scores so far."""

import os
from itertools import permutations

from picafija import Attempt, Client, Level, RefusedError

CODES = ["".join(digits) for digits in permutations("0123456789", 4)]


def fits(secret: str, attempt: Attempt) -> bool:
    fijas = sum(a == b for a, b in zip(secret, attempt.guess, strict=True))
    picas = len(set(secret) & set(attempt.guess)) - fijas
    return (fijas, picas) == (attempt.fijas, attempt.picas)


with Client(os.environ.get("PICAFIJA_SERVER", "http://127.0.0.1:50051")) as client:
    code = client.create_room(computer=Level.LEVEL_EASY).code
    client.submit_secret(code, "4071")
    for room in client.turns(code):
        own = [attempt for attempt in room.attempts if attempt.seat == room.your_seat]
        guess = next(secret for secret in CODES if all(fits(secret, attempt) for attempt in own))
        try:
            client.guess(code, guess, room.turn.number)
        except RefusedError as error:
            # These mean that the turn is gone, as after a restore. `turns` brings the next one.
            if error.reason not in ("NOT_YOUR_TURN", "WRONG_TURN_NUMBER"):
                raise
    room = client.get_room(code)
    print("I won" if room.outcome.winner == room.your_seat else "I lost")
