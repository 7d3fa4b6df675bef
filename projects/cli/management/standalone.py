"""Making a subcommand that needs no Django known to Django, for `diorama help` and for `call_command`."""

from argparse import ArgumentParser, Namespace
from types import ModuleType
from typing import Any

from django.core.management import BaseCommand, CommandParser

from projects.cli.levels.running import run_or_exit


def listing(module: ModuleType) -> type[BaseCommand]:
    class Command(BaseCommand):
        help = module.HELP
        requires_system_checks = []

        def create_parser(self, prog_name: str, subcommand: str, **options: Any) -> CommandParser:
            # `pull` has a `--version` of its own.
            return super().create_parser(prog_name, subcommand, conflict_handler="resolve", **options)

        def add_arguments(self, parser: ArgumentParser) -> None:
            module.add_arguments(parser)

        def handle(self, **options: Any) -> None:
            run_or_exit(module.run, Namespace(**options))

    return Command
