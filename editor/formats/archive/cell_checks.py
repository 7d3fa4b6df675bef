"""Checking the cells that an archive's events write. A few numbers can stand for billions, so those come first."""

import numpy as np

from editor.commands.targets import of_kind
from editor.formats.archive.value_checks import refuse_odd_id, refuse_odd_stamps
from editor.formats.report import broken
from editor.model.cell_limits import CellUse, cell_use, refuse_use
from editor.model.cells import SIDE, chunk_count
from editor.model.changes import AddRecord, Change, SetCells
from editor.model.document import Document
from editor.model.limits import Limits
from editor.model.packed_cells import PackedCells, unpack
from editor.model.refusals import Refusal

_FULL_PROJECTS = 20
_CELLS_PER_NUMBER = 1000
"""A log may write as many cells as that many full projects hold, and this many more for each number that it spends."""


class CellChecks:
    def __init__(self, document: Document, limits: Limits) -> None:
        self._document = document
        self._limits = limits
        self._allowance = _FULL_PROJECTS * limits.cells
        self._added = CellUse()
        """By the present event, so that many layers are refused before any is built."""

    def check_added(self, change: AddRecord, seq: int) -> None:
        if change.cells is not None:
            if change.record.type != "layer":
                raise broken(f"{change.record.name} has cells, but is no layer")
            self._check(change.cells, seq)
            self._count(change.cells)

    def starts_from_layer(self, change: SetCells, seq: int) -> bool:
        cells = self._document.cells.get(change.id)
        if cells is None or change.before.at != change.after.at:
            return False
        self._check(change.before, seq)
        self._check(change.after, seq)
        self._count(change.after)
        said = cells.unpacked(change.before)
        stored = cells.read(said.xs, said.ys)
        return np.array_equal(said.codes, stored.codes) and np.array_equal(said.stamps, stored.stamps)

    def check_outcome(self, changes: list[Change]) -> None:
        if not self._added.chunks:
            return
        self._added = CellUse()
        refuse_use(cell_use(self._document), self._limits)
        written = (one.after if isinstance(one, SetCells) else getattr(one, "cells", None) for one in changes)
        for tileset in {tile.tileset for packed in written if packed for cell in packed.palette for tile in cell.tiles}:
            if tileset in self._document:
                of_kind(self._document, tileset, "tileset")

    def _count(self, packed: PackedCells) -> None:
        columns = unpack(packed)
        self._added = CellUse(chunks=self._added.chunks + chunk_count(columns.xs, columns.ys))
        refuse_use(self._added, self._limits)

    def _check(self, packed: PackedCells, seq: int) -> None:
        limits, at = self._limits, packed.at
        counts = at[2::3], packed.cells[::2], packed.stamps[::2]
        if (
            len(at) % 3
            or len(packed.cells) % 2
            or len(packed.stamps) % 2
            or not all(some and min(some) > 0 and sum(some) == packed.count for some in counts)
            or not all(0 <= code < len(packed.palette) for code in packed.cells[1::2])
        ):
            raise broken("its runs of cells do not add up")
        refuse_odd_stamps(set(packed.stamps[1::2]), seq, 0)
        refuse_use(CellUse(packed.count, max(counts[0]) // SIDE), limits)
        farthest = min(limits.coordinate, 2**31 - 1)
        rights = (left + count - 1 for left, count in zip(at[::3], counts[0], strict=True))
        if max(map(abs, (*at[::3], *at[1::3], *rights))) > farthest:
            raise Refusal("too_large", f"a cell lies past the limit of ±{farthest:,}")
        self._allowance += _CELLS_PER_NUMBER * len(at) - packed.count
        if self._allowance < 0:
            raise Refusal("too_large", f"the log writes past the limit of {_FULL_PROJECTS * limits.cells:,} cells")
        for cell in packed.palette:
            if cell.tiles and cell.value:
                raise broken("a cell holds both tiles and a value")
            if len(cell.tiles) > limits.stack:
                raise Refusal("too_large", f"a cell holds {len(cell.tiles):,} tiles; the limit is {limits.stack:,}")
            for tile in cell.tiles:
                refuse_odd_id(tile.tileset)
