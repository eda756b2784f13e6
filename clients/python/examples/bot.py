"""Plays the computer, always guessing a code that fits its scores so far."""

import os

from picafija import Client, Level, RefusedError, candidates

with Client(os.environ.get("PICAFIJA_SERVER", "http://127.0.0.1:50051")) as client:
    code = client.create_room(computer=Level.LEVEL_EASY).code
    client.submit_secret(code, "4071")
    for room in client.turns(code):
        try:
            client.guess(code, candidates(room)[0], room.turn.number)
        except RefusedError as error:
            # These mean that the turn or the match ended first. `turns` brings any next turn.
            if error.reason not in ("MATCH_OVER", "NOT_YOUR_TURN", "WRONG_TURN_NUMBER"):
                raise
    room = client.get_room(code)
    print("I won" if room.outcome.winner == room.your_seat else "I lost")
