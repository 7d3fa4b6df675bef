"""`diorama archive`."""

from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from projects.archives.packing import pack
from projects.cli.database import migrate
from projects.cli.levels.running import run_or_exit
from projects.cli.levels.writing import write_through
from projects.cli.named_projects import projects_named


class Command(BaseCommand):
    help = "Write a project of this server, with its whole log, versions, comments and files, as one zip."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("project", metavar="PROJECT", help="its id or name")
        parser.add_argument("output", type=Path, metavar="OUT.zip")

    def handle(self, **options: Any) -> None:
        run_or_exit(self._archive, Namespace(**options))

    def _archive(self, options: Namespace) -> None:
        if options.output.suffix.lower() != ".zip":
            raise CommandError(f"{options.output} must end in .zip")
        migrate()
        project, *others = found = projects_named(options.project)
        if others:
            raise CommandError(
                f"Several projects have that name. Give one of the ids {', '.join(str(one.id) for one in found)}"
            )
        write_through(options.output, partial(pack, project))
        self.stdout.write(
            f"{options.output} has {project.seq} events; the head hash is {bytes(project.head_hash).hex()}"
        )
