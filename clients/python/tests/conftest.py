import asyncio
import inspect
import os
import re
import subprocess
from contextlib import ExitStack

import pytest

import picafija


class Server:
    """The real binary, on a port and a database that it keeps across restarts."""

    def __init__(self, folder):
        self.database = folder / "picafija.db"
        self.port = 0
        self.process = None

    def start(self, *flags):
        command = [os.environ["PICAFIJA_BINARY"], "--computer-delay-ms", "0", *flags]
        command += ["--listen", f"127.0.0.1:{self.port}", "--database", self.database]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        address = re.search(r"https?://[\d.]+:(\d+)", self.process.stdout.readline())
        self.url, self.port = address[0], int(address[1])
        return self.url

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()
            self.process.stdout.close()


class Awaited:
    """Runs an asyncio client one step at a time, so that each test serves both kinds."""

    def __init__(self, runner, kind, *args, **options):
        async def make():
            return kind(*args, **options)

        vars(self).update(runner=runner, client=runner.run(make()))

    def __setattr__(self, name, value):
        setattr(self.client, name, value)

    def __getattr__(self, name):
        member = getattr(self.client, name)
        if inspect.isasyncgenfunction(member):
            return lambda *args, **options: self.iterate(member(*args, **options))
        if inspect.iscoroutinefunction(member):
            return lambda *args, **options: self.runner.run(member(*args, **options))
        return member

    def iterate(self, stream):
        async def step():
            return await anext(stream, None)

        return iter(lambda: self.runner.run(step()), None)


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
    yield server
    server.kill()


@pytest.fixture(params=["sync", "asyncio"])
def connect(request):
    with asyncio.Runner() as runner, ExitStack() as clients:

        def connect(*args, kind="Client", **options):
            if request.param == "sync":
                client = getattr(picafija, kind)(*args, **options)
            else:
                client = Awaited(runner, getattr(picafija, f"Async{kind}"), *args, **options)
            clients.callback(client.close)
            return client

        yield connect
