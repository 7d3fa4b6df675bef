"""Checking a project's log against its hash chain, and its snapshots against a replay."""

from typing import NamedTuple
from uuid import UUID

import msgspec
from django.db.models import F

from editor.history.state import State
from editor.model.events import NO_HASH, UnknownFormat, chain_hash, decode_event
from projects.store import log, snapshots
from projects.store.models import EventRow


class Verdict(NamedTuple):
    seq: int
    """The last event that is sound."""
    head_hash: str
    problems: list[str]
    """The first bad event, if there is one, and then each bad snapshot before it."""


def verify(project_id: UUID) -> Verdict:
    """Only a head hash that was kept elsewhere exposes a chain that was rewritten whole."""
    head = log.head(project_id)
    assert head is not None
    state, previous = State(), NO_HASH
    problems: list[str] = []
    snapshot_seqs = set(snapshots.stored_seqs(project_id))
    for row in log.rows(project_id, after=-(2**62), until=head.seq):
        if problem := _replay(state, previous, row):
            return Verdict(state.seq, previous.hex(), [problem, *problems])
        previous = row.hash
        if row.seq in snapshot_seqs and (problem := _compare_snapshot(project_id, state)):
            problems.append(f"the snapshot at event {row.seq} is damaged: {problem}")
    if state.seq < head.seq:
        problems.insert(0, f"event {state.seq + 1} was removed")
    elif previous != head.hash:
        problems.insert(0, f"event {state.seq} was changed: its hash is not the project's head hash")
    elif inserted := _beyond_head(project_id):
        problems.insert(0, f"event {inserted} was inserted after the project's last event")
    return Verdict(state.seq, previous.hex(), problems)


def _replay(state: State, previous: bytes, row: log.Row) -> str | None:
    if row.seq != state.seq + 1:
        return f"event {state.seq + 1} was removed" if row.seq > state.seq else f"event {row.seq} was inserted"
    if chain_hash(previous, row.body) != row.hash:
        return f"event {row.seq} was changed or inserted: its bytes do not give its hash"
    try:
        state.advance(decode_event(row.body))
    except (msgspec.DecodeError, UnknownFormat, KeyError, ValueError) as error:
        return f"event {row.seq} cannot be replayed: {error}"
    return None


def _compare_snapshot(project_id: UUID, replayed: State) -> str | None:
    try:
        return None if snapshots.load(project_id, replayed.seq) == replayed else "it differs from a replay of the log"
    except snapshots.DamagedSnapshot as error:
        return str(error)


def _beyond_head(project_id: UUID) -> int | None:
    """One statement, so that edits which are being committed meanwhile are no false alarm."""
    beyond = EventRow.objects.filter(project_id=project_id, seq__gt=F("project__seq"))
    return beyond.order_by("seq").values_list("seq", flat=True).first()
