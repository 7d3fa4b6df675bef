"""`diorama backup`."""

import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from projects.backups.writing import Written, write_backup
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
        if options.output != "-":
            (manifest, missing), place = _into_file(Path(options.output))
        elif sys.stdout.isatty():
            raise CommandError("A terminal would garble the backup. Redirect it, and give Docker the option -T.")
        else:
            (manifest, missing), place = write_backup(sys.stdout.buffer), "standard output"
        self.stderr.write(f"Backed up {manifest.summary} to {place}", style_func=str)
        if missing:
            cause = f"The backup lacks images that are missing or damaged in the file store: {len(missing):,}"
            raise CommandError(f"{cause}, such as {missing[0]}. Are DIORAMA_DATA_DIR and DIORAMA_S3_URL the server's?")


def _into_file(path: Path) -> tuple[Written, str]:
    """The last backup may have the only copy of a lost image. So only a whole one replaces it."""
    if path.suffix.lower() != ".zip":
        raise CommandError(f"{path} must end in .zip")
    if not path.parent.is_dir():  # Such as that of a disk which is not mounted.
        raise CommandError(f"There is no folder {path.parent}")
    os.umask(0o077)  # It holds every project, and the hashes of passwords.
    aside = path.with_suffix(".incomplete.zip")
    with written_whole(aside) as file:
        written = write_backup(file)
    return written, str(aside if written.missing else aside.replace(path))
