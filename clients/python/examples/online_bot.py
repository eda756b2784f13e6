"""Sits online, and plays everyone who challenges it."""

import os
import random

from picafija import Bot, Client, Room, candidates


def choose_secret(room: Room) -> str:
    return "".join(random.sample("0123456789", 4))


def choose_guess(room: Room) -> str:
    return random.choice(candidates(room))


client = Client(os.environ.get("PICAFIJA_SERVER", ""), os.environ.get("PICAFIJA_TOKEN"))
bot = Bot.sign_in(client, "Python bot")
print("Challenge me:", bot.profile_id, flush=True)
bot.play(choose_secret, choose_guess)
