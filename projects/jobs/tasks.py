"""The Celery task that runs a job and records how it ended."""

import logging
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any
from uuid import UUID

import msgspec
from celery import shared_task
from celery.signals import worker_shutdown
from django.core.files.storage import default_storage
from django.db import Error, connection
from django.db.models import F
from django.utils import timezone

from projects.jobs import benchmarks
from projects.jobs.apart import benchmark_apart, outcome_apart
from projects.jobs.models import Job
from projects.jobs.orders import (
    INDEX,
    PREVIEW,
    RESTORE,
    UPKEEP,
    IndexOrder,
    PreviewOrder,
    RestoreOrder,
    UpkeepOrder,
    order_upkeep,
)
from projects.jobs.outcomes import Outcome, outcome_of, record
from projects.jobs.previews import preview
from projects.jobs.queue import BENCHMARK, RUN_JOB, SILENCE, revive
from projects.jobs.restores import restore
from projects.jobs.transfers import FORK, IMPORT, PUSH, RECORDING, TRANSFERS, UPLOADING, upload_path
from projects.jobs.upkeep import build_index, upkeep

logger = logging.getLogger(__name__)

_KINDS: dict[str, tuple[type, Callable[[UUID, Any], Any]]] = {
    PREVIEW: (PreviewOrder, preview),
    UPKEEP: (UpkeepOrder, upkeep),
    INDEX: (IndexOrder, build_index),
    RESTORE: (RestoreOrder, restore),
}

_transfers = ThreadPoolExecutor(2, thread_name_prefix="transfer")
"""They queue apart from Celery's threads, so that any number of long imports leaves those to the previews."""
_recordings = ThreadPoolExecutor(1, thread_name_prefix="recording")
"""Nor do imports wait for these."""
_benchmarks = ThreadPoolExecutor(1, thread_name_prefix="benchmark")
"""Nothing waits for these, and two at once would measure each other."""
_stopping = threading.Event()


@shared_task(name=RUN_JOB)
def run_job(job_id: str) -> None:
    kind = Job.objects.filter(id=job_id).values_list("kind", flat=True).first()
    if kind == BENCHMARK:
        _benchmarks.submit(_in_pool, _benchmark, job_id)
    elif kind in TRANSFERS:
        (_recordings if kind == RECORDING else _transfers).submit(_in_pool, _transfer, job_id)
    else:
        _run(job_id, lambda job: outcome_of(job, _work))


def _work(job: Job) -> Any:
    order_type, work = _KINDS[job.kind]
    return work(job.subject, msgspec.convert(job.arguments, order_type))


def _transfer(job_id: str) -> None:
    job = _run(job_id, outcome_apart)
    if job is not None and job.kind in UPLOADING and job.finished:
        default_storage.delete(upload_path(job.arguments["upload"]))
    if job is not None and job.kind in (*UPLOADING, FORK) and job.result and (seq := job.result.get("seq")):
        order_upkeep(job.subject if job.kind in (IMPORT, PUSH) else UUID(job.result["id"]), seq, paused=True)


def _benchmark(job_id: str) -> None:
    _run(job_id, lambda job: benchmark_apart(job, _stopping))
    benchmarks.follow(id=job_id)


@worker_shutdown.connect
def _leave_benchmarks(**_: object) -> None:
    """To the next worker. Python would not exit before all were done, which can take an hour."""
    _benchmarks.shutdown(wait=False, cancel_futures=True)
    _stopping.set()


def _in_pool(work: Callable[[str], None], job_id: str) -> None:
    try:
        work(job_id)
    except Exception:  # The pool would keep it to itself. The job falls silent, and is sent again.
        logger.exception("The job %s could not be run", job_id)
    finally:
        connection.close()


def _run(job_id: str, attempt: Callable[[Job], Outcome | None]) -> Job | None:
    """The job as it is afterwards, or None if somebody else has taken it."""
    jobs = Job.objects.filter(id=job_id)
    waiting = jobs.filter(state=Job.State.QUEUED)
    if not waiting.update(state=Job.State.RUNNING, attempts=F("attempts") + 1, touched_at=timezone.now()):
        return None
    if (job := jobs.first()) is None:
        return None
    with _signs_of_life(job):
        outcome = attempt(job)
    if outcome is not None:
        record(job, outcome)
    elif unfinished := jobs.filter(state=Job.State.RUNNING, attempts=job.attempts).first():
        revive(unfinished)
    return jobs.first()


@contextmanager
def _signs_of_life(job: Job) -> Iterator[None]:
    """Tell those who wait that a long job's worker has not died."""
    finished = threading.Event()

    def touch() -> None:
        while not finished.wait(SILENCE.total_seconds() / 4):
            with suppress(Error):
                Job.objects.filter(id=job.id, state=Job.State.RUNNING).update(touched_at=timezone.now())
            connection.close()

    threading.Thread(target=touch, daemon=True).start()
    try:
        yield
    finally:
        finished.set()
