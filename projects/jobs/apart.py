"""Running a transfer in a process of its own.

On a thread, it would keep the GIL from previews and from its own signs of life, and running out of memory would end
the worker.
"""

import logging
import subprocess
import sys
import threading
import time
from contextlib import suppress

import msgspec

from projects.jobs.models import Job
from projects.jobs.outcomes import Outcome
from projects.store.cache import IDLE_SECONDS

logger = logging.getLogger(__name__)

_idle: list[tuple["subprocess.Popen[bytes]", float]] = []
"""Each with the time of its last job. Starting one takes longer than most imports do."""
_lock = threading.Lock()


def outcome_apart(job: Job) -> Outcome | None:
    """None if the process died, or could not tell."""
    with _lock:
        process = _idle.pop()[0] if _idle else _start()
    assert process.stdin is not None
    assert process.stdout is not None
    with suppress(BrokenPipeError):
        process.stdin.write(f"{job.id}\n".encode())
        process.stdin.flush()
    line = process.stdout.readline()
    if not line.endswith(b"\n"):
        logger.warning("The process of the %s job %s ended with status %s", job.kind, job.id, _end(process))
        return None
    with _lock:
        _idle.append((process, time.monotonic()))
    outcome: Outcome | None = msgspec.json.decode(line, type=Outcome | None)
    return outcome


def end_idle() -> None:
    """Give back the memory that a large transfer took."""
    with _lock:
        while _idle and time.monotonic() - _idle[0][1] > IDLE_SECONDS:
            _end(_idle.pop(0)[0])


def _start() -> "subprocess.Popen[bytes]":
    # In a session of its own, Ctrl+C reaches only the worker.
    command = [sys.executable, "-P", "-m", "projects.jobs.transfer_process"]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True)


def _end(process: "subprocess.Popen[bytes]") -> int:
    process.communicate()
    return process.returncode
