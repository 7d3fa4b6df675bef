"""The Celery task that runs a job and records how it ended."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any
from uuid import UUID

import msgspec
from celery import shared_task
from celery.signals import worker_shutdown
from django.core.files.storage import default_storage
from django.db import Error, InterfaceError, OperationalError, connection
from django.db.models import F
from django.utils import timezone

from projects.jobs import benchmarks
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
from projects.jobs.queue import BENCHMARK, SILENCE, revive
from projects.jobs.sending import RUN_JOB
from projects.jobs.transfers import FORK, IMPORT, PUSH, RECORDING, TRANSFERS, UPLOADING, upload_path
from projects.worker.apart import benchmark_apart, outcome_apart
from projects.worker.previews import preview
from projects.worker.restores import restore
from projects.worker.upkeep import build_index, upkeep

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
    _guarded(_dispatch, job_id)


def _dispatch(job_id: str) -> None:
    kind = Job.objects.filter(id=job_id).values_list("kind", flat=True).first()
    if kind == BENCHMARK:
        _benchmarks.submit(_guarded, _benchmark, job_id)
    elif kind in TRANSFERS:
        (_recordings if kind == RECORDING else _transfers).submit(_guarded, _transfer, job_id)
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
def _drain(**_: object) -> None:
    """Finish the transfers that are running. Those that wait, and benchmarks, are left to the next worker."""
    _stopping.set()
    for wait in (False, True):
        for pool in (_benchmarks, _transfers, _recordings):
            pool.shutdown(wait=wait, cancel_futures=True)


def _guarded(work: Callable[[str], None], job_id: str) -> None:
    """After a failure here the job falls silent, and is sent again."""
    try:
        work(job_id)
    except (OperationalError, InterfaceError) as error:
        logger.warning("The job %s lost the database: %s", job_id, error)
    except Exception:  # A pool would keep it to itself.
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
    start = time.monotonic()
    with _signs_of_life(job):
        outcome = attempt(job)
    if outcome is not None:
        record(job, outcome)
        facts: dict[str, Any] = {"job": job.id, "kind": job.kind, "project": job.project_id, "state": outcome.state}
        facts["seconds"] = round(time.monotonic() - start, 4)
        logger.info("The %s job %s is %s", job.kind, job.id, outcome.state, extra={"facts": facts})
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
