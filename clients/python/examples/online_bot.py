"""Sits online, and plays everyone who challenges it, in any variant."""

import os
import sys

from picafija import Bot, Client, RefusedError, Room, random_candidate


def choose(room: Room) -> str:
    """Any code of the room's variant that fits the bot's scores. For a secret, every code does."""
    return random_candidate(room)


client = Client(os.environ.get("PICAFIJA_SERVER", ""), os.environ.get("PICAFIJA_TOKEN"))
try:
    bot = Bot.sign_in(client, os.environ.get("PICAFIJA_NAME") or "Python bot")
    bot = bot.joining(os.environ.get("PICAFIJA_TOURNAMENT", ""))
    print("Challenge me:", bot.profile_id, flush=True)
    bot.every_variant().play(choose_secret=choose, choose_guess=choose)
except RefusedError as refusal:
    sys.exit(str(refusal))
