"""One try at reversing a set of changes, which ends in a valid project or names the records that spoil it."""

from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from functools import cache
from itertools import chain, groupby

from msgspec.structs import replace

from editor.history.edit import CELLS, WHOLE, Edit
from editor.history.obstacles import Faults, Obstacle, Witness
from editor.history.overrides import keep_look
from editor.history.room import Room, past_a_limit
from editor.model.changes import AddRecord, Change, RemoveRecord, SetCells, SetPlace, SetValue
from editor.model.document import Document
from editor.model.events import Event
from editor.model.keys import COPY_OF
from editor.model.order_keys import keys_between
from editor.model.records import PART_TYPES, PLACE, Id, Place, Record
from editor.model.references import references
from editor.model.refusals import Refusal
from editor.scene.containers import showing, shown_in
from editor.scene.objects import TOP_LEVEL, find


class Attempt:
    def __init__(self, edit: Edit, event: Event, witness: Witness, changes: list[Change], left: Faults) -> None:
        """`changes` are those of `event` to reverse. `left` tells, by record, why its other changes are not."""
        self._edit = edit
        self._document = edit.document
        self._event = event
        self._witness = witness
        self._changes = changes
        self._left = left
        self._added = {change.id for change in event.changes if isinstance(change, AddRecord)}
        self._returning = {change.id: change for change in changes if isinstance(change, RemoveRecord)}
        self._leaving = {change.id: change for change in changes if isinstance(change, AddRecord)}
        self._moving = {change.id: change for change in changes if isinstance(change, SetPlace)}
        self._painted_with = cache(lambda layer: _painted_with(edit.document, layer))
        self._room = Room(edit.document, edit.limits, changes)

    def run(self) -> Faults:
        """Each check relies on those before it: nothing may walk a tree until its cycles are ruled out."""
        for tie, changes in groupby(sorted(self._changes, key=_tie), key=_tie):
            with self._edit.tied() if tie else nullcontext():
                for change in changes:
                    self._reverse(change)
        return self._cycles() or self._with_descendants(
            self._homeless()
            or self._defined_anew()
            or self._rehome()
            or self._still_needed()
            or self._remove()
            or self._container_cycles()
            or self._room.faults(self._arrivals())
        )

    def _reverse(self, change: Change) -> None:
        if isinstance(change, SetValue):
            self._edit.store(change.id, change.key, change.before, change.stamp_before)
        elif isinstance(change, SetPlace):
            self._edit.relocate(change.id, change.before, change.stamp_before)
        elif isinstance(change, SetCells):
            self._edit.paint(change.id, self._edit.cells(change.id).unpacked(change.before))
        elif isinstance(change, RemoveRecord):
            self._edit.restore(change.record, change.cells)
        else:
            # It leaves only once nothing is found to need it. This notes its tie meanwhile.
            self._edit.restore(self._document[change.id])

    def _cycles(self) -> Faults:
        faults = {}
        for moved in self._moving:
            line: dict[Id, Record] = {}
            record = self._document.get(moved)
            while record is not None and record.id not in line:
                line[record.id] = record
                record = self._document.get(record.place.parent)
            if record is not None and record.id == moved:
                cause = f"put the old parent of {record.name} inside it"
                faults[moved] = Obstacle("cycle", cause, self._latest_to_place(line.values()))
        return faults

    def _with_descendants(self, faults: Faults) -> Faults:
        """What was to return under a record that cannot return stays away with it, for the same reason."""
        pending = [faulty for faulty in faults if faulty in self._returning]
        for parent in pending:
            for _, child in self._document.entries(parent):
                if child in self._returning and child not in faults:
                    faults[child] = faults[parent]
                    pending.append(child)
        return faults

    def _latest_to_place(self, records: Iterable[Record]) -> int | None:
        """The latest event that put one of these where it is, not counting this attempt."""
        others = (record for record in records if record.id not in self._moving and record.id not in self._returning)
        return max(filter(None, (self._blamed(record, PLACE) for record in others)), default=None)

    def _blamed(self, record: Record, key: str) -> int | None:
        """A slot that the event itself wrote is still so because of whoever stood in the way of taking it back."""
        if record.id in self._left and record.stamp_of(key) <= self._event.seq:
            return self._left[record.id].seq
        return self._witness.writer(record, key)

    def _homeless(self) -> Faults:
        faults: Faults = {}
        for change in self._returning.values():
            record = change.record
            gone = next((needed for needed in (record.place.owner, record.asset) if self._is_gone(needed)), None)
            if gone is not None:
                faults[record.id] = self._missing(gone)
            elif record.type == "object" and change.frame is None and (obstacle := self._lost_parent(record)):
                faults[record.id] = obstacle
        for moved in self._moving:
            if obstacle := self._lost_place(self._document[moved]):
                faults[moved] = obstacle
        return faults

    def _defined_anew(self) -> Faults:
        """A tile has at most one record."""
        faults = {}
        for record in (change.record for change in self._returning.values() if change.record.type == "tile"):
            order = record.place.order
            for _, other in self._document.entries(record.place.owner, "tile").irange((order, ""), (order, "~")):
                if other != record.id and other not in self._leaving:
                    seq = self._blamed(self._document[other], WHOLE)
                    faults[record.id] = Obstacle("changed", f"defined {record.name} anew", seq)
        return faults

    def _lost_place(self, record: Record) -> Obstacle | None:
        for needed in (record.place.owner, record.place.group):
            if needed is not None and self._is_gone(needed):
                return self._missing(needed)
        if record.place.owner != self._moving[record.id].after.owner:
            for child in self._document.children(record.id):
                stays = child.id not in self._returning and child.id not in self._leaving
                if stays and child.place.owner != record.place.owner:
                    return self._in_use(record, child, PLACE)
        return self._lost_parent(record)

    def _lost_parent(self, record: Record) -> Obstacle | None:
        if record.place.parent is None:
            return None
        parent = self._document.get(record.place.parent)
        if parent is None:
            return self._missing(record.place.parent)
        if parent.place.owner != record.place.owner:
            return Obstacle("missing", f"put {parent.name} somewhere else", self._blamed(parent, PLACE))
        return None

    def _missing(self, needed: Id) -> Obstacle:
        if needed in self._left:
            return self._left[needed]
        return self._witness.deleted(needed, "missing")

    def _is_gone(self, record_id: Id | None) -> bool:
        return record_id is not None and record_id not in self._document

    def _rehome(self) -> Faults:
        """What has lost its parent, folder or group returns at the top level, looking as it did."""
        faults = {}
        for change in self._returning.values():
            record = change.record
            if self._is_gone(record.place.group):
                self._edit.relocate(record.id, replace(record.place, group=None))
            elif self._lost_parent(record):
                siblings = self._document.entries(record.place.owner, record.type)
                [order] = keys_between(siblings[-1][0] if siblings else None, None, 1)
                self._edit.relocate(record.id, Place(order, record.place.owner))
                if change.frame is not None:
                    try:
                        keep_look(self._edit, find(self._document, record.id), change.frame, TOP_LEVEL)
                    except Refusal:
                        faults[record.id] = past_a_limit(record)
        return faults

    def _still_needed(self) -> Faults:
        faults: Faults = {}
        for leaving in self._leaving:
            for user, key in self._users(leaving):
                faults[leaving] = self._in_use(self._document[leaving], user, key)
                break
        pending = list(faults)
        for kept in pending:
            for needed, _ in self._needs(self._document[kept]):
                if needed in self._leaving and needed not in faults:
                    faults[needed] = faults[kept]
                    pending.append(needed)
        return faults

    def _users(self, used: Id) -> Iterator[tuple[Record, str]]:
        """The records that stay and need `used`, each with the slot that does."""
        document = self._document
        record = document[used]
        whole = record.place.owner
        if record.type in PART_TYPES and whole and whole not in self._leaving and self._keeps_parts(document[whole]):
            yield document[whole], WHOLE
        if record.type == "object" and record.kind == "tilemap":
            # What a teammate has painted would be of no use to them without the scene that showed it.
            for layer in document.children(record.asset, "layer"):
                if layer.id in self._added and layer.id in self._left and self._left[layer.id].reason == "changed":
                    yield layer, WHOLE
        layers = sorted(document.cells) if record.kind == "tileset" or _is_own_image(record) else []
        for user in chain(document.dependants(used), sorted(document.referrers(used)), layers):
            if user not in self._leaving:
                yield from ((document[user], key) for needed, key in self._needs(document[user]) if needed == used)

    def _needs(self, record: Record) -> Iterator[tuple[Id | None, str]]:
        place = record.place
        yield from ((needed, PLACE) for needed in (place.parent, place.owner, place.group, record.asset))
        # An older reference lay dormant before the event, and may do so again, unless it came with the event.
        since = 0 if record.id in self._added else self._event.seq
        for key, target in references(record):
            if key != COPY_OF and record.stamp_of(key) >= since:
                yield target, key
        if record.type == "layer":
            yield from ((used, CELLS) for used, stamp in self._painted_with(record.id).items() if stamp >= since)
        if self._keeps_parts(record):
            yield from ((part.id, WHOLE) for part in self._document.parts(record.id))

    def _keeps_parts(self, record: Record) -> bool:
        """What stays keeps the parts that came with it, or a tileset that is in use would lose its tiles.

        The record that a tile got for its first shape is no reason to keep that shape.
        """
        return record.id in self._added and (record.type != "tile" or record.place.owner in self._added)

    def _in_use(self, used: Record, user: Record, key: str) -> Obstacle:
        if key == WHOLE or (key == PLACE and user.type == "layer" and user.id in self._added and user.id in self._left):
            return self._left[user.id]
        if key == CELLS:
            seq = self._witness.stamper(user.id, CELLS, self._painted_with(user.id)[used.id])
            return self._left.get(user.id) or Obstacle("in_use", f"painted {user.name} with {used.name}", seq)
        if key != PLACE:
            return Obstacle("in_use", f"used {used.name} in {user.name}", self._blamed(user, key))
        if user.asset == used.id:
            return Obstacle("in_use", f"placed {used.name}", self._blamed(user, WHOLE))
        return Obstacle("in_use", f"put {user.name} in {used.name}", self._blamed(user, PLACE))

    def _remove(self) -> Faults:
        for leaving in self._leaving:
            self._edit.remove(leaving)
        return {}

    def _arrivals(self) -> list[Record]:
        """The objects that are new to their scene or container."""
        crossed = (change.id for change in self._moving.values() if change.before.owner != change.after.owner)
        return [
            record
            for record in map(self._document.__getitem__, (*self._returning, *crossed))
            if record.type == "object"
        ]

    def _container_cycles(self) -> Faults:
        cycle = cache(self._container_cycle)
        placements = (record for record in self._arrivals() if record.kind == "container")
        return {record.id: found for record in placements if (found := cycle(record.asset, record.place.owner))}

    def _container_cycle(self, asset: Id, owner: Id) -> Obstacle | None:
        document = self._document
        inside = shown_in(document, asset)
        if owner not in inside:
            return None
        ring = inside.intersection(showing(document, owner))
        placements = (document[placement] for container in ring for placement in document.placements(container))
        latest = self._latest_to_place(placement for placement in placements if placement.place.owner in ring)
        return Obstacle("container_cycle", f"put {document[owner].name} inside {document[asset].name}", latest)


def _painted_with(document: Document, layer: Id) -> dict[Id, int]:
    """The records that a layer's cells would show as missing without, each with the latest stamp among those cells."""
    found: dict[Id, int] = {}
    for (tileset, number), stamp in document.cells[layer].tiles().items():
        found[tileset] = max(stamp, found.get(tileset, 0))
        if (tile := document.tile(tileset, number)) and _is_own_image(tile):
            found[tile.id] = stamp
    return found


def _is_own_image(record: Record) -> bool:
    return record.type == "tile" and bool(record.props.get("texture"))


def _tie(change: Change) -> int:
    return change.tie
