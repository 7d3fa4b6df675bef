"""A whole commit in one statement on PostgreSQL, where taking the project's lock first would make five round trips.

It goes straight to libpq, since a cursor of Django or psycopg would take as long as the database does.
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from uuid import UUID
from weakref import WeakSet

import psycopg
from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, IntegrityError, connections
from django.utils import timezone
from psycopg.pq import ExecStatus
from psycopg.pq.abc import PGresult

from editor.model.records import Id
from projects.store.log import Head, Row

_NAME = b"diorama_append"
_APPEND = b"""
WITH locked AS (
    SELECT id FROM teams_project WHERE id = $1 AND head_hash = $2 AND seq = $5 AND access_epoch = $6
    AND NOT EXISTS (SELECT FROM store_receipt WHERE command_id = ANY($7::uuid[]))
    AND log_bytes + $13 <= coalesce(
        (SELECT coalesce(limit_bytes, $14::bigint) - image_bytes FROM store_quota WHERE project_id = $1), $14
    )
    FOR NO KEY UPDATE SKIP LOCKED
), events AS (
    INSERT INTO store_event (project_id, command_id, seq, hash, body)
    SELECT id, command, $5 + number, substr($4::bytea, start, 32), substr($4, start + 32, size)
    FROM locked, unnest($7, $8::int[], $9::int[]) WITH ORDINALITY AS added (command, start, size, number)
), removals AS (
    INSERT INTO store_removal (project_id, record_id, seq)
    SELECT id, record, seq FROM locked, unnest($10::uuid[], $11::bigint[]) AS removed (record, seq)
)
UPDATE teams_project SET head_hash = $3, seq = $5 + cardinality($7), edited_at = $12, log_bytes = log_bytes + $13
WHERE id = (SELECT id FROM locked)
"""
_BINARY_OR_TEXT = [1] * 4 + [0] * 10

_prepared: "WeakSet[psycopg.Connection[object]]" = WeakSet()


def can_append_after() -> bool:
    database = connections[DEFAULT_DB_ALIAS]
    return database.vendor == "postgresql" and not database.in_atomic_block


def append_after(project_id: UUID, head: Head, added: Sequence[tuple[UUID, Row]], removed: dict[Id, int]) -> bool:
    """Store all, or nothing if the head is another, it is locked, a command has had an answer, or the quota is used."""
    rows = [row for _, row in added]
    binary = (project_id.bytes, head.hash, rows[-1].hash, b"".join(row.hash + row.body for row in rows))
    text = (
        head.seq,
        head.access_epoch,
        _array(command.hex for command, _ in added),
        _array(accumulate((len(row.hash) + len(row.body) for row in rows[:-1]), initial=1)),
        _array(len(row.body) for row in rows),
        _array(removed),
        _array(removed.values()),
        timezone.now(),
        sum(len(row.body) for row in rows),
        settings.LIMITS.project_bytes,
    )
    try:
        return _execute([*binary, *(str(value).encode() for value in text)]).command_tuples == 1
    except IntegrityError:
        return False


def _execute(values: list[bytes]) -> PGresult:
    database = connections[DEFAULT_DB_ALIAS]
    database.ensure_connection()
    with database.wrap_database_errors:
        if database.connection not in _prepared:
            _checked(database.connection.pgconn.prepare(_NAME, _APPEND))
            _prepared.add(database.connection)
        return _checked(database.connection.pgconn.exec_prepared(_NAME, values, _BINARY_OR_TEXT))


def _checked(result: PGresult) -> PGresult:
    if result.status == ExecStatus.COMMAND_OK:
        return result
    error = psycopg.errors.error_from_result(result)
    # Only libpq's own errors have no code, such as that of a lost connection.
    raise error if error.sqlstate else psycopg.OperationalError(str(error))


def _array(items: Iterable[int | str]) -> str:
    """Of numbers or UUIDs."""
    return f"{{{','.join(map(str, items))}}}"
