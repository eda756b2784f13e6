"""Runs the benchmark's parts, interleaved, and prints each as a table of medians and ranges."""

import argparse
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path

import archive
import players
from contenders import (
    LOAD_CORE,
    NAMES,
    PLATFORM_KEY,
    ROOT,
    SERVER_CORE,
    Figures,
    figures_from,
    postgres,
    scratch,
    start,
)

CPU, MEMORY, RATE = "CPU us per guess", "KiB per idle match", "guesses per second"
P50, P99 = "p50 ms from sending", "p99 ms from sending"
BUSY = ["server busy %", "generator busy %"]
# Long enough for the server to drop the rooms that nobody is in, and to give their memory back.
SECONDS_TO_FORGET = 60


class Benchmark:
    def __init__(self, rounds: int, seconds: int, names: list[str], smoke: bool) -> None:
        self.rounds, self.seconds, self.names = rounds, seconds, names
        self.binaries = ROOT / "target" / ("debug" if smoke else "release")
        self.shrink = 100 if smoke else 1
        self.matches, self.rate = 200 // self.shrink, 3000 // self.shrink

    def steady(self) -> None:
        self.at_a_rate(self.rate)

    def quiet(self) -> None:
        self.at_a_rate(self.rate // 10)

    def at_a_rate(self, rate: int) -> None:
        def measure(name: str) -> Figures:
            with start(name, self.binaries) as server:
                # Node compiles its hot code in this first run.
                server.load(self.matches, self.rate, min(self.seconds, 2))
                return server.with_database().load(self.matches, rate, self.seconds)

        title = f"{self.matches} matches at {rate} guesses a second"
        self.table(title, self.names, measure, [CPU, P50, P99, RATE])

    def memory(self) -> None:
        def measure(name: str) -> Figures:
            with start(name, self.binaries) as server:
                return server.load(10 * self.matches, 10, 1)

        self.table(f"{10 * self.matches} idle connected matches", self.names, measure, [MEMORY])

    def leaving(self) -> None:
        matches = 100 * self.matches

        def measure(name: str) -> Figures:
            with start(name, self.binaries) as server:
                before = server.resident_mib()
                server.load(matches, self.rate, 1, f"--connections={self.matches}")
                time.sleep(SECONDS_TO_FORGET / self.shrink)
                most, after = server.resident_mib("VmHWM"), server.resident_mib()
                return {"MiB before": before, "most MiB": most, "MiB after": after}

        title = f"Ours, as {matches} matches come and go"
        self.table(title, ["Play"], measure, ["MiB before", "most MiB", "MiB after"])

    def ceiling(self) -> None:
        def measure(name: str) -> Figures:
            with start(name, self.binaries) as server:
                server.load(self.matches, self.rate, 1)
                return server.with_database().load(self.matches, 1_000_000, 1)

        self.table(
            f"{self.matches} matches as fast as they will go", self.names, measure, [RATE, *BUSY]
        )

    def cores(self) -> None:
        cases = {"one core": SERVER_CORE, "the generator's too": f"{SERVER_CORE},{LOAD_CORE}"}

        def measure(case: str) -> Figures:
            with start("WebSocket", self.binaries, cores=cases[case]) as server:
                return server.load(self.matches, 1_000_000, 1)

        self.table("Ours, as fast as it will go", list(cases), measure, [RATE, CPU, *BUSY])

    def live(self) -> None:
        shared = f"--connections={self.matches // 2}"
        crowd = 1000 // self.shrink
        cases = {
            f"{times * self.matches} matches": (times * self.matches, self.rate, shared)
            for times in (1, 10, 250)
        }
        cases[f"1 match, {crowd} spectators"] = (1, 10, f"--spectators={crowd}")

        def measure(case: str) -> Figures:
            matches, rate, flag = cases[case]
            with start("Play", self.binaries) as server:
                return server.load(matches, rate, self.seconds, flag)

        self.table("Ours, with more going on", list(cases), measure, [CPU, P50, P99, RATE, MEMORY])

    def stored(self) -> None:
        with scratch() as folder:
            databases = {
                f"{count} stored": folder / f"{count}.db"
                for count in (1000, 1_000_000 // self.shrink)
            }
            for database in databases.values():
                archive.fill(database, int(database.stem), self.binaries)

            def measure(case: str) -> Figures:
                with start("Play", self.binaries, databases[case]) as server:
                    figures = {
                        "start ms": server.start_seconds * 1000,
                        "idle MiB": server.resident_mib(),
                    }
                    figures["list ms"] = archive.list_ms(server.urls[0])
                    return figures | server.load(self.matches, self.rate, self.seconds)

            self.table(
                "Ours, with more on disk",
                list(databases),
                measure,
                ["start ms", "idle MiB", CPU, "list ms"],
            )

    def ranks(self) -> None:
        profiles = players.ranked_profiles(1_000_000 // self.shrink)
        with scratch() as folder, postgres(folder / "postgres") as url:
            databases: dict[str, Path | str] = {"SQLite": folder / "ranks.db", "PostgreSQL": url}
            for database in databases.values():
                players.fill(database, profiles, self.binaries)

            def measure(case: str) -> Figures:
                with start("Play", self.binaries, databases[case]) as server:
                    return players.leaderboard_times(server.urls[0], profiles)

            self.table(
                f"Ours, with {len(profiles)} ranked profiles",
                list(databases),
                measure,
                ["first page ms", "middle page ms", "middle rank ms", "last rank ms"],
            )

    def inboxes(self) -> None:
        with scratch() as folder:
            with start("Play", self.binaries, folder / "seated.db") as server:
                rooms = players.seat(server.urls[0], 10_000 // self.shrink)

            def measure(method: str) -> Figures:
                with start("Play", self.binaries, folder / "seated.db") as server:
                    return {"bytes per stream": players.bytes_per_stream(server, method, rooms)}

            methods = ["GameService/Events", "PlayerService/Inbox"]
            self.table(
                f"Ours, with {len(rooms)} idle streams", methods, measure, ["bytes per stream"]
            )

    def arena(self) -> None:
        bots, seconds = 1000 // self.shrink, 6 * self.seconds
        thoughts = {f"{ms} ms a guess": ms // self.shrink for ms in (500, 100)}

        def measure(case: str) -> Figures:
            with start("Play", self.binaries) as server:
                arguments = [server.urls[0], PLATFORM_KEY, bots, seconds, thoughts[case]]
                return figures_from([str(self.binaries / "arena"), *map(str, arguments)])

        columns = ["p50 ms", "p99 ms", "bots with under two matches", "matches per second"]
        columns += ["largest message bytes", "messages per second"]
        self.table(f"Ours, with an arena of {bots} bots", list(thoughts), measure, columns)

    def table(
        self, title: str, cases: list[str], measure: Callable[[str], Figures], columns: list[str]
    ) -> None:
        runs: dict[str, list[Figures]] = {case: [] for case in cases}
        for number in range(1, self.rounds + 1):
            for case in cases:
                print(f"{title}: round {number}, {case}", file=sys.stderr)
                runs[case].append(measure(case))
        print(f"\n### {title}\n\n| | {' | '.join(columns)} |\n|{'---|' * (len(columns) + 1)}")
        for case, figures in runs.items():
            cells = [summary([run[column] for run in figures]) for column in columns]
            print(f"| {case} | {' | '.join(cells)} |", flush=True)


def summary(values: list[float]) -> str:
    median = statistics.median(values)
    form = ",.0f" if median >= 50 else ".1f"
    return f"{median:{form}} ({min(values):{form}}-{max(values):{form}})"


def main() -> None:
    parts = ["steady", "quiet", "memory", "leaving", "ceiling", "cores"]
    parts += ["live", "stored", "ranks", "inboxes", "arena"]
    parser = argparse.ArgumentParser(prog="benches/run", description=__doc__)
    parser.add_argument("--part", action="append", choices=parts, help="by default all")
    parser.add_argument("--only", action="append", choices=NAMES, help="by default all")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=int, default=5, help="of each measurement")
    parser.add_argument(
        "--smoke", action="store_true", help="tiny and unoptimised, to show that it runs"
    )
    flags = parser.parse_args()
    rounds, seconds = (1, 1) if flags.smoke else (flags.rounds, flags.seconds)
    benchmark = Benchmark(rounds, seconds, flags.only or NAMES, flags.smoke)
    for part in flags.part or parts:
        getattr(benchmark, part)()


if __name__ == "__main__":
    main()
