"""A database with many ended matches, and the time that it takes to list a page of them."""

import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path

from contenders import ROOT, scratch, start
from grpc_web import median_ms

TOKEN = "a-player-with-one-match-in-every-ten"
# What marks a SQLite file as picafija's: "PyFj".
APPLICATION_ID = 0x5079466A


def fill(database: Path, matches: int, binaries: Path) -> None:
    """Plays one real match of a dozen guesses, and copies it under scattered codes and players.

    The copies are written in format 1, which has no checksums. The server then upgrades the file
    and goes through its results once, so that no measurement includes that.
    """
    with scratch() as folder:
        play_one_match(folder / "played.db", binaries)
        write_copies(folder / "played.db", database, matches)
    with start("Play", binaries, database):
        while results_handled(database) < matches:
            time.sleep(0.2)


def results_handled(database: Path) -> int:
    """How many results the ratings and the tournaments have both gone through."""
    query = "SELECT position FROM consumers WHERE name IN ('ratings', 'tournaments')"
    with closing(sqlite3.connect(f"file:{database}?mode=ro", uri=True)) as sql:
        positions = [int(position) for (position,) in sql.execute(query)]
    return min(positions) if len(positions) == 2 else 0


def play_one_match(database: Path, binaries: Path) -> None:
    with start("Play", binaries, database) as server:
        flags = [f"--server={server.urls[0]}", f"--token={TOKEN}"]
        play = [str(binaries / "picafija"), "play", *flags, "computer", "easy"]
        moves = "1234\n" + "5678\n" * 6 + "resign\n"
        subprocess.run(play, input=moves, text=True, check=True, stdout=subprocess.DEVNULL)


def write_copies(played: Path, database: Path, matches: int) -> None:
    with closing(sqlite3.connect(database)) as sql:
        sql.executescript((ROOT / "src/store/sqlite/v1.sql").read_text())
        sql.execute("ATTACH ? AS played", [str(played)])
        sql.executescript(f"""
            PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = 1;
            PRAGMA main.journal_mode = OFF; PRAGMA cache_size = -500000;
            WITH RECURSIVE copies (n) AS (
                SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {matches})
            INSERT INTO main.rooms
                SELECT n, printf('%08X', n * 2654435761 % 4294967296), setup, phase
                FROM copies, played.rooms;
            INSERT INTO main.events SELECT id, seq, record FROM main.rooms CROSS JOIN played.events;
            INSERT INTO main.seats SELECT iif(id % 10 = 0, player, randomblob(32)), id
                FROM main.rooms, played.seats;
            INSERT INTO main.seats SELECT randomblob(32), id FROM main.rooms;
            INSERT INTO main.results SELECT id, id, ended_at FROM main.rooms, played.results;
        """)


def list_ms(url: str) -> float:
    """The median time for a full page of ListMyRooms."""
    return median_ms(url, "GameService/ListMyRooms", b"", b"before-", TOKEN)
