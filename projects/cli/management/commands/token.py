"""`diorama token`."""

from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from editor.model.refusals import Refusal
from projects.cli.database import migrate
from projects.teams.accounts import find_user, new_user, save_new
from projects.teams.callers import create_token


class Command(BaseCommand):
    help = "Print a new API token for an account."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("user")
        parser.add_argument("--create", action="store_true", help="make the account, without a password, if need be")
        parser.add_argument("--read-only", action="store_true")

    def handle(self, *, user: str, create: bool, read_only: bool, **_: Any) -> None:
        migrate()
        account = find_user(user)
        if account is None and not create:
            raise CommandError(f"There is no account called {user!r}. Add --create to make it.")
        try:
            account = account or save_new(new_user(user, None))
        except Refusal as refusal:
            raise CommandError(refusal.message) from None
        self.stdout.write(create_token(account, "From the command line", read_only)[1])
