"""A small file system that can really be filled. It needs no root, and goes away with the test."""

import errno
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def small_disk(folder, megabytes):
    """Gives the path under which other processes find it, or None where the system allows no such thing."""
    if shutil.which("unshare") is None:
        yield None
        return
    folder.mkdir()
    script = f'mount -t tmpfs -o size={megabytes}m tmpfs "$0" && echo mounted && read line'
    command = ["unshare", "--mount", "--map-root-user", "sh", "-c", script, folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        yield Path(f"/proc/{holder.pid}/root{folder}") if holder.stdout.readline() else None


@contextmanager
def filled(disk):
    ballast = disk / "ballast"
    try:
        with ballast.open("wb", buffering=0) as file:
            while True:
                file.write(bytes(2**20))
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
    try:
        yield
    finally:
        ballast.unlink()
