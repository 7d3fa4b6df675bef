"""The program that does a worker's transfers. It reads a job's id from a line, and answers with a line of JSON."""

import os
import resource
import sys
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

import django
import msgspec

_NICENESS = 5


def main() -> None:
    django.setup()
    # These import models, so Django is set up first.
    from projects.jobs import transfers
    from projects.worker import whole_projects
    from projects.worker.exports import export_level
    from projects.worker.folders import pull_folder, push_folder
    from projects.worker.imports import import_levels

    work: dict[str, Callable[[Any], object]] = {
        transfers.IMPORT: import_levels,
        transfers.EXPORT: export_level,
        transfers.PULL: pull_folder,
        transfers.PUSH: push_folder,
        transfers.ARCHIVE: whole_projects.write_archive,
        transfers.UNARCHIVE: whole_projects.open_archive,
        transfers.FORK: whole_projects.fork,
        transfers.VERIFY: whole_projects.verify,
    }
    serve(work)


def hold_back(memory_bytes: int) -> None:
    """Cap this process's memory, and let editing and previews go first."""
    os.nice(_NICENESS)
    for which, most in ((resource.RLIMIT_CORE, 0), (resource.RLIMIT_DATA, memory_bytes)):
        with suppress(ValueError, OverflowError):  # The worker itself has less.
            resource.setrlimit(which, (most, most))


def serve(work: Mapping[str, Callable[[Any], object]]) -> None:
    """Do each job with the function for its kind. Django must be set up."""
    from django.db import connection

    from projects.jobs.models import Job
    from projects.jobs.outcomes import outcome_of

    lines: SimpleQueue[str] = SimpleQueue()
    threading.Thread(target=_listen, args=[lines], daemon=True).start()
    while True:
        job_id = lines.get().strip()
        job = Job.objects.filter(id=job_id).first()
        outcome = None if job is None else outcome_of(job, work[job.kind])
        connection.close()
        sys.stdout.buffer.write(msgspec.json.encode(outcome) + b"\n")
        sys.stdout.flush()


def _listen(lines: SimpleQueue[str]) -> None:
    """The pipe closes however the worker ends, even by SIGKILL, so this process is never left behind."""
    for line in sys.stdin:
        lines.put(line)
    os._exit(0)


if __name__ == "__main__":
    main()
