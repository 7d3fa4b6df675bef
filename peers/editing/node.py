"""The peers' servers, which run on Node."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from projects.cli.benchmarks.report import WorkNotDone

_FOLDER = Path(__file__).parent


def install() -> None:
    installed = _FOLDER / "node_modules" / ".package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < (_FOLDER / "package-lock.json").stat().st_mtime:
        command = ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
        subprocess.run(command, cwd=_FOLDER, check=True, stdout=subprocess.DEVNULL)


def version(package: str) -> str:
    return str(msgspec.json.decode((_FOLDER / "package.json").read_bytes())["dependencies"][package])


def node_version() -> str:
    return subprocess.check_output(["node", "--print", "process.versions.node"], text=True).strip()


@contextmanager
def serving(script: str, *arguments: str) -> Iterator[int]:
    """Its port. Leaving closes its input, which ends it."""
    command = ["node", script, *arguments]
    with subprocess.Popen(command, cwd=_FOLDER, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        port = process.stdout.readline().strip() if process.stdout else ""
        if not port.isdecimal():
            raise WorkNotDone(f"{script} did not start")
        yield int(port)
