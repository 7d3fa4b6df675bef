"""Walking the records of one scene or template, without looking inside placed containers."""

from collections.abc import Iterable, Iterator, Sequence

from editor.model.document import Document, Entry
from editor.model.records import Id, Record


def entry(record: Record) -> Entry:
    return (record.place.order, record.id)


def holder(record: Record) -> Id | None:
    """Its parent, or its owner if it stands at the top level."""
    return record.place.parent or record.place.owner


def ancestors(document: Document, record: Record) -> Iterator[Record]:
    """From the parent upwards."""
    while record.place.parent is not None:
        record = document.records[record.place.parent]
        yield record


def depth(document: Document, record: Record) -> int:
    """1 at the top level."""
    return 1 + sum(1 for _ in ancestors(document, record))


def listed(document: Document, parent: Id) -> list[Record]:
    """The objects in a parent, scene or template. A group stands where its first member does."""
    records: list[Record] = []
    seen: set[Id] = set()
    for record in document.children(parent):
        group = record.place.group
        if group is None:
            records.append(record)
        elif group not in seen:
            seen.add(group)
            records.extend(document.records[member] for _, member in document.members(group))
    return records


def subtree(document: Document, root: Record) -> Iterator[Record]:
    """An object and its descendants, each parent before its children."""
    pending = [root]
    while pending:
        record = pending.pop()
        yield record
        pending.extend(reversed(document.children(record.id)))


def held(document: Document, asset: Id) -> list[Record]:
    """An asset's parts, groups and objects, each after what it stands in."""
    objects = [record for top in document.children(asset) for record in subtree(document, top)]
    parts = list(document.parts(asset))
    for part in parts:
        parts.extend(document.parts(part.id))
    return [*parts, *document.children(asset, "group"), *objects]


def topmost(document: Document, records: Iterable[Record]) -> list[Record]:
    """Those that have no ancestor among the others, once each and in the order given."""
    chosen = {record.id: record for record in records}
    return [
        record for record in chosen.values() if not any(above.id in chosen for above in ancestors(document, record))
    ]


def tree_position(document: Document, record: Record) -> list[Entry]:
    """A key that sorts objects of one owner in tree order."""
    line = [record, *ancestors(document, record)]
    return [anchor(document, line[-1]), *(entry(step) for step in reversed(line))]


def anchor(document: Document, top: Record) -> Entry:
    """Where an object of the top level stands among those outside its group."""
    return entry(top) if top.place.group is None else document.members(top.place.group)[0]


def z_index(document: Document, record: Record) -> int:
    """An object's position among its siblings, or among the members of its group."""
    return peers(document, record).index(entry(record))


def peers(document: Document, record: Record) -> Sequence[Entry]:
    """The list in which an object has its z-index, with the object in it."""
    place = record.place
    if place.group is not None:
        return document.members(place.group)
    if place.parent is None and any(scattered(document, group) for group in document.children(place.owner, "group")):
        return [entry(sibling) for sibling in listed(document, str(place.owner))]
    return document.entries(holder(record))


def scattered(document: Document, group: Record) -> bool:
    """Whether the key of an outsider lies between those of a group's members. Only an undo brings that about."""
    members, top_level = document.members(group.id), document.entries(group.place.owner)
    return len(members) > 1 and top_level.index(members[-1]) - top_level.index(members[0]) >= len(members)


def groups(document: Document, owner: Id) -> list[Record]:
    """The groups that have members, in tree order."""
    filled = [group for group in document.children(owner, "group") if document.members(group.id)]
    return sorted(filled, key=lambda group: document.members(group.id)[0])
