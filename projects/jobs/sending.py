"""Telling the workers of a job, on a thread of its own. A broker that hangs would else hold up those of the edits."""

import logging
import math
import time
from concurrent.futures import ThreadPoolExecutor
from uuid import UUID

from celery import current_app

logger = logging.getLogger(__name__)

RUN_JOB = "diorama.run_job"

_thread = ThreadPoolExecutor(1, thread_name_prefix="sending")
_failed_at = -math.inf


def nudge_workers(job_id: UUID, queue: str | None) -> None:
    """It promises nothing. A job whose message is lost stays queued, and is sent again."""
    _thread.submit(_send, job_id, queue, time.monotonic())


def _send(job_id: UUID, queue: str | None, asked_at: float) -> None:
    global _failed_at
    if asked_at < _failed_at:  # It waited behind one that failed. Trying each in turn, they would pile up.
        return
    try:
        current_app.send_task(RUN_JOB, [str(job_id)], queue=queue)
    except Exception as error:  # Each broker has errors of its own.
        _failed_at = time.monotonic()
        logger.warning("The job %s could not be sent to a worker: %s", job_id, error)
