"""The document: records by id, the cells of layers, and the indexes that derive from the records."""

from collections.abc import Iterable, Iterator, Mapping, Set
from contextlib import suppress
from typing import Any, TypeVar
from uuid import UUID

from msgspec import UNSET
from sortedcontainers import SortedList

from editor.model.cells import Cells
from editor.model.keys import split_content_key
from editor.model.records import PART_TYPES, Id, Props, Record, RecordType, share_values
from editor.model.references import may_refer, targets
from editor.model.refusals import Refusal, quoted
from editor.model.tiles import tile_order

Key = TypeVar("Key")
Entry = tuple[str, Id]
"""A record's order key and id, which is how siblings sort."""
Site = tuple[Id, Id | None]
"""A scene or container, and a parent in it or None for its top level."""

_HELD_TYPES: tuple[RecordType, ...] = ("object", "group", "asset", "folder", *PART_TYPES)
_NOBODY: SortedList[Entry] = SortedList()
_Listed = tuple[Entry, ...] | SortedList[Entry]
"""Most parents have a few children, and a `SortedList` takes more memory than those do."""
_FEW = 8
_Holder = tuple[RecordType, Id | None] | Id | None


class UnknownId(Refusal):
    def __init__(self, record_id: Id, hint: str) -> None:
        super().__init__("not_found", f"Nothing has the id {quoted(record_id)}; {hint}")
        self.record_id = record_id


class Document:
    """One project's content at one moment.

    `put` and `discard` check nothing and work in any order; the rules live in the commands.
    """

    def __init__(self, records: Iterable[Record] = (), cells: Mapping[Id, Cells] | None = None) -> None:
        self.records: dict[Id, Record] = {}
        self.cells: dict[Id, Cells] = dict(cells or {})
        """By layer. Every layer has an entry."""
        self.structure_cache: dict[Id, Any] = {}
        """By scene or container, facts about its tree. An entry is dropped when that tree changes."""
        self._children: dict[_Holder, _Listed] = {}
        self._members: dict[Id, _Listed] = {}
        self._placements: dict[Id, set[Id]] = {}
        self._referrers: dict[Id, dict[Id, int]] = {}
        self._object_counts: dict[Id, int] = {}
        self._placed_containers: dict[Id, dict[Id, int]] = {}
        self._sites: dict[Id, dict[Site, int]] = {}
        self._content_overrides: dict[Id, dict[str, Props]] = {}
        for record in records:
            self.put(record)

    def __contains__(self, record_id: object) -> bool:
        return record_id in self.records

    def __getitem__(self, record_id: Id) -> Record:
        try:
            return self.records[record_id]
        except KeyError:
            hint = "it may have been deleted"
            with suppress(ValueError):
                if (spelled := str(UUID(str(record_id)))) in self.records:
                    hint = f"ids are written in lower case and with hyphens, as {spelled}"
            raise UnknownId(record_id, hint) from None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Document) and (self.records, self.cells) == (other.records, other.cells)

    def content(self) -> tuple[list[Record], dict[Id, Cells]]:
        """All that makes another `Document` equal to this one now. It is quick, and later edits leave it alone."""
        return list(self.records.values()), {layer: cells.copy() for layer, cells in self.cells.items()}

    def copy(self) -> "Document":
        """Many times as quick as making one of `content`, and it shares whatever never changes."""
        twin = Document()
        twin.records, twin.cells = self.records.copy(), {layer: cells.copy() for layer, cells in self.cells.items()}
        twin._children, twin._members = _copy_of_lists(self._children), _copy_of_lists(self._members)
        twin._placements = {asset: placed.copy() for asset, placed in self._placements.items()}
        twin._object_counts = self._object_counts.copy()
        for index in ("_referrers", "_placed_containers", "_sites", "_content_overrides"):
            setattr(twin, index, {key: inner.copy() for key, inner in getattr(self, index).items()})
        return twin

    def get(self, record_id: Id | None) -> Record | None:
        return None if record_id is None else self.records.get(record_id)

    def entries(self, holder: Id | None, record_type: RecordType = "object") -> SortedList[Entry]:
        """What stands directly in a parent, or at the top level of an owner, by order key. Do not change the list."""
        return _sorted(self._children.get(_holder(record_type, holder), _NOBODY))

    def children(self, holder: Id | None, record_type: RecordType = "object") -> list[Record]:
        return [self.records[child] for _, child in self._children.get(_holder(record_type, holder), ())]

    def has_children(self, holder: Id) -> bool:
        return holder in self._children

    def parts(self, owner: Id) -> Iterator[Record]:
        """Its frames, layers, tiles and so on, without their own parts."""
        for record_type in PART_TYPES:
            yield from self.children(owner, record_type)

    def tile(self, tileset: Id, number: int) -> Record | None:
        """Only a tile that has something said about it has a record."""
        key = tile_order(number)
        found = next(self.entries(tileset, "tile").irange(minimum=(key, "")), None)
        return self.records[found[1]] if found and found[0] == key else None

    def members(self, group: Id) -> SortedList[Entry]:
        return _sorted(self._members.get(group, _NOBODY))

    def assets(self, kind: str | None = None) -> Iterator[Record]:
        """Every asset, or those of one kind, in whatever folder."""
        folders: list[Id | None] = [None]
        for folder in folders:
            folders.extend(child for _, child in self.entries(folder, "folder"))
            yield from (asset for asset in self.children(folder, "asset") if kind in (None, asset.kind))

    def placements(self, asset: Id) -> Set[Id]:
        """The objects of an asset."""
        return self._placements.get(asset, frozenset())

    def dependants(self, record_id: Id) -> Iterator[Id]:
        """The records that cannot be without this one: what stands directly in it, its members and its objects."""
        for record_type in _HELD_TYPES:
            yield from (child for _, child in self.entries(record_id, record_type))
        yield from (member for _, member in self.members(record_id))
        yield from sorted(self.placements(record_id))

    def referrers(self, target: Id) -> Set[Id]:
        """The records whose values mention an id."""
        return self._referrers.get(target, {}).keys()

    def object_count(self, owner: Id) -> int:
        """Not counting the content of placed containers."""
        return self._object_counts.get(owner, 0)

    def placed_containers(self, owner: Id) -> Mapping[Id, int]:
        """How often each container is placed directly in a scene or container."""
        return self._placed_containers.get(owner, {})

    def sites(self, container: Id) -> Set[Site]:
        """Where a container is placed. Thousands of placements side by side are one site."""
        return self._sites.get(container, {}).keys()

    def content_overrides(self, placement: Id) -> Mapping[str, Props]:
        """What a placed container overrides, by the id path of the content."""
        return self._content_overrides.get(placement, {})

    def put(self, record: Record) -> None:
        old = self.records.get(record.id)
        self.records[record.id] = record
        if old is None:
            share_values(record, self.records.get(record.place.parent or ""))
        if record.type == "layer" and record.id not in self.cells:
            self.cells[record.id] = Cells()
        if old is None or old.place is not record.place:
            if old is not None:
                self._index_place(old, -1)
            self._index_place(record, 1)
        if old is None or old.props is not record.props:
            if old is not None:
                self._index_values(old, -1)
            self._index_values(record, 1)

    def put_value(self, record_id: Id, key: str, value: Any, stamp: int) -> None:
        """Set one property, or unset it with `UNSET`, without indexing the record's other values again."""
        old = self.records[record_id]
        self.records[record_id] = old.with_value(key, value, stamp)
        for stored, sign in ((old.props.get(key, UNSET), -1), (value, 1)) if may_refer(key) else ():
            if stored is not UNSET:
                self._index_value(record_id, key, stored, sign)

    def discard(self, record_id: Id) -> None:
        if old := self.records.pop(record_id, None):
            self.cells.pop(record_id, None)
            self._index_place(old, -1)
            self._index_values(old, -1)

    def _index_place(self, record: Record, sign: int) -> None:
        place = record.place
        entry = (place.order, record.id)
        _list(self._children, _holder(record.type, place.parent or place.owner), entry, sign)
        if record.type != "object" or place.owner is None:
            return
        self.structure_cache.pop(place.owner, None)
        _count(self._object_counts, place.owner, sign)
        if place.group is not None:
            _list(self._members, place.group, entry, sign)
        if record.asset is not None:
            _link(self._placements, record.asset, record.id, sign)
            if record.kind == "container":
                _count_under(self._placed_containers, place.owner, record.asset, sign)
                _count_under(self._sites, record.asset, (place.owner, place.parent), sign)

    def _index_values(self, record: Record, sign: int) -> None:
        for key, value in record.props.items():
            if may_refer(key):
                self._index_value(record.id, key, value, sign)

    def _index_value(self, record_id: Id, stored_key: str, value: Any, sign: int) -> None:
        for target in targets(stored_key, value):
            _count_under(self._referrers, target, record_id, sign)
        path, key = split_content_key(stored_key)
        if path:
            by_path = self._content_overrides.setdefault(record_id, {})
            # A new dictionary each time, because objects that were resolved earlier still hold the old one.
            overrides = by_path.pop(path, {}) | {key: value}
            if sign < 0:
                del overrides[key]
            if overrides:
                by_path[path] = overrides
            elif not by_path:
                del self._content_overrides[record_id]


def _holder(record_type: RecordType, holder: Id | None) -> _Holder:
    """There are many parents of objects, and so those go without a pair."""
    return holder if record_type == "object" else (record_type, holder)


def _sorted(listed: _Listed) -> SortedList[Entry]:
    return SortedList(listed) if isinstance(listed, tuple) else listed


def _copy_of_lists(index: dict[Key, _Listed]) -> dict[Key, _Listed]:
    return index | {key: listed.copy() for key, listed in index.items() if not isinstance(listed, tuple)}


def _list(index: dict[Key, _Listed], key: Key, entry: Entry, sign: int) -> None:
    listed = index.get(key, ())
    if sign < 0 and len(listed) == 1:
        del index[key]
    elif not isinstance(listed, tuple):
        (listed.add if sign > 0 else listed.remove)(entry)
    elif sign < 0:
        index[key] = tuple(other for other in listed if other != entry)
    else:
        index[key] = tuple(sorted((*listed, entry))) if len(listed) < _FEW else SortedList((*listed, entry))


def _link(index: dict[Id, set[Id]], key: Id, linked: Id, sign: int) -> None:
    if sign > 0:
        index.setdefault(key, set()).add(linked)
    elif len(index[key]) > 1:
        index[key].remove(linked)
    else:
        del index[key]


def _count(counts: dict[Key, int], key: Key, sign: int) -> None:
    counts[key] = counts.get(key, 0) + sign
    if not counts[key]:
        del counts[key]


def _count_under(index: dict[Id, dict[Key, int]], heading: Id, key: Key, sign: int) -> None:
    _count(index.setdefault(heading, {}), key, sign)
    if not index[heading]:
        del index[heading]
