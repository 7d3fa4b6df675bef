"""A worker's rounds. One looks after lost jobs; the other drops what is old, and empties the bin."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from django.core.files.storage import default_storage
from django.db import Error, connection
from django.utils import timezone

from editor.model.refusals import Refusal
from projects.archives.founding import drop_abandoned
from projects.jobs import benchmarks
from projects.jobs.models import Job
from projects.jobs.orders import INDEX, KEPT_FOR, PREVIEW, RESTORE, UPKEEP
from projects.jobs.queue import SILENCE, revive_if_lost
from projects.jobs.transfers import (
    DOWNLOADING,
    FOLDER,
    RECORDING,
    TRANSFERS,
    UPLOADING,
    export_path,
    recording_path,
    upload_path,
)
from projects.worker.apart import end_idle
from projects.worker.purging import purge_expired

logger = logging.getLogger(__name__)

_UNFINISHED = (Job.State.QUEUED, Job.State.RUNNING)


def start_sweeping() -> None:
    for seconds, chores in ((4, [recover_jobs]), (30, [end_idle, sweep, purge_expired])):
        threading.Thread(target=_keep_doing, args=(seconds, chores), daemon=True).start()


def recover_jobs() -> None:
    """Of those whose message or worker was lost, none stays queued or running."""
    unfinished = Job.objects.filter(state__in=_UNFINISHED)
    for job in unfinished.filter(kind__in=(*TRANSFERS, UPKEEP)).defer("arguments"):
        revive_if_lost(job)
    # Whoever still waited would have sent these again by now. A restore that came hours late would be a nasty surprise.
    unfinished.filter(kind__in=(PREVIEW, INDEX, RESTORE), touched_at__lt=timezone.now() - SILENCE * 1.5).delete()


def sweep() -> None:
    transfers, long_ago = Job.objects.filter(kind__in=TRANSFERS), timezone.now() - KEPT_FOR
    transfers.filter(touched_at__lt=long_ago).delete()
    drop_abandoned()
    benchmarks.follow()
    needed = {export_path(job) for job in transfers.filter(kind__in=DOWNLOADING).values_list("id", flat=True)}
    needed |= {recording_path(job) for job in transfers.filter(kind=RECORDING).values_list("id", flat=True)}
    needed |= {
        upload_path(job.arguments["upload"]) for job in transfers.filter(kind__in=UPLOADING, state__in=_UNFINISHED)
    }
    # Going by the files also finds those of a process that died. A young one may be about to get its job.
    with suppress(FileNotFoundError):
        for path in {f"{FOLDER}/{name}" for name in default_storage.listdir(FOLDER)[1]} - needed:
            if default_storage.get_modified_time(path) < long_ago:
                default_storage.delete(path)


def _keep_doing(seconds: float, chores: list[Callable[[], None]]) -> None:
    while True:
        time.sleep(seconds)
        try:
            for chore in chores:
                chore()
        except (Error, Refusal) as error:
            logger.debug("Sweeping waits for the database or the file store: %s", error)
        except Exception:
            logger.exception("Sweeping failed")
        connection.close()
