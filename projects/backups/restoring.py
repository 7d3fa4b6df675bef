"""Filling an unused server from a backup. If that fails, the server is still unused, and it can be tried again."""

import hashlib
import struct
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO

import msgspec
from django.core.exceptions import FieldDoesNotExist, ValidationError
from django.core.files import File
from django.core.files.storage import default_storage
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model

from editor.model.refusals import Refusal
from projects.backups.layout import BACKUP_FORMAT, MANIFEST, Manifest, Migration, Table, models_after, table_path
from projects.store.files import file_path
from projects.store.sql import query

_ROWS_AT_ONCE = 1000
_BYTES_AT_ONCE = 8 * 2**20


class _Versioned(msgspec.Struct):
    format: int


def restore_backup(name: str, source: IO[bytes]) -> Manifest:
    """The database is left at the backup's migrations."""
    with _reading(name), _sound_zip(source) as backup:
        manifest = _manifest(name, backup)
        models = models_after(manifest.migrations, name)
        if odd := sorted(models.keys() ^ manifest.tables.keys()):
            raise ValueError(f"its tables and its migrations disagree about {odd[0]}")
        _refuse_used()
        for sha256 in manifest.files:
            _restore_file(backup, sha256)
        _make_tables(manifest.migrations)
        with transaction.atomic():
            for label, table in manifest.tables.items():
                with backup.open(table_path(label)) as lines:
                    _fill(models[label], table, lines)
            with connection.cursor() as cursor:
                for statement in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
                    cursor.execute(statement)
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")
    return manifest


@contextmanager
def _reading(name: str) -> Iterator[None]:
    broken = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, ValidationError, FieldDoesNotExist)
    try:
        yield
    except (*broken, IntegrityError, DataError) as error:
        raise Refusal("bad_file", f"{name} is damaged or cut short, and nothing was restored: {error}") from None


def _sound_zip(source: IO[bytes]) -> zipfile.ZipFile:
    """Read through once, before anything is written."""
    try:
        backup = zipfile.ZipFile(source)
        bad = backup.testzip()
    except (RuntimeError, OSError, OverflowError, struct.error) as error:  # A damaged directory can claim anything.
        raise ValueError(error) from error
    if bad is not None:
        raise ValueError(f"{bad} does not have its checksum")
    return backup


def _manifest(name: str, backup: zipfile.ZipFile) -> Manifest:
    if MANIFEST not in backup.namelist():
        advice = "A project's archive is opened with `diorama unarchive`."
        raise Refusal("bad_file", f"{name} is not a backup: it has no {MANIFEST}. {advice}")
    text = backup.read(MANIFEST)
    if msgspec.json.decode(text, type=_Versioned).format > BACKUP_FORMAT:
        raise Refusal("bad_file", f"{name} has a format that only a later release of Diorama can read")
    return msgspec.json.decode(text, type=Manifest)


def _refuse_used() -> None:
    for table in {"teams_user", "teams_project"}.intersection(connection.introspection.table_names()):
        if query(f"SELECT 1 FROM {table} LIMIT 1", []):
            advice = "Point DATABASE_URL, or for SQLite DIORAMA_DATA_DIR, at a new one."
            raise Refusal("invalid_value", f"This database has accounts or projects, and is left as it is. {advice}")


def _restore_file(backup: zipfile.ZipFile, sha256: str) -> None:
    with suppress(FileNotFoundError), default_storage.open(file_path(sha256)) as there:
        if hashlib.file_digest(there, "sha256").hexdigest() == sha256:
            return
    with backup.open(file_path(sha256)) as member:
        if hashlib.file_digest(member, "sha256").hexdigest() != sha256:  # type: ignore[call-overload]
            raise ValueError(f"the bytes of {file_path(sha256)} do not give its hash")
        member.seek(0)
        default_storage.save(file_path(sha256), File(member))


def _make_tables(migrations: list[Migration]) -> None:
    """A server that has only been started has tables already, which may be newer, and rows that Django adds."""
    executor = MigrationExecutor(connection)
    executor.migrate([(app, None) for app in sorted(executor.loader.migrated_apps)])
    executor = MigrationExecutor(connection)
    executor.migrate(sorted(dict(sorted(migrations)).items()))


def _fill(model: type[Model], table: Table, lines: IO[bytes]) -> None:
    readers = {field.attname: field.to_python for field in model._meta.concrete_fields}
    rows, size = [], 0
    for line in lines:
        values = zip(table.fields, msgspec.json.decode(line, type=list), strict=True)
        rows.append(model(**{name: readers[name](value) for name, value in values}))
        size += len(line)
        if len(rows) == _ROWS_AT_ONCE or size > _BYTES_AT_ONCE:
            model._base_manager.bulk_create(rows)
            rows, size = [], 0
    model._base_manager.bulk_create(rows)
    if (count := model._base_manager.count()) != table.rows:
        raise ValueError(f"{model._meta.label_lower} has {count:,} rows, and not {table.rows:,}")
