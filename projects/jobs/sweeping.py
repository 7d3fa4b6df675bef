"""Looking after transfers that nobody waits for: lost ones are sent again, and old ones dropped with their files.

The same round looks after benchmarks, and empties the bin.
"""

import logging
import threading
import time
from contextlib import suppress

from django.core.files.storage import default_storage
from django.db import Error, connection
from django.utils import timezone

from projects.archives.founding import drop_abandoned
from projects.jobs import benchmarks
from projects.jobs.apart import end_idle
from projects.jobs.models import Job
from projects.jobs.orders import KEPT_FOR
from projects.jobs.purging import purge_expired
from projects.jobs.queue import revive_if_lost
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

logger = logging.getLogger(__name__)

_EVERY_SECONDS = 30


def start_sweeping() -> None:
    threading.Thread(target=_keep_sweeping, daemon=True).start()


def sweep() -> None:
    transfers, long_ago = Job.objects.filter(kind__in=TRANSFERS), timezone.now() - KEPT_FOR
    transfers.filter(touched_at__lt=long_ago).delete()
    drop_abandoned()
    benchmarks.follow()
    needed = {export_path(job) for job in transfers.filter(kind__in=DOWNLOADING).values_list("id", flat=True)}
    needed |= {recording_path(job) for job in transfers.filter(kind=RECORDING).values_list("id", flat=True)}
    for job in transfers.filter(state__in=[Job.State.QUEUED, Job.State.RUNNING]):
        revive_if_lost(job)
        if job.kind in UPLOADING:
            needed.add(upload_path(job.arguments["upload"]))
    # Going by the files also finds those of a process that died. A young one may be about to get its job.
    with suppress(FileNotFoundError):
        for path in {f"{FOLDER}/{name}" for name in default_storage.listdir(FOLDER)[1]} - needed:
            if default_storage.get_modified_time(path) < long_ago:
                default_storage.delete(path)


def _keep_sweeping() -> None:
    while True:
        time.sleep(_EVERY_SECONDS)
        try:
            end_idle()
            sweep()
            purge_expired()
        except Error as error:
            logger.debug("Sweeping waits for the database: %s", error)
        except Exception:
            logger.exception("Sweeping failed")
        connection.close()
