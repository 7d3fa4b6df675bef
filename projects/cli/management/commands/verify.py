"""`diorama verify`. From the command line, an archive is checked without Django."""

from argparse import ArgumentParser, Namespace
from typing import Any

from django.core.management import BaseCommand, CommandError

from editor.formats.archive.kept_hashes import read_kept
from projects.archives.verifying import verify_project
from projects.cli.database import migrate
from projects.cli.levels import verify
from projects.cli.levels.running import run_or_exit
from projects.cli.named_projects import projects_named


class Command(BaseCommand):
    help = verify.HELP
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        verify.add_arguments(parser)

    def handle(self, **options: Any) -> None:
        is_archive = options["target"] is not None and verify.names_archive(options["target"])
        run_or_exit(verify.run if is_archive else self._verify_projects, Namespace(**options))

    def _verify_projects(self, options: Namespace) -> None:
        kept = None if options.head is None else read_kept(options.head)
        migrate()
        projects = projects_named(options.target)
        if kept is not None and len(projects) != 1:
            raise CommandError("A head hash belongs to one project. Give that project's id.")
        damaged = 0
        for row in projects:
            found = verify_project(row.id, kept, access=True)
            damaged += not found.sound
            for finding in found.problems or verify.soundness(found.seq, found.head_hash, found.kept_seq):
                self.stdout.write(f"{row.id} {row.name!r}: {finding}")
        if not projects:
            self.stdout.write("There are no projects yet.")
        if damaged:
            raise CommandError(f"{damaged} of {len(projects)} projects did not verify")
