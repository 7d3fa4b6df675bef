"""The program that does a worker's recordings. A scene can ask for any amount of memory, so it has a cap."""

import os
import resource
from contextlib import suppress

import django
from django.conf import settings

from projects.jobs.transfer_process import serve

_NICENESS = 5


def main() -> None:
    django.setup()
    # These import models, so Django is set up first.
    from projects.jobs.recordings import record_run
    from projects.jobs.transfers import RECORDING

    os.nice(_NICENESS)
    for which, most in ((resource.RLIMIT_CORE, 0), (resource.RLIMIT_DATA, settings.LIMITS.play_memory_bytes)):
        with suppress(ValueError, OverflowError):  # The worker itself has less.
            resource.setrlimit(which, (most, most))
    serve({RECORDING: record_run})


if __name__ == "__main__":
    main()
