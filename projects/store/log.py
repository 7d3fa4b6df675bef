"""Reading and appending events."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.db import connection
from django.db.models import F
from django.utils import timezone

from editor.model.events import Event, UnknownFormat, decode_event
from editor.model.records import Id
from projects.store.damage import DamagedLog
from projects.store.models import EventRow
from projects.store.sql import blob, insert_all, insertion, marks, query
from projects.teams.models import Project

_PAGE = 500
_LARGE = 64 * 1024
"""Larger events are read one at a time, so that a page of them never fills the memory."""


class Head(NamedTuple):
    seq: int
    hash: bytes
    access_epoch: int


class Row(NamedTuple):
    seq: int
    hash: bytes
    body: bytes


class Logged(NamedTuple):
    """An event, with the hash and the size of its stored bytes."""

    event: Event
    hash: bytes
    size: int
    body: bytes | None = None
    """Those bytes, if it was made just now. Older ones may have another format, or have been tampered with."""


def head(project_id: UUID, *, lock: bool = False) -> Head | None:
    """With `lock`, nobody else appends until the transaction ends. SQLite's transactions hold its only lock anyway."""
    locking = " FOR NO KEY UPDATE" if lock and connection.vendor == "postgresql" else ""
    rows = query(f"SELECT seq, head_hash, access_epoch FROM teams_project WHERE id = %s{locking}", [project_id.hex])
    return Head(rows[0][0], bytes(rows[0][1]), rows[0][2]) if rows else None


def rows(project_id: UUID, after: int = 0, until: int = 2**62) -> Iterator[Row]:
    """The stored events after one `seq` and up to another, in order and in constant memory."""
    while after < until:
        page = query(
            f"SELECT seq, {blob('hash')}, CASE WHEN length(body) <= {_LARGE} THEN {blob('body')} END FROM store_event "
            f"WHERE project_id = %s AND seq > %s AND seq <= %s ORDER BY seq LIMIT {_PAGE}",
            [project_id.hex, after, until],
        )
        for seq, stored_hash, body in page:
            yield Row(seq, bytes(stored_hash), _body(project_id, seq) if body is None else bytes(body))
        after = page[-1][0] if len(page) == _PAGE else until


def events(project_id: UUID, after: int, until: int) -> Iterator[Logged]:
    """Up to one that is known to be committed. Raises `DamagedLog` on reaching one that is missing or unreadable."""
    for row in rows(project_id, after, until):
        if row.seq != after + 1:
            break
        yield Logged(_decoded(row.seq, row.body), row.hash, len(row.body))
        after = row.seq
    if after < until:
        raise DamagedLog(after + 1)


def hash_at(project_id: UUID, seq: int) -> bytes | None:
    found = query(f"SELECT {blob('hash')} FROM store_event WHERE project_id = %s AND seq = %s", [project_id.hex, seq])
    return bytes(found[0][0]) if found else None


def command_ids(project_id: UUID, start: int) -> dict[int, UUID]:
    """By `seq`, the ids that a page of events is filed under."""
    page = EventRow.objects.filter(project_id=project_id, seq__gte=start, seq__lt=start + _PAGE)
    return dict(page.values_list("seq", "command_id"))


def beyond_head(project_id: UUID) -> int | None:
    """One statement, so that edits which are being committed meanwhile are no false alarm."""
    beyond = EventRow.objects.filter(project_id=project_id, seq__gt=F("project__seq"))
    return beyond.order_by("seq").values_list("seq", flat=True).first()


def size_after(project_id: UUID, after: int, until: int) -> int:
    """The stored bytes of a range of events."""
    sql = "SELECT sum(length(body)) FROM store_event WHERE project_id = %s AND seq > %s AND seq <= %s"
    return int(query(sql, [project_id.hex, after, until])[0][0] or 0)


def answered(project_id: UUID, command_ids: Sequence[UUID]) -> dict[UUID, int | str]:
    """Of these commands, those that have had an answer: the `seq` of their event, or the digest on their receipt."""
    # The project is matched here and not in SQL, where stale statistics could make the planner walk its whole log.
    among = f"command_id IN {marks(len(command_ids))}"
    found = query(
        f"SELECT project_id, command_id, seq, NULL FROM store_event WHERE {among} "
        f"UNION ALL SELECT project_id, command_id, NULL, digest FROM store_receipt WHERE {among}",
        [command_id.hex for command_id in command_ids] * 2,
    )
    return {
        UUID(str(command)): seq or digest for project, command, seq, digest in found if UUID(str(project)) == project_id
    }


def append(project_id: UUID, added: Sequence[tuple[UUID, Row]]) -> None:
    """Add events, each with its command's id, and move the head. The caller holds the project's lock."""
    project, last = project_id.hex, added[-1][1]
    insert, values = insertion(
        "store_event (project_id, command_id, seq, hash, body)",
        [(project, command.hex, *row) for command, row in added],
    )
    update = (
        "UPDATE teams_project SET seq = %s, head_hash = %s, log_bytes = log_bytes + %s, edited_at = %s WHERE id = %s"
    )
    size, now = sum(len(row.body) for _, row in added), connection.ops.adapt_datetimefield_value(timezone.now())
    head_values: list[Any] = [last.seq, last.hash, size, now, project]
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(f"WITH appended AS ({insert}) {update}", [*values, *head_values])
        else:
            cursor.execute(insert, values)
            cursor.execute(update, head_values)


def add_receipts(project_id: UUID, digests: Iterable[tuple[UUID, str]]) -> None:
    receipts = [(project_id.hex, command_id.hex, digest) for command_id, digest in digests]
    insert_all("store_receipt (project_id, command_id, digest)", receipts)


def add_removals(project_id: UUID, removed: Iterable[tuple[Id, int]]) -> None:
    removals = [(project_id.hex, UUID(record_id).hex, seq) for record_id, seq in removed]
    insert_all("store_removal (project_id, record_id, seq)", removals)


def erase_with_project(instance: Project, **_: Any) -> None:
    """The database lets events go only after their project's row, and checks the foreign key at the commit."""
    EventRow.objects.filter(project_id=instance.id).delete()


class StoredPast:
    """A project's earlier events, as deciding a command asks for them."""

    def __init__(self, project_id: UUID) -> None:
        self._project_id = project_id

    def event(self, seq: int) -> Event:
        return _decoded(seq, _body(self._project_id, seq))

    def removal(self, record_id: Id) -> int | None:
        try:
            wanted = UUID(record_id)
        except ValueError:
            return None
        found = query(
            "SELECT max(seq) FROM store_removal WHERE project_id = %s AND record_id = %s",
            [self._project_id.hex, wanted.hex],
        )
        seq: int | None = found[0][0]
        return seq


def _body(project_id: UUID, seq: int) -> bytes:
    sql = f"SELECT {blob('body')} FROM store_event WHERE project_id = %s AND seq = %s"
    if not (found := query(sql, [project_id.hex, seq])):
        raise DamagedLog(seq)
    return bytes(found[0][0])


def _decoded(seq: int, body: bytes) -> Event:
    try:
        event = decode_event(body)
        datetime.fromisoformat(event.time)
    except UnknownFormat as error:
        raise DamagedLog(seq, "has a format that only a later release of Diorama could read") from error
    except (ValueError, RecursionError) as error:
        raise DamagedLog(seq, "cannot be read") from error
    if event.seq != seq:
        raise DamagedLog(seq, f"holds the bytes of event {event.seq}")
    return event
