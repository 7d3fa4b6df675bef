"""`diorama serve`."""

import json
import os
import signal
import socket
import sys
from argparse import ArgumentParser
from contextlib import nullcontext, suppress
from functools import partial
from tempfile import TemporaryDirectory
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection
from uvicorn.supervisors import Multiprocess

from projects.cli import web_process
from projects.cli.child_worker import child_worker
from projects.cli.database import migrate
from projects.cli.readiness import warn_of_trouble
from projects.live.transport import ControlledSocket
from projects.monitoring.metrics import SHARED_FOLDER
from projects.teams.invitations import first_account_path

_DRAIN_SECONDS = 15
"""For requests and commands to get their answers, once the server is told to stop."""


class Command(BaseCommand):
    help = "Migrate the database, serve the editor and the API, and run a job worker."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
        parser.add_argument("--port", type=int, default=8000, help="0 picks a free one (default: %(default)s)")
        parser.add_argument("--workers", type=int, default=1, help="web processes; more than 1 needs REDIS_URL")
        parser.add_argument("--no-jobs", action="store_true", help="leave jobs to `diorama worker`")
        parser.add_argument(
            "--drain-delay",
            type=int,
            default=0,
            metavar="SECONDS",
            help="when told to stop, go on serving for so long while /healthz answers 503",
        )

    def handle(self, *, host: str, port: int, workers: int, no_jobs: bool, drain_delay: int, **_: Any) -> None:
        if workers < 1:
            raise CommandError("--workers must be at least 1")
        if drain_delay < 0:
            raise CommandError("--drain-delay must be 0 or more")
        if workers > 1 and not settings.REDIS_URL:
            raise CommandError("Several web processes tell each other about edits through Redis: set REDIS_URL")
        listener = _listen(host, port)
        migrate()
        self._greet(host, listener.getsockname()[1])
        warn_of_trouble()
        connection.close()

        config = uvicorn.Config(
            partial(web_process.application, drain_delay + _DRAIN_SECONDS + 2),
            factory=True,
            workers=workers,
            lifespan="off",
            log_config=None,
            access_log=False,
            server_header=False,
            ws=ControlledSocket,
            ws_per_message_deflate=False,  # It halves the throughput.
            ws_max_size=2 * settings.LIMITS.command_bytes,  # With room to refuse a command by name.
            timeout_keep_alive=75,  # Longer than a proxy's, which would else send a request down a closing connection.
            timeout_lame_duck=drain_delay,
            timeout_graceful_shutdown=_DRAIN_SECONDS,
        )
        # Uvicorn raises the signal again once it has shut down, and dying of it would skip stopping the worker.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        with nullcontext() if no_jobs else child_worker(), suppress(KeyboardInterrupt):
            if workers == 1:
                uvicorn.Server(config).run([listener])
            else:
                with TemporaryDirectory(prefix="diorama-metrics-") as folder:
                    os.environ[SHARED_FOLDER] = folder
                    Multiprocess(config, sockets=[listener]).run()

    def _greet(self, host: str, port: int) -> None:
        shown = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        address = settings.SITE_URL or f"http://{f'[{shown}]' if ':' in shown else shown}:{port}"
        store = "PostgreSQL" if connection.vendor == "postgresql" else "SQLite"
        files = os.environ.get("DIORAMA_S3_URL") or settings.DATA_DIR
        lines = [f"Diorama is at {address}  ({store}, files in {files}; Ctrl+C stops it)"]
        if path := first_account_path():
            lines.append(f"Make the first account with this link, which works once:\n  {address}{path}")
        for line in lines:  # Not through the log, which leaves the secrets of links out.
            self.stdout.write(
                json.dumps({"message": " ".join(line.split())}) if settings.LOG_FORMAT == "json" else line
            )
        self.stdout.flush()


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError) as error:
        raise CommandError(f"Cannot listen on {host}, port {port}: {error}. Try another --host or --port.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
