import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent
README = (PACKAGE / "README.md").read_text()


def blocks(language):
    return re.findall(f"```{language}\n(.*?)```", README, re.DOTALL)


def run(*command, cwd=None, **env):
    options = {"check": True, "text": True, "stdout": subprocess.PIPE, "timeout": 100}
    return subprocess.run(command, cwd=cwd, env=os.environ | env, **options).stdout


def test_the_readme_holds_the_examples():
    assert blocks("python") == [path.read_text() for path in sorted(PACKAGE.glob("examples/*.py"))]


@pytest.mark.parametrize("install", blocks("sh")[0].splitlines(), ids=["path", "git"])
def test_the_installed_package_runs_the_examples(server, tmp_path, install):
    checkout, venv = tmp_path / "checkout", tmp_path / "venv"
    shutil.copytree(PACKAGE, checkout / "clients/python")
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], [*identity, "commit", "--message", "test"]):
        run("git", *command, cwd=checkout)
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    pins = PACKAGE / "requirements-dev.txt"
    run("sh", "-c", f"{install} --no-compile", cwd=checkout, PIP_PYTHON=venv, PIP_CONSTRAINT=pins)
    shutil.rmtree(checkout)

    assert list(venv.glob("lib/*/site-packages/picafija/py.typed"))
    url = server.start()
    # The online bot never ends. The server's own suite plays against it.
    programs = [code for code in blocks("python") if "Bot.sign_in" not in code]
    bot, refusal = (
        run(venv / "bin/python", "-I", "-c", code, PICAFIJA_SERVER=url) for code in programs
    )
    assert bot in ("I won\n", "I lost\n")
    assert refusal == "CODE_REPEATED_DIGIT secret\n"
