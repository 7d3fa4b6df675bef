"""The program that does a worker's recordings. A scene can ask for any amount of memory, so it has a cap."""

import django
from django.conf import settings

from projects.worker.transfer_process import hold_back, serve


def main() -> None:
    django.setup()
    # These import models, so Django is set up first.
    from projects.jobs.transfers import RECORDING
    from projects.worker.recordings import record_run

    hold_back(settings.LIMITS.play_memory_bytes)
    serve({RECORDING: record_run})


if __name__ == "__main__":
    main()
