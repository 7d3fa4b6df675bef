"""The tables match the models."""

import io

from django.core.management import call_command


def test_no_migration_is_missing():
    printed = io.StringIO()

    call_command("makemigrations", "--dry-run", stdout=printed)

    assert printed.getvalue().strip() == "No changes detected"
