"""Plays the computer, always guessing a code that fits its scores so far."""

import os
from itertools import permutations

from picafija import Client, Level


def score(secret: str, guess: str) -> tuple[int, int]:
    fijas = sum(a == b for a, b in zip(secret, guess, strict=True))
    return fijas, len(set(secret) & set(guess)) - fijas


with Client(os.environ.get("PICAFIJA_SERVER", "http://127.0.0.1:50051")) as client:
    code = client.create_room(computer=Level.LEVEL_EASY).code
    client.submit_secret(code, "4071")
    possible = ["".join(digits) for digits in permutations("0123456789", 4)]
    for room in client.turns(code):
        tried = client.guess(code, possible[0], room.turn.number)
        possible = [p for p in possible if score(p, tried.guess) == (tried.fijas, tried.picas)]
    room = client.get_room(code)
    print("I won" if room.outcome.winner == room.your_seat else "I lost")
