"""The two chains as rows for export. A row that was tampered with is exported as it is stored, since it is evidence."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from uuid import UUID

import msgspec
from django.core.exceptions import ValidationError

from editor.model.refusals import Refusal
from projects.archives.tables import Row
from projects.store import log
from projects.teams import access_log
from projects.teams.access_entries import actor_of, label_of
from projects.teams.actors import actor_name

EVENT_COLUMNS = ("seq", "time", "actor", "actor_id", "type", "label", "compensates", "command_id", "hash")
ACCESS_COLUMNS = ("seq", "time", "actor", "actor_id", "via", "action", "member", "role", "label", "hash")


class _Told(msgspec.Struct):
    """What people read of an event. Its changes, which may be megabytes, are passed over."""

    time: str
    actor_id: UUID
    type: str
    label: str
    compensates: int | None
    command_id: str


_decode = msgspec.json.Decoder(_Told).decode


def event_rows(project_id: UUID, until: int) -> Iterator[Row]:
    for stored in log.rows(project_id, 0, until):
        row = _bare(EVENT_COLUMNS, *stored)
        with suppress(ValueError, RecursionError):
            told = _decode(stored.body)
            row.update(msgspec.structs.asdict(told), actor=actor_name(project_id, told.actor_id, stored.seq))
        yield row


def access_rows(project_id: UUID, until: int) -> Iterator[Row]:
    name_of = partial(actor_name, project_id)
    for stored in access_log.entries(project_id, 0, until):
        row = _bare(ACCESS_COLUMNS, *stored)
        with suppress(Refusal, ValidationError):
            entry = stored.entry
            row.update({key: msgspec.to_builtins(getattr(entry, key)) for key in ("time", "actor_id", "via", "action")})
            row.update(role=entry.role and entry.role.value, member=entry.member_id and name_of(entry.member_id))
            row.update(actor=actor_of(entry, name_of), label=label_of(entry, name_of))
        yield row


def _bare(columns: tuple[str, ...], seq: int, stored_hash: bytes, body: bytes) -> Row:
    return dict.fromkeys(columns) | {"seq": seq, "hash": stored_hash.hex(), "body": body.decode(errors="replace")}
