"""How far a job has come, and how it ends."""

import logging
import time
from collections.abc import Callable
from typing import Any, NamedTuple

import msgspec
from django.db import InterfaceError, OperationalError
from django.utils import timezone

from editor.formats.report import printable
from editor.model.refusals import Code, Refusal
from projects.jobs.models import Job
from projects.store.no_room import is_full_disk, no_room

logger = logging.getLogger(__name__)

_PROGRESS_SECONDS = 0.2


class Progress:
    """Call it with the share that is done, as often as you like. The row's never falls, even in a second run."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._written_at = time.monotonic()

    def __call__(self, share: float) -> None:
        if time.monotonic() - self._written_at > _PROGRESS_SECONDS:
            Job.objects.filter(id=self._job.id, progress__lt=share).update(progress=share)
            self._written_at = time.monotonic()


class Outcome(NamedTuple):
    state: Job.State
    result: Any


class Failure(Exception):
    """Like a refusal, for a job that has more to tell than a `code` and a `message`."""

    def __init__(self, problem: msgspec.Struct) -> None:
        self.problem = problem


def outcome_of(job: Job, work: Callable[[Job], Any]) -> Outcome | None:
    """None if the database went away. An import may be stored all the same, which only another run can tell."""
    try:
        return Outcome(Job.State.DONE, msgspec.to_builtins(work(job)))
    except Refusal as refusal:
        return _refused(refusal)
    except Failure as failure:
        return Outcome(Job.State.FAILED, msgspec.to_builtins(failure.problem))
    except (OperationalError, InterfaceError) as error:
        logger.warning("The %s job %s lost the database: %s", job.kind, job.id, error)
        return None
    except MemoryError:
        return failed(job, f"The worker has too little memory for this {job.kind}")
    except Exception as error:
        if is_full_disk(error):
            return _refused(no_room(error))
        logger.exception("The %s job %s failed", job.kind, job.id)
        return failed(job, f"The worker failed on this {job.kind}. Its log has the cause.")


def _refused(refusal: Refusal) -> Outcome:
    return Outcome(Job.State.FAILED, {"code": refusal.code, "message": printable(refusal.message, 2000)})


def failed(job: Job, message: str) -> Outcome:
    """Through no fault of the request."""
    code: Code = "render_failed" if job.kind == "preview" else "server_error"
    return Outcome(Job.State.FAILED, {"code": code, "message": message})


def record(job: Job, outcome: Outcome) -> None:
    """Of a job that ran twice, a success counts, and otherwise the first failure."""
    settled = {Job.State.DONE, outcome.state}
    unsettled = Job.objects.filter(id=job.id).exclude(state__in=settled)
    unsettled.update(state=outcome.state, result=outcome.result, progress=1, touched_at=timezone.now())
