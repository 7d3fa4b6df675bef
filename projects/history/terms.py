"""The terms under which the index files an event. A term is a subject and one aspect of it, both kept as hashes."""

import hashlib
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from editor.history.edit import alters
from editor.history.obstacles import slot
from editor.model.changes import SetCells
from editor.model.events import Event
from editor.model.packed_cells import unpack
from editor.model.records import Id
from projects.history.entries import Entry


class Term(NamedTuple):
    subject: int
    aspect: int


@lru_cache(maxsize=8192)
def hashed(text: str) -> int:
    return int.from_bytes(hashlib.blake2b(text.encode(errors="replace"), digest_size=8).digest(), signed=True)


ACTORS = hashed("actor")
PAUSE = Term(hashed("pause"), 0)
"""Events that come after a long pause, which ends a run."""


def by_actor(actor_id: str) -> Term:
    return Term(ACTORS, hashed(actor_id))


def of_type(command_type: str) -> Term:
    return Term(hashed(f"type {command_type}"), 0)


def of_kind(kind: str) -> Term:
    return Term(hashed(f"kind {kind}"), 0)


def in_scene(scene: Id) -> Term:
    return Term(hashed(f"scene {scene}"), 0)


def on_record(record_id: Id) -> int:
    """The subject whose aspects are the record's slots."""
    return hashed(f"record {record_id}")


def taken_back(layer: Id, axis: str, line: int) -> Term:
    """Undos and reverts that wrote cells in a row or a column. They put old stamps back, so those do not name them."""
    return Term(hashed(f"line {layer} {axis} {line}"), 0)


def terms_of(event: Event, entry: Entry) -> Iterator[Term]:
    yield by_actor(event.actor_id)
    yield of_type(event.type)
    yield from map(of_kind, entry.kinds)
    yield from map(in_scene, event.owners)
    for change in filter(alters, event.changes):
        yield Term(on_record(change.id), hashed(slot(change)))
        if isinstance(change, SetCells) and event.compensates is not None:
            cells = unpack(change.after)
            for axis, lines in (("x", cells.xs), ("y", cells.ys)):
                yield from (taken_back(change.id, axis, line) for line in np.unique(lines).tolist())
