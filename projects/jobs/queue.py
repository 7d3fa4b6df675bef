"""Asking for a job, and waiting for it."""

import asyncio
import hashlib
import time
from contextlib import suppress
from datetime import timedelta
from typing import Any
from uuid import UUID

import msgspec
from django.utils import timezone

from editor.model.refusals import Refusal
from projects.jobs.models import Job
from projects.jobs.outcomes import failed
from projects.jobs.sending import nudge_workers
from projects.jobs.transfers import TRANSFERS
from projects.store.threads import in_database

BENCHMARK = "benchmark"
BENCHMARK_QUEUE = "diorama-benchmarks"
"""Every other kind of job takes Celery's default queue."""
SILENCE = timedelta(seconds=8)
"""After this long without a sign of life, a job's message or worker counts as lost."""

_TRANSFER_SILENCE = timedelta(seconds=30)
"""On SQLite, no sign of life can be written while an import commits."""
_ATTEMPTS = 3


def request_job(project_id: UUID | None, kind: str, arguments: msgspec.Struct) -> Job:
    """The job for this work: finished, on its way, or sent now. One that was lost or failed is sent again."""
    encoded = msgspec.json.encode(arguments)
    job, created = Job.objects.get_or_create(
        project_id=project_id,  # type: ignore[misc]
        key=hashlib.sha256(kind.encode() + encoded).hexdigest(),
        defaults={"kind": kind, "arguments": msgspec.json.decode(encoded)},
    )
    if created:
        send(job)
    elif job.state != Job.State.DONE and _is_silent(job):
        revive(job)
    return job


def request_download(project_id: UUID, kind: str, arguments: msgspec.Struct) -> Job:
    """Like `request_job`. The file of one that is done is kept as long as if it were new."""
    job = request_job(project_id, kind, arguments)
    if job.state == Job.State.DONE:
        Job.objects.filter(id=job.id).update(touched_at=timezone.now())
    return job


def revive_if_lost(job: Job) -> None:
    if not job.finished and _is_silent(job):
        revive(job)


async def result_of(project_id: UUID, kind: str, arguments: msgspec.Struct, seconds: float) -> Any:
    """Wait for a worker's result. Raises the `Refusal` that the job ended in."""
    start = time.monotonic()
    while (waited := time.monotonic() - start) < seconds:
        job = await in_database(request_job, project_id, kind, arguments)
        if job.state == Job.State.DONE:
            return job.result
        if job.state == Job.State.FAILED and job.result:
            raise Refusal(job.result["code"], job.result["message"])
        await pause_after(waited)
    raise Refusal("unavailable", f"No worker finished this within {seconds:g} seconds. Is `diorama worker` running?")


async def pause_after(waited: float) -> None:
    """Between two looks at a job's row: briefly at first, since most jobs are quick."""
    await asyncio.sleep(min(0.01 + waited / 10, 0.25))


def forget_finished(project_id: UUID, kind: str) -> None:
    """Have work of this kind done again when it is next asked for."""
    Job.objects.filter(project_id=project_id, kind=kind, state=Job.State.DONE).delete()


def revive(job: Job) -> None:
    """Send a job again, unless its row has changed since it was read, or it has stopped too many workers."""
    changes: dict[str, Any] = {"state": Job.State.QUEUED, "result": None, "touched_at": timezone.now()}
    if job.state == Job.State.FAILED:
        changes |= {"attempts": 0, "progress": 0, "asked_at": timezone.now()}
    elif job.attempts >= _ATTEMPTS:
        message = f"Workers stopped in the middle of this {job.attempts} times; it may need more memory than they have"
        changes |= failed(job, message)._asdict()
    # Of several people who wait for it, one sends it again.
    won = Job.objects.filter(id=job.id, touched_at=job.touched_at).update(**changes)
    with suppress(Job.DoesNotExist):  # A benchmark's goes when that is cancelled.
        job.refresh_from_db()
    if won and job.state == Job.State.QUEUED:
        send(job)


def send(job: Job) -> None:
    nudge_workers(job.id, BENCHMARK_QUEUE if job.kind == BENCHMARK else None)


def _is_silent(job: Job) -> bool:
    apart = job.kind in (*TRANSFERS, BENCHMARK) and job.state == Job.State.RUNNING
    return timezone.now() - job.touched_at > (_TRANSFER_SILENCE if apart else SILENCE)
