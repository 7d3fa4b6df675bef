"""Getting the database ready before a subcommand uses it."""

import fcntl
import time
from collections.abc import Iterator
from contextlib import contextmanager

import psycopg
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor

_ADVISORY_LOCK = 0x44696F72


def migrate() -> None:
    """Processes that start together take turns."""
    with explaining_failures(), alone():
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0)


@contextmanager
def explaining_failures() -> Iterator[None]:
    try:
        yield
    except OperationalError as error:
        raise CommandError(f"The database cannot be used: {_cause(error)}") from None
    except OSError as error:
        raise CommandError(f"{error.filename or 'A file'} cannot be used: {error.strerror}") from None


def _cause(error: OperationalError) -> str:
    """The pool only says that it timed out, so ask the server directly."""
    if connection.vendor == "postgresql":
        try:
            psycopg.connect(**connection.get_connection_params()).close()
        except psycopg.OperationalError as direct:
            return str(direct)
    return str(error)


@contextmanager
def alone() -> Iterator[None]:
    """No other process changes the tables meanwhile."""
    if connection.vendor != "postgresql":
        with (settings.DATA_DIR / "migrate.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield
        return
    with connection.cursor() as cursor:
        while not cursor.execute("SELECT pg_try_advisory_lock(%s)", [_ADVISORY_LOCK]).fetchone()[0]:
            time.sleep(0.2)
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_ADVISORY_LOCK])
