"""Writing a backup, while people go on editing."""

import hashlib
import shutil
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from typing import IO, Any, NamedTuple

import msgspec
from django.core.files.storage import default_storage
from django.db import connection, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import BinaryField, Model
from django.db.models.functions import Cast
from django.utils import timezone

from editor.model.refusals import Refusal
from projects.backups.layout import BACKUP_FORMAT, MANIFEST, Manifest, Table, models_after, table_path
from projects.store.files import file_path
from projects.teams.binning import KEPT_IN_BIN

_ROWS_AT_ONCE = 50
"""Few, since one event may have many megabytes."""


class Written(NamedTuple):
    manifest: Manifest
    missing: list[str]
    """The paths of images that a project has, and that are missing from the file store or damaged there."""


def write_backup(target: IO[bytes]) -> Written:
    """It changes nothing, and so takes the database as it is: one of an earlier release is not migrated first."""
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as backup:
        with _one_moment():
            time, migrations = timezone.now(), sorted(MigrationRecorder(connection).applied_migrations())
            models = models_after(migrations, "This database")
            if "store.upload" not in models or not models["teams.user"]._base_manager.exists():
                advice = "Are DATABASE_URL and DIORAMA_DATA_DIR the server's?"
                raise Refusal("not_found", f"This database has no accounts, so there is nothing to back up. {advice}")
            tables = {label: _write_table(backup, label, model) for label, model in models.items()}
            # The files of a project that is being purged may be gone already.
            uploads = models["store.upload"]._base_manager.exclude(project__deleted_at__lte=time - KEPT_IN_BIN)
            wanted = sorted(set(uploads.values_list("sha256", flat=True)))
        # An image is stored before its row, and never changes. So each that the rows name is there to be read now.
        files = [sha256 for sha256 in wanted if _write_file(backup, sha256)]
        manifest = Manifest(BACKUP_FORMAT, version("diorama-editor"), time, migrations, tables, files)
        backup.writestr(MANIFEST, msgspec.json.encode(manifest))
    return Written(manifest, [file_path(sha256) for sha256 in sorted(set(wanted) - set(files))])


@contextmanager
def _one_moment() -> Iterator[None]:
    """All queries inside see the same, and hold up no edit."""
    if connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            cursor.execute("SET LOCAL idle_in_transaction_session_timeout = 0")  # The target may be slow.
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("BEGIN DEFERRED")  # Django's transactions would take SQLite's one lock.
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def _write_table(backup: zipfile.ZipFile, label: str, model: type[Model]) -> Table:
    fields, count = model._meta.concrete_fields, 0
    # SQLite keeps any type in any column, and an edit by hand usually leaves text. That is evidence, and must be kept.
    columns: list[Any] = [
        Cast(field.attname, BinaryField()) if isinstance(field, BinaryField) else field.attname for field in fields
    ]
    with backup.open(table_path(label), "w", force_zip64=True) as member:
        for row in model._base_manager.order_by("pk").values_list(*columns).iterator(_ROWS_AT_ONCE):
            member.write(msgspec.json.encode(row) + b"\n")
            count += 1
    return Table([field.attname for field in fields], count)


def _write_file(backup: zipfile.ZipFile, sha256: str) -> bool:
    try:
        file = default_storage.open(file_path(sha256))
    except FileNotFoundError:
        return False
    with file:
        if hashlib.file_digest(file, "sha256").hexdigest() != sha256:
            return False
        file.seek(0)
        with backup.open(zipfile.ZipInfo(file_path(sha256)), "w", force_zip64=True) as member:
            shutil.copyfileobj(file, member)
    return True
