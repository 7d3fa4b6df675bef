"""What is in a backup.

Its rows have the shape that its `migrations` give. A later release makes those tables, fills them, and migrates on.
"""

from collections.abc import Collection
from datetime import datetime

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model
from msgspec import Struct

from editor.model.refusals import Refusal

BACKUP_FORMAT = 1
MANIFEST = "backup.json"

_LEFT_OUT = {"sessions.session", "teams.signinattempt", "jobs.job", "jobs.thumbnail"}
"""Sign-ins, which hang on the secret key, and what belongs to files that can be made again."""

Migration = tuple[str, str]
"""Its app and its name."""


class Table(Struct):
    fields: list[str]
    rows: int


class Manifest(Struct):
    format: int
    release: str
    time: datetime
    migrations: list[Migration]
    tables: dict[str, Table]
    """By the label of the model. Each is a member with one JSON list on each line, where bytes are in Base64."""
    files: list[str]
    """The hashes of the images. Each is a member under its path in the file store."""

    @property
    def summary(self) -> str:
        labels = {"account": "teams.user", "project": "teams.project", "event": "store.eventrow"}
        counts = {noun: self.tables[label].rows for noun, label in labels.items()} | {"image": len(self.files)}
        return ", ".join(f"{count:,} {noun}{'' if count == 1 else 's'}" for noun, count in counts.items())


def table_path(label: str) -> str:
    return f"tables/{label}.jsonl"


def models_after(migrations: Collection[Migration], whose: str) -> dict[str, type[Model]]:
    """The tables that are backed up, as they are once these migrations have run."""
    loader = MigrationLoader(connection)
    if unknown := sorted(set(migrations) - loader.graph.nodes.keys()):
        raise Refusal(
            "bad_file", f"{whose} is of a later release of Diorama: it has the migration {'.'.join(unknown[0])}"
        )
    models = loader.project_state(list(migrations)).apps.get_models(include_auto_created=True)
    return {model._meta.label_lower: model for model in models if model._meta.label_lower not in _LEFT_OUT}
