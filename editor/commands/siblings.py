"""Finding order keys among siblings."""

from collections.abc import Container, Iterator, Sequence
from contextlib import nullcontext
from itertools import islice, takewhile
from typing import NamedTuple

from msgspec.structs import replace

from editor.commands.overridden_looks import looks_under, restore_looks
from editor.history.edit import Edit
from editor.history.overrides import keep_look
from editor.model.document import Document, Entry
from editor.model.order_keys import keys_between
from editor.model.records import Id, Place, Record, RecordType
from editor.scene.objects import TOP_LEVEL, find
from editor.scene.tree import entry, holder, scattered


class Spot(NamedTuple):
    """A gap between siblings."""

    owner: Id | None
    parent: Id | None = None
    group: Id | None = None
    before: Id | None = None
    """None is the end of the list."""


def new_places(
    edit: Edit, spot: Spot, count: int, record_type: RecordType = "object", moving: Container[Id] = ()
) -> list[Place]:
    """Places next to each other in a gap. `moving` are about to leave theirs, so they are no neighbours."""
    siblings = edit.document.entries(spot.parent or spot.owner, record_type)
    upper = None if spot.before is None else entry(edit.document[spot.before])
    earlier = siblings.irange(maximum=upper, inclusive=(True, False), reverse=True)
    lower = next((key for key, sibling in earlier if sibling not in moving), None)

    # An undo can bring back a key that was given out again meanwhile. No key lies between two equal ones.
    crowded: list[Id] = []
    upper_key = None if upper is None else upper[0]
    if upper is not None and lower == upper_key:
        equal = list(takewhile(lambda later: later[0] == lower, siblings.irange(minimum=upper)))
        crowded = [sibling for _, sibling in equal if sibling not in moving]
        upper_key = next((key for key, _ in siblings.irange(minimum=equal[-1], inclusive=(False, True))), None)
    keys = keys_between(lower, upper_key, count + len(crowded))
    for sibling, key in zip(crowded, keys[count:], strict=True):
        edit.relocate(sibling, replace(edit.document[sibling].place, order=key))
    return [Place(key, spot.owner, spot.parent, spot.group) for key in keys[:count]]


def last_place(edit: Edit, record_type: RecordType, owner: Id | None = None, parent: Id | None = None) -> Place:
    return new_places(edit, Spot(owner, parent), 1, record_type)[0]


def move_part(edit: Edit, part: Record, before: Id | None) -> None:
    """Put a part before another of its type and owner, or at the end."""
    if before not in (part.id, next_sibling(edit.document, part)):
        [place] = new_places(edit, Spot(part.place.owner, before=before), 1, part.type, {part.id})
        edit.relocate(part.id, place)


def insert(edit: Edit, records: Sequence[Record], spot: Spot) -> None:
    """Put objects of one owner next to each other in a gap, keeping how they look."""
    document = edit.document
    moving = {record.id for record in records}
    if spot.before in moving:
        spot = spot._replace(before=next_sibling(document, document[spot.before], moving))
    if _stand_in(document, records, spot):
        places = [replace(document[record.id].place, group=spot.group) for record in records]
    else:
        places = new_places(edit, spot, len(records), moving=moving)
    frame = TOP_LEVEL if spot.parent is None else find(document, spot.parent).frame
    for record, place in zip(records, places, strict=True):
        reparented = record.place.parent != spot.parent
        with edit.tied() if reparented else nullcontext():
            looks = looks_under(document, record, spot.parent) if reparented else []
            if reparented:
                item = find(document, record.id)
                keep_look(edit, item, item.parent_frame, frame)
            edit.relocate(record.id, place)
            restore_looks(edit, looks)


def next_sibling(document: Document, record: Record, moving: Container[Id] = ()) -> Id | None:
    return next((sibling for _, sibling in _after(document, record) if sibling not in moving), None)


def end_of_group(edit: Edit, group: Record, moving: Container[Id] = ()) -> Spot:
    """The gap after a group's last member, or the end of the top level if it has none."""
    gather(edit, group.id)
    members = edit.document.members(group.id)
    before = next_sibling(edit.document, edit.document[members[-1][1]], moving) if members else None
    return Spot(group.place.owner, None, group.id, before)


def gather(edit: Edit, group: Id) -> None:
    """Give a group's members the keys that match how they are listed, so that the group stays put as they change.

    Commands keep members together; only an undo can scatter them.
    """
    document = edit.document
    if scattered(document, document[group]):
        members = [document[member] for _, member in document.members(group)]
        following = next_sibling(document, members[0], {member.id for member in members})
        insert(edit, members[1:], Spot(members[0].place.owner, None, group, following))


def _after(document: Document, record: Record) -> Iterator[Entry]:
    return document.entries(holder(record), record.type).irange(minimum=entry(record), inclusive=(False, True))


def _stand_in(document: Document, records: Sequence[Record], spot: Spot) -> bool:
    first = document[records[0].id]
    if first.place.parent != spot.parent:
        return False
    following: list[Id | None] = [sibling for _, sibling in islice(_after(document, first), len(records))]
    return [*following, None][: len(records)] == [*(record.id for record in records[1:]), spot.before]
