"""What the timeline shows of one event."""

from collections.abc import Iterable
from typing import Literal
from uuid import UUID

import msgspec
from msgspec import Struct

from editor.history.edit import alters
from editor.model.changes import AddRecord, Change, RemoveRecord, SetCells, SetPlace
from editor.model.events import Event, Skip, Step
from editor.model.graph_nodes import SPOT
from editor.model.keys import split_content_key
from editor.model.kinds import LOCAL_TRANSFORM
from editor.model.records import Id
from projects.store.sql import marks, query

EditKind = Literal["create", "delete", "move", "arrange", "set", "paint", "undo", "revert", "import", "view"]
"""By what an event did, so that a batch is found under each of its parts."""

_OF_TYPE: dict[str, EditKind] = {
    "undo": "undo",
    "redo": "undo",
    "revert": "revert",
    "restore": "revert",
    "import": "import",
    "push": "import",
    "set_view_settings": "view",
}
_SAMPLE = 10
_MOVING = {*LOCAL_TRANSFORM, *(prop.key for prop in SPOT)}


class Entry(Struct, frozen=True, kw_only=True):
    seq: int
    actor_id: str
    time: str
    type: str
    kinds: list[EditKind]
    label: str
    step: Step
    compensates: int | None
    scenes: list[Id]
    """The first few of the event's `owners`."""
    skipped: list[Skip]
    """The first few."""


encode_entry = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(Entry).decode


def entry_of(event: Event) -> Entry:
    own = _OF_TYPE.get(event.type)
    kinds = [own] if own else sorted({_kind_of(change) for change in event.changes if alters(change)})
    return Entry(
        seq=event.seq,
        actor_id=event.actor_id,
        time=event.time,
        type=event.type,
        kinds=kinds,
        label=event.label,
        step=event.step,
        compensates=event.compensates,
        scenes=event.owners[:_SAMPLE],
        skipped=event.skipped[:_SAMPLE],
    )


def entries(project_id: UUID, seqs: Iterable[int]) -> dict[int, Entry]:
    """Of events that are in the index."""
    wanted = sorted(set(seqs))
    found: dict[int, Entry] = {}
    for start in range(0, len(wanted), 1000):
        some = wanted[start : start + 1000]
        sql = f"SELECT seq, body FROM history_summary WHERE project_id = %s AND seq IN {marks(len(some))}"
        found.update((seq, _decode(body)) for seq, body in query(sql, [project_id.hex, *some]))
    return found


def _kind_of(change: Change) -> EditKind:
    if isinstance(change, AddRecord):
        return "create"
    if isinstance(change, RemoveRecord):
        return "delete"
    if isinstance(change, SetCells):
        return "paint"
    if isinstance(change, SetPlace):
        return "arrange"
    return "move" if split_content_key(change.key)[1] in _MOVING else "set"
