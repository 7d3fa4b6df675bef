"""`diorama restore_backup`."""

import shutil
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

from django.core.management import BaseCommand, call_command

from projects.backups.restoring import restore_backup
from projects.cli.database import alone, explaining_failures, refuse_unfit
from projects.cli.levels.running import run_or_exit


class Command(BaseCommand):
    help = "Fill a server that has no accounts or projects from a backup, and verify it. Either may be on any database."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("backup", metavar="BACKUP.zip", help="or - for standard input")

    def handle(self, **options: Any) -> None:
        with explaining_failures():
            run_or_exit(self._restore, Namespace(**options))
            call_command("verify")

    def _restore(self, options: Namespace) -> None:
        with _opened(options.backup) as source, alone():
            refuse_unfit()
            manifest = restore_backup("The input" if options.backup == "-" else options.backup, source)
        self.stdout.write(f"Restored {manifest.summary}, as of {manifest.time:%Y-%m-%d %H:%M:%S} UTC")


def _opened(given: str) -> IO[bytes]:
    if given != "-":
        return Path(given).open("rb")
    whole = TemporaryFile()  # noqa: SIM115
    shutil.copyfileobj(sys.stdin.buffer, whole)
    return whole
