"""`diorama unarchive`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any
from uuid import uuid4

from django.conf import settings
from django.core.management import BaseCommand, CommandError

import projects.config.celery  # noqa: F401
from editor.model.properties import clean_name
from projects.archives.founding import founding
from projects.archives.unpacking import fill_from
from projects.cli.database import migrate
from projects.cli.levels.reading import open_archive
from projects.cli.levels.running import run_or_exit
from projects.jobs.orders import order_upkeep
from projects.teams.access_entries import COMMAND_LINE
from projects.teams.accounts import find_user


class Command(BaseCommand):
    help = "Make a new project on this server from an archive, and print its id."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="ARCHIVE")
        parser.add_argument("--owner", required=True, metavar="USER")
        parser.add_argument("--name", help="default: the one in the archive")

    def handle(self, **options: Any) -> None:
        run_or_exit(self._unarchive, Namespace(**options))

    def _unarchive(self, options: Namespace) -> None:
        migrate()
        owner = find_user(options.owner)
        if owner is None:
            raise CommandError(f"There is no account called {options.owner!r}")
        archive = open_archive(options.file)
        name = archive.contents.about.name if options.name is None else clean_name(options.name, settings.LIMITS)
        with founding(uuid4(), name) as new:
            fill_from(new, archive)
            project = new.finish(owner.pk, COMMAND_LINE)
        order_upkeep(project.id, project.seq, paused=True)
        self.stdout.write(str(project.id))
