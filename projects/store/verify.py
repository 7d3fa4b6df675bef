"""Checking a project's log against its hash chain, and its snapshots against a replay."""

from collections.abc import Callable
from typing import NamedTuple
from uuid import UUID

from editor.history.state import State
from editor.model.events import NO_HASH, chain_hash, decode_event
from projects.store import log, snapshots


class Verdict(NamedTuple):
    seq: int
    """The last event that is sound."""
    head_hash: str
    problems: list[str]
    """The first bad event, if there is one, and then each bad snapshot before it."""
    bad_seq: int | None
    """The number of that event."""
    kept_seq: int | None
    """The sound event that has the hash which was kept."""


_Fault = tuple[int, str]


def verify(
    project_id: UUID, kept: bytes | None = None, progress: Callable[[float], None] = lambda share: None
) -> Verdict:
    """Only a head hash that was kept elsewhere exposes a chain that was rewritten whole."""
    head = log.head(project_id)
    assert head is not None
    state, previous = State(), NO_HASH
    problems: list[str] = []
    snapshot_seqs = set(snapshots.stored_seqs(project_id))
    filed: dict[int, UUID] = {}
    fault, kept_seq = None, 0 if kept == NO_HASH else None
    for row in log.rows(project_id, after=-(2**62), until=head.seq):
        if row.seq not in filed:
            filed = log.command_ids(project_id, row.seq)
        if fault := _replay(state, previous, row, filed.get(row.seq)):
            break
        previous, kept_seq = row.hash, row.seq if row.hash == kept else kept_seq
        if row.seq in snapshot_seqs and (problem := _compare_snapshot(project_id, state)):
            problems.append(f"the snapshot at event {row.seq} is damaged: {problem}")
        progress(row.seq / head.seq)
    if fault := fault or _fault_at_end(project_id, state.seq, previous, head):
        problems.insert(0, f"event {fault[0]} {fault[1]}")
    return Verdict(state.seq, previous.hex(), problems, fault[0] if fault else None, kept_seq)


def _replay(state: State, previous: bytes, row: log.Row, command_id: UUID | None) -> _Fault | None:
    if row.seq != state.seq + 1:
        return (state.seq + 1, "was removed") if row.seq > state.seq else (row.seq, "was inserted")
    if chain_hash(previous, row.body) != row.hash:
        return row.seq, "was changed or inserted: its bytes do not give its hash"
    try:
        event = decode_event(row.body)
        if UUID(event.command_id) != command_id:  # The one column that no hash covers.
            return row.seq, "was changed: its row has another command id than its bytes"
        state.advance(event)
    except MemoryError:
        raise
    except Exception as error:  # Replay checks nothing, so a forged event can fail in any way.
        return row.seq, f"cannot be replayed: {error}"
    return None


def _fault_at_end(project_id: UUID, seq: int, last_hash: bytes, head: log.Head) -> _Fault | None:
    if seq < head.seq:
        return seq + 1, "was removed"
    if last_hash != head.hash:
        return seq, "was changed: its hash is not the project's head hash"
    inserted = log.beyond_head(project_id)
    return (inserted, "was inserted after the project's last event") if inserted else None


def _compare_snapshot(project_id: UUID, replayed: State) -> str | None:
    try:
        return None if snapshots.load(project_id, replayed.seq) == replayed else "it differs from a replay of the log"
    except snapshots.DamagedSnapshot as error:
        return str(error)
