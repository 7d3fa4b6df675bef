"""Finding the programs that the tests run. As a script, it prints those that are missing."""

import os
import shutil
from pathlib import Path

_POSTGRES_FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
)
_HEADLESS_SHELLS = ("chromium-headless-shell", "chrome-headless-shell")
"""The same engine without a window's tabs and toolbar, which take about a third of the browser tests' time."""
_BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)


def postgres_folder():
    folders = [folder for pattern in _POSTGRES_FOLDERS for folder in sorted(Path("/").glob(pattern), reverse=True)]
    if on_path := shutil.which("initdb"):
        folders.append(Path(on_path).resolve().parent)
    return next((folder for folder in folders if (folder / "initdb").exists() and (folder / "postgres").exists()), None)


def redis_server():
    return shutil.which("redis-server") or shutil.which("valkey-server")


def chromium():
    names = [os.environ.get("DIORAMA_CHROMIUM", ""), *_HEADLESS_SHELLS, *_BROWSERS]
    return next(filter(None, map(shutil.which, names)), None)


def tiled(program="tiled"):
    """The map editor, or with "tmxrasterizer" the program that draws its maps."""
    return shutil.which(program) or shutil.which(f"/Applications/Tiled.app/Contents/MacOS/{program}")


def nginx():
    return shutil.which("nginx") or shutil.which("/usr/sbin/nginx")


def docker_compose():
    """It needs no Docker engine to check a file."""
    return shutil.which("docker-compose")


if __name__ == "__main__":
    found = {"postgresql": postgres_folder(), "redis": redis_server(), "chromium": chromium(), "tiled": tiled()}
    found |= {"nginx": nginx(), "docker-compose": docker_compose()}
    print(" ".join(name for name, program in found.items() if not program))
