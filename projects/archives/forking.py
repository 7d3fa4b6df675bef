"""Forks. The database copies the log by itself, so no event passes through this process."""

from collections.abc import Callable
from uuid import UUID

from django.db import connection
from django.db.models import F, Model
from django.utils import timezone

from projects.archives.founding import Founding
from projects.notes.models import Version
from projects.origins.models import ArchivedActor, ForkBase
from projects.store import log, snapshots
from projects.store.damage import DamagedLog
from projects.store.models import EventRow, Quota, Removal, Snapshot, Upload
from projects.teams.models import Project

_EVENTS_AT_ONCE = 5000


def fill_fork(fork: Founding, source: Project, seq: int, progress: Callable[[float], None]) -> None:
    """Comments stay behind, since they are about the source as it is now."""
    target = fork.project_id
    for after in range(0, seq, _EVENTS_AT_ONCE):
        until = min(after + _EVENTS_AT_ONCE, seq)
        with fork.step():
            if _copy(EventRow, source.id, target, after, until) < until - after:
                copied = {row.seq for row in log.rows(target, after, until)}
                raise DamagedLog(min(set(range(after + 1, until + 1)) - copied))
            # From the source's own head where there is one, so that a copy does not hide a rewritten last event.
            head_hash = source.head_hash if until == source.seq else log.hash_at(source.id, until)
            size = F("log_bytes") + log.size_after(target, after, until)
            head = {"seq": until, "head_hash": head_hash, "log_bytes": size, "edited_at": timezone.now()}
            Project.objects.filter(id=target).update(**head)
        progress(until / seq)
    for moment in snapshots.stored_seqs(source.id, until=seq):
        with fork.step():
            _copy(Snapshot, source.id, target, moment - 1, moment)
    with fork.step():
        _copy(Removal, source.id, target, 0, seq)
        _copy(Upload, source.id, target)
        _copy(Quota, source.id, target)
        _copy(ArchivedActor, source.id, target)
        ArchivedActor.objects.filter(project_id=target, until__gt=seq).update(until=seq)
        versions = source.versions.filter(seq__lte=seq).values("name", "seq", "scene", "actor_id", "created_at")
        Version.objects.bulk_create(Version(project_id=target, **version) for version in versions)
        ForkBase.objects.create(project_id=target, source=source.id, source_name=source.name, seq=seq)


def _copy(table: type[Model], source: UUID, target: UUID, *seqs: int) -> int:
    """A project's rows, or those after one `seq` and up to another. Gives their number."""
    own = (field.column for field in table._meta.concrete_fields if field.name not in ("id", "project"))
    columns, name = ", ".join(connection.ops.quote_name(str(column)) for column in own), table._meta.db_table
    within = " AND seq > %s AND seq <= %s" if seqs else ""
    chosen = f"SELECT %s, {columns} FROM {name} WHERE project_id = %s{within}"
    with connection.cursor() as cursor:
        cursor.execute(f"INSERT INTO {name} (project_id, {columns}) {chosen}", [target.hex, source.hex, *seqs])
        return int(cursor.rowcount)
