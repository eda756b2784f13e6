"""Starting each server on one core, and loading it from the other."""

import re
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SERVER_CORE, LOAD_CORE = "0", "1"
# Our server on SQLite, by how its players reach it.
TRANSPORTS = ["WebSocket", "Play", "unary"]
NAMES = [*TRANSPORTS, "floor", "Socket.IO", "Colyseus", "PostgreSQL, 1 node", "PostgreSQL, 2 nodes"]

Figures = dict[str, float]
PLATFORM_KEY = "the-platform-key-of-the-benchmark"


@dataclass
class Running:
    urls: list[str]
    pids: list[int]
    generator: list[str]
    start_seconds: float
    # The file in which PostgreSQL names its first process, if the server is on PostgreSQL.
    database_pid_file: Path | None

    def resident_mib(self, field: str = "VmRSS") -> float:
        """The first process's memory now, or with VmHWM the most that it has had."""
        status = Path(f"/proc/{self.pids[0]}/status").read_text()
        return int(re.findall(rf"{field}:\s*(\d+)", status)[0]) / 1024

    def with_database(self) -> "Running":
        """The same server, with PostgreSQL's lasting processes counted as its own."""
        if not self.database_pid_file:
            return self
        first = int(self.database_pid_file.read_text().split()[0])
        found = subprocess.check_output(["pgrep", "--list-full", f"--parent={first}"], text=True)
        lasting = [line for line in found.splitlines() if "autovacuum worker" not in line]
        return replace(self, pids=[*self.pids, first, *(int(line.split()[0]) for line in lasting)])

    def load(self, matches: int, rate: int, seconds: int, *more: str) -> Figures:
        pids = ",".join(map(str, self.pids))
        flags = [f"--matches={matches}", f"--rate={rate}", f"--seconds={seconds}", f"--pid={pids}"]
        return figures_from([*self.generator, "--server", ",".join(self.urls), *flags, *more])


def on(cores: str) -> list[str]:
    """The start of a command that runs on those cores only."""
    return ["taskset", "--cpu-list", cores]


def figures_from(generator: list[str]) -> Figures:
    """Runs a load generator on its own core, and reads the figures that it prints."""
    lines = subprocess.check_output([*on(LOAD_CORE), *generator], text=True).splitlines()
    return {name: float(value) for name, value in (line.split(": ") for line in lines)}


@contextmanager
def process(command: list[str], cores: str) -> Iterator[tuple[str, int]]:
    """A server's URL and process id, once it listens."""
    with subprocess.Popen(
        [*on(cores), *command], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            assert server.stdout
            urls = [word for word in server.stdout.readline().split() if word.startswith("http")]
            if not urls:
                raise SystemExit(f"{command[0]} did not start")
            yield urls[0], server.pid
        finally:
            server.terminate()


@contextmanager
def scratch() -> Iterator[Path]:
    """On a real disk, which /tmp may not be, and open to PostgreSQL's own user."""
    folder = Path(tempfile.mkdtemp(dir="/var/tmp"))
    folder.chmod(0o711)
    try:
        yield folder
    finally:
        shutil.rmtree(folder)


@contextmanager
def postgres(folder: Path) -> Iterator[str]:
    """It shares the server's core."""
    script = str(ROOT / "tests/postgres")
    url = subprocess.check_output([*on(SERVER_CORE), script, "start", folder], text=True).strip()
    try:
        yield url
    finally:
        subprocess.check_call([script, "stop", folder])


@contextmanager
def start(
    name: str, binaries: Path, database: Path | str | None = None, cores: str = SERVER_CORE
) -> Iterator[Running]:
    ours = str(binaries / "picafija")
    serve = [ours, "--listen=127.0.0.1:0", "--rate-limit=0"]
    serve += [f"--platform-key={PLATFORM_KEY}", "--database"]
    database_pid_file = None
    with ExitStack() as stack:
        folder = stack.enter_context(scratch())
        if name in TRANSPORTS:
            commands = [[*serve, str(database or folder / "bench.db")]]
            generator = [ours, "load", f"--transport={name.lower()}"]
        elif name == "floor":
            commands = [[str(binaries / "floor")]]
            generator = [ours, "load", "--transport=unary"]
        elif name.startswith("PostgreSQL"):
            url = stack.enter_context(postgres(folder / "postgres"))
            commands = [[*serve, url]] * int(name.split()[1])
            generator = [ours, "load", "--transport=websocket"]
            database_pid_file = folder / "postgres/data/postmaster.pid"
        else:
            rival = name.lower().replace(".", "")
            commands = [["node", str(ROOT / f"benches/rivals/{rival}.js")]]
            generator = ["node", str(ROOT / "benches/rivals/load.js"), rival]
        began = time.perf_counter()
        servers = [stack.enter_context(process(command, cores)) for command in commands]
        urls, pids = [url for url, _ in servers], [pid for _, pid in servers]
        yield Running(urls, pids, generator, time.perf_counter() - began, database_pid_file)
