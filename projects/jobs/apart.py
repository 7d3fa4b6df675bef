"""Running a transfer in a process of its own.

On a thread, it would keep the GIL from previews and from its own signs of life, and running out of memory would end
the worker.
"""

import logging
import os
import selectors
import subprocess
import sys
import threading
import time
from collections import defaultdict
from contextlib import suppress

import msgspec
from django.conf import settings

from projects.jobs.models import Job
from projects.jobs.outcomes import Outcome
from projects.jobs.transfers import RECORDING
from projects.store.cache import IDLE_SECONDS

logger = logging.getLogger(__name__)

_idle: dict[str, list[tuple["subprocess.Popen[bytes]", float]]] = defaultdict(list)
"""By program, each with the time of its last job. Starting one takes longer than most imports do."""
_lock = threading.Lock()


def outcome_apart(job: Job) -> Outcome | None:
    """None if the process died, or could not tell."""
    program = "recording_process" if job.kind == RECORDING else "transfer_process"
    with _lock:
        process = _idle[program].pop()[0] if _idle[program] else _start(program)
    assert process.stdin is not None
    assert process.stdout is not None
    with suppress(BrokenPipeError):
        process.stdin.write(f"{job.id}\n".encode())
        process.stdin.flush()
    if job.kind == RECORDING and not _answers_within(process.stdout.fileno(), settings.LIMITS.recording_seconds):
        process.kill()
        _end(process)
        message = f"Recording this takes longer than the limit of {settings.LIMITS.recording_seconds:,} seconds"
        return Outcome(Job.State.FAILED, {"code": "too_large", "message": message})
    line = process.stdout.readline()
    if not line.endswith(b"\n"):
        logger.warning("The process of the %s job %s ended with status %s", job.kind, job.id, _end(process))
        return None
    with _lock:
        _idle[program].append((process, time.monotonic()))
    outcome: Outcome | None = msgspec.json.decode(line, type=Outcome | None)
    return outcome


def end_idle() -> None:
    """Give back the memory that a large transfer took."""
    with _lock:
        for waiting in _idle.values():
            while waiting and time.monotonic() - waiting[0][1] > IDLE_SECONDS:
                _end(waiting.pop(0)[0])


def _start(program: str) -> "subprocess.Popen[bytes]":
    command = [sys.executable, "-P", "-m", f"projects.jobs.{program}"]
    # Nothing here multiplies large matrices, and a thread for each core would count against a cap on memory.
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    # In a session of its own, Ctrl+C reaches only the worker.
    return subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment, start_new_session=True
    )


def _answers_within(pipe: int, seconds: float) -> bool:
    with selectors.DefaultSelector() as selector:
        selector.register(pipe, selectors.EVENT_READ)
        return bool(selector.select(min(seconds, 10**6)))


def _end(process: "subprocess.Popen[bytes]") -> int:
    process.communicate()
    return process.returncode
