"""`diorama reset_password`."""

from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from editor.model.refusals import Refusal
from projects.cli.database import migrate
from projects.teams.access_entries import COMMAND_LINE
from projects.teams.accounts import find_user
from projects.teams.passwords import RESET_HOURS, reset_path


class Command(BaseCommand):
    help = f"Print a link that sets a new password for an account. It works once, within {RESET_HOURS} hours."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("user")
        parser.add_argument(
            "--url", default=settings.SITE_URL or "http://127.0.0.1:8000", help="the server's (default: %(default)s)"
        )

    def handle(self, *, user: str, url: str, **_: Any) -> None:
        migrate()
        account = find_user(user)
        if account is None:
            raise CommandError(f"There is no account called {user!r}")
        try:
            self.stdout.write(url.rstrip("/") + reset_path(account, COMMAND_LINE))
        except Refusal as refusal:
            raise CommandError(refusal.message) from None
