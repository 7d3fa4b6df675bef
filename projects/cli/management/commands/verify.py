"""`diorama verify`."""

from argparse import ArgumentParser
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError

from projects.cli.database import migrate
from projects.store.verify import verify
from projects.teams.models import Project


class Command(BaseCommand):
    help = "Check the hash chains of projects, and their snapshots against a replay."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("project", nargs="?", help="a project's id or name (default: all)")

    def handle(self, *, project: str | None, **_: Any) -> None:
        migrate()
        projects = list(Project.objects.order_by("created_at")) if project is None else _named(project)
        damaged = 0
        for row in projects:
            verdict = verify(row.id)
            damaged += bool(verdict.problems)
            findings = verdict.problems or [f"{verdict.seq} events are sound; the head hash is {verdict.head_hash}"]
            for finding in findings:
                self.stdout.write(f"{row.id} {row.name!r}: {finding}")
        if not projects:
            self.stdout.write("There are no projects yet.")
        if damaged:
            raise CommandError(f"{damaged} of {len(projects)} projects did not verify")


def _named(given: str) -> list[Project]:
    try:
        found = list(Project.objects.filter(id=given))
    except ValidationError:
        found = list(Project.objects.filter(name=given))
    if not found:
        raise CommandError(f"No project has the id or name {given!r}")
    return found
