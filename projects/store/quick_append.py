"""A whole commit in one statement on PostgreSQL, where taking the project's lock first would make five round trips."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from uuid import UUID

from django.db import IntegrityError
from django.utils import timezone

from editor.model.records import Id
from projects.store.log import Head, Row
from projects.store.sql import prepared

_APPEND = b"""
WITH locked AS (
    SELECT id FROM teams_project WHERE id = %s::uuid AND seq = %s AND head_hash = %b AND access_epoch = %s
    AND NOT EXISTS (SELECT FROM store_receipt WHERE command_id = ANY(%s::uuid[]))
    FOR NO KEY UPDATE SKIP LOCKED
), events AS (
    INSERT INTO store_event (project_id, command_id, seq, hash, body)
    SELECT id, command, seq, substr(bytes, start, 32), substr(bytes, start + 32, size)
    FROM locked, (SELECT %b AS bytes) AS given,
    unnest(%s::uuid[], %s::bigint[], %s::int[], %s::int[]) AS added (command, seq, start, size)
), removals AS (
    INSERT INTO store_removal (project_id, record_id, seq)
    SELECT id, record, seq FROM locked, unnest(%s::uuid[], %s::bigint[]) AS removed (record, seq)
)
UPDATE teams_project SET seq = %s, head_hash = %b, edited_at = %s FROM locked WHERE teams_project.id = locked.id
"""


def append_after(project_id: UUID, head: Head, added: Sequence[tuple[UUID, Row]], removed: dict[Id, int]) -> bool:
    """Store all, or nothing if the head is another, somebody holds its lock, or a command has been answered before."""
    commands, rows = _array(command.hex for command, _ in added), [row for _, row in added]
    starts = accumulate((len(row.hash) + len(row.body) for row in rows[:-1]), initial=1)
    values = [
        *(project_id.hex, head.seq, head.hash, head.access_epoch, commands),
        b"".join(part for row in rows for part in (row.hash, row.body)),
        *(commands, _array(row.seq for row in rows), _array(starts), _array(len(row.body) for row in rows)),
        *(_array(removed), _array(removed.values())),
        *(rows[-1].seq, rows[-1].hash, timezone.now()),
    ]
    try:
        return prepared(_APPEND, values) == 1
    except IntegrityError:
        return False


def _array(items: Iterable[int | str]) -> str:
    """Of numbers or UUIDs. psycopg would take longer over a list than PostgreSQL does over the statement."""
    return f"{{{','.join(map(str, items))}}}"
