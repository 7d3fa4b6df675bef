"""A project's second hash chain: who was let in and out, by whom, and when."""

from collections.abc import Iterator
from typing import Any, NamedTuple
from uuid import UUID

import msgspec
from django.db.models import BinaryField, Max, Subquery
from django.db.models.functions import Cast, Coalesce
from django.utils import timezone

from editor.model.events import NO_HASH, chain_hash
from editor.model.refusals import Refusal
from projects.teams.access_entries import ACCESS_FORMAT, AccessEntry, Action, Agent
from projects.teams.models import AccessHead, AccessRow, Member, Project

_PAGE = 500
_decoder = msgspec.json.Decoder(AccessEntry)


class Head(NamedTuple):
    seq: int
    hash: bytes


class Stored(NamedTuple):
    seq: int
    hash: bytes
    body: bytes
    """The bytes that are hashed."""

    @property
    def entry(self) -> AccessEntry:
        """Where an older format would be upgraded."""
        try:
            entry = _decoder.decode(self.body)
        except (msgspec.DecodeError, UnicodeError) as error:
            raise Refusal("damaged", f"Entry {self.seq} of the access log cannot be read: {error}") from None
        if entry.format > ACCESS_FORMAT:
            raise Refusal("server_error", f"Entry {self.seq} of the access log was written by a newer Diorama")
        return entry


class Verdict(NamedTuple):
    seq: int
    """The last entry that is sound."""
    head_hash: str
    problems: list[str]
    """The first bad entry, if there is one."""


def record(project_id: UUID, by: Agent, action: Action, **details: Any) -> None:
    """Append an entry, inside the transaction of the change that it tells of. `details` are its optional fields."""
    if Project.objects.select_for_update(no_key=True).filter(id=project_id).values_list("id").first() is None:
        return  # It has just been purged.
    last = head(project_id)
    # A row that was slipped in past the head must not keep anybody from revoking. The chain breaks there, as it should.
    highest = AccessRow.objects.filter(project_id=project_id).aggregate(seq=Max("seq", default=0))["seq"]
    entry = AccessEntry(
        format=ACCESS_FORMAT,
        seq=max(last.seq, highest) + 1,
        time=timezone.now(),
        action=action,
        **by._asdict(),
        **details,
    )
    body = msgspec.json.encode(entry)
    row = AccessRow.objects.create(project_id=project_id, seq=entry.seq, body=body, hash=chain_hash(last.hash, body))
    AccessHead(project_id=project_id, seq=row.seq, hash=row.hash).save()


def record_for_member(user_id: int, by: Agent, action: Action, **details: Any) -> None:
    """In every project of theirs, the binned ones too. All who lock several projects do so in this order."""
    memberships = Member.objects.filter(user_id=user_id).order_by("project_id")
    for project_id, actor_id in memberships.values_list("project_id", "user__actor_id"):
        record(project_id, by, action, member_id=str(actor_id), **details)


def head(project_id: UUID) -> Head:
    found = AccessHead.objects.filter(project_id=project_id).first()
    return Head(0, NO_HASH) if found is None else Head(found.seq, bytes(found.hash))


def entries(project_id: UUID, after: int = 0, until: int = 2**62) -> Iterator[Stored]:
    """The entries after one `seq` and up to another, in order and in constant memory."""
    rows = AccessRow.objects.filter(project_id=project_id, seq__lte=until).order_by("seq")
    # SQLite keeps any type in any column, and an edit by hand usually leaves text.
    columns = (Cast("hash", BinaryField()), Cast("body", BinaryField()))
    while page := list(rows.filter(seq__gt=after).values_list("seq", *columns)[:_PAGE]):
        for seq, stored_hash, body in page:
            yield Stored(seq, bytes(stored_hash), bytes(body))
        after = page[-1][0]


def verify(project_id: UUID) -> Verdict:
    """Only a head hash that was kept elsewhere exposes a chain that was rewritten whole."""
    last, sound = head(project_id), Head(0, NO_HASH)
    problem = None
    for stored in entries(project_id, -(2**62), last.seq):
        if problem := _fault(sound, stored):
            break
        sound = Head(stored.seq, stored.hash)
    problem = problem or _fault_at_end(project_id, sound, last)
    return Verdict(sound.seq, sound.hash.hex(), [] if problem is None else [f"access log entry {problem}"])


def erase_with_project(instance: Project, **_: Any) -> None:
    """The database lets entries go only after their project's row, and checks the foreign key at the commit."""
    AccessRow.objects.filter(project_id=instance.id).delete()


def _fault(previous: Head, stored: Stored) -> str | None:
    if stored.seq != previous.seq + 1:
        return f"{previous.seq + 1} was removed" if stored.seq > previous.seq else f"{stored.seq} was inserted"
    if chain_hash(previous.hash, stored.body) != stored.hash:
        return f"{stored.seq} was changed or inserted: its bytes do not give its hash"
    try:
        return None if stored.entry.seq == stored.seq else f"{stored.seq} was changed: it holds another number"
    except Refusal:
        return f"{stored.seq} cannot be read"


def _fault_at_end(project_id: UUID, sound: Head, last: Head) -> str | None:
    if sound.seq < last.seq:
        return f"{sound.seq + 1} was removed"
    if sound.hash != last.hash:
        return f"{sound.seq} was changed: its hash is not the log's head hash"
    # One statement, so that an entry which is being committed meanwhile is no false alarm.
    end = Coalesce(Subquery(AccessHead.objects.filter(project_id=project_id).values("seq")), 0)
    beyond = AccessRow.objects.filter(project_id=project_id, seq__gt=end).order_by("seq").first()
    return None if beyond is None else f"{beyond.seq} was inserted after the last entry"
