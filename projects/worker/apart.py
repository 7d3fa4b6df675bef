"""Running a transfer or a benchmark in a process of its own.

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
from django.db import Error, connection

from projects.jobs.models import Job
from projects.jobs.outcomes import Outcome
from projects.jobs.transfers import RECORDING
from projects.store.cache import IDLE_SECONDS

logger = logging.getLogger(__name__)

_WATCH_SECONDS = 0.25

_idle: dict[str, list[tuple["subprocess.Popen[bytes]", float]]] = defaultdict(list)
"""By program, each with the time of its last job. Starting one takes longer than most imports do."""
_lock = threading.Lock()


def outcome_apart(job: Job) -> Outcome | None:
    """None if the process died, or could not tell."""
    program = "recording_process" if job.kind == RECORDING else "transfer_process"
    with _lock:
        process = _idle[program].pop()[0] if _idle[program] else _start(program)
    _hand_over(process, job)
    if job.kind == RECORDING and not _answers_within(process, settings.LIMITS.recording_seconds):
        process.kill()
        _end(process)
        return _too_long("Recording this", settings.LIMITS.recording_seconds)
    outcome = _answer(process, job)
    if process.returncode is None:
        with _lock:
            _idle[program].append((process, time.monotonic()))
    return outcome


def benchmark_apart(job: Job, stopping: threading.Event) -> Outcome | None:
    """Each gets a new process, so that all start alike. None also if it is cancelled, or the worker is `stopping`."""
    seconds, start = settings.LIMITS.benchmark_seconds, time.monotonic()
    this_run = Job.objects.filter(id=job.id, state=Job.State.RUNNING, attempts=job.attempts)
    process = _start("benchmark_process")
    try:
        _hand_over(process, job)
        while not _answers_within(process, _WATCH_SECONDS):
            if time.monotonic() - start > seconds:
                return _too_long("This benchmark", seconds)
            try:
                if stopping.is_set() or not this_run.exists():
                    return None
            except Error:
                connection.close()
        return _answer(process, job)
    finally:
        if process.returncode is None:
            process.kill()
            _end(process)


def end_idle() -> None:
    """Give back the memory that a large transfer took."""
    with _lock:
        for waiting in _idle.values():
            while waiting and time.monotonic() - waiting[0][1] > IDLE_SECONDS:
                _end(waiting.pop(0)[0])


def _start(program: str) -> "subprocess.Popen[bytes]":
    command = [sys.executable, "-P", "-m", f"projects.worker.{program}"]
    # Nothing here multiplies large matrices, and a thread for each core would count against a cap on memory.
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    # In a session of its own, Ctrl+C reaches only the worker.
    return subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment, start_new_session=True
    )


def _hand_over(process: "subprocess.Popen[bytes]", job: Job) -> None:
    assert process.stdin is not None
    with suppress(BrokenPipeError):
        process.stdin.write(f"{job.id}\n".encode())
        process.stdin.flush()


def _answer(process: "subprocess.Popen[bytes]", job: Job) -> Outcome | None:
    assert process.stdout is not None
    line = process.stdout.readline()
    if not line.endswith(b"\n"):
        logger.warning("The process of the %s job %s ended with status %s", job.kind, job.id, _end(process))
        return None
    outcome: Outcome | None = msgspec.json.decode(line, type=Outcome | None)
    return outcome


def _too_long(what: str, seconds: int) -> Outcome:
    message = f"{what} takes longer than the limit of {seconds:,} seconds"
    return Outcome(Job.State.FAILED, {"code": "too_large", "message": message})


def _answers_within(process: "subprocess.Popen[bytes]", seconds: float) -> bool:
    assert process.stdout is not None
    with selectors.DefaultSelector() as selector:
        selector.register(process.stdout, selectors.EVENT_READ)
        return bool(selector.select(min(seconds, 10**6)))


def _end(process: "subprocess.Popen[bytes]") -> int:
    process.communicate()
    return process.returncode
