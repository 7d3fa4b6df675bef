"""`diorama worker`."""

import logging
import os
import warnings
from argparse import SUPPRESS, ArgumentParser
from pathlib import Path
from typing import Any

from celery.exceptions import SecurityWarning
from django.core.management import BaseCommand, CommandError
from django.db import connection

from projects.cli.alive_file import keeping_alive
from projects.cli.child_worker import exit_when_input_ends
from projects.cli.database import migrate
from projects.config.celery import app
from projects.config.starting import loading_modules
from projects.jobs.queue import BENCHMARK_QUEUE
from projects.worker.sweeping import start_sweeping


class Command(BaseCommand):
    help = (
        "Run a Celery worker, which imports and exports levels, draws previews, writes snapshots and runs benchmarks."
    )
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--concurrency", type=int, default=2, help="previews at once (default: %(default)s)")
        queues = parser.add_mutually_exclusive_group()
        queues.add_argument("--only-benchmarks", action="store_true", help="take no other job, as on a quiet machine")
        queues.add_argument("--no-benchmarks", action="store_true", help="leave benchmarks to another worker")
        parser.add_argument("--alive-file", type=Path, metavar="FILE", help="touched every 5 s while it can take jobs")
        parser.add_argument("--until-input-ends", action="store_true", help=SUPPRESS)

    def handle(
        self,
        *,
        concurrency: int,
        only_benchmarks: bool,
        no_benchmarks: bool,
        alive_file: Path | None,
        until_input_ends: bool,
        **_: Any,
    ) -> None:
        if concurrency < 1:
            raise CommandError("--concurrency must be at least 1")
        if alive_file is not None:
            try:
                alive_file.touch()
                alive_file.unlink()
            except OSError as error:
                raise CommandError(f"{alive_file} cannot be written: {error.strerror}") from None
            app.steps["consumer"].add(keeping_alive(alive_file))
        if until_input_ends:
            exit_when_input_ends()
        migrate()
        connection.close()
        queues = [] if no_benchmarks else [BENCHMARK_QUEUE]
        if not only_benchmarks:  # Which needs no share of the data folder, and so must not tidy it.
            queues.append(app.conf.task_default_queue)
            start_sweeping()
        # Celery's warning about root is for pickled messages; it refuses those anyway, and ours are JSON.
        warnings.filterwarnings("ignore", category=SecurityWarning)
        # Django's checks would load every route, which a worker never serves.
        os.environ.setdefault("CELERY_SKIP_CHECKS", "1")
        # Threads share the cached documents and images, and the raster kernel releases the GIL.
        with loading_modules():
            worker = app.Worker(
                pool="threads",
                concurrency=concurrency,
                queues=queues,
                quiet=True,
                loglevel=logging.getLogger().level,
                without_gossip=True,
                without_mingle=True,
                without_heartbeat=True,
            )
        worker.start()
        raise SystemExit(worker.exitcode)
