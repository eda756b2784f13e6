"""A database with many ended matches, and the time that it takes to list a page of them."""

import hashlib
import http.client
import sqlite3
import statistics
import subprocess
import time
from contextlib import closing
from pathlib import Path

from contenders import start

TOKEN = "a-player-with-one-match-in-every-ten"


def fill(database: Path, matches: int, binaries: Path) -> None:
    """Plays one real match of a dozen guesses, and copies it under scattered codes and players."""
    with start("ours", binaries, database) as server:
        play = [str(binaries / "picafija"), "play", "computer", "easy", "--server", server.urls[0]]
        moves = "1234\n" + "5678\n" * 6 + "resign\n"
        subprocess.run(play, input=moves, text=True, check=True, stdout=subprocess.DEVNULL)
    player = hashlib.sha256(TOKEN.encode()).hexdigest()
    with closing(sqlite3.connect(database)) as sql:
        sql.executescript(f"""
            PRAGMA journal_mode = OFF; PRAGMA cache_size = -500000;
            WITH RECURSIVE copies (n) AS (
                SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < {matches})
            INSERT INTO rooms SELECT n, printf('%08X', n * 2654435761 % 4294967296), setup, phase
                FROM copies, rooms WHERE id = 1;
            INSERT INTO events SELECT id, seq, record FROM rooms CROSS JOIN events
                WHERE id > 1 AND room = 1;
            INSERT INTO seats SELECT iif(id % 10 = 0, x'{player}', randomblob(32)), id FROM rooms
                WHERE id > 1;
            INSERT INTO seats SELECT randomblob(32), id FROM rooms WHERE id > 1;
            INSERT INTO results SELECT id, id, ended_at FROM rooms, results
                WHERE id > 1 AND position = 1;
        """)


def list_ms(url: str) -> float:
    """The median time for a page of ListMyRooms, over grpc-web."""
    headers = {"content-type": "application/grpc-web", "authorization": f"Bearer {TOKEN}"}
    times = []
    with closing(http.client.HTTPConnection(url.removeprefix("http://"))) as connection:
        for _ in range(51):
            # Lists are made to rest between turns, and that is not what is being timed.
            time.sleep(0.01)
            began = time.perf_counter()
            connection.request("POST", "/picafija.v1.GameService/ListMyRooms", bytes(5), headers)
            page = connection.getresponse().read()
            times.append(time.perf_counter() - began)
            if b"before-" not in page:
                raise SystemExit("the list did not fill a page")
    return statistics.median(times) * 1000
