"""Where the objects of one scene are, kept up to date from changes at the cost of what those touch."""

import math
from array import array
from collections.abc import Iterable, Iterator
from itertools import chain

import numpy as np

from editor.geometry.boxes import Box
from editor.geometry.grids import Floats, Ints
from editor.geometry.spatial_index import SpatialIndex
from editor.model.changes import AddRecord, Change, RemoveRecord, SetPlace, SetValue
from editor.model.document import Document
from editor.model.keys import USER
from editor.model.records import Id
from editor.scene.footprints import EVERYWHERE, Footprint, footprints
from editor.scene.objects import each_object, excerpt
from editor.scene.tree import subtree

_NOWHERE = (math.nan,) * 4
_UNSEEN_KEYS = ("name", "locked", "tint", "opacity")
"""No footprint depends on them, so tinting an asset does not measure all its objects again."""


class SceneIndex:
    """It holds a box for each object, and nothing of the document. A placed container is one box with its content."""

    def __init__(self, document: Document, owner: Id) -> None:
        self._owner = owner
        self.cameras: set[Id] = set()
        """The objects that are or show an enabled camera."""
        self._parallax: set[Id] = set()
        self._tiles: set[Id] = set()
        self._everywhere: set[Id] = set()
        self._y_sorted: dict[Id, frozenset[float]] = {}
        self._ids: list[Id] = []
        self._rows: dict[Id, int] = {}
        self._free: list[int] = []
        _, boxes = self._file(footprints(document, each_object(document, owner)))
        self._index = SpatialIndex(boxes)

    def __len__(self) -> int:
        """The objects that it has room for, which is what its memory follows."""
        return len(self._ids)

    @property
    def y_sorted(self) -> set[float]:
        """The z values of the layers that are sorted by Y."""
        return set().union(*self._y_sorted.values())

    def near(self, area: Box, *, parallax: bool = False) -> set[Id]:
        """Every object that shows something in an area, and some more. With `parallax`, wherever the camera is."""
        found = {self._ids[row] for row in self._index.touching(area).tolist()} | self._everywhere
        return found | self._parallax if parallax else found

    def follow(self, document: Document, changes: Iterable[Change]) -> None:
        """`changes` are all that led to this document since the index last saw it."""
        stale = self._stale(document, changes)
        gone = {one for one in stale if one not in document or document[one].place.owner != self._owner}
        present = stale - gone
        shown = (item for item in excerpt(document, present) if item.id.partition("/")[0] in present)
        nothing = (Footprint(one, None, False, False, False, frozenset()) for one in gone)
        self._index.put(*self._file(chain(nothing, footprints(document, shown))))
        for one in gone & self._rows.keys():
            self._free.append(self._rows.pop(one))

    def _stale(self, document: Document, changes: Iterable[Change]) -> set[Id]:
        """The objects whose footprint may have changed."""
        moved: set[Id] = set()  # What their descendants inherit may have changed too.
        refilled: set[Id | None] = set()  # Tilemaps and containers that hold something else.
        recut = False
        for change in changes:
            if isinstance(change, SetPlace):
                # A later change may have removed the record, and that one names only its last owner.
                refilled.add(change.before.owner)
                if change.before.owner == self._owner != change.after.owner:
                    moved.add(change.id)
            record = change.record if isinstance(change, AddRecord | RemoveRecord) else document.get(change.id)
            if record is None or (
                isinstance(change, SetValue) and (change.key in _UNSEEN_KEYS or change.key.startswith(USER))
            ):
                continue
            if record.type == "object" and record.place.owner == self._owner:
                moved.add(record.id)
            if record.type in ("object", "layer"):
                refilled.add(record.place.owner)
            elif record.type == "tile" or record.kind in ("tileset", "texture"):
                recut = True
            elif record.type == "asset":
                for placement in map(document.__getitem__, document.placements(record.id)):
                    refilled.add(placement.place.owner)
                    if placement.place.owner == self._owner:
                        moved.add(placement.id)
        stale = {one for one in moved if one not in document}
        for one in moved:
            if one not in stale:
                stale.update(record.id for record in subtree(document, document[one]))
        stale.update(self._showing(document, refilled))
        return stale | self._tiles if recut else stale

    def _showing(self, document: Document, assets: set[Id | None]) -> Iterator[Id]:
        """The scene's objects that show one of these assets, through any number of containers."""
        seen = assets | {None, self._owner}
        pending = list(assets - {None, self._owner})
        while pending:
            for placement in document.placements(str(pending.pop())):
                if (owner := document[placement].place.owner) == self._owner:
                    yield placement
                elif owner not in seen:
                    seen.add(owner)
                    pending.append(owner)

    def _file(self, found: Iterable[Footprint]) -> tuple[Ints, Floats]:
        """Gives the rows and boxes that the spatial index must be told."""
        rows, sides = array("q"), array("d")
        for one, box, camera, parallax, tiles, y_sorted in found:
            everywhere = box == EVERYWHERE
            marks = ((self.cameras, camera), (self._parallax, parallax), (self._tiles, tiles))
            for marked, mark in (*marks, (self._everywhere, everywhere)):
                (marked.add if mark else marked.discard)(one)
            if y_sorted:
                self._y_sorted[one] = y_sorted
            else:
                self._y_sorted.pop(one, None)
            if box is not None or one in self._rows:
                rows.append(self._row(one))
                sides.extend(_NOWHERE if box is None or everywhere else box)
        return np.array(rows, np.int64), np.array(sides).reshape(-1, 4).T

    def _row(self, record_id: Id) -> int:
        if record_id not in self._rows:
            if self._free:
                self._ids[self._free[-1]] = record_id
                self._rows[record_id] = self._free.pop()
            else:
                self._rows[record_id] = len(self._ids)
                self._ids.append(record_id)
        return self._rows[record_id]
