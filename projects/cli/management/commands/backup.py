"""`diorama backup`."""

import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from projects.backups.writing import write_backup
from projects.cli.database import explaining_failures
from projects.cli.levels.running import run_or_exit
from projects.cli.levels.writing import written_whole


class Command(BaseCommand):
    help = "Write this whole server, with its accounts, projects, history and images, as one zip. It may be running."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("output", metavar="OUT.zip", help="or - for standard output")

    def handle(self, **options: Any) -> None:
        with explaining_failures():
            run_or_exit(self._back_up, Namespace(**options))

    def _back_up(self, options: Namespace) -> None:
        if options.output == "-":
            if sys.stdout.isatty():
                raise CommandError("A terminal would garble the backup. Redirect it, and give Docker the option -T.")
            manifest, missing = write_backup(sys.stdout.buffer)
        elif not options.output.lower().endswith(".zip"):
            raise CommandError(f"{options.output} must end in .zip")
        else:
            os.umask(0o077)  # It holds every project, and the hashes of passwords.
            with written_whole(Path(options.output)) as file:
                manifest, missing = write_backup(file)
        self.stderr.write(f"Backed up {manifest.summary}", style_func=str)
        if missing:
            raise CommandError(
                f"The file store lacks {len(missing):,} more, such as {missing[0]}. Run `diorama verify`."
            )
