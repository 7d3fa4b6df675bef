"""Getting the database ready before a subcommand uses it."""

import fcntl
import time
from collections.abc import Iterator
from contextlib import contextmanager

import psycopg
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.exceptions import MigrationSchemaMissing
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader

_ADVISORY_LOCK = 0x44696F72


def migrate() -> None:
    """Processes that start together take turns."""
    with explaining_failures(), alone():
        refuse_unfit()
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0)


@contextmanager
def explaining_failures() -> Iterator[None]:
    try:
        yield
    except (DatabaseError, MigrationSchemaMissing) as error:
        raise CommandError(f"The database cannot be used: {_cause(error)}") from None
    except OSError as error:
        raise CommandError(f"{error.filename or 'A file'} cannot be used: {error.strerror}") from None


def refuse_unfit() -> None:
    """Migrating, or making the tables anew, would spoil another application's database or a later release's."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            (encoding,) = cursor.execute("SHOW server_encoding").fetchone()
        if encoding != "UTF8":
            advice = "Make one with: createdb --encoding UTF8 --template template0 NAME"
            raise CommandError(f"This database has the encoding {encoding}, which cannot hold every name. {advice}")
    loader = MigrationLoader(connection)
    if unknown := sorted(loader.applied_migrations.keys() - loader.graph.nodes.keys()):
        cause = f"it has the migration {'.'.join(unknown[0])}"
        raise CommandError(f"This database is another application's, or that of a later release of Diorama: {cause}")
    if "auth_user" in connection.introspection.table_names():
        raise CommandError("This database is another Django application's. Give Diorama one of its own.")


def _cause(error: Exception) -> str:
    if "permission denied" in str(error):
        return f"{str(error).splitlines()[0]}. Diorama's role should be the owner of its database."
    if connection.vendor == "postgresql":  # The pool only says that it timed out, so ask the server directly.
        try:
            psycopg.connect(**connection.get_connection_params()).close()
        except psycopg.Error as direct:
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
