"""A database with many ranked players, and a server with many idle streams."""

import random
import re
import sqlite3
import subprocess
import time
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path

from contenders import Figures, Running, start
from grpc_web import connect, median_ms, number_field, send, text_field

# A rating is stored in billionths of a point.
POINT = 1_000_000_000
DAY_MS = 24 * 60 * 60 * 1000
BASE_32 = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
COLUMNS = "player, name, rating, deviation, volatility, rated_at, board_score, board_until"


def ranked_profiles(count: int) -> list[tuple[bytes, int]]:
    """Each one's key and rating, lowest rating first. They are spread normally, around 1500."""
    dice = random.Random(1)
    ratings = sorted(max(0, int(dice.gauss(1500, 200) * POINT)) for _ in range(count))
    return [(dice.randbytes(32), rating) for rating in ratings]


def fill(database: Path | str, profiles: list[tuple[bytes, int]], binaries: Path) -> None:
    """Puts the profiles on the leaderboard of a new SQLite file, or of PostgreSQL at a URL."""
    with start("Play", binaries, database):
        pass
    now = int(time.time() * 1000)
    rows = (
        (key, "A player", rating, 60 * POINT, 9 * POINT // 100, now, rating, now + DAY_MS)
        for key, rating in sorted(profiles)
    )
    counts = Counter(rating // POINT for _, rating in profiles).items()
    if isinstance(database, Path):
        with closing(sqlite3.connect(database)) as sql, sql:
            sql.executemany(f"INSERT INTO profiles ({COLUMNS}) VALUES (?,?,?,?,?,?,?,?)", rows)
            sql.executemany("INSERT INTO board_counts (points, players) VALUES (?, ?)", counts)
        return
    lines = [f"COPY picafija.profiles ({COLUMNS}) FROM STDIN CSV;"]
    lines += [",".join([f"\\x{key.hex()}", *map(str, rest)]) for key, *rest in rows]
    lines += ["\\.", "COPY picafija.board_counts (points, players) FROM STDIN CSV;"]
    lines += [f"{points},{players}" for points, players in counts]
    lines += ["\\.", "ANALYZE;"]
    psql = ["psql", "--quiet", "--no-psqlrc", "--set=ON_ERROR_STOP=1", database]
    subprocess.run(psql, input="\n".join(lines), text=True, check=True)


def profile_id(key: bytes) -> str:
    number = int.from_bytes(key[:10])
    return "".join(BASE_32[number >> shift & 31] for shift in range(75, -1, -5))


def leaderboard_times(url: str, profiles: list[tuple[bytes, int]]) -> Figures:
    """Pages have 100 profiles. The middle is where most players share a point."""

    def page_ms(token: str) -> float:
        request = number_field(2, 100) + text_field(3, token)
        return median_ms(url, "PlayerService/GetLeaderboard", request, b"below-")

    def rank_ms(key: bytes) -> float:
        request = text_field(1, profile_id(key))
        return median_ms(url, "PlayerService/GetProfile", request, b"A player")

    key, rating = profiles[len(profiles) // 2]
    return {
        "first page ms": page_ms(""),
        "middle page ms": page_ms(f"below-{rating}-{profile_id(key)}"),
        "middle rank ms": rank_ms(key),
        "last rank ms": rank_ms(profiles[0][0]),
    }


def seat(url: str, players: int) -> dict[str, str]:
    """Seats players in pairs, and gives each one's room by their token."""
    rooms = {}
    with closing(connect(url)) as connection:
        for number in range(players // 2):
            host, guest = (f"{role}-{number:032}" for role in ("host", "guest"))
            created = send(connection, "GameService/CreateRoom", b"", host).read()
            # The room's first field is its code.
            code = re.findall(rb"\n\x08([0-9A-Z]{8})", created)[0].decode()
            send(connection, "GameService/JoinRoom", text_field(1, code), guest).read()
            rooms[host] = rooms[guest] = code
    return rooms


def bytes_per_stream(server: Running, method: str, rooms: dict[str, str]) -> float:
    """What a stream for each player adds to a new server's memory, with its connection."""
    empty = server.resident_mib()
    with ExitStack() as streams:
        for token, code in rooms.items():
            connection = streams.enter_context(closing(connect(server.urls[0])))
            request = text_field(1, code) if method.endswith("Events") else b""
            if code.encode() not in send(connection, method, request, token).read1():
                raise SystemExit(f"{method} did not begin with the player's room")
        return 2**20 * (server.resident_mib() - empty) / len(rooms)
