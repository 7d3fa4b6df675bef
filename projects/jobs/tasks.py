"""The Celery task that runs a job and records how it ended."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any
from uuid import UUID

import msgspec
from celery import shared_task
from django.db import Error, connection
from django.db.models import F
from django.utils import timezone

from editor.model.refusals import Refusal
from projects.jobs.models import Job
from projects.jobs.orders import PREVIEW, UPKEEP, PreviewOrder, UpkeepOrder
from projects.jobs.previews import preview
from projects.jobs.queue import RUN_JOB, SILENCE
from projects.jobs.upkeep import upkeep
from projects.store.cache import evict_idle

logger = logging.getLogger(__name__)

_KINDS: dict[str, tuple[type, Callable[[UUID, Any], Any]]] = {
    PREVIEW: (PreviewOrder, preview),
    UPKEEP: (UpkeepOrder, upkeep),
}


@shared_task(name=RUN_JOB)
def run_job(job_id: str) -> None:
    jobs = Job.objects.filter(id=job_id)
    waiting = jobs.filter(state=Job.State.QUEUED)
    if not waiting.update(state=Job.State.RUNNING, attempts=F("attempts") + 1, touched_at=timezone.now()):
        return
    job = jobs.get()
    try:
        order_type, work = _KINDS[job.kind]
        with _signs_of_life(job):
            state, result = Job.State.DONE, work(job.project_id, msgspec.convert(job.arguments, order_type))
    except Refusal as refusal:
        state, result = Job.State.FAILED, {"code": refusal.code, "message": refusal.message}
    except Exception:
        logger.exception("The %s job %s failed", job.kind, job.id)
        message = f"The worker failed on this {job.kind}. Its log has the cause."
        state, result = Job.State.FAILED, {"code": "render_failed", "message": message}
    jobs.exclude(state=Job.State.DONE).update(state=state, result=result, progress=1, touched_at=timezone.now())
    evict_idle()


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
