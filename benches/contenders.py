"""Starting each server on one core, and loading it from the other."""

import re
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SERVER_CORE = ["taskset", "--cpu-list", "0"]
LOAD_CORE = ["taskset", "--cpu-list", "1"]
NAMES = ["ours", "floor", "Socket.IO", "Colyseus", "PostgreSQL, 1 node", "PostgreSQL, 2 nodes"]

Figures = dict[str, float]
PLATFORM_KEY = "the-platform-key-of-the-benchmark"


@dataclass
class Running:
    urls: list[str]
    pids: list[int]
    generator: list[str]
    start_seconds: float

    def resident_kib(self) -> int:
        status = Path(f"/proc/{self.pids[0]}/status").read_text()
        return int(re.findall(r"VmRSS:\s*(\d+)", status)[0])

    def load(self, matches: int, rate: int, seconds: int, *more: str) -> Figures:
        pids = ",".join(map(str, self.pids))
        flags = [f"--matches={matches}", f"--rate={rate}", f"--seconds={seconds}", f"--pid={pids}"]
        return figures_from([*self.generator, "--server", ",".join(self.urls), *flags, *more])


def figures_from(generator: list[str]) -> Figures:
    """Runs a load generator on its own core, and reads the figures that it prints."""
    lines = subprocess.check_output([*LOAD_CORE, *generator], text=True).splitlines()
    return {name: float(value) for name, value in (line.split(": ") for line in lines)}


@contextmanager
def process(command: list[str]) -> Iterator[tuple[str, int]]:
    """A server's URL and process id, once it listens."""
    with subprocess.Popen(
        [*SERVER_CORE, *command], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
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
    url = subprocess.check_output([*SERVER_CORE, script, "start", folder], text=True).strip()
    try:
        yield url
    finally:
        subprocess.check_call([script, "stop", folder])


@contextmanager
def start(name: str, binaries: Path, database: Path | str | None = None) -> Iterator[Running]:
    ours = str(binaries / "picafija")
    serve = [ours, "--listen=127.0.0.1:0", "--rate-limit=0"]
    serve += [f"--platform-key={PLATFORM_KEY}", "--database"]
    generator = [ours, "load"]
    with ExitStack() as stack:
        folder = stack.enter_context(scratch())
        if name == "ours":
            commands = [[*serve, str(database or folder / "bench.db")]]
        elif name == "floor":
            commands = [[str(binaries / "floor")]]
        elif name.startswith("PostgreSQL"):
            url = stack.enter_context(postgres(folder / "postgres"))
            commands = [[*serve, url]] * int(name.split()[1])
        else:
            rival = name.lower().replace(".", "")
            commands = [["node", str(ROOT / f"benches/rivals/{rival}.js")]]
            generator = ["node", str(ROOT / "benches/rivals/load.js"), rival]
        began = time.perf_counter()
        servers = [stack.enter_context(process(command)) for command in commands]
        urls, pids = [url for url, _ in servers], [pid for _, pid in servers]
        yield Running(urls, pids, generator, time.perf_counter() - began)
