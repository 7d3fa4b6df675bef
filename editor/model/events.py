"""Events, their stored bytes, and the hash that chains them."""

import hashlib
from typing import Literal

import msgspec
from msgspec import Struct

from editor.model.changes import Change
from editor.model.records import Id

EVENT_FORMAT = 1

NO_HASH = bytes(32)
"""What the first event is chained to."""

Step = Literal["edit", "undo", "redo", "none"]
SkipReason = Literal["changed", "deleted", "in_use", "missing", "cycle", "container_cycle", "limit"]


class Skip(Struct, frozen=True, kw_only=True):
    """Something that an undo, redo or revert left as it is."""

    id: Id
    keys: list[str]
    """The slots that were left. Empty where it is the whole record."""
    reason: SkipReason
    cause: str
    """What somebody did, worded to follow their name: "changed x of Cart"."""
    seq: int | None = None
    """The event that stood in the way, where that is known."""
    actor_id: str | None = None
    """Who made that event."""
    cells: int = 0
    """Of a stroke, how many cells were left because of that event."""
    of_cells: int = 0
    """How many cells of that layer the stroke had."""


class EventHead(Struct, frozen=True, kw_only=True):
    """All of an event but its changes. It names no project and no person, so forks verify and accounts can go."""

    format: int
    seq: int
    command_id: str
    type: str
    digest: str
    """Of the command, to tell a repeat from a reuse of its id."""
    actor_id: str
    stack: str
    """Whose undo and redo stacks it belongs to: a person's, or an API token's."""
    time: str
    label: str
    step: Step
    """What it does to those stacks."""
    compensates: int | None
    undo_under: int | None
    """The top of the undo stack, this event left out. So the stacks are linked lists in the log."""
    redo_under: int | None
    created: list[Id]
    owners: list[Id]
    """The scenes and containers whose objects, groups, own properties or placed tilemaps' layers it changed.

    Also the behaviors whose graphs it changed.
    """


class Event(EventHead, frozen=True, kw_only=True):
    skipped: list[Skip]
    changes: list[Change]


class UnknownFormat(ValueError):
    """Stored data comes from a newer Diorama."""


class _Versioned(Struct):
    format: int


class _InPieces(EventHead, frozen=True, kw_only=True):
    skipped: list[Skip]
    changes: list[msgspec.Raw]


_LARGE = 2**20
"""A larger event is decoded change by change, so that other threads get the GIL in between."""

_encoder = msgspec.json.Encoder()
_change_decoder: "msgspec.json.Decoder[Change]" = msgspec.json.Decoder(Change)
_decoder = msgspec.json.Decoder(Event)
_CURRENT = b'{"format":%d,' % EVENT_FORMAT


def encode_event(event: Event) -> bytes:
    return _encoder.encode(event)


def decode_event(stored: bytes) -> Event:
    """Read stored bytes. Events are never rewritten, so this is the place where an older format is upgraded."""
    if not stored.startswith(_CURRENT):
        version = msgspec.json.decode(stored, type=_Versioned).format
        if version != EVENT_FORMAT:
            raise UnknownFormat(f"This event has format {version}, and this Diorama reads up to {EVENT_FORMAT}")
    if len(stored) <= _LARGE:
        return _decoder.decode(stored)
    fields = msgspec.structs.asdict(msgspec.json.decode(stored, type=_InPieces))
    fields["changes"] = [_change_decoder.decode(change) for change in fields["changes"]]
    return Event(**fields)


def chain_hash(previous: bytes, stored: bytes) -> bytes:
    """SHA-256 of the previous event's 32 hash bytes, followed by this event's stored bytes."""
    return hashlib.sha256(previous + stored).digest()
